import sys
from pathlib import Path

import pytest

import cogs
import data
from bot import words
from bot.chat.board import board_of
from bot.engine import catalog
from tests.support.club import open_club


@pytest.fixture
def database(tmp_path):
    """Where a test's bot keeps its data."""
    return str(tmp_path / "turnkeeper.sqlite3")


@pytest.fixture
async def club(database):
    async with open_club(database) as club:
        yield club


@pytest.fixture
def plug_in(monkeypatch):
    """Add the games in a folder's `cogs/` and `data/` to the bot, as if they had been copied in."""
    added = []

    def plug(folder):
        monkeypatch.setattr(cogs, "__path__", [*cogs.__path__, str(folder / "cogs")])
        monkeypatch.setattr(data, "__path__", [*data.__path__, str(folder / "data")])
        added.extend(f"cogs.{game.name}" for game in (folder / "cogs").iterdir())
        words.bundle.cache_clear()

    yield plug
    for name in [name for name in sys.modules if name.startswith(tuple(added))]:
        del sys.modules[name]
    for cached in (words.bundle, catalog.title, board_of):
        cached.cache_clear()


@pytest.fixture
async def bids(plug_in, database):
    """A club whose bot also knows the small game that the core is tested with."""
    plug_in(Path(__file__).parent / "support" / "games")
    async with open_club(database) as club:
        yield club
