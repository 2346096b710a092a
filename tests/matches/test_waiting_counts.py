"""Who is told the queue's length first, when too many ask for one round to tell them all."""

from tests.support.loops import run_async
from yachtclub.bus import Bus
from yachtclub.matchmaking.recent_blocks import RecentBlocks
from yachtclub.sockets.connection import Connection
from yachtclub.sockets.waiting_counts import WaitingCounts


class GrowingQueue:
    """Stands in for the database, so that every read has news."""

    reads = 0

    async def read(self, work, viewers, blocks):
        self.reads += 1
        return {viewer: {"yacht": self.reads} for viewer in viewers}


async def follow(counts, many):
    followers = [Connection(Bus(), "me", "", on_recheck=print) for _ in range(many)]
    for follower in followers:
        await counts.follow(follower)
    return followers


def test_a_stream_of_newcomers_does_not_keep_the_news_from_earlier_followers():
    async def earlier_followers():
        counts = WaitingCounts(GrowingQueue(), RecentBlocks())
        earlier = await follow(counts, 50)
        for _ in range(3):
            await follow(counts, 300)
            await counts.push()
        return earlier

    assert all(len(each.backlog) > 1 for each in run_async(earlier_followers()))


def test_a_newcomer_does_not_wait_behind_all_the_earlier_followers():
    async def newcomer():
        counts = WaitingCounts(GrowingQueue(), RecentBlocks())
        await follow(counts, 500)
        for _ in range(5):
            await counts.push()
        (last,) = await follow(counts, 1)
        await counts.push()
        return last

    assert run_async(newcomer()).backlog
