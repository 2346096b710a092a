"""A player's puzzle rating: Elo, with the puzzle's difficulty as the opponent's rating."""

START_RATING = 1000
EASIEST, HARDEST = 600, 2200
"""The ends of the scale of difficulty."""

_MARGIN = 200
"""How far a rating may leave the scale, so that a long streak is soon undone."""
_FIRST_STEP, _SETTLED_STEP = 120, 24
_ANSWERS_TO_HALVE = 10


def rating_after(rating: float, answered: int, difficulty: float, correct: bool) -> float:
    """`answered` counts the earlier rated answers. The first few move the rating furthest."""
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    step = _SETTLED_STEP + (_FIRST_STEP - _SETTLED_STEP) * 0.5 ** (answered / _ANSWERS_TO_HALVE)
    moved: float = rating + step * (correct - expected)
    return min(max(moved, EASIEST - _MARGIN), HARDEST + _MARGIN)


def rating_before(rating: float, answered: int, difficulty: float, correct: bool) -> float | None:
    """Undoes `rating_after`. None at either end of the scale, to which many ratings lead."""
    if not EASIEST - _MARGIN < rating < HARDEST + _MARGIN:
        return None
    low, high = rating - _FIRST_STEP, rating + _FIRST_STEP
    while high - low > 1e-9:
        middle = (low + high) / 2
        is_too_low = rating_after(middle, answered, difficulty, correct) < rating
        low, high = (middle, high) if is_too_low else (low, middle)
    return low
