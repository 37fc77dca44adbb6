"""Stunt points: what a pair among the three dice of a check is worth."""

from collections.abc import Sequence


def stunt_points(dice: Sequence[int]) -> int:
    """If two of the three dice match, the die outside the pair. A triple gives its face.

    Whether the check reached its target, without which it earns nothing, is not checked here.

    >>> stunt_points([3, 3, 4]), stunt_points([5, 2, 5]), stunt_points([6, 6, 6]), stunt_points([3, 4, 1])
    (4, 2, 6, 0)
    """
    low, middle, high = sorted(dice)
    if low == middle:
        return high
    return low if middle == high else 0


def age_points(dice: Sequence[int]) -> int:
    """The AGE games' rule: if any two dice match, the third die thrown.

    >>> age_points([5, 2, 5]), age_points([3, 4, 1])
    (5, 0)
    """
    return dice[2] if len(set(dice)) < 3 else 0
