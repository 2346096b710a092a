"""Rooms, and the knocks of those who wait for a host to accept them."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, delete, select

from yachtclub.store.prepared import Prepared
from yachtclub.store.schema import knocks, rooms, users
from yachtclub.store.transaction import Tx

_KNOCKED_ON = Prepared(
    select(rooms)
    .join(knocks)
    .where(knocks.c.user_id == bindparam("user"))
    .where(rooms.c.status == "open", rooms.c.expires_at > bindparam("now"))
    .order_by(knocks.c.created_at.desc())
)


class Room(NamedTuple):
    id: str
    host_id: str
    invited_id: str | None
    ruleset: str
    clock: str
    status: Literal["open", "started", "closed"]
    guest_id: str | None
    game_id: str | None
    expires_at: int


def add(tx: Tx, room: Room) -> None:
    tx.insert(rooms, **room._asdict())


def get(tx: Tx, room_id: str) -> Room | None:
    row = tx.find(rooms, id=room_id)
    return Room(*row) if row else None


def open_rooms(tx: Tx, **columns: str) -> list[Room]:
    """Newest first."""
    found = [Room(*row) for row in tx.select(rooms, status="open", **columns)]
    return sorted((r for r in found if r.expires_at > tx.now), key=lambda room: -room.expires_at)


def change(tx: Tx, room_id: str, **values: str) -> None:
    tx.update(rooms, {"id": room_id}, **values)


def purge(tx: Tx, expired_before: int) -> None:
    tx.run(delete(rooms).where(rooms.c.expires_at < expired_before))


def knock(tx: Tx, room_id: str, user_id: str) -> None:
    tx.put(knocks, {"room_id": room_id, "user_id": user_id}, created_at=tx.now)


def withdraw_knock(tx: Tx, room_id: str, user_id: str) -> None:
    tx.delete(knocks, room_id=room_id, user_id=user_id)


def knockers(tx: Tx, room_id: str) -> Sequence[Any]:
    """Rows of id and name, first come first."""
    waiting = select(users.c.id, users.c.name).join(knocks).where(knocks.c.room_id == room_id)
    return tx.rows(waiting.order_by(knocks.c.created_at))


def knocked_on(tx: Tx, user_id: str) -> list[Room]:
    """The open rooms that this player waits in, latest knock first."""
    return [Room(*row) for row in tx.rows(_KNOCKED_ON, user=user_id, now=tx.now)]
