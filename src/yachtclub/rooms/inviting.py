"""Asking friends into a lobby: an open room of three seats or more."""

from yachtclub.friends import friendships
from yachtclub.refusals import Refusal
from yachtclub.rooms.leaving import end_invitation, forget_leaving, tell_room
from yachtclub.rooms.views import RoomView, has_block_with, hosted, require_open, room_view
from yachtclub.store import Tx
from yachtclub.store.queries import games, pushes, rooms
from yachtclub.store.queries.rooms import Room


def require_invitable(tx: Tx, host_id: str, friend_id: str, over_days: bool) -> None:
    """Both are locked."""
    if not friendships.are_friends(tx, host_id, friend_id):
        raise Refusal("not_friends")
    if not over_days and games.live_match(tx, friend_id):
        raise Refusal("opponent_busy")


def invite(tx: Tx, room_id: str, host_id: str, friend_id: str) -> RoomView:
    """It keeps no seat for them. It lets back in someone whom the host had removed."""
    tx.lock_players(host_id, friend_id)
    room = hosted(tx, room_id, host_id)
    require_open(tx, room, host_id)
    require_invitable(tx, host_id, friend_id, room.over_days)
    if room.seats == 2:
        raise Refusal("bad_request", field="path.room_id")
    _add(tx, room, friend_id)
    return room_view(tx, room, host_id)


def withdraw(tx: Tx, room_id: str, host_id: str, friend_id: str) -> None:
    tx.lock_players(host_id, friend_id)
    room = hosted(tx, room_id, host_id)
    if room.status == "open" and friend_id in rooms.invitees(tx, room):
        end_invitation(tx, room, friend_id)


def gather_into(tx: Tx, lobby: Room) -> None:
    """A guest has sat down, so the host's invitations to empty rooms now lead to this one.

    Accepting one of those would start another match, and close the lobby on the guest.
    """
    live = [room for room in rooms.hosted_by(tx, lobby.host_id) if not room.over_days]
    empty = [room for room in live if not rooms.guests(tx, room)]
    tx.lock_players(*(id for room in empty for id in rooms.invitees(tx, room)))
    # Read again under their locks: one of them may have gone meanwhile.
    for room in filter(None, [rooms.get(tx, each.id) for each in empty]):
        for friend_id in rooms.invitees(tx, room):
            end_invitation(tx, room, friend_id)
            if not rooms.was_removed(tx, lobby.id, friend_id):
                _add(tx, lobby, friend_id)


def tell_invited(tx: Tx, room: Room, friend_id: str) -> None:
    tell_room(tx, room, "invited", friend_id)
    pushes.add(tx, [friend_id], "room", room.id, room.host_id)


def _add(tx: Tx, room: Room, friend_id: str) -> None:
    guests = rooms.guests(tx, room)
    if friend_id in (*guests, *rooms.invitees(tx, room)):
        return
    if rooms.was_removed(tx, room.id, friend_id):
        forget_leaving(tx, room, friend_id)
    rooms.invite(tx, room.id, friend_id)
    tell_room(tx, room, "seats", room.host_id)
    if not has_block_with(tx, friend_id, guests):
        tell_invited(tx, room, friend_id)
