"""What a player can do in a turn: move, attack, move and then attack, or summon."""

from functools import cache
from typing import NamedTuple

from cogs.chess.rules.pieces import LEGENDS, Piece, cover, headings
from cogs.chess.rules.squares import NAMES, SQUARES, Square, Squares, block, each, shifted
from cogs.chess.rules.state import State

NO_ATTACK = "end"


class Action(NamedTuple):
    id: str
    """`b2/b4/end`, `c3/xc4`, `a1/a5/xb5`, a legend's `c3/xc5d5`, or `zekrom/e5`."""
    origin: Square
    to: Square
    aim: Squares = 0
    """The squares attacked."""
    legend: str = ""
    """The legend summoned."""


class Stop(NamedTuple):
    """A place that a piece can get to, and what it can do there."""

    enters: Squares
    """The squares that must be free for the last step."""
    move: Action | None
    reach: Squares
    attacks: tuple[Action, ...]


def legal_actions(state: State) -> list[Action]:
    own, foes = state.armies[state.turn], state.armies[1 - state.turn].covered
    taken = own.covered | foes
    actions = []
    for piece in own.pieces:
        for route in routes(piece):
            for enters, move, reach, attacks in route:
                if enters & taken:
                    break
                if move:
                    actions.append(move)
                if reach & foes:
                    for attack in attacks:
                        if attack.aim & foes:
                            actions.append(attack)
    for legend in own.reserve:
        if own.charge >= LEGENDS[legend]:
            actions += [summon for area, summon in summons(legend) if not area & taken]
    return actions


@cache
def routes(piece: Piece) -> tuple[tuple[Stop, ...], ...]:
    """Where a piece could go on an empty board: nowhere, or step by step along one of its arrows."""
    found: list[tuple[Stop, ...]] = [(_stop(piece, piece),)]
    for heading, most in headings(piece).items():
        route = []
        for steps in range(1, most + 1):
            square = shifted(piece.square, heading, steps)
            if square is None or not cover(piece.at(square)):
                break
            route.append(_stop(piece, piece.at(square)))
        if route:
            found.append(tuple(route))
    return tuple(found)


@cache
def aims(piece: Piece) -> tuple[Squares, ...]:
    """What a piece can attack along each arrow: the next square, or the two that touch a legend's side."""
    found = []
    for heading in headings(piece):
        if piece.kind in LEGENDS and all(heading):
            continue
        ahead = (shifted(square, heading) for square in each(cover(piece)))
        if aim := sum(1 << square for square in ahead if square is not None) & ~cover(piece):
            found.append(aim)
    return tuple(found)


@cache
def summons(legend: str) -> tuple[tuple[Squares, Action], ...]:
    return tuple((block(square), summon(legend, square)) for square in SQUARES.values() if block(square))


def summon(legend: str, anchor: Square) -> Action:
    return Action(f"{legend}/{NAMES[anchor]}", anchor, anchor, legend=legend)


@cache
def move_and_attack(origin: Square, to: Square, aim: Squares = 0) -> Action:
    path = [NAMES[origin]] if to == origin else [NAMES[origin], NAMES[to]]
    path.append("x" + "".join(NAMES[square] for square in each(aim)) if aim else NO_ATTACK)
    return Action("/".join(path), origin, to, aim)


@cache
def action_of(action_id: str) -> Action:
    """The action with this id, which must be well formed."""
    first, *between, last = action_id.split("/")
    if first in LEGENDS:
        return summon(first, SQUARES[last])
    aim = sum(1 << square for name, square in SQUARES.items() if name in last)
    return move_and_attack(SQUARES[first], SQUARES[between[0] if between else first], aim)


def _stop(piece: Piece, there: Piece) -> Stop:
    return Stop(
        cover(there) & ~cover(piece),
        None if there == piece else move_and_attack(piece.square, there.square),
        sum(aims(there)),
        tuple(move_and_attack(piece.square, there.square, aim) for aim in aims(there)),
    )
