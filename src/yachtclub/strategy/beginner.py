"""The easy CPU: a newcomer's rules of thumb, with no tables and no look ahead."""

import random
from collections import Counter

from yachtclub.rules import Dice, Position, Roll, Score
from yachtclub.rules.category import Run
from yachtclub.rules.dice import DICE_COUNT, FACES, SLOTS

_NOTICES_A_RUN = 0.25
"""The chance that it sees three faces in a row as the start of a straight."""


def beginner_move(position: Position, rng: random.Random) -> Roll | Score:
    dice = position.dice
    if dice is None:
        return Roll()
    previews = position.previews()
    empty = [row for row in position.ruleset.categories if row.id in previews]
    made = [row for row in empty if row.is_combination and previews[row.id]]
    if position.rolls_left and not made:
        run = _longest_run(dice)
        wants_run = any(isinstance(row.pattern, Run) for row in empty)
        if wants_run and (len(run) > 3 or (len(run) == 3 and rng.random() < _NOTICES_A_RUN)):
            held = tuple(dice.index(face) for face in run)
        else:
            held = _alike(dice, useful={row.face for row in empty})
        if len(held) < DICE_COUNT:
            return Roll(held)
    return Score(max(made or empty, key=lambda row: previews[row.id]).id)


def _longest_run(dice: Dice) -> range:
    runs = (range(low, high + 1) for low in FACES for high in range(low, FACES.stop))
    return max((run for run in runs if all(face in dice for face in run)), key=len)


def _alike(dice: Dice, useful: set[int | None]) -> tuple[int, ...]:
    """The slots of the commonest face, favouring faces whose own row is still empty."""
    counts = Counter(dice)
    face = max(counts, key=lambda face: (counts[face] + (face in useful), face in useful, face))
    return tuple(slot for slot in SLOTS if dice[slot] == face)
