"""Macros: a user's own, which go wherever they do, and a server's."""

import re
from contextlib import suppress

from pydantic import BaseModel

from bot.chat.message import DESCRIPTION, MENU, Button, Choice, Menu, Message, Page, Row, custom_id, paginate
from bot.chat.request import Request
from bot.dice.cursor import NAME, tidy
from bot.dice.notation import KEYWORDS, macro_key, read
from bot.dice.roller import roll
from bot.engine.phrases import Refusal
from bot.store.documents import NOBODY, Kind, Shelf
from cogs.dice.voice import Voice

LONGEST_NAME = 32


class Macro(BaseModel):
    dice: str


MACRO = Kind("macro", Macro)


def shelf(request: Request, server: bool) -> Shelf[Macro]:
    if server:
        return Shelf(request.bot.database, MACRO, NOBODY, request.guild_id)
    return Shelf(request.bot.database, MACRO, request.user_id)


async def stored(request: Request, server: bool) -> dict[str, str]:
    if server and request.interaction.guild_id is None:
        return {}
    return {name: macro.dice for name, macro in (await shelf(request, server).all()).items()}


async def in_reach(request: Request) -> dict[str, str]:
    """The macros that this user can roll here. Their own hide the server's of the same name."""
    return _over(await stored(request, server=False), await stored(request, server=True))


async def save(request: Request, name: str, dice: str, server: bool) -> None:
    place, name = _own_shelf(request, server), checked_name(name)
    others = await (stored(request, server=True) if server else in_reach(request))
    macros = _over({name: dice}, others)
    dice = read(dice, macros).text
    roll(read(name, macros))
    before = await place.get(name)
    await place.put(name, Macro(dice=dice))
    voice = Voice(request.words)
    lines = [
        voice(
            "dice-macro-saved-server" if server else "dice-macro-saved",
            name=voice.code(name),
            dice=voice.code(dice),
        )
    ]
    if before and before.dice != dice:
        lines.append(voice("dice-macro-replaced", dice=voice.code(before.dice)))
    await request.reply(Message("\n".join(lines)))


async def delete(request: Request, typed: str, server: bool) -> None:
    if not server and await shelf(request, server).get(typed) is None:
        server = any(macro_key(name) == macro_key(typed) for name in await stored(request, server=True))
    place = _own_shelf(request, server)
    name = (await place.names()).find(typed)
    macros = await stored(request, server)
    await place.delete(name)
    voice = Voice(request.words)
    lines = [voice("dice-macro-deleted", name=voice.code(name), dice=voice.code(macros.get(name, "")))]
    if users := [other for other, dice in macros.items() if other != name and _mentions(dice, name)]:
        lines.append(voice("dice-macro-orphans", names=users[:10]))
    await request.reply(Message("\n".join(lines)))


async def show(request: Request, page: int = 0) -> None:
    voice, words = Voice(request.words), request.words
    own, macros = await stored(request, server=False), await in_reach(request)
    if not macros:
        await request.show(Message(voice("dice-macro-none")))
        return
    lines = [
        voice("dice-macro-own" if name in own else "dice-macro-shared", name=name, dice=voice.code(dice))
        for name, dice in macros.items()
    ]
    pages = [
        part[at : at + MENU] for part in paginate(lines, DESCRIPTION) for at in range(0, len(part), MENU)
    ]
    page %= len(pages)
    names = list(macros)[sum(map(len, pages[:page])) :][: len(pages[page])]
    choices = [Choice(name, name, macros[name]) for name in names]
    rows: list[Row] = [Menu(custom_id("macro-roll"), words.plain("dice-macro-roll-one"), choices)]
    if len(pages) > 1:
        label = words.plain("dice-macro-page", page=page + 1, pages=len(pages))
        back = Button("", custom_id("macros", page - 1), emoji="◀️")
        rows.append([back, Button(label, custom_id("macros", page + 1), emoji="▶️")])
    await request.show(Message(pages=[Page(voice("dice-macro-title"), "\n".join(pages[page]))], rows=rows))


def checked_name(typed: str) -> str:
    """A name that a roll can hold. Spaces and hyphens become underscores."""
    name = re.sub(r"[ -]+", "_", re.sub("['’]", "", tidy(typed)))
    if len(name) > LONGEST_NAME or not NAME.fullmatch(name):
        raise Refusal("dice-macro-bad-name", most=LONGEST_NAME)
    key = macro_key(name)
    is_notation = key in (*KEYWORDS, "adv", "dis") or bool(re.match("[dwдк]([0-9]|$)", key))
    with suppress(Refusal):
        is_notation = is_notation or bool(read(key))
    if is_notation:
        raise Refusal("dice-macro-name-is-dice", name=name)
    return name


def _own_shelf(request: Request, server: bool) -> Shelf[Macro]:
    place = shelf(request, server)
    if server and not request.manages_server:
        raise Refusal("dice-macro-managers-only")
    return place


def _over(first: dict[str, str], others: dict[str, str]) -> dict[str, str]:
    taken = set(map(macro_key, first))
    return first | {name: dice for name, dice in others.items() if macro_key(name) not in taken}


def _mentions(dice: str, name: str) -> bool:
    return macro_key(name) in map(macro_key, NAME.findall(dice))
