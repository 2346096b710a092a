"""The CPU's levels. They see the position only, and differ in their choices, never in dice."""

import random
from typing import Literal

from yachtclub.rules import IllegalMove, Position, Roll, Score
from yachtclub.strategy.beginner import beginner_move
from yachtclub.strategy.library import Library
from yachtclub.strategy.master import master_turn
from yachtclub.strategy.solver import Solver
from yachtclub.strategy.turn import Turn

Level = Literal["easy", "normal", "hard", "master"]

_PATIENCE = (0.1, 0.6)
"""The range of the weight that `normal` gives to later turns. Exact play gives them 1."""


def choose(library: Library, level: Level, position: Position, rng: random.Random) -> Roll | Score:
    """The next action of the seat to move."""
    if position.is_complete:
        raise IllegalMove("game_over")
    if position.dice is None:
        return Roll()
    if level == "easy":
        return beginner_move(position, rng)
    solver = library.solver(position.ruleset)
    if level == "normal":
        return _impatient_move(solver, position, rng.uniform(*_PATIENCE))
    has_rival = len(position.sheets) == 2
    if level == "master" and has_rival and (tables := library.distributions(position.ruleset)):
        return master_turn(solver, tables, position).best(position)
    return Turn(solver.space, position.sheet, solver.worth).best(position)


def _impatient_move(solver: Solver, position: Position, patience: float) -> Roll | Score:
    """Slips as people do: it sees one roll ahead, and likes points now more than points later."""
    turn = Turn(
        solver.space, position.sheet, lambda steps: steps.gain + patience * solver.mean[steps.state]
    )
    return turn.best(position._replace(rolls_left=min(position.rolls_left, 1)))
