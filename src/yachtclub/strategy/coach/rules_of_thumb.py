"""Rules of thumb that a person can carry to the table. Each has a lesson.

A rule gives a move, or None where it has nothing to say. No two speak of one position.
"""

from collections import Counter
from collections.abc import Callable

from yachtclub.rules import Dice, Position, Roll, Score
from yachtclub.rules.dice import longest_run
from yachtclub.strategy.exact.turn import holding, kept

_GOOD_CHOICE = 20
_LAST_TURNS = 4
_STRAIGHTS = ({2, 3, 4, 5, 6}, {1, 2, 3, 4, 5})


class _Glance:
    """What a player sees in a position without any arithmetic."""

    def __init__(self, position: Position) -> None:
        self.dice, self.may_roll = position.dice or (), position.rolls_left > 0
        self.empty = position.previews()
        rows = [row for row in position.ruleset.categories if row.id in self.empty]
        self.cell_of = {row.face: row.id for row in rows if row.face}
        """The empty cells of the number section."""
        counts = Counter(self.dice)
        self.alike, self.face = max((count, face) for face, count in counts.items())
        self.pairs = sorted(face for face in self.cell_of if counts[face] == 2)
        self.low_pair = next((self.cell_of[face] for face in self.pairs if face <= 3), None)
        self.run = tuple(longest_run(self.dice))
        self.made = {row.id for row in rows if row.is_combination and self.empty[row.id]}
        self.has_set = self.alike in (3, 4) and self.face in self.cell_of
        self.has_set &= "full_house" not in self.made
        is_good = self.made or (self.alike > 2 and self.face in self.cell_of)
        self.missed = not (self.may_roll or is_good) and len(self.empty) > 1


Move = Dice | str | None
"""The faces to keep, or the category to score."""


def _three_alike(at: _Glance) -> Move:
    return (at.face,) * 3 if at.may_roll and at.alike == 3 and at.has_set else None


def _four_alike(at: _Glance) -> Move:
    applies = at.may_roll and at.alike == 4 and (at.has_set or "yacht" in at.empty)
    return (at.face,) * 4 if applies else None


def _number_first(at: _Glance) -> Move:
    return at.cell_of[at.face] if not at.may_roll and at.has_set else None


def _four_in_a_row(at: _Glance) -> Move:
    is_safe = "small_straight" in at.empty or at.run == (2, 3, 4, 5)
    applies = at.may_roll and len(at.run) == 4 and "large_straight" in at.empty and is_safe
    return at.run if applies else None


def _high_pair(at: _Glance) -> Move:
    applies = at.may_roll and at.alike == 2 and len(at.run) < 4 and at.pairs and at.pairs[-1] > 1
    return (at.pairs[-1],) * 2 if applies else None


def _gap(at: _Glance) -> Move:
    is_late = len(at.empty) <= _LAST_TURNS and "large_straight" in at.empty
    if not (at.may_roll and is_late) or at.pairs or len(at.run) > 3:
        return None
    parts = (straight & set(at.dice) for straight in _STRAIGHTS)
    return next((tuple(sorted(part)) for part in parts if len(part) == 4), None)


def _choice(at: _Glance) -> Move:
    if not (at.missed and "choice" in at.empty):
        return None
    return "choice" if sum(at.dice) >= _GOOD_CHOICE else at.low_pair or at.cell_of.get(1)


def _low_pair(at: _Glance) -> Move:
    return at.low_pair if at.missed and "choice" not in at.empty else None


def _ones(at: _Glance) -> Move:
    applies = at.missed and "choice" not in at.empty and not at.low_pair and 1 in at.dice
    return at.cell_of.get(1) if applies else None


def _zero(at: _Glance) -> Move:
    has_no_refuge = at.missed and not (at.pairs or "choice" in at.empty or 1 in at.cell_of)
    return "yacht" if has_no_refuge and "yacht" in at.empty else None


RULES: dict[str, Callable[[_Glance], Move]] = {
    "three-alike": _three_alike,
    "zero": _zero,
    "number-first": _number_first,
    "four-alike": _four_alike,
    "four-in-a-row": _four_in_a_row,
    "low-pair": _low_pair,
    "high-pair": _high_pair,
    "choice": _choice,
    "ones": _ones,
    "gap": _gap,
}


def advice(position: Position) -> tuple[str, Roll | Score] | None:
    """The rule that speaks of this position, and its move."""
    glance = _Glance(position)
    for name, rule in RULES.items():
        if move := rule(glance):
            return name, Score(move) if isinstance(move, str) else holding(position, move)
    return None


def lesson_for(position: Position, played: Roll | Score, best: Roll | Score) -> str | None:
    """The rule that speaks of a mistake's position, or else one that is near its best move."""
    if found := advice(position):
        return found[0]
    if isinstance(best, Roll):
        faces = kept(position, best)
        if len(set(faces)) == len(faces) > 2:
            return "four-in-a-row" if len(longest_run(faces)) == 4 else "gap"
        alike = max(Counter(faces).values(), default=0)
        return {2: "high-pair", 3: "three-alike", 4: "four-alike"}.get(alike)
    if isinstance(played, Roll):
        return None
    if "choice" in (played.category, best.category):
        return "choice"
    face = position.ruleset.category(best.category).face
    count = (position.dice or ()).count(face or 0)
    if count > 1:
        return "number-first" if count > 2 else "low-pair"
    return "ones" if face else None if position.previews()[best.category] else "zero"
