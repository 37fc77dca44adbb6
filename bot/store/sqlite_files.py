"""A SQLite database as a file: looking into it without changing it, and copying it while it is in use."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.failures import Unavailable

COMPANIONS = ("-wal", "-shm", "-journal")


def peek(path: Path) -> closing[sqlite3.Connection]:
    """A connection for reading. It neither folds a crash's log into the file nor leaves a new log behind."""
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True))


def revision(path: Path) -> str | None:
    """The last migration that the file has had, or `None` if it is missing or empty."""
    if not path.exists():
        return None
    with peek(path) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not names:
            return None
        if "alembic_version" in names:
            for (found,) in connection.execute("SELECT version_num FROM alembic_version"):
                return str(found)
    raise Unavailable("it is not a Turnkeeper database")


def verify(path: Path) -> None:
    with peek(path) as connection:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Unavailable(f"it is damaged ({verdict.splitlines()[-1]})")


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A private file that takes the path's place only when it is whole and on the disk."""
    with TemporaryDirectory(prefix=".turnkeeper-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(0o600)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


def copy(source: Path, target: Path) -> None:
    """Copy the database as it is at one instant, into one file that needs no log beside it."""
    with peek(source) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode = DELETE")


def beside(path: Path, label: str) -> Path:
    """A free name next to the file."""
    number, found = 1, path.with_name(f"{path.name}.{label}")
    while found.exists():
        number += 1
        found = path.with_name(f"{path.name}.{label}-{number}")
    return found


def move(path: Path, to: Path) -> None:
    for suffix in ("", *COMPANIONS):
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").rename(f"{to}{suffix}")
