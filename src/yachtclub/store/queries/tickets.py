"""The queue for random matches. A ticket belongs to a socket, and goes with it."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, select, update

from yachtclub.store.queries.games import playing
from yachtclub.store.queries.users import NOT_BANNED
from yachtclub.store.schema import connections, ratings, seats, servers, tickets, users
from yachtclub.store.transaction import Tx, Upsert


class Ticket(NamedTuple):
    user_id: str
    ruleset: str
    rating: int
    since: int


_TICKETS = select(*tickets.c[Ticket._fields])
_OF_USER = _TICKETS.where(tickets.c.user_id == bindparam("user"))
_OF_USERS = tickets.c.user_id.in_(bindparam("ids"))
_LOCK = _TICKETS.where(_OF_USERS).with_for_update(skip_locked=True)
_OF_RULESET = (ratings.c.user_id == users.c.id) & (ratings.c.ruleset == bindparam("ruleset"))
_APPLICANT = (
    select(*users.c["queue_after", "limited"], seats.c.game_id.label("match_id"), ratings.c.mu)
    .add_columns(tickets.c.ruleset.label("queued_for"), tickets.c.since)
    .outerjoin_from(users, seats, playing(users.c.id))
    .outerjoin(ratings, _OF_RULESET)
    .outerjoin(tickets, tickets.c.user_id == users.c.id)
    .where(users.c.id == bindparam("user"), NOT_BANNED)
)
_PUT = Upsert(tickets)
_REMOVE = delete(tickets).where(_OF_USERS)
_WAITING = (
    _TICKETS.join_from(tickets, connections)
    .join(servers)
    .where(servers.c.beat_at >= bindparam("heard_since"))
    .distinct()
    .order_by(tickets.c.since, tickets.c.user_id)
)


def applicant(tx: Tx, user_id: str, ruleset: str) -> Any:
    """All that joining the queue depends on, or None if the player is banned or deleted.

    A row of `queue_after` and, each None if there is none, their live `match_id`, their rating's
    `mu`, and their ticket's ruleset (`queued_for`) and `since`.
    """
    return tx.row(_APPLICANT, user=user_id, ruleset=ruleset)


def of_user(tx: Tx, user_id: str) -> Ticket | None:
    row = tx.row(_OF_USER, user=user_id)
    return Ticket(*row) if row else None


def put(tx: Tx, connection_id: str, ticket: Ticket) -> None:
    tx.upsert(_PUT, {"connection_id": connection_id, **ticket._asdict()})


def replace_all(tx: Tx, ticket: Ticket) -> None:
    """Gives this ticket to each of its player's sockets that has one."""
    tx.run(update(tickets).filter_by(user_id=ticket.user_id).values(ticket._asdict()))


def remove(tx: Tx, user_ids: Collection[str]) -> None:
    tx.run(_REMOVE, {"ids": list(user_ids)})


def waiting(tx: Tx, heard_since: int) -> list[Ticket]:
    """One per player, longest wait first, on servers that have been heard from."""
    return [Ticket(*row) for row in tx.rows(_WAITING, heard_since=heard_since)]


def lock(tx: Tx, user_ids: Collection[str]) -> set[Ticket]:
    """Those of the players' tickets that no other transaction holds. It never waits."""
    return {Ticket(*row) for row in tx.rows(_LOCK, ids=list(user_ids))}
