"""What every server does by itself: heartbeats, timeouts, pairing, reveals and sweeping.

No server is the leader. Each chore has a loop of its own, so one that is held up delays no other.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import partial
from itertools import islice

import structlog

from yachtclub import deleted_identities
from yachtclub.accounts import nicknames
from yachtclub.clock import SECOND
from yachtclub.deals.dealing import abandon_attempt
from yachtclub.friends.news import KEPT_FOR
from yachtclub.games.deal import GRACE
from yachtclub.games.stored.repository import TableRepository
from yachtclub.matches.lifecycle import time_out
from yachtclub.matchmaking.queue import Queue, pairable
from yachtclub.moderation.admin import LOG_KEPT_FOR
from yachtclub.refusals import Refusal
from yachtclub.rooms.hosting import REMEMBERED_FOR, expire
from yachtclub.scores import leaderboard
from yachtclub.settings import Settings
from yachtclub.sockets import presence
from yachtclub.sockets.hub import Hub
from yachtclub.store import Conflict, Database, Tx
from yachtclub.store.queries import admin_log, connections, deals, games, news, rooms, users
from yachtclub.strategy import Library
from yachtclub.upkeep import heartbeat

log = structlog.get_logger(__name__)

_BEAT_SECONDS = 0.5
_RECONCILE_SECONDS = 2.0
_RECHECK_PAUSE_SECONDS = 0.2
_EXPIRY_SECONDS = 5.0
_PURGE_SECONDS = 60.0
_ACCOUNT_SWEEP_SECONDS = 600.0
_SERVER_LIFETIME = 6 * SECOND
_MAX_WRITES_PER_ROUND = 200


class Chores:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        hub: Hub,
        repository: TableRepository,
        library: Library,
        queue: Queue,
    ) -> None:
        self._settings = settings
        self._database = database
        self._hub = hub
        self._repository = repository
        self._library = library
        self._queue = queue
        self._tasks: list[asyncio.Task[None]] = []
        # Sweeps go by this and not by the present, so that they never count an outage's time.
        self._last_beat = 0

    async def start(self, alone: bool) -> None:
        first_beat = heartbeat.beat_as_only_server if alone else heartbeat.beat
        await self._database.write(heartbeat.keep_time, self._database)
        await self._database.write(first_beat, self._hub.server_id)
        await self._database.write(nicknames.apply_limits, self._settings)
        self.repeat(self._beat, _BEAT_SECONDS)
        self.repeat(self._sweep, _BEAT_SECONDS)
        self.repeat(self._hub.reconcile, _RECONCILE_SECONDS)
        self.repeat(self._hub.recheck, _RECHECK_PAUSE_SECONDS)
        self.repeat(self._expire_rooms, _EXPIRY_SECONDS)
        self.repeat(partial(self._database.write, self._purge), _PURGE_SECONDS)
        self.repeat(self._sweep_accounts, _ACCOUNT_SWEEP_SECONDS)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def repeat(self, chore: Callable[[], Awaitable[None]], pause: float) -> None:
        async def forever() -> None:
            while True:
                await guarded(chore())
                await asyncio.sleep(pause)

        self.once(forever())

    def once(self, chore: Coroutine[None, None, None]) -> None:
        self._tasks.append(asyncio.create_task(chore))

    async def _beat(self) -> None:
        def work(tx: Tx) -> int:
            heartbeat.keep_time(tx, self._database)
            heartbeat.beat(tx, self._hub.server_id)
            return tx.now

        self._last_beat = await self._database.write_once(work, urgent=True)

    async def _sweep(self) -> None:
        await self._each_once(await self._database.read(self._find_work))

    async def _expire_rooms(self) -> None:
        due = await self._database.read(rooms.overdue, _MAX_WRITES_PER_ROUND)
        await self._each_once(partial(expire, room_id=id) for id in due)

    async def _sweep_accounts(self) -> None:
        due = await self._database.read(nicknames.abandoned, self._settings)
        sweep = partial(nicknames.sweep, settings=self._settings, repository=self._repository)
        await self._each_once(partial(sweep, user_id=id) for id in due)

    async def _each_once(self, writes: Iterable[Callable[[Tx], object]]) -> None:
        await asyncio.gather(*(guarded(self._database.write_once(work)) for work in writes))

    def _find_work(self, tx: Tx) -> list[Callable[[Tx], object]]:
        """A write for each thing that is due. An idle site has none."""
        most, repository = _MAX_WRITES_PER_ROUND, self._repository
        swept_to = self._sweeping_time(tx)
        stranded = connections.of_silent_servers(tx, swept_to - _SERVER_LIFETIME, most)
        to_pair = pairable(tx, self._queue.recent_blocks.around)
        departed = islice((stranded | self._hub.unsaved_departures.copy()).items(), most)
        return [
            *(partial(self._time_out, game_id=id) for id in games.overdue(tx, swept_to, most)),
            *(partial(self._save_departure, gone=gone) for gone in departed),
            *(
                partial(presence.end_departure, user_id=id)
                for id in connections.due_departures(tx, most)
            ),
            *(
                partial(repository.deals.reveal_if_due, deal_id=id)
                for id in deals.due(tx, GRACE, most)
            ),
            *(
                partial(abandon_attempt, repository=repository, game_id=id)
                for id in deals.overdue_attempts(tx, GRACE, most)
            ),
            *([partial(self._queue.pair, user_ids=to_pair)] if to_pair else []),
        ]

    def _sweeping_time(self, tx: Tx) -> int:
        """Another server may have followed a step back of the clock before this one."""
        return min(self._last_beat, connections.last_beat(tx))

    def _time_out(self, tx: Tx, game_id: str) -> None:
        time_out(tx, self._repository, self._library, game_id)

    def _save_departure(self, tx: Tx, gone: tuple[str, str]) -> None:
        presence.disconnect(tx, *gone)
        tx.after_commit.append(lambda: self._hub.unsaved_departures.pop(gone[0], None))

    def _purge(self, tx: Tx) -> None:
        users.purge_sessions(tx)
        rooms.purge(tx, tx.now - REMEMBERED_FOR)
        news.purge(tx, tx.now - KEPT_FOR)
        admin_log.purge(tx, tx.now - LOG_KEPT_FOR)
        deleted_identities.purge(tx)
        leaderboard.purge_past_periods(tx)
        connections.remove_silent_servers(tx, self._sweeping_time(tx) - _SERVER_LIFETIME)


async def guarded(chore: Awaitable[object]) -> None:
    try:
        await chore
    except (Refusal, Conflict):
        pass  # The database is down and has said so, or is busy. The next round tries again.
    except Exception:
        log.exception("a chore failed")
