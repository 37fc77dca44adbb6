"""A game set up in a line. Unless a test says otherwise, four healthy monsters stand outside and P1 plays."""

from bot.engine.rules import Setup
from cogs.tokyo.rules.cards import CARDS
from cogs.tokyo.rules.dice import HANDFULS
from cogs.tokyo.rules.game import TokyoRules
from cogs.tokyo.rules.state import Monster
from tests.support.scripted import Scripted

P1, P2, P3, P4, P5 = range(5)
NOTHING = "112233"
DEAR_CARDS = ("energize", "evacuation-orders", "frenzy", "evacuation-orders", "skyscraper", "vast-storm")


class Pausing(TokyoRules):
    """Waits between turns, so that a test sees how one ended."""

    def act(self, game):
        state = game.state
        if state.phase == "start" and state.turn.number > 1:
            game.confirm(state.turn.seat, "pause")
        super().act(game)


PAUSING = Pausing()


def outside(*cards, **fields):
    return {"cards": list(cards), **fields}


def city(*cards, **fields):
    return outside(*cards, place="city", **fields)


def bay(*cards, **fields):
    return outside(*cards, place="bay", **fields)


GONE = outside(alive=False, hearts=0)


def state_of(*monsters, seats=4, market=(), phase="buy", dice="", rerolls=0, **options):
    state = PAUSING.begin(Setup(seats, options))
    for seat, fields in enumerate(monsters):
        monster = state.monsters[seat] = Monster(seat, **fields).copy()
        for card in monster.cards:
            state.deck.remove(card)
            if counters := CARDS[monster.effect_of(card)].counters:
                monster.counters.setdefault(card, counters)
    marked = {monster.mimics for monster in state.monsters}
    state.marked_seat = next((m.seat for m in state.monsters if marked.intersection(m.cards)), None)
    for card in (*market, *DEAR_CARDS):
        if len(state.market) < 3 and card in state.deck:
            state.deck.remove(card)
            state.market.append(card)
    state.phase, state.turn.dice, state.turn.rerolls = phase, "".join(sorted(dice)), rerolls
    return state


class Table(Scripted):
    def __init__(self, state, luck=()):
        super().__init__(PAUSING, state, luck)

    def _chance(self, outcomes):
        """Dice are listed one by one, and fall by the handful."""
        count = len(outcomes[0])
        if outcomes in HANDFULS and (handful := "".join(self.luck[:count])) in outcomes:
            self.luck[:count] = [handful]
        return super()._chance(outcomes)

    def __getitem__(self, seat):
        return self.state.monsters[seat]

    @property
    def dice(self):
        return self.state.turn.dice

    @property
    def hearts(self):
        return [monster.hearts for monster in self.state.monsters]

    @property
    def places(self):
        return {monster.seat: monster.place for monster in self.state.monsters if monster.in_tokyo}

    @property
    def asked(self):
        return {question.seat: question.kind for question in self.questions if question.kind != "pause"}

    def options(self, seat):
        question = self.question(seat)
        return list(question.options) if question else []

    def score(self, seat):
        """Hearts, stars and energy."""
        return self[seat].hearts, self[seat].stars, self[seat].energy

    def reroll(self, keep, get, way="reroll"):
        dice = list(self.dice)
        positions = []
        for face in keep:
            positions.append(str(dice.index(face)))
            dice[dice.index(face)] = None
        self.answer(self.state.turn.seat, way, *positions, luck=list(get))
        return self

    def say(self, seat, *choices, luck=()):
        self.luck += luck
        for choice in choices:
            self.answer(seat, choice)
        return self

    def end(self):
        """Buy nothing more. The turn must then be over."""
        if self.asked == {self.state.turn.seat: "shop"}:
            self.answer(self.state.turn.seat, "end")
        assert not self.asked
        return self

    def next_turn(self, dice=NOTHING):
        self.end().answer(self.state.turn.seat, "yes", luck=list(dice))
        return self

    def play_turn(self, dice=NOTHING):
        return self.next_turn(dice).say(self.state.turn.seat, "resolve")


def starting(*monsters, luck=NOTHING, **setup):
    return Table(state_of(*monsters, phase="start", **setup), luck)


def rolling(dice, *monsters, rerolls=2, **setup):
    return Table(state_of(*monsters, phase="roll", dice=dice, rerolls=rerolls, **setup))


def resolving(dice, *monsters, luck=(), **setup):
    return Table(state_of(*monsters, phase="resolve", dice=dice, **setup), luck)


def shopping(*monsters, luck=(), **setup):
    return Table(state_of(*monsters, **setup), luck)


def buying(card, buyer=None, *others, luck=(), **setup):
    """P1 has just enough energy for the card unless told otherwise, and buys it."""
    buyer = {"energy": CARDS[card].cost, **(buyer or {})}
    return shopping(buyer, *others, market=[card], **setup).say(P1, card, luck=luck)
