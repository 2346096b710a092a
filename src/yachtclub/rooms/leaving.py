"""Giving up what a player waits for: their rooms, and their knocks and seats in other rooms."""

from collections.abc import Collection
from functools import partial
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.friends import news
from yachtclub.notices import message_for
from yachtclub.store import Tx
from yachtclub.store.queries import rooms, users
from yachtclub.store.queries.rooms import Room

RoomEvent = Literal["knock", "left", "invited", "full", "closed", "declined", "seats", "removed"]


class RoomMessage(TypedDict):
    """A room has changed, so read it again. Its match arrives as a `game` message.

    - `knock` and `left` tell the host that someone has begun or stopped waiting.
    - `seats` means that a seat, an invitation or who is connected has changed.
    - `full` means that the match began without you.
    - `declined` means that you were turned away, or that the invited friend said no.
    """

    type: Literal["room"]
    room_id: str
    event: RoomEvent


def leave_rooms(tx: Tx, user_ids: Collection[str]) -> None:
    """Closes the rooms that these players host, and gives up their knocks and seats.

    They are locked.
    """
    if not users.any_in_rooms(tx, user_ids):
        return
    for room in rooms.hosted_by(tx, *user_ids):
        close_room(tx, room)
    for room, user_id in rooms.knocked_on(tx, user_ids):
        # The host's rows may be stalled, which must not keep this player from a match.
        tx.attempt(partial(withdraw_knock, tx, room, user_id))
    leave_lobby(tx, user_ids)


def leave_lobby(tx: Tx, user_ids: Collection[str]) -> None:
    """Gives up the seats that these players have in open rooms. They are locked."""
    for room, user_id in rooms.seating(tx, user_ids):
        rooms.remove_seat(tx, room.id, user_id)
        tell_room(tx, room, "seats", user_id)
        tell_lobby(tx, room)


def end_invitation(tx: Tx, room: Room, event: RoomEvent) -> None:
    """A room of two seats was for the invited friend alone, so it closes."""
    if room.seats == 2:
        close_room(tx, room, event)
    else:
        rooms.change(tx, room.id, invited_id=None)
        tell_room(tx, room, "seats", room.host_id, room.invited_id)


def close_room(tx: Tx, room: Room, event: RoomEvent = "closed") -> None:
    tx.lock_players(room.host_id)  # Whatever changes a room's status locks its host.
    rooms.change(tx, room.id, status="closed")
    if event == "declined" and room.invited_id:
        news.tell(tx, room.host_id, "invitation_declined", room.invited_id)
    waiting = [row.id for row in rooms.knockers(tx, room.id)]
    seated = [seat.user_id for seat in rooms.seated(tx, room.id)]
    tell_room(tx, room, event, room.host_id, room.invited_id, *waiting, *seated)


def withdraw_knock(tx: Tx, room: Room, user_id: str, is_news: bool = True) -> None:
    rooms.withdraw_knock(tx, room.id, user_id)
    if is_news:
        news.tell(tx, room.host_id, "knock_withdrawn", user_id)
    tell_room(tx, room, "left", room.host_id)


def tell_lobby(tx: Tx, room: Room) -> None:
    """Who is seated, or who of them is present, has changed."""
    tell_room(tx, room, "seats", room.host_id, *(s.user_id for s in rooms.seated(tx, room.id)))


def tell_room(tx: Tx, room: Room, event: RoomEvent, *user_ids: str | None) -> None:
    message = RoomMessage(type="room", room_id=room.id, event=event)
    tx.announce(*(message_for(id, message) for id in user_ids if id))
