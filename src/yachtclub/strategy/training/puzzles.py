"""Finds puzzles in simulated games: positions in which one move is clearly best."""

import random
from collections.abc import Iterator
from itertools import islice

import numpy as np

from yachtclub.rules import Position, Roll, Ruleset
from yachtclub.rules.dice import DICE_COUNT, FACES
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.cpu.easy import easy_move
from yachtclub.strategy.training.habit_names import Habit
from yachtclub.strategy.training.habits import habit_of
from yachtclub.strategy.training.ratings import EASIEST, HARDEST
from yachtclub.strategy.training.study import Study
from yachtclub.strategy.training.survey import Survey, place

_CARELESS_TURNS = 0.3
"""The share of turns that are played as `easy` would, so that sheets look like people's."""
_SKIPPED_TURNS = 2
"""The first turns have so few sheets that their puzzles would repeat."""
_TRAPS = 0.6
"""The share of puzzles that are sought among those that fool some of the panel."""
_NEAR = 150
"""How far a difficulty may be from the rating before another sheet is tried."""
_SPREAD = 70
"""The standard deviation of the preference for a difficulty near the rating."""
_SHEETS = 4
_DRILL_SHEETS = 5
_DRILL_TRIES_PER_SHEET = 16


def is_puzzle(library: Library, position: Position) -> bool:
    """Whether there is a choice of moves, and the best leads the next by half a point or more."""
    return bool(_survey(library, position).is_puzzle[place(position)])


def difficulty(library: Library, position: Position) -> float:
    """From 600 to 2200: higher when the next move is close, and when short sight misleads."""
    return float(_survey(library, position).difficulty[place(position)])


def new_puzzle(
    library: Library,
    ruleset: Ruleset,
    rating: float,
    rng: random.Random,
    habit: Habit | None = None,
) -> Position:
    """A puzzle near `rating`, with sorted dice. It invites `habit`, if such a one is found."""
    rating = min(max(rating, EASIEST), HARDEST)
    surveys = _surveys(library, ruleset, rng)
    if habit is None:
        return _near(surveys, rating, rng)
    tried = []
    for survey in islice(surveys, _DRILL_SHEETS):
        tried.append(survey)
        # The habit matters more than the level, so the net is cast wider.
        for position in _draw(survey, rating, 4 * _SPREAD, rng, _DRILL_TRIES_PER_SHEET):
            if habit in tempted_habits(survey, position):
                return position
    return _near(iter(tried), rating, rng)


def tempted_habits(survey: Survey, position: Position) -> Iterator[Habit]:
    """The habit of each wrong move that a puzzle invites."""
    best = survey.study.best(position)
    return (habit_of(survey.study, position, move, best) for move in survey.temptations(position))


def _survey(library: Library, position: Position) -> Survey:
    return Survey(Study(library, position.ruleset, position.sheet))


def _near(surveys: Iterator[Survey], rating: float, rng: random.Random) -> Position:
    """A puzzle from the first sheet that has one near the rating, or else the nearest seen."""
    trap = rng.random() < _TRAPS
    gaps: dict[Position, float] = {}
    for survey in islice(surveys, _SHEETS):
        (position,) = _draw(survey, rating, _SPREAD, rng, 1, trap)
        gaps[position] = abs(survey.difficulty[place(position)] - rating)
        if gaps[position] <= _NEAR:
            break
    return min(gaps, key=gaps.__getitem__)


def _draw(
    survey: Survey, rating: float, spread: float, rng: random.Random, count: int, trap: bool = False
) -> Iterator[Position]:
    """Up to `count` different puzzles, favouring common hands and a difficulty near the rating."""
    puzzles = np.argwhere(survey.is_puzzle)
    # The root keeps rare hands in play, and the constant those that best play never reaches.
    weights = np.sqrt(survey.chances() + 1e-6)
    if trap:
        weights[survey.fooled == 0] /= 100
    log_weights = np.log(weights) - ((survey.difficulty - rating) / spread) ** 2 / 2
    # Sorting by log weight plus Gumbel noise draws by weight, without replacement.
    noise = np.random.default_rng(rng.getrandbits(64)).gumbel(size=len(puzzles))
    order = np.argsort(-log_weights[survey.is_puzzle] - noise)[:count]
    return (survey.position(rolls_left, hand) for rolls_left, hand in puzzles[order].tolist())


def _surveys(library: Library, ruleset: Ruleset, rng: random.Random) -> Iterator[Survey]:
    """Turns that have a puzzle, without end, in random order within each simulated game."""
    while True:
        studies = _simulate(library, ruleset, rng)[_SKIPPED_TURNS:]
        rng.shuffle(studies)
        yield from (survey for survey in map(Survey, studies) if survey.is_puzzle.any())


def _simulate(library: Library, ruleset: Ruleset, rng: random.Random) -> list[Study]:
    """The turns of one game."""
    studies = []
    position = Position.opening(ruleset)
    while not position.is_complete:
        study = Study(library, ruleset, position.sheet)
        studies.append(study)
        careless = rng.random() < _CARELESS_TURNS
        action = study.best(position)
        while isinstance(action, Roll):
            position = position.roll(action.held, tuple(rng.choices(FACES, k=DICE_COUNT)))
            action = easy_move(position, rng) if careless else study.best(position)
        position = position.score(action.category)
    return studies
