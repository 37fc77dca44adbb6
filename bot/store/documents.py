"""Versioned documents: decks, sheets, macros, encounters, settings."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, and_, delete, func, select

from bot.engine.names import Names, fold
from bot.engine.phrases import Refusal
from bot.store.database import Database
from bot.store.schema import documents

T = TypeVar("T")

NOBODY = 0
"""The owner of a document that belongs to a server, or to the bot."""
EVERYWHERE = 0
"""The scope of a document that is not tied to a server."""


@dataclass(frozen=True)
class Kind(Generic[T]):
    """A kind of document. `body` is any type that pydantic can validate."""

    name: str
    body: type[T]
    limit: int = 200
    """How many one owner may have in one scope."""
    upgrades: Sequence[Callable[[Any], Any]] = ()
    """The nth of these turns a stored body of format n into one of format n + 1. Formats count from 1."""

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.body)

    def read(self, format: int, body: str) -> T:
        if format > self.format:
            raise Refusal("core-newer-release")
        stored = json.loads(body)
        for upgrade in self.upgrades[format - 1 :]:
            stored = upgrade(stored)
        return self.adapter.validate_python(stored)


def key_of(name: str) -> str:
    """Names that differ only in case, accents or punctuation are one name."""
    return fold(name) or name


class Shelf(Generic[T]):
    """The documents of one kind that one owner (a user) has in one scope (a server)."""

    def __init__(self, database: Database, kind: Kind[T], owner: int, scope: int = EVERYWHERE) -> None:
        self.database = database
        self.kind = kind
        self.place = {"kind": kind.name, "owner": owner, "scope": scope}

    @property
    def _here(self) -> ColumnElement[bool]:
        return and_(*(documents.c[column] == value for column, value in self.place.items()))

    async def get(self, name: str = "") -> T | None:
        query = select(documents.c.format, documents.c.body).where(
            self._here, documents.c.key == key_of(name)
        )
        rows = await self.database.read(query)
        return self.kind.read(rows[0].format, rows[0].body) if rows else None

    async def all(self) -> dict[str, T]:
        rows = await self.database.read(select(documents).where(self._here).order_by(documents.c.key))
        return {row.name: self.kind.read(row.format, row.body) for row in rows}

    async def names(self) -> Names[str]:
        """The documents' names, for autocomplete and for refusals with near matches."""
        rows = await self.database.read(select(documents.c.name).where(self._here).order_by(documents.c.key))
        return Names((row.name, row.name) for row in rows)

    async def put(self, name: str, body: T) -> None:
        await self.put_all({name: body})

    async def put_all(self, bodies: dict[str, T]) -> None:
        """Add or replace documents: all of them, or none if that would pass the limit."""
        rows = [
            self.place
            | {"key": key_of(name), "name": name, "format": self.kind.format}
            | {"body": self.kind.adapter.dump_json(body).decode()}
            for name, body in bodies.items()
        ]
        if not rows:
            return
        async with self.database.write() as transaction:
            await transaction.execute(self.database.upsert(documents), rows)
            count = await transaction.scalar(select(func.count()).select_from(documents).where(self._here))
            if (count or 0) > self.kind.limit:
                raise Refusal("core-too-many-documents", limit=self.kind.limit)

    async def delete(self, name: str = "") -> bool:
        """Whether there was such a document."""
        async with self.database.write() as transaction:
            gone = await transaction.execute(
                delete(documents).where(self._here, documents.c.key == key_of(name))
            )
        return gone.rowcount > 0
