"""Bounds the memory that reference cycles can hold.

Python counts objects and not bytes, so a few cycles with large arrays in them could wait for a full
collection until the memory is gone.
"""

import gc
from time import monotonic

import psutil

CHECK_SECONDS = 0.2
_MAX_GROWTH = 1.25
_MIN_REST_SECONDS = 20
_REST_PER_SECOND_OF_PAUSE = 1000


class GarbageWatch:
    """Collects everything once the process has grown by a quarter, and otherwise now and then."""

    def __init__(self) -> None:
        self._process = psutil.Process()
        self._note_collection(pause=0)

    async def check(self) -> None:
        if self._process.memory_info().rss < self._max_size and monotonic() < self._due:
            return
        began = monotonic()
        gc.collect()
        # Freed memory that stayed resident would raise the next limit. Only musl has no such call.
        if hasattr(psutil, "heap_trim"):
            psutil.heap_trim()
        self._note_collection(monotonic() - began)

    def _note_collection(self, pause: float) -> None:
        """The pause grows with the number of sockets, so a fuller server rests for longer."""
        self._max_size = _MAX_GROWTH * self._process.memory_info().rss
        self._due = monotonic() + _MIN_REST_SECONDS + _REST_PER_SECOND_OF_PAUSE * pause
