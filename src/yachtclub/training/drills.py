"""When a mistake comes back: soon if it is missed, and after longer and longer gaps if not."""

from yachtclub.clock import DAY, MINUTE
from yachtclub.store import Tx, training

AFTER_A_MISS = 10 * MINUTE
GAPS = (DAY, 3 * DAY, 7 * DAY, 21 * DAY)
"""After each right answer in a row. One more, and it is learnt."""


def answered(tx: Tx, user_id: str, mistake_id: str, correct: bool) -> int | None:
    """Returns when it is due again. An early answer, such as a second tap, changes nothing."""
    tx.lock_players(user_id)
    mistake = training.mistake(tx, user_id, mistake_id)
    if mistake is None or mistake.due_at is None or mistake.due_at > tx.now:
        return mistake.due_at if mistake else None
    streak = (mistake.streak or 0) + 1 if correct else 0
    gaps = (AFTER_A_MISS, *GAPS)
    due_at = tx.now + gaps[streak] if streak < len(gaps) else None
    training.reschedule(tx, mistake_id, streak, due_at)
    return due_at
