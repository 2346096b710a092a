"""Leaving some of the processor to moves, which slow down sharply as the last of it is used."""

import asyncio
from time import monotonic, process_time

_SHARE = 0.9
_BURST_SECONDS = 0.02
_CAUGHT_UP_SECONDS = 0.003
_PAUSE_SECONDS = 0.004
# The caller can then let a little work through, however busy the process is.
_MAX_WAIT_SECONDS = 0.02


class _Overwork:
    """The processor time that all threads have lately used beyond their share of one core."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._wall, self._used = monotonic(), process_time()

    def seconds(self) -> float:
        wall, used = monotonic(), process_time()
        beyond = (used - self._used) - _SHARE * (wall - self._wall)
        self._seconds = min(max(0.0, self._seconds + beyond), 2 * _BURST_SECONDS)
        self._wall, self._used = wall, used
        return self._seconds


_overwork = _Overwork()


async def give_way() -> bool:
    """Waits for time to spare, and a quiet round of the event loop. False if none came."""
    give_up = monotonic() + _MAX_WAIT_SECONDS
    while (began := monotonic()) < give_up:
        rested = _overwork.seconds() < _BURST_SECONDS
        await asyncio.sleep(0 if rested else _PAUSE_SECONDS)
        if rested and monotonic() - began < _CAUGHT_UP_SECONDS:
            return True
    return False
