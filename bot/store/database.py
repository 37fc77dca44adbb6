"""The connection to SQLite or PostgreSQL, and its migrations."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Executable, Row, Table, event, exc, inspect, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

MIGRATIONS = Path(__file__).parent / "migrations"


class Unavailable(Exception):
    """The database cannot be used now: it is locked, full, unreachable or damaged. Nothing was written."""


class NewerDatabase(Exception):
    """The database was written by a later release, and has not been touched."""


class Database:
    def __init__(self, where: str) -> None:
        self.path = None if "://" in where else Path(where).expanduser()
        self._one_writer: AbstractAsyncContextManager[Any]
        if self.path:
            url = URL.create("sqlite+aiosqlite", database=str(self.path))
            self.engine = create_async_engine(url, connect_args={"timeout": 2})
            event.listen(self.engine.sync_engine, "connect", _sync_fully)
            self._one_writer = asyncio.Lock()
        else:
            self.engine = create_async_engine(make_url(where).set(drivername="postgresql+asyncpg"))
            self._one_writer = nullcontext()

    async def open(self) -> None:
        """Create the database, or bring it up to date."""
        with _failures():
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            async with self.engine.connect() as connection:
                await connection.run_sync(_migrate)

    async def close(self) -> None:
        await self.engine.dispose()

    async def read(self, query: Executable, **values: Any) -> Sequence[Row[Any]]:
        with _failures():
            async with self.engine.connect() as connection:
                return (await connection.execute(query, values)).all()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction."""
        with _failures():
            async with self._one_writer, self.engine.begin() as connection:
                yield connection

    def upsert(self, table: Table) -> Executable:
        """An insert that replaces the row with the same primary key."""
        insert = (sqlite if self.path else postgresql).insert(table)
        others = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
        statement: Executable = insert.on_conflict_do_update(index_elements=table.primary_key, set_=others)
        return statement


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError):
        raise
    except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
        raise Unavailable(str(getattr(error, "orig", error))) from error


def _sync_fully(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA synchronous = FULL")
    cursor.close()


def _migrate(connection: Connection) -> None:
    known = sorted(file.name[:4] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    found = None
    if inspect(connection).has_table("alembic_version"):
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in known:
        raise NewerDatabase(found)
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    if found != known[-1]:
        from alembic import command, config

        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")
    connection.commit()
