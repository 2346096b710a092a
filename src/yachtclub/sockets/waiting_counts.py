"""Tells the sockets that ask how many players wait in the queue."""

from yachtclub.matchmaking.queue import WaitingMessage, waiting_for
from yachtclub.matchmaking.recent_blocks import RecentBlocks
from yachtclub.notices import encode
from yachtclub.sockets.connection import Connection
from yachtclub.store import Database

PUSH_SECONDS = 1.0
# On a full site thousands wait for a seat, and telling them all would take it from the matches.
_TOLD_AT_ONCE = 200
# Among more, a newcomer shares the next push's read.
_FEW_FOLLOWERS = 50


class WaitingCounts:
    """One read serves many sockets, and each is sent only a change."""

    def __init__(self, database: Database, recent_blocks: RecentBlocks) -> None:
        self._read_blocks = recent_blocks.around
        self._database = database
        self._last_sent: dict[Connection, dict[str, int] | None] = {}

    async def follow(self, connection: Connection) -> None:
        self._last_sent[connection] = None
        if len(self._last_sent) <= _FEW_FOLLOWERS:
            await self._send([connection])

    def unfollow(self, connection: Connection) -> None:
        self._last_sent.pop(connection, None)

    async def push(self) -> None:
        for closed in [each for each in self._last_sent if each.closed.done()]:
            self.unfollow(closed)
        newcomers = [each for each, sent in self._last_sent.items() if sent is None]
        # They go first, but leave half of the places to those whose turn it is.
        line = dict.fromkeys([*newcomers[: _TOLD_AT_ONCE // 2], *self._last_sent])
        if next_in_line := list(line)[:_TOLD_AT_ONCE]:
            for connection in next_in_line:
                self._last_sent[connection] = self._last_sent.pop(connection)
            await self._send(next_in_line)

    async def _send(self, followers: list[Connection]) -> None:
        viewers = {each.player_id for each in followers}
        counts = await self._database.read(waiting_for, viewers, self._read_blocks)
        for connection in followers:
            waiting = counts[connection.player_id]
            if self._last_sent.get(connection, waiting) != waiting:
                self._last_sent[connection] = waiting
                connection.send(encode(WaitingMessage(type="waiting", waiting=waiting)))
