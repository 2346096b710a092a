"""The daily game: one Yacht deal for each day in Japan, the streak, and the calendar."""

import asyncio
import calendar
from datetime import date

from typing_extensions import TypedDict

from yachtclub.clock import end_of_japan_date, japan_date
from yachtclub.deals.dealing import new_deal
from yachtclub.deals.standings import AttemptView, attempt_view, status_of
from yachtclub.games.deal import Deal, DealRepository
from yachtclub.games.views import DealView, deal_view
from yachtclub.refusals import Refusal
from yachtclub.rules import YACHT
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Database, Tx
from yachtclub.store.queries import deals
from yachtclub.streaks import streak


class Day(TypedDict):
    """`streak` is as of today, and `streak_then` as of `date`. `next_at` is when tomorrow's opens.

    `unfinished` is the id of yesterday's game, while you can still complete it.
    """

    date: str
    deal: DealView
    streak: int
    streak_then: int
    attempt: AttemptView | None
    unfinished: str | None
    """The game of an earlier day, while it can still be completed."""
    today: str
    next_at: int
    """When tomorrow's deal opens."""
    now: int


class CalendarDay(TypedDict):
    date: str
    attempt: AttemptView | None


class Calendar(TypedDict):
    days: list[CalendarDay]
    first: str | None
    """The first day that the site had a deal."""


class Daily:
    def __init__(self, database: Database, repository: DealRepository, pool: SolverPool) -> None:
        self._database = database
        self._repository = repository
        self._pool = pool
        self._dealing = asyncio.Lock()

    async def day(self, wanted: date | None, viewer: str | None) -> Day:
        """Today's deal is made when someone first asks for it."""
        today = japan_date(self._database.now())
        deal = await self._find(wanted or today)
        if deal is None and wanted in (None, today):
            deal = await self._deal(today)
        if deal is None:
            raise Refusal("not_found")
        return await self._database.read(_day, deal, today, viewer)

    async def _find(self, day: date) -> Deal | None:
        return await self._database.read(self._repository.of_day, day.isoformat())

    async def _deal(self, day: date) -> Deal | None:
        # The lock spares a crowd at midnight the work. Between servers, the database decides.
        async with self._dealing:
            if await self._find(day) is None:
                deal = await self._pool.run(new_deal, YACHT)
                dated = deal._replace(day=day.isoformat(), closes_at=end_of_japan_date(day))
                await self._database.write(self._repository.add, dated)
        return await self._find(day)


def month(tx: Tx, first_day: date, viewer: str | None) -> Calendar:
    """The days of one month that had a deal."""
    last_day = first_day.replace(day=calendar.monthrange(first_day.year, first_day.month)[1])
    dealt = deals.of_days(tx, first_day.isoformat(), last_day.isoformat())
    own = deals.attempts_of(tx, [deal.id for deal in dealt], viewer)
    days = [CalendarDay(date=str(d.day), attempt=attempt_view(own.get(d.id))) for d in dealt]
    return {"days": days, "first": deals.first_day(tx)}


def _day(tx: Tx, deal: Deal, today: date, viewer: str | None) -> Day:
    days = deals.days_of(tx, viewer) if viewer else []
    played = {row.day: status_of(row) for row in days}
    late = (row.game_id for row in days if row.finished_at is None and row.day < today.isoformat())
    return {
        "date": str(deal.day),
        "deal": deal_view(deal),
        "streak": streak(played, today),
        "streak_then": streak(played, date.fromisoformat(str(deal.day))),
        "attempt": attempt_view(deals.attempt_of(tx, deal.id, viewer)),
        "unfinished": min(late, default=None),
        "today": today.isoformat(),
        "next_at": end_of_japan_date(today),
        "now": tx.now,
    }
