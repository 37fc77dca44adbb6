"""Reading a whole request: titles, repeats, advantage, comments, macros and the rolls between `;`."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal

from bot.dice import hints, limits
from bot.dice.cursor import END, NAME, Cursor, plain, tidy
from bot.dice.expression import DIE, STUNTS, Expression
from bot.dice.faults import Fault, Place
from bot.dice.modifiers import modifiers_ahead
from bot.dice.tree import (
    CHOICES,
    FUNCTIONS,
    Bracket,
    Dice,
    Keep,
    Node,
    Request,
    Roll,
    Stunt,
    labelled,
    walk,
)
from bot.engine.phrases import Phrase, Refusal

KEYWORDS = (*STUNTS, *FUNCTIONS, *CHOICES)

_COMMAND = re.compile(r"[/!]r(?:oll)?(?: (?:dice: ?)?|(?=[0-9]))")
_TITLE = re.compile(r"\( ?([^\W\d_](?:[\w '’.,:!?&]|(?<=[^\W\d])-(?=[^\W\d]))*+)\)")
_REPEAT = re.compile(r"([0-9]+)(?: ?(#)| ?(x)(?=[ 0-9(dwдк])|(?= [0-9]+ ?[dwдк] ?[0-9%f(]))")
_ADVANTAGE = re.compile(r"(?<= )(?:adv|dis)(?=[ ;#\0])")
_ENDING = re.compile(r" ?[;#\0]| !(?!=)| [^\W\d_]")
_WORD = re.compile(r"[^ ;\0]+")
_NEXT_ROLL = re.compile(
    r"; ?(?:\([^()]*\) ?)?(?:[0-9]+ ?[#x]? ?)?[-+({]*(?:[0-9]*[dwдк][0-9%]|[0-9]+df|(\w+))"
)
_LIKE_NOTATION = re.compile(
    r"\b(?:adv|dis|(?:dis)?advantage|[0-9]*d[0-9]+)\b|^(?:keep|drop|reroll|explod|plus\b|minus\b|times\b)"
    r"|^(?:[a-z]{1,3} )?[-+*<>=]? ?[0-9]+$"
)


def read(typed: str, macros: Mapping[str, str] | None = None) -> Request:
    """What was typed, as trees, or a `Refusal`. `macros` gives the text of each macro by its name.

    >>> [roll.times for roll in read("6#4d6k3; stab+2", {"stab": "1d4"}).rolls]
    [6, 1]
    """
    if len(typed) > limits.CHARACTERS:
        raise Refusal("dice-limit-characters", most=limits.CHARACTERS, length=len(typed))
    reader = _Reader(tidy(typed), macros or {})
    try:
        return reader.read()
    except Fault as fault:
        raise reader.explained(fault) from None


def macro_key(name: str) -> str:
    """A macro's name without what does not matter: case, accents and underscores."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", plain(name)).casefold()))


def last_word(typed: str) -> str:
    """The name, or the start of one, that ends some text where a term may stand."""
    found = re.search(rf"(?:^|[-+*/(,;#<>=]) ?({NAME.pattern})$", typed)
    return found[1] if found else ""


class _Reader:
    def __init__(self, typed: str, macros: Mapping[str, str]) -> None:
        self.request = Request(typed)
        self.macros = macros
        self.names = {macro_key(name): name for name in macros}
        self.expanding: list[str] = []
        self.length = len(typed)

    def read(self) -> Request:
        cursor = Cursor(self.request.text)
        cursor.take(_COMMAND)
        self.request.rolls = self._rolls(cursor, 0)
        asked = 0
        for roll in self.request.rolls:
            for node in walk(roll.tree):
                if isinstance(node, Dice):
                    asked += roll.times * (node.count if isinstance(node.count, int) else 0)
                    if node.explosions:
                        self._note_times(node)
            if asked > limits.DICE:
                raise roll.place.fault("dice-limit-dice", most=limits.DICE)
        return self.request

    def explained(self, fault: Fault) -> Fault:
        """The most helpful account of a fault, with only those fixes that can themselves be read."""
        if fault.key == "dice-unknown-name":
            from bot.engine.names import Names  # Slow to import, and a roll that reads well never needs it.

            near = Names((name, name) for name in (*self.macros, *KEYWORDS)).near(fault.place.part, 2)
            fault.fixes = [fault.place.replaced(name) for name in near]
            whole = self.names.get(macro_key(fault.place.text))
            if whole:
                fault.fixes = [whole]
            elif dice := re.search(r" [0-9]*[dwдк][0-9]", plain(fault.place.text)):
                title, rest = fault.place.text[: dice.start()].rstrip(":"), fault.place.text[dice.start() :]
                fault.fixes.append(f"({title}){rest}")
        first = NAME.match(self.request.text)
        if not fault.key.startswith("dice-limit") and not (first and self._is_known(first[0])):
            fault = hints.foreign(Cursor(self.request.text)) or fault
        fault.fixes = [fix for fix in dict.fromkeys(map(tidy, fault.fixes)) if self._can_read(fix)]
        return fault

    def _can_read(self, text: str) -> bool:
        try:
            return len(text) <= limits.CHARACTERS and bool(_Reader(text, self.macros).read())
        except Refusal:
            return False

    def _rolls(self, cursor: Cursor, depth: int) -> list[Roll]:
        rolls: list[Roll] = []
        while cursor.peek() != END:
            if not cursor.skip(";"):
                start = cursor.ahead
                rolls += self._roll(cursor, depth)
                if len(rolls) > limits.ROLLS:
                    raise cursor.since(start).fault("dice-limit-rolls", most=limits.ROLLS)
        if not rolls:
            raise Refusal("dice-nothing-to-roll")
        return rolls

    def _roll(self, cursor: Cursor, depth: int) -> list[Roll]:
        """One roll, or all those of a macro that stands alone."""
        start, title = cursor.ahead, self._title(cursor)
        times = self._repeat(cursor)
        title = title or self._title(cursor)
        name = cursor.sees(NAME) if self.names else None
        if name and macro_key(name[0]) in self.names and _ENDING.match(cursor.text, name.end()):
            rolls, cursor.at = self._expand(cursor.place(name), depth), name.end()
            title = title or rolls[0].title or self.names[macro_key(name[0])]
        else:
            rolls = [Roll(Expression(cursor, depth, self._macro).comparison(), cursor.since(start))]
        place = cursor.since(start)
        if word := cursor.take(_ADVANTAGE):
            _give_advantage(rolls, cursor.place(word), "kh" if word[0] == "adv" else "kl")
            if not _ENDING.match(cursor.text, cursor.at):
                rest = Place(cursor.typed, word.start(), len(cursor.typed))
                raise rest.fault("dice-advantage-last", f"{rest.part[3:]} {word[0]}")
        comment = self._comment(cursor, place)
        rolls[0].title, rolls[-1].comment = title or rolls[0].title, comment or rolls[-1].comment
        for roll in rolls:
            roll.times *= times
            if not 1 <= roll.times <= limits.REPEATS:
                raise place.fault("dice-limit-repeats", most=limits.REPEATS)
        return rolls

    def _title(self, cursor: Cursor) -> str:
        found = cursor.sees(_TITLE) if cursor.peek() == "(" else None
        if not found or re.search(rf"\b[0-9]*{DIE.pattern}", found[1]):
            return ""
        first = NAME.match(found[1])
        if first and self._is_known(first[0]) and not re.match(r" [\w({]", cursor.text[found.end() :]):
            return ""
        cursor.at = found.end()
        return cursor.place(found, 1).part.strip()

    def _repeat(self, cursor: Cursor) -> int:
        found = cursor.sees(_REPEAT)
        if not found:
            return 1
        rest = cursor.text[found.end() :].lstrip()
        word = NAME.match(rest)
        if " #" in found[0] and word and not DIE.match(rest) and not self._is_known(word[0]):
            return 1
        if found[3] and re.fullmatch(r"[-+*/0-9. ]+\0", rest):
            raise cursor.place(found, 3).fault("dice-stray-modifier", "*")
        cursor.at = found.end()
        return int(cursor.number(found, 1))

    def _comment(self, cursor: Cursor, roll: Place) -> str:
        start, sign = cursor.ahead, cursor.peek()
        if sign in (END, ";"):
            return ""
        if not _ENDING.match(cursor.text, cursor.at):
            raise hints.leftover(cursor)
        end = len(cursor.typed)
        if sign in "#!":
            start += 1
        else:
            self._check_first_word(cursor, roll)
            for found in _NEXT_ROLL.finditer(cursor.text, start):
                if not found[1] or self._is_known(found[1]):
                    end = found.start()
                    break
        cursor.at, said = end, cursor.text[start:end].strip()
        if sign == "!" and re.fullmatch(r"[!p]?[<>=]*[0-9]*", said):
            self._note(Phrase("dice-note-spaced-explosion"))
        elif (sign not in "#!" or ";" in said) and (_LIKE_NOTATION.search(said) or roll.part.isdigit()):
            self._note(Phrase("dice-note-comment"))
        return cursor.typed[start:end].strip()

    def _check_first_word(self, cursor: Cursor, roll: Place) -> None:
        word = cursor.sees(_WORD)
        assert word
        name = NAME.match(word[0])
        if roll.part.isdigit() and name and self._is_known(name[0]):
            raise Place(cursor.typed, roll.start, word.start()).fault("dice-no-operator", f"{roll.part}#")
        if modifiers_ahead(cursor) or DIE.fullmatch(word[0]) or any(map(str.isdigit, word[0])):
            raise hints.leftover(cursor)

    def _is_known(self, name: str) -> bool:
        return name in KEYWORDS or macro_key(name) in self.names

    def _macro(self, place: Place, depth: int) -> "Node | None":
        if not self.names or macro_key(place.part) not in self.names:
            return None
        first, *others = self._expand(place, depth)
        if others or first.times > 1:
            raise place.fault("dice-macro-several", name=place.part)
        tree = first.tree if isinstance(first.tree, Dice | Stunt | Bracket) else Bracket(first.tree)
        return labelled(tree, place.part)

    def _expand(self, place: Place, depth: int) -> list[Roll]:
        name = self.names[macro_key(place.part)]
        if name in self.expanding:
            raise place.fault(
                "dice-macro-loop", loop=" → ".join([*self.expanding[self.expanding.index(name) :], name])
            )
        if depth >= limits.DEPTH:
            raise place.fault("dice-limit-depth", most=limits.DEPTH)
        text = self.request.macros[name] = self.macros[name]
        self.length += len(text)
        if self.length > limits.CHARACTERS_WITH_MACROS:
            raise place.fault("dice-macro-too-long", most=limits.CHARACTERS_WITH_MACROS)
        self.expanding.append(name)
        cursor = Cursor(tidy(text))
        cursor.take(_COMMAND)
        rolls = self._rolls(cursor, depth + 1)
        self.expanding.pop()
        return rolls

    def _note_times(self, dice: Dice) -> None:
        for _, condition, place in dice.explosions:
            if condition and condition.number != dice.sides and re.fullmatch("[xX][0-9]+", place.part):
                self._note(Phrase("dice-note-times", face=str(condition.number)))

    def _note(self, note: Phrase) -> None:
        if all(other.key != note.key for other in self.request.notes):
            self.request.notes.append(note)


def _give_advantage(rolls: list[Roll], word: Place, kind: Literal["kh", "kl"]) -> None:
    for roll in rolls:
        for node in walk(roll.tree):
            if isinstance(node, Dice) and (node.count, node.sides) == (1, 20):
                node.count, node.keeps = 2, (Keep(kind, 1, word), *node.keeps)
                return
    raise word.fault("dice-advantage-without-d20")
