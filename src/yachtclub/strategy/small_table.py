"""A table that players wait for: built in this process if need be, with or without a cache."""

import threading
from collections.abc import Callable

import numpy as np
import structlog

from yachtclub.strategy.keeps import Floats
from yachtclub.strategy.table_file import TableFile

log = structlog.get_logger()

_WAIT_SECONDS = 60
"""A process that hangs while it holds the lock is not waited for longer."""


class SmallTable:
    def __init__(self, file: TableFile, build: Callable[[], Floats]) -> None:
        self._file = file
        self._build = build
        self._values: Floats | None = None
        self._lock = threading.Lock()

    def values(self) -> Floats:
        """Flat, and the same array every time."""
        with self._lock:
            if self._values is None:
                self._values = self._read_or_build()
            return self._values

    def save(self) -> None:
        """Leaves a sound copy on disk, or raises OSError."""
        values = self.values()
        if self._file.read() is None:
            with self._file.lock():
                self._file.write([values.tobytes()])

    def _read_or_build(self) -> Floats:
        table: memoryview | bytes | None = self._file.read()
        try:
            if table is None:
                with self._file.lock(_WAIT_SECONDS):
                    table = self._file.read()
                    if table is None:
                        table = self._build().tobytes()
                        self._file.write([table])
        except OSError as error:
            log.warning("table_not_cached", path=str(self._file.path), error=str(error))
        return self._build().ravel() if table is None else np.frombuffer(table)
