"""Finding a thing by a name that someone typed."""

import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from bot.engine.phrases import Refusal

T = TypeVar("T")

_SIGNS = str.maketrans({"♂": "m", "♀": "f"})


def fold(name: str) -> str:
    """A name without its case, accents, spaces and punctuation.

    >>> fold("Farfetch’d"), fold("POKÉ ball"), fold("Nidoran ♂")
    ('farfetchd', 'pokeball', 'nidoranm')
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.translate(_SIGNS)).casefold()))


class Names(Generic[T]):
    """Things by name. A thing may have many names; of two things with one name, the first is found."""

    def __init__(self, named: Iterable[tuple[str, T]]) -> None:
        self._named: dict[str, tuple[str, T]] = {}
        for name, thing in named:
            self._named.setdefault(fold(name) or name, (name, thing))

    def get(self, typed: str) -> T | None:
        found = self._named.get(fold(typed) or typed)
        return found[1] if found else None

    def find(self, typed: str) -> T:
        """The thing of that name, or a refusal with near matches. A near match is never taken."""
        thing = self.get(typed)
        if thing is None:
            near = self.near(typed)
            raise Refusal("core-unknown-name", name=typed[:60], near=near, count=len(near))
        return thing

    def near(self, typed: str, most: int = 3) -> list[str]:
        return [name for name, _ in self.search(typed, most)] if fold(typed) else []

    def search(self, typed: str, most: int = 25) -> list[tuple[str, T]]:
        """For autocomplete: names that start with the text, then that hold it, then that look like it."""
        wanted = fold(typed[:100])
        keys = sorted((key for key in self._named if wanted in key), key=lambda k: not k.startswith(wanted))
        if len(keys) < most:
            alike = process.extract(wanted, list(self._named), scorer=fuzz.ratio, limit=most, score_cutoff=60)
            keys += [key for key, _, _ in alike]
        found: list[tuple[str, T]] = []
        for key in keys:
            if len(found) < most and all(self._named[key][1] != thing for _, thing in found):
                found.append(self._named[key])
        return found
