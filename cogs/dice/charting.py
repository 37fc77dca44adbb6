"""Odds in chat: figures, with a chart or, where pictures are not wanted or allowed, a table."""

import asyncio

from bot.chat.message import Message, Page
from bot.chat.request import Request
from bot.dice.faults import Fault
from bot.tables import preferences
from bot.words import Words
from cogs.dice import rolling
from cogs.dice.chart import chart
from cogs.dice.curves import Curve, charted, compared_rolls
from cogs.dice.figures import report, table
from cogs.dice.reckoner import Reckoner
from cogs.dice.voice import Voice


async def show_odds(
    request: Request, reckoner: Reckoner, typed: list[str], target: int | None, private: bool
) -> None:
    try:
        async with request.patiently(private=private):
            rolls = compared_rolls(*[await rolling.read(request, text) for text in typed])
            wanted = [charted(roll, target) for roll in rolls]
            found = await reckoner.odds([roll for roll, _ in wanted])
            curves = [Curve(roll, odds, goal) for (roll, goal), odds in zip(wanted, found, strict=True)]
            words = await rolling.words_for(request, private=private)
            message = await asyncio.to_thread(_message, curves, words, await _may_draw(request, private))
    except Fault as fault:
        await rolling.refuse(request, fault)
    else:
        await request.reply(message, private=private)


async def _may_draw(request: Request, private: bool) -> bool:
    interaction = request.interaction
    if request.settings.text_only:
        return False
    if interaction.guild_id is None:
        return True
    server = await preferences.of_server(request.bot.database, interaction.guild_id)
    return interaction.app_permissions.attach_files and (private or not server.text_only)


def _message(curves: list[Curve], words: Words, draw: bool) -> Message:
    voice, plain = Voice(words), Voice(words, markdown=False)
    if not draw:
        return Message(report(curves, voice, ladder=False), [Page(text=table(curves, voice, rows=25))])
    alt = plain("dice-chart-alt", figures=report(curves, plain))
    return Message(report(curves, voice), [Page(alt=alt)], picture=chart(curves, words))
