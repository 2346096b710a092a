"""Starts a site with no tables, plays and reviews while it builds them, and finds its peak memory.

uv run python -m tests.benchmarks.memory [--matches 100] [--under COMMAND]
"""

import argparse
import asyncio
import itertools
import resource
import shlex
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import psutil
import uvloop

from tests.benchmarks.crowd import Crowd
from tests.support.operating import CustomServer
from tests.support.players import ok
from tests.support.servers import YACHTCLUB
from tests.support.sites import Site
from yachtclub.rules import RULESETS
from yachtclub.strategy import Library

MB = 10**6
MAX_MB = 450
REVIEWERS = 4
SECONDS_WITH_TABLES = 30
TRIAL_SECONDS = 900


def note_peaks(server, peaks):
    """Resident memory, in which a page that two processes share counts twice."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(server.process.pid)
        while True:
            sizes = {"server": process.memory_info().rss, "builder": 0}
            for child in process.children(recursive=True):
                # Until it has begun its own program, a child reports the server's memory.
                with suppress(psutil.NoSuchProcess):
                    if child.cmdline() != process.cmdline():
                        sizes["builder"] += child.memory_info().rss
            peaks |= Counter(sizes, together=sum(sizes.values()))
            time.sleep(0.05)


def play_and_review(guest, library, ruleset):
    """The costliest game to review: six seats, with 最強 once it is there."""
    level = "master" if library.master_ready(ruleset) else "hard"
    ended = guest.finish(guest.start("local", ruleset.id, players=["私", *[{"cpu": level}] * 5]))
    for route in ("result", "review"):
        ok(guest.post(f"/api/games/{ended['game']['id']}/{route}", json={"token": ended["token"]}))


async def load(crowd, library, matches):
    reviewed = []

    async def review():
        guest = crowd.site.guest()
        for ruleset in itertools.cycle(RULESETS.values()):
            with suppress(AssertionError):  # A server that is short of CPU answers `busy`.
                await asyncio.to_thread(play_and_review, guest, library, ruleset)
                reviewed.append(ruleset)
            await asyncio.sleep(2)

    async def build():
        while not all(map(library.master_ready, RULESETS.values())):  # noqa: ASYNC110
            await asyncio.sleep(1)

    try:
        async with asyncio.timeout(TRIAL_SECONDS):
            await crowd.seat(matches, spread=40)
            for _ in range(REVIEWERS):
                crowd.run(review())
            await crowd.start(alone=matches // 10)
            await build()
            await crowd.measure("with every table", asyncio.sleep(SECONDS_WITH_TABLES))
            print(f"    {len(reviewed)} games of six were played and reviewed")
    finally:
        await crowd.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--under", default="", help="a command that limits the site's memory")
    arguments, peaks = parser.parse_args(), Counter()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as temporary:
        site, tables = Path(temporary, "site"), Path(temporary, "tables")
        program = [*shlex.split(arguments.under), *YACHTCLUB, "serve"]
        with closing(CustomServer(site, tables, program, build_tables="on")) as server:
            server.launch()
            threading.Thread(target=note_peaks, args=(server, peaks), daemon=True).start()
            crowd = Crowd(Site([server.wait_until_up()]), {}, pinned=False)
            uvloop.run(load(crowd, Library(tables), arguments.matches))
            assert "master_tables_not_built" not in server.log
    print("Peaks:", ", ".join(f"{name} {size / MB:.0f} MB" for name, size in peaks.items()))
    sys.exit(f"Over {MAX_MB} MB." if peaks["together"] > MAX_MB * MB else 0)


if __name__ == "__main__":
    main()
