"""Playing for the win: the turn is planned for the chance of finishing ahead of the rival."""

import numpy as np

from yachtclub.rules import Position
from yachtclub.strategy.distributions import Distributions
from yachtclub.strategy.keeps import Floats, Ints
from yachtclub.strategy.solver import Solver
from yachtclub.strategy.states import Steps
from yachtclub.strategy.turn import Turn

_POINTS_PER_WIN = 1e7
"""So high that points only decide between chances that the 16-bit tables cannot tell apart."""


def master_worth(
    solver: Solver, tables: Distributions, steps: Steps, leads: Ints, rivals: Ints
) -> Floats:
    """For each column: `leads` is the margin on the sheets, and `rivals` the rival's state."""
    return _POINTS_PER_WIN * tables.win_chances(steps, leads, rivals) + solver.worth(steps)


def standing(solver: Solver, position: Position) -> tuple[Ints, Ints]:
    """The lead of the seat to move and the state of its rival, as a single column."""
    rival, totals = 1 - position.turn, position.totals
    lead = totals[position.turn] - totals[rival]
    return np.array([lead]), np.array([solver.space.state(position.sheets[rival])])


def master_turn(solver: Solver, tables: Distributions, position: Position) -> Turn:
    lead, rival = standing(solver, position)
    return Turn(
        solver.space, position.sheet, lambda steps: master_worth(solver, tables, steps, lead, rival)
    )
