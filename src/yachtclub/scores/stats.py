"""A player's stats, kept up as each game ends."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from itertools import product
from typing import get_args

from typing_extensions import TypedDict

from yachtclub.friends.friendships import Person
from yachtclub.rules.dice import FACES
from yachtclub.scores import leaderboard, ratings
from yachtclub.scores.stat_sums import BAND, StatSums
from yachtclub.store import Tx
from yachtclub.store.queries import results
from yachtclub.strategy import Level

_EVERY_MODE = "all"
_TREND_GAMES = 50


class Outcomes(TypedDict):
    wins: int
    draws: int
    losses: int


class AgainstFriend(Person, Outcomes):
    pass


class AgainstLevel(Outcomes):
    level: Level


class Places(TypedDict):
    seats: int
    places: list[int]
    """How often the player came first, second and so on."""


class Band(TypedDict):
    low: int
    count: int


class TrendPoint(TypedDict):
    game: str
    total: int
    at: int


class Stats(Outcomes):
    """Wins, draws, losses and streaks cover two seats. `tables` counts larger games by place.

    The best, the means and the rates (0 to 1) cover completed sheets. `faces` counts thrown dice,
    `histogram` has bands of 10 points, and `trend` has the last 50 games.

    `ranked_best` is the score on the all-time leaderboard, whatever the mode. Only ranked solo
    games count for it. `levels` covers every game of two seats against the CPU, in a room too.
    """

    games: int
    completed: int
    abandoned: int
    streak: int
    best_streak: int
    best: int | None
    best_game: str | None
    ranked_best: int | None
    mean: float | None
    bonus_rate: float | None
    five_alike_rate: float | None
    categories: dict[str, float]
    faces: list[int]
    histogram: list[Band]
    trend: list[TrendPoint]
    friends: list[AgainstFriend]
    levels: list[AgainstLevel]
    tables: list[Places]
    rating: ratings.RatingSummary | None


def count(tx: Tx, ruleset: str, mode: str, games: Mapping[str, StatSums]) -> None:
    """Adds a game to its players' stats. `games` has its sums for each of them, by user id."""
    stored, new = results.get_sums(tx, ruleset, games), {}
    for key in product(games, (mode, _EVERY_MODE)):
        sums = StatSums.read(stored.get(key))
        sums.add(games[key[0]])
        new[key] = sums.model_dump_json()
    results.put_sums(tx, ruleset, new)


def mean_scores(tx: Tx, ruleset: str, user_ids: Collection[str]) -> dict[str, float]:
    """By user id, for those who have completed a game."""
    every_mode = {
        user_id: StatSums.read(stored)
        for (user_id, mode), stored in results.get_sums(tx, ruleset, user_ids).items()
        if mode == _EVERY_MODE
    }
    return {id: sums.points / sums.completed for id, sums in every_mode.items() if sums.completed}


def report(tx: Tx, user_id: str, ruleset: str, mode: str | None) -> Stats:
    """Over every mode when `mode` is None."""
    sums = StatSums.read(
        results.get_sums(tx, ruleset, [user_id]).get((user_id, mode or _EVERY_MODE))
    )
    completed = sums.completed
    latest = results.latest_totals(tx, user_id, ruleset, mode, _TREND_GAMES)
    rating = ratings.summary_of(tx, ruleset, user_id)
    return {
        **_outcomes(sums.outcomes),
        "games": sums.games,
        "completed": completed,
        "abandoned": sums.abandoned,
        "streak": sums.streak,
        "best_streak": sums.best_streak,
        "best": sums.best,
        "best_game": sums.best_game,
        "ranked_best": leaderboard.bests_of(tx, user_id).get(ruleset),
        "mean": sums.points / completed if completed else None,
        "bonus_rate": sums.bonuses / completed if completed else None,
        "five_alike_rate": sums.five_alikes / completed if completed else None,
        "categories": {id: points / completed for id, points in sums.category_points.items()},
        "faces": [sums.faces.get(str(face), 0) for face in FACES],
        "histogram": _histogram(sums),
        "trend": [TrendPoint(game=r.game_id, total=r.total, at=r.finished_at) for r in latest],
        "friends": _against_friends(tx, user_id, ruleset, mode),
        "levels": [
            {"level": level, **outcomes}
            for level in get_args(Level)
            if any((outcomes := _outcomes(sums.level_outcomes, f"{level}:")).values())
        ],
        "tables": [
            Places(
                seats=seats, places=[sums.places.get(f"{seats}:{n + 1}", 0) for n in range(seats)]
            )
            for seats in sorted({int(key.partition(":")[0]) for key in sums.places})
        ],
        "rating": rating if rating["games"] else None,
    }


def _outcomes(counts: Mapping[str, int], prefix: str = "") -> Outcomes:
    wins, draws, losses = (counts.get(prefix + key, 0) for key in ("win", "draw", "loss"))
    return {"wins": wins, "draws": draws, "losses": losses}


def _histogram(sums: StatSums) -> list[Band]:
    lows = [int(low) for low in sums.bands]
    every_low = range(min(lows), max(lows) + BAND, BAND) if lows else ()
    return [Band(low=low, count=sums.bands.get(str(low), 0)) for low in every_low]


def _against_friends(tx: Tx, user_id: str, ruleset: str, mode: str | None) -> list[AgainstFriend]:
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in results.against_friends(tx, user_id, ruleset, mode):
        counts[row.id, row.name][row.outcome] = int(row.games)
    most_played = sorted(counts.items(), key=lambda item: -item[1].total())
    return [{"id": id, "name": name, **_outcomes(count)} for (id, name), count in most_played]
