"""Opening a room, and closing or leaving one."""

from yachtclub import codes, players
from yachtclub.clock import DAY, HOUR, MINUTE
from yachtclub.games.stored.repository import TableRepository
from yachtclub.matches.lifecycle import require_free, require_room_for_days
from yachtclub.rooms import inviting
from yachtclub.rooms.leaving import (
    close_room,
    end_invitation,
    give_up_seat,
    tell_room,
    withdraw_knock,
)
from yachtclub.rooms.views import RoomView, involving, room_view, status_for
from yachtclub.rules import Ruleset
from yachtclub.store import Tx
from yachtclub.store.queries import rooms
from yachtclub.store.queries.rooms import Clock, Room

LIFETIME = 30 * MINUTE
LIFETIME_OVER_DAYS = 7 * DAY
# An old link can still be told that its room expired, and not lead into a stranger's.
REMEMBERED_FOR = 6 * HOUR
MAX_OPEN_ROOMS = 5


def create(
    tx: Tx,
    repository: TableRepository,
    host_id: str,
    ruleset: Ruleset,
    clock: Clock,
    invited_id: str | None,
    seats: int = 2,
) -> RoomView:
    """While a guest sits in the host's live lobby, an invited friend is asked into that instead."""
    tx.lock_players(*filter(None, (host_id, invited_id)))
    players.require(tx, host_id)
    over_days = clock == "days"
    if not over_days:
        require_free(tx, repository, host_id)
    if invited_id:
        inviting.require_invitable(tx, host_id, invited_id, over_days)
    own = [room for room in rooms.hosted_by(tx, host_id) if room.over_days == over_days]
    lobbies = [room for room in own if not over_days and rooms.guests(tx, room)]
    if invited_id and lobbies:
        return inviting.invite(tx, lobbies[0].id, host_id, invited_id)
    for age, older in enumerate([*lobbies, *(room for room in own if room not in lobbies)], 1):
        if age >= MAX_OPEN_ROOMS and not over_days:
            close_room(tx, older)
        elif invited_id and invited_id in rooms.invitees(tx, older):
            end_invitation(tx, older, invited_id)
    if over_days:
        require_room_for_days(tx, host_id)
    expires_at = tx.now + (LIFETIME_OVER_DAYS if over_days else LIFETIME)
    terms = (host_id, invited_id, ruleset.id, clock)
    while not rooms.add(
        tx, room := Room(codes.new_room_id(), *terms, "open", None, expires_at, seats)
    ):
        pass
    if invited_id:
        inviting.tell_invited(tx, room, invited_id)
    tell_room(tx, room, "seats", host_id)  # For their other tabs.
    return room_view(tx, room, host_id)


def leave(tx: Tx, room_id: str, user_id: str) -> None:
    """The host closes the room, an invited friend declines, and anyone else stops waiting in it."""
    tx.lock_players(user_id, involving(tx, room_id, user_id).host_id)
    room = involving(tx, room_id, user_id)
    if status_for(tx, room, user_id) != "open":
        return
    if user_id == room.host_id:
        close_room(tx, room)
    elif user_id in rooms.guests(tx, room):
        give_up_seat(tx, room, user_id, "got_up")
    elif user_id in rooms.invitees(tx, room):
        end_invitation(tx, room, user_id, "invitation_declined")
    else:
        withdraw_knock(tx, room, user_id, "left")


def expire(tx: Tx, room_id: str) -> None:
    """Tells those in a room that its time is up. Does nothing if another server came first."""
    if room := rooms.get(tx, room_id):
        tx.lock_players(room.host_id)
        room = rooms.get(tx, room_id)
    if room and room.status == "open" and room.expires_at <= tx.now:
        close_room(tx, room, "expired")
