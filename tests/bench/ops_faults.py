"""The long trials of the real process, which the tests run in small.

python -m tests.bench.ops_faults kills 200
python -m tests.bench.ops_faults outage 600
"""

import asyncio
import sys
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.ops.crashes import Crashes
from tests.ops.players import GAMES, Players
from tests.ops.process import Process, until
from tests.ops.stand_in import Fault, StandIn


async def kills(process, players, count):
    crashes = Crashes(process, players)
    await crashes.run(count, after_each=lambda: print(".", end="", flush=True))
    print("\nNothing was lost, repeated or rolled again:", dict(crashes.tally))


async def outage(process, players, seconds):
    """Discord takes no board, then goes away altogether with a move owed at every table."""
    discord = players.discord
    places = [await players.sit_down(game) for game in GAMES * 5]
    await process.start()
    await players.boards_work(places)
    discord.faults.append(Fault("channels|webhooks", 503, times=float("inf")))
    for place in places:
        await players.move(place)
    await discord.go_down()
    await asyncio.sleep(seconds)
    discord.faults.clear()
    connections, began = discord.identified + discord.resumed, perf_counter()
    await discord.come_back()
    await until(lambda: discord.identified + discord.resumed > connections, 300)
    connected = perf_counter() - began
    await players.boards_work(places, 300)
    caught_up = perf_counter() - began
    for place in places:
        await players.move(place)
    await players.boards_work(places)
    print(f"After {seconds} s of outage: connected in {connected:.1f} s, all {len(places)} boards current")
    print(f"in {caught_up:.1f} s, and every table played on")


async def main(trial, amount):
    with TemporaryDirectory() as folder:
        database = f"{folder}/turnkeeper.sqlite3"
        async with StandIn() as discord, Players(discord, database) as players:
            process = Process(discord, database, folder)
            try:
                await {"kills": kills, "outage": outage}[trial](process, players, int(amount))
            finally:
                await process.kill()
                for record in process.logged("error")[-3:] * (trial == "kills"):
                    print(record)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
