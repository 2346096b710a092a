"""Which finished games a player may take as a rival, and one to offer while they search."""

import random
from typing import get_args

from typing_extensions import TypedDict

from yachtclub.clock import DAY
from yachtclub.friends import friendships
from yachtclub.games.deal import Deal
from yachtclub.games.kinds import ATTEMPT, RANKED_SOLO
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Rival
from yachtclub.refusals import Refusal
from yachtclub.rules import Ruleset
from yachtclub.scores import stats
from yachtclub.store import Tx
from yachtclub.store.queries import relations, results
from yachtclub.strategy import Level

_RECENT = 30 * DAY
_RESULTS_SEARCHED = 2000
_CANDIDATES = 100
_NEAREST = 3


class OfferedRival(TypedDict):
    game: str
    name: str
    score: int


def choose(
    tx: Tx,
    repository: TableRepository,
    rival_id: str | None,
    viewer: str | None,
    ruleset: Ruleset,
    deal: Deal | None = None,
) -> Rival | None:
    """At a deal, a CPU level or a completed attempt at it. Otherwise a completed ranked game."""
    if rival_id is None:
        return None
    wanted = (ATTEMPT, deal.id) if deal else (RANKED_SOLO, None)
    if not (deal and rival_id in get_args(Level)):
        played = repository.find(tx, rival_id)
        if (
            played is None
            or played.game.ended != "completed"
            or played.game.ruleset != ruleset
            or (played.kind, played.game.deal_id) != wanted
            or (viewer and friendships.either_blocks(tx, viewer, played.accounts.get(0, "")))
        ):
            raise Refusal("no_such_rival")
    rival = repository.load_rival(tx, rival_id, deal)
    if rival.seat is None:
        raise Refusal("no_such_rival")
    return rival


def offer(tx: Tx, user_id: str, ruleset: Ruleset) -> OfferedRival | None:
    """The latest ranked game of one of the players whose mean score is nearest to this one's."""
    unwanted = relations.blocked_either_way(tx, user_id) | {user_id}
    rows = results.recent_solos(
        tx, ruleset.id, RANKED_SOLO.id, tx.now - _RECENT, _RESULTS_SEARCHED, _CANDIDATES
    )
    latest = {row.user_id: row for row in reversed(rows) if row.user_id not in unwanted}
    if not latest:
        return None
    means = {id: float(row.total) for id, row in latest.items()}
    means |= stats.mean_scores(tx, ruleset.id, [user_id, *latest])
    # A newcomer is taken to be at the lower end.
    level = means.get(user_id, min(means.values()))
    nearest = sorted(latest, key=lambda other: abs(means[other] - level))[:_NEAREST]
    row = latest[random.choice(nearest)]
    return {"game": row.game_id, "name": row.name, "score": row.total}
