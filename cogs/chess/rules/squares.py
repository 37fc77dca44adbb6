"""The board's 7 by 6 squares, and the directions between them."""

from typing import TypeAlias

Side: TypeAlias = int
SOUTH, NORTH = 0, 1

Square: TypeAlias = int
"""0 is a1, 6 is g1 and 41 is g6."""
Squares: TypeAlias = int
"""A set of squares, a bit for each, so that `a & b` is the squares in both."""
Heading: TypeAlias = tuple[int, int]
"""One step, in files and ranks."""

FILES = "abcdefg"
WIDTH, HEIGHT = len(FILES), 6
NAMES = [f"{file}{rank + 1}" for rank in range(HEIGHT) for file in FILES]
SQUARES = {name: square for square, name in enumerate(NAMES)}

DIRECTIONS: dict[str, Heading] = {
    "F": (0, 1),
    "B": (0, -1),
    "L": (-1, 0),
    "R": (1, 0),
    "FL": (-1, 1),
    "FR": (1, 1),
    "BL": (-1, -1),
    "BR": (1, -1),
}


def heading(side: Side, direction: str) -> Heading:
    """Arrows are seen from the owner's seat, so North's point the other way."""
    files, ranks = DIRECTIONS[direction]
    return (files, ranks) if side == SOUTH else (-files, -ranks)


def shifted(square: Square, by: Heading, steps: int = 1) -> Square | None:
    """The square so many steps away, if that is on the board."""
    file, rank = square % WIDTH + by[0] * steps, square // WIDTH + by[1] * steps
    return rank * WIDTH + file if 0 <= file < WIDTH and 0 <= rank < HEIGHT else None


def offset(origin: Square, to: Square) -> Heading:
    return to % WIDTH - origin % WIDTH, to // WIDTH - origin // WIDTH


def block(anchor: Square) -> Squares:
    """The 2 by 2 squares with this one at the lowest file and rank, or none if they leave the board."""
    return 0 if shifted(anchor, (1, 1)) is None else (0b11 | 0b11 << WIDTH) << anchor


def each(squares: Squares) -> list[Square]:
    return [square for square in range(squares.bit_length()) if squares >> square & 1]
