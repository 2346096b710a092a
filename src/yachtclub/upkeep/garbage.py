"""Keeps the garbage collector's pauses short.

Python collects once objects have grown in number. Moves replace thousands and add few, so by itself
it waits for seconds, and then holds every move up while it goes through all that are new.
"""

import asyncio
import gc
from time import monotonic

YOUNG_SECONDS = 0.2
ALL_SECONDS = 300.0
_REST_PER_SECOND_OF_PAUSE = 1000


def take_over() -> None:
    """What exists at start-up lives for ever."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 1_000_000)


def skip_last_collection() -> None:
    """Python would go through every closed socket's objects on its way out."""
    gc.freeze()


async def collect_young() -> None:
    gc.collect(1)


async def collect_all() -> None:
    """The pause grows with the number of sockets, so a fuller server makes it less often."""
    began = monotonic()
    gc.collect()
    await asyncio.sleep(_REST_PER_SECOND_OF_PAUSE * (monotonic() - began))
