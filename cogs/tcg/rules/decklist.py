"""Reading and writing deck lists, in the layouts of the usual deck builders and as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from bot.engine.names import fold
from bot.engine.phrases import Phrase, Refusal
from bot.files import decode
from cogs.tcg.rules.cards import BY_NAME, PRINTINGS, SETS, Card, short_code
from cogs.tcg.rules.decks import faults, tally, too_many
from cogs.tcg.rules.finding import NAMES, NAMESAKES, REPRINT_SETS, SET_CODES, SPELLINGS
from cogs.tcg.rules.state import DECK_SIZE
from cogs.tcg.rules.wording import name_of

LIMIT = 64 * 1024
LONGEST_LINE = 200
MOST_PROBLEMS = 60

COUNT_FIRST = re.compile(
    r"(?:[x×] ?)?(?P<count>\d+)(?:[.,]0+)?(?: ?[x×*](?= )|[x×](?=[A-Z])|[.:)])? ?(?P<card>\D.*)"
)
COUNT_LAST = re.compile(r"(?P<card>.+?)(?: [xX×*] ?|[×:] ?)(?P<count>\d+)")
COUNT_BARE = re.compile(r"(?P<card>.+?) \(?(?P<count>\d+)[x×]?\)?")
PRINTING = re.compile(r"(?P<set>.*?)[ -]?(?P<number>\d+)(?: ?/ ?(?P<size>\d+))?")
HEADINGS = {fold(word) for word in SPELLINGS.headings}
SET_SIZES = {sum(printing.startswith(f"{one}-") for printing in PRINTINGS): one for one in SETS}


@dataclass
class Doubt:
    """A name that belongs to two cards, with no set to tell them apart."""

    line: int
    count: int
    cards: list[Card]

    def phrase(self) -> Phrase:
        codes = [f"{card.name} {short_code(card.id)}" for card in self.cards]
        return Phrase("tcg-list-ambiguous", line=str(self.line), card=name_of(self.cards[0]), codes=codes)


@dataclass
class Reading:
    """What a list says, and all that is wrong with it."""

    title: str = ""
    cards: Counter[str] = field(default_factory=Counter)
    doubts: list[Doubt] = field(default_factory=list)
    problems: list[Phrase] = field(default_factory=list)
    """Everything but the doubts, which the player can still settle."""

    def settle(self, chosen: Iterable[str]) -> None:
        """Clear up each doubt for which one of these cards has been chosen."""
        for card in chosen:
            for doubt in [doubt for doubt in self.doubts if PRINTINGS.get(card) in doubt.cards]:
                self.doubts.remove(doubt)
                self.cards[card] += doubt.count

    def complaints(self) -> list[Phrase]:
        return [*[doubt.phrase() for doubt in self.doubts], *self.problems]

    def legal_cards(self) -> dict[str, int]:
        """The cards, or one refusal that lists every complaint."""
        if complaints := self.complaints():
            lines = complaints[-1]
            for complaint in reversed(complaints[:-1]):
                lines = Phrase("tcg-list-lines", first=complaint, rest=lines)
            raise Refusal("tcg-list-refused", count=len(complaints), problems=lines)
        return dict(self.cards)


def read_file(data: bytes) -> Reading:
    return read_list(decode(data, LIMIT))


def read_list(text: str) -> Reading:
    reading = Reading()
    unread = 0
    lines_of: dict[str, list[str]] = {}
    for number, raw in enumerate(text.split("\n"), 1):
        line = tidy(raw)
        if not line or is_heading(line):
            continue
        if len(reading.problems) + len(reading.doubts) >= MOST_PROBLEMS:
            reading.problems.append(Phrase("tcg-list-gave-up", line=str(number)))
            return reading
        count, written = split_count(line)
        if not (lines_of or unread) and is_title(count, written):
            reading.title = reading.title or re.sub(r"(?i)^(deck ?name|deck|name|title) ?: ?", "", line)
            continue
        try:
            printings = identify(written, count)
        except Refusal as refusal:
            reading.problems.append(Phrase("tcg-list-line", line=str(number), problem=refusal.phrase))
            unread += count if count and count <= DECK_SIZE else 1
            continue
        lines_of.setdefault(PRINTINGS[printings[0]].name, []).append(str(number))
        if len(printings) > 1:
            reading.doubts.append(Doubt(number, count or 1, [PRINTINGS[one] for one in printings]))
        elif count != 0:
            reading.cards[printings[0]] += count or 1
    reading.problems += deck_problems(reading, unread, lines_of)
    return reading


def deck_problems(reading: Reading, unread: int, lines_of: Mapping[str, list[str]]) -> list[Phrase]:
    """The faults of the deck as a whole, counting the cards in doubt and those on unreadable lines."""
    cards = reading.cards.copy()
    for doubt in reading.doubts:
        cards[doubt.cards[0].id] += doubt.count
    if not cards and not unread:
        return [Phrase("tcg-list-empty")]
    lines = [lines_of[name] for name in too_many(cards)]
    found = faults(cards, unread)
    return [
        Phrase("tcg-list-line", line=where, problem=fault) for where, fault in zip(lines, found, strict=False)
    ] + found[len(lines) :]


def tidy(raw: str) -> str:
    """A line without its comment, bullet, quotes, cell borders and odd spaces."""
    line = "".join(
        c for c in unicodedata.normalize("NFKC", raw[:LONGEST_LINE]) if unicodedata.category(c) != "Cf"
    )
    line = re.sub(r'[\s;|"“”`]+|,(?!0+\b)', " ", line).strip()
    if line.startswith(("#", "//")) or re.fullmatch(r"\*{3,}.*\*{3,}|sep=", line):
        return ""
    line = re.sub(r" (//|#(?!\d)).*", "", line)
    return re.sub(r"^[\W_]+(?<![{(])|( PH)?[ *_]*$", "", line)


def is_heading(line: str) -> bool:
    return all(fold(word) in HEADINGS for word in re.findall(r"[^\W\d_]+", line)) and not is_bare_card(line)


def is_bare_card(line: str) -> bool:
    """Whether a line such as `9 Energy` claims cards without saying which, and so must not be skipped."""
    return bool(re.fullmatch(r"(?i)\d+x? (basic )?energy \S+.*", line))


def is_title(count: int | None, written: str) -> bool:
    """Lines above the first card are a title or notes, unless they have a count or are a card's name."""
    return (count is None or count > DECK_SIZE) and NAMES.get(written) is None and not split_name(written)[1]


def split_count(line: str) -> tuple[int | None, str]:
    if found := COUNT_FIRST.fullmatch(line) or COUNT_LAST.fullmatch(line):
        return int(found["count"]), found["card"].strip(" -–")
    if (found := COUNT_BARE.fullmatch(line)) and NAMES.get(found["card"]):
        return int(found["count"]), found["card"]
    return None, line


def split_name(written: str) -> tuple[str | None, str]:
    """The English name of the card that the text starts with, if it goes on with a set, and that rest."""
    words = re.sub(r"[()\[\]#]", " ", written).split()
    for length in range(min(len(words), 6), 0, -1):
        if name := NAMES.get(" ".join(words[:length])):
            rest = " ".join(words[length:]).strip(" -–")
            # "Fire" alone is Fire Energy, but "Fire Blast" is not.
            if rest and BY_NAME[name].basic_energy and "energ" not in fold("".join(words[:length])):
                break
            return name, rest
    return None, ""


def identify(written: str, count: int | None) -> list[str]:
    """The printing that a line means, or the two that it may mean."""
    if count is not None and count > DECK_SIZE:
        raise Refusal("tcg-list-count", count=str(count)[:12])
    name, rest = split_name(written)
    if name is None:
        if printing := numbered_printing(written):
            return [printing]
        guess = re.sub(r"( \(?[A-Z][A-Z\d]+)?\W*\d+\W*$| \(.*", "", written)
        near = NAMES.near(guess)
        raise Refusal("tcg-list-unknown", name=guess[:40], near=near, count=len(near))
    cards = NAMESAKES[name]
    if cards[0].basic_energy or not rest:
        return [card.id for card in cards]
    return in_set(name, rest)


def numbered_printing(text: str) -> str | None:
    """The printing for `JU 10`, `base2-10` or `10/64`."""
    found = PRINTING.fullmatch(text)
    if not found:
        return None
    set_id = SET_CODES.get(fold(found["set"])) if found["set"] else SET_SIZES.get(int(found["size"] or 0))
    printing = f"{set_id}-{int(found['number'])}"
    return printing if printing in PRINTINGS else None


def in_set(name: str, rest: str) -> list[str]:
    """The printing of a named card, given what follows its name: a set, a number or both."""
    cards = NAMESAKES[name]
    found = PRINTING.fullmatch(rest)
    code = fold(found["set"] if found else rest)
    known = [short_code(card.id) for card in cards]
    # "Base 2" would be a number in Base Set if it named this very card, and is otherwise Base Set 2.
    if (printing := numbered_printing(rest)) and PRINTINGS[printing].name == name:
        return [printing]
    if code in REPRINT_SETS or (fold(rest) in REPRINT_SETS and (" " not in rest or not rest.isupper())):
        return [cards[0].id]
    if printing:
        other = name_of(PRINTINGS[printing])
        raise Refusal("tcg-list-mismatch", code=short_code(printing), other=other, card=name, known=known)
    if code and code not in SET_CODES:
        raise Refusal("tcg-list-other-set", card=name, rest=rest[:30], known=known)
    fitting = [
        one
        for card in cards
        for one in (card.id, *card.reprints)
        if (not code or one.startswith(f"{SET_CODES[code]}-"))
        and (not found or one.endswith(f"-{int(found['number'])}"))
    ]
    if not fitting:
        raise Refusal("tcg-list-not-there", card=name, rest=rest[:30], known=known)
    return fitting[:1]


def write_list(cards: Mapping[str, int]) -> str:
    """A list that this reader and other deck builders take back."""
    sections = []
    for kind, total in tally(cards).items():
        rows = [
            f"{count} {PRINTINGS[one].name} {short_code(one)}"
            for one, count in cards.items()
            if PRINTINGS[one].kind == kind
        ]
        heading = "Pokémon" if kind == "pokemon" else kind.title()
        sections += [f"{heading}: {total}", *rows, ""] if rows else []
    return "\n".join([*sections, f"Total Cards: {sum(cards.values())}", ""])
