"""The 462 sets of up to five dice, and the sweeps over them that every plan is made of.

Arrays have a row per keep or hand and a column per state, so one sweep serves many states. Sweeps
go one die at a time: far less arithmetic than a matrix product, and no BLAS threads.
"""

from itertools import accumulate, combinations_with_replacement, pairwise

import numpy as np
from numpy.typing import NDArray

from yachtclub.rules.dice import DICE_COUNT, FACES, Dice

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(DICE_COUNT + 1)]
_ROWS = [slice(*ends) for ends in pairwise(accumulate(map(len, _BY_SIZE), initial=0))]

KEEPS: tuple[Dice, ...] = tuple(keep for keeps in _BY_SIZE for keep in keeps)
"""Smallest first, so keeping nothing is row 0 and the rules' HANDS are the last 252."""
KEEP_ROW = {keep: row for row, keep in enumerate(KEEPS)}
FIRST_HAND = _ROWS[-1].start

WITH_FACE: Ints = np.array(
    [[KEEP_ROW[tuple(sorted((*keep, face)))] for keep in KEEPS[:FIRST_HAND]] for face in FACES]
)
"""By face - 1 and keep: the keep with one more die."""

_BLANK = len(KEEPS)


def _without_a_die(keep: Dice) -> list[int]:
    """Padded with a blank row to one entry per die, since equal dice leave equal keeps."""
    rows = sorted({KEEP_ROW[keep[:die] + keep[die + 1 :]] for die in range(len(keep))})
    return rows + [_BLANK] * (len(keep) - len(rows))


_DOWNWARDS = [(rows, WITH_FACE[:, rows].copy()) for rows in reversed(_ROWS[:-1])]
_UPWARDS = [
    (rows, np.array([_without_a_die(keep) for keep in KEEPS[rows]]).T.copy()) for rows in _ROWS[1:]
]


def hand_row(dice: Dice) -> int:
    return KEEP_ROW[tuple(sorted(dice))] - FIRST_HAND


def average_over_rolls(by_hand: Floats) -> Floats:
    """For each keep, the mean over the hands that rolling the other dice gives."""
    by_keep = np.empty((len(KEEPS), by_hand.shape[1]))
    by_keep[FIRST_HAND:] = by_hand
    for rows, larger in _DOWNWARDS:
        np.add.reduce(by_keep.take(larger, axis=0), axis=0, out=by_keep[rows])
        by_keep[rows] /= len(FACES)
    return by_keep


def highest_within(by_keep: Ints) -> Ints:
    """For each hand, the highest entry among the keeps that it contains. None is negative."""
    highest = np.concatenate((by_keep, np.zeros_like(by_keep[:1])))
    for rows, smaller in _UPWARDS:
        within = np.maximum.reduce(highest.take(smaller, axis=0), axis=0)
        np.maximum(highest[rows], within, out=highest[rows])
    return highest[FIRST_HAND:_BLANK]


def spread_over_rolls(by_keep: Floats) -> Floats:
    """The chance of each hand after a roll, given the chance of each keep before it."""
    chances = np.concatenate((by_keep, np.zeros_like(by_keep[:1])))
    for rows, smaller in _UPWARDS:
        arriving = np.add.reduce(chances.take(smaller, axis=0), axis=0)
        arriving *= 1 / len(FACES)
        chances[rows] += arriving
    return chances[FIRST_HAND:_BLANK]
