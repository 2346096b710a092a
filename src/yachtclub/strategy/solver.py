"""Exact best solo play, by working back from the full sheet."""

import numpy as np

from yachtclub.rules import Sheet
from yachtclub.strategy.keeps import Floats
from yachtclub.strategy.plan import Plan
from yachtclub.strategy.states import StateSpace, Steps, batches


class Solver:
    """For each state: the mean and variance of the points to come, and the chance that they
    include the bonus."""

    def __init__(self, space: StateSpace, table: Floats) -> None:
        self.space = space
        self.table = table.reshape(3, len(space))
        self.mean: Floats = self.table[0]
        self.variance: Floats = self.table[1]
        self.bonus_chance: Floats = self.table[2]

    @classmethod
    def solve(cls, space: StateSpace) -> "Solver":
        solver = cls(space, np.zeros((3, len(space))))
        for layer in space.layers()[1:]:
            for batch in batches(len(layer)):
                solver.table[:, layer[batch]] = solver._look_ahead(space.steps(layer[batch]))
        return solver

    @property
    def expected_total(self) -> float:
        return self.expected(self.space.ruleset.empty_sheet)

    def expected(self, sheet: Sheet) -> float:
        """The final total of this sheet, between turns."""
        return self.space.ruleset.total(sheet) + float(self.mean[self.space.state(sheet)])

    def worth(self, steps: Steps) -> Floats:
        """The points to come after each outcome, its own included."""
        return steps.gain + self.mean[steps.state]

    def _look_ahead(self, steps: Steps) -> tuple[Floats, Floats, Floats]:
        worth = self.worth(steps)
        plan = Plan(self.space, steps, worth)
        chances = plan.outcome_chances(plan.last_hands())
        mean = (chances * worth).sum(axis=0)
        variance = (chances * (self.variance[steps.state] + (worth - mean) ** 2)).sum(axis=0)
        bonus = (chances * (self.bonus_chance[steps.state] + steps.wins_bonus)).sum(axis=0)
        return mean, variance, bonus
