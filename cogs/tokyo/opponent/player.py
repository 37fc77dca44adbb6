"""The computer's levels."""

from bot.engine.opponent import Opponent
from bot.engine.questions import Answer
from bot.engine.search import Decision
from cogs.tokyo.opponent import beginner, search, thumb
from cogs.tokyo.rules.state import State


class TokyoOpponent(Opponent[State, State]):
    def easy(self, decision: Decision[State, State]) -> Answer:
        return beginner.answer(decision.view, decision.question)

    def normal(self, decision: Decision[State, State]) -> Answer:
        return thumb.answer(decision.view, decision.question)

    def hard(self, decision: Decision[State, State]) -> Answer:
        return search.rank(decision)[0][0]
