import random
from statistics import fmean

import pytest

from tests.strategy.playing import only_empty, random_position
from yachtclub.rules import RULESETS, YACHT, YAWN, Position, Score
from yachtclub.strategy import analyse, choose, judge
from yachtclub.strategy.training import (
    HABITS,
    START_RATING,
    difficulty,
    is_puzzle,
    new_puzzle,
    rating_after,
)
from yachtclub.strategy.training.drills import tempted_habits
from yachtclub.strategy.training.study import Study
from yachtclub.strategy.training.survey import Survey, place

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)


def lead(library, position):
    best, *others = analyse(library, position)
    return best["expected"] - others[0]["expected"] if others else 0


@each_ruleset
def test_puzzles_are_clear_varied_tempting_and_near_the_rating(library, ruleset):
    rng = random.Random(1)
    ratings = range(800, 2000, 24)
    puzzles = [new_puzzle(library, ruleset, rating, rng) for rating in ratings]
    assert len(set(puzzles)) == len(puzzles)
    assert all(lead(library, puzzle) >= 0.5 for puzzle in puzzles)
    levels = [difficulty(library, puzzle) for puzzle in puzzles]
    assert fmean(abs(level - rating) for level, rating in zip(levels, ratings, strict=True)) < 100

    assert {puzzle.rolls_left for puzzle in puzzles} == {0, 1, 2}
    assert {(puzzle.round - 1) // 4 for puzzle in puzzles} >= {0, 1, 2}
    scores = [isinstance(choose(library, "hard", puzzle, rng), Score) for puzzle in puzzles]
    assert 0.1 < fmean(scores) < 0.6
    verdicts = [judge(library, each, choose(library, "normal", each, rng)) for each in puzzles]
    assert fmean(verdict["loss"] > 0 for verdict in verdicts) > 0.35


@each_ruleset
def test_a_move_that_plays_itself_is_never_set_but_its_link_opens(library, ruleset):
    def is_set(dice, *empty):
        sheet = tuple(None if index in empty else 0 for index in range(len(ruleset.categories)))
        position = Position(ruleset, (sheet,), dice=dice, rolls_left=2)
        assert is_puzzle(library, position)
        return Survey(Study(library, ruleset, sheet)).worth_asking()[place(position)]

    fours, five_alike = 3, ruleset.category_ids.index("yacht")
    assert not is_set((4, 4, 4, 4, 4), fours)
    assert not is_set((1, 2, 4, 4, 4), fours)
    assert not is_set((2, 2, 2, 2, 2), fours, five_alike)
    assert not is_set((1, 2, 4, 4, 4), fours, five_alike)
    assert is_set((1, 1, 1, 4, 4), fours, five_alike)


def test_a_seed_gives_the_same_puzzle_even_off_the_scale(library):
    for rating in (-1e9, 1e9):
        first, again = (new_puzzle(library, YAWN, rating, random.Random(5)) for _ in range(2))
        assert first == again
        assert is_puzzle(library, first)


@pytest.mark.parametrize("habit", HABITS)
def test_a_drill_invites_its_habit(library, habit):
    rng, invited = random.Random(2), 0
    for ruleset in [YACHT, YAWN] * 3:
        puzzle = new_puzzle(library, ruleset, 1200, rng, habit)
        survey = Survey(Study(library, ruleset, puzzle.sheet))
        assert lead(library, puzzle) >= 0.5
        invited += habit in tempted_habits(survey, puzzle)
    assert invited >= 4


@each_ruleset
def test_any_position_is_rated_whatever_the_order_of_its_dice(library, ruleset):
    rng = random.Random(3)
    for _ in range(40):
        position = random_position(ruleset, rng, rng.randint(1, 12))
        assert is_puzzle(library, position) == (lead(library, position) >= 0.5)
        level = difficulty(library, position)
        assert 600 <= level <= 2200
        assert level == difficulty(library, position._replace(dice=position.dice[::-1]))


def test_a_forced_move_is_no_puzzle(library):
    position = Position(YACHT, (only_empty(YACHT, "ones"),), dice=(1, 1, 2, 3, 4), rolls_left=0)
    assert not is_puzzle(library, position)
    assert difficulty(library, position) == 600


def test_a_rating_moves_most_on_a_surprise_and_at_first():
    assert rating_after(1000, 0, 1000, True) == 1060
    assert rating_after(1000, 0, 1000, False) == 940
    assert 1000 < rating_after(1000, 99, 800, True) < rating_after(1000, 99, 1400, True) < 1025
    assert rating_after(400, 0, 600, False) == 400
    assert rating_after(2400, 0, 2200, True) == 2400


def test_a_rating_finds_the_players_level():
    rng, rating = random.Random(4), START_RATING
    for answered in range(100):
        correct = rng.random() < 1 / (1 + 10 ** ((rating - 1600) / 400))
        rating = rating_after(rating, answered, rating, correct)
    assert rating == pytest.approx(1600, abs=120)
