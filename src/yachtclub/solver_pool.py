"""Runs what needs the solver, and may wait for its tables, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from yachtclub.refusals import Refusal
from yachtclub.strategy import Library

P = ParamSpec("P")
T = TypeVar("T")


class SolverPool:
    """A few threads, and a bounded line of work that waits for them."""

    def __init__(self, library: Library, threads: int, max_waiting: int) -> None:
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix="strategy")
        self._library = library
        self._places = max_waiting

    async def run(
        self, work: Callable[Concatenate[Library, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        if not self._places:
            raise Refusal("unavailable")
        self._places -= 1
        try:
            call = partial(work, self._library, *args, **kwargs)
            return await asyncio.get_running_loop().run_in_executor(self.threads, call)
        finally:
            self._places += 1

    def close(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
