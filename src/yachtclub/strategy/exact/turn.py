"""Translates between a plan's arrays and the rules' own terms: positions in, actions out."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np

from yachtclub.rules import Dice, IllegalMove, Position, Roll, Score, Sheet
from yachtclub.rules.dice import DICE_COUNT, ROLLS_PER_TURN, SLOTS
from yachtclub.strategy.exact.keeps import AFTER_ROLL, FIRST_HAND, KEEP_ROW, KEEPS, Floats, hand_row
from yachtclub.strategy.exact.plan import Plan
from yachtclub.strategy.exact.states import StateSpace, Steps

Worth: TypeAlias = Callable[[Steps], Floats]

_roll = cache(Roll)


class TurnEnd(NamedTuple):
    """How a turn will end: the chance of each last hand, and of each outcome."""

    hands: Floats
    outcomes: Floats


class Turn:
    """The plan for one sheet's next turn, which can be asked about any position in that turn."""

    def __init__(self, space: StateSpace, steps: Steps, plan: Plan) -> None:
        self.space = space
        self.steps = steps
        self.plan = plan

    def best(self, position: Position) -> Roll | Score:
        """The best action. It is the first of `ranking`, found without weighing the rest."""
        if position.dice is None:
            return Roll()
        hand = hand_row(position.dice)
        if position.rolls_left:
            keep = self.plan.best_keep[position.rolls_left].item(hand)
            if keep < FIRST_HAND:
                return holding(position, KEEPS[keep])
        category = self.space.category.item(self.plan.best_outcome.item(hand))
        return Score(position.ruleset.category_ids[category])

    def ranking(self, position: Position) -> list[tuple[Roll | Score, float]]:
        """Every legal score and distinct hold with its worth, best first."""
        if position.dice is None:
            return [(Roll(), self.worth(position, Roll()))]
        # Listed in the order in which the plan breaks ties, which a stable sort preserves.
        actions: list[Roll | Score] = [Score(name) for name in reversed(position.previews())]
        if position.rolls_left:
            hand = sorted(position.dice)
            keeps = {keep for size in range(DICE_COUNT) for keep in combinations(hand, size)}
            rows = sorted((KEEP_ROW[keep] for keep in keeps), reverse=True)
            actions += [holding(position, KEEPS[row]) for row in rows]
        ranking = [(action, self.worth(position, action)) for action in actions]
        return sorted(ranking, key=lambda entry: -entry[1])

    def worth(self, position: Position, action: Roll | Score) -> float:
        """The worth of a legal action, when the rest of the turn follows the plan."""
        if position.dice is None:
            return float(self.plan.opening_worth()[0])
        if isinstance(action, Score):
            return self._worths[0].item(self._outcome(position, action))
        return self._worths[position.rolls_left].item(_keep(position, action))

    @cached_property
    def _worths(self) -> list[Floats]:
        """By the rolls left: of each keep or, with none left, of each outcome."""
        return [self.plan.outcome_worth(), *map(self.plan.keep_worth, range(1, ROLLS_PER_TURN))]

    def ending(self, position: Position, action: Roll | Score) -> TurnEnd:
        """How the turn will end after a legal action, when the rest of it follows the plan."""
        if isinstance(action, Roll):
            hands = AFTER_ROLL[_keep(position, action)]
            for left in range(position.rolls_left - 1, 0, -1):
                keeps = np.bincount(self.plan.best_keep[left][:, 0], hands)
                (used,) = keeps.nonzero()
                hands = np.einsum("k,kh->h", keeps[used], AFTER_ROLL[used])
            return TurnEnd(hands, self.plan.outcome_chances(hands[:, None])[:, 0])
        ending = TurnEnd(np.zeros(len(KEEPS) - FIRST_HAND), np.zeros(len(self.space.points)))
        ending.hands[hand_row(position.dice or ())] = 1
        ending.outcomes[self._outcome(position, action)] = 1
        return ending

    def _outcome(self, position: Position, score: Score) -> int:
        category = position.ruleset.index(score.category)
        return self.space.outcome.item(category, hand_row(position.dice or ()))


def plan_turn(space: StateSpace, sheet: Sheet, worth: Worth) -> Turn:
    if None not in sheet:
        raise IllegalMove("full_sheet")
    steps = space.steps(np.array([space.state(sheet)]))
    return Turn(space, steps, Plan(space, steps, worth(steps)))


def plan_turns(space: StateSpace, sheets: Iterable[Sheet], worth: Worth) -> dict[Sheet, Turn]:
    """For the sheets that are not full. It costs much less than planning each by itself."""
    distinct = [sheet for sheet in dict.fromkeys(sheets) if None in sheet]
    if not distinct:
        return {}
    steps = space.steps(np.array([space.state(sheet) for sheet in distinct]))
    plan = Plan(space, steps, worth(steps))
    return {
        sheet: Turn(space, Steps._make(each[:, at : at + 1] for each in steps), plan.column(at))
        for at, sheet in enumerate(distinct)
    }


def kept(position: Position, roll: Roll) -> Dice:
    """The faces that a roll holds, sorted."""
    dice = position.dice or ()
    return tuple(sorted([dice[slot] for slot in roll.held]))


def _keep(position: Position, roll: Roll) -> int:
    return KEEP_ROW[kept(position, roll)]


def holding(position: Position, faces: Dice) -> Roll:
    """The roll that holds these faces.

    Among equal dice it takes those already held, so that none seems to be swapped.
    """
    dice, wanted, held = position.dice or (), list(faces), []
    for slot in dict.fromkeys((*position.held, *SLOTS)):
        if dice[slot] in wanted:
            wanted.remove(dice[slot])
            held.append(slot)
    return _roll(tuple(held))
