"""The vocabulary of card effects. An attack, a Trainer or a Power is a list of these blocks.

In the card files a block is a table whose `do` is its class's name in kebab-case. Blocks are only data:
`aims.py` finds their targets, `effects/` carries them out and `wording.py` puts them into words.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import ConfigDict, PlainValidator, TypeAdapter

Type: TypeAlias = Literal["G", "R", "W", "L", "P", "F", "C"]
Condition: TypeAlias = Literal["asleep", "confused", "paralyzed", "poisoned"]
Count: TypeAlias = Literal[
    "once", "own-counters", "their-counters", "their-energy-cards", "spare-water", "bench", "named"
]


@dataclass(frozen=True)
class Block:
    __pydantic_config__ = ConfigDict(extra="forbid")

    @classmethod
    def word(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()


@cache
def _adapter(word: str) -> TypeAdapter[Block]:
    for kind in Block.__subclasses__():
        if kind.word() == word:
            return TypeAdapter(kind)
    raise ValueError(f"there is no effect called {word!r}")


def _read(table: dict[str, Any]) -> Block:
    fields = dict(table)
    return _adapter(fields.pop("do", "")).validate_python(fields)


Blocks: TypeAlias = tuple[Annotated[Block, PlainValidator(_read)], ...]


# Coins, conditions of use and costs


@dataclass(frozen=True)
class Flip(Block):
    heads: Blocks = ()
    tails: Blocks = ()


@dataclass(frozen=True)
class Require(Block):
    test: Literal["defender-asleep", "damaged", "bench-space", "benched", "settled"]


@dataclass(frozen=True)
class PayEnergy(Block):
    """Discard Energy cards from the user, from the card's target, or from any Pokémon of one's own."""

    count: int | Literal["all"] = 1
    type: Type | None = None
    of: Literal["self", "target", "any"] = "self"


@dataclass(frozen=True)
class PayCards(Block):
    count: int
    to: Literal["discard", "deck"] = "discard"


# The sum that makes an attack's base damage


@dataclass(frozen=True)
class Coins(Block):
    """The printed damage counts once for each heads."""

    count: int | Literal["per-energy", "until-tails"]


@dataclass(frozen=True)
class Times(Block):
    per: Count


@dataclass(frozen=True)
class Bonus(Block):
    amount: int
    per: Count = "once"
    most: int | None = None
    card: str = ""


@dataclass(frozen=True)
class HalfHp(Block):
    """Half of what the Defending Pokémon has left, rounded up."""


@dataclass(frozen=True)
class Miss(Block):
    """The attack does no damage."""


@dataclass(frozen=True)
class IgnoreTypes(Block):
    """Skip Weakness and Resistance."""


# Other damage, and healing


@dataclass(frozen=True)
class Recoil(Block):
    amount: int


@dataclass(frozen=True)
class HitBench(Block):
    amount: int
    whom: Literal["own", "theirs", "both", "same-type"]


@dataclass(frozen=True)
class Snipe(Block):
    """Damage to some Benched Pokémon of the attacker's choice."""

    amount: int
    count: int = 1


@dataclass(frozen=True)
class Storm(Block):
    """A coin for each opposing Benched Pokémon: heads hits it, and each tails adds to the recoil."""

    amount: int
    recoil: int


@dataclass(frozen=True)
class Drain(Block):
    half: bool = False


@dataclass(frozen=True)
class Heal(Block):
    amount: int | Literal["all"]
    whom: Literal["self", "chosen"] = "self"


@dataclass(frozen=True)
class Leech(Block):
    """If the attack did damage, its user may heal."""

    amount: int


@dataclass(frozen=True)
class HealTeam(Block):
    """Heal every damaged Pokémon, at the price of all its Energy."""


@dataclass(frozen=True)
class MoveCounters(Block):
    among: Literal["own", "to-self", "theirs"]


# Conditions and lingering effects


@dataclass(frozen=True)
class Inflict(Block):
    condition: Condition
    whom: Literal["defender", "self"] = "defender"
    poison: int = 10


@dataclass(frozen=True)
class Cure(Block):
    """The Active Pokémon loses its conditions."""


@dataclass(frozen=True)
class Shield(Block):
    """Prevent damage next turn: all of it, or only hits of `up_to` or less."""

    up_to: int | None = None


@dataclass(frozen=True)
class Soften(Block):
    """Take less damage next turn. If `paired`, only while the Defending Pokémon stays Active."""

    amount: int
    paired: bool = False


@dataclass(frozen=True)
class Dodge(Block):
    """Prevent all that attacks do to the user next turn."""


@dataclass(frozen=True)
class Blind(Block):
    """The Defending Pokémon needs heads to attack next turn."""


@dataclass(frozen=True)
class Forbid(Block):
    what: Literal["attacks", "chosen-attack", "this-attack", "retreat", "trainers"]


@dataclass(frozen=True)
class Sharpen(Block):
    attack: str
    damage: int


@dataclass(frozen=True)
class Convert(Block):
    what: Literal["weakness", "resistance", "type"]


@dataclass(frozen=True)
class Bond(Block):
    """An attacker that Knocks Out the user next turn goes with it."""


@dataclass(frozen=True)
class Equip(Block):
    """The Trainer stays attached: to the Active Pokémon to deal `more`, or to any to take `less`."""

    more: int = 0
    less: int = 0


# Energy


@dataclass(frozen=True)
class RemoveEnergy(Block):
    whom: Literal["defender", "chosen"] = "defender"
    most: int = 1


@dataclass(frozen=True)
class AttachEnergy(Block):
    """Extra attachments from the hand, onto Pokémon of the Energy's type."""

    type: Type


@dataclass(frozen=True)
class MoveEnergy(Block):
    type: Type


@dataclass(frozen=True)
class BurnDeck(Block):
    """Discard any number of the user's Energy cards, and as many cards from the opponent's deck."""

    type: Type


# Hands, decks and discard piles


@dataclass(frozen=True)
class Draw(Block):
    count: int
    who: Literal["self", "opponent"] = "self"


@dataclass(frozen=True)
class EmptyHand(Block):
    to: Literal["discard", "deck"]
    who: Literal["self", "opponent"] = "self"


@dataclass(frozen=True)
class PurgeTrainers(Block):
    """Both hands are shown, and their Trainers shuffled into the decks."""


@dataclass(frozen=True)
class Search(Block):
    what: Literal["any", "pokemon", "basic-energy"]
    show: bool = False


@dataclass(frozen=True)
class Call(Block):
    """Search the deck for a Basic Pokémon, one of `cards` or else of a `type`, and put it on the Bench."""

    cards: tuple[str, ...] = ()
    type: Type | None = None


@dataclass(frozen=True)
class Trade(Block):
    """A Pokémon from the hand for one from the deck."""


@dataclass(frozen=True)
class Recover(Block):
    """Take cards from the discard pile."""

    what: Literal["any", "trainer", "energy", "basic-energy"]
    most: int = 1
    to: Literal["hand", "deck-top"] = "hand"


@dataclass(frozen=True)
class Foresee(Block):
    """Look at the top of the deck, or of either deck, and put those cards in any order."""

    count: int
    either: bool = False


@dataclass(frozen=True)
class Peek(Block):
    """Look at one hidden card."""


# Pokémon that come, go and change places


@dataclass(frozen=True)
class Revive(Block):
    """A Basic Pokémon goes from a discard pile to its owner's Bench."""

    whose: Literal["own", "theirs"]
    half_hp: bool = False


@dataclass(frozen=True)
class Switch(Block):
    """`own`: pick one's own new Active; `lure`: the opponent's; `push`: they pick; `self`: the user."""

    how: Literal["own", "lure", "push", "self"]


@dataclass(frozen=True)
class Return(Block):
    """A Pokémon leaves play.

    `self` and `own` send its Basic card to the hand and discard the rest; `benched` shuffles every card
    into the deck; `defender` returns every card to the hand.
    """

    whom: Literal["self", "own", "benched", "defender"]


# Cards that are like no other


@dataclass(frozen=True)
class Metronome(Block):
    pass


@dataclass(frozen=True)
class MirrorMove(Block):
    pass


@dataclass(frozen=True)
class Buzzap(Block):
    pass


@dataclass(frozen=True)
class Breed(Block):
    pass


@dataclass(frozen=True)
class Devolve(Block):
    pass


@dataclass(frozen=True)
class StandIn(Block):
    """The Trainer is played onto the Bench, as if it were a Basic Pokémon."""
