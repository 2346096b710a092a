"""The site's daily counts: players, games, and searches that found nobody.

Each server counts in memory and adds to the database now and then, so no request writes for it.
Of a guest, nothing is noted but that a game began.
"""

import asyncio
from collections import Counter
from collections.abc import Collection
from datetime import timedelta
from itertools import islice
from typing import Literal, get_args

from typing_extensions import TypedDict

from yachtclub.clock import SECOND, japan_date
from yachtclub.store import Database, Tx
from yachtclub.store.queries import games, site, tickets, users
from yachtclub.store.queries.users import User

SAVE_SECONDS = 15.0
DAYS_SHOWN = 30

# A search is carried from page to page, each with a new socket.
_SEARCH_RESUMES_WITHIN = 30 * SECOND
_PLAYERS_PER_WRITE = 500

GameSort = Literal[
    "solo", "cpu", "local", "practice", "daily", "challenge", "tournament", "random", "room"
]


class ActiveDay(TypedDict):
    date: str
    players: int
    new: int
    returning: int
    games: dict[GameSort, int]
    """Those that began."""
    unmatched: int
    """Searches for a random match that ended without one."""


class Activity:
    """Its methods are for the event loop."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._counts: Counter[tuple[str, str]] = Counter()
        self._visits: set[tuple[str, str]] = set()
        self._dropped_searches: dict[str, int] = {}
        self._saving = asyncio.Lock()

    def note_visit(self, user: User) -> None:
        if user.seen_on != (today := _day(self._database.now())):
            self._visits.add((today, user.id))

    def note_game(self, sort: GameSort) -> None:
        self._count(sort)

    def note_cancelled_search(self, user_id: str) -> None:
        self._dropped_searches.pop(user_id, None)
        self._count("unmatched")

    def note_dropped_search(self, user_id: str) -> None:
        """Its socket has closed. It counts unless the player soon searches again, or plays."""
        self._dropped_searches[user_id] = self._database.now()

    async def save(self) -> None:
        """What cannot be saved is kept for the next time."""
        async with self._saving:
            await self._settle_searches()
            for _ in range(len(self._visits) // _PLAYERS_PER_WRITE + 1):
                counts, visits = self._counts.copy(), set(islice(self._visits, _PLAYERS_PER_WRITE))
                if counts or visits:
                    await self._database.write(_add, counts, visits)
                self._counts -= counts
                self._visits -= visits

    def _count(self, what: str) -> None:
        self._counts[_day(self._database.now()), what] += 1

    async def _settle_searches(self) -> None:
        long_ago = self._database.now() - _SEARCH_RESUMES_WITHIN
        due = [id for id, at in self._dropped_searches.items() if at <= long_ago]
        gone = await self._database.read(_neither_searching_nor_playing, due) if due else set()
        for user_id in due:
            if self._dropped_searches.pop(user_id, None) and user_id in gone:
                self._count("unmatched")


def recent_days(tx: Tx) -> list[ActiveDay]:
    """Today first."""
    days = [str(japan_date(tx.now) - timedelta(days=back)) for back in range(DAYS_SHOWN)]
    counts = Counter(site.counts_since(tx, days[-1]))
    return [
        ActiveDay(
            date=day,
            players=counts[day, "new"] + counts[day, "returning"],
            new=counts[day, "new"],
            returning=counts[day, "returning"],
            games={sort: counts[day, sort] for sort in get_args(GameSort)},
            unmatched=counts[day, "unmatched"],
        )
        for day in days
    ]


def _add(tx: Tx, counts: Counter[tuple[str, str]], visits: Collection[tuple[str, str]]) -> None:
    """A player's own row says whether they were counted that day, by this server or another."""
    players: Counter[tuple[str, str]] = Counter()
    for day in sorted({day for day, _ in visits}):
        for signed_up in users.mark_seen(tx, [id for on, id in visits if on == day], day):
            players[day, "new" if _day(signed_up) == day else "returning"] += 1
    site.add_counts(tx, counts + players)


def _neither_searching_nor_playing(tx: Tx, user_ids: Collection[str]) -> set[str]:
    return {id for id in user_ids if not (tickets.of_user(tx, id) or games.live_match(tx, id))}


def _day(at: int) -> str:
    return str(japan_date(at))
