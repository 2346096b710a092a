"""Lets requests and handshakes in a few at a time, fairly, and refuses those that wait too long."""

import asyncio
import random
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from itertools import islice
from time import monotonic
from typing import Literal, NamedTuple, cast

from yachtclub.admission.fair_line import FairLine, Path
from yachtclub.admission.giving_way import for_matches, give_way
from yachtclub.refusals import Refusal
from yachtclub.telemetry import WAITING

PERMITS_PER_CLIENT = 2
UNDER_WAY_PER_CLIENT = 24
UNDER_WAY_PER_SESSION = 8
MAX_WAITING_PER_CLIENT = 500
MAX_WAITING = 4000
# A page gives up after 8 s.
MAX_WAIT_SECONDS = 7.0
# A browser never asks again for a script that was refused, and its page then never starts.
MAX_FILE_WAIT_SECONDS = 60.0
# Work that takes longer is waiting for something, such as a database that hangs.
LEASE_SECONDS = 0.25
# The site is crowded when someone has waited this long among so many other clients.
LONG_WAIT_SECONDS = 2.0
CROWD = 20
CROWDED_FOR_SECONDS = 5.0
# Fewer sockets than this cannot be what fills a core, so turning searches away would not help.
MANY_SOCKETS = 1000

Line = Literal["probes", "tables", "files", "others"]


class Caller(NamedTuple):
    line: Line
    client: str
    session: str


class Gate:
    """The lines take turns, then the clients in a line, and then the sessions of a client."""

    def __init__(self, permits: int, behind: "Gate | None" = None) -> None:
        """A gate that is `behind` another gives way, to moves and to a crowd that waits there.

        The one in front fills its permits however busy the process is, so they have no lease.
        """
        self._permits = permits
        self._behind = behind
        self._line = FairLine()
        self._leases: dict[asyncio.Future[None], Path] = {}
        # These count by every beginning of a caller: in all, by line, by client and by session.
        self._waiting: Counter[Path] = Counter()
        self._under_way: Counter[Path] = Counter()
        self._admitting: asyncio.Task[None] | None = None
        self._crowded_until = 0.0

    def refuse_if_crowded(self, sockets: int) -> None:
        """For what would add to the load for minutes to come, such as a new match.

        Players who already have a socket wait in no line, so only the processor shows their load.
        """
        is_full = sockets >= MANY_SOCKETS and for_matches.is_spent()
        if is_full or monotonic() < self._crowded_until:
            raise Refusal("crowded", seconds=random.randint(10, 30))

    @asynccontextmanager
    async def permit(self, caller: Caller) -> AsyncIterator[None]:
        """Waits for the caller's turn. Raises the refusal `busy` if that does not come."""
        loop = asyncio.get_running_loop()
        admitted: asyncio.Future[None] = loop.create_future()
        lease = None
        try:
            await self._wait(caller, admitted)
            if self._behind:
                lease = loop.call_later(LEASE_SECONDS, self._free, admitted)
            yield
        finally:
            if lease:
                lease.cancel()
            if admitted.done():
                _count(self._under_way, caller, -1)
                self._free(admitted)

    async def _wait(self, caller: Caller, admitted: "asyncio.Future[None]") -> None:
        own, is_file = self._waiting[caller[:2]], caller.line == "files"
        if not is_file and self._is_full_for(caller):
            raise _busy()
        began = monotonic()
        _count(self._waiting, caller, 1)
        WAITING.inc()
        self._line.add((*caller, admitted))
        self._admit_soon()
        try:
            longest = MAX_FILE_WAIT_SECONDS if is_file else MAX_WAIT_SECONDS
            await asyncio.wait([admitted], timeout=longest)
        finally:
            _count(self._waiting, caller, -1)
            WAITING.dec()
            if not admitted.done():
                self._line.remove((*caller, admitted))
        # A client that waits behind itself says nothing of the site.
        if not own and monotonic() - began > LONG_WAIT_SECONDS and self.has_crowd():
            self._crowded_until = monotonic() + CROWDED_FOR_SECONDS
        if not admitted.done():
            raise _busy()

    def _is_full_for(self, caller: Caller) -> bool:
        """Those who have nothing waiting are not shut out by those who have filled the line."""
        own = self._waiting[caller[:2]]
        if own >= MAX_WAITING_PER_CLIENT * (1 if self._waiting[caller] else 2):
            return True
        return self._waiting[caller[:1]] >= MAX_WAITING * (1 if own else 2)

    def has_crowd(self) -> bool:
        clients = (start for start in self._waiting if len(start) == 2)
        return len(list(islice(clients, CROWD))) == CROWD

    def _free(self, admitted: "asyncio.Future[None]") -> None:
        self._leases.pop(admitted, None)
        if self._waiting:
            self._admit_soon()

    def _admit_soon(self) -> None:
        if self._admitting is None or self._admitting.done():
            self._admitting = asyncio.create_task(self._admit())

    async def _admit(self) -> None:
        while self._next():
            if not self._behind or await give_way():
                self._let_in(self._permits)
            else:
                self._let_in(1, only="probes" if self._behind.has_crowd() else None)

    def _let_in(self, most: int, only: Line | None = None) -> None:
        for path in islice(iter(partial(self._next, only), None), most):
            self._line.remove(path)
            admitted = cast("asyncio.Future[None]", path[-1])
            self._leases[admitted] = path[:2]
            _count(self._under_way, path[:-1], 1)
            admitted.set_result(None)

    def _next(self, only: Line | None = None) -> Path | None:
        if len(self._leases) >= self._permits:
            return None
        return self._line.first(
            lambda start: only not in (None, start[0]) or self._has_its_share(start)
        )

    def _has_its_share(self, start: Path) -> bool:
        if start not in self._under_way or len(start) < 2:
            return False
        if len(start) == 3:
            return self._under_way[start] >= UNDER_WAY_PER_SESSION
        return (
            self._under_way[start] >= UNDER_WAY_PER_CLIENT
            or list(self._leases.values()).count(start) >= PERMITS_PER_CLIENT
        )


def _count(counts: Counter[Path], caller: Path, change: int) -> None:
    """A count of none is forgotten, or every client that ever came would stay in memory."""
    for length in range(len(caller) + 1):
        counts[caller[:length]] += change
        if not counts[caller[:length]]:
            del counts[caller[:length]]


def _busy() -> Refusal:
    """The times differ, so that those who are refused together do not come back together."""
    return Refusal("busy", seconds=random.randint(1, 4))
