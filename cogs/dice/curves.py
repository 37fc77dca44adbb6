"""What a chart of odds shows: one or two curves, and the columns that their totals fall into."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.dice.odds import Odds
from bot.dice.spelling import notation
from bot.dice.tree import Comparison, Condition, Number, Request, Roll, bare, is_whole
from bot.engine.phrases import Refusal

_TAIL = 0.0005


@dataclass(frozen=True)
class Curve:
    roll: Roll
    odds: Odds
    target: Condition | None

    @property
    def name(self) -> str:
        return f"{self.roll.title}: " * bool(self.roll.title) + notation(self.roll.tree)


class Column(NamedTuple):
    lowest: int
    highest: int
    chances: list[float]
    """One for each curve."""


def compared_rolls(*requests: Request) -> list[Roll]:
    rolls = [roll for request in requests for roll in request.rolls]
    if len(rolls) > 2:
        raise Refusal("dice-odds-too-many")
    return rolls


def charted(roll: Roll, target: int | None) -> tuple[Roll, Condition | None]:
    """The roll to chart, and what it should reach. For `1d20+5>=15` that is the total, not a 0 and a 1."""
    tree = bare(roll.tree)
    if target is not None:
        return roll, Condition(">=", target)
    if isinstance(tree, Comparison) and isinstance(goal := bare(tree.right), Number) and is_whole(tree):
        return replace(roll, tree=tree.left), Condition(tree.sign, int(goal.value))
    return roll, Condition(">=", 1) if isinstance(tree, Comparison) else None


def columns(curves: list[Curve], most: int) -> list[Column]:
    """Columns of equal width. A long tail of totals that hardly ever come up is left out."""
    totals = [total for curve in curves for total in curve.odds.chances]
    low, high = min(totals), max(totals)
    likely = [total for curve in curves for total, chance in curve.odds.chances.items() if chance > 1e-10]
    step = math.gcd(*(total - likely[0] for total in likely)) or 1
    endless = any(None in (curve.odds.lowest, curve.odds.highest) for curve in curves)
    if endless or (high - low) // step >= most:
        usual_low = min(curve.odds.percentile(_TAIL) for curve in curves)
        usual_high = max(curve.odds.percentile(1 - _TAIL) for curve in curves)
        if endless or usual_high - usual_low < 0.95 * (high - low):
            low, high = usual_low, usual_high
    each = _round_up(((high - low) // step + 1) / most) * step
    if low > min(totals) or not all(curve.odds.exact for curve in curves):
        low -= low // step * step % each
    chances = [[0.0] * len(curves) for _ in range((high - low) // each + 1)]
    for position, curve in enumerate(curves):
        for total, chance in curve.odds.chances.items():
            if 0 <= (column := (total - low) // each) < len(chances):
                chances[column][position] += chance
    last = max(totals)
    starts = range(low, high + 1, each)
    return [Column(at, min(at + each - step, last), row) for at, row in zip(starts, chances, strict=True)]


def _round_up(width: float) -> int:
    """The next of 1, 2, 5, 10, 20, 50 and so on."""
    power: int = 10 ** max(0, math.floor(math.log10(width)))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= width)
