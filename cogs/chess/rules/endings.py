"""The end of the game, and draw offers."""

from dataclasses import dataclass

from bot.engine.game import Game, Intervention
from bot.engine.phrases import Refusal
from bot.engine.questions import Seat
from cogs.chess.rules import events
from cogs.chess.rules.squares import Side
from cogs.chess.rules.state import Ending, State

TURNS_BETWEEN_OFFERS = 6


def lose(game: Game[State], side: Side, reason: str) -> None:
    """The reason is `victini`, `stuck` or `resigned`."""
    state = game.state
    state.ending, state.offer = Ending(reason, winner=1 - side), None
    game.emit(events.Won(state.seat(1 - side), state.seat(side), reason))


def tie(game: Game[State], reason: str) -> None:
    """The reason is `quiet` or `agreed`."""
    game.state.ending, game.state.offer = Ending(reason), None
    game.emit(events.Tied(reason))


def decline_draw(game: Game[State], side: Side) -> None:
    game.state.offer = None
    game.emit(events.DrawDeclined(game.state.seat(side)))


@dataclass(slots=True)
class OfferDraw(Intervention):
    """It stands until the other player answers or takes a turn. Two offers make a draw."""

    seat: Seat

    def apply(self, game: Game[State]) -> None:
        state = game.state
        side = state.side(self.seat)
        army = state.armies[side]
        if state.offer == 1 - side:
            tie(game, "agreed")
        elif state.offer == side:
            raise Refusal("chess-offer-stands")
        elif state.turns < army.next_offer:
            raise Refusal("chess-offer-too-soon", turns=army.next_offer - state.turns)
        else:
            state.offer, army.next_offer = side, state.turns + TURNS_BETWEEN_OFFERS
            game.emit(events.DrawOffered(self.seat))


@dataclass(slots=True)
class AnswerDraw(Intervention):
    seat: Seat
    accept: bool

    def apply(self, game: Game[State]) -> None:
        side = game.state.side(self.seat)
        if game.state.offer != 1 - side:
            raise Refusal("chess-no-offer")
        if self.accept:
            tie(game, "agreed")
        else:
            decline_draw(game, side)
