"""Where a player's points go: the habits of their latest games, and what each costs."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypedDict

from yachtclub.games.analysis.summary import Example
from yachtclub.rules import Ruleset
from yachtclub.strategy.training import Habit, habit_info
from yachtclub.training.recent_games import RecentGame

_BY_CHANCE = 0.05
"""The most that unchanging play may show a trend, for each habit."""
_SHUFFLES = 2000


class Trend(TypedDict):
    """The loss a game, in the older and in the newer half of the games.

    A leak has one only if the change is beyond chance.
    """

    earlier: float
    lately: float


class OwnExample(Example):
    game: str


class Leak(TypedDict):
    kind: Habit
    name: str
    advice: str
    loss_per_game: float
    count: int
    trend: Trend | None
    example: OwnExample


class Leaks(TypedDict):
    games: int
    loss_per_game: float
    leaks: list[Leak]


def report(ruleset: Ruleset, games: Sequence[RecentGame]) -> Leaks:
    habits = {habit for game in games for habit in game.summary.habits}
    leaks = [_leak(ruleset, habit, games) for habit in habits]
    leaks.sort(key=lambda leak: -leak["loss_per_game"])
    whole = sum((leak["loss_per_game"] for leak in leaks), 0.0)
    return {"games": len(games), "loss_per_game": whole, "leaks": leaks}


def trend_of(losses: Sequence[float]) -> Trend | None:
    """A permutation test: few other orders of the same games may show as large a change."""
    half = len(losses) // 2
    if not half:
        return None
    trend = Trend(earlier=fmean(losses[:half]), lately=fmean(losses[half:]))
    shuffled = np.take(losses, _orders(len(losses)))
    changes = shuffled[:, half:].mean(axis=1) - shuffled[:, :half].mean(axis=1)
    as_large = np.abs(changes) >= abs(trend["lately"] - trend["earlier"]) - 1e-9
    return trend if as_large.mean() < _BY_CHANCE else None


@cache
def _orders(count: int) -> NDArray[np.int8]:
    """The same each time, so that a badge does not come and go with a reload."""
    in_order = np.tile(np.arange(count, dtype=np.int8), (_SHUFFLES, 1))
    return np.random.default_rng(0).permuted(in_order, axis=1)


def _leak(ruleset: Ruleset, habit: Habit, games: Sequence[RecentGame]) -> Leak:
    found = {game.id: game.summary.habits[habit] for game in games if habit in game.summary.habits}
    losses = [found[game.id].loss if game.id in found else 0.0 for game in games]
    worst = max(found, key=lambda game_id: found[game_id].costliest["loss"])
    name, advice = habit_info(ruleset, habit)
    return {
        "kind": habit,
        "name": name,
        "advice": advice,
        "loss_per_game": fmean(losses),
        "count": sum(each.count for each in found.values()),
        "trend": trend_of(losses),
        "example": {**found[worst].costliest, "game": worst},
    }
