"""Finds puzzles in simulated games: positions in which one move is clearly best."""

import random
from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from yachtclub.rules import Position, Roll, Ruleset
from yachtclub.rules.dice import DICE_COUNT, FACES
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.cpu.easy import easy_move
from yachtclub.strategy.exact.turn import kept
from yachtclub.strategy.training.drills import likely_positions, sheet_allows, tempted_habits
from yachtclub.strategy.training.habit_names import Habit
from yachtclub.strategy.training.ratings import EASIEST, HARDEST
from yachtclub.strategy.training.study import Study
from yachtclub.strategy.training.survey import Mask, Survey, place, set_in

_CARELESS_TURNS = 0.3
"""The share of turns that are played as `easy` would, so that sheets look like people's."""
_SKIPPED_TURNS = 2
"""The first turns have so few sheets that their puzzles would repeat."""
_TRAPS = 0.6
"""The share of puzzles that are sought among those that fool some of the panel."""
_FAVOUR = 1000
"""How many times likelier to be drawn is a puzzle of the kind that is sought."""
_NEAR = 150
"""How far a difficulty may be from the rating before another sheet is tried."""
_SPREAD = 70
"""The standard deviation of the preference for a difficulty near the rating."""
_SHEETS = 4
"""The most that are searched for one puzzle, which bounds its cost."""
_DRILL_TRIES_PER_SHEET = 10


def is_puzzle(library: Library, position: Position) -> bool:
    """Whether there is a choice of moves, and the best leads the next by half a point or more."""
    return bool(_survey(library, position).is_puzzle[place(position)])


def difficulty(library: Library, position: Position) -> float:
    """From 600 to 2200: higher when the next move is close, and when short sight misleads."""
    return float(_survey(library, position).difficulty[place(position)])


def is_plain(library: Library, position: Position) -> bool:
    """Whether all that it asks is to keep three or four alike."""
    best = Study(library, position.ruleset, position.sheet).best(position)
    return isinstance(best, Roll) and kept(position, best) == set_in(position.dice or ()) != ()


def new_puzzle(
    library: Library,
    ruleset: Ruleset,
    rating: float,
    rng: random.Random,
    habit: Habit | None = None,
) -> Position:
    """A puzzle near `rating`, with sorted dice. It invites `habit`, if such a one is found."""
    rating = min(max(rating, EASIEST), HARDEST)
    surveys = islice(_surveys(library, ruleset, rng, habit), _SHEETS)
    if habit is None:
        return _near(surveys, rating, rng)
    tried = []
    for survey in surveys:
        tried.append(survey)
        # The habit matters more than the level, so the net is cast wider.
        drawn = _draw(survey, likely_positions(survey, habit), rating, 4 * _SPREAD, rng)
        for position in islice(drawn, _DRILL_TRIES_PER_SHEET):
            if habit in tempted_habits(survey, position):
                return position
    return _near(tried, rating, rng)


def _survey(library: Library, position: Position) -> Survey:
    return Survey(Study(library, position.ruleset, position.sheet))


def _near(surveys: Iterable[Survey], rating: float, rng: random.Random) -> Position:
    """A puzzle from the first sheet that has one near the rating, or else the nearest seen."""
    trap = rng.random() < _TRAPS
    gaps: dict[Position, float] = {}
    for survey in surveys:
        position = next(_draw(survey, (survey.fooled > 0) | (not trap), rating, _SPREAD, rng))
        gaps[position] = abs(survey.difficulty[place(position)] - rating)
        if gaps[position] <= _NEAR:
            break
    return min(gaps, key=gaps.__getitem__)


def _draw(
    survey: Survey, favoured: Mask, rating: float, spread: float, rng: random.Random
) -> Iterator[Position]:
    """The turn's puzzles in random order: early if favoured, common, and near the rating."""
    # The root keeps rare hands in play, and the constant those that best play never reaches.
    weights = np.sqrt(survey.chances() + 1e-6) * np.where(favoured, _FAVOUR, 1)
    log_weights = np.log(weights) - ((survey.difficulty - rating) / spread) ** 2 / 2
    asked = survey.worth_asking()
    puzzles = np.argwhere(asked)
    # Sorting by log weight plus Gumbel noise draws by weight, without replacement.
    noise = np.random.default_rng(rng.getrandbits(64)).gumbel(size=len(puzzles))
    order = np.argsort(-log_weights[asked] - noise)
    return (survey.position(rolls_left, hand) for rolls_left, hand in puzzles[order].tolist())


def _surveys(
    library: Library, ruleset: Ruleset, rng: random.Random, habit: Habit | None
) -> Iterator[Survey]:
    """Turns that have a puzzle, without end. Those of one game come in random order."""
    while True:
        studies = _simulate(library, ruleset, rng, habit)[_SKIPPED_TURNS:]
        rng.shuffle(studies)
        yield from (survey for survey in map(Survey, studies) if survey.worth_asking().any())


def _simulate(
    library: Library, ruleset: Ruleset, rng: random.Random, habit: Habit | None
) -> list[Study]:
    """The turns of one game, for as long as its sheet allows the habit."""
    studies = []
    position = Position.opening(ruleset)
    while not position.is_complete and sheet_allows(ruleset, position.sheet, habit):
        study = Study(library, ruleset, position.sheet)
        studies.append(study)
        careless = rng.random() < _CARELESS_TURNS
        action = study.best(position)
        while isinstance(action, Roll):
            position = position.roll(action.held, tuple(rng.choices(FACES, k=DICE_COUNT)))
            action = easy_move(position, rng) if careless else study.best(position)
        position = position.score(action.category)
    return studies
