"""A habit's trend shows only beyond chance. `tests/benchmarks/habits.py` tries whole games."""

import random
from statistics import fmean

import pytest

from yachtclub.training.leaks import trend_of


def losses(rng, games, chance, size):
    """Most games have none of a habit, and a few have much."""
    return [rng.expovariate(1 / size) if rng.random() < chance else 0.0 for _ in range(games)]


@pytest.mark.parametrize("games", [2, 6, 11, 30])
@pytest.mark.parametrize("chance", [0.1, 0.5, 1])
def test_unchanging_play_seldom_shows_one(games, chance):
    rng = random.Random(games)
    assert fmean(bool(trend_of(losses(rng, games, chance, 5))) for _ in range(200)) <= 0.1


def test_a_habit_that_is_dropped_shows_one():
    before = losses(random.Random(0), 15, 0.8, 5)
    assert trend_of([*before, *[0.0] * 15]) == {"earlier": fmean(before), "lately": 0}
