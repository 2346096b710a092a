"""Setting a puzzle or a drill of one's own mistake, marking it, and when a drill comes back."""

import random
import re
from typing import NamedTuple

from typing_extensions import TypedDict

from yachtclub import players, strategy
from yachtclub.clock import DAY, MINUTE, japan_date, start_of_japan_date
from yachtclub.games.deal import GRACE
from yachtclub.refusals import Refusal
from yachtclub.rules import Action, Leave, Position, Roll, RuleError, Ruleset, Score
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Database, Tx
from yachtclub.store.queries import training
from yachtclub.store.queries.training import Mistake, PuzzleRating
from yachtclub.strategy import Library, Verdict
from yachtclub.strategy.training import (
    START_RATING,
    Habit,
    difficulty,
    is_puzzle,
    new_puzzle,
    puzzle_from_id,
    puzzle_id,
    rating_after,
)
from yachtclub.strategy.training.ratings import rating_before
from yachtclub.strategy.training.reasons import tempting, text_of

_MISTAKE_ID = re.compile(r"[0-9a-f]{16}")
AFTER_A_MISS = 10 * MINUTE
GAPS = (DAY, 3 * DAY, 7 * DAY, 21 * DAY)
"""After each right answer in a row, to the start of that day in Japan. One more learns it."""


class Puzzle(NamedTuple):
    id: str
    position: Position
    is_mistake: bool = False


class PuzzleRatingChange(TypedDict):
    before: int
    after: int


class FirstAnswer(TypedDict):
    """`rating` is what it did to yours. That is known only until you answer another puzzle."""

    correct: bool
    rating: PuzzleRatingChange | None


class Answer(TypedDict):
    """`rating` moves only at the first answer to a `site` puzzle. A later one gets `first_answer`.

    `due_at` is when a mistake comes back, and null once it is learnt. `reason` is the text of the
    verdict's `why` or, after a right answer, of that on the most `tempting` wrong one.
    """

    correct: bool
    verdict: Verdict
    tempting: Verdict | None
    reason: str
    rating: PuzzleRatingChange | None
    first_answer: FirstAnswer | None
    due_at: int | None


class Progress(TypedDict):
    rating: int
    answered: int
    solved: int
    due: int
    learnt: int
    next_due_at: int | None


class Puzzles:
    def __init__(self, database: Database, pool: SolverPool) -> None:
        self._database = database
        self._pool = pool

    async def next(self, ruleset: Ruleset, user_id: str | None, habit: Habit | None) -> Puzzle:
        """Near the player's rating, and none that they have answered."""
        read = self._database.read
        rating = (await read(_rating, user_id, ruleset)).rating if user_id else START_RATING
        while True:
            position = await self._pool.run(new_puzzle, ruleset, rating, random.Random(), habit)
            puzzle = _site_puzzle(puzzle_id(position))
            answered = await read(training.has_answered, user_id, puzzle.id) if user_id else False
            if not answered:
                return puzzle

    async def next_mistake(
        self, ruleset: Ruleset, user_id: str, habit: Habit | None
    ) -> Puzzle | None:
        due = await self._database.read(training.due_mistakes, user_id, ruleset.id, 1, habit)
        return drill(due[0]) if due else None

    async def find(self, id: str, user_id: str | None) -> Puzzle:
        if _MISTAKE_ID.fullmatch(id):
            mistake = await self._database.read(training.mistake, user_id, id) if user_id else None
            if mistake:
                return drill(mistake)
        elif await self._pool.run(is_puzzle, (puzzle := _site_puzzle(id)).position):
            return puzzle
        raise Refusal("not_found")

    async def answer(self, id: str, user_id: str | None, action: Action) -> Answer:
        puzzle = await self.find(id, user_id)
        if isinstance(action, Leave):
            raise Refusal("bad_action")
        answer, hardness = await self._pool.run(_mark, puzzle, action)
        write, correct = self._database.write, answer["correct"]
        if user_id and puzzle.is_mistake:
            answer["due_at"] = await write(_reschedule, user_id, id, correct)
        elif user_id:
            rated = await write(_rate, user_id, puzzle, hardness, correct)
            answer["rating"], answer["first_answer"] = rated
        return answer


def progress(tx: Tx, user_id: str, ruleset: Ruleset) -> Progress:
    rating, answered, solved = _rating(tx, user_id, ruleset)
    due, learnt, next_at = training.count_mistakes(tx, user_id, ruleset.id)
    return Progress(
        rating=round(rating),
        answered=answered,
        solved=solved,
        due=due,
        learnt=learnt,
        next_due_at=next_at,
    )


def _site_puzzle(id: str) -> Puzzle:
    position = puzzle_from_id(id)
    if position is None:
        raise Refusal("not_found")
    return Puzzle(id, position)


def drill(mistake: Mistake) -> Puzzle:
    """With the dice in the order in which the player had them."""
    position = _site_puzzle(mistake.puzzle).position._replace(dice=tuple(map(int, mistake.dice)))
    return Puzzle(mistake.id, position, is_mistake=True)


def _mark(library: Library, puzzle: Puzzle, action: Roll | Score) -> tuple[Answer, float]:
    """The answer's marking, and the puzzle's difficulty."""
    try:
        verdict = strategy.judge(library, puzzle.position, action)
    except RuleError as error:
        raise Refusal.of_rule(error) from None
    correct = verdict["mark"] == "best"
    other = tempting(library, puzzle.position) if correct else None
    answer = Answer(
        correct=correct,
        verdict=verdict,
        tempting=other,
        reason=text_of(other if correct else verdict),
        rating=None,
        first_answer=None,
        due_at=None,
    )
    return answer, difficulty(library, puzzle.position)


def _rating(tx: Tx, user_id: str, ruleset: Ruleset) -> PuzzleRating:
    return training.rating_of(tx, user_id, ruleset.id) or PuzzleRating(START_RATING)


def _rate(
    tx: Tx, user_id: str, puzzle: Puzzle, hardness: float, correct: bool
) -> tuple[PuzzleRatingChange | None, FirstAnswer | None]:
    """Only a first answer is rated."""
    tx.lock_players(user_id)
    players.require(tx, user_id)
    _mark_daily(tx, user_id, puzzle.id, correct)
    if not training.add_answer(tx, user_id, puzzle.id, correct):
        return None, _first_answer(tx, user_id, puzzle, hardness)
    ruleset = puzzle.position.ruleset
    before, answered, solved = _rating(tx, user_id, ruleset)
    after = rating_after(before, answered, hardness, correct)
    training.put_rating(
        tx, user_id, ruleset.id, PuzzleRating(after, answered + 1, solved + correct)
    )
    return {"before": round(before), "after": round(after)}, None


def _first_answer(tx: Tx, user_id: str, puzzle: Puzzle, hardness: float) -> FirstAnswer:
    """Its reply may have been lost. Only the present rating is stored, so this works back."""
    correct, is_latest = training.earlier_answer(tx, user_id, puzzle.id)
    after, answered, _ = _rating(tx, user_id, puzzle.position.ruleset)
    before = rating_before(after, answered - 1, hardness, correct) if is_latest else None
    if before is None:
        return {"correct": correct, "rating": None}
    return {"correct": correct, "rating": {"before": round(before), "after": round(after)}}


def _reschedule(tx: Tx, user_id: str, mistake_id: str, correct: bool) -> int | None:
    """Returns when it is due again. An early answer, such as a second tap, changes nothing."""
    tx.lock_players(user_id)
    _mark_daily(tx, user_id, mistake_id, correct)
    mistake = training.mistake(tx, user_id, mistake_id)
    if mistake is None or mistake.due_at is None or mistake.due_at > tx.now:
        return mistake.due_at if mistake else None
    streak = (mistake.streak or 0) + 1 if correct else 0
    due_at = None
    if not correct:
        due_at = tx.now + AFTER_A_MISS
    elif streak <= len(GAPS):
        due_at = start_of_japan_date(japan_date(tx.now + GAPS[streak - 1]))
    training.reschedule(tx, mistake_id, streak, due_at)
    return due_at


def _mark_daily(tx: Tx, user_id: str, id: str, correct: bool) -> None:
    """A day's set may be finished as long after midnight as the daily game."""
    training.mark_daily(tx, user_id, str(japan_date(tx.now - GRACE)), id, correct)
