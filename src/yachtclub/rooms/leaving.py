"""Giving up what a player waits for: their rooms, and their knocks and seats in other rooms."""

from collections.abc import Collection
from functools import partial
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.friends import news
from yachtclub.friends.news import NewsEvent
from yachtclub.notices import message_for
from yachtclub.store import Tx
from yachtclub.store.queries import rooms, users
from yachtclub.store.queries.rooms import Closure, Exit, Room

RoomEvent = Literal["knock", "left", "invited", "full", "closed", "declined", "seats", "removed"]

_NEWS_OF_CLOSURE: dict[Closure, NewsEvent] = {
    "closed": "room_closed",
    "expired": "room_expired",
    "host_playing": "room_host_playing",
    "host_gone": "room_host_gone",
}
# A player needs no news of what they did themselves.
_NEWS_OF_EXIT: dict[Exit, NewsEvent] = {
    "declined": "room_declined",
    "unfriended": "room_unfriended",
}
_NEWS_FOR_GUESTS: tuple[NewsEvent, ...] = (
    *_NEWS_OF_CLOSURE.values(),
    *_NEWS_OF_EXIT.values(),
    "room_full",
    "room_removed",
)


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
    """For a live match, these players give up their knocks and seats, and their own rooms close.

    Rooms over days stay. The players are locked.
    """
    if not users.any_in_rooms(tx, user_ids):
        return
    for room, user_id in rooms.knocked_on(tx, user_ids):
        # The host's rows may be stalled, which must not keep this player from a match.
        if not room.over_days:
            tx.attempt(partial(withdraw_knock, tx, room, user_id, "playing"))
    leave_lobby(tx, user_ids, "playing")
    for room in rooms.hosted_by(tx, *user_ids):
        if not room.over_days:
            close_room(tx, room, "host_playing")


def leave_for_good(tx: Tx, user_id: str) -> None:
    """The player is locked, and about to be banned or deleted."""
    for room in rooms.inviting(tx, user_id):
        end_invitation(tx, room, user_id, "invitation_lapsed")
    for room, _ in rooms.knocked_on(tx, [user_id]):
        withdraw_knock(tx, room, user_id, "got_up")  # Which is no news to the host.
    for room, _ in rooms.seating(tx, [user_id]):
        give_up_seat(tx, room, user_id, "got_up")
    for room in rooms.hosted_by(tx, user_id):
        close_room(tx, room, "host_gone")


def leave_lobby(tx: Tx, user_ids: Collection[str], why: Exit) -> None:
    """Gives up the seats that these players have in live rooms. They are locked."""
    for room, user_id in rooms.seating(tx, user_ids):
        if not room.over_days:
            give_up_seat(tx, room, user_id, why)


def give_up_seat(tx: Tx, room: Room, user_id: str, why: Exit) -> None:
    _show_out(tx, room, user_id, why)
    tell_lobby(tx, room)


def withdraw_knock(tx: Tx, room: Room, user_id: str, why: Exit) -> None:
    _show_out(tx, room, user_id, why)
    if why in ("left", "playing"):
        news.tell(tx, room.host_id, "knock_withdrawn", user_id)
    tell_room(tx, room, "left", room.host_id)


def _show_out(tx: Tx, room: Room, user_id: str, why: Exit) -> None:
    rooms.note_exit(tx, room.id, user_id, why)
    if why in _NEWS_OF_EXIT:
        news.tell(tx, user_id, _NEWS_OF_EXIT[why], room.host_id)
    tell_room(tx, room, "declined" if why == "declined" else "seats", user_id)


def forget_leaving(tx: Tx, room: Room, user_id: str) -> None:
    """The player is let in again, so how their last visit to this host ended is no longer news."""
    rooms.forget_exit(tx, room.id, user_id)
    news.withdraw(tx, user_id, _NEWS_FOR_GUESTS, room.host_id)


def end_invitation(tx: Tx, room: Room, user_id: str, for_host: NewsEvent | None = None) -> None:
    """A room of two seats that was opened for this friend alone closes."""
    if for_host:
        news.tell(tx, room.host_id, for_host, user_id)
    if room.is_private:
        close_room(tx, room, event="declined" if for_host == "invitation_declined" else "closed")
    else:
        rooms.uninvite(tx, room.id, user_id)
        tell_room(tx, room, "seats", room.host_id, user_id)


def close_room(tx: Tx, room: Room, why: Closure = "closed", event: RoomEvent = "closed") -> None:
    tx.lock_players(room.host_id)  # Whatever changes a room's status locks its host.
    rooms.change(tx, room.id, status=why)
    waiting = [*rooms.guests(tx, room), *(row.id for row in rooms.knockers(tx, room.id))]
    for user_id in waiting:
        news.tell(tx, user_id, _NEWS_OF_CLOSURE[why], room.host_id)
    tell_room(tx, room, event, room.host_id, *rooms.invitees(tx, room), *waiting)


def tell_lobby(tx: Tx, room: Room) -> None:
    """Who is seated, or who of them is present, has changed."""
    tell_room(tx, room, "seats", room.host_id, *rooms.guests(tx, room))


def tell_room(tx: Tx, room: Room, event: RoomEvent, *user_ids: str | None) -> None:
    message = RoomMessage(type="room", room_id=room.id, event=event)
    tx.announce(*(message_for(id, message) for id in user_ids if id))
