"""Servers with Redis share a database; one without must have it alone.

Either kind of lock dies with its process, so a crash leaves nothing to clean up. On PostgreSQL it
belongs to a transaction that stays open, since that is all that a pooler keeps on one session.
"""

from contextlib import suppress
from pathlib import Path

from filelock import ReadWriteLock, Timeout
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from yachtclub.settings import SetupError
from yachtclub.store.engine import begin, explaining_failure, sqlite_file

_KEY = 0x7961_6368_7402
# A server that was just killed may hold its lock for a moment longer.
_WAIT_SECONDS = 1
# A pooler keeps a dead machine's connection alive, so a lock that is not renewed lapses too.
_LEASE = "30s"
_BEFORE_LOCKING = (
    # At a stricter level the transaction would keep a snapshot, and hold back vacuum.
    "SET TRANSACTION ISOLATION LEVEL READ COMMITTED",
    f"SET LOCAL lock_timeout = '{_WAIT_SECONDS}s'",
    # A migration holds the lock for as long as it takes, and does not renew it.
    "SET LOCAL idle_in_transaction_session_timeout = 0",
)
_IN_USE = (
    "another server is using this database: "
    "stop it, or set YACHT_REDIS_URL on every server to run several"
)


class ServerLock:
    def __init__(self, engine: Engine, shared: bool) -> None:
        self._engine = engine
        self._shared = shared
        self._file_lock: ReadWriteLock | None = None
        self._connection: Connection | None = None

    def acquire(self, refusal: str = _IN_USE) -> None:
        file = sqlite_file(self._engine)
        with explaining_failure(self._engine):
            acquired = self._lock_file(file) if file else self._lock_postgres()
        if not acquired:
            self.release()
            raise SetupError(refusal)

    def renew(self) -> None:
        """Once renewed, it must go on being so. A lock that PostgreSQL forgot is taken again."""
        if self._file_lock:
            return
        with suppress(SQLAlchemyError):
            if self._connection:
                self._connection.exec_driver_sql(
                    f"SET LOCAL idle_in_transaction_session_timeout = '{_LEASE}'"
                )
                return
        self.release()
        self.acquire()

    def release(self) -> None:
        if self._file_lock:
            self._file_lock.close()
        if self._connection:
            self._connection.invalidate()
            self._connection.close()
        self._file_lock = self._connection = None

    def _lock_file(self, file: Path) -> bool:
        # Every symbolic link to the database must lead to the same lock.
        lock = ReadWriteLock(f"{file.resolve()}.lock", is_singleton=False)
        self._file_lock = lock
        try:
            (lock.acquire_read if self._shared else lock.acquire_write)(_WAIT_SECONDS)
        except Timeout:
            return False
        return True

    def _lock_postgres(self) -> bool:
        self._connection = connection = self._engine.connect()
        begin(connection)
        function = "pg_advisory_xact_lock_shared" if self._shared else "pg_advisory_xact_lock"
        try:
            # With no parameters it leaves no portal open, which would keep a snapshot too.
            connection.exec_driver_sql("; ".join([*_BEFORE_LOCKING, f"SELECT {function}({_KEY})"]))
        except SQLAlchemyError:
            if connection.invalidated:
                raise
            return False
        return True
