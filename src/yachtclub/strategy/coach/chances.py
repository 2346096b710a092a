"""Estimates each seat's chance of winning, without master's strategy table.

The next turn is followed exactly, as best solo play would finish it. The points after it are taken
to be normally distributed, with their exact mean and variance. A shared first place is split.
"""

import math
from collections.abc import Callable

import numpy as np

from yachtclub.rules import Position, Sheet
from yachtclub.strategy.exact.keeps import Floats
from yachtclub.strategy.exact.opponents import (
    contenders,
    first_place_share,
    opponent_seats,
    opponents_in,
)
from yachtclub.strategy.exact.solver import Outlook, Solver
from yachtclub.strategy.exact.turn import Turn

_MIN_VARIANCE = 1e-9
"""With nothing left to roll, this narrows the bell curve to a single total."""


class TwoSeatEstimate:
    """With two seats the margin is a single bell curve, so the chance has a closed form."""

    def __init__(self, solver: Solver, outlook: Outlook, turn: Callable[[Sheet], Turn]) -> None:
        self._solver, self._outlook, self._turn = solver, outlook, turn

    def by_seat(self, position: Position) -> list[float]:
        """Each seat's chance of winning from this position."""
        outcomes = _outcome_chances(self._turn(position.sheet), position)
        chance = min(float((outcomes * self.by_outcome(position)[:, 0]).sum()), 1.0)
        return [chance, 1 - chance] if position.turn == 0 else [1 - chance, chance]

    def by_outcome(self, position: Position) -> Floats:
        """The chance that the seat to move wins after each outcome of its turn, as one column."""
        solver, outlook, steps = self._solver, self._outlook, self._turn(position.sheet).steps
        lead, opponent = opponents_in(solver.space, position)
        margin = lead + solver.worth(steps) - solver.mean[opponent]
        variance = outlook.variance[steps.state] + outlook.variance[opponent]
        scaled = margin / np.sqrt(2 * np.maximum(variance, _MIN_VARIANCE))
        return np.array([[math.erfc(-each) / 2] for each in scaled[:, 0].tolist()])


class ManySeatEstimate:
    """With more seats, each one's chance of every final total is compared with the others'.

    Every seat's next turn is followed exactly, so the whole of the last round is exact.
    """

    def __init__(self, solver: Solver, outlook: Outlook, turn: Callable[[Sheet], Turn]) -> None:
        self._solver, self._outlook, self._turn = solver, outlook, turn
        # A bell curve reaches past the possible totals, and cutting it would move its mean.
        overhang = solver.space.most_points // 4
        self._totals = np.arange(-overhang, solver.space.most_points + overhang)
        self._known_after_outcomes: dict[Sheet, Floats] = {}
        self._known_between_turns: dict[Sheet, Floats] = {}

    def by_seat(self, position: Position) -> list[float]:
        """Each seat's chance of winning from this position."""
        seats, chances = contenders(position), [0.0] * len(position.sheets)
        finals = np.array([self._final_totals(position, seat) for seat in seats])
        for row, seat in enumerate(seats):
            share = _share_by_total(np.delete(finals, row, axis=0))
            chances[seat] = min(float((finals[row] * share).sum()), 1.0)
        return chances

    def by_outcome(self, position: Position) -> Floats:
        """The chance that the seat to move wins after each outcome of its turn, as one column."""
        opponents = np.array(
            [self._final_totals(position, seat) for seat in opponent_seats(position)]
        )
        after = self._after_outcomes(position.sheet)
        chances: Floats = np.einsum("ot,t->o", after, _share_by_total(opponents))
        return chances[:, None]

    def _final_totals(self, position: Position, seat: int) -> Floats:
        """The chance that `seat` finishes with each total."""
        if seat == position.turn and position.dice:
            return self._totals_in_turn(position)
        sheet = position.sheets[seat]
        if sheet not in self._known_between_turns:
            self._known_between_turns[sheet] = self._totals_between_turns(sheet)
        return self._known_between_turns[sheet]

    def _totals_between_turns(self, sheet: Sheet) -> Floats:
        ruleset = self._solver.space.ruleset
        if None in sheet:
            return self._totals_in_turn(Position(ruleset, (sheet,)))
        return np.where(self._totals == ruleset.total(sheet), 1.0, 0.0)

    def _totals_in_turn(self, position: Position) -> Floats:
        outcomes = _outcome_chances(self._turn(position.sheet), position)
        totals: Floats = np.einsum("o,ot->t", outcomes, self._after_outcomes(position.sheet))
        return totals

    def _after_outcomes(self, sheet: Sheet) -> Floats:
        """The chance of each final total (column) after each outcome (row) that is allowed."""
        if sheet in self._known_after_outcomes:
            return self._known_after_outcomes[sheet]
        solver, steps = self._solver, self._turn(sheet).steps
        allowed = steps.allowed[:, 0]
        mean = solver.space.ruleset.total(sheet) + solver.worth(steps)[allowed]
        variance = np.maximum(self._outlook.variance[steps.state[allowed]], _MIN_VARIANCE)
        bells = np.exp((self._totals - mean) ** 2 / (-2 * variance))
        chances = np.zeros((len(allowed), len(self._totals)))
        chances[allowed] = bells / bells.sum(axis=1, keepdims=True)
        self._known_after_outcomes[sheet] = chances
        return chances


def _outcome_chances(turn: Turn, position: Position) -> Floats:
    return turn.ending(position, turn.best(position)).outcomes


def _share_by_total(opponents: Floats) -> Floats:
    """Each total's chance to win, given each opponent's (row) chance of each total (column)."""
    return first_place_share(opponents.cumsum(axis=1), opponents)
