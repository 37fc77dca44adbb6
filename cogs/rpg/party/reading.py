"""What an import has read so far, what it has ignored and what it did not understand."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rapidfuzz import fuzz

from bot.engine.names import fold
from bot.engine.phrases import Phrase, Refusal
from cogs.rpg.party.fields import is_blank, listed_moves, with_field, with_move
from cogs.rpg.party.library import Library
from cogs.rpg.rules.naming import LONGEST_NAME, Kind
from cogs.rpg.rules.sheets import Sheet

MOST_SHEETS = 200
MOST_PROBLEMS = 100
MOST_DOUBTS = 400
"""Looking for near matches is slow, so a file with this many lines of other text is refused."""


@dataclass(slots=True)
class Entry:
    """A field as it was written."""

    line: int
    key: str
    text: str
    place: int = 0
    """The number in a header such as "Move 2"."""


@dataclass
class Reading:
    library: Library
    sheets: list[Sheet] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    problems: list[tuple[int, Phrase]] = field(default_factory=list)
    doubts: int = 0

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Note a refusal as a problem of this line, and read on."""
        try:
            yield
        except Refusal as refusal:
            self.problems.append((line, refusal.phrase))
            if len(self.problems) > MOST_PROBLEMS:
                first_line, first = self.problems[0]
                raise Refusal(
                    "rpg-import-hopeless", most=MOST_PROBLEMS, line=first_line, problem=first
                ) from None

    def ignore(self, text: str) -> None:
        if (text := " ".join(text.split())[:40]) not in self.ignored and len(self.ignored) < MOST_PROBLEMS:
            self.ignored.append(text)

    def looks_like_a_species(self, text: str) -> bool:
        """Whether it is more likely a typing mistake than a heading."""
        return self.looks_like(text, "species")

    def looks_like(self, text: str, *kinds: Kind) -> bool:
        self.doubts += 1
        if self.doubts > MOST_DOUBTS:
            raise Refusal("rpg-import-mostly-other")
        return any(fuzz.ratio(fold(text), fold(name)) >= 75 for name in self.library.near(text, *kinds))

    def add(self, entries: list[Entry]) -> None:
        """Make a sheet. Blanks take the defaults, and a field that is not understood is left out."""
        filled = [entry for entry in entries if not is_blank(entry.text) or _says_none(entry)]
        if not filled:
            return
        has_species = any(entry.key == "species" for entry in entries)
        has_nickname = any(entry.key == "nickname" for entry in filled)
        for entry in filled:
            if entry.key == "name":
                entry.key = "species" if not has_species else "other" if has_nickname else "nickname"
        species = next((entry for entry in filled if entry.key == "species"), None)
        sheet = None
        with self.at((species or filled[0]).line):
            if species is None:
                raise Refusal("rpg-import-no-species")
            sheet = self.library.sheet(self.library.find("species", species.text))
        if sheet is not None:
            self._keep(self.filled_in(sheet, filled))

    def filled_in(self, sheet: Sheet, entries: list[Entry]) -> Sheet:
        if any(entry.key == "moves" for entry in entries):
            sheet = replace(sheet, moves=())
        if types := [entry for entry in entries if entry.key == "types"]:
            types[0].text = " ".join(entry.text for entry in types if not is_blank(entry.text))
        for second in [entry for entry in entries if entry.key == "held"][1:]:
            second.key = "carried"
        given: dict[str, str] = {}
        for entry in sorted(entries, key=lambda entry: entry.key in ("current", "strength")):
            if entry.key == "other":
                self.ignore(entry.text)
            elif entry.key == "moves":
                for move in listed_moves(entry.text, self.library):
                    with self.at(entry.line):
                        sheet = with_move(sheet, move, self.library)
            elif entry.key != "species" and entry not in types[1:]:
                with self.at(entry.line):
                    if fold(first := given.setdefault(entry.key, entry.text)) != fold(entry.text):
                        raise Refusal(
                            "rpg-import-twice", text=entry.text.strip()[:40], first=first.strip()[:40]
                        )
                    sheet = with_field(sheet, entry.key, entry.text, self.library)
        return self.library.refreshed(sheet)

    def _keep(self, sheet: Sheet) -> None:
        """Sheets are filed by name, so a second Pidgey becomes Pidgey 2."""
        if len(self.sheets) >= MOST_SHEETS:
            raise Refusal("rpg-import-too-many", most=MOST_SHEETS)
        taken, name, count = {fold(one.name) for one in self.sheets}, sheet.name, 1
        while fold(sheet.name) in taken:
            count += 1
            sheet = replace(sheet, nickname=f"{name[: LONGEST_NAME - 4]} {count}")
        self.sheets.append(sheet)


def _says_none(entry: Entry) -> bool:
    """Whether it is a word for "nothing" that overrules a default, or a nickname that only looks blank."""
    if entry.key == "nickname":
        return bool(entry.text.strip("-–— "))
    return entry.key in ("ability", "moves", "sex", "held", "carried") and fold(entry.text) == "none"
