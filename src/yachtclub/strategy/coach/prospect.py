"""What a move leads to if best play follows: a mean for each cell, and the chance of the bonus.

Every reason that the coach gives is a difference between two of these.
"""

from typing import NamedTuple

import numpy as np

from yachtclub.rules import Position, Roll, Ruleset, Score
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.exact.keeps import Floats
from yachtclub.strategy.exact.solver import Outlook
from yachtclub.strategy.exact.turn import Turn

BONUS = "bonus"


class Prospect(NamedTuple):
    """The lists are by category, with 0 for those that are filled already."""

    action: Roll | Score
    worth: float
    """The mean points to come."""
    means: list[float]
    """The mean points that it will have at the end of the game."""
    bonus: float
    """The chance that the bonus is still to be won, and will be."""
    filled: list[float]
    """The chance that this turn fills it."""
    scored: list[float]
    """The chance that this turn writes more than 0 in it."""
    hands: Floats
    """The chance that this turn ends on each hand."""


def prospect(outlook: Outlook, turn: Turn, position: Position, action: Roll | Score) -> Prospect:
    hands, chances = turn.ending(position, action)
    (possible,) = chances.nonzero()
    chance, after = chances[possible], turn.steps.state[possible, 0]
    category, points = turn.space.category[possible], turn.space.points[possible]

    def by_category(weights: Floats) -> Floats:
        return np.asarray(np.bincount(category, weights, len(position.sheet)), np.float64)

    later = np.einsum("o,oc->c", chance, outlook.cells[after])
    return Prospect(
        action,
        worth=turn.worth(position, action),
        means=(by_category(chance * points) + later).tolist(),
        bonus=bonus_chance(outlook, turn, chances),
        filled=by_category(chance).tolist(),
        scored=by_category(chance * (points > 0)).tolist(),
        hands=hands,
    )


def bonus_chance(outlook: Outlook, turn: Turn, outcomes: Floats) -> float:
    """A prospect's `bonus`, from the chance of each outcome of the turn."""
    steps = turn.steps
    return float(outcomes @ (outlook.bonus_chance.take(steps.state) + steps.wins_bonus)[:, 0])


def parts_of(position: Position, best: Prospect, other: Prospect) -> dict[str, float]:
    """By empty category and for the bonus, what `best` gains over `other`."""
    ruleset = position.ruleset
    rows = zip(ruleset.category_ids, position.sheet, best.means, other.means, strict=True)
    parts = {id: ours - theirs for id, points, ours, theirs in rows if points is None}
    parts[BONUS] = ruleset.bonus_points * (best.bonus - other.bonus)
    # The means are stored to seven digits. The largest part takes up that rounding.
    parts[max(parts, key=lambda id: abs(parts[id]))] += (
        best.worth - other.worth - sum(parts.values())
    )
    return parts


def category_means(library: Library, ruleset: Ruleset) -> dict[str, float]:
    """The mean by category id under best play. The rest of the expected total is the bonus."""
    start = library.solver(ruleset).space.state(ruleset.empty_sheet)
    means = library.outlook(ruleset).cells[start].tolist()
    return dict(zip(ruleset.category_ids, means, strict=True))
