"""Rates every position of one turn at once, so that finding a puzzle takes no trial and error.

Arrays have a row for each number of rolls left and a column for each hand. A move is a number: the
row of a keep, or `FIRST_HAND` plus the index of a category.
"""

import random
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from yachtclub.rules import Dice, Position, Roll, Ruleset, Score
from yachtclub.rules.dice import DICE_COUNT, FACES, ROLLS_PER_TURN
from yachtclub.strategy.cpu.easy import easy_move
from yachtclub.strategy.exact.keeps import FIRST_HAND, KEEP_ROW, KEEPS, Floats, Ints, hand_row
from yachtclub.strategy.exact.plan import Plan
from yachtclub.strategy.training.ratings import EASIEST, HARDEST
from yachtclub.strategy.training.study import Study

Mask = NDArray[np.bool_]

_LEAST_LEAD = 0.5
"""The points by which a puzzle's best move leads the next."""
_PLAIN_LEAD = 10
"""A lead from which a larger one makes a puzzle no easier."""
_PANEL_WEIGHTS = np.array([0.85, 0.6, 0.35, 0.1])
"""The panel plays as the `normal` level does, each member with this weight for later turns."""

_HANDS = KEEPS[FIRST_HAND:]


def _holds_by_hand() -> Ints:
    """Each hand's distinct keeps of up to four dice, padded with `FIRST_HAND`."""
    holds = np.full((len(_HANDS), 2**DICE_COUNT - 1), FIRST_HAND)
    for row, hand in zip(holds, _HANDS, strict=True):
        keeps = {KEEP_ROW[keep] for size in range(DICE_COUNT) for keep in combinations(hand, size)}
        row[: len(keeps)] = sorted(keeps)
    return holds


def set_in(dice: Dice) -> Dice:
    """Three or four alike, which anyone would keep. Empty if there are none."""
    return tuple(face for face in dice if dice.count(face) in (3, 4))


_HOLDS = _holds_by_hand()
_SETS = np.array([KEEP_ROW[set_in(hand)] or -1 for hand in _HANDS])


class Survey:
    def __init__(self, study: Study) -> None:
        self.study = study
        moves, worths = _moves(study)
        order = np.argsort(-worths, axis=2, kind="stable")[..., :2]
        best, second = np.take_along_axis(worths, order, axis=2).transpose(2, 0, 1)
        self._best, self._second = np.take_along_axis(moves[None], order, axis=2).transpose(2, 0, 1)
        self._panel = _panel_moves(study)

        lead = best - second
        self._has_choice = np.isfinite(lead)
        self.is_puzzle: Mask = self._has_choice & (lead >= _LEAST_LEAD)
        self.best_rolls: Mask = self._best < FIRST_HAND
        """Whether the best move is a roll, and not a score."""
        self.fooled: Floats = (self._panel != self._best[..., None]).mean(axis=2)
        """The share of the panel that misses the best move."""
        plainness = np.log(lead.clip(_LEAST_LEAD, _PLAIN_LEAD) / _LEAST_LEAD)
        closeness = 1 - plainness / np.log(_PLAIN_LEAD / _LEAST_LEAD)
        self.difficulty: Floats = EASIEST + (HARDEST - EASIEST) * (closeness + self.fooled) / 2

    def worth_asking(self) -> Mask:
        """The puzzles that take some thought. The others are answered if linked, but never set."""
        ruleset = self.study.space.ruleset
        empty = np.flatnonzero([points is None for points in self.study.sheet])
        if len(empty) == 1 and empty[0] < len(FACES):
            # All there is to do is to keep the one face that still scores.
            return np.zeros_like(self.is_puzzle)
        fills_to_the_top = (self._best >= FIRST_HAND) & _gives_the_most(ruleset)[
            (self._best - FIRST_HAND).clip(0), np.arange(len(_HANDS))
        ]
        obvious: Mask = (fills_to_the_top & (self.fooled == 0)) | (self._best == _SETS)
        return self.is_puzzle & ~obvious

    def chances(self) -> Floats:
        """About how often each hand is faced in this turn."""
        rolls_made = range(ROLLS_PER_TURN, 0, -1)
        return np.array([self.study.plan.last_hands(rolls)[:, 0] for rolls in rolls_made])

    def position(self, rolls_left: int, hand: int) -> Position:
        ruleset = self.study.space.ruleset
        return Position(ruleset, (self.study.sheet,), dice=_HANDS[hand], rolls_left=rolls_left)

    def temptations(self, position: Position) -> list[Roll | Score]:
        """The wrong moves that a player might make. The dice must be sorted.

        First come the panel's, from its best member down, then `easy`'s and the second best move.
        """
        at = place(position)
        panel = dict.fromkeys(self._panel[at].tolist())
        moves = [_action(position, move) for move in panel]
        # Seeded by the hand, so that a position always has the same temptations.
        moves.append(easy_move(position, random.Random(at[1])))
        if self._has_choice[at]:
            moves.append(_action(position, self._second[at]))
        best = self.study.worth(position, _action(position, self._best[at]))
        return [move for move in dict.fromkeys(moves) if self.study.worth(position, move) < best]


def place(position: Position) -> tuple[int, int]:
    """Where a position is in a survey's arrays."""
    return position.rolls_left, hand_row(position.dice or ())


@cache
def _gives_the_most(ruleset: Ruleset) -> Mask:
    """Whether a hand (column) scores as much in a category (row) as any hand can."""
    points = np.array([[each.points(hand) for hand in _HANDS] for each in ruleset.categories])
    return np.asarray(points == points.max(axis=1, keepdims=True))


def _moves(study: Study) -> tuple[Ints, Floats]:
    """Each hand's moves, and their worths by rolls left. An illegal move is worth -infinity."""
    empty = np.flatnonzero([points is None for points in study.sheet])
    scores = np.broadcast_to(FIRST_HAND + empty, (len(_HANDS), len(empty)))
    moves = np.hstack([scores, _HOLDS])
    worths = np.full((ROLLS_PER_TURN, *moves.shape), -np.inf)
    worths[..., : len(empty)] = study.plan.outcome_worth()[study.space.outcome[empty].T, 0]
    for rolls_left in range(1, ROLLS_PER_TURN):
        by_keep = np.append(study.plan.keep_worth(rolls_left)[:FIRST_HAND], -np.inf)
        worths[rolls_left, :, len(empty) :] = by_keep[_HOLDS]
    return moves, worths


def _panel_moves(study: Study) -> Ints:
    """The move of each member (last axis). They look only one roll ahead."""
    space, steps = study.space, study.steps
    plan = Plan(space, steps, steps.gain + _PANEL_WEIGHTS * study.solver.mean[steps.state])
    scoring = FIRST_HAND + space.category[plan.best_outcome]
    rolling = np.where(plan.best_keep[1] < FIRST_HAND, plan.best_keep[1], scoring)
    return np.array([scoring, rolling, rolling])


def _action(position: Position, move: int) -> Roll | Score:
    if move >= FIRST_HAND:
        return Score(position.ruleset.category_ids[move - FIRST_HAND])
    dice, keep = position.dice or (), KEEPS[move]
    # Equal faces are neighbours, in the keep and in the sorted dice.
    return Roll(tuple(dice.index(face) + n - keep.index(face) for n, face in enumerate(keep)))
