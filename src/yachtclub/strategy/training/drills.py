"""Says which habits a puzzle invites, and where to look for one that invites a given habit."""

from collections.abc import Iterator

import numpy as np

from yachtclub.rules import Position, Ruleset, Sheet
from yachtclub.rules.category import Anything, Run
from yachtclub.rules.dice import ROLLS_PER_TURN
from yachtclub.strategy.training.habit_names import Habit
from yachtclub.strategy.training.habits import habit_of
from yachtclub.strategy.training.survey import Mask, Survey

_LAST_ROLL: Mask = np.arange(ROLLS_PER_TURN)[:, None] == 0


def tempted_habits(survey: Survey, position: Position) -> Iterator[Habit]:
    """The habit of each wrong move that a puzzle invites."""
    best = survey.study.best(position)
    return (habit_of(survey.study, position, move, best) for move in survey.temptations(position))


def sheet_allows(ruleset: Ruleset, sheet: Sheet, habit: Habit | None) -> bool:
    """Whether what the habit concerns is still open on this sheet."""
    rows = zip(ruleset.categories, sheet, strict=True)
    empty = {type(row.pattern) for row, points in rows if points is None}
    match habit:
        case "early_choice":
            return Anything in empty
        case "chased_straight" | "missed_straight":
            return Run in empty
        case "neglected_bonus":
            sums = ruleset.sums(sheet)
            return sums.bonus_reachable and not sums.bonus
        case _:
            return True


def likely_positions(survey: Survey, habit: Habit) -> Mask:
    """The positions of a turn that are worth trying first."""
    match habit:
        case "early_choice" | "cheap_score" | "neglected_bonus":
            return _LAST_ROLL & (survey.fooled > 0)
        case "wrong_zero":
            return np.broadcast_to(_LAST_ROLL, survey.best_rolls.shape)
        case "needless_roll":
            return ~_LAST_ROLL & ~survey.best_rolls
        case _:
            return survey.best_rolls
