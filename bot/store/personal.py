"""Everything that is stored about one user, across all servers."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, delete, select, update

from bot.store.database import Database
from bot.store.schema import documents, seats, standings, tables
from bot.store.tables import Conflict


async def documents_of(database: Database, user_id: int) -> Sequence[Row[Any]]:
    query = select(documents).where(documents.c.owner == user_id)
    return await database.read(query.order_by(documents.c.kind, documents.c.scope, documents.c.key))


async def standings_of(database: Database, user_id: int) -> Sequence[Row[Any]]:
    query = select(standings).where(standings.c.user_id == user_id)
    return await database.read(query.order_by(standings.c.guild_id, standings.c.game))


async def tables_of(database: Database, user_id: int) -> Sequence[Row[Any]]:
    query = select(tables).join(seats, seats.c.table_id == tables.c.id).where(seats.c.user_id == user_id)
    return await database.read(query.order_by(seats.c.table_id))


async def unseat(database: Database, user_id: int, table_id: int, version: int, body: str) -> None:
    """Replace the body of a table that is at rest with one in which the user has no seat."""
    async with database.write() as transaction:
        saved = await transaction.execute(
            update(tables).filter_by(id=table_id, version=version).values(body=body, version=version + 1)
        )
        if not saved.rowcount:
            raise Conflict
        await transaction.execute(delete(seats).filter_by(table_id=table_id, user_id=user_id))


async def erase(database: Database, user_id: int) -> None:
    """Remove the user's documents and standings."""
    async with database.write() as transaction:
        await transaction.execute(delete(documents).filter_by(owner=user_id))
        await transaction.execute(delete(standings).filter_by(user_id=user_id))
