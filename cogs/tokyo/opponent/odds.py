"""Exact odds for rerolls: every way that the dice can fall, with the best dice kept each time."""

from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement

from cogs.tokyo.rules.dice import FACES


@cache
def rolls(count: int) -> tuple[str, ...]:
    return tuple("".join(faces) for faces in combinations_with_replacement(FACES, count))


@cache
def _with_one_more(kept: str) -> tuple[str, ...]:
    return tuple("".join(sorted(kept + face)) for face in FACES)


@cache
def _with_one_fewer(dice: str) -> tuple[str, ...]:
    return tuple(dice.replace(face, "", 1) for face in FACES if face in dice)


def ways_to_keep(dice: str) -> list[str]:
    """Every choice of dice to keep that leaves one to roll.

    >>> ways_to_keep("CCH")
    ['', 'H', 'C', 'CH', 'CC']
    """
    ways = [""]
    for face in FACES:
        ways = [way + face * count for way in ways for count in range(dice.count(face) + 1)]
    return ways[:-1]


def prospects(count: int, rerolls: int, worth: Callable[[str], float]) -> dict[str, float]:
    """For any dice kept out of `count`, the mean `worth` of the final roll, with one or more rerolls to come.

    >>> round(prospects(2, 2, lambda dice: dice == "CC")["C"] * 36)
    11
    """
    best = {dice: float(worth(dice)) for dice in rolls(count)}
    while True:
        means = {dice: best[dice] for dice in rolls(count)}
        for size in reversed(range(count)):
            for kept in rolls(size):
                means[kept] = sum(map(means.__getitem__, _with_one_more(kept))) / len(FACES)
        rerolls -= 1
        if rerolls <= 0:
            return means
        best = {"": means[""]}
        for size in range(1, count + 1):
            for dice in rolls(size):
                best[dice] = max(means[dice], *map(best.__getitem__, _with_one_fewer(dice)))
