"""Computes exact best solo play, by working back from the full sheet.

It gives the two small strategy tables: the mean of the points to come (`Solver`), and their
variance with what makes them up (`Outlook`).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yachtclub.rules import Sheet
from yachtclub.rules.dice import ROLLS_PER_TURN
from yachtclub.strategy.exact.keeps import (
    Floats,
    average_first_roll,
    average_over_rolls,
    highest_within,
)
from yachtclub.strategy.exact.plan import Plan
from yachtclub.strategy.exact.states import StateSpace, Steps


class Solver:
    """The expected points of any sheet of one ruleset, under best solo play."""

    def __init__(self, space: StateSpace, mean: Floats) -> None:
        self.space = space
        self.mean = mean
        """The expected points to come, by state."""

    @property
    def expected_total(self) -> float:
        """The expected final total of a new game."""
        return self.expected(self.space.ruleset.empty_sheet)

    def expected(self, sheet: Sheet) -> float:
        """The expected final total of this sheet, between turns."""
        return self.space.ruleset.total(sheet) + float(self.mean[self.space.state(sheet)])

    def worth(self, steps: Steps) -> Floats:
        """The expected points to come after each outcome, its own included."""
        return steps.gain + self.mean.take(steps.state)


def solve(space: StateSpace) -> Floats:
    """Computes `Solver.mean`: the expected points to come from every state.

    It needs no record of which moves are best, so it saves the cost of a `Plan`.
    """
    solver = Solver(space, np.zeros(len(space)))
    for states in space.backwards():
        steps = space.steps(states)
        by_hand = space.best_score(steps, solver.worth(steps))
        for _ in range(ROLLS_PER_TURN - 1):
            by_hand = highest_within(average_over_rolls(by_hand))
        solver.mean[states] = average_first_roll(by_hand)
    return solver.mean


class Outlook(NamedTuple):
    """What best solo play leads to from each state, beyond its mean.

    The coach uses it to say why a move is best, and to estimate the chance of winning.
    """

    variance: Floats
    """The variance of the points to come."""
    bonus_chance: Floats
    """The chance that the points to come include the bonus."""
    cells: NDArray[np.float32]
    """The mean points that each empty category (column) will get. With the bonus, they add up."""

    @classmethod
    def within(cls, table: Floats, space: StateSpace) -> "Outlook":
        """Its fields lie one after another in the table."""
        variance, bonus_chance, cells = np.split(table, [len(space), 2 * len(space)])
        return cls(variance, bonus_chance, cells.view(np.float32).reshape(len(space), -1))


def build_outlook(solver: Solver) -> Floats:
    """Computes the table of an `Outlook`."""
    space, count = solver.space, len(solver.space.ruleset.categories)
    table = np.zeros(len(space) * (4 + count) // 2)
    variance, bonus_chance, cells = Outlook.within(table, space)
    written = np.eye(count)[space.category] * space.points[:, None]
    for states in space.backwards():
        steps = space.steps(states)
        worth = solver.worth(steps)
        plan = Plan(space, steps, worth)
        chances = plan.outcome_chances(plan.last_hands())
        squared_error = variance.take(steps.state) + (worth - solver.mean[states]) ** 2
        variance[states] = (chances * squared_error).sum(axis=0)
        bonus = bonus_chance.take(steps.state) + steps.wins_bonus
        bonus_chance[states] = (chances * bonus).sum(axis=0)
        # Most outcomes are never chosen, so only the others are looked up.
        column, outcome = chances.T.nonzero()
        after = written[outcome] + cells.take(steps.state[outcome, column], axis=0)
        starts = np.searchsorted(column, np.arange(len(states)))
        cells[states] = np.add.reduceat(after * chances[outcome, column, None], starts)
    return table
