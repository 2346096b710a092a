"""What a player is shown of a room."""

from collections.abc import Collection
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.friends.friendships import Person
from yachtclub.games.table import Seat, numbered
from yachtclub.refusals import ErrorCode, Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import connections, games, relations, rooms, users
from yachtclub.store.queries.rooms import Clock, Room
from yachtclub.strategy import Level

Status = Literal["open", "started", "full", "closed", "expired"]


_NOT_OPEN: dict[Status, ErrorCode] = {
    "started": "room_closed",
    "full": "room_full",
    "closed": "room_closed",
    "expired": "room_expired",
}


class RoomSeat(TypedDict):
    """`key` names the seat while it is taken. `present` means connected, or a CPU."""

    key: str
    user: str | None
    name: str
    cpu: Level | None
    present: bool


class RoomView(TypedDict):
    room_id: str
    ruleset: str
    clock: Clock
    status: Status
    host: Person
    invited: Person | None
    """The latest of `invitations`."""
    invitations: list[Person]
    """Those who have yet to answer. The host is shown all, and an invited friend their own."""
    expires_at: int
    game: str | None
    waiting: list[Person]
    seats: int
    seated: list[RoomSeat]
    """The host first. Someone who only waits at the door is shown nobody else."""
    key_number: int
    """It grows whenever the key in the host's link changes."""


def show(tx: Tx, room_id: str, viewer: str) -> RoomView:
    return room_view(tx, involving(tx, room_id, viewer), viewer)


def open_rooms(tx: Tx, user_id: str) -> tuple[list[RoomView], list[RoomView]]:
    """The rooms that the player hosts, and those they are invited to."""
    own = [room_view(tx, room, user_id) for room in rooms.hosted_by(tx, user_id)]
    return own, [
        room_view(tx, room, user_id)
        for room in rooms.inviting(tx, user_id)
        if not has_block_with(tx, user_id, rooms.guests(tx, room))
    ]


def has_block_with(tx: Tx, user_id: str, guests: Collection[str]) -> bool:
    """Then the player cannot sit down, and is shown no invitation. The host must not learn why."""
    return bool(guests) and not relations.blocked_either_way(tx, user_id).isdisjoint(guests)


def joined_rooms(tx: Tx, user_id: str) -> list[RoomView]:
    """The open rooms in which the player has a seat as a joiner. One at most is live."""
    return [room_view(tx, room, user_id) for room, _ in rooms.seating(tx, [user_id])]


def require_open(tx: Tx, room: Room, viewer: str) -> None:
    if (status := status_for(tx, room, viewer)) != "open":
        raise Refusal(_NOT_OPEN[status])


def involving(tx: Tx, room_id: str, user_id: str) -> Room:
    """To anyone else a room is unknown, so that only joining, which is limited, can find one."""
    room = rooms.get(tx, room_id)
    if room is None:
        raise Refusal("unknown_room")
    if not is_involved(tx, room, user_id):
        removed = rooms.was_removed(tx, room_id, user_id)
        raise Refusal("removed_from_room" if removed else "unknown_room")
    return room


def is_involved(tx: Tx, room: Room, user_id: str) -> bool:
    return (
        user_id == room.host_id
        or user_id in rooms.guests(tx, room)
        or user_id in (row.id for row in rooms.knockers(tx, room.id))
        or user_id in rooms.invitees(tx, room)
        or user_id in _players(tx, room)
    )


def hosted(tx: Tx, room_id: str, user_id: str) -> Room:
    """The room, which this player must host. It locks them."""
    tx.lock_players(user_id)
    room = involving(tx, room_id, user_id)
    if room.host_id != user_id:
        raise Refusal("not_the_host")
    return room


def status_for(tx: Tx, room: Room, viewer: str) -> Status:
    if room.status == "started":
        return "started" if viewer in _players(tx, room) else "full"
    if room.status == "open":
        return "expired" if room.expires_at <= tx.now else "open"
    return "expired" if room.status == "expired" else "closed"


def room_view(tx: Tx, room: Room, viewer: str) -> RoomView:
    status = status_for(tx, room, viewer)
    host = _person(tx, room.host_id)
    if host is None:
        raise Refusal("unknown_room")
    waiting = rooms.knockers(tx, room.id) if viewer == room.host_id and status == "open" else []
    asked = rooms.invitees(tx, room) if status == "open" else []
    invitations = [_person(tx, id) for id in asked if viewer in (room.host_id, id)]
    invited = [person for person in invitations if person]
    return {
        "room_id": room.id,
        "ruleset": room.ruleset,
        "clock": room.clock,
        "status": status,
        "host": host,
        "invited": invited[-1] if invited else None,
        "invitations": invited,
        "expires_at": room.expires_at,
        "game": room.game_id if status == "started" else None,
        "waiting": [Person(id=row.id, name=row.name) for row in waiting],
        "seats": room.seats,
        "seated": _seated(tx, room, host, viewer, viewer in asked),
        "key_number": room.key_number,
    }


def _seated(tx: Tx, room: Room, host: Person, viewer: str, is_invited: bool) -> list[RoomSeat]:
    present = connections.count(tx, host["id"]) > 0
    first = RoomSeat(key=host["id"], user=host["id"], name=host["name"], cpu=None, present=present)
    rows = rooms.seated(tx, room.id) if room.seats > 2 else []
    guests = [row.user_id for row in rows if row.user_id]
    is_welcome = is_invited and not has_block_with(tx, viewer, guests)
    if not (is_welcome or viewer in (room.host_id, *guests)):
        return [{**first, "present": False}]
    seats = numbered([Seat(), *(Seat(row.user_id, row.name, row.cpu) for row in rows)])[1:]
    return [first] + [
        RoomSeat(
            key=row.key,
            user=seat.user,
            name=seat.label,
            cpu=seat.cpu,
            present=bool(row.online or seat.cpu),
        )
        for row, seat in zip(rows, seats, strict=True)
    ]


def _person(tx: Tx, user_id: str) -> Person | None:
    user = users.find(tx, id=user_id)
    return Person(id=user.id, name=user.name) if user else None


def _players(tx: Tx, room: Room) -> list[str | None]:
    """Of the room's match, if it has begun."""
    found = games.get(tx, [room.game_id]) if room.game_id else {}
    return [seat.user_id for _, seated in found.values() for seat in seated]
