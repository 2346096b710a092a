"""A player's card: what the public boards say of them, and what the viewer has to do with them."""

from collections import Counter

from typing_extensions import TypedDict

from yachtclub.friends import friendships
from yachtclub.friends.friendships import Person, Relationship
from yachtclub.rules import RULESETS
from yachtclub.scores import leaderboard, ratings
from yachtclub.scores.ratings import RatingSummary
from yachtclub.scores.stats import Outcomes
from yachtclub.store import Tx
from yachtclub.store.queries import challenges, leaderboards, results
from yachtclub.store.queries.results import Outcome

_LATEST = 5


class CardFigures(TypedDict):
    """`best` is their all-time score, and `record` is yours against them.

    It counts matches of two seats, and the challenges that you both completed.
    """

    rating: RatingSummary | None
    best: int | None
    """Their score on the all-time board. Their other games are private."""
    record: Outcomes | None


class Meeting(TypedDict):
    """One of `game` and `challenge` is its id. A match that was left can be won with less."""

    game: str | None
    challenge: str | None
    ruleset: str
    outcome: Outcome
    yours: int
    theirs: int
    at: int


class PlayerCard(Person):
    """`latest` has the last five games of your records, newest first."""

    latest: list[Meeting]
    rulesets: dict[str, CardFigures]
    relationship: Relationship | None
    """None for a guest."""


def card(tx: Tx, user_id: str, viewer: str | None) -> PlayerCard:
    player = friendships.find(tx, id=user_id)
    bests = leaderboard.bests_of(tx, user_id)
    meetings = _challenges(tx, viewer, user_id) if viewer and viewer != user_id else []
    records = {
        ruleset: _record(tx, ruleset, viewer, user_id, meetings) if viewer else None
        for ruleset in RULESETS
    }
    if viewer and any(records.values()):
        meetings += _latest_matches(tx, viewer, user_id)
    return {
        "latest": sorted(meetings, key=lambda each: -each["at"])[:_LATEST],
        "id": player.id,
        "name": player.name,
        "rulesets": {
            ruleset: {
                "rating": _rating(tx, ruleset, user_id),
                "best": bests.get(ruleset),
                "record": records[ruleset],
            }
            for ruleset in RULESETS
        },
        "relationship": friendships.relationship(tx, viewer, user_id) if viewer else None,
    }


def _rating(tx: Tx, ruleset: str, user_id: str) -> RatingSummary | None:
    rating = leaderboards.get_ratings(tx, ruleset, [user_id]).get(user_id)
    return ratings.summary(rating) if rating else None


def _challenges(tx: Tx, viewer: str, other_id: str) -> list[Meeting]:
    return [
        Meeting(
            game=None,
            challenge=id,
            ruleset=ruleset,
            outcome=_outcome(yours - theirs),
            yours=yours,
            theirs=theirs,
            at=at,
        )
        for id, ruleset, yours, theirs, at in challenges.completed_by_both(tx, viewer, other_id)
    ]


def _latest_matches(tx: Tx, viewer: str, other_id: str) -> list[Meeting]:
    return [
        Meeting(
            game=id,
            challenge=None,
            ruleset=ruleset,
            outcome=_outcome(lead),
            yours=yours,
            theirs=theirs,
            at=at,
        )
        for id, ruleset, yours, theirs, lead, at in results.duels(tx, viewer, other_id, _LATEST)
    ]


def _outcome(lead: int) -> Outcome:
    return "win" if lead > 0 else "loss" if lead < 0 else "draw"


def _record(
    tx: Tx, ruleset: str, viewer: str, other_id: str, challenged: list[Meeting]
) -> Outcomes | None:
    games = Counter(results.against(tx, viewer, other_id, ruleset))
    games.update(each["outcome"] for each in challenged if each["ruleset"] == ruleset)
    return Outcomes(wins=games["win"], draws=games["draw"], losses=games["loss"]) if games else None
