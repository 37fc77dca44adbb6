"""Delivers what tables owe their channels: in order, from the latest state, until Discord has it."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord
from sqlalchemy import Row

from bot.chat.message import for_sending
from bot.chat.notice_message import notice_message
from bot.chat.posting import BoardPoster, Posted
from bot.chat.serving import UNREACHABLE, report
from bot.engine.phrases import Refusal
from bot.store import outbox as stored
from bot.store.database import Unavailable
from bot.store.shards import Shards
from bot.tables import clocks, preferences, shelving
from bot.tables.change import Change
from bot.tables.chores import Chores
from bot.tables.keeper import Keeper
from bot.tables.table import Notice, Owed
from bot.words import Words

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 6, 120
"""Seconds. The wait doubles from one to the other."""
_NO_CHANNEL = {10003, 160005}
"""Discord's codes for a deleted channel and a locked thread."""


class Outbox:
    def __init__(self, client: discord.Client, keeper: Keeper, shards: Shards) -> None:
        self.client = client
        self.keeper = keeper
        self.database = keeper.database
        self.shards = shards
        self.poster = BoardPoster(client, keeper.database)
        self.chores = Chores(
            lambda now: stored.due(keeper.database, shards, now),
            self._deliver,
            keeper.now,
            at_once=32,
            shared=shards.ours is not None,
        )
        keeper.listeners.append(self._saved)

    def _saved(self, change: Change) -> None:
        if (change.board or change.notices) and self.shards.holds(change.table.guild_id):
            self.chores.add(change.table.id)

    async def _deliver(self, table_id: int) -> None:
        rows = await stored.owed(self.database, table_id)
        owed = {row.id: Owed.model_validate_json(row.body) for row in rows}
        boards = {row_id: one for row_id, one in owed.items() if one.notice is None}
        seen = None
        if rows:
            with suppress(Refusal):
                seen = await self.keeper.load(table_id)
        for row in rows:
            notice = owed[row.id].notice
            if notice is None and row.id != min(boards):
                continue
            row_ids = [row.id] if notice else list(boards)
            try:
                if notice:
                    await self._send_notice(row, notice, seen)
                elif seen:
                    await self._send_board(row, boards, seen)
                    continue
            except Unavailable:
                raise
            except Exception as error:
                if _may_pass(error):
                    await self._try_later(row, error)
                    return
                await self._give_up(table_id, error)
            await stored.settle(self.database, table_id, row_ids)

    async def _send_board(self, row: Row[Any], boards: dict[int, Owed], seen: Change) -> None:
        before = Posted.model_validate_json(row.board) if row.board else Posted()
        reposts: Sequence[str] = [one.repost for one in boards.values()]
        posted, current = await self.poster.post(seen, before, _nonce(row), reposts)
        again = None if current else Owed().model_dump_json()
        await stored.settle(self.database, row.table_id, list(boards), posted.model_dump_json(), again)
        if again:
            self.chores.add(row.table_id)
        await self.poster.follow_up(seen, before, posted)

    async def _send_notice(self, row: Row[Any], notice: Notice, seen: Change | None) -> None:
        if notice.reminder:
            wait = (
                next((wait for _, wait in seen.table.awaited() if wait.id == notice.about), None)
                if seen
                else None
            )
            if wait is None or wait.reminders != notice.reminder:
                return
            # An outage can hold a reminder back until its reader is asleep.
            if clocks.is_resting(self.keeper.now(), await preferences.of_user(self.database, notice.ping[0])):
                notice = notice.model_copy(update={"ping": []})
        message = notice_message(notice, seen.table.words() if seen else Words(), row.table_id)
        await self.client.get_partial_messageable(row.channel_id).send(
            **for_sending(message), nonce=_nonce(row)
        )

    async def _try_later(self, row: Row[Any], error: Exception) -> None:
        until = self.keeper.now() + min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(row.attempts, 10))
        log.warning("Delivery to table %s failed and will be tried again: %r", row.table_id, error)
        await stored.postpone(self.database, row.table_id, until)
        self.chores.add(row.table_id, until)

    async def _give_up(self, table_id: int, error: Exception) -> None:
        """Asking again would not help. The game is safe, and its next move or `/table board` posts anew."""
        if not isinstance(error, discord.Forbidden | discord.NotFound):
            report(error)
            return
        log.warning("Discord refuses messages for table %s: %s", table_id, error)
        if error.code in _NO_CHANNEL:
            with suppress(Refusal):
                await self.keeper.change(table_id, shelving.lose_channel)


def _nonce(row: Row[Any]) -> str:
    return f"{row.table_id}-{row.id}"


def _may_pass(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500
    return isinstance(error, (*UNREACHABLE, OSError, discord.RateLimited))
