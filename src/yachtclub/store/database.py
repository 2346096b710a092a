"""The database, for async callers. Reads and writes are functions of a `Tx`, run on threads."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

import structlog
from sqlalchemy import BigInteger, cast, func, select
from sqlalchemy.exc import SQLAlchemyError

from yachtclub.clock import SECOND, now_ms
from yachtclub.notices import Notice
from yachtclub.refusals import Refusal
from yachtclub.store.engine import (
    READERS,
    lost_connection,
    open_engine,
    reading,
    reason,
    waited_for_lock,
)
from yachtclub.store.group_commit import GroupCommit
from yachtclub.store.transaction import Conflict, Tx
from yachtclub.store.writers import Writers
from yachtclub.telemetry import DATABASE_ERRORS, WRITES

log = structlog.get_logger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Item = TypeVar("Item")

_READ_SECONDS = 5
_RETRY_SECONDS = 5
_FIRST_PAUSE_SECONDS = 0.01
_MAX_PAUSE_SECONDS = 0.25
_POSTGRES_NOW = select(cast(func.extract("epoch", func.clock_timestamp()) * SECOND, BigInteger))


class Database:
    """Any failure of the database itself comes out as the refusal `unavailable`."""

    def __init__(self, url: str, publish: Callable[[Notice], None]) -> None:
        self.engine = open_engine(url)
        self.is_remote = self.engine.name != "sqlite"
        """It has a clock of its own, and each statement is a round trip."""
        self._publish = publish
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")
        self._groups: list[GroupCommit[Any, Any]] = []
        self._clock_offset = now_ms() - _steady_ms()

    async def start(self) -> None:
        self._writers = Writers(self.engine, self.now, self._publish)
        await self.read(self.set_clock)

    async def close(self) -> None:
        for group in self._groups:
            await group.close()
        await self._writers.close()
        await asyncio.to_thread(self._readers.shutdown)
        self.engine.dispose()

    def now(self) -> int:
        """The database's time, which every server goes by whatever its own clock says.

        It steps back only in `set_clock`, so that the deadlines can move in the same transaction.
        """
        steady = _steady_ms() + self._clock_offset
        return steady if self.is_remote else max(steady, now_ms())

    def set_clock(self, tx: Tx) -> None:
        """Brings `now` and `tx.now` into line with the database's own clock."""
        asked = _steady_ms()
        theirs = tx.value(_POSTGRES_NOW) if self.is_remote else now_ms()
        answered = _steady_ms()
        # It was read at some moment in between. An offset that fits that is left alone, so a slow
        # answer does not make the clock worse.
        self._clock_offset = min(max(self._clock_offset, theirs - answered), theirs - asked)
        tx.now = self.now()

    async def read(
        self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Each statement of `work` sees what is committed when it runs."""

        async def attempt() -> T:
            # A database that hangs must not hang the pages and probes that can do without it.
            async with asyncio.timeout(_READ_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(
                    self._readers, self._read, lambda tx: work(tx, *args, **kwargs)
                )

        return await retrying(lambda: _explained(attempt()))

    async def write(
        self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `work` in a transaction, which raising undoes. After a conflict it is run again."""
        return await retrying(lambda: self.write_once(lambda tx: work(tx, *args, **kwargs)))

    async def write_once(self, work: Callable[[Tx], T], urgent: bool = False) -> T:
        """Like `write`, but a conflict is raised. An urgent write jumps the line."""
        WRITES.inc()
        result: T = await _explained(self._writers.submit(work, urgent))
        return result

    def group_commit(
        self, work: Callable[[Tx, list[Item]], list[T]]
    ) -> Callable[[Item], Awaitable[T]]:
        """Items given to the result at about one time reach `work` together, in an urgent write."""

        def commit(items: list[Item]) -> Awaitable[list[T]]:
            WRITES.inc(len(items))
            return self._writers.submit(lambda tx: work(tx, items), urgent=True)

        group = GroupCommit(commit)
        self._groups.append(group)
        return lambda item: _explained(group.submit(item))

    def _read(self, work: Callable[[Tx], T], reconnect: bool = True) -> T:
        try:
            with reading(self.engine) as connection:
                return work(Tx(connection, self.now()))
        except SQLAlchemyError as error:
            if reconnect and lost_connection(error):
                return self._read(work, reconnect=False)
            raise


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    """Tries again after each conflict, for a few seconds. It waits with no thread and no lock."""
    give_up, pause = time.monotonic() + _RETRY_SECONDS, 0.0
    while True:
        try:
            return await attempt()
        except Conflict:
            if time.monotonic() > give_up:
                raise _unavailable("another transaction stayed in the way") from None
        await asyncio.sleep(random.uniform(0, pause))
        pause = min(2 * pause or _FIRST_PAUSE_SECONDS, _MAX_PAUSE_SECONDS)


async def _explained(done: Awaitable[T]) -> T:
    try:
        return await done
    except (SQLAlchemyError, TimeoutError) as error:
        if waited_for_lock(error):
            raise Conflict from None
        raise _unavailable(reason(error)) from None


def _steady_ms() -> int:
    """Unlike the machine's clock, it never jumps."""
    return time.monotonic_ns() // 1_000_000


def _unavailable(why: str) -> Refusal:
    DATABASE_ERRORS.inc()
    log.warning("database error", reason=why)
    return Refusal("unavailable")
