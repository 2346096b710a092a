"""Picks the CPU's move at each of its levels.

The CPU sees only the position, so levels differ in their choices and never in their dice.
"""

import random
from typing import Literal

from yachtclub.rules import IllegalMove, Position, Roll, Score
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.cpu.easy import easy_move
from yachtclub.strategy.exact.distributions import Distributions
from yachtclub.strategy.exact.keeps import Floats
from yachtclub.strategy.exact.opponents import opponent_seats, opponents_in
from yachtclub.strategy.exact.solver import Solver
from yachtclub.strategy.exact.states import Steps
from yachtclub.strategy.exact.turn import plan_turn

Level = Literal["easy", "normal", "hard", "master"]

_LATER_TURNS_WEIGHT = (0.1, 0.6)
"""The range of the weight that `normal` gives to later turns. Exact play gives them 1."""
_POINTS_PER_WIN = 1e7
"""What a win is worth to `master`: so much that points only decide between chances of winning
that the 16-bit distributions cannot tell apart."""


def choose(library: Library, level: Level, position: Position, rng: random.Random) -> Roll | Score:
    """The next action of the seat to move, at this level.

    `master` plays as `hard` unless it has an opponent and its strategy table is built.
    """
    if position.is_complete:
        raise IllegalMove("game_over")
    if position.dice is None:
        return Roll()
    if level == "easy":
        return easy_move(position, rng)
    solver = library.solver(position.ruleset)
    if level == "normal":
        return _normal_move(solver, position, rng.uniform(*_LATER_TURNS_WEIGHT))
    plays_to_win = level == "master" and opponent_seats(position)
    if plays_to_win and (distributions := library.distributions(position.ruleset)):
        return _master_move(solver, distributions, position)
    return plan_turn(solver.space, position.sheet, solver.worth).best(position)


def _normal_move(solver: Solver, position: Position, weight: float) -> Roll | Score:
    """A move that errs as people do: it looks one roll ahead, and undervalues later turns."""
    turn = plan_turn(
        solver.space, position.sheet, lambda steps: steps.gain + weight * solver.mean[steps.state]
    )
    return turn.best(position._replace(rolls_left=min(position.rolls_left, 1)))


def _master_move(solver: Solver, distributions: Distributions, position: Position) -> Roll | Score:
    """The move with the best chance of finishing ahead of every opponent."""
    opponents = opponents_in(solver.space, position)
    turn = plan_turn(
        solver.space,
        position.sheet,
        lambda steps: master_worth(solver, steps, distributions.win_chances(steps, opponents)),
    )
    return turn.best(position)


def master_worth(solver: Solver, steps: Steps, win_chances: Floats) -> Floats:
    """What each outcome is worth to `master`: the chance of winning first, then expected points."""
    return _POINTS_PER_WIN * win_chances + solver.worth(steps)
