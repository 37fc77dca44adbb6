"""The host's corrected pieces file, if there is one."""

from pathlib import Path

from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.engine.phrases import Refusal
from bot.files import decode
from cogs.chess.rules.kit import Kit, corrected_kit, standard_kit

MOST_BYTES = 64 * 1024


class ChessSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TURNKEEPER_CHESS_", env_file=".env", env_file_encoding="utf-8-sig", extra="ignore"
    )

    pieces: str = ""


def hosted_kit() -> Kit:
    path = ChessSettings().pieces.strip()
    if not path:
        return standard_kit()
    try:
        return corrected_kit(_text_of(Path(path).expanduser()))
    except Refusal as refusal:
        raise Refusal("chess-file-refused", path=path, problem=refusal.phrase) from None


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal("chess-file-unreadable", detail=error.strerror or "") from None
    return decode(raw, MOST_BYTES)
