"""The bot as a process: logging in, and stopping cleanly."""

import asyncio
import logging
import signal
from contextlib import suppress

import discord

from bot.app import create_bot
from bot.engine.phrases import Refusal
from bot.settings import Settings

log = logging.getLogger(__name__)


def run(settings: Settings) -> None:
    if not settings.discord_token.get_secret_value().strip():
        raise Refusal("cli-no-token")
    logging.basicConfig(level=logging.INFO)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        async with create_bot(settings) as bot:
            await bot.start(settings.discord_token.get_secret_value())
    except discord.LoginFailure:
        raise Refusal("cli-bad-token") from None
    except asyncio.CancelledError:
        log.info("Stopped")
