"""A game's history: one step for each move, with its events and the position that it led to."""

import json
import zlib
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, bindparam, select

from bot.store.database import Database
from bot.store.schema import steps

_OF_TABLE = steps.c.table_id == bindparam("table_id")
_BETWEEN = (
    select(*(column for column in steps.c if column.name != "position"))
    .where(_OF_TABLE, steps.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(steps.c.number)
)
_POSITION = select(steps.c.position).where(_OF_TABLE, steps.c.number == bindparam("number"))


def pack(value: Any) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 3)


def unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))


async def between(database: Database, table_id: int, first: int, last: int) -> Sequence[Row[Any]]:
    """Steps without their positions."""
    return await database.read(_BETWEEN, table_id=table_id, first=first, last=last)


async def position(database: Database, table_id: int, number: int) -> Any:
    return unpack((await database.read(_POSITION, table_id=table_id, number=number))[0].position)
