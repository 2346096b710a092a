"""Bounds the memory that reference cycles can hold.

Python counts objects and not bytes, so a few cycles with large arrays in them could wait for a full
collection until the memory is gone.
"""

import gc
from collections.abc import Callable
from time import monotonic

import psutil

CHECK_SECONDS = 0.2
_MAX_GROWTH = 1.25
_SOCKET_BYTES = 100 * 1024
# A full collection stops the process for about 60 ms, and 0.15 ms more for each socket.
_FEW_SOCKETS = 20
_REST_SECONDS = 60


class GarbageWatch:
    """Collects everything now and then while few are connected.

    A busy process is stopped only once it has grown by a quarter more than new sockets explain.
    """

    def __init__(self, count_sockets: Callable[[], int]) -> None:
        self._process = psutil.Process()
        self._count_sockets = count_sockets
        self._note_collection()

    def _size(self) -> int:
        """Linux says how much is mapped from files, as master's strategy tables are."""
        memory = self._process.memory_info()
        return memory.rss - getattr(memory, "shared", 0)

    def _note_collection(self) -> None:
        self._max_size = _MAX_GROWTH * self._size()
        self._most_sockets = self._count_sockets()
        self._due = monotonic() + _REST_SECONDS

    async def check(self) -> None:
        sockets = self._count_sockets()
        # Memory that closed sockets have freed stays with the process.
        self._max_size += _SOCKET_BYTES * max(0, sockets - self._most_sockets)
        self._most_sockets = max(sockets, self._most_sockets)
        is_due = sockets <= _FEW_SOCKETS and monotonic() > self._due
        if not is_due and self._size() < self._max_size:
            return
        gc.collect()
        # Freed memory that stayed resident would raise the next limit. Only musl has no such call.
        if hasattr(psutil, "heap_trim"):
            psutil.heap_trim()
        self._note_collection()
