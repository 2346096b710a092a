"""What best solo play leads to, beyond its mean. Reasons and the chance of winning use it."""

from typing import NamedTuple

import numpy as np

from yachtclub.strategy.keeps import Floats
from yachtclub.strategy.plan import Plan
from yachtclub.strategy.solver import Solver


class Outlook(NamedTuple):
    """By state."""

    variance: Floats
    """Of the points to come."""
    bonus_chance: Floats
    """That the points to come include the bonus."""


def build_outlook(solver: Solver) -> Floats:
    """The fields of an Outlook, as the rows of one table."""
    space = solver.space
    variance, bonus_chance = table = np.zeros((len(Outlook._fields), len(space)))
    for states in space.backwards():
        steps = space.steps(states)
        worth = solver.worth(steps)
        plan = Plan(space, steps, worth)
        chances = plan.outcome_chances(plan.last_hands())
        squared_error = variance.take(steps.state) + (worth - solver.mean[states]) ** 2
        variance[states] = (chances * squared_error).sum(axis=0)
        bonus = bonus_chance.take(steps.state) + steps.wins_bonus
        bonus_chance[states] = (chances * bonus).sum(axis=0)
    return table
