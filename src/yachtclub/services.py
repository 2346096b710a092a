"""All the parts of one server, wired together. Nothing connects until `running`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

import structlog

from yachtclub.activity import SAVE_SECONDS, Activity
from yachtclub.admission import Gate
from yachtclub.bus import open_bus
from yachtclub.clock import SECOND
from yachtclub.deals.daily import Daily
from yachtclub.games.analysis.analyst import Analyst
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.stored.stored_games import StoredGames
from yachtclub.keyring import Keyring
from yachtclub.matches.cpu_turns import CpuTurns
from yachtclub.matchmaking.queue import Queue
from yachtclub.moderation.announcement import REFRESH_SECONDS, Announcement
from yachtclub.push.sender import Sender
from yachtclub.refusals import Refusal
from yachtclub.rooms.joining import Joining
from yachtclub.rooms.seating import Seating
from yachtclub.rules import RULESETS
from yachtclub.settings import Settings, SetupError
from yachtclub.sockets.boards import BOARD_SECONDS, Boards
from yachtclub.sockets.hub import Hub
from yachtclub.sockets.waiting_counts import PUSH_SECONDS, WaitingCounts
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Database
from yachtclub.store.engine import describe, has_wal_reset_bug
from yachtclub.store.migrate import migrate, wait_until_writable
from yachtclub.store.server_lock import ServerLock
from yachtclub.strategy import Library
from yachtclub.tournaments.director import JUDGE_SECONDS, STEP_SECONDS, Director
from yachtclub.tournaments.rounds import Rounds
from yachtclub.training.daily_five import DailyFive
from yachtclub.training.puzzles import Puzzles
from yachtclub.training.recent_games import RecentGames
from yachtclub.upkeep import garbage
from yachtclub.upkeep.chores import Chores, guarded
from yachtclub.upkeep.heartbeat import Readiness
from yachtclub.upkeep.key_rotation import require_keys

log = structlog.get_logger(__name__)

_LOCK_RENEWAL_SECONDS = 2.0
_FORGETTING_SECONDS = 60.0
_LAST_SAVE_SECONDS = 1.0
_SETTLING_PAUSE_SECONDS = 0.5
_MOST_SETTLING_PAUSES = 20


class Services:
    def __init__(self, settings: Settings) -> None:
        turn_ms = round(settings.turn_seconds * SECOND)
        self.settings = settings
        self.keyring = Keyring.from_settings(settings)
        self.library = Library(settings.cache_dir)
        self.bus = open_bus(settings.redis_url)
        self.database = Database(settings.database, self.bus.publish)
        # After a restart, each socket that is back saves the requests by which its page would move.
        self.table_socket_gate = Gate(permits=32)
        # PostgreSQL runs requests side by side, and a dozen would take the cores from the moves.
        self.gate = Gate(4 if self.database.is_remote else 12, behind=self.table_socket_gate)
        self.activity = Activity(self.database)
        self.repository = TableRepository(self.keyring, self.activity)
        self.solver_pool = SolverPool(self.library, threads=2, max_waiting=1000)
        # Reviews and puzzles have lines of their own, so that no CPU turn waits behind them.
        self.review_pool = SolverPool(self.library, threads=1, max_waiting=100)
        self.puzzle_pool = SolverPool(self.library, threads=1, max_waiting=100)
        self.games = StoredGames(self.database, self.repository, self.solver_pool)
        self.daily = Daily(self.database, self.repository.deals, self.solver_pool)
        self.analyst = Analyst(self.database, self.review_pool)
        self.recent_games = RecentGames(self.database, self.games, self.analyst)
        self.puzzles = Puzzles(self.database, self.puzzle_pool)
        self.daily_five = DailyFive(self.database, self.puzzle_pool, self.puzzles)
        self.queue = Queue(self.repository, self.activity, turn_ms)
        self.seating = Seating(self.repository, self.library, turn_ms)
        self.joining = Joining(self.repository, self.seating, self.keyring)
        self.hub = Hub(self.database, self.bus, self.games, self.repository, self.activity)
        self.waiting_counts = WaitingCounts(self.database, self.queue.recent_blocks)
        rounds = Rounds(self.repository, self.library)
        self.director = Director(self.database, self.repository, rounds, self.solver_pool)
        self.boards = Boards(self.database, self.repository.deals)
        self.push_sender = Sender(settings, self.database, self.repository)
        self.announcement = Announcement(self.database)
        self.readiness = Readiness(self.database, self.hub.server_id)

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        """The database and the bus: enough for a command beside a running server."""
        await asyncio.to_thread(migrate, self.database.engine)
        await self.bus.start(self.repository.cache.follow)
        try:
            await self.database.start()
            yield
        finally:
            await self.database.close()
            await self.bus.close()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        alone = self.settings.redis_url is None
        lock = ServerLock(self.database.engine, shared=not alone)
        chores = Chores(
            self.settings, self.database, self.hub, self.repository, self.library, self.queue
        )
        async with AsyncExitStack() as stack:
            stack.callback(lock.release)
            await stack.enter_async_context(self.connected())
            lock.acquire()
            stack.callback(self.solver_pool.close)
            await asyncio.to_thread(wait_until_writable, self.database.engine)
            try:
                await self.database.read(require_keys, self.keyring)
                await self.announcement.refresh()
                await chores.start(alone)
            except Refusal:
                raise SetupError("cannot use the database: the line above says why") from None
            self._log_database(alone)
            stack.push_async_callback(self._save_last_things)
            stack.push_async_callback(self.push_sender.close)
            stack.push_async_callback(chores.stop)
            cpu_turns = CpuTurns(self.database, self.games, self.solver_pool)
            chores.repeat(partial(cpu_turns.run, self.repository.cpu_to_move), pause=0)
            chores.repeat(self.waiting_counts.push, PUSH_SECONDS)
            chores.repeat(self.director.advance_all, STEP_SECONDS)
            chores.repeat(self.director.judge, JUDGE_SECONDS)
            chores.repeat(self.boards.push, BOARD_SECONDS)
            chores.repeat(self.push_sender.run, pause=1)
            chores.repeat(self.announcement.refresh, REFRESH_SECONDS)
            chores.repeat(self.activity.save, SAVE_SECONDS)
            chores.repeat(partial(_renew, lock), _LOCK_RENEWAL_SECONDS)
            chores.repeat(self._forget, _FORGETTING_SECONDS)
            stack.callback(self.library.close)
            stack.callback(self.review_pool.close)
            stack.callback(self.puzzle_pool.close)
            chores.once(self._settle_in(chores))
            yield

    async def _settle_in(self, chores: Chores) -> None:
        """Work that can wait until the players are back from a restart."""
        for _ in range(_MOST_SETTLING_PAUSES):
            await asyncio.sleep(_SETTLING_PAUSE_SECONDS)
            if not self.table_socket_gate.has_crowd():
                break
        loop = asyncio.get_running_loop()
        await guarded(loop.run_in_executor(self.review_pool.threads, self._prepare_tables))
        # Any sooner, it would take the tables for garbage, and stop a full server to look.
        chores.repeat(garbage.GarbageWatch(self.hub.count_sockets).check, garbage.CHECK_SECONDS)

    def _log_database(self, alone: bool) -> None:
        log.info("using the database", database=describe(self.database.engine))
        if not alone and not self.database.is_remote and has_wal_reset_bug():
            log.warning(
                "with several processes, SQLite before 3.51.3 can in rare cases damage the "
                "database: use PostgreSQL, or a newer SQLite"
            )

    async def _save_last_things(self) -> None:
        """They are not worth holding up a stop for."""
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(_LAST_SAVE_SECONDS):
                await self.hub.save_stop()
                await self.activity.save()

    async def _forget(self) -> None:
        self.repository.cache.age()
        self.bus.forget_old_counts()

    def _prepare_tables(self) -> None:
        for ruleset in RULESETS.values():
            self.library.solver(ruleset)
        for ruleset in RULESETS.values():
            self.library.outlook(ruleset)
        if self.settings.build_tables:
            self.library.build_in_background(list(RULESETS.values()))


async def _renew(lock: ServerLock) -> None:
    try:
        await asyncio.to_thread(lock.renew)
    except SetupError as error:
        log.warning("server lock not held", reason=str(error))
