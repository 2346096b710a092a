"""Ranks the moves of a position for a hint, and gives a verdict on the one that was played."""

from yachtclub.rules import Position, Roll, Score
from yachtclub.rules.dice import DICE_COUNT
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.coach import wording
from yachtclub.strategy.coach.prospect import Prospect, parts_of, prospect
from yachtclub.strategy.coach.schemas import Mark, Option, Reason, Verdict, Why
from yachtclub.strategy.exact.solver import Outlook
from yachtclub.strategy.exact.turn import Turn, plan_turn

_MARK_LIMITS: dict[Mark, float] = {"best": 0.1, "good": 1, "inaccuracy": 3, "mistake": 8}
"""A move gets the first mark whose limit its loss, in points, is below."""


def analyse(library: Library, position: Position, explain: int = 0) -> list[Option]:
    """Every legal score and distinct hold, best first. The first `explain` get a `reason`."""
    solver = library.solver(position.ruleset)
    turn = plan_turn(solver.space, position.sheet, solver.worth)
    options, best_worth = [], turn.worth(position, turn.best(position))
    for rank, (action, worth) in enumerate(turn.ranking(position)):
        options.append(option := _option(position, action, worth, best_worth))
        if rank < explain:
            move = prospect(library.outlook(position.ruleset), turn, position, action)
            option["reason"] = _reason(turn, position, move)
    return options


def judge(library: Library, position: Position, action: Roll | Score) -> Verdict:
    """Compares `action` with the best move. An illegal one is refused as it would be in a game."""
    if isinstance(action, Roll):
        position.roll(action.held, thrown=(1,) * DICE_COUNT)
    else:
        position.score(action.category)
    solver = library.solver(position.ruleset)
    turn = plan_turn(solver.space, position.sheet, solver.worth)
    return verdict(turn, position, action, library.outlook(position.ruleset))


def verdict(
    turn: Turn, position: Position, action: Roll | Score, outlook: Outlook | None = None
) -> Verdict:
    """Compares a legal action with the best move. Given the `outlook`, it also says why."""
    best = turn.best(position)
    played_worth, best_worth = turn.worth(position, action), turn.worth(position, best)
    loss = best_worth - played_worth
    return Verdict(
        played=_option(position, action, played_worth, best_worth),
        # A move that ties for best is not shown another one as better.
        best=_option(position, best if loss else action, best_worth, best_worth),
        loss=loss,
        mark=mark(loss),
        forced=position.dice is None or (position.rolls_left, position.sheet.count(None)) == (0, 1),
        why=_why(outlook, turn, position, best, action) if outlook else None,
    )


def mark(loss: float) -> Mark:
    """The grade of a move that lost this many expected points."""
    return next((name for name, limit in _MARK_LIMITS.items() if loss < limit), "blunder")


def _option(position: Position, action: Roll | Score, worth: float, best_worth: float) -> Option:
    expected = position.ruleset.total(position.sheet) + worth
    graded = mark(best_worth - worth)
    if isinstance(action, Roll):
        return Option(action=Roll(action.held).to_json(), expected=expected, mark=graded)
    points = position.previews()[action.category]
    return Option(action=action.to_json(), points=points, expected=expected, mark=graded)


def _why(
    outlook: Outlook, turn: Turn, position: Position, best: Roll | Score, action: Roll | Score
) -> Why | None:
    if mark(turn.worth(position, best) - turn.worth(position, action)) == "best":
        return None
    better, worse = (prospect(outlook, turn, position, each) for each in (best, action))
    parts = parts_of(position, better, worse)
    return Why(parts=parts, text=wording.explain(position, better, worse, parts))


def _reason(turn: Turn, position: Position, move: Prospect) -> Reason:
    space, ruleset = turn.space, position.ruleset
    made = ((space.points[space.outcome] > 0) * move.hands).sum(axis=1)
    empty = [(i, row) for i, row in enumerate(ruleset.categories) if position.sheet[i] is None]
    return Reason(
        chances={row.id: _chance(move.scored[i]) for i, row in empty},
        combinations={row.id: _chance(made[i]) for i, row in empty if row.is_combination},
        bonus=1.0 if ruleset.bonus(position.sheet) else _chance(move.bonus),
    )


def _chance(summed: float) -> float:
    """Caps a sum of chances at 1, which it can pass by a rounding error."""
    return min(float(summed), 1.0)
