"""A player's puzzle rating, the puzzles that they have answered, and their mistakes to drill."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from yachtclub.store.schema import daily_puzzles, mistakes, puzzle_answers, puzzle_ratings
from yachtclub.store.transaction import Tx, Upsert


class PuzzleRating(NamedTuple):
    rating: float
    answered: int = 0
    solved: int = 0


class Mistake(NamedTuple):
    id: str
    user_id: str
    ruleset: str
    puzzle: str
    dice: str
    habit: str
    loss: float
    due_at: int | None
    """None once it is learnt."""
    streak: int | None = None
    """Right answers in a row. None until it is first answered."""


class DailyPuzzle(NamedTuple):
    """`puzzle` is the id of a puzzle or of a mistake."""

    puzzle: str
    correct: bool | None


_MISTAKES = select(*mistakes.c[Mistake._fields])
_ADD_MISTAKES = insert(mistakes)
_OWN = mistakes.c.user_id == bindparam("user")
_REMOVE_MISTAKES = delete(mistakes).where(_OWN, mistakes.c.puzzle.in_(bindparam("puzzles")))
_SURPLUS = (
    select(mistakes.c.id)
    .where(_OWN, mistakes.c.ruleset == bindparam("rules"))
    .order_by(mistakes.c.due_at.is_(None), mistakes.c.streak.is_(None), mistakes.c.loss.desc())
    .offset(bindparam("kept"))
)
_TRIM_MISTAKES = delete(mistakes).where(mistakes.c.id.in_(_SURPLUS))
_PUT_RATING = Upsert(puzzle_ratings)


def rating_of(tx: Tx, user_id: str, ruleset: str) -> PuzzleRating | None:
    own = select(*puzzle_ratings.c[PuzzleRating._fields]).filter_by(
        user_id=user_id, ruleset=ruleset
    )
    row = tx.row(own)
    return PuzzleRating(*row) if row else None


def put_rating(tx: Tx, user_id: str, ruleset: str, rating: PuzzleRating) -> None:
    tx.upsert(_PUT_RATING, {"user_id": user_id, "ruleset": ruleset, **rating._asdict()})


def add_answer(tx: Tx, user_id: str, puzzle: str, correct: bool) -> bool:
    """False if the player has answered it before."""
    answer = {"user_id": user_id, "puzzle": puzzle, "correct": correct, "answered_at": tx.now}
    return tx.insert_if_new(puzzle_answers, answer)


def has_answered(tx: Tx, user_id: str, puzzle: str) -> bool:
    return tx.row(select(puzzle_answers).filter_by(user_id=user_id, puzzle=puzzle)) is not None


def earlier_answer(tx: Tx, user_id: str, puzzle: str) -> tuple[bool, bool]:
    """Whether the player's answer to it was correct, and whether they have given none since."""
    own = select(puzzle_answers).filter_by(user_id=user_id)
    answer = tx.row(own.filter_by(puzzle=puzzle))
    since = own.where(puzzle_answers.c.answered_at >= answer.answered_at)
    return answer.correct, len(tx.rows(since.limit(2))) == 1


def put_mistakes(tx: Tx, user_id: str, new: Sequence[Mistake]) -> None:
    """One that is made again starts over."""
    if new:
        tx.run(_REMOVE_MISTAKES, {"user": user_id, "puzzles": [each.puzzle for each in new]})
        tx.run(_ADD_MISTAKES, [mistake._asdict() for mistake in new])


def trim_mistakes(tx: Tx, user_id: str, ruleset: str, kept: int) -> None:
    """The learnt ones go first, and then the cheapest of those that were never answered."""
    tx.run(_TRIM_MISTAKES, {"user": user_id, "rules": ruleset, "kept": kept})


def mistake(tx: Tx, user_id: str, mistake_id: str) -> Mistake | None:
    row = tx.row(_MISTAKES.filter_by(id=mistake_id, user_id=user_id))
    return Mistake(*row) if row else None


def due_mistakes(
    tx: Tx, user_id: str, ruleset: str, limit: int, habit: str | None = None
) -> list[Mistake]:
    """Those that are being learnt come before new ones, and the costliest first."""
    due = _MISTAKES.filter_by(user_id=user_id, ruleset=ruleset).where(mistakes.c.due_at <= tx.now)
    order = (mistakes.c.streak.is_(None), mistakes.c.loss.desc(), mistakes.c.id)
    rows = tx.rows((due.filter_by(habit=habit) if habit else due).order_by(*order).limit(limit))
    return [Mistake(*row) for row in rows]


def reschedule(tx: Tx, mistake_id: str, streak: int, due_at: int | None) -> None:
    tx.run(update(mistakes).filter_by(id=mistake_id).values(streak=streak, due_at=due_at))


def count_mistakes(tx: Tx, user_id: str, ruleset: str) -> Any:
    """A row of how many are `due` and `learnt`, and `next_at` for those that wait."""
    due_at = mistakes.c.due_at
    counts = select(
        func.count().filter(due_at <= tx.now).label("due"),
        func.count().filter(due_at.is_(None)).label("learnt"),
        func.min(due_at).filter(due_at > tx.now).label("next_at"),
    )
    return tx.row(counts.where(mistakes.c.user_id == user_id, mistakes.c.ruleset == ruleset))


def daily_set(tx: Tx, user_id: str, day: str, ruleset: str) -> list[DailyPuzzle]:
    own = select(daily_puzzles).filter_by(user_id=user_id, day=day, ruleset=ruleset)
    return [DailyPuzzle(row.puzzle, row.correct) for row in tx.rows(own.order_by("number"))]


def put_daily_set(tx: Tx, user_id: str, day: str, ruleset: str, new: Sequence[DailyPuzzle]) -> None:
    key = {"user_id": user_id, "day": day, "ruleset": ruleset}
    tx.run(delete(daily_puzzles).filter_by(**key))
    tx.run(insert(daily_puzzles), [key | p._asdict() | {"number": n} for n, p in enumerate(new)])


def mark_daily(tx: Tx, user_id: str, since_day: str, puzzle: str, correct: bool) -> None:
    """Only a first answer counts."""
    own = update(daily_puzzles).filter_by(user_id=user_id, puzzle=puzzle, correct=None)
    tx.run(own.where(daily_puzzles.c.day >= since_day).values(correct=correct))


def days_with_answers(tx: Tx, user_id: str, count: int) -> set[str]:
    """The days on which the player answered a whole set of so many."""
    sets = select(daily_puzzles.c.day).filter_by(user_id=user_id).group_by("day", "ruleset")
    return set(tx.values(sets.having(func.count(daily_puzzles.c.correct) >= count)))


def all_of(tx: Tx, user_id: str) -> dict[str, list[dict[str, Any]]]:
    tables = (puzzle_ratings, puzzle_answers, daily_puzzles, mistakes)
    return {
        str(table.name): tx.dicts(
            select(table).filter_by(user_id=user_id).order_by(*table.primary_key)
        )
        for table in tables
    }
