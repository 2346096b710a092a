"""今日の5問: a day's set of due drills and then new puzzles, and the streak of sets."""

import random
from datetime import date
from functools import lru_cache

from typing_extensions import TypedDict

from yachtclub import players
from yachtclub.clock import japan_date
from yachtclub.rules import Ruleset
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Database, Tx
from yachtclub.store.queries import training
from yachtclub.store.queries.training import DailyPuzzle, Mistake
from yachtclub.strategy import Library
from yachtclub.strategy.training import START_RATING, new_puzzle, puzzle_from_id, puzzle_id
from yachtclub.strategy.training.puzzles import is_plain
from yachtclub.streaks import streak
from yachtclub.training.puzzles import Puzzles, drill

SIZE = 5
_HARDER_BY = 100
_DRILLS_LOOKED_AT = 20


class DailyItem(TypedDict):
    id: str
    correct: bool | None


class DailySet(TypedDict):
    """`puzzles` is empty until the set is begun. A guest's browser keeps their progress."""

    date: str
    puzzles: list[DailyItem]
    streak: int


class DailyFive:
    def __init__(self, database: Database, pool: SolverPool, puzzles: Puzzles) -> None:
        self._database = database
        self._pool = pool
        self._puzzles = puzzles

    async def begin(self, ruleset: Ruleset, user_id: str | None) -> DailySet:
        """Repeating it gives the same set."""
        today, read = japan_date(self._database.now()), self._database.read
        if user_id is None:
            ids = await self._pool.run(_for_guests, ruleset, today)
            puzzles = [DailyItem(id=id, correct=None) for id in ids]
            return DailySet(date=str(today), puzzles=puzzles, streak=0)
        chosen = [each.puzzle for each in await read(_still_set, user_id, today, ruleset)]
        if len(chosen) < SIZE:
            due = await read(training.due_mistakes, user_id, ruleset.id, _DRILLS_LOOKED_AT)
            chosen = list(dict.fromkeys(chosen + await self._pool.run(_varied, due)))
            while len(chosen) < SIZE:
                puzzle = await self._puzzles.next(ruleset, user_id, None)
                chosen = list(dict.fromkeys([*chosen, puzzle.id]))
            await self._database.write(_fill, user_id, today, ruleset, chosen)
        return await read(state, user_id, ruleset, today)


def state(tx: Tx, user_id: str, ruleset: Ruleset, today: date) -> DailySet:
    done = dict.fromkeys(training.days_with_answers(tx, user_id, SIZE), "completed")
    own = training.daily_set(tx, user_id, str(today), ruleset.id)
    puzzles = [DailyItem(id=id, correct=correct) for id, correct in own]
    return DailySet(date=str(today), puzzles=puzzles, streak=streak(done, today))


@lru_cache(maxsize=4)
def _for_guests(library: Library, ruleset: Ruleset, day: date) -> tuple[str, ...]:
    """They get harder, and every server draws the same."""
    rng, ids = random.Random(f"{ruleset.id} {day}"), dict[str, None]()
    while len(ids) < SIZE:
        rating = START_RATING + _HARDER_BY * len(ids)
        ids[puzzle_id(new_puzzle(library, ruleset, rating, rng))] = None
    return tuple(ids)


def _varied(library: Library, due: list[Mistake]) -> list[str]:
    """Of those that are only "keep the triple", all but one wait behind the others."""
    plain = [mistake for mistake in due if is_plain(library, drill(mistake).position)]
    return [mistake.id for mistake in sorted(due, key=lambda mistake: mistake in plain[1:])]


def _still_set(tx: Tx, user_id: str, day: date, ruleset: Ruleset) -> list[DailyPuzzle]:
    """A drill goes when its mistake is made again, and another then takes its place."""
    return [
        each
        for each in training.daily_set(tx, user_id, str(day), ruleset.id)
        if each.correct is not None
        or puzzle_from_id(each.puzzle)
        or training.mistake(tx, user_id, each.puzzle)
    ]


def _fill(tx: Tx, user_id: str, day: date, ruleset: Ruleset, chosen: list[str]) -> None:
    """Another tab may have filled it meanwhile."""
    tx.lock_players(user_id)
    players.require(tx, user_id)
    answers = dict(_still_set(tx, user_id, day, ruleset))
    ids = list(dict.fromkeys([*answers, *chosen]))[:SIZE]
    filled = [DailyPuzzle(id, answers.get(id)) for id in ids]
    training.put_daily_set(tx, user_id, str(day), ruleset.id, filled)
