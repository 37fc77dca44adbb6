"""Random games that reach the rare corners of the rules."""

from random import Random

from bot.engine import play
from bot.engine.record import Resigned, Said
from bot.engine.rules import Setup
from cogs.tokyo.rules.cards import CARDS
from cogs.tokyo.rules.game import RULES
from cogs.tokyo.rules.hearts import HealRapidly, why_not_heal

KINDS = {
    "roll",
    "shop",
    "yield",
    "defend",
    "hearts",
    "ray",
    "mimic",
    "probe",
    "probe-again",
    "opportunist",
    "lab",
    "freeze-time",
}


def random_setup(rng):
    options = {option: rng.choice(RULES.options[option]) for option in ("bay_close", "duel", "sweep")}
    return Setup(rng.choice(RULES.seats), options)


def crowded_game(seed):
    """Yield each step of a random game in which most Keep cards are held, and players heal and resign."""
    rng = Random(seed)
    state = RULES.begin(random_setup(rng))
    for card in rng.sample([card for card in state.deck if CARDS[card].keep], 30):
        holder = rng.choice(state.monsters)
        state.deck.remove(card)
        holder.cards.append(card)
        holder.energy += 1
        if CARDS[card].counters:
            holder.counters[card] = CARDS[card].counters
    step = play.start(RULES, state, rng.choice)
    while questions := step.position.questions:
        yield step
        question, monster = rng.choice(questions), rng.choice(step.position.state.living())
        move = Said(question.seat, question.kind, question.at_random(rng))
        if rng.random() < 0.01:
            move = Resigned(rng.choice([monster.seat, question.seat]))
        elif rng.random() < 0.3 and not why_not_heal(monster):
            move = HealRapidly(monster.seat)
        step = play.advance(RULES, step.position, move, rng.choice)
    yield step


def steps_with_every_kind_of_question():
    kinds = set()
    for seed in range(100):
        for step in crowded_game(seed):
            kinds |= {question.kind for question in step.position.questions}
            yield step
        if seed >= 12 and kinds == KINDS:
            return
    raise AssertionError(f"nobody was asked {KINDS - kinds}")
