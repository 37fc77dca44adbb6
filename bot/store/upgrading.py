"""Which migrations a database has had, and running the rest, once, however many processes start together."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from bot.store.failures import NewerDatabase

MIGRATIONS = Path(__file__).parent / "migrations"
_LOCK = int.from_bytes(b"turnkeep")


def revisions() -> list[str]:
    """Every migration that this release knows, in order. A file's name begins with its revision."""
    return sorted(file.name[:4] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def require_known(found: str | None) -> None:
    if found is not None and found not in revisions():
        raise NewerDatabase(found)


def upgrade(connection: Connection, to: str = "head") -> None:
    """Migrate in one transaction, so that a crash leaves the database as it was."""
    from alembic import command, config

    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    require_known(revision(connection))
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, to)
    connection.commit()
