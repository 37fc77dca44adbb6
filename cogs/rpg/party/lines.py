"""Sheets as text: a Showdown paste, or a typed list such as "Trys, Charmander, Ember, Oran Berry, HP 24"."""

import re
from collections.abc import Callable

from bot.engine.names import fold
from bot.engine.phrases import Refusal
from cogs.rpg.party.fields import field_of, sex_of
from cogs.rpg.party.library import Library, unknown
from cogs.rpg.party.reading import Entry, Reading
from cogs.rpg.rules.naming import Kind
from cogs.rpg.rules.sheets import VALUES, Sheet

LONGEST_NAME_IN_WORDS = 4
MOST_WORDS = 20_000
_BULLET = re.compile(r"^(?:[-–—*•·~>]+|\d{1,3}[.)])\s*")
_HEADING = re.compile(r"^(===|#|//|sep=)|:$")
_BREAK = re.compile(r"[,;:|\t()\[\]\"“”„]|/(?!\s*\d)|\s[-–—+]\s|(?=@)")
_UNUSED_KEYS = (
    "level lv lvl nivel evs ivs shiny teratype happiness dynamaxlevel gigantamax pokeball hiddenpower nature "
    "wesen naturaleza"
)
_UNUSED = re.compile(r"(?i)\w+ nature|(?:naturaleza|wesen) \w+|(?:level|lvl?|nivel|nv)\.? ?\d+")
_OPENERS = ("species", "name", "nickname")
_KINDS: dict[Kind, str] = {"move": "moves", "item": "held", "ability": "ability"}


class Lines:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.entries: list[Entry] = []
        self.line = 0
        self.lost = False
        """The last species was not understood, so the lines under it belong to no sheet."""
        self.headings: list[Entry] = []
        """Lines that are headings if a sheet follows, and otherwise unknown species."""

    def read(self, lines: list[tuple[int, str]]) -> None:
        if sum(len(re.findall(r"\w+", raw)) for _, raw in lines) > MOST_WORDS:
            raise Refusal("rpg-import-mostly-other")
        after_gap = True
        for self.line, raw in lines:
            if fold(raw):
                self._read_line(_untangled(raw), after_gap)
            after_gap = not fold(raw) or (after_gap and not self.entries)
        self._finish()
        for heading in self.headings:
            if heading.text.isalpha():
                self._not_a_heading(heading)
            else:
                self.reading.ignore(heading.text)

    def _not_a_heading(self, heading: Entry) -> None:
        with self.reading.at(heading.line):
            self.reading.library.find("species", heading.text)

    def _finish(self) -> None:
        entries, self.entries, self.lost = self.entries, [], False
        self.reading.add(entries)

    def _note(self, key: str, text: str) -> None:
        while key in _OPENERS and self.headings:
            self.reading.ignore(self.headings.pop(0).text)
        if not self.lost:
            self.entries.append(Entry(self.line, key, text))

    def _read_line(self, raw: str, after_gap: bool) -> None:
        text = _BULLET.sub("", raw)
        label, colon, rest = text.partition(":")
        key = field_of(label) if colon else None
        if (colon and fold(label) in _UNUSED_KEYS.split()) or _UNUSED.fullmatch(text):
            self.reading.ignore(label if colon else "Nature" if text[-1].isalpha() else "Level")
        elif key in _OPENERS and key and fold(rest):
            named = {entry.key for entry in self.entries}
            if self.lost or key in named or (after_gap and named - set(_OPENERS)):
                self._finish()
            self._note(key, rest)
        elif key and key not in (*VALUES, "strength") and fold(rest):
            self._note(key, rest)
        elif (_HEADING.search(text) or field_of(text) in _OPENERS) and not self._species(text):
            self.reading.ignore(text)
        elif not self._opens_a_sheet(text):
            self._read_stray(text, bulleted=text != raw, after_gap=after_gap)

    def _species(self, text: str) -> str | None:
        return self.reading.library.get("species", text)

    def _unbracketed(self, found: re.Match[str]) -> str:
        """After a species, a word in brackets is its form, a detail or its nickname."""
        species, word = found[1], found[2]
        if not self._species(species) or self._species(word) or self._details_in(word)[0] or "," in word:
            return found[0]
        if form := next(filter(self._species, (f"{species} {word}", f"{word} {species}")), None):
            return form
        return found[0] if self.reading.looks_like(word, "move", "item", "ability") else f"{word} ({species})"

    def _opens_a_sheet(self, text: str) -> bool:
        text = re.sub(r"^([^,;(]+?) ?\(([^()]+)\)", self._unbracketed, text)
        pieces = _pieces(text)
        whole = [index for index, piece in enumerate(pieces) if self._species(piece)]
        if len(whole) == len(pieces) > 1 and "(" not in text:
            for piece in pieces:
                self._open("", piece, [])
        elif whole and whole[0] < 2:
            at = 1 if whole[:2] == [0, 1] and "(" in text else whole[0]
            self._open(" ".join(pieces[:at]), pieces[at], pieces[at + 1 :])
        else:
            return self._opens_inside_a_piece(pieces)
        return True

    def _opens_inside_a_piece(self, pieces: list[str]) -> bool:
        for index, piece in enumerate(pieces[:2]):
            words = piece.split()
            for start in range(min(len(words), LONGEST_NAME_IN_WORDS + 1)):
                if (end := _longest(words, start, self._species)) and not piece.startswith("@"):
                    nickname = re.sub(
                        r" (the|das|der|die|el|la)$", "", " ".join(pieces[:index] + words[:start])
                    )
                    self._open(
                        nickname, " ".join(words[start:end]), [" ".join(words[end:]), *pieces[index + 1 :]]
                    )
                    return True
        return False

    def _open(self, nickname: str, species: str, details: list[str]) -> None:
        self._finish()
        self._note("species", species)
        if re.fullmatch(r"\d{1,2} ?[x×]?", nickname):
            nickname, details = "", [nickname, *details]
        self._note("nickname", nickname)
        self.read_details(details)

    def _read_stray(self, text: str, bulleted: bool, after_gap: bool) -> None:
        """A line without a species: more about the last one, a heading, or a mistake."""
        reading, pieces = self.reading, _pieces(re.sub(r"(?i)(hidden power)\b.*", r"\1", text))
        known = [bool(self._details_in(piece)[0]) for piece in pieces]
        strange = [piece for piece, found in zip(pieces[:2], known, strict=False) if not found]
        typo = next(filter(reading.looks_like_a_species, strange), None)
        underneath = bool(self.entries or self.lost)
        if underneath and (all(known) or (not typo and (known[0] or (bulleted and len(pieces) == 1)))):
            self.read_details(pieces)
        elif after_gap and not typo and not (any(known[1:]) or all(known)) and "@" not in text:
            self._finish()
            self.headings.append(Entry(self.line, "other", text))
        elif self.headings and not strange:
            self._not_a_heading(self.headings.pop())
            self.lost = True
        else:
            self._finish()
            self.lost = True
            with reading.at(self.line):
                if not strange:
                    raise Refusal("rpg-import-no-species")
                reading.library.find("species", typo or strange[-1 if "(" in text else 0])

    def read_details(self, pieces: list[str]) -> None:
        library = self.reading.library
        for piece in filter(fold, pieces):
            found, left = self._details_in(piece)
            for key, text in found:
                self._note(key, text)
            if left and not self.lost:
                with self.reading.at(self.line):
                    raise unknown("detail", left, library.near(left, "move", "item"))

    def _details_in(self, piece: str) -> tuple[list[tuple[str, str]], str]:
        """The fields in one piece of a line, or else the piece as not understood."""
        if piece.startswith("@"):
            return [("held", piece[1:].strip())], ""
        if _UNUSED.fullmatch(piece):
            return [("other", piece)], ""
        words, start, found = re.sub(r"(?<=[^\W\d])=?(?=[+\-]?\d+$)|=", " ", piece).split(), 0, []
        if key := self._detail(piece):
            return [(key, piece)], ""
        while start < len(words):
            if (end := _longest(words, start, _value)) and _is_number("".join(words[end : end + 1])):
                found.append((_value(" ".join(words[start:end])), words[end]))
                start = end + 1
            elif _is_number(words[start]) and (end := _longest(words, start + 1, _value)):
                found.append((_value(" ".join(words[start + 1 : end])), words[start]))
                start = end
            elif end := _longest(words, start, self._detail):
                text = " ".join(words[start:end])
                found.append((self._detail(text) or "", text))
                start = end
            elif words[start].lower() in ("and", "und", "y", "&", "with", "mit", "con"):
                start += 1
            else:
                return [], piece
        return found, ""

    def _detail(self, text: str) -> str | None:
        if sex_of(text):
            return "sex"
        return next((key for kind, key in _KINDS.items() if self.reading.library.get(kind, text)), None)


def with_details(sheet: Sheet, details: str, library: Library) -> Sheet:
    """The sheet changed by the end of a typed line: "Ember, Oran Berry, HP 24". Any problem is a refusal."""
    lines = Lines(Reading(library))
    lines.read_details(_pieces(details))
    sheet = lines.reading.filled_in(sheet, lines.entries)
    for _, problem in lines.reading.problems:
        raise Refusal(problem.key, **problem.facts)
    return sheet


def _untangled(raw: str) -> str:
    """A line without Markdown, or the colon, brackets and signs that belong to a species' name."""
    text = re.sub(r"(?i)\b(type|typ|código):\s*(null|zero|cero)\b", r"\1 \2", raw.strip(" ,;\t"))
    text = re.sub(r"(?<!\S)(\*{1,3}|_{1,2}|`)(\S.*?)\1(?!\w)", r"\2", text)
    text = re.sub(r"(?i)\b(nidoran) ?\(([mf])\)", r"\1 \2", text)
    text = re.sub(r'^([^,;:@"“„]+) ["“„]([^,;"”“]+)["”“]', r"\2 (\1)", text)
    return re.sub("([♂♀])", r" \1 ", text).strip()


def _pieces(text: str) -> list[str]:
    """A line cut at its commas and brackets. A colon between a value and its number is no cut."""
    text = re.sub(r"(?<=\S)\s*:\s*(?=[+\-−]?\d)", " ", text)
    return [piece.strip() for piece in _BREAK.split(text) if fold(piece)]


def _value(text: str) -> str:
    key = field_of(text)
    return key if key and key in (*VALUES, "strength") else ""


def _is_number(word: str) -> bool:
    return any(map(str.isdigit, word)) and not any(map(str.isalpha, word))


def _longest(words: list[str], start: int, known: Callable[[str], object]) -> int:
    """Where the longest known name that starts here ends, or 0."""
    ends = range(min(len(words), start + LONGEST_NAME_IN_WORDS), start, -1)
    return next((end for end in ends if known(" ".join(words[start:end]))), 0)
