"""What pure code says to a player: the id of a message and its variables, never finished text."""

from collections.abc import Sequence
from typing import Any, TypeAlias

Fact: TypeAlias = "int | float | str | Phrase | Sequence[int | str | Phrase]"


class Phrase:
    """A Fluent message that has not been put into a language yet.

    A fact may be another phrase, or a sequence, which is shown with commas. At a table, a fact called
    `seat` or `…_seat` is shown as that player's name.
    """

    __slots__ = ("facts", "key")

    def __init__(self, key: str, /, **facts: Fact) -> None:
        self.key = key
        self.facts = facts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.facts) == (other.key, other.facts)

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, **{self.facts!r})"


NAMED = "named"


def named(en: str, **others: str) -> Phrase:
    """A name that comes from data, by language. A language that lacks it gets the English."""
    return Phrase(NAMED, en=en, **others)


def moment(seconds: float) -> Phrase:
    """A point in time, which Discord shows in each reader's own zone and language."""
    return Phrase("core-moment", seconds=str(int(seconds)))


class Refusal(Exception):
    """A request that breaks a rule or cannot be read. Nothing has changed, and the message says why."""

    def __init__(self, key: str, /, **facts: Fact) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.key, **self.facts)

    def __str__(self) -> str:
        return f"{self.key} {self.facts}"


def names_a_seat(fact: str) -> bool:
    return fact == "seat" or fact.endswith("_seat")


def dump_fact(fact: Fact) -> Any:
    """A phrase or any other fact as JSON."""
    if isinstance(fact, Phrase):
        return {"key": fact.key, "facts": {name: dump_fact(one) for name, one in fact.facts.items()}}
    return fact if isinstance(fact, int | float | str) else [dump_fact(one) for one in fact]


def load_fact(stored: Any) -> Any:
    if isinstance(stored, dict):
        return Phrase(stored["key"], **{name: load_fact(one) for name, one in stored["facts"].items()})
    return [load_fact(one) for one in stored] if isinstance(stored, list) else stored
