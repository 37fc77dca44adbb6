"""Scenarios for card effects. Their figures are the printed ones, written down apart from the card data."""

from functools import partial

from cogs.tcg.rules.cards import CARDS
from tests.tcg.table import Table, card, find_attack, mon

SCENARIOS = []
"""Pairs of an attack, a Power or a Trainer, and a function that fails unless it works."""


def attacks(listed):
    """Register a scenario for each of "Pokémon: Attack figures, …". It gets a `Swing` and the figures."""

    def register(scenario):
        for entry in listed.split(","):
            user, rest = map(str.strip, entry.split(":"))
            figures = [int(word) for word in rest.split() if word.isdigit() and "Conversion" not in rest]
            name = " ".join(rest.split()[: len(rest.split()) - len(figures)])
            SCENARIOS.append((find_attack(user, name), partial(scenario, Swing(user, name), *figures)))
        return scenario

    return register


def power(name):
    def register(scenario):
        SCENARIOS.append((CARDS[card(name)].power, scenario))
        return scenario

    return register


def trainer(*names):
    def register(scenario):
        SCENARIOS.extend((CARDS[card(name)], partial(scenario, name)) for name in names)
        return scenario

    return register


class Swing:
    """Uses one attack, with just enough Energy, on a sturdy Pokémon with no Weakness or Resistance to it."""

    def __init__(self, user, name):
        self.user, self.name = user, name
        self.energy = find_attack(user, name).cost.replace("C", "L")
        self.target = "Blastoise" if CARDS[card(user)].type in "FP" else "Chansey"

    def table(self, more="", hurt=0, b=None, **rest):
        return Table(mon(self.user, self.energy + more, damage=hurt), b or self.target, **rest)

    def __call__(self, coins="", **rest):
        return self.table(**rest).attack(self.name, coins)
