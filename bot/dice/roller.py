"""Rolling a request."""

import math
from dataclasses import dataclass, field
from functools import reduce
from random import SystemRandom

from bot.dice import limits
from bot.dice.checks import check_chains, checked_count, checked_sides
from bot.dice.faults import Place
from bot.dice.handful import Handful, Luck
from bot.dice.stunts import age_points, stunt_points
from bot.dice.tree import (
    ARITHMETIC,
    CHOICES,
    COMPARISONS,
    DIVISIONS,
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
    Request,
    Roll,
    Stunt,
    Value,
    kept_ranks,
    walk,
)
from bot.engine.phrases import Refusal

_SYSTEM = SystemRandom()


def secure_die(sides: int) -> int:
    return _SYSTEM.randrange(sides) + 1


@dataclass(slots=True)
class StuntDice:
    faces: list[int]
    points: int


@dataclass(slots=True)
class Result:
    """One total, and what happened at each node of the roll's tree on the way to it."""

    total: int = 0
    unrounded: Value = 0
    handfuls: dict[Dice, Handful] = field(default_factory=dict)
    stunts: dict[Stunt, StuntDice] = field(default_factory=dict)
    compared: dict[Comparison, tuple[Value, Value]] = field(default_factory=dict)
    dropped: tuple[Node, ...] = ()

    @property
    def stunt_points(self) -> int:
        return sum(stunt.points for stunt in self.stunts.values())


def roll(request: Request, die: Luck = secure_die) -> list[list[Result]]:
    """For each roll of a request, a result for each repeat.

    >>> from bot.dice.notation import read
    >>> roll(read("2d6+3"), die=lambda sides: sides)[0][0].total
    15
    """
    roller = Roller(die)
    return [[roller.roll(each) for _ in range(each.times)] for each in request.rolls]


def constant(node: Node) -> Value:
    """The value of a node that has no dice."""
    return Roller(secure_die).value(node)


def checked_total(value: Value, place: Place) -> int:
    total = math.floor(value)
    if abs(total) >= limits.TOTAL:
        raise place.fault("dice-limit-total")
    return total


class Roller:
    """Rolls within the limits of one request."""

    __slots__ = ("_asked", "_die", "_result", "_throws")

    def __init__(self, die: Luck) -> None:
        self._die = die
        self._asked = self._throws = 0
        self._result = Result()

    def roll(self, roll: Roll) -> Result:
        result = self._result
        result.unrounded = self.value(roll.tree)
        result.total = checked_total(result.unrounded, roll.place)
        self._result = Result()
        return result

    def value(self, node: Node) -> Value:
        match node:
            case Dice():
                return self._dice(node)
            case Number():
                return node.value
            case Chain():
                value = self.value(node.first)
                for sign, operand, place in node.steps:
                    other = self.value(operand)
                    if not other and sign in DIVISIONS:
                        raise place.fault("dice-division-by-zero")
                    value = ARITHMETIC[sign](value, other)
                return value
            case Bracket() | Labelled():
                return self.value(node.inner)
            case Negative():
                return -self.value(node.inner)
            case Comparison():
                return self._compare(node)
            case Call():
                values = [self.value(member) for member in node.members]
                if node.name in FUNCTIONS:
                    return FUNCTIONS[node.name](values[0])
                return reduce(CHOICES[node.name], values)
            case Group():
                return self._group(node)
            case Stunt():
                return self._stunt(node)

    def _dice(self, dice: Dice) -> int:
        count, sides = dice.count, dice.sides
        if not isinstance(count, int):
            count = checked_count(self.value(count), dice.place)
        if not isinstance(sides, int):
            sides = checked_sides(self.value(sides), dice.place)
            check_chains(dice, dice.faces(sides))
        thrown = self._ask(count, sides)
        if dice.fate:
            thrown = [face - 2 for face in thrown]
        handful = self._result.handfuls[dice] = Handful(dice, dice.faces(sides), thrown, self._throw_another)
        return handful.value

    def _stunt(self, stunt: Stunt) -> int:
        faces = self._ask(3, 6)
        points = stunt_points(faces) if stunt.kind == "stunt" else age_points(faces)
        self._result.stunts[stunt] = StuntDice(faces, points)
        return sum(faces)

    def _compare(self, comparison: Comparison) -> int:
        left, right = self.value(comparison.left), self.value(comparison.right)
        self._result.compared[comparison] = left, right
        holds = COMPARISONS[comparison.sign](left, right)
        if self._result.stunts and not holds:
            for node in walk(comparison):
                if isinstance(node, Stunt):
                    self._result.stunts[node].points = 0
        return int(holds)

    def _group(self, group: Group) -> Value:
        ranked = sorted(((self.value(member), member) for member in group.members), key=lambda pair: pair[0])
        kept = kept_ranks(group.keeps, len(ranked))
        self._result.dropped += tuple(member for rank, (_, member) in enumerate(ranked) if rank not in kept)
        return sum(ranked[rank][0] for rank in kept)

    def _ask(self, count: int, sides: int) -> list[int]:
        self._asked += count
        if self._asked > limits.DICE:
            raise Refusal("dice-limit-dice", most=limits.DICE)
        self._count_throws(count)
        return list(map(self._die, [sides] * count))

    def _throw_another(self, sides: int) -> int:
        self._count_throws(1)
        return self._die(sides)

    def _count_throws(self, count: int) -> None:
        self._throws += count
        if self._throws > limits.THROWS:
            raise Refusal("dice-limit-throws", most=limits.THROWS)
