from sqlalchemy import select

from bot.store import schema, tables


def row(channel_id=1, guild_id=1, version=1, **rest):
    return (
        {"guild_id": guild_id, "channel_id": channel_id, "occupies": channel_id, "game": "bids"}
        | {"status": "live", "version": version, "step": version, "wake_at": None, "body": "{}"}
        | rest
    )


def step(number):
    parts = {"number": number, "at": 0.0, "seat": 0, "cause": "player", "revealing": False, "restores": None}
    return parts | {"told": b"told", "position": bytes([0, number % 256])}


async def add_table(store, user_ids=(10, 11), **columns):
    return await tables.save(store, tables.Save(None, row(**columns), set(user_ids), [step(1)], ["board"]), 0)


async def everything(store):
    return {
        name: [tuple(one) for one in await store.read(select(table).order_by(*table.primary_key))]
        for name, table in schema.metadata.tables.items()
    }
