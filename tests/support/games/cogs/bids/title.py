"""A game for testing the core. On a turn: step ahead, roll, or bid against the next player in secret."""

import sys
from dataclasses import dataclass, replace

from bot.engine.catalog import Title
from bot.engine.events import ALL_SEEING, Event
from bot.engine.opponent import Opponent
from bot.engine.orders import OrderField, Orders
from bot.engine.phrases import Refusal, named
from bot.engine.questions import DONE, YES_OR_NO, Question
from bot.engine.rules import Result, Rules

GOAL = 20
MOVES = ("step/1", "step/2", "dawdle", "roll", "bid", "tease", "sort", *(f"far/{n}" for n in range(60)))


@dataclass(slots=True)
class State:
    scores: list[int]
    out: list[int]
    secrets: list[int]
    turn: int = 0


@dataclass(slots=True)
class Scored(Event):
    seat: int
    points: int


@dataclass(slots=True)
class Dealt(Event):
    secret: int


class Bids(Rules):
    name = "bids"
    seats = range(2, 5)
    state_type = State
    vocabulary = (sys.modules[__name__],)
    options = {"start": ("zero", "ten")}  # noqa: RUF012

    def begin(self, setup):
        return State([10 * (setup.options["start"] == "ten")] * setup.seats, [], [])

    def act(self, game):
        state = game.state
        for seat in range(len(state.secrets), len(state.scores)):
            state.secrets.append(game.chance(range(7000, 8000)))
            game.emit(Dealt(state.secrets[seat]), to=[seat])
        seat = state.turn
        move = game.choose(seat, "turn", MOVES)
        if move == "dawdle":
            return
        points = self.points(game, seat, move) if self.plays(state, seat) else 0
        state.scores[seat] += points
        game.emit(Scored(seat, points))
        state.turn = self.after(state, seat)

    def points(self, game, seat, move):
        other = self.after(game.state, seat)
        if move == "roll":
            return game.roll()
        if move == "bid":
            bids = game.ask_all(
                lambda: [Question(one, "bid", ("1", "2", "3"), private=True) for one in (seat, other)]
            )
            return 3 * (bids[0][1] > bids[1][1])
        if move == "tease":
            return 4 * (game.ask(Question(other, "mind", YES_OR_NO, fallback=("no",))) == ("no",))
        if move == "sort":
            return len(game.ask(Question(seat, "sort", DONE, [f"i{n}" for n in range(30)], 1, 3))) - 1
        return int(move[-1]) if move.startswith("step") else 0

    def after(self, state, seat):
        seats = [(seat + ahead) % len(state.scores) for ahead in range(1, len(state.scores) + 1)]
        return next(one for one in seats if self.plays(state, one))

    def result(self, state):
        left = [seat for seat in range(len(state.scores)) if self.plays(state, seat)]
        winners = left if len(left) == 1 else [seat for seat in left if state.scores[seat] >= GOAL]
        return Result(tuple(winners)) if winners else None

    def view(self, state, viewer):
        seen = [secret if viewer in (seat, ALL_SEEING) else 0 for seat, secret in enumerate(state.secrets)]
        return replace(state, secrets=seen)

    def resign(self, game, seat):
        game.state.out.append(seat)

    def plays(self, state, seat):
        return seat not in state.out

    def copy(self, state):
        return State(list(state.scores), list(state.out), list(state.secrets), state.turn)


class Roller(Opponent):
    def normal(self, decision):
        return ("roll",) if decision.question.kind == "turn" else decision.question.default()

    easy = normal


class BidsOrders(Orders):
    def fields(self, view, seat):
        choices = {value: named(value.title()) for value in ("ask", "yes", "no")}
        return [OrderField("mind", named("Teasing"), choices), OrderField("next", named("Next move"))]

    def follow(self, orders, view, question):
        if question.kind == "mind" and orders.get("mind", "ask") != "ask":
            return (orders["mind"],)
        if question.kind == "turn" and (move := orders.pop("next", None)):
            if move not in MOVES:
                raise Refusal("table-illegal")
            return (move,)
        return None


RULES = Bids()
TITLE = Title(RULES, Roller(RULES), BidsOrders())
