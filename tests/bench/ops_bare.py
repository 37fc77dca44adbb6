"""The baseline: a bare discord.py bot that answers a press with one SQLite commit and one plain picture."""

import asyncio
import os
from io import BytesIO

import aiosqlite
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.bench.peers import plain_picture


class Bare(discord.AutoShardedClient):
    async def setup_hook(self):
        self.database = await aiosqlite.connect(os.environ["TURNKEEPER_DATABASE"])
        await self.database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE presses (id INTEGER)"
        )

    async def on_interaction(self, interaction):
        await self.database.execute("INSERT INTO presses VALUES (?)", [interaction.id])
        await self.database.commit()
        picture = discord.File(BytesIO(await asyncio.to_thread(plain_picture)), "board.png")
        await interaction.response.edit_message(embed=discord.Embed(title="Board"), attachments=[picture])


if __name__ == "__main__":
    Route.BASE = os.environ["TURNKEEPER_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["TURNKEEPER_GATEWAY_URL"])
    Bare(intents=discord.Intents(guilds=True), shard_count=1).run(os.environ["DISCORD_TOKEN"])
