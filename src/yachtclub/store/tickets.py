"""The queue for random matches. A ticket belongs to a socket, and goes with it."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from yachtclub.store.prepared import Prepared
from yachtclub.store.schema import connections, servers, tickets
from yachtclub.store.transaction import Tx


class Ticket(NamedTuple):
    user_id: str
    ruleset: str
    rating: int
    since: int


_WAITING = Prepared(
    select(*tickets.c[Ticket._fields])
    .join_from(tickets, connections)
    .join(servers)
    .where(servers.c.beat_at >= bindparam("heard_since"))
    .distinct()
    .order_by(tickets.c.since)
)


def of_user(tx: Tx, user_id: str) -> Ticket | None:
    row = tx.find(tickets, user_id=user_id)
    return Ticket(*row[1:]) if row else None


def add(tx: Tx, connection_id: str, ticket: Ticket) -> None:
    tx.insert(tickets, connection_id=connection_id, **ticket._asdict())


def replace(tx: Tx, connection_id: str, ticket: Ticket) -> None:
    """The player's other tabs follow, so that they wait for one ruleset only."""
    tx.update(tickets, {"user_id": ticket.user_id}, **ticket._asdict())
    tx.put(tickets, {"connection_id": connection_id}, **ticket._asdict())


def remove(tx: Tx, user_id: str) -> None:
    tx.delete(tickets, user_id=user_id)


def waiting(tx: Tx, heard_since: int) -> list[Ticket]:
    """One per player, longest wait first, on servers that have been heard from."""
    return [Ticket(*row) for row in tx.rows(_WAITING, heard_since=heard_since)]
