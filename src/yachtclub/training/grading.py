"""A player's grade, from the mean decision loss of their latest games."""

from collections.abc import Sequence
from statistics import fmean

from typing_extensions import TypedDict

from yachtclub.rules import Ruleset
from yachtclub.strategy import Level
from yachtclub.strategy.training import Grade, grade_of, scale
from yachtclub.training.recent_games import WINDOW, RecentGame

MIN_GAMES = 10


class Step(TypedDict):
    name: str
    below: float | None
    """The mean loss a game that it takes. None for the lowest grade."""


class ScaleStep(Step):
    level: Level | None


class Grading(TypedDict):
    """`promoted_by` is the id of your latest game if it raised the grade. `scale` is best first."""

    games: int
    games_needed: int
    loss_per_game: float | None
    grade: str | None
    next: Step | None
    promoted_by: str | None
    """The latest game, if it raised the grade or gave the first one."""
    scale: list[ScaleStep]


def report(ruleset: Ruleset, games: Sequence[RecentGame]) -> Grading:
    """`games` may have one more than the window, to tell the grade before the latest."""
    # A turn that timed out loses nothing, which must not make its player look better.
    losses = [game.summary.own_loss / (game.summary.played or 1) for game in games]
    current = losses[-WINDOW:]
    now, before = _grade(ruleset, current), _grade(ruleset, losses[:-1][-WINDOW:])
    promoted = now and (before is None or now.rank > before.rank)
    return {
        "games": len(current),
        "games_needed": max(0, MIN_GAMES - len(current)),
        "loss_per_game": fmean(current) if current else None,
        "grade": now.name if now else None,
        "next": Step(name=now.next_name, below=now.next_below) if now and now.next_name else None,
        "promoted_by": games[-1].id if promoted else None,
        "scale": [
            ScaleStep(name=n, below=below, level=level) for n, below, level in scale(ruleset)
        ],
    }


def _grade(ruleset: Ruleset, losses: Sequence[float]) -> Grade | None:
    return grade_of(ruleset, fmean(losses)) if len(losses) >= MIN_GAMES else None
