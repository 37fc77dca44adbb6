"""Stars, energy and hearts coming in. A gain of nothing is no gain, and triggers nothing."""

from cogs.tokyo.rules.events import GainedEnergy, GainedHearts, GainedStars, LostEnergy
from cogs.tokyo.rules.state import Monster, Tokyo


def gain_stars(game: Tokyo, monster: Monster, amount: int, cause: str) -> None:
    if amount:
        monster.stars += amount
        game.emit(GainedStars(monster.seat, amount, monster.stars, cause))


def reward(game: Tokyo, monster: Monster, card: str, stars: int) -> None:
    """Stars for each copy of a Keep card."""
    if copies := monster.copies(card):
        gain_stars(game, monster, stars * copies, card)


def energy_gain(monster: Monster, amount: int) -> int:
    return amount and amount + monster.copies("friend-of-children")


def gain_energy(game: Tokyo, monster: Monster, amount: int, cause: str) -> None:
    collect_energy(game, monster, energy_gain(monster, amount), cause)


def collect_energy(game: Tokyo, monster: Monster, amount: int, cause: str) -> None:
    """Energy to which Friend of Children adds nothing."""
    if amount:
        monster.energy += amount
        game.emit(GainedEnergy(monster.seat, amount, monster.energy, cause))


def lose_energy(game: Tokyo, monster: Monster, amount: int, cause: str) -> None:
    if amount:
        monster.energy -= amount
        game.emit(LostEnergy(monster.seat, amount, monster.energy, cause))


def heart_gain(monster: Monster, amount: int) -> int:
    return amount and min(amount + monster.copies("regeneration"), monster.most_hearts - monster.hearts)


def gain_hearts(game: Tokyo, monster: Monster, amount: int, cause: str) -> None:
    if healed := heart_gain(monster, amount):
        monster.hearts += healed
        game.emit(GainedHearts(monster.seat, healed, monster.hearts, cause))
