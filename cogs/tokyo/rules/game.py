"""King of Tokyo, as the engine sees it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar

from bot.engine.events import ALL_SEEING, Viewer
from bot.engine.phrases import Refusal
from bot.engine.questions import Answer, Question, Seat
from bot.engine.rules import Result, Rules, Setup
from cogs.tokyo.rules import events, hearts, refusals
from cogs.tokyo.rules.cards import DECK, QUIET_DECK
from cogs.tokyo.rules.city import close_bay, remove
from cogs.tokyo.rules.market import shop
from cogs.tokyo.rules.resolving import resolve
from cogs.tokyo.rules.rolling import roll
from cogs.tokyo.rules.state import Monster, Phase, State, Tokyo, Turn
from cogs.tokyo.rules.turn import end_turn, open_game, start_turn, winners

PHASES: Mapping[Phase, Callable[[Tokyo, Monster], None]] = {
    "start": start_turn,
    "roll": roll,
    "resolve": resolve,
    "buy": shop,
    "sell": shop,
    "end": end_turn,
}


class TokyoRules(Rules[State, State]):
    """A view is a state too: the only secret is the top card, once Made in a Lab has shown it."""

    name = "tokyo"
    seats = range(2, 7)
    state_type = State
    vocabulary = (events, hearts)
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "bay_close": ("no-refill", "evict"),
        "duel": ("off", "on"),
        "sweep": ("on", "off"),
        "interruptions": ("on", "off"),
    }

    def begin(self, setup: Setup) -> State:
        options = {**self.defaults(), **setup.options}
        return State(
            [Monster(seat) for seat in range(setup.seats)],
            list(DECK if options["interruptions"] == "on" else QUIET_DECK),
            Turn(seat=0, number=1),
            evict=options["bay_close"] == "evict",
            duel=options["duel"] == "on" and setup.seats == 2,
            sweep=options["sweep"] == "on",
        )

    def act(self, game: Tokyo) -> None:
        """An action is the opening, or what is left of a turn."""
        state, turn = game.state, game.state.turn
        if state.phase == "opening":
            open_game(game)
            return
        monster = state.monsters[turn.seat]
        while state.turn is turn and state.winners is None:
            PHASES[state.phase if monster.alive else "end"](game, monster)

    def result(self, state: State) -> Result | None:
        return None if state.winners is None else Result(state.winners)

    def view(self, state: State, viewer: Viewer) -> State:
        if not state.top or viewer == ALL_SEEING or viewer in state.peeked:
            return state
        return replace(state, deck=sorted([*state.deck, state.top]), top="")

    def resign(self, game: Tokyo, seat: Seat) -> None:
        state = game.state
        if state.monsters[seat].alive:
            remove(game, state.monsters[seat])
            close_bay(game, removed=1)
        if len(state.living()) <= 1:
            state.winners = winners(state)

    def plays(self, state: State, seat: Seat) -> bool:
        return state.monsters[seat].alive

    def why_not(self, view: State, question: Question, answer: Answer) -> Refusal:
        return refusals.why_not(view, question, answer[0] if answer else "")

    def copy(self, state: State) -> State:
        return replace(
            state,
            monsters=[monster.copy() for monster in state.monsters],
            deck=state.deck.copy(),
            turn=replace(state.turn),
            market=state.market.copy(),
            discards=state.discards.copy(),
            frenzies=state.frenzies.copy(),
        )

    def redeal(self, state: State, seat: Seat, rng: Random) -> None:
        if state.top and seat not in state.peeked:
            state.deck = sorted([*state.deck, state.top])
            state.top = state.deck.pop(rng.randrange(len(state.deck)))


RULES = TokyoRules()
