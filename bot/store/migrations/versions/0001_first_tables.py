"""The first schema."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, Text

revision = "0001"
down_revision = None

Serial = BigInteger().with_variant(Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Serial, primary_key=True),
        Column("guild_id", BigInteger, nullable=False, index=True),
        Column("channel_id", BigInteger, nullable=False, index=True),
        Column("occupies", BigInteger, unique=True),
        Column("game", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("step", Integer, nullable=False),
        Column("wake_at", Double, index=True),
        Column("body", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        Column("table_id", BigInteger, primary_key=True),
        Column("user_id", BigInteger, primary_key=True),
    )
    op.create_index("ix_seats_user_id", "seats", ["user_id", "table_id"])
    op.create_table(
        "steps",
        Column("table_id", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("seat", Integer),
        Column("cause", Text, nullable=False),
        Column("revealing", Boolean, nullable=False),
        Column("restores", Integer),
        Column("told", LargeBinary, nullable=False),
        Column("position", LargeBinary, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("id", Serial, primary_key=True),
        Column("table_id", BigInteger, nullable=False, index=True),
        Column("body", Text, nullable=False),
        Column("due_at", Double, nullable=False),
        Column("attempts", Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "boards",
        Column("table_id", BigInteger, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "documents",
        Column("kind", Text, primary_key=True),
        Column("owner", BigInteger, primary_key=True, index=True),
        Column("scope", BigInteger, primary_key=True, index=True),
        Column("key", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("format", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "standings",
        Column("guild_id", BigInteger, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("user_id", BigInteger, primary_key=True, index=True),
        Column("wins", Integer, nullable=False),
        Column("losses", Integer, nullable=False),
        Column("draws", Integer, nullable=False),
        Column("rated", Integer, nullable=False),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
    )
    op.create_table(
        "servers",
        Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
        Column("left_at", Double, index=True),
    )
