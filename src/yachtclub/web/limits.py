"""Rate limits. Those by address leave room for a whole school behind one."""

import ipaddress
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from starlette.requests import HTTPConnection

from yachtclub.refusals import Refusal
from yachtclub.services import Services


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int


# By address
REQUESTS = Limit("requests", 12_000, 60)
NEW_GAMES = Limit("games", 600, 60)
DEVICE_GAMES = Limit("device-games", 600, 600)
COACHING = Limit("coaching", 1200, 60)
REVIEWS = Limit("reviews", 300, 60)
SIGN_INS = Limit("sign-ins", 600, 60)
NICKNAME_ACCOUNTS = Limit("nicknames", 1000, 3600)
FRIEND_LINK_MISSES = Limit("link-misses", 1000, 600)
TRANSFER_MISSES = Limit("transfer-misses", 1000, 600)
ROOM_MISSES_BY_ADDRESS = Limit("address-misses", 300, 600)
READERS_COMMANDS = Limit("readers-commands", 3000, 60)
READERS_PER_ADDRESS = 600
READERS_PER_PROCESS = 3000

# By player
ROOM_MISSES = Limit("misses", 10, 300)
NEW_ROOMS = Limit("rooms", 60, 600)
NEW_CHALLENGES = Limit("challenges", 30, 600)
NEW_TOURNAMENTS = Limit("tournaments", 30, 600)
ENTRIES = Limit("entries", 60, 600)
FRIEND_REQUESTS = Limit("friends", 60, 600)
CODE_LOOKUPS = Limit("codes", 60, 600)
KNOCKS = Limit("knocks", 60, 600)
RENAMES = Limit("renames", 60, 600)
NEW_CODES = Limit("new-codes", 20, 600)
PUSH_SETTINGS = Limit("push", 60, 600)
REPORTS = Limit("reports", 20, 3600)
EXPORTS = Limit("exports", 10, 600)
COSTLY_COMMANDS = Limit("commands", 300, 60)
REACTIONS = Limit("reactions", 10, 10)
SOCKETS_PER_PLAYER = 20

# By socket
MESSAGES = Limit("messages", 300, 5)


async def spend(services: Services, limit: Limit, who: str) -> None:
    if services.settings.rate_limits:
        count, left = await services.bus.count(f"{limit.name}:{who}", limit.seconds, 1)
        if count > limit.most:
            raise _refusal(left)


@asynccontextmanager
async def refundable(services: Services, charges: dict[Limit, str]) -> AsyncIterator[set[Limit]]:
    """Spends first, so that attempts made at once all count, and gives back what is not kept."""
    spent: list[Limit] = []
    kept: set[Limit] = set()
    try:
        for limit, who in charges.items():
            await spend(services, limit, who)
            spent.append(limit)
        yield kept
    finally:
        for limit in set(spent) - kept if services.settings.rate_limits else ():
            await services.bus.count(f"{limit.name}:{charges[limit]}", limit.seconds, -1)


def address(connection: HTTPConnection) -> str:
    """The client's, as uvicorn reports it. One IPv6 subscriber has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        parsed = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class MessageRate:
    """One socket's count. It lives in one process, so it needs no bus."""

    def __init__(self) -> None:
        self._count = 0
        self._ends = 0.0

    def spend(self) -> None:
        now = time.monotonic()
        if now >= self._ends:
            self._count, self._ends = 0, now + MESSAGES.seconds
        self._count += 1
        if self._count > MESSAGES.most:
            raise _refusal(self._ends - now)

    @property
    def flooding(self) -> bool:
        return self._count > 2 * MESSAGES.most


def _refusal(seconds_left: float) -> Refusal:
    return Refusal("rate_limited", seconds=max(1, math.ceil(seconds_left)))
