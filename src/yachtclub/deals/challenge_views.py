"""What clients are shown of a challenge: its own page, and a player's list of them."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.clock import DAY
from yachtclub.deals import standings
from yachtclub.deals.challenges import find, find_with_unwelcome, is_removed, unwelcome
from yachtclub.deals.standings import AttemptView, Standing, attempt_view
from yachtclub.friends.friendships import Person
from yachtclub.games.deal import Deal, DealRepository
from yachtclub.games.views import DealView, deal_view
from yachtclub.store import Tx
from yachtclub.store.queries import challenges, deals, relations, users
from yachtclub.store.queries.challenges import Challenge
from yachtclub.store.queries.deals import ListedPlayer

LISTED_FOR = 7 * DAY
"""After it closes."""
MAX_LISTED = 50
FINISHERS_NAMED = 2

ChallengeNews = Literal["invited", "finishers", "closed"]


class ChallengeTerms(TypedDict):
    id: str
    title: str | None
    maker: Person | None
    """None if that account is deleted or banned."""
    ruleset: str
    games: int
    hours: int
    closes_at: int
    closed: bool
    attempts: list[AttemptView | None]
    """The asker's, for each game."""


class Partway(TypedDict):
    user: str
    name: str
    completed: int
    blocked: bool


class ChallengeRival(TypedDict):
    role: Literal["leader", "maker"]
    name: str
    games: list[str]
    """Their completed games, from the first."""


class ChallengeView(ChallengeTerms):
    deals: list[DealView]
    standings: list[Standing]
    partway: list[Partway]
    rivals: list[ChallengeRival]
    removed: bool
    next: str | None
    now: int


class Finisher(TypedDict):
    user: str
    name: str
    score: int


class ListedChallenge(ChallengeTerms):
    """`new_finishers` counts the others who have finished since you last saw it.

    `best_new_finishers` names the highest two. Both leave out anyone with a block between you.
    """

    finishers: int
    new_finishers: int
    best_new_finishers: list[Finisher]
    news: ChallengeNews | None


def view(
    tx: Tx, repository: DealRepository, challenge_id: str, viewer: str | None
) -> ChallengeView:
    challenge, hidden = find_with_unwelcome(tx, challenge_id, viewer)
    dealt = repository.of_challenge(tx, challenge.id)
    players = [p for p in challenges.in_the_running(tx, challenge.id) if p.user_id not in hidden]
    blocked = relations.blocked_by(tx, viewer) if viewer else set()
    ranked = standings.ranked(players, len(dealt), blocked)
    return {
        **_terms(tx, challenge, dealt, viewer),
        "deals": list(map(deal_view, dealt)),
        "standings": ranked,
        "partway": [
            Partway(user=id, name=name, completed=len(games), blocked=id in blocked)
            for id, name, _, _, games in players
            if len(games) < len(dealt)
        ],
        "rivals": _rivals(tx, challenge, ranked, players, viewer),
        "removed": is_removed(tx, challenge.id, viewer),
        "next": challenge.next_id,
        "now": tx.now,
    }


def terms(
    tx: Tx, repository: DealRepository, challenge_id: str, viewer: str | None
) -> ChallengeTerms:
    challenge = find(tx, challenge_id, viewer)
    return _terms(tx, challenge, repository.of_challenge(tx, challenge.id), viewer)


def listing(tx: Tx, repository: DealRepository, user_id: str) -> list[ListedChallenge]:
    """Those with something new first, and then those that close last."""
    blocked = relations.blocked_either_way(tx, user_id)
    listed = [
        _listed(tx, challenge, repository.of_challenge(tx, challenge.id), user_id, seen_at, blocked)
        for challenge, seen_at in challenges.entered_by(
            tx, user_id, tx.now - LISTED_FOR, MAX_LISTED
        )
        if challenge.maker_id not in blocked
    ]
    return sorted(listed, key=lambda each: each["news"] is None)


def _terms(
    tx: Tx, challenge: Challenge, dealt: Sequence[Deal], viewer: str | None
) -> ChallengeTerms:
    maker = users.find_unbanned(tx, challenge.maker_id) if challenge.maker_id else None
    own = deals.attempts_of(tx, [deal.id for deal in dealt], viewer)
    return {
        "id": challenge.id,
        "title": challenge.title if maker else None,
        "maker": Person(id=maker.id, name=maker.name) if maker else None,
        "ruleset": dealt[0].ruleset.id,
        "games": len(dealt),
        "hours": challenge.hours,
        "closes_at": dealt[0].closes_at,
        "closed": not dealt[0].is_open(tx.now),
        "attempts": [attempt_view(own.get(deal.id)) for deal in dealt],
    }


def _listed(
    tx: Tx,
    challenge: Challenge,
    dealt: Sequence[Deal],
    user_id: str,
    seen_at: int | None,
    blocked: set[str],
) -> ListedChallenge:
    shown, last, hidden = _terms(tx, challenge, dealt, user_id), dealt[-1], unwelcome(tx, challenge)
    since, untold = seen_at or 0, {*hidden, *blocked, user_id}
    # Only a player who completed every earlier game is listed in the last.
    new = challenges.count_finishers(tx, last.id, since, untold)
    best = (
        challenges.best_finishers(tx, challenge.id, last.id, since, untold, FINISHERS_NAMED)
        if new
        else []
    )
    news: ChallengeNews | None = None
    if seen_at is None:
        news = None if shown["closed"] else "invited"
    elif shown["closed"] and seen_at < last.closes_at:
        news = "closed"
    elif new:
        news = "finishers"
    finishers = challenges.count_finishers(tx, last.id, without=hidden)
    return {
        **shown,
        "finishers": finishers,
        "new_finishers": new,
        "best_new_finishers": [
            Finisher(user=id, name=name, score=score) for id, name, score in best
        ],
        "news": news,
    }


def _rivals(
    tx: Tx,
    challenge: Challenge,
    ranked: list[Standing],
    players: list[ListedPlayer],
    viewer: str | None,
) -> list[ChallengeRival]:
    unwanted = relations.blocked_either_way(tx, viewer) | {viewer} if viewer else set()
    leader = ranked[0] if ranked and ranked[0]["user"] not in unwanted else None
    offered = []
    if leader:
        offered.append(ChallengeRival(role="leader", name=leader["name"], games=leader["games"]))
    if challenge.maker_id not in (viewer, leader["user"] if leader else None):
        offered += [
            ChallengeRival(role="maker", name=player.name, games=player.games)
            for player in players
            if player.user_id == challenge.maker_id and player.games
        ]
    return offered
