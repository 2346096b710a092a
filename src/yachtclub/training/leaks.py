"""Where a player's points go: the habits of their latest games, and what each costs."""

from collections.abc import Sequence
from statistics import fmean

from typing_extensions import TypedDict

from yachtclub.games.analysis.summary import Example
from yachtclub.rules import Ruleset
from yachtclub.strategy.training import Habit, habit_info
from yachtclub.training.recent_games import RecentGame

# With fewer games, a half of them is too few to say anything.
_GAMES_FOR_A_TREND = 6


class Trend(TypedDict):
    """The loss a game, in the older and in the newer half of the games."""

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


def _leak(ruleset: Ruleset, habit: Habit, games: Sequence[RecentGame]) -> Leak:
    found = {game.id: game.summary.habits[habit] for game in games if habit in game.summary.habits}
    losses = [found[game.id].loss if game.id in found else 0.0 for game in games]
    half, trend = len(games) // 2, None
    if len(games) >= _GAMES_FOR_A_TREND:
        trend = Trend(earlier=fmean(losses[:half]), lately=fmean(losses[half:]))
    worst = max(found, key=lambda game_id: found[game_id].costliest["loss"])
    name, advice = habit_info(ruleset, habit)
    return {
        "kind": habit,
        "name": name,
        "advice": advice,
        "loss_per_game": fmean(losses),
        "count": sum(each.count for each in found.values()),
        "trend": trend,
        "example": {**found[worst].costliest, "game": worst},
    }
