"""A site with live matches on it, for a trial to disturb."""

import asyncio
import gc
import os
import random
import time
from collections import defaultdict

import psutil

from tests.benchmarks.load import cpu_seconds
from tests.benchmarks.tabs import Tab, Tally
from tests.benchmarks.visitors import MOVES_PER_MATCH, Competitor, Waits, play_alone

_CORES = range(os.cpu_count())
WARM_UP_SECONDS = 15


async def few_at_once(work, items, most=16):
    places = asyncio.Semaphore(most)

    async def one(item):
        async with places:
            return await work(item)

    return await asyncio.gather(*map(one, items))


class Crowd:
    """`pinned`: the one server keeps to a core, and the bots to the others."""

    def __init__(self, site, groups, pinned):
        self.site = site
        self.tally, self.waits = Tally(), Waits()
        self.competitors = []
        self._groups, self._pinned = groups, pinned
        self._tabs, self._tasks = [], []
        self.note_new_servers()

    def tab(self, kind=Tab, tally=None, **options):
        """With two servers, half of the tabs are on each."""
        url = self.site.servers[len(self._tabs) % len(self.site.servers)].url
        self._tabs.append(kind(url, tally or self.tally, **options))
        return self._tabs[-1]

    async def players(self, count, kind=Tab, **options):
        return await few_at_once(Tab.sign_in, [self.tab(kind, **options) for _ in range(count)])

    def note_new_servers(self):
        self._groups["server"] = [psutil.Process(each.process.pid) for each in self.site.servers]
        if self._pinned:
            *others, own = _CORES
            for thread in self._groups["server"][0].threads():
                os.sched_setaffinity(thread.id, {own})
            os.sched_setaffinity(0, others)

    def replace(self, server):
        """In a thread, so that the new one neither waits for the bots nor starts on their core."""
        server.stop()
        if self._pinned:
            os.sched_setaffinity(0, _CORES[-1:])
        server.launch()

    def run(self, work):
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    async def seat(self, matches, spread=MOVES_PER_MATCH):
        """Each has had up to `spread` moves, so that by default they end at their usual rate."""
        seated = await self.players(2 * matches, Competitor, waits=self.waits)
        await few_at_once(Competitor.take_seat, seated)
        pairs, rng = defaultdict(list), random.Random(0)
        for tab in seated:
            pairs[tab.game["id"]].append(tab)

        async def advance(pair):
            for version in range(rng.randrange(spread)):
                for tab in pair:
                    await tab.until(lambda: tab.game["version"] >= version)  # noqa: B023
                if not pair[0].is_playing:
                    return
                await next(tab for tab in pair if tab.is_to_move).hurry()

        await few_at_once(advance, pairs.values(), most=100)
        self.competitors += seated
        return seated

    async def start(self, alone=0):
        """`alone` more players use the rest of the site, half of them as guests."""
        for tab in await self.players(alone // 2) + [self.tab() for _ in range(alone // 2)]:
            self.run(play_alone(tab))
        for tab in self.competitors:
            self.run(tab.play())
        await asyncio.sleep(WARM_UP_SECONDS)

    @property
    def memory(self):
        return sum(process.memory_info().rss for process in self._groups["server"])

    @property
    def live_matches(self):
        return sum(tab.is_at_table for tab in self.competitors) // 2

    async def measure(self, label, during):
        """Prints how moves fared while `during` ran, and returns their p99 in milliseconds."""

        def read_cpu():
            """Other work on the machine shows as less idle time than the rest accounts for."""
            others = {"bots": time.process_time(), "idle": psutil.cpu_times().idle}
            return {name: cpu_seconds(group) for name, group in self._groups.items()} | others

        gc.freeze()  # A collection in this process would show as the server's latency.
        gc.disable()
        self.waits.start()
        self.tally.failures.clear()
        self.tally.requests.clear()
        started, before = time.monotonic(), read_cpu()
        await during
        seconds, waits = time.monotonic() - started, self.waits.so_far()
        shares = (f"{k} {(v - before[k]) / seconds:.0%}" for k, v in read_cpu().items())
        gc.freeze()  # Or the next stretch would begin with a collection of this one's objects.
        gc.enable()
        median, p99 = (1000 * waits[int(len(waits) * share)] for share in (0.5, 0.99))
        self.longest = 1000 * waits[-1]
        print(f"  {label}: median {median:.0f} ms, p99 {p99:.0f} ms, longest {self.longest:.0f} ms")
        print(
            f"    {self.live_matches} matches, {len(waits) / seconds:.0f} moves and "
            f"{self.tally.requests.total() / seconds:.0f} requests a second; "
            f"CPU: {', '.join(shares)}; failures: {dict(self.tally.failures) or 'none'}",
            flush=True,
        )
        return p99

    async def close(self):
        failed = [task for task in self._tasks if task.done() and not task.cancelled()]
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*(tab.close() for tab in self._tabs))
        for task in failed:
            task.result()
