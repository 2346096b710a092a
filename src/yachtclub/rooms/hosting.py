"""Opening a room, and closing or leaving one."""

from yachtclub import codes, players
from yachtclub.clock import HOUR, MINUTE
from yachtclub.friends import friendships
from yachtclub.games.stored.repository import TableRepository
from yachtclub.matches.lifecycle import require_free
from yachtclub.refusals import Refusal
from yachtclub.rooms.leaving import (
    close_room,
    end_invitation,
    leave_lobby,
    tell_room,
    withdraw_knock,
)
from yachtclub.rooms.views import RoomView, involving, room_view
from yachtclub.rules import Ruleset
from yachtclub.store import Tx
from yachtclub.store.queries import games, rooms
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
    tx.lock_players(*filter(None, (host_id, invited_id)))
    players.require(tx, host_id)
    require_free(tx, repository, host_id)
    if invited_id and not friendships.are_friends(tx, host_id, invited_id):
        raise Refusal("not_friends")
    if invited_id and games.live_match(tx, invited_id):
        raise Refusal("opponent_busy")
    for age, older in enumerate(rooms.hosted_by(tx, host_id), 1):
        if age >= MAX_OPEN_ROOMS or (invited_id and older.invited_id == invited_id):
            close_room(tx, older)
    terms = (host_id, invited_id, ruleset.id, pace)
    while not rooms.add(
        tx, room := Room(codes.new_room_id(), *terms, "open", None, tx.now + LIFETIME, seats)
    ):
        pass
    tell_room(tx, room, "invited", invited_id)
    return room_view(tx, room, host_id)


def leave(tx: Tx, room_id: str, user_id: str) -> None:
    """The host closes the room, an invited friend declines, and anyone else stops waiting in it."""
    tx.lock_players(user_id, involving(tx, room_id, user_id).host_id)
    room = involving(tx, room_id, user_id)
    if room.status != "open":
        return
    if user_id == room.host_id:
        close_room(tx, room)
    elif user_id == room.invited_id:
        end_invitation(tx, room, "declined")
    elif any(seat.user_id == user_id for seat in rooms.seated(tx, room.id)):
        leave_lobby(tx, [user_id])
    else:
        withdraw_knock(tx, room, user_id)
