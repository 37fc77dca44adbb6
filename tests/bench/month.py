"""A simulated month of 100 mixed tables. `tests/test_month.py` runs a small one."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.club import open_club
from tests.support.month import Month


async def main(tables):
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder, "month.sqlite3")) as club:
            month = Month(club)
            await month.prepare(tables, people=30, vanishing=3)
            await month.pass_by()
            unfinished = await month.unfinished()
            statuses = [(await club.seen(channel)).table.status for channel in month.channels.values()]
            print(f"{statuses.count('finished')} of {tables} tables finished in {month.days} days")
            print(f"Unfinished with a player left: {[(table.game, table.step) for table in unfinished]}")
            print(f"{month.presses} presses, {len(month.runs)} turns, {month.stand_ins} stand-ins")
            print(f"{len(month.turn_pings())} turn pings, {len(month.reminders())} reminders")
            month.check()
            assert not unfinished


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100))
