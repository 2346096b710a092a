"""Ranked moves for a position, and a verdict on the one that was played."""

from yachtclub.rules import Position, Roll, Score
from yachtclub.rules.dice import DICE_COUNT
from yachtclub.strategy.library import Library
from yachtclub.strategy.reasons import reason
from yachtclub.strategy.shapes import Mark, Option, Verdict
from yachtclub.strategy.turn import Turn

_MARKS_BELOW: dict[Mark, float] = {"best": 0.1, "good": 1, "inaccuracy": 3, "mistake": 8}


def analyse(library: Library, position: Position, explain: int = 0) -> list[Option]:
    """Every legal score and distinct hold, best first. The first `explain` carry a reason."""
    solver = library.solver(position.ruleset)
    turn = Turn(solver.space, position.sheet, solver.worth)
    options = []
    for rank, (action, worth) in enumerate(turn.ranking(position)):
        options.append(_option(position, action, worth))
        if rank < explain:
            options[-1]["reason"] = reason(
                library.outlook(position.ruleset), turn, position, action
            )
    return options


def judge(library: Library, position: Position, action: Roll | Score) -> Verdict:
    """An illegal action gets the same refusal as it would in a game."""
    if isinstance(action, Roll):
        position.roll(action.held, thrown=(1,) * DICE_COUNT)
    else:
        position.score(action.category)
    solver = library.solver(position.ruleset)
    return verdict(Turn(solver.space, position.sheet, solver.worth), position, action)


def verdict(turn: Turn, position: Position, action: Roll | Score) -> Verdict:
    best = turn.best(position)
    played_worth, best_worth = turn.worth(position, action), turn.worth(position, best)
    loss = best_worth - played_worth
    return Verdict(
        played=_option(position, action, played_worth),
        # A move that ties for best is not shown another one as better.
        best=_option(position, best if loss else action, best_worth),
        loss=loss,
        mark=mark(loss),
        forced=position.dice is None or (position.rolls_left, position.sheet.count(None)) == (0, 1),
    )


def mark(loss: float) -> Mark:
    return next((name for name, limit in _MARKS_BELOW.items() if loss < limit), "blunder")


def _option(position: Position, action: Roll | Score, worth: float) -> Option:
    expected = position.ruleset.total(position.sheet) + worth
    if isinstance(action, Roll):
        return Option(action=Roll(action.held).to_json(), expected=expected)
    points = position.previews()[action.category]
    return Option(action=action.to_json(), points=points, expected=expected)
