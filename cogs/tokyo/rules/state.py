"""All that there is to know about a game."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from bot.engine.game import Game
from bot.engine.questions import Seat

Place: TypeAlias = Literal["outside", "city", "bay"]
Phase: TypeAlias = Literal["opening", "start", "roll", "resolve", "buy", "sell", "end"]

FULL_HEARTS = 10
WINNING_STARS = 20
CROWD = 5
"""Tokyo Bay is open while this many monsters live."""


@dataclass(slots=True)
class Monster:
    seat: Seat
    hearts: int = FULL_HEARTS
    stars: int = 0
    energy: int = 0
    place: Place = "outside"
    alive: bool = True
    poison: int = 0
    shrink: int = 0
    cards: list[str] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)
    """What lies on Battery Monster, Smoke Cloud or a Mimic of either."""
    mimics: str = ""
    """The card that this monster's Mimic copies."""

    @property
    def in_tokyo(self) -> bool:
        return self.place != "outside"

    @property
    def most_hearts(self) -> int:
        return FULL_HEARTS + 2 if self.copies("even-bigger") else FULL_HEARTS

    def copies(self, card: str) -> int:
        """How many times a Keep card works for this monster, Mimic included."""
        return self.cards.count(card) + (self.mimics == card)

    def sources(self, card: str) -> list[str]:
        """The held cards that have this card's effect: itself, Mimic, or both."""
        if not self.copies(card):
            return []
        return [held for held in self.cards if self.effect_of(held) == card]

    def effect_of(self, held: str) -> str:
        return self.mimics if held == "mimic" and self.mimics else held

    def copy(self) -> "Monster":
        return Monster(
            self.seat,
            self.hearts,
            self.stars,
            self.energy,
            self.place,
            self.alive,
            self.poison,
            self.shrink,
            self.cards.copy(),
            self.counters.copy(),
            self.mimics,
        )


@dataclass(slots=True)
class Turn:
    """What is forgotten when a turn ends."""

    seat: Seat
    number: int
    extra: str = ""
    """The card that granted this turn."""
    freeze_depth: int = 0
    dice: str = ""
    """The faces, sorted."""
    kept: str = ""
    """The faces that were held back from the last reroll."""
    rerolls: int = 0
    rolling: bool = True
    """No die has been changed or probed yet."""
    culled: int = 0
    probed_threes: int | None = None
    """Once a die has been probed: how many probed dice show a 3."""
    may_freeze: bool = False
    drew_blood: bool = False
    winged: tuple[Seat, ...] = ()


@dataclass(slots=True)
class State:
    monsters: list[Monster]
    deck: list[str]
    turn: Turn
    evict: bool = False
    duel: bool = False
    sweep: bool = True
    phase: Phase = "opening"
    market: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    top: str = ""
    """The top card of the deck, kept apart once somebody has looked at it."""
    peeked: tuple[Seat, ...] = ()
    marked_seat: Seat | None = None
    """Who holds the card that bears Mimic's marker."""
    regular_seat: Seat = 0
    """Who had the last turn that no card granted."""
    frenzies: list[Seat] = field(default_factory=list)
    winners: tuple[Seat, ...] | None = None

    @property
    def active(self) -> Monster:
        return self.monsters[self.turn.seat]

    @property
    def bay_open(self) -> bool:
        return len(self.monsters) >= CROWD and len(self.living()) >= CROWD

    def living(self) -> list[Monster]:
        return [monster for monster in self.monsters if monster.alive]

    def others(self, seat: Seat) -> list[Monster]:
        """The other living monsters, clockwise."""
        return [monster for monster in self.monsters[seat + 1 :] + self.monsters[:seat] if monster.alive]

    def next_living(self, seat: Seat) -> Seat:
        """The first living seat clockwise. Somebody must be alive."""
        seat = (seat + 1) % len(self.monsters)
        return seat if self.monsters[seat].alive else self.next_living(seat)

    def rivals_with(self, card: str) -> list[Monster]:
        """The holders of a card other than the active monster, clockwise from it."""
        for monster in self.monsters:
            if card in monster.cards:
                return [other for other in self.others(self.turn.seat) if other.copies(card)]
        return []

    def occupant(self, place: Place) -> Monster | None:
        for monster in self.monsters:
            if monster.place == place:
                return monster
        return None


Tokyo: TypeAlias = Game[State]
