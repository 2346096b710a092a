"""Gathers small writes of one sort, such as moves, so that they share statements and a commit."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Generic, TypeVar

from sqlalchemy import exc

from yachtclub.store.engine import waited_for_lock

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_MAX_GROUP = 500
# A commit costs as much CPU as several moves. While they come in company, one begins this often.
_GATHER_SECONDS = 0.02
# Moves that come fast enough to make so large a group need hardly any wait.
_LARGE_GROUP = 30
_BRIEF_GATHER_SECONDS = 0.002
# A group that takes longer than this is stuck on something, and the next one starts beside it.
_OVERTAKE_SECONDS = 0.1


class GroupCommit(Generic[Item, Outcome]):
    """`commit` writes a list of items in one transaction, and returns an outcome for each."""

    def __init__(self, commit: Callable[[list[Item]], Awaitable[list[Outcome]]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[Item, asyncio.Future[Outcome]]] = []
        self._gathering: asyncio.Task[None] | None = None
        self._committing: set[asyncio.Task[None]] = set()

    def submit(self, item: Item) -> "asyncio.Future[Outcome]":
        done: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        if self._gathering is None:
            self._gathering = asyncio.create_task(self._gather())
        return done

    async def close(self) -> None:
        """Finishes what was submitted."""
        if self._gathering:
            await self._gathering
        await asyncio.gather(*self._committing)

    async def _gather(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:_MAX_GROUP], self._waiting[_MAX_GROUP:]
            began, task = monotonic(), asyncio.create_task(self._commit_group(group))
            self._committing.add(task)
            task.add_done_callback(self._committing.discard)
            await asyncio.wait([task], timeout=_OVERTAKE_SECONDS)
            if len(group) >= _LARGE_GROUP:
                await asyncio.sleep(_BRIEF_GATHER_SECONDS)
            elif len(group) > 1:
                await asyncio.sleep(began + _GATHER_SECONDS - monotonic())
        self._gathering = None

    async def _commit_group(self, group: list[tuple[Item, "asyncio.Future[Outcome]"]]) -> None:
        try:
            outcomes = await self._commit([item for item, _ in group])
        except Exception as error:
            if len(group) > 1 and not _is_outage(error):
                # Each is tried by itself, so that only the one at fault fails.
                await asyncio.gather(*(self._commit_group([one]) for one in group))
                return
            for _, done in group:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if not done.cancelled():
                    done.set_result(outcome)


def _is_outage(error: Exception) -> bool:
    """The database failed, and not some item: trying each would only fail many times."""
    return isinstance(error, exc.OperationalError | exc.TimeoutError) and not waited_for_lock(error)
