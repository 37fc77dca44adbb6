"""The least and the most that a roll can give, without working out its odds.

No roll falls outside these bounds. They are infinite where explosions have no end, and a little wide for
rarities such as a remainder.
"""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from typing import Any, TypeAlias

from bot.dice import limits
from bot.dice.checks import acting_rerolls, resting_faces
from bot.dice.tree import (
    CHOICES,
    COMPARISONS,
    FUNCTIONS,
    Bracket,
    Call,
    Chain,
    Comparison,
    Dice,
    Group,
    Labelled,
    Negative,
    Node,
    Number,
    Stunt,
    is_whole,
    kept_ranks,
)

Bounds: TypeAlias = tuple[Any, Any]
"""Two exact values, of which either may instead be infinite."""

INFINITY = math.inf
_HUGE = 10**100


def bounds(node: Node, known: Mapping[Dice, Bounds]) -> Bounds:
    """`known` has the extremes of any dice terms whose distributions were worked out."""
    match node:
        case Number():
            return node.value, node.value
        case Stunt():
            return 3, 18
        case Dice():
            return _dice(node, known)
        case Bracket() | Labelled():
            return bounds(node.inner, known)
        case Negative():
            return _arithmetic((0, 0), "-", bounds(node.inner, known))
        case Chain():
            result = bounds(node.first, known)
            for step in node.steps:
                low, high = bounds(step.operand, known)
                if step.sign == "%":
                    short = int(is_whole(node))
                    result = min(0, low + short), max(0, high - short)
                else:
                    result = _arithmetic(result, step.sign, (low, high))
            return result
        case Comparison():
            low, high = _arithmetic(bounds(node.left, known), "-", bounds(node.right, known))
            verdicts = [COMPARISONS[node.sign](gap, 0) for gap in (low, high, max(low, min(high, 0)))]
            return int(min(verdicts)), int(max(verdicts))
        case Call():
            lows, highs = zip(*(bounds(member, known) for member in node.members), strict=True)
            if node.name in CHOICES:
                return reduce(CHOICES[node.name], lows), reduce(CHOICES[node.name], highs)
            if node.name == "abs":
                return max(0, lows[0], -highs[0]), max(-lows[0], highs[0])
            return _rounded((lows[0], highs[0]), FUNCTIONS[node.name])
        case Group():
            lows, highs = zip(*(bounds(member, known) for member in node.members), strict=True)
            ranks = kept_ranks(node.keeps, len(lows))
            kept = slice(ranks.start, ranks.stop)
            return sum(sorted(lows)[kept]), sum(sorted(highs)[kept])


def _is_infinite(value: Any) -> bool:
    return isinstance(value, float)


def _rounded(ends: Bounds, rounding: Callable[[Any], Any]) -> Bounds:
    low, high = (end if _is_infinite(end) else rounding(end) for end in ends)
    return low, high


def _product(a: Any, b: Any) -> Any:
    if a and b and (_is_infinite(a) or _is_infinite(b)):
        return INFINITY if (a > 0) == (b > 0) else -INFINITY
    return a * b if a and b else 0


def _arithmetic(left: Bounds, sign: str, right: Bounds) -> Bounds:
    low, high = right
    if sign == "+":
        ends = [left[0] + low, left[1] + high]
    elif sign == "-":
        ends = [left[0] - high, left[1] - low]
    elif sign == "*":
        ends = [_product(a, b) for a in left for b in right]
    elif low <= 0 <= high:
        ends = [-INFINITY, INFINITY]
    else:
        least, most = (0 if _is_infinite(end) else Fraction(1, end) for end in (high, low))
        quotient = _arithmetic(left, "*", (least, most))
        return _rounded(quotient, math.floor) if sign == "//" else quotient
    # Adding an infinity to a number too large for a float overflows, so such numbers go no further.
    low, high = min(ends), max(ends)
    return -INFINITY if low < -_HUGE else min(low, _HUGE), INFINITY if high > _HUGE else max(high, -_HUGE)


def _size(size: "int | Node", known: Mapping[Dice, Bounds], least: int, most: int) -> Bounds:
    if isinstance(size, int):
        return size, size
    low, high = _rounded(bounds(size, known), math.floor)
    return max(least, min(low, most)), high if _is_infinite(high) else max(least, min(high, most))


def _dice(dice: Dice, known: Mapping[Dice, Bounds]) -> Bounds:
    counts = _size(dice.count, known, 0, limits.DICE)
    fewest_sides, most_sides = _size(dice.sides, known, 1, limits.SIDES)
    faces = dice.faces(min(most_sides, limits.SIDES))
    first = _first_faces(dice, faces) if fewest_sides == most_sides else [faces]
    low: Any = first[0][0]
    high: Any = INFINITY if _is_infinite(most_sides) else first[-1][-1]
    fewest, most = counts
    repeated: list[Bounds] = []
    for explosion in dice.explosions:
        lit = explosion.on(faces)
        if not most or not any(run.start < lit.stop and lit.start < run.stop for run in first):
            continue
        first, less = [faces], explosion.kind == "!p"
        low, high = min(low, faces[0] - less), max(high, faces[-1])
        if explosion.kind == "!!":
            low, high = -INFINITY if lit[0] < 0 else low, INFINITY if lit[-1] > 0 else high
        elif explosion.kind == "xo":
            most *= 2
        else:
            most += len(dice.keeps) * limits.THROWS + 1
            repeated.append(
                _scores(dice, (lit[0] if fewest_sides == most_sides else 1) - less, lit[-1] - less)
            )
    capped = any(keep.kind[0] == "k" for keep in dice.keeps)
    kept = [len(kept_ranks(dice.keeps, min(count, 10**9))) for count in (fewest, most)]
    if _is_infinite(most) and not capped:
        kept[1] = most
    ends = _arithmetic((kept[0], kept[1]), "*", _scores(dice, low, high))
    if repeated and not capped:
        falls, rises = min(repeated)[0] < 0, max(end for _, end in repeated) > 0
        ends = -INFINITY if falls else ends[0], INFINITY if rises else ends[1]
    if dice not in known:
        return ends
    # What was worked out is tighter, except where the value of a single die runs on beyond it.
    return (
        ends[0] if _is_infinite(ends[0]) or _is_infinite(low) else known[dice][0],
        ends[1] if _is_infinite(ends[1]) or _is_infinite(high) else known[dice][1],
    )


def _first_faces(dice: Dice, faces: range) -> list[range]:
    runs = [faces]
    for reroll in acting_rerolls(dice):
        again = reroll.on(faces)
        if not reroll.once:
            runs = resting_faces(dice, faces) or runs
        elif any(run.start < again.stop and again.start < run.stop for run in runs):
            runs = [faces]
    return runs


def _scores(dice: Dice, low: Any, high: Any) -> Bounds:
    """The least and the most that one kept die between these values adds to the term."""
    low, high = dice.clamped(low), dice.clamped(high)
    edges = [each.number + step for each in (dice.success, dice.failure) if each for step in (-1, 0, 1)]
    scores = [dice.score(value) for value in (low, high, *edges) if low <= value <= high]
    return min(scores), max(scores)
