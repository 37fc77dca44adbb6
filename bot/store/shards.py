"""Which servers a process looks after."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, true

from bot.store.schema import tables


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ours: Sequence[int] | None = None
    """`None` if this process has them all."""

    def holds(self, guild_id: int) -> bool:
        return self.ours is None or (guild_id >> 22) % self.count in self.ours

    def of(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        """`holds`, in SQL."""
        return true() if self.ours is None else (guild_id // (1 << 22) % self.count).in_(self.ours)

    @property
    def tables(self) -> ColumnElement[bool]:
        return self.of(tables.c.guild_id)
