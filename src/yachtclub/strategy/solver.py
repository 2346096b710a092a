"""Exact best solo play, by working back from the full sheet."""

import numpy as np

from yachtclub.rules import Sheet
from yachtclub.rules.dice import ROLLS_PER_TURN
from yachtclub.strategy.keeps import Floats, average_first_roll, average_over_rolls, highest_within
from yachtclub.strategy.states import StateSpace, Steps


class Solver:
    def __init__(self, space: StateSpace, mean: Floats) -> None:
        self.space = space
        self.mean = mean
        """The expected points to come, by state."""

    @property
    def expected_total(self) -> float:
        return self.expected(self.space.ruleset.empty_sheet)

    def expected(self, sheet: Sheet) -> float:
        """The final total of this sheet, between turns."""
        return self.space.ruleset.total(sheet) + float(self.mean[self.space.state(sheet)])

    def worth(self, steps: Steps) -> Floats:
        """The expected points to come after each outcome, its own included."""
        return steps.gain + self.mean.take(steps.state)


def solve(space: StateSpace) -> Floats:
    """The table of a Solver. It needs no record of the best moves, so it does without a Plan."""
    solver = Solver(space, np.zeros(len(space)))
    for states in space.backwards():
        steps = space.steps(states)
        by_hand = space.best_score(steps, solver.worth(steps))
        for _ in range(ROLLS_PER_TURN - 1):
            by_hand = highest_within(average_over_rolls(by_hand))
        solver.mean[states] = average_first_roll(by_hand)
    return solver.mean
