"""The 462 keeps (sets of up to five dice), and the array operations that a plan is made of.

Arrays have a row per keep or hand and a column per state, so one call serves many states. Each
operation adds or removes one die at a time, which takes far less arithmetic than a matrix product
and starts no BLAS threads.
"""

from itertools import accumulate, combinations_with_replacement, pairwise, zip_longest
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from yachtclub.rules.dice import DICE_COUNT, FACES, Dice

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Numbers = TypeVar("Numbers", Floats, Ints)

_BY_SIZE = [
    sorted(combinations_with_replacement(FACES, size), key=lambda keep: -len(set(keep)))
    for size in range(DICE_COUNT + 1)
]
_ROWS = [slice(*ends) for ends in pairwise(accumulate(map(len, _BY_SIZE), initial=0))]

KEEPS: tuple[Dice, ...] = tuple(keep for keeps in _BY_SIZE for keep in keeps)
"""Smallest first, so keeping nothing is row 0 and the 252 hands of five dice come last."""
KEEP_ROW = {keep: row for row, keep in enumerate(KEEPS)}
FIRST_HAND: int = _ROWS[-1].start

WITH_FACE: Ints = np.array(
    [[KEEP_ROW[tuple(sorted((*keep, face)))] for keep in KEEPS[:FIRST_HAND]] for face in FACES]
)
"""By face - 1 and keep: the keep with one more die."""


def _without_a_face(keeps: tuple[Dice, ...]) -> list[Ints]:
    """The rows of the keeps that are one die smaller than each of `keeps`.

    The first array removes a die of each keep's first face, the next array one of its second face,
    and so on. Keeps with more faces come first, so each array lines up with the start of `keeps`.
    """
    smaller = [
        [KEEP_ROW[keep[:die] + keep[die + 1 :]] for die in map(keep.index, sorted(set(keep)))]
        for keep in keeps
    ]
    return [np.array([row for row in rows if row is not None]) for rows in zip_longest(*smaller)]


_DOWNWARDS = [(rows, WITH_FACE[:, rows].copy()) for rows in reversed(_ROWS[:-1])]
_UPWARDS = [(rows, _without_a_face(KEEPS[rows])) for rows in _ROWS[1:]]


def hand_row(dice: Dice) -> int:
    """The row of these five dice in an array that has a row per hand."""
    return KEEP_ROW[tuple(sorted(dice))] - FIRST_HAND


def average_over_rolls(by_hand: Floats) -> Floats:
    """For each keep, the mean over the hands that rolling the other dice gives."""
    by_keep = np.empty((len(KEEPS), by_hand.shape[1]))
    by_keep[FIRST_HAND:] = by_hand
    for rows, larger in _DOWNWARDS:
        np.add.reduce(by_keep.take(larger, axis=0), axis=0, out=by_keep[rows])
        by_keep[rows] /= len(FACES)
    return by_keep


def highest_within(by_keep: Numbers) -> Numbers:
    """For each hand, the highest entry among the keeps that it contains. Overwrites `by_keep`."""
    for rows, smaller_by_face in _UPWARDS:
        for smaller in smaller_by_face:
            highest = by_keep[rows.start : rows.start + len(smaller)]
            np.maximum(highest, by_keep.take(smaller, axis=0), out=highest)
    return by_keep[FIRST_HAND:]


def spread_over_rolls(by_keep: Floats) -> Floats:
    """The chance of each hand after a roll, from that of each keep. Overwrites `by_keep`."""
    for rows, smaller_by_face in _UPWARDS:
        per_face = by_keep[: rows.start] * (1 / len(FACES))
        for smaller in smaller_by_face:
            by_keep[rows.start : rows.start + len(smaller)] += per_face.take(smaller, axis=0)
    return by_keep[FIRST_HAND:]


AFTER_ROLL = spread_over_rolls(np.eye(len(KEEPS))).T.copy()
"""By keep (row), the chance of each hand once the other dice are rolled."""
FIRST_ROLL = AFTER_ROLL[0, :, None]
"""The chance of each hand when nothing is kept, as a single column."""


def average_first_roll(by_hand: Floats) -> Floats:
    """For each column, the mean over the hands that rolling all five dice gives."""
    mean: Floats = np.einsum("h,hs->s", FIRST_ROLL[:, 0], by_hand)
    return mean
