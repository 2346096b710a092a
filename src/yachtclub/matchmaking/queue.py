"""The queue for random matches."""

import math
import secrets
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.activity import Activity
from yachtclub.clock import DAY, SECOND
from yachtclub.friends import friendships
from yachtclub.games.kinds import RANDOM, RATED_RANDOM
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Match, Seat
from yachtclub.matches.lifecycle import require_free, start_match
from yachtclub.matchmaking.recent_blocks import RecentBlocks
from yachtclub.notices import message_for
from yachtclub.refusals import Refusal
from yachtclub.rooms.leaving import leave_rooms
from yachtclub.rules import RULESETS, Ruleset
from yachtclub.scores import ratings
from yachtclub.store import Tx
from yachtclub.store.queries import relations, results, tickets
from yachtclub.store.queries.tickets import Ticket

# In 24 hours, between the same two. More would let a second account feed the first.
MAX_RATED_MEETINGS = 3
_FIRST_GAP = 100
_GAP_PER_SECOND = 100
# A server beats twice a second; the players on a silent one may be gone.
_HEARD_WITHIN = 3 * SECOND


Blocks = Mapping[str, Collection[str]]
ReadBlocks = Callable[[Tx, Collection[str]], Blocks]


class QueuedMessage(TypedDict):
    type: Literal["queued"]
    ruleset: str
    since: int
    now: int


class UnqueuedMessage(TypedDict):
    type: Literal["unqueued"]


class WaitingMessage(TypedDict):
    """What `GET /api/lobby` gives, for a socket that has sent `count_waiting`."""

    type: Literal["waiting"]
    waiting: dict[str, int]


class Queue:
    def __init__(self, repository: TableRepository, activity: Activity, turn_ms: int) -> None:
        self._activity = activity
        self._repository = repository
        self._turn_ms = turn_ms
        self.recent_blocks = RecentBlocks()

    def join(self, tx: Tx, connection_id: str, user_id: str, ruleset: Ruleset) -> None:
        tx.lock_players(user_id)
        player = tickets.applicant(tx, user_id, ruleset.id)
        if player is None:
            raise Refusal("sign_in_required")
        if player.limited:
            raise Refusal("google_required")
        if player.match_id:
            require_free(tx, self._repository, user_id)
        if player.queue_after > tx.now:
            raise Refusal("queue_wait", seconds=math.ceil((player.queue_after - tx.now) / SECOND))
        since = player.since if player.queued_for == ruleset.id else tx.now
        ticket = Ticket(user_id, ruleset.id, round(player.mu or ratings.NEWCOMER.mu), since)
        if player.queued_for:
            tickets.replace_all(tx, ticket)  # The player's other tabs wait for this ruleset too.
        tickets.put(tx, connection_id, ticket)
        queued = QueuedMessage(type="queued", ruleset=ruleset.id, since=since, now=tx.now)
        tx.announce(message_for(user_id, queued))
        self.pair(tx, [user_id])

    def leave(self, tx: Tx, user_id: str) -> None:
        tx.lock_players(user_id)
        if tickets.of_user(tx, user_id):
            tickets.remove(tx, [user_id])
            tx.after_commit.append(partial(self._activity.note_cancelled_search, user_id))
        tx.announce(message_for(user_id, UnqueuedMessage(type="unqueued")))

    def pair(self, tx: Tx, user_ids: Collection[str]) -> None:
        """Starts every match that one of these players is in. Many servers may do so at once."""
        for first, second in _claim_pairs(tx, user_ids):
            tx.attempt(partial(self._start, tx, first, second))

    def _start(self, tx: Tx, first: Ticket, second: Ticket) -> None:
        # The blocks were read before the two were locked.
        if tx.concurrent and friendships.either_blocks(tx, first.user_id, second.user_id):
            return
        seats = [Seat(first.user_id), Seat(second.user_id)]
        secrets.SystemRandom().shuffle(seats)
        met = results.rated_meetings(tx, first.user_id, second.user_id, since=tx.now - DAY)
        capped = met >= MAX_RATED_MEETINGS
        match = Match.new(self._turn_ms, len(seats)).changed(rating_capped=capped)
        ruleset, kind = RULESETS[first.ruleset], RANDOM if capped else RATED_RANDOM
        leave_rooms(tx, [first.user_id, second.user_id])
        start_match(tx, self._repository, ruleset, kind, seats, match, must_arrive=True)


def waiting_for(
    tx: Tx, viewers: Collection[str], read_blocks: ReadBlocks = relations.blocks_around
) -> dict[str, dict[str, int]]:
    """For each viewer and by ruleset, how many players they could be paired with."""
    waiting = {each.user_id: each.ruleset for each in tickets.waiting(tx, tx.now - _HEARD_WITHIN)}
    by_ruleset = Counter(waiting.values())
    everyone = {ruleset: by_ruleset[ruleset] for ruleset in RULESETS}
    blocks = read_blocks(tx, viewers) if waiting else {}

    def counts(viewer: str) -> dict[str, int]:
        if viewer not in waiting and viewer not in blocks:
            return everyone
        unwanted = Counter(map(waiting.get, {viewer, *blocks.get(viewer, ())}))
        return {ruleset: everyone[ruleset] - unwanted[ruleset] for ruleset in RULESETS}

    return {viewer: counts(viewer) for viewer in viewers}


def pairable(tx: Tx, read_blocks: ReadBlocks) -> set[str]:
    """For a reader to ask, so that players who cannot be paired cost the writer nothing."""
    waiting = tickets.waiting(tx, tx.now - _HEARD_WITHIN)
    if len(waiting) < 2:
        return set()
    blocks = read_blocks(tx, [ticket.user_id for ticket in waiting])
    return with_partners(blocks, tx.now, waiting)


def with_partners(blocks: Blocks, now: int, waiting: Sequence[Ticket]) -> set[str]:
    """Not only the first choices, since another transaction may hold one of those for long."""
    found: set[str] = set()
    for place, first in enumerate(waiting):
        barred = blocks.get(first.user_id, ())  # Saves a call for each of 20,000 blocked pairs.
        for other in waiting[place + 1 :]:
            if other.user_id not in barred and _would_take(first, other, blocks, now):
                found |= {first.user_id, other.user_id}
    return found


def _claim_pairs(tx: Tx, user_ids: Collection[str]) -> list[tuple[Ticket, Ticket]]:
    """Pairs whose players are locked and still wait.

    A player whom another transaction holds is passed over until the next time.
    """
    waiting = tickets.waiting(tx, tx.now - _HEARD_WITHIN)
    blocks = relations.blocks_around(tx, user_ids) if len(waiting) > 1 else {}
    while chosen := list(pairs(blocks, tx.now, waiting, user_ids)):
        wanted = {ticket.user_id: ticket for pair in chosen for ticket in pair}
        locked = wanted.keys() - tx.try_lock_players(wanted)
        missed = set(wanted.values()) - tickets.lock(tx, locked) if tx.concurrent else None
        if not missed:
            break
        waiting = [ticket for ticket in waiting if ticket not in missed]
    return chosen


def pairs(
    blocks: Blocks, now: int, waiting: Sequence[Ticket], user_ids: Collection[str]
) -> Iterator[tuple[Ticket, Ticket]]:
    """The longest wait chooses first: the nearest rating, within a gap that widens as it waits.

    Each pair has one of `user_ids` in it.
    """
    left = list(waiting)
    wanted = [ticket for ticket in left if ticket.user_id in user_ids]
    while wanted:
        first = left.pop(0)
        others = left if first in wanted else wanted
        fitting = [other for other in others if _would_take(first, other, blocks, now)]
        nearest = min(fitting, key=partial(_gap, first), default=None)
        if nearest:
            left.remove(nearest)
            yield first, nearest
        wanted = [ticket for ticket in wanted if ticket not in (first, nearest)]


def _would_take(first: Ticket, other: Ticket, blocks: Blocks, now: int) -> bool:
    return (
        other.ruleset == first.ruleset
        and other.user_id not in blocks.get(first.user_id, ())
        and first.user_id not in blocks.get(other.user_id, ())
        and _gap(first, other) <= _FIRST_GAP + _GAP_PER_SECOND * max(0, now - first.since) / SECOND
    )


def _gap(one: Ticket, other: Ticket) -> int:
    return abs(one.rating - other.rating)
