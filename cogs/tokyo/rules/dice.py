"""The dice, and what a roll is worth. A roll is a sorted string of faces, such as "113CEH"."""

from itertools import product

from cogs.tokyo.rules.state import Monster, Tokyo

FACES = ("1", "2", "3", "C", "E", "H")
CLAW, ENERGY, HEART = FACES[3:]
DICE = 6
REROLLS = 2
HANDFULS = [tuple(map("".join, product(FACES, repeat=count))) for count in range(4)]
"""Every way that up to three dice can fall. Rolling by the handful makes simulated games faster."""


def throw(game: Tokyo, count: int, kept: str = "") -> str:
    """Roll so many dice, and lay them beside those kept."""
    while count > 0:
        kept += game.chance(HANDFULS[count if count < 3 else 3])
        count -= 3
    return "".join(sorted(kept))


def turned(dice: str, old: str, new: str) -> str:
    """
    >>> turned("113CEH", "H", "1")
    '1113CE'
    """
    return "".join(sorted(dice.replace(old, new, 1)))


def count_claws(monster: Monster, dice: str) -> int:
    claws = dice.count(CLAW)
    if not monster.cards:
        return claws
    claws += monster.copies("acid-attack")
    if monster.in_tokyo:
        claws += monster.copies("burrowing")
    if "222" in dice:
        claws += 2 * monster.copies("poison-quills")
    if claws:
        claws += monster.copies("spiked-tail")
        if monster.in_tokyo:
            claws += monster.copies("urbavore")
    return claws


def number_stars(dice: str) -> int:
    """Three of a number score that number, and each further die one more.

    >>> number_stars("111122"), number_stars("222333"), number_stars("112233")
    (2, 5, 0)
    """
    stars = 0
    for three in ("111", "222", "333"):
        if three in dice:
            stars += int(three[0]) + dice.count(three[0]) - 3
    return stars


def card_stars(monster: Monster, dice: str, claws: int) -> list[tuple[str, int]]:
    """The monster's cards that score with this roll, and how much."""
    straight = "1" in dice and "2" in dice and "3" in dice
    earned = []
    for card, stars, met in (
        ("gourmet", 2, "111" in dice),
        ("detritivore", 2, straight),
        ("complete-destruction", 9, straight and claws and ENERGY in dice and HEART in dice),
        ("alpha-monster", 1, claws),
    ):
        if met and (copies := monster.copies(card)):
            earned.append((card, stars * copies))
    return earned


def stars_of(monster: Monster, dice: str) -> int:
    from_cards = card_stars(monster, dice, count_claws(monster, dice))
    return number_stars(dice) + sum(stars for _, stars in from_cards)
