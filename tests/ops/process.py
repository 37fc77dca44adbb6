"""`turnkeeper run` as a process of its own, pointed at the stand-in and at nothing else."""

import asyncio
import inspect
import json
import os
import signal
import socket
import sys
from pathlib import Path
from time import perf_counter

from tests.ops.stand_in import TOKEN

ROOT = Path(__file__).parents[2]


async def until(happened, seconds=60):
    """Wait for something, and return it."""
    began = perf_counter()
    while True:
        found = happened()
        if found := (await found if inspect.isawaitable(found) else found):
            return found
        assert perf_counter() - began < seconds, f"waited in vain for {inspect.getsource(happened).strip()}"
        await asyncio.sleep(0.01)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Process:
    def __init__(self, discord, database, folder, command=("bot.cli", "run"), **settings):
        """It runs in `folder`, where there is no `.env`."""
        self.discord = discord
        self.command = command
        self.folder = folder
        settings |= {
            "database": database,
            "api_url": f"http://127.0.0.1:{discord.port}/api/v10",
            "gateway_url": f"ws://127.0.0.1:{discord.port}/",
        }
        self.environment = (
            {name: value for name, value in os.environ.items() if not name.startswith("TURNKEEPER_")}
            | {f"TURNKEEPER_{name.upper()}": str(value) for name, value in settings.items()}
            | {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)}
        )
        self.lines = []
        """What it has written, in all its lives."""
        self._child = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, failure, *_):
        await self.kill()
        if failure:
            print(*self.lines[-30:], sep="\n")

    pid = property(lambda self: self._child.pid)

    async def launch(self):
        self._child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", *self.command),
            env=self.environment,
            cwd=self.folder,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reading = asyncio.create_task(self._read())

    async def start(self):
        """Launch it, and wait until it has connected to the gateway."""
        before = len(self.lines)
        await self.launch()

        def connected():
            assert not self._reading.done(), "\n".join(self.lines)
            return any("has connected to Gateway" in line for line in self.lines[before:])

        try:
            await until(connected, 120)
        except BaseException:
            await self.kill()
            raise

    async def stop(self):
        self._child.send_signal(signal.SIGTERM)
        return await self.ended()

    async def kill(self):
        if self._child and self._child.returncode is None:
            self._child.kill()
        if self._child:
            await self.ended()

    async def ended(self):
        """Its exit status."""
        try:
            await asyncio.wait_for(asyncio.shield(self._reading), 60)
        except TimeoutError:
            self._child.kill()
            raise
        return await self._child.wait()

    def logged(self, *levels):
        records = [json.loads(line) for line in self.lines if line.startswith("{")]
        return [record for record in records if record["level"] in levels]

    async def _read(self):
        async for line in self._child.stdout:
            self.lines.append(line.decode().rstrip())
