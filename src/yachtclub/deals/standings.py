"""How the players of a deal, or of a challenge's deals together, stand."""

from collections.abc import Collection, Iterable
from typing import Literal, Protocol

from typing_extensions import TypedDict

from yachtclub.deals import challenges
from yachtclub.deals.dealing import cpu_totals
from yachtclub.games.deal import Deal
from yachtclub.games.views import DealView, deal_view
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import deals, relations, tournaments
from yachtclub.store.queries.deals import Attempt, ListedPlayer
from yachtclub.strategy import Level

AttemptStatus = Literal["playing", "completed", "given_up"]


class _Ending(Protocol):
    @property
    def score(self) -> int | None: ...
    @property
    def finished_at(self) -> int | None: ...


class AttemptView(TypedDict):
    """`score` and `loss` are null unless it is completed. Others see it only if it is `listed`."""

    game: str
    status: AttemptStatus
    listed: bool
    score: int | None
    loss: float | None


class Standing(TypedDict):
    """In a challenge, `score` and `loss` are sums. `blocked` means that you have blocked them."""

    rank: int
    user: str
    name: str
    score: int
    loss: float
    games: list[str]
    blocked: bool
    """The asker has blocked this player."""


class ScoreCount(TypedDict):
    score: int
    count: int


class DealResults(TypedDict):
    deal: DealView
    standings: list[Standing]
    cpu: dict[Level, int]
    histogram: list[ScoreCount]
    attempt: AttemptView | None


def status_of(attempt: _Ending) -> AttemptStatus:
    if attempt.score is not None:
        return "completed"
    return "playing" if attempt.finished_at is None else "given_up"


def attempt_view(attempt: Attempt | None) -> AttemptView | None:
    if attempt is None:
        return None
    return {
        "game": attempt.game_id,
        "status": status_of(attempt),
        "listed": attempt.listed,
        "score": attempt.score,
        "loss": attempt.loss,
    }


def results(tx: Tx, deal: Deal, viewer: str | None) -> DealResults:
    """A daily deal names only the viewer and their friends, since anyone can scout its dice."""
    if deal.challenge_id or deal.tournament_id:
        hidden = _unwelcome(tx, deal)
        if viewer in hidden:
            raise Refusal("not_found")
        players = [each for each in deals.finishers(tx, deal.id) if each.user_id not in hidden]
    else:
        players = deals.finishers(tx, deal.id, relations.with_friends(viewer)) if viewer else []
    blocked = relations.blocked_by(tx, viewer) if viewer else set()
    counts = sorted(deals.score_counts(tx, deal.id).items())
    return {
        "deal": deal_view(deal),
        "standings": ranked(players, 1, blocked),
        "cpu": cpu_totals(deal),
        "histogram": [ScoreCount(score=score, count=count) for score, count in counts],
        "attempt": attempt_view(deals.attempt_of(tx, deal.id, viewer)),
    }


def ranked(players: Iterable[ListedPlayer], games: int, blocked: Collection[str]) -> list[Standing]:
    """Those who completed all `games`, best first. Equal scores share a rank."""
    standings = [
        Standing(
            rank=0, user=id, name=name, score=score, loss=loss, games=played, blocked=id in blocked
        )
        for id, name, score, loss, played in players
        if len(played) == games
    ]
    standings.sort(key=lambda standing: (-standing["score"], standing["loss"], standing["user"]))
    ranks: dict[int, int] = {}
    for rank, standing in enumerate(standings, 1):
        standing["rank"] = ranks.setdefault(standing["score"], rank)
    return standings


def _unwelcome(tx: Tx, deal: Deal) -> set[str]:
    """Those who have a block with whoever made its challenge or tournament."""
    if deal.challenge_id:
        return challenges.find_with_unwelcome(tx, deal.challenge_id, None)[1]
    tournament = tournaments.get(tx, deal.tournament_id or "")
    return tournaments.unwelcome(tx, tournament) if tournament else set()
