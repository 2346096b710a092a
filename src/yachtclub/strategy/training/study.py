"""A turn under best solo play, with the figures that training needs beside each move's worth."""

from functools import cached_property

import numpy as np

from yachtclub.rules import Dice, Position, Roll, Ruleset, Score, Sheet
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.exact.keeps import FIRST_HAND, KEEP_ROW, Floats, average_over_rolls
from yachtclub.strategy.exact.turn import Turn, plan_turn


class Study(Turn):
    def __init__(
        self, library: Library, ruleset: Ruleset, sheet: Sheet, turn: Turn | None = None
    ) -> None:
        """`turn` is the sheet's, if it has been planned already."""
        self._library = library
        self.sheet = sheet
        self.solver = library.solver(ruleset)
        turn = turn or plan_turn(self.solver.space, sheet, self.solver.worth)
        super().__init__(turn.space, turn.steps, turn.plan)

    def bonus_chance(self, position: Position, action: Roll | Score) -> float:
        """The chance that the bonus is still to be won, and will be, if best play follows."""
        if isinstance(action, Score):
            return float(self._bonus_by_outcome[self._outcome(position, action)])
        keep = KEEP_ROW[kept(position, action)]
        return float(self._bonus_by_keep[position.rolls_left][keep, 0])

    @cached_property
    def _bonus_by_outcome(self) -> Floats:
        later = self._library.outlook(self.space.ruleset).bonus_chance
        chances: Floats = np.add(later[self.steps.state], self.steps.wins_bonus)[:, 0]
        return chances

    @cached_property
    def _bonus_by_keep(self) -> dict[int, Floats]:
        """By rolls left. Working back once is cheaper than following each move forwards."""
        by_hand = scoring_now = self._bonus_by_outcome[self.plan.best_outcome]
        by_keep = {}
        for rolls_left, best_keep in self.plan.best_keep.items():
            chances = by_keep[rolls_left] = average_over_rolls(by_hand)
            chances[FIRST_HAND:] = scoring_now
            by_hand = chances[best_keep, 0]
        return by_keep


def kept(position: Position, roll: Roll) -> Dice:
    """The faces that a roll holds, sorted."""
    dice = position.dice or ()
    return tuple(sorted([dice[slot] for slot in roll.held]))
