"""Starts a site with no tables, plays and reviews while it builds them, and finds its peak memory.

uv run python -m tests.benchmarks.memory [--matches 100] [--under COMMAND]
"""

import argparse
import asyncio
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
REVIEWERS_OF_A_RULESET = 2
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


def play_and_review(guest, ruleset, level):
    """Six seats make the costliest review."""
    ended = guest.finish(guest.start("local", ruleset.id, players=["私", *[{"cpu": level}] * 5]))
    for route in ("result", "review"):
        path = f"/api/games/{ended['game']['id']}/{route}"
        ok(guest.post(path, json={"token": ended["token"]}, timeout=TRIAL_SECONDS))


async def load(crowd, library, matches):
    """Ends when a game against master has been reviewed in every ruleset."""
    reviewed, done = Counter(), asyncio.Event()

    async def review(ruleset):
        guest = crowd.site.guest()
        while True:
            level = "master" if library.master_ready(ruleset) else "hard"
            with suppress(AssertionError):  # A server that is short of CPU answers `busy`.
                await asyncio.to_thread(play_and_review, guest, ruleset, level)
                reviewed[ruleset.id, level] += 1
            if all(reviewed[id, "master"] for id in RULESETS):
                done.set()
            await asyncio.sleep(2)

    try:
        async with asyncio.timeout(TRIAL_SECONDS):
            await crowd.seat(matches, spread=20)
            for ruleset in list(RULESETS.values()) * REVIEWERS_OF_A_RULESET:
                crowd.run(review(ruleset))
            await crowd.start(alone=matches // 10)
            await crowd.measure("moves", asyncio.gather(done.wait(), asyncio.sleep(30)))
    finally:
        await crowd.close()
    print("Reviews:", dict(reviewed))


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
