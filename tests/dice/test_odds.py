import csv
import math
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings

from bot.dice.bounds import bounds
from bot.dice.notation import read
from bot.dice.odds import QUICK, estimated_odds, exact_odds
from bot.dice.roller import roll
from bot.dice.tree import Condition
from bot.dice.weights import TooCostly
from bot.engine.phrases import Refusal
from tests.dice.support import expressions, odds, reading, refusal

CASES = list(
    csv.DictReader(Path(__file__).with_name("cases.tsv").read_text("utf-8").splitlines(), delimiter="\t")
)


def totals(request, count):
    chance = Random(1).random
    return [roll(request, lambda sides: int(chance() * sides) + 1)[0][0].total for _ in range(count)]


def every_way(typed, longest):
    """The chance of each total, from rolling every sequence of faces up to a length."""
    request, chances, sequences = read(typed), Counter(), [((), Fraction(1))]

    class Fork(Exception):
        pass

    def die(sides):
        if (face := next(faces, None)) is None:
            raise Fork(sides)
        return face

    while sequences:
        sequence, chance = sequences.pop()
        faces = iter(sequence)
        try:
            chances[roll(request, die)[0][0].total] += chance
        except Fork as fork:
            (sides,) = fork.args
            if len(sequence) < longest:
                sequences += [((*sequence, face), chance / sides) for face in range(1, sides + 1)]
    return chances


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["expression"])
def test_each_reference_case_holds_for_odds_and_for_rolls(case):
    typed = case["expression"]
    if case["min"] == "error":
        assert refusal(typed).key.startswith("dice-")
        with pytest.raises(Refusal):
            odds(typed)
        return
    found, rolled = odds(typed), totals(read(typed), 300)
    highest = int(case["max"]) if case["max"] else None
    assert (found.lowest, found.highest, found.mean) == (int(case["min"]), highest, Fraction(case["mean"]))
    assert found.exact
    assert set(rolled) <= set(found.chances)
    assert abs(sum(rolled) / 300 - found.mean) <= 4.5 * found.deviation / math.sqrt(300)


@pytest.mark.parametrize(
    "typed",
    [
        "3d4r1r2kh2",
        "2d4r4rr1",
        "3d4xo>2dl1",
        "2d4r1xo<3kl2t2f1",
        "2d3!kh2",
        "2d4r1!pdl1",
        "2d4!1dh1",
        "2d4!pmi2t3",
        "2d4!!ma6kl1",
        "2d4!!t5",
        "2dF!kh3",
        "(1d2)d(1d2+1)kh1",
        "{1d4,1d3/2,2d2}dl1",
        "{1d4,1d4,1d6}kh2kl1",
        "round(1d6/1d4)%3-abs(1dF)",
        "max(1d4,1d3,2)*1d2>=1d6",
    ],
)
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(typed):
    counted, found = every_way(typed, longest=9), odds(typed)
    unfinished = 1 - sum(counted.values())
    assert unfinished < 0.003
    for total in {*counted, *found.chances}:
        assert -1e-9 <= found.chances[total] - counted[total] <= unfinished + 1e-9


@given(expressions)
@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
def test_rolls_fall_within_the_odds_and_match_them_in_distribution(typed):
    try:
        request = read(typed)
        found = exact_odds(request.rolls[0], 2 * QUICK)
    except (Refusal, TooCostly):
        assume(False)
    rolled = Counter(totals(request, 400))
    low, high = bounds(request.rolls[0].tree, {})
    assert set(rolled) <= set(found.chances)
    assert low - 1 < min(rolled) and max(rolled) <= high
    assert found.lowest is None or found.lowest <= min(rolled)
    assert found.highest is None or found.highest >= max(rolled)
    gap = 0
    for total, chance in found.chances.items():
        gap += rolled[total] / 400 - chance
        assert abs(gap) < 2.4 / math.sqrt(400), "Kolmogorov and Smirnov's test, at one in 50,000"


@given(expressions)
@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
def test_the_way_a_roll_is_said_to_be_read_reads_the_same_again(typed):
    try:
        once = reading(typed)
    except Refusal:
        assume(False)
    assert reading(once) == once


@pytest.mark.parametrize(
    ("typed", "lowest", "highest"),
    [
        ("10-1d6!", None, 9),
        ("1d6!-1d6!", None, None),
        ("4d6!kh3", 3, 18),
        ("4d6!dl1", 3, None),
        ("2d6!kl1", 1, 5),
        ("2d6!!kl1", 1, None),
        ("1d6!1", 2, None),
        ("1d6rr6!", 1, 5),
        ("1d6!!ma200", 1, 200),
        ("min(1d6!,1000)", 1, 1000),
        ("(1d6!)>=200", 0, 1),
        ("5d10!t8", 0, None),
        ("5d10!tl3", 0, 5),
        ("1d6!%4", 0, 3),
        ("1d6!/2", 0, None),
        ("0*1d6!", 0, 0),
        ("(1d4!)d6", 1, None),
    ],
)
def test_explosions_leave_an_end_open_only_where_it_really_is(typed, lowest, highest):
    found = odds(typed)
    assert (found.lowest, found.highest) == (lowest, highest)


def test_large_sums_are_still_exact():
    assert odds("1000d6").mean == 3500
    assert odds("100d100").deviation == pytest.approx(math.sqrt(100 * (100**2 - 1) / 12))
    assert odds("20d6!").mean == 84
    assert odds("2d10000kh1").mean == Fraction(10001 * 39999, 60000)


def test_a_chance_is_zero_or_one_only_when_it_is_impossible_or_certain():
    found = odds("1000d6")
    chances = [found.chance(Condition(">=", target)) for target in (1000, 1001, 6000, 6001)]
    assert chances[0] == 1 > chances[1] > chances[2] > 0 == chances[3]


def test_two_rolls_can_be_set_against_each_other():
    assert odds("1d20").beats(odds("1d20")) == pytest.approx(0.475)
    assert (odds("1d4+4").beats(odds("1d4")), odds("1d4").beats(odds("1d4+3"))) == (1, 0)


def test_odds_are_refused_if_any_roll_would_be():
    with pytest.raises(Refusal, match="division-by-zero"):
        odds("1/(1d100-1)")


@pytest.mark.parametrize("typed", ["1000d1000000", "1000d20dl1", "1d10000*1d10000", "3d1000kh2", "1d6!5!6"])
def test_what_is_too_costly_gets_an_estimate_that_says_so(typed):
    (costly,) = read(typed).rolls
    with pytest.raises(TooCostly):
        exact_odds(costly)
    estimate = estimated_odds(costly, seconds=0)
    assert not estimate.exact
    assert estimate.lowest <= min(estimate.chances)
    assert sum(estimate.chances.values()) == pytest.approx(1)
