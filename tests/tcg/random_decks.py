"""Random legal decks that can get their Pokémon going, so that random games reach every card."""

from collections import Counter

from bot.engine.rules import Setup
from cogs.tcg.rules.cards import BASIC_ENERGY, BY_NAME, CARDS
from cogs.tcg.rules.decks import faults, too_many

POKEMON = [card for card in CARDS.values() if card.kind == "pokemon"]
TRAINERS = [card for card in CARDS.values() if card.kind == "trainer"]


def random_deck(rng):
    while True:
        cards, costs = Counter(), ""
        for card in rng.sample(POKEMON, rng.randint(2, 4)):
            costs += "".join(attack.cost for attack in card.attacks).replace("C", "")
            cards[card.id] += 3
            while card.stage:
                card = BY_NAME[card.evolves_from]
                cards[card.id] += 4
        for card in rng.sample(TRAINERS, rng.randint(2, 6)):
            cards[card.id] += 2
        cards["base1-96"] = rng.randint(1, 4)
        for kind in rng.choices(costs or "F", k=max(0, 60 - cards.total())):
            cards[BASIC_ENERGY[kind]] += 1
        if not too_many(cards) and not faults(cards):
            return {"name": "", "cards": dict(cards)}


def random_setup(rng):
    return Setup(2, {"prizes": rng.choice("6643")}, {0: random_deck(rng), 1: random_deck(rng)})
