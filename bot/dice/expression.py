"""Reading one expression, by recursive descent.

    comparison = sum [ sign sum ]
    sum        = product { ("+" | "-") product }
    product    = term { ("*" | "/" | "//" | "%") term }
    term       = [ "+" | "-" ] atom { "[" label "]" }
    atom       = [ number | bracket ] die sides { modifier } | number | bracket | group { keep }
               | function bracket | "stunt" | "age" | macro

Spaces and whole words decide what a letter means (`4d6 e6`, `4d6 east`), and a useful refusal needs to
know what came before it. Both are plainer here than in a generated parser.
"""

import re
from collections.abc import Callable

from bot.dice import hints, limits
from bot.dice.checks import check_chains, check_keeps, checked_count, checked_sides
from bot.dice.cursor import NAME, Cursor, plain_sign
from bot.dice.faults import Place
from bot.dice.modifiers import modifiers_ahead, read_keeps, read_modifiers
from bot.dice.roller import constant
from bot.dice.tree import (
    CHOICES,
    FUNCTIONS,
    Bracket,
    Call,
    Chain,
    Comparison,
    Condition,
    Dice,
    Group,
    Keep,
    Labelled,
    Negative,
    Node,
    Number,
    Step,
    Stunt,
    Value,
    has_dice,
    kept_ranks,
    labelled,
)

STUNTS = ("stunt", "age")
DIE = re.compile(r"[dwдк] ?(?:(?P<sides>[0-9]+(?:\.[0-9]+)?)|(?P<odd>[%f])|(?=\())")

_NUMBER = re.compile(r"[0-9]*\.[0-9]+|[0-9]+")
_SUM = re.compile(r"\+(?!\+)|-(?!-)")
_PRODUCT = re.compile(r"//|[*/%]")
_COMPARISON = re.compile(r"<=|>=|==|<(?![<>])|>(?!>)|=(?![<>])|[≥≤≠]|(?<= )!=")
_LABEL = re.compile(r"\[([^\[\]]*)\]")
_OPENING_D20 = re.compile(r"([+-]) ?(?=[dwдк] ?20(?![0-9.]))")
_FACE = re.compile(r"[-+]?[0-9]++(?!\.[0-9])")


class Expression:
    """`macro` is given each name, with its place and depth, and returns what it stands for, if anything."""

    __slots__ = ("cursor", "depth", "macro", "opening")

    def __init__(self, cursor: Cursor, depth: int, macro: Callable[[Place, int], "Node | None"]) -> None:
        self.cursor = cursor
        self.depth = depth
        self.macro = macro
        self.opening = cursor.ahead

    def comparison(self) -> Node:
        cursor, start = self.cursor, self.cursor.ahead
        left = self._sum()
        found = cursor.take(_COMPARISON)
        if not found:
            return left
        sign, face = plain_sign(found[0]), cursor.sees(_FACE)
        right = self._sum()
        if cursor.sees(_COMPARISON):
            raise cursor.since(start).fault("dice-two-comparisons", f"({cursor.since(start).part})")
        dice = left.inner if isinstance(left, Labelled) else left
        if face and isinstance(dice, Dice) and _can_count(dice, int(face[0])):
            if not has_dice(_first(right)) and isinstance(right, Chain) and dice.count != 1:
                raise hints.ambiguous_count(cursor, start, found.start(), face.end())
            if not isinstance(right, Chain) and not has_dice(right) and self._count(dice, sign, face):
                return labelled(left, right.label) if isinstance(right, Labelled) else left
        return Comparison(left, sign, right)

    def _count(self, dice: Dice, sign: str, face: re.Match[str]) -> bool:
        """Make `5d10>=8` count its dice. With one die that is the same as comparing, which reads better."""
        more = modifiers_ahead(self.cursor)
        one_die = isinstance(dice.count, int) and len(kept_ranks(dice.keeps, dice.count)) == 1
        if one_die and not more and all(explosion.kind == "!!" for explosion in dice.explosions):
            return False
        dice.success, dice.counts_by_comparison = Condition(sign, int(face[0])), True
        if more:
            read_modifiers(self.cursor, dice)
            _check(dice)
        return True

    def _sum(self) -> Node:
        first = self._product()
        return self._chain(first, _SUM, self._product) if self.cursor.peek() in "+-" else first

    def _product(self) -> Node:
        first = self._term()
        return self._chain(first, _PRODUCT, self._term) if self.cursor.peek() in "*/%" else first

    def _chain(self, first: Node, signs: re.Pattern[str], operand: Callable[[], Node]) -> Node:
        cursor, steps = self.cursor, []
        while found := cursor.take(signs):
            steps.append(Step(found[0], operand(), cursor.since(found.start())))
        return Chain(first, steps) if steps else first

    def _term(self) -> Node:
        cursor, node = self.cursor, None
        sign = cursor.peek()
        if sign in "+-" and cursor.ahead == self.opening and (found := cursor.take(_OPENING_D20)):
            node = self._dice(2, found.start())
            node.keeps += (Keep("kh" if sign == "+" else "kl", 1, cursor.place(found)),)
        negative = sign in "+-" and node is None and cursor.take(_SUM) and sign == "-"
        term = node or self._atom()
        labels = []
        while cursor.peek() == "[" and (found := cursor.take(_LABEL)):
            labels.append(cursor.place(found, 1).part.strip())
        if negative:
            term = Negative(term)
        return labelled(term, *labels) if labels else term

    def _atom(self) -> Node:
        cursor, start = self.cursor, self.cursor.ahead
        if found := cursor.take(_NUMBER):
            value = cursor.number(found)
            return self._dice(value, start) if cursor.sees(DIE) else Number(value, found[0])
        if cursor.peek() in "({":
            return self._bracket()
        if (found := cursor.sees(NAME)) and (named := self._named(found)):
            return named
        if cursor.sees(DIE):
            return self._dice(1, start)
        raise hints.missing_term(cursor)

    def _named(self, name: re.Match[str]) -> "Node | None":
        cursor = self.cursor
        if name[0] in FUNCTIONS or name[0] in CHOICES:
            cursor.at = name.end()
            members = self._members() if cursor.peek() == "(" else []
            if not members or (name[0] in FUNCTIONS and len(members) > 1):
                key = "dice-function-of-one" if name[0] in FUNCTIONS else "dice-function-of-several"
                raise cursor.since(name.start()).fault(key, name=name[0])
            return Call(name[0], members)
        node = Stunt(name[0]) if name[0] in STUNTS else self.macro(cursor.place(name), self.depth)
        if node:
            cursor.at = name.end()
        return node

    def _bracket(self) -> Node:
        cursor, start = self.cursor, self.cursor.ahead
        members = self._members()
        if len(members) > 1:
            group = Group(members)
            read_keeps(cursor, group)
            check_keeps(group.keeps, len(members))
            return group
        if cursor.text[start] == "(" and cursor.sees(DIE):
            return self._dice(_folded(members[0]), start)
        return Bracket(members[0])

    def _members(self) -> list[Node]:
        cursor, start = self.cursor, self.cursor.ahead
        cursor.at = start + 1
        self.depth += 1
        if self.depth > limits.DEPTH:
            raise cursor.since(start).fault("dice-limit-depth", most=limits.DEPTH)
        members = [self.comparison()]
        while cursor.skip(","):
            members.append(self.comparison())
        if not cursor.skip(")" if cursor.text[start] == "(" else "}"):
            raise hints.unclosed(cursor, start)
        self.depth -= 1
        return members

    def _dice(self, count: "Value | Node", start: int) -> Dice:
        cursor = self.cursor
        found = cursor.take(DIE)
        assert found
        sides: Value | Node
        if found["sides"]:
            sides = cursor.number(found, "sides")
        elif found["odd"]:
            sides = 100 if found["odd"] == "%" else 3
        else:
            members = self._members()
            sides = _folded(members[0]) if len(members) == 1 else 0
        place = cursor.since(start)
        dice = Dice(
            checked_count(count, place) if isinstance(count, Value) else count,
            checked_sides(sides, place) if isinstance(sides, Value) else sides,
            place,
            fate=found["odd"] == "f",
        )
        if modifiers_ahead(cursor):
            read_modifiers(cursor, dice)
            _check(dice)
        return dice


def _check(dice: Dice) -> None:
    if (dice.rerolls or dice.explosions) and isinstance(dice.sides, int):
        check_chains(dice, dice.faces(dice.sides))
    if dice.keeps:
        check_keeps(dice.keeps, dice.count if isinstance(dice.count, int) else None)


def _folded(node: Node) -> "Value | Node":
    return Bracket(node) if has_dice(node) else constant(node)


def _first(node: Node) -> Node:
    return _first(node.first) if isinstance(node, Chain) else node


def _can_count(dice: Dice, number: int) -> bool:
    return not dice.success and isinstance(dice.sides, int) and number in dice.faces(dice.sides)
