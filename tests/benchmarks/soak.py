"""Calls every route and socket command, again and again, and watches the server's memory.

uv run python -m tests.benchmarks.soak [--seconds 300]
"""

import argparse
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from tests.support.operating import metric
from tests.support.servers import eventually
from tests.support.sites import Site
from tests.support.tour import open_tour
from yachtclub.settings import Settings

MIB = 2**20
SAMPLES = 10
MAX_GROWTH_MIB = 5


def churn(tour, ruleset, until):
    visits = 0
    while time.monotonic() < until:
        tour.visit(ruleset)
        visits += 1
    return visits


def soak(tour, seconds):
    """Prints a line for each sample, and returns the resident memory at each, in MiB."""
    server, visits, resident = tour.server, 0, []
    process = psutil.Process(server.process.pid)
    started = time.monotonic()
    # One thread for each ruleset, so that the queue pairs each visit's own two players.
    with ThreadPoolExecutor(2) as threads:
        for sample in range(1, SAMPLES + 1):
            until = started + seconds * sample / SAMPLES
            for run in [threads.submit(churn, tour, id, until) for id in ("yacht", "yawn")]:
                visits += run.result()
            eventually(lambda: metric(server, "yacht_sockets") == 0)
            resident.append(process.memory_info().rss / MIB)
            print(
                f"{time.monotonic() - started:4.0f} s  {resident[-1]:6.1f} MiB  "
                f"{process.num_fds():3} files  {visits:5,} visits",
                flush=True,
            )
    return resident


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=300)
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as folder,
        open_tour(Path(folder), Settings().cache_dir, rate_limits="on") as tour,
    ):
        server, resident = tour.server, soak(tour, seconds)
        eventually(lambda: not Site([server]).sql("SELECT id FROM connections"))
        assert "Traceback" not in server.log, server.log
    # Caches and the allocator fill during the first half.
    later = resident[SAMPLES // 2 - 1 :]
    growth = statistics.mean(later[-2:]) - statistics.mean(later[:2])
    print(f"Growth over the second half: {growth:+.1f} MiB")
    if growth > MAX_GROWTH_MIB:
        raise SystemExit("The server's memory is not flat.")


if __name__ == "__main__":
    main()
