"""Rooms, their seats, and the knocks of those who wait for a host to accept them."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from yachtclub.store.queries.connections import is_online
from yachtclub.store.schema import knocks, room_seats, rooms, users
from yachtclub.store.transaction import Tx, Upsert

Pace = Literal["fast", "normal", "slow"]


class Room(NamedTuple):
    id: str
    host_id: str
    invited_id: str | None
    ruleset: str
    clock: Pace
    status: Literal["open", "started", "closed"]
    game_id: str | None
    expires_at: int
    seats: int = 2


_ROOMS = select(*rooms.c[Room._fields])
_OPEN = _ROOMS.where(rooms.c.status == "open", rooms.c.expires_at > bindparam("now"))
_NEWEST_FIRST = _OPEN.order_by(rooms.c.expires_at.desc())
_HOSTED_BY = _NEWEST_FIRST.where(rooms.c.host_id.in_(bindparam("ids")))
_INVITING = _NEWEST_FIRST.where(rooms.c.invited_id == bindparam("user"))
_KNOCKED_ON = (
    _OPEN.add_columns(knocks.c.user_id)
    .join(knocks)
    .where(knocks.c.user_id.in_(bindparam("ids")))
    .order_by(knocks.c.created_at.desc())
)
_SEATING = (
    _OPEN.add_columns(room_seats.c.user_id)
    .join(room_seats)
    .where(room_seats.c.user_id.in_(bindparam("ids")), ~room_seats.c.removed)
)
_SEATED = (
    select(*room_seats.c["key", "user_id", "cpu"], users.c.name)
    .add_columns(is_online(room_seats.c.user_id).label("online"))
    .outerjoin(users)
    .where(room_seats.c.room_id == bindparam("room"), ~room_seats.c.removed)
    .order_by(room_seats.c.created_at, room_seats.c.key)
)
_KNOCK = Upsert(knocks)


def add(tx: Tx, room: Room) -> bool:
    """False if its id is taken."""
    return tx.insert_if_new(rooms, room._asdict())


def get(tx: Tx, room_id: str) -> Room | None:
    row = tx.row(_ROOMS.where(rooms.c.id == room_id))
    return Room(*row) if row else None


def hosted_by(tx: Tx, *user_ids: str) -> list[Room]:
    """Open rooms, newest first."""
    return [Room(*row) for row in tx.rows(_HOSTED_BY, ids=user_ids, now=tx.now)]


def inviting(tx: Tx, user_id: str) -> list[Room]:
    """Open rooms, newest first."""
    return [Room(*row) for row in tx.rows(_INVITING, user=user_id, now=tx.now)]


def change(tx: Tx, room_id: str, **values: str | None) -> None:
    tx.run(update(rooms).filter_by(id=room_id).values(values))


def purge(tx: Tx, expired_before: int) -> None:
    tx.run(delete(rooms).where(rooms.c.expires_at < expired_before))


def seated(tx: Tx, room_id: str) -> Sequence[Any]:
    """Rows of `key`, `user_id`, `cpu`, `name` and `online`, first come first. The host has none."""
    return tx.rows(_SEATED, room=room_id)


def seating(tx: Tx, user_ids: Collection[str]) -> list[tuple[Room, str]]:
    """The open rooms in which these players have a seat, each with who has it."""
    rows = tx.rows(_SEATING, ids=list(user_ids), now=tx.now)
    return [(Room(*row[:-1]), row.user_id) for row in rows]


def add_seat(tx: Tx, room_id: str, user_id: str | None, cpu: str | None) -> None:
    who = {"key": user_id or secrets.token_hex(4), "user_id": user_id, "cpu": cpu}
    tx.run(insert(room_seats), {"room_id": room_id, "removed": False, "created_at": tx.now, **who})


def remove_seat(tx: Tx, room_id: str, key: str) -> None:
    tx.run(delete(room_seats).filter_by(room_id=room_id, key=key, removed=False))


def mark_removed(tx: Tx, room_id: str, key: str) -> None:
    seat = {"room_id": room_id, "key": key}
    tx.run(delete(room_seats).filter_by(**seat, user_id=None))
    tx.run(update(room_seats).filter_by(**seat).values(removed=True))


def was_removed(tx: Tx, room_id: str, user_id: str) -> bool:
    return bool(tx.value(select(room_seats.c.removed).filter_by(room_id=room_id, key=user_id)))


def knock(tx: Tx, room_id: str, user_id: str) -> None:
    tx.upsert(_KNOCK, {"room_id": room_id, "user_id": user_id, "created_at": tx.now})


def withdraw_knock(tx: Tx, room_id: str, user_id: str) -> None:
    tx.run(delete(knocks).filter_by(room_id=room_id, user_id=user_id))


def knockers(tx: Tx, room_id: str) -> Sequence[Any]:
    """Rows of id and name, first come first."""
    waiting = select(users.c.id, users.c.name).join(knocks).where(knocks.c.room_id == room_id)
    return tx.rows(waiting.order_by(knocks.c.created_at))


def knocked_on(tx: Tx, user_ids: Collection[str]) -> list[tuple[Room, str]]:
    """The open rooms that these players wait in, each with who waits. Latest knock first."""
    rows = tx.rows(_KNOCKED_ON, ids=list(user_ids), now=tx.now)
    return [(Room(*row[:-1]), row.user_id) for row in rows]
