"""Leaving some of the processor to moves, which slow down sharply as the last of it is used."""

import asyncio
from time import monotonic, process_time

_CAUGHT_UP_SECONDS = 0.003
_PAUSE_SECONDS = 0.004
# The caller can then let a little work through, however busy the process is.
_MAX_WAIT_SECONDS = 0.02


class Budget:
    """A share of one core for all threads, which they may overspend by `burst_seconds`."""

    def __init__(self, share: float, burst_seconds: float) -> None:
        self._share, self._burst = share, burst_seconds
        self._debt = 0.0
        self._wall, self._used = monotonic(), process_time()

    def is_spent(self) -> bool:
        wall, used = monotonic(), process_time()
        beyond = (used - self._used) - self._share * (wall - self._wall)
        self._debt = min(max(0.0, self._debt + beyond), 2 * self._burst)
        self._wall, self._used = wall, used
        return self._debt >= self._burst


_for_requests = Budget(share=0.9, burst_seconds=0.02)
# It is the larger one, so that a line of requests cannot spend it.
for_matches = Budget(share=0.93, burst_seconds=0.1)


async def give_way() -> bool:
    """Waits for time to spare, and a quiet round of the event loop. False if none came."""
    give_up = monotonic() + _MAX_WAIT_SECONDS
    while (began := monotonic()) < give_up:
        rested = not _for_requests.is_spent()
        await asyncio.sleep(0 if rested else _PAUSE_SECONDS)
        if rested and monotonic() - began < _CAUGHT_UP_SECONDS:
            return True
    return False
