"""The `easy` level: a beginner's rules of thumb, with no strategy table and no look ahead."""

import random
from collections import Counter

from yachtclub.rules import Category, Dice, Position, Roll, Score
from yachtclub.rules.category import Face, Run
from yachtclub.rules.dice import DICE_COUNT, SLOTS, longest_run

_NOTICE_RUN_CHANCE = 0.5
"""The chance that it sees three faces in a row as the start of a straight."""
_SETTLE_CHANCE = 0.5
"""The chance that it is content with three of a face, although it may roll again."""


def easy_move(position: Position, rng: random.Random) -> Roll | Score:
    """Scores a combination as soon as it has one, and otherwise rolls for a run or more alike."""
    dice = position.dice
    if dice is None:
        return Roll()
    previews = position.previews()
    empty = [row for row in position.ruleset.categories if row.id in previews]
    made = [row for row in empty if row.is_combination and previews[row.id]]
    if not made and rng.random() < _SETTLE_CHANCE:
        made = [row for row in empty if row.face and dice.count(row.face) == 3]
    if position.rolls_left and not made:
        held = _hold(dice, empty, rng)
        if len(held) < DICE_COUNT:
            return Roll(held)
    return Score(max(made or empty, key=lambda row: previews[row.id]).id)


def _hold(dice: Dice, empty: list[Category], rng: random.Random) -> tuple[int, ...]:
    """The slots to hold: the start of a straight, or else the commonest face that is of use."""
    own_rows = {row.face for row in empty}
    any_face = any(not isinstance(row.pattern, Face | Run) for row in empty)
    counts = Counter(face for face in dice if any_face or face in own_rows)
    if any(isinstance(row.pattern, Run) for row in empty):
        run = longest_run(dice)
        if not counts or len(run) > 3 or (len(run) == 3 and rng.random() < _NOTICE_RUN_CHANCE):
            return tuple(dice.index(face) for face in run)
    favourite = max(counts, key=lambda face: (counts[face], face in own_rows, face), default=None)
    return tuple(slot for slot in SLOTS if dice[slot] == favourite)
