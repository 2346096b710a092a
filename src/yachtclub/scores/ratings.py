"""Ratings from random matches, per ruleset."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull
from typing_extensions import TypedDict

from yachtclub.store import Tx
from yachtclub.store.queries import leaderboards
from yachtclub.store.queries.leaderboards import NewEntry, Rating

NEWCOMER = Rating(mu=1500.0, sigma=150.0, games=0)
PROVISIONAL_GAMES = 10

# Beta is the luck in one game. At twice the doubt about a newcomer, no single result says much.
# The default gamma would keep that doubt, and so the swings, large for hundreds of games.
_MODEL = BradleyTerryFull(beta=300.0, tau=3.0, gamma=lambda *_: 1.0)


class RatingSummary(TypedDict):
    rating: int
    games: int
    provisional: bool


class RatingChange(TypedDict):
    before: int
    after: int
    provisional: bool


def board(ruleset: str) -> str:
    return f"rating:{ruleset}"


def summary(rating: Rating) -> RatingSummary:
    provisional = rating.games < PROVISIONAL_GAMES
    return {"rating": round(rating.mu), "games": rating.games, "provisional": provisional}


def summary_of(tx: Tx, ruleset: str, user_id: str) -> RatingSummary:
    return summary(leaderboards.get_ratings(tx, ruleset, [user_id]).get(user_id, NEWCOMER))


def shown(tx: Tx, ruleset: str, user_ids: Sequence[str]) -> tuple[int | None, ...]:
    known = leaderboards.get_ratings(tx, ruleset, user_ids)
    return tuple(summary(known[id])["rating"] if id in known else None for id in user_ids)


def after_match(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    teams = [[_MODEL.rating(mu=rating.mu, sigma=rating.sigma)] for rating in before]
    rated = zip(before, _MODEL.rate(teams, ranks=[float(place) for place in places]), strict=True)
    return [Rating(new.mu, new.sigma, old.games + 1) for old, (new,) in rated]


def rate(
    tx: Tx, ruleset: str, game_id: str, user_ids: Sequence[str], places: Sequence[int]
) -> tuple[RatingChange, ...]:
    known = leaderboards.get_ratings(tx, ruleset, user_ids)
    before = [known.get(user_id, NEWCOMER) for user_id in user_ids]
    after = dict(zip(user_ids, after_match(before, places), strict=True))
    changes, entries = [], []
    for user_id, old in zip(user_ids, before, strict=True):
        was, now = summary(old)["rating"], summary(after[user_id])
        changes.append(
            RatingChange(before=was, after=now["rating"], provisional=now["provisional"])
        )
        entries.append(NewEntry(board(ruleset), user_id, now["rating"], was if old.games else None))
    leaderboards.put_ratings(tx, ruleset, after)
    leaderboards.put(tx, game_id, entries)
    return tuple(changes)
