"""Opening a room, and closing or leaving one."""

from yachtclub import codes, players
from yachtclub.clock import HOUR, MINUTE
from yachtclub.games.stored.repository import TableRepository
from yachtclub.matches.lifecycle import require_free
from yachtclub.rooms import inviting
from yachtclub.rooms.leaving import (
    close_room,
    end_invitation,
    leave_lobby,
    tell_room,
    withdraw_knock,
)
from yachtclub.rooms.views import RoomView, involving, room_view, status_for
from yachtclub.rules import Ruleset
from yachtclub.store import Tx
from yachtclub.store.queries import rooms
from yachtclub.store.queries.rooms import Pace, Room

LIFETIME = 30 * MINUTE
# An old link can still be told that its room expired, and not lead into a stranger's.
REMEMBERED_FOR = 6 * HOUR
MAX_OPEN_ROOMS = 5


def create(
    tx: Tx,
    repository: TableRepository,
    host_id: str,
    ruleset: Ruleset,
    pace: Pace,
    invited_id: str | None,
    seats: int = 2,
) -> RoomView:
    """While a guest sits in the host's lobby, an invited friend is asked into that instead."""
    tx.lock_players(*filter(None, (host_id, invited_id)))
    players.require(tx, host_id)
    require_free(tx, repository, host_id)
    if invited_id:
        inviting.require_invitable(tx, host_id, invited_id)
    own = rooms.hosted_by(tx, host_id)
    lobbies = [room for room in own if rooms.guests(tx, room)]
    if invited_id and lobbies:
        return inviting.invite(tx, lobbies[0].id, host_id, invited_id)
    for age, older in enumerate([*lobbies, *(room for room in own if room not in lobbies)], 1):
        if age >= MAX_OPEN_ROOMS:
            close_room(tx, older)
        elif invited_id and invited_id in rooms.invitees(tx, older):
            end_invitation(tx, older, invited_id)
    terms = (host_id, invited_id, ruleset.id, pace)
    while not rooms.add(
        tx, room := Room(codes.new_room_id(), *terms, "open", None, tx.now + LIFETIME, seats)
    ):
        pass
    tell_room(tx, room, "invited", invited_id)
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
        leave_lobby(tx, [user_id], "got_up")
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
