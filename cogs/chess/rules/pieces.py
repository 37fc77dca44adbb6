"""A piece, and the values printed on its faces."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from cogs.chess.rules.squares import WIDTH, Heading, Side, Square, Squares, block, heading

EGG, VICTINI = "egg", "victini"
EGG_TOKENS = 3
LEGENDS = {"zekrom": 3, "reshiram": 4}
"""Each legend, and the charge that it costs."""
KINDS = ("patrat", "zoroark", "serperior", "samurott", "emboar", EGG, VICTINI, *LEGENDS)

ANY_DISTANCE = WIDTH
RANGES = {"1": 1, "2": 2, "*": ANY_DISTANCE}


@dataclass(frozen=True, slots=True)
class Face:
    power: int
    arrows: str
    """Such as `F2 FL1 B*`."""


class Piece(NamedTuple):
    """A piece as it stands. It is a tuple so that all that follows from it can be looked up quickly."""

    side: Side
    kind: str
    square: Square
    """For a legend, its anchor."""
    damage: int
    power: int
    arrows: str

    def at(self, square: Square) -> "Piece":
        return Piece(self.side, self.kind, square, self.damage, self.power, self.arrows)


@cache
def cover(piece: Piece) -> Squares:
    """The squares that a piece stands on."""
    return block(piece.square) if piece.kind in LEGENDS else 1 << piece.square


def ranges(arrows: str) -> dict[str, int]:
    """Each arrow's direction and range.

    >>> ranges("F2 BL1")
    {'F': 2, 'BL': 1}
    """
    return {arrow[:-1]: RANGES[arrow[-1]] for arrow in arrows.split()}


def headings(piece: Piece) -> dict[Heading, int]:
    """Where on the board each of a piece's arrows points, and its range."""
    return {heading(piece.side, direction): most for direction, most in ranges(piece.arrows).items()}
