"""Typed names as moves."""

from collections.abc import Iterator
from functools import cache

from bot.chat import paths
from bot.engine.names import Names
from bot.engine.phrases import Refusal
from bot.engine.questions import Question
from cogs.tcg.rules.cards import CARDS, PRINTINGS, Card, short_code
from cogs.tcg.rules.decklist import identify
from cogs.tcg.rules.finding import NAMES, NAMESAKES, spellings
from cogs.tcg.rules.moves import parts
from cogs.tcg.rules.state import State
from cogs.tcg.rules.stats import face

VERBS = {"play": ("bench", "evolve", "play", "discard")}
"""The moves that a command offers, where they are not just those of its own name."""


def offered_by(command: str, option: str) -> bool:
    return parts(option)[0] in VERBS.get(command, (command,))


@cache
def card_names() -> Names[str]:
    """Cards by id, by set and number, and by any spelling, with the set where two cards share a name."""
    named = []
    for card in CARDS.values():
        code = f" {short_code(card.id)}" if len(NAMESAKES[card.name]) > 1 else ""
        named += [(name + code, card.id) for name in spellings(card)]
    return Names(named)


def find_cards(typed: str) -> list[Card]:
    """The card that is meant, or the two that may be."""
    if found := PRINTINGS.get(typed) or CARDS.get(card_names().get(typed) or ""):
        return [found]
    try:
        return [PRINTINGS[printing] for printing in identify(typed[:100], 1)]
    except Refusal:
        return NAMESAKES[NAMES.find(typed)]


def path_for(state: State, question: Question, command: str, typed: str) -> str:
    """The move, or its first steps, that a command means. It may be illegal: the rules will say why."""
    if ":" in typed or typed.startswith("retreat/"):
        return typed
    meant = list(dict.fromkeys(candidates(state, command, typed)))
    if not meant:
        raise Refusal("tcg-nothing-to", command=command)
    fitting = [path for path in meant if path in question.options or paths.under(question.options, path)]
    if len(fitting) > 1:
        return "retreat" if command == "retreat" else ""
    return (fitting or meant)[0]


def candidates(state: State, command: str, typed: str) -> Iterator[str]:
    """The first steps of the moves that fit a name, or with no name of all that the command could mean."""
    side, active = state.sides[state.mover], state.active(state.mover)
    if command == "attack":
        attacks = face(state, active).attacks
        names = Names((name, attack.id) for attack in attacks for name in spellings(attack))
        ids = [names.find(typed)] if typed and attacks else [attack.id for attack in attacks]
        yield from [f"attack:{one}" for one in ids] or ["attack"]
    elif command == "retreat":
        cards = find_cards(typed) if typed and not typed.isdigit() else []
        meant = [
            one for place, one in enumerate(side.bench, 1) if typed in ("", str(place)) or one.card in cards
        ]
        if typed and side.bench and not meant:
            raise Refusal("tcg-not-on-bench", name=typed[:40])
        yield from [f"retreat/{one.id}" for one in meant] or ["retreat"]
    elif command == "power":
        for pokemon in side.team:
            card = face(state, pokemon)
            called = [*spellings(pokemon.card), *(spellings(card.power) if card.power else [])]
            if Names((name, True) for name in called).get(typed) or (not typed and card.power):
                yield f"power:{pokemon.id}"
    else:
        held = [CARDS[card] for card in side.hand if offered_by(command, first_step(CARDS[card]))]
        cards = find_cards(typed) if typed else held
        yield from map(first_step, sorted(cards, key=lambda card: card.id not in side.hand))


def first_step(card: Card) -> str:
    verb = {"energy": "attach", "trainer": "play"}.get(card.kind, "evolve" if card.stage else "bench")
    return f"{verb}:{card.id}"
