"""The database, for async callers: reads run on a few threads, and writes on one."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

import structlog
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from yachtclub.notices import Notice
from yachtclub.refusals import Refusal
from yachtclub.store import games
from yachtclub.store.engine import READERS, open_engine, reading, reason
from yachtclub.store.transaction import Tx
from yachtclub.store.writer import Writer
from yachtclub.telemetry import DATABASE_ERRORS

log = structlog.get_logger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_READ_SECONDS = 5


class Database:
    """Any failure of the database itself comes out as the refusal `unavailable`."""

    def __init__(self, url: str, publish: Callable[[Notice], None]) -> None:
        self.engine = open_engine(url)
        self._publish = publish
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")

    def start(self) -> None:
        self._writer = Writer(self.engine, games.ADVANCE, self._publish)

    async def close(self) -> None:
        await self._writer.close()
        await asyncio.to_thread(self._readers.shutdown)
        self.engine.dispose()

    async def read(
        self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        loop = asyncio.get_running_loop()
        done = loop.run_in_executor(self._readers, self._read, lambda tx: work(tx, *args, **kwargs))
        # A database that hangs must not hang the pages and probes that can do without it.
        return await _answer(_in_time(done))

    async def write(
        self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `work` with no other `write` beside it on any server. Raising undoes it."""
        result: T = await _answer(self._writer.submit(lambda tx: work(tx, *args, **kwargs)))
        return result

    def advance(self, change: dict[str, Any], notice: Notice) -> Awaitable[bool]:
        """Commits a `games.change` and then publishes. False if its game has moved on."""
        return _answer(self._writer.submit(change, (notice,)))

    def _read(self, work: Callable[[Tx], T], reconnect: bool = True) -> T:
        try:
            with reading(self.engine) as connection:
                return work(Tx(connection))
        except DBAPIError as error:
            if reconnect and error.connection_invalidated:
                return self._read(work, reconnect=False)
            raise


async def _in_time(done: Awaitable[T]) -> T:
    async with asyncio.timeout(_READ_SECONDS):
        return await done


async def _answer(done: Awaitable[T]) -> T:
    try:
        return await done
    except (SQLAlchemyError, TimeoutError) as error:
        DATABASE_ERRORS.inc()
        log.warning("database error", reason=reason(error))
        raise Refusal("unavailable") from None
