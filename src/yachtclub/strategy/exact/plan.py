"""Finds the best way to play one turn, given what each way of ending it is worth.

The coach and the CPU's levels (except `easy`) differ only in the worth that they pass in. Each
column is a separate turn, and its result does not depend on the columns beside it.
"""

from copy import copy

import numpy as np

from yachtclub.rules.dice import ROLLS_PER_TURN
from yachtclub.strategy.exact.keeps import (
    FIRST_HAND,
    FIRST_ROLL,
    KEEPS,
    Floats,
    Ints,
    average_first_roll,
    average_over_rolls,
    highest_within,
    spread_over_rolls,
)
from yachtclub.strategy.exact.states import StateSpace, Steps

_ROW_BITS = 16
_ROW_MASK = (1 << _ROW_BITS) - 1


class Plan:
    """The best keep and the best score for every hand, at every point of a turn.

    Keeping all five dice stands for scoring now. Ties go to the keep with more dice.
    """

    def __init__(self, space: StateSpace, steps: Steps, worth: Floats) -> None:
        """`worth` has a row per outcome and a column per turn, and is never negative."""
        self._by_outcome = _ranked(worth)
        best = space.best_score(steps, self._by_outcome)
        scoring_now = hand_worth = _worth(best)

        self._by_keep: dict[int, Ints] = {}
        self.best_outcome: Ints = best & _ROW_MASK
        """The outcome to score with each hand."""
        self.best_keep: dict[int, Ints] = {}
        """For each number of rolls left, the keep to hold from each hand."""
        for rolls_left in range(1, ROLLS_PER_TURN):
            keep_worth = average_over_rolls(hand_worth)
            keep_worth[FIRST_HAND:] = scoring_now
            self._by_keep[rolls_left] = _ranked(keep_worth)
            best = highest_within(self._by_keep[rolls_left].copy())
            self.best_keep[rolls_left], hand_worth = best & _ROW_MASK, _worth(best)
        self._after_first_roll = hand_worth

    def column(self, index: int) -> "Plan":
        """The plan of one of the turns, as if it had been made alone."""
        alone, only = copy(self), np.s_[:, index : index + 1]
        alone._by_outcome, alone.best_outcome = self._by_outcome[only], self.best_outcome[only]
        alone._by_keep = {left: keeps[only] for left, keeps in self._by_keep.items()}
        alone.best_keep = {left: keeps[only] for left, keeps in self.best_keep.items()}
        # A sum over a strided view may round differently.
        alone._after_first_roll = self._after_first_roll[only].copy()
        return alone

    def opening_worth(self) -> Floats:
        """The worth of each turn before its first roll."""
        return average_first_roll(self._after_first_roll)

    def outcome_worth(self) -> Floats:
        """The worth of ending the turn with each outcome."""
        return _worth(self._by_outcome)

    def keep_worth(self, rolls_left: int) -> Floats:
        """The worth of holding each keep, when the rest of the turn follows the plan."""
        return _worth(self._by_keep[rolls_left])

    def last_hands(self, rolls_left: int = ROLLS_PER_TURN) -> Floats:
        """The chance that a turn with so many rolls ends on each hand."""
        hands = np.broadcast_to(FIRST_ROLL, self.best_outcome.shape)
        scored_early = np.zeros(hands.shape)
        for left in range(rolls_left - 1, 0, -1):
            keeps = _collect(hands, self.best_keep[left], len(KEEPS))
            scored_early += keeps[FIRST_HAND:]
            keeps[FIRST_HAND:] = 0
            hands = spread_over_rolls(keeps)
        return hands + scored_early

    def outcome_chances(self, last_hands: Floats) -> Floats:
        """The chance of each outcome, given the chance that the turn ends on each hand."""
        return _collect(last_hands, self.best_outcome, len(self._by_outcome))


def _ranked(worth: Floats) -> Ints:
    """Packs each worth and its row number into one integer, so that a maximum names its row.

    Floats that are not negative sort as their bits do, and the row number replaces the last bits.
    Rounding those away (one part in 10**11) also lets moves tie that differ only by the order of a
    sum.
    """
    ranked = worth.view(np.int64) + (1 << _ROW_BITS - 1)
    ranked &= ~_ROW_MASK
    ranked |= np.arange(len(worth))[:, None]
    return ranked


def _worth(ranked: Ints) -> Floats:
    """Unpacks the worth from what `_ranked` packed."""
    return (ranked & ~_ROW_MASK).view(np.float64)


def _collect(chances: Floats, targets: Ints, rows: int) -> Floats:
    """Adds each chance to the row that `targets` names, within its column."""
    columns = targets.shape[1]
    cells = targets * columns + np.arange(columns)
    sums = np.bincount(cells.ravel(), chances.ravel(), rows * columns)
    return sums.astype(np.float64, copy=False).reshape(rows, columns)
