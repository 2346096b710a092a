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
from yachtclub.store.queries import leaderboards, results


class CardFigures(TypedDict):
    """`best` is their all-time score, and `record` is yours against them at two seats."""

    rating: RatingSummary | None
    best: int | None
    """Their score on the all-time board. Their other games are private."""
    record: Outcomes | None
    """The viewer's own, in two-player games against them."""


class PlayerCard(Person):
    rulesets: dict[str, CardFigures]
    relationship: Relationship | None
    """None for a guest."""


def card(tx: Tx, user_id: str, viewer: str | None) -> PlayerCard:
    player = friendships.find(tx, id=user_id)
    bests = leaderboard.bests_of(tx, user_id)
    return {
        "id": player.id,
        "name": player.name,
        "rulesets": {
            ruleset: {
                "rating": _rating(tx, ruleset, user_id),
                "best": bests.get(ruleset),
                "record": _head_to_head(tx, ruleset, viewer, user_id) if viewer else None,
            }
            for ruleset in RULESETS
        },
        "relationship": friendships.relationship(tx, viewer, user_id) if viewer else None,
    }


def _rating(tx: Tx, ruleset: str, user_id: str) -> RatingSummary | None:
    rating = leaderboards.get_ratings(tx, ruleset, [user_id]).get(user_id)
    return ratings.summary(rating) if rating else None


def _head_to_head(tx: Tx, ruleset: str, viewer: str, other_id: str) -> Outcomes | None:
    games = Counter(results.against(tx, viewer, other_id, ruleset))
    return Outcomes(wins=games["win"], draws=games["draw"], losses=games["loss"]) if games else None
