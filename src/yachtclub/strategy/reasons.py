"""Why a move is good: what it is likely to make, if best play follows."""

import numpy as np

from yachtclub.rules import Position, Roll, Score
from yachtclub.strategy.outlook import Outlook
from yachtclub.strategy.shapes import Reason
from yachtclub.strategy.turn import Turn


def reason(outlook: Outlook, turn: Turn, position: Position, action: Roll | Score) -> Reason:
    space, ruleset = turn.space, position.ruleset
    hands, outcomes = turn.ending(position, action)
    scored = np.bincount(space.category, outcomes * (space.points > 0))
    made = ((space.points[space.outcome] > 0) * hands).sum(axis=1)
    bonus_after = (outlook.bonus_chance[turn.steps.state] + turn.steps.wins_bonus)[:, 0]
    has_bonus = ruleset.subtotal(position.sheet) >= ruleset.bonus_threshold
    empty = [(i, row) for i, row in enumerate(ruleset.categories) if position.sheet[i] is None]
    return Reason(
        chances={row.id: _chance(scored[i]) for i, row in empty},
        combinations={row.id: _chance(made[i]) for i, row in empty if row.is_combination},
        bonus=1.0 if has_bonus else _chance((outcomes * bonus_after).sum()),
    )


def _chance(summed: float) -> float:
    """A sum of chances can pass 1 by a rounding error."""
    return min(float(summed), 1.0)
