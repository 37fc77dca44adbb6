"""aiosqlite, with one trip to its thread for each statement.

As it comes, a statement takes four: to make a cursor, run it, fetch and close. Each trip costs more than
SQLite's own work, and far more while another thread is drawing.
"""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import aiosqlite

PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")


async def connect(path: Path, lock_wait: float) -> aiosqlite.Connection:
    def connector() -> sqlite3.Connection:
        connection = sqlite3.connect(path, timeout=lock_wait, check_same_thread=False)
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    connection = _Connection(connector, iter_chunk_size=64)
    connection._thread.daemon = True
    return await connection


class _Connection(aiosqlite.Connection):
    def cursor(self) -> "_Cursor":  # type: ignore[override]
        return _Cursor(self._conn, self._execute)

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()


class _Cursor:
    """As much of a cursor as SQLAlchemy uses."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: sqlite3.Connection, in_thread: Callable[..., Any]) -> None:
        self._connection = connection
        self._in_thread = in_thread
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._in_thread(self._run, self._connection.execute, sql, parameters)

    async def executemany(self, sql: str, parameters: Any) -> None:
        await self._in_thread(self._run, self._connection.executemany, sql, parameters)

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        self._rows = []

    def _run(self, execute: Callable[[str, Any], sqlite3.Cursor], sql: str, parameters: Any) -> None:
        cursor = execute(sql, parameters)
        self._rows = cursor.fetchall()
        self.description, self.rowcount, self.lastrowid = (
            cursor.description,
            cursor.rowcount,
            cursor.lastrowid,
        )
