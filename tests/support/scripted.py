"""Playing rules in tests: with scripted luck, saving and loading at every question."""

import json
from random import Random

from bot.engine import play
from bot.engine.codec import codec
from bot.engine.playout import Playout
from bot.engine.record import Said


def saved_and_loaded(rules, step):
    """The step as it comes back from storage, which must be what went in."""
    coder = codec(rules)
    stored, told = json.loads(json.dumps([coder.dump(step.position), coder.dump_told(step.told)]))
    position = coder.load(stored)
    assert position.state == step.position.state
    return play.Step(position, coder.load_told(told), step.revealing)


class Scripted:
    """A game from a given state. `luck` lists the coming outcomes.

    Where the next outcome on the list is not among those possible (a card is drawn while a die is
    listed, say), or the list is empty, a seeded generator decides.
    """

    def __init__(self, rules, state, luck=(), seed=0):
        self.rules = rules
        self.luck = list(luck)
        self.rng = Random(seed)
        self.told = []
        self._take(play.start(rules, state, self._chance))

    @property
    def state(self):
        return self.position.state

    @property
    def questions(self):
        return self.position.questions

    @property
    def result(self):
        return self.rules.result(self.state)

    def question(self, seat):
        return self.position.question_for(seat)

    def events(self, kind=object, viewer=None):
        seen = (told.seen_by(viewer) for told in self.told)
        return [event for event in seen if event is not None and isinstance(event, kind)]

    def answer(self, seat, *answer, luck=()):
        question = self.question(seat)
        self.move(Said(seat, question.kind if question else "", answer), luck=luck)

    def move(self, move, luck=()):
        self.luck += luck
        self._take(play.advance(self.rules, self.position, move, self._chance))

    def _chance(self, outcomes):
        if self.luck and self.luck[0] in list(outcomes):
            return self.luck.pop(0)
        return self.rng.choice(outcomes)

    def _take(self, step):
        step = saved_and_loaded(self.rules, step)
        self.position = step.position
        self.told += step.told


def random_game(rules, setup, seed, most_decisions=20_000):
    """Yield each position of a random game, saved and loaded at every question.

    At the end it must have come out as the same game does in one unbroken playout.
    """
    luck, answers = Random(seed), Random(seed + 1)

    def chance(outcomes):
        return outcomes[int(luck.random() * len(outcomes))]

    step = play.start(rules, rules.begin(setup), chance)
    for _ in range(most_decisions):
        position = saved_and_loaded(rules, step).position
        yield position
        if not position.questions:
            break
        question = position.questions[0]
        step = play.advance(
            rules, position, Said(question.seat, question.kind, question.at_random(answers)), chance
        )
    else:
        raise AssertionError(f"the game did not end in {most_decisions} decisions")

    again = Random(seed + 1)
    playout = Playout(rules.begin(setup), Random(seed), lambda state, question: question.at_random(again))
    playout.finish(rules)
    assert playout.state == position.state
