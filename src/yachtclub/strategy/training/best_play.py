"""What each category scores on average under best solo play."""

import numpy as np

from yachtclub.rules import Ruleset
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.exact.keeps import Floats
from yachtclub.strategy.exact.plan import Plan
from yachtclub.strategy.exact.solver import Solver
from yachtclub.strategy.exact.states import batches


def category_means(library: Library, ruleset: Ruleset) -> dict[str, float]:
    """The exact mean by category id. The rest of the expected total is the bonus.

    Blocks on first use, to load or build them.
    """
    means = library.derived(ruleset, "categories", lambda: _means(library.solver(ruleset)))
    return dict(zip(ruleset.category_ids, means.tolist(), strict=True))


def _means(solver: Solver) -> Floats:
    """Follows best play forwards from the empty sheet, carrying the chance of each state."""
    space = solver.space
    reached, written = np.zeros(len(space)), np.zeros(len(space.points))
    reached[space.state(space.ruleset.empty_sheet)] = 1
    for layer in reversed(space.layers()[1:]):
        visited = layer[reached[layer] > 0]
        for batch in batches(len(visited)):
            states = visited[batch]
            steps = space.steps(states)
            plan = Plan(space, steps, solver.worth(steps))
            chances = plan.outcome_chances(plan.last_hands()) * reached[states]
            written += chances.sum(axis=1)
            np.add.at(reached, steps.state.ravel(), chances.ravel())
    return np.bincount(space.category, written * space.points).astype(np.float64)
