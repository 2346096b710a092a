"""The server's CPU for a move, in whole matches flat out, beside a bare relay. Loopback only.

uv run python -m tests.benchmarks.load [sqlite|postgresql]
"""

import argparse
import asyncio
import itertools
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import uvloop

from tests.benchmarks import bots
from tests.support.servers import Server, eventually, free_port
from tests.support.sites import Postgres, Redis, Site
from yachtclub.rules import RULESETS
from yachtclub.strategy import Library

BUSY_MATCHES, SLICES, SLICE_SECONDS = 50, 10, 2
# The first matches wait while the others are seated, and must not time out.
SETTINGS = {"turn_seconds": 600}
_names = itertools.count()


def cpu_seconds(processes):
    """With their children, living and dead."""
    total = 0
    for parent in processes:
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return total


class Meter:
    """Microseconds of CPU per move, over the stretches that it has measured."""

    def __init__(self, tables, **groups):
        self.tables, self._groups = tables, groups
        self.moves, self._seconds = 0, dict.fromkeys(groups, 0)

    async def measure(self, play):
        moves, before = self._moves(), self._read()
        await play
        self.moves += self._moves() - moves
        for name, seconds in self._read().items():
            self._seconds[name] += seconds - before[name]

    def __getitem__(self, name):
        return self._seconds[name] / self.moves * 1e6

    def __str__(self):
        return ", ".join(f"{name} {self[name]:.0f} µs" for name in self._groups)

    def _moves(self):
        return sum(table.moves for table in self.tables)

    def _read(self):
        return {name: cpu_seconds(group) for name, group in self._groups.items()}


@contextmanager
def running_site(kind, folder, cache_dir, **more):
    """Yields the site, and its processes by name."""
    with ExitStack() as stack:
        services, settings = {}, SETTINGS | more
        if kind == "sqlite":
            site = Site([stack.enter_context(Server(folder, cache_dir, **settings))])
        else:
            postgres = stack.enter_context(Postgres(durable=True))
            redis = stack.enter_context(Redis())
            site = stack.enter_context(Site.of_two(folder, cache_dir, postgres, redis, **settings))
            services = {"PostgreSQL": [postgres], "Redis": [redis]}
        groups = {"server": site.servers} | services
        yield site, {k: [psutil.Process(s.process.pid) for s in v] for k, v in groups.items()}


@contextmanager
def running_relay(recording, folder):
    (folder / "recording.json").write_text(json.dumps(recording))
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "--factory", "tests.benchmarks.relay:create_app"]
    options = ["--port", str(port), "--log-level", "warning", "--ws-per-message-deflate", "false"]
    settings = os.environ | {"RELAY_RECORDING": str(folder / "recording.json")}
    process = psutil.Process(subprocess.Popen(command + options, env=settings).pid)
    try:
        eventually(lambda: any(c.status == "LISTEN" for c in process.net_connections()))
        yield f"http://127.0.0.1:{port}", process
    finally:
        process.kill()


async def seat_tables(site, count):
    """With two servers, half of the players are on each."""
    tables, pairing = [], bots.Pairing()
    async with httpx.AsyncClient(trust_env=False, timeout=30) as http:
        for _ in range(count):
            sockets = []
            for server in (site.servers[0], site.servers[-1]):
                await http.post(f"{server.url}/auth/demo", data={"name": f"ボット{next(_names)}"})
                cookie = http.cookies["yacht_session"]
                sockets.append(await bots.open_socket(f"{server.url}/ws", cookie))
                me = await http.get(f"{server.url}/api/me")
                pairing.user_ids[sockets[-1]] = me.json()["id"]
            tables.append(bots.Table(sockets, len(tables), pairing))
            await tables[-1].play_again()
    return tables


async def record_match(table):
    messages = [table.text]
    while table.game["status"] == "playing":
        await table.move()
        messages.append(table.text)
    await table.play_again()
    return messages


async def seat_relay_tables(url, count):
    tables = []
    for room in range(count):
        sockets = [await bots.open_socket(f"{url}/{room}") for _ in range(2)]
        tables.append(bots.RelayTable(sockets, seed=room))
        await tables[-1].play_again()
    return tables


async def busy(site, groups, folder):
    tables = await seat_tables(site, BUSY_MATCHES)
    ours = Meter(tables, **groups)
    with running_relay(await record_match(tables[0]), folder) as (url, relay):
        theirs = Meter(await seat_relay_tables(url, BUSY_MATCHES), relay=[relay])
        await bots.spread_out(tables)
        for _ in range(SLICES):
            for meter in (ours, theirs):
                await meter.measure(bots.flat_out(meter.tables, SLICE_SECONDS))
    rate = ours.moves / (SLICES * SLICE_SECONDS)
    print(f"{BUSY_MATCHES} matches flat out, {rate:.0f} moves/s: CPU per move {ours}")
    print(f"  {ours['server'] / theirs['relay']:.2f} times the {theirs}")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("database", nargs="?", default="sqlite", choices=["sqlite", "postgresql"])
    database = parser.parse_args().database
    with tempfile.TemporaryDirectory() as temporary:
        folder, cache_dir = Path(temporary), Path(temporary) / "tables"
        for ruleset in RULESETS.values():
            Library(cache_dir).outlook(ruleset)
        with running_site(database, folder / "site", cache_dir) as (site, groups):
            uvloop.run(asyncio.wait_for(busy(site, groups, folder), 900))


if __name__ == "__main__":
    main()
