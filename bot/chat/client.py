"""The bot: its services, its cogs, and the routing of presses."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat import commands as slash
from bot.chat import permissions, serving
from bot.chat.board import board_of
from bot.chat.game_cog import GameCog
from bot.chat.limiter import Limiter
from bot.chat.outbox import Outbox
from bot.chat.request import Interaction, Request
from bot.chat.servers import Servers
from bot.engine import catalog
from bot.engine.phrases import Refusal
from bot.settings import Settings
from bot.store.database import Database
from bot.store.shards import Shards
from bot.tables.computers import Computers
from bot.tables.keeper import Keeper
from bot.tables.timers import Timers
from bot.workers import Workers

log = logging.getLogger(__name__)


# The bot has no use for voice, so the lack of its libraries is not worth a warning.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Tree(app_commands.CommandTree["Turnkeeper"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Only what goes wrong before a command's own code gets here, such as a command from an old list."""

        async def fail(request: Request) -> None:
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise Refusal("core-old-command")
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("core-bad-option", value=str(error.value)[:60])
            raise error

        await serving.serve(interaction, fail)


class Turnkeeper(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
        )
        self.settings = settings
        shards = Shards(settings.shard_count, settings.shard_ids)
        self.database = Database(settings.database)
        self.keeper = Keeper(self.database, lambda: discord.utils.utcnow().timestamp())
        self.workers = Workers(settings.workers)
        self.computers = Computers(self.keeper, self.workers)
        self.timers = Timers(self.keeper, self.computers, shards)
        self.outbox = Outbox(self, self.keeper, shards)
        self.servers = Servers(self, self.keeper, shards, settings.keep_days)
        self.presses = Limiter(settings.presses_per_second, burst=30 * settings.presses_per_second)
        self.routes: dict[str, Callable[..., Awaitable[None]]] = {}

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.load_features()
        if 0 in (self.settings.shard_ids or [0]):
            await slash.sync(self, self.tree, self.database)
        self.outbox.chores.start()
        self.timers.chores.start()
        link = discord.utils.oauth_url(self.application_id or 0, permissions=permissions.INVITED_WITH)
        log.info("Invite the bot to a server with %s", link)

    async def load_features(self) -> None:
        """Add each feature's cogs. Extensions would be unloaded on closing, which breaks pickling."""
        for feature in catalog.features_with("cog"):
            await import_module(f"cogs.{feature}.cog").setup(self)
        for game in self.games:
            catalog.title(game).rules.check()
            board_of(game)
        for command in self.tree.walk_commands():
            if isinstance(command, app_commands.Command):
                serving.guard(command)
        for cog in self.cogs.values():
            for name, method in inspect.getmembers(type(cog), lambda member: hasattr(member, "route")):
                self.routes[method.route] = getattr(cog, name)

    async def close(self) -> None:
        await self.servers.chores.stop(patience=0)
        await self.timers.chores.stop()
        await self.outbox.chores.stop()
        await super().close()
        self.workers.close()
        await self.database.close()

    @property
    def games(self) -> list[str]:
        return [cog.game for cog in self.cogs.values() if isinstance(cog, GameCog)]

    def game_cog(self, game: str) -> GameCog[Any]:
        return next(cog for cog in self.cogs.values() if isinstance(cog, GameCog) and cog.game == game)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self.outbox.catch_up()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.outbox.catch_up()

    async def on_interaction(self, interaction: Interaction) -> None:
        """Route a press or a form by its id alone, so that it works after a restart or an edit."""
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await serving.serve(interaction, self._route)

    async def _route(self, request: Request) -> None:
        name, _, rest = str(dict(request.interaction.data or {})["custom_id"]).partition(":")
        if name not in self.routes:
            raise Refusal("core-old-control")
        parameters = list(inspect.signature(self.routes[name]).parameters.values())[1:]
        texts = rest.split(":", len(parameters) - 1) if rest else []
        try:
            arguments = [
                int(text) if parameter.annotation in (int, int | None) else text
                for parameter, text in zip(parameters, texts, strict=False)
            ]
        except ValueError:
            raise Refusal("core-old-control") from None
        await self.routes[name](request, *arguments)
