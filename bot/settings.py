"""Settings, from the environment or a `.env` file in the working folder."""

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.engine.phrases import Refusal


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TURNKEEPER_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    discord_token: SecretStr = Field(SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: str = Field(default_factory=lambda: str(user_data_path("turnkeeper") / "turnkeeper.sqlite3"))
    """A SQLite path or a `postgresql://` URL."""
    shard_count: int = Field(1, ge=1)
    workers: int = Field(1, ge=1)
    """Processes in which computer players think."""
    threads: bool = True
    """Whether a busy channel offers a thread."""
    presses_per_second: float = Field(20, gt=0)
    """A user's sustained limit. Half a minute's worth may come at once."""


def load() -> Settings:
    """The settings, or a refusal that names each wrong one. It quotes no value, which could be a secret."""
    try:
        return Settings()
    except ValidationError as error:
        faults = [f"TURNKEEPER_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors()]
        raise Refusal("cli-bad-settings", faults=faults) from None
    except UnicodeError:
        raise Refusal("cli-bad-env-file") from None
