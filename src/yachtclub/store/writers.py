"""The threads that run write transactions.

PostgreSQL has several, and each write is a transaction of its own. SQLite can only have one, which
commits the writes that are waiting together, so that they share the wait for the disk.
"""

import asyncio
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from yachtclub.notices import Notice
from yachtclub.store.engine import POSTGRES_WRITERS, lost_connection, writing
from yachtclub.store.transaction import Tx
from yachtclub.telemetry import COMMITS

# Moves wait while a group holds SQLite's write lock, so a burst is cut into several.
_MAX_SQLITE_GROUP = 10


@dataclass(slots=True)
class _Write:
    work: Callable[[Tx], Any]
    done: "asyncio.Future[Any]"
    tx: Tx | None = None
    result: Any = None
    error: Exception | None = None


class Writers:
    def __init__(
        self, engine: Engine, now: Callable[[], int], publish: Callable[[Notice], None]
    ) -> None:
        on_sqlite = engine.name == "sqlite"
        self._engine = engine
        self._now = now
        self._publish = publish
        self._max_group = _MAX_SQLITE_GROUP if on_sqlite else 1
        self._urgent: deque[_Write] = deque()
        self._ordinary: deque[_Write] = deque()
        self._lock = threading.Lock()
        # The last to rest is woken first, since the processor's caches still hold its memory.
        self._resting: list[SimpleQueue[None]] = []
        self._closing = self._last_was_urgent = False
        self._loop = asyncio.get_running_loop()
        self._threads = [
            threading.Thread(target=self._run, name="writer", daemon=True)
            for _ in range(1 if on_sqlite else POSTGRES_WRITERS)
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, work: Callable[[Tx], Any], urgent: bool) -> "asyncio.Future[Any]":
        write = _Write(work, self._loop.create_future())
        with self._lock:
            (self._urgent if urgent else self._ordinary).append(write)
            if self._resting:
                self._resting.pop().put(None)
        return write.done

    async def close(self) -> None:
        """Finishes what was submitted."""
        with self._lock:
            self._closing = True
            for bell in self._resting:
                bell.put(None)
        for thread in self._threads:
            await asyncio.to_thread(thread.join)

    def _run(self) -> None:
        bell: SimpleQueue[None] = SimpleQueue()
        while True:
            with self._lock:
                if not (group := self._next_group()):
                    if self._closing:
                        return
                    self._resting.append(bell)
            if group:
                with COMMITS.time():
                    self._commit(group)
                self._loop.call_soon_threadsafe(self._report, group)
            else:
                bell.get()

    def _next_group(self) -> list[_Write]:
        """When both sorts wait they take turns, so that moves cannot starve the rest."""
        urgent = self._urgent and not (self._last_was_urgent and self._ordinary)
        waiting = self._urgent if urgent else self._ordinary
        self._last_was_urgent = bool(urgent)
        return [waiting.popleft() for _ in range(min(len(waiting), self._max_group))]

    def _commit(self, group: list[_Write], reconnect: bool = True) -> None:
        committing = False
        try:
            with writing(self._engine) as connection:
                if len(group) == 1:
                    self._perform(connection, group[0])
                else:
                    for write in group:
                        with _failing_alone(connection, write):
                            self._perform(connection, write)
                committing = True
        except Exception as error:
            # A pooled connection may have died with a database that has since come back.
            if reconnect and not committing and lost_connection(error):
                self._commit(group, reconnect=False)
                return
            for write in group:
                write.error = error

    def _perform(self, connection: Connection, write: _Write) -> None:
        write.tx = Tx(connection, self._now())
        write.result = write.tx.perform(write.work)

    def _report(self, group: list[_Write]) -> None:
        for write in group:
            if write.tx and write.error is None:
                for callback in write.tx.after_commit:
                    callback()
                for notice in write.tx.notices:
                    self._publish(notice)
            if write.done.cancelled():
                continue
            if write.error is None:
                write.done.set_result(write.result)
            else:
                # Its frames refer to the group, which would then last until a full collection.
                traceback.clear_frames(write.error.__traceback__)
                write.done.set_exception(write.error)


@contextmanager
def _failing_alone(connection: Connection, write: _Write) -> Iterator[None]:
    """Undoes only this write if it fails, in a SQLite transaction that it shares with others."""
    # `begin_nested` names each savepoint anew, so both ends would compile it every time.
    connection.exec_driver_sql("SAVEPOINT write")
    try:
        yield
    except Exception as error:
        # SQLite may have rolled the whole transaction back by itself, as when the disk is full.
        if isinstance(error, SQLAlchemyError) and not _in_transaction(connection):
            raise
        connection.exec_driver_sql("ROLLBACK TO write")
        write.error = error
    connection.exec_driver_sql("RELEASE write")


def _in_transaction(connection: Connection) -> bool:
    return not connection.invalidated and bool(connection.connection.in_transaction)
