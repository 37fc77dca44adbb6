"""Cards and dice by what someone typed, in any language."""

import re
from functools import cache

from bot.engine.names import Names, fold
from bot.engine.phrases import Phrase, Refusal
from bot.words import Words, languages
from cogs.tokyo.rules.cards import CARDS
from cogs.tokyo.rules.dice import FACES
from cogs.tokyo.rules.refusals import card_name

FACE_KEYS = dict(zip(FACES, ("one", "two", "three", "claw", "energy", "heart"), strict=True))
SIGNS = {"🐾": "C", "⚡": "E", "❤": "H", "♥": "H"}


@cache
def card_names(first: str = "en") -> Names[str]:
    """Near matches are named in the `first` language where they can be."""
    readers = [Words(language) for language in (first, *languages())]
    translated = [(words.plain(card_name(card)), card) for words in readers for card in CARDS]
    return Names([*translated, *((name, card) for card, facts in CARDS.items() for name in facts.also)])


@cache
def _face_names(message: str) -> dict[str, str]:
    return {
        fold(Words(language).plain(face_name(face, message))): face
        for language in languages()
        for face in FACES
    }


def face_name(face: str, message: str = "tokyo-face") -> Phrase:
    return Phrase(f"{message}.{FACE_KEYS[face]}")


def dice_to_keep(typed: str, dice: str) -> str:
    """Faces by name, initial or emoji. A plural stands for every die with that face.

    >>> [dice_to_keep(typed, "33CCEH") for typed in ("claws, 3", "c c E", "3️⃣🐾", "none")]
    ['3CC', 'CCE', '3C', '']
    """
    tokens = [fold(token) for token in re.split(r"[\s,;+]+", typed.translate(str.maketrans(SIGNS)))]
    nothing = {"", "0", *(fold(Words(language).plain("tokyo-keep-none")) for language in languages())}
    kept = ""
    for token in tokens:
        if (face := _face_names("tokyo-faces").get(token)) and tokens.count(token) == 1:
            kept += face * max(1, dice.count(face))
        elif token not in nothing:
            kept += _face_names("tokyo-face").get(token, token.upper())
    if not set(kept) <= set(FACES):
        raise Refusal("tokyo-unreadable-dice", text=typed[:60])
    for face in FACES:
        if kept.count(face) > dice.count(face):
            raise Refusal("tokyo-no-such-dice", face=face_name(face), count=dice.count(face))
    return "".join(sorted(kept))
