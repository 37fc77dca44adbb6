"""Finding cards by what people type: any language's name, an alias, a set and number."""

import tomllib
from collections import defaultdict
from dataclasses import dataclass
from importlib.resources import files

from pydantic import TypeAdapter

from bot.engine.names import Names, fold
from cogs.tcg.rules.cards import BASIC_ENERGY, CARDS, SETS, Card, Printed


@dataclass(frozen=True)
class Spellings:
    headings: list[str]
    reprint_sets: list[str]
    aliases: dict[str, str]


SPELLINGS = TypeAdapter(Spellings).validate_python(
    tomllib.loads((files("data") / "tcg" / "spellings.toml").read_text("utf-8"))
)


def spellings(printed: Printed) -> list[str]:
    return [printed.name, *printed.names.values()]


def _named() -> list[tuple[str, str]]:
    """Every spelling with the English name that it stands for, the English ones first."""
    named = [(card.name, card.name) for card in CARDS.values()]
    named += [(name, card.name) for card in CARDS.values() for name in card.names.values()]
    named += [(alias, CARDS[card].name) for alias, card in SPELLINGS.aliases.items()]
    for letter, card_id in BASIC_ENERGY.items():
        name = CARDS[card_id].name
        forms = (
            f"Basic {name}",
            f"Basic {{{letter}}} Energy",
            f"{{{letter}}} Energy",
            name.removesuffix(" Energy"),
        )
        named += [(form, name) for form in forms]
    return named


NAMES = Names(_named())
"""The English name for any spelling."""

NAMESAKES: dict[str, list[Card]] = defaultdict(list)
"""The cards of each English name. Eight names belong to two cards."""
for _card in CARDS.values():
    NAMESAKES[_card.name].append(_card)

SET_CODES = {fold(code): one.id for one in SETS.values() for code in (one.id, one.name, *one.codes)}
REPRINT_SETS = {fold(code) for code in SPELLINGS.reprint_sets}
