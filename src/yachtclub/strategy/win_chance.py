"""An estimate of the chance of winning that needs none of master's table.

The turn in progress is followed exactly. For the turns after it, the final margin is taken to be
normally distributed, with the exact mean and variance of best solo play.
"""

import math

import numpy as np

from yachtclub.rules import Position
from yachtclub.strategy.keeps import Floats
from yachtclub.strategy.master import standing
from yachtclub.strategy.outlook import Outlook
from yachtclub.strategy.solver import Solver
from yachtclub.strategy.states import Steps

_LEAST_VARIANCE = 1e-9
"""With nothing left to roll, this turns the bell curve into a step: a win, a draw or a loss."""


def estimated_win_chances(
    solver: Solver, outlook: Outlook, position: Position, steps: Steps
) -> Floats:
    """For the seat to move, after each outcome of its turn. A draw is half."""
    lead, rival = standing(solver, position)
    margin = lead + solver.worth(steps) - solver.mean[rival]
    variance = outlook.variance[steps.state] + outlook.variance[rival]
    scaled = margin / np.sqrt(2 * np.maximum(variance, _LEAST_VARIANCE))
    return np.array([[math.erfc(-each) / 2] for each in scaled[:, 0].tolist()])
