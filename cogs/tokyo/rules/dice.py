"""The dice, and what a roll is worth. A roll is a sorted string of faces, such as "113CEH"."""

from cogs.tokyo.rules.state import Monster, State, Tokyo

FACES = ("1", "2", "3", "C", "E", "H")
CLAW, ENERGY, HEART = FACES[3:]
DICE = 6
REROLLS = 2


def throw(game: Tokyo, count: int, kept: str = "") -> str:
    """Roll so many dice, and lay them beside those kept."""
    faces, chance = list(kept), game.chance
    for _ in range(count):
        faces.append(chance(FACES))
    faces.sort()
    return "".join(faces)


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
    if dice.count("2") >= 3:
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
    for face, number in (("1", 1), ("2", 2), ("3", 3)):
        if (count := dice.count(face)) >= 3:
            stars += number + count - 3
    return stars


def card_stars(monster: Monster, dice: str, claws: int) -> list[tuple[str, int]]:
    """The monster's cards that score with this roll, and how much."""
    straight = "1" in dice and "2" in dice and "3" in dice
    earned = (
        ("gourmet", 2, dice.count("1") >= 3),
        ("detritivore", 2, straight),
        ("complete-destruction", 9, straight and claws and ENERGY in dice and HEART in dice),
        ("alpha-monster", 1, claws),
    )
    return [(card, stars * copies) for card, stars, met in earned if met and (copies := monster.copies(card))]


def stars_of(monster: Monster, dice: str) -> int:
    from_cards = card_stars(monster, dice, count_claws(monster, dice))
    return number_stars(dice) + sum(stars for _, stars in from_cards)


def dice_for(state: State) -> int:
    monster = state.active
    return max(0, DICE + monster.copies("extra-head") - monster.shrink - state.turn.freeze_depth)
