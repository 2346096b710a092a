"""Rooms, with their seats and invitations, and the knocks of those who wait to be accepted."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, union, update

from yachtclub.store.queries.connections import is_online
from yachtclub.store.schema import knocks, room_invitations, room_seats, rooms, users
from yachtclub.store.transaction import Tx, Upsert

Pace = Literal["fast", "normal", "slow"]
Clock = Literal[Pace, "days"]
Closure = Literal["closed", "expired", "host_playing", "host_gone"]
"""Why a room has no match. `closed` is its host's choice, or the end of its one invitation."""
Exit = Literal[
    "got_up",
    "left",
    "moved",
    "playing",
    "blocked_guest",
    "unfriended_host",
    "declined",
    "unfriended",
]
"""Why a player no longer sits or waits in a room, unless its host removed them."""


class Room(NamedTuple):
    id: str
    host_id: str
    invited_id: str | None
    """The friend for whom it was opened. Those who were asked later are in `room_invitations`."""
    ruleset: str
    clock: Clock
    status: Literal["open", "started"] | Closure
    game_id: str | None
    expires_at: int
    seats: int = 2
    key_number: int = 0

    @property
    def over_days(self) -> bool:
        """Then it asks for nobody's time now, so no other room or match ends it."""
        return self.clock == "days"

    @property
    def is_private(self) -> bool:
        """It is kept for the invited friend alone."""
        return self.seats == 2 and self.invited_id is not None


_ROOMS = select(*rooms.c[Room._fields])
_OPEN = _ROOMS.where(rooms.c.status == "open", rooms.c.expires_at > bindparam("now"))
_NEWEST_FIRST = _OPEN.order_by(rooms.c.expires_at.desc(), rooms.c.id)
_HOSTED_BY = _NEWEST_FIRST.where(rooms.c.host_id.in_(bindparam("ids")))
_INVITING = _NEWEST_FIRST.where(
    rooms.c.id.in_(
        union(
            select(rooms.c.id).where(rooms.c.invited_id == bindparam("user")).correlate(None),
            select(room_invitations.c.room_id).filter_by(user_id=bindparam("user")),
        )
    )
)
_OVERDUE = select(rooms.c.id).where(
    rooms.c.status == "open", rooms.c.expires_at <= bindparam("now")
)
_KNOCKED_ON = (
    _OPEN.add_columns(knocks.c.user_id)
    .join(knocks)
    .where(knocks.c.user_id.in_(bindparam("ids")))
    .order_by(knocks.c.created_at.desc(), knocks.c.room_id)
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


def overdue(tx: Tx, most: int) -> list[str]:
    """The ids of rooms that have expired, and are still marked as open."""
    return tx.values(_OVERDUE.limit(most), now=tx.now)


def change(tx: Tx, room_id: str, **values: str | None) -> None:
    tx.run(update(rooms).filter_by(id=room_id).values(values))


def purge(tx: Tx, expired_before: int) -> None:
    tx.run(delete(rooms).where(rooms.c.expires_at < expired_before))


def seated(tx: Tx, room_id: str) -> Sequence[Any]:
    """Rows of `key`, `user_id`, `cpu`, `name` and `online`, first come first. The host has none."""
    return tx.rows(_SEATED, room=room_id)


def guests(tx: Tx, room: Room) -> list[str]:
    """The people who sit beside the host. A room of two starts as one sits down, so it has none."""
    return [seat.user_id for seat in seated(tx, room.id) if seat.user_id] if room.seats > 2 else []


def seating(tx: Tx, user_ids: Collection[str]) -> list[tuple[Room, str]]:
    """The open rooms in which these players have a seat, each with who has it."""
    rows = tx.rows(_SEATING, ids=list(user_ids), now=tx.now)
    return [(Room(*row[:-1]), row.user_id) for row in rows]


def add_seat(tx: Tx, room_id: str, user_id: str | None, cpu: str | None) -> None:
    who = {"key": user_id or secrets.token_hex(4), "user_id": user_id, "cpu": cpu}
    tx.run(insert(room_seats), {"room_id": room_id, "removed": False, "created_at": tx.now, **who})


def note_exit(tx: Tx, room_id: str, user_id: str, why: Exit) -> None:
    """Ends a player's seat and knock. A removed seat stays in their place, and its key says why."""
    had_knock = withdraw_knock(tx, room_id, user_id)
    left = {"key": f"{user_id}:{why}", "removed": True}
    seat = update(room_seats).filter_by(room_id=room_id, key=user_id, removed=False)
    if not tx.run(seat.values(left)).rowcount and had_knock:
        row = {"room_id": room_id, "user_id": user_id, "cpu": None, "created_at": tx.now}
        tx.insert_if_new(room_seats, row | left)


def exit_of(tx: Tx, room_id: str, user_id: str) -> Exit | None:
    key = tx.value(select(room_seats.c.key).filter_by(room_id=room_id, user_id=user_id))
    return key.partition(":")[2] or None if key else None


def exits_of(tx: Tx, user_id: str) -> list[dict[str, Any]]:
    """Each room that is remembered as one that the player is out of, and why."""
    own = select(*room_seats.c["room_id", "key"]).filter_by(user_id=user_id, removed=True)
    rows = tx.rows(own.order_by(room_seats.c.created_at, room_seats.c.room_id))
    return [{"room_id": id, "why": key.partition(":")[2] or "removed"} for id, key in rows]


def forget_exit(tx: Tx, room_id: str, user_id: str) -> None:
    """A removal by the host too."""
    tx.run(delete(room_seats).filter_by(room_id=room_id, user_id=user_id, removed=True))


def change_key(tx: Tx, room_id: str) -> None:
    tx.run(update(rooms).filter_by(id=room_id).values(key_number=rooms.c.key_number + 1))


def mark_removed(tx: Tx, room_id: str, key: str) -> None:
    seat = {"room_id": room_id, "key": key}
    tx.run(delete(room_seats).filter_by(**seat, user_id=None))
    tx.run(update(room_seats).filter_by(**seat).values(removed=True))


def was_removed(tx: Tx, room_id: str, user_id: str) -> bool:
    return bool(tx.value(select(room_seats.c.removed).filter_by(room_id=room_id, key=user_id)))


def invite(tx: Tx, room_id: str, user_id: str) -> None:
    row = {"room_id": room_id, "user_id": user_id, "created_at": tx.now}
    tx.insert_if_new(room_invitations, row)


def uninvite(tx: Tx, room_id: str, user_id: str) -> None:
    tx.run(delete(room_invitations).filter_by(room_id=room_id, user_id=user_id))
    tx.run(update(rooms).filter_by(id=room_id, invited_id=user_id).values(invited_id=None))


def invitees(tx: Tx, room: Room) -> list[str]:
    """Those who have yet to answer, in the order in which they were asked."""
    later = select(room_invitations.c.user_id).filter_by(room_id=room.id)
    asked = tx.values(later.order_by(room_invitations.c.created_at, room_invitations.c.user_id))
    return [room.invited_id, *asked] if room.invited_id else asked


def knock(tx: Tx, room_id: str, user_id: str) -> None:
    tx.upsert(_KNOCK, {"room_id": room_id, "user_id": user_id, "created_at": tx.now})


def withdraw_knock(tx: Tx, room_id: str, user_id: str) -> bool:
    """False if there was none."""
    return tx.run(delete(knocks).filter_by(room_id=room_id, user_id=user_id)).rowcount > 0


def knockers(tx: Tx, room_id: str) -> Sequence[Any]:
    """Rows of id and name, first come first."""
    waiting = select(users.c.id, users.c.name).join(knocks).where(knocks.c.room_id == room_id)
    return tx.rows(waiting.order_by(knocks.c.created_at, knocks.c.user_id))


def knocked_on(tx: Tx, user_ids: Collection[str]) -> list[tuple[Room, str]]:
    """The open rooms that these players wait in, each with who waits. Latest knock first."""
    rows = tx.rows(_KNOCKED_ON, ids=list(user_ids), now=tx.now)
    return [(Room(*row[:-1]), row.user_id) for row in rows]
