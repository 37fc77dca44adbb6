"""Squares, named as on the map: "C3"."""

import re
from functools import cache
from string import ascii_uppercase as COLUMNS
from typing import TypeAlias

from bot.engine.phrases import Refusal

Square: TypeAlias = str

SMALLEST, LARGEST = 3, 26
XY = {f"{column}{y + 1}": (x, y) for x, column in enumerate(COLUMNS) for y in range(LARGEST)}
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
_LOOKALIKES = str.maketrans("АВСЕНКМОРТХ", "ABCEHKMOPTX")


def square_at(x: int, y: int) -> Square:
    return f"{COLUMNS[x]}{y + 1}"


def distance(one: Square, other: Square) -> int:
    """A diagonal step counts 1."""
    (x, y), (u, v) = XY[one], XY[other]
    across, down = abs(x - u), abs(y - v)
    return across if across > down else down


def crow_flight(one: Square, other: Square) -> int:
    """The straight distance, squared. It breaks ties, so that a walk looks natural."""
    (x, y), (u, v) = XY[one], XY[other]
    return (x - u) ** 2 + (y - v) ** 2


def fits(square: Square, size: tuple[int, int]) -> bool:
    return square in XY and XY[square][0] < size[0] and XY[square][1] < size[1]


@cache
def neighbours(square: Square, size: tuple[int, int]) -> tuple[Square, ...]:
    x, y = XY[square]
    return tuple(square_at(x + u, y + v) for u, v in _STEPS if 0 <= x + u < size[0] and 0 <= y + v < size[1])


def around(centre: Square, radius: int, size: tuple[int, int]) -> list[Square]:
    x, y = XY[centre]
    columns = range(max(0, x - radius), min(size[0], x + radius + 1))
    return [square_at(u, v) for u in columns for v in range(max(0, y - radius), min(size[1], y + radius + 1))]


def read_square(typed: str, size: tuple[int, int]) -> Square:
    """
    >>> read_square(" c 3", (10, 10)), read_square("10j", (10, 10))
    ('C3', 'J10')
    """
    text = re.sub(r"\W", "", typed[:20].upper().translate(_LOOKALIKES))
    square = re.sub(r"^(\d+)([A-Z])$", r"\2\1", text)
    if not fits(square, size):
        raise Refusal("rpg-no-square", square=typed[:20], last=square_at(size[0] - 1, size[1] - 1))
    return square


def read_squares(typed: str, size: tuple[int, int]) -> list[Square]:
    """Squares and rectangles.

    >>> read_squares("a1, c3 - d4", (10, 10))
    ['A1', 'C3', 'C4', 'D3', 'D4']
    """
    squares: list[Square] = []
    for part in re.split(r"[\s,;]+", re.sub(r"\s*[-–:]\s*", "-", typed.strip(" ,;"))):
        first, _, last = part.partition("-")
        (x, y), (u, v) = XY[read_square(first, size)], XY[read_square(last or first, size)]
        columns, rows = range(min(x, u), max(x, u) + 1), range(min(y, v), max(y, v) + 1)
        squares += [square_at(column, row) for column in columns for row in rows]
    return list(dict.fromkeys(squares))
