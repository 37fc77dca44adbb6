"""The ways in which a database lets the bot down."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc


class Unavailable(Exception):
    """The database cannot be used now: it is locked, full, unreachable or damaged. Nothing was written."""


class NewerDatabase(Exception):
    """The database was written by a later release, and has not been touched."""


@contextmanager
def translated() -> Iterator[None]:
    """Turn what either driver says of its database into `Unavailable`. A fault in a query stays as it is."""
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError):
        raise
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, OSError) as error:
        # PostgreSQL's further lines may quote a row.
        why = str(getattr(error, "orig", error)).partition("\n")[0]
        raise Unavailable(why or "it does not answer") from error
