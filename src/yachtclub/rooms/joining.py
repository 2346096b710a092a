"""Getting into a room. A bare ID is for friends, so a change of friendship reaches rooms."""

from yachtclub import players
from yachtclub.friends import friendships, news
from yachtclub.games.stored.access import may_read
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Table
from yachtclub.keyring import Keyring
from yachtclub.matches.lifecycle import can_start, require_able
from yachtclub.refusals import Refusal
from yachtclub.rooms import invites
from yachtclub.rooms.leaving import (
    end_invitation,
    forget_leaving,
    give_up_seat,
    tell_room,
    withdraw_knock,
)
from yachtclub.rooms.seating import Seating
from yachtclub.rooms.views import RoomView, has_block_with, require_open, room_view
from yachtclub.store import Tx
from yachtclub.store.queries import games, relations, rooms
from yachtclub.store.queries.rooms import Room


class Joining:
    def __init__(self, repository: TableRepository, seating: Seating, keyring: Keyring) -> None:
        self._keyring = keyring
        self._repository = repository
        self._seating = seating

    def join(
        self, tx: Tx, room_id: str, user_id: str, key: str = "", only_over_days: bool = False
    ) -> Table | RoomView:
        """The key or a friendship gives a seat. Anyone else asks to be a friend, and waits."""
        if room := rooms.get(tx, room_id):
            tx.lock_players(user_id, room.host_id)
            room = rooms.get(tx, room_id)
        players.require(tx, user_id)
        if room is None or friendships.is_blocked_by(tx, user_id, room.host_id):
            raise Refusal("unknown_room")
        if room.game_id and games.plays_match(tx, user_id, room.game_id):
            # A second tap, or the link opened again while the match is on.
            return self._repository.load(tx, room.game_id)
        self._offer_watching(tx, room, user_id)
        require_open(tx, room, user_id)
        if user_id == room.host_id:
            raise Refusal("own_room")
        if room.is_private and room.invited_id != user_id:
            raise Refusal("room_full")
        joiners = set(rooms.guests(tx, room))
        if user_id in joiners:
            return room_view(tx, room, user_id)
        if joiners and joiners & relations.blocked_by(tx, user_id):
            raise Refusal("blocked_in_room")
        if friendships.blockers(tx, user_id, joiners):
            raise Refusal("unknown_room")  # So that they cannot tell.
        if room.seats > 2 and rooms.was_removed(tx, room.id, user_id):
            raise Refusal("removed_from_room")
        require_able(tx, self._repository, user_id, room.over_days)
        if friendships.is_blocked_by(tx, room.host_id, user_id):
            raise Refusal("you_blocked")
        if only_over_days and not room.over_days:
            raise Refusal("live_room")
        if invites.opens(self._keyring, room, key) or friendships.ask(tx, user_id, room.host_id):
            return self._seating.seat(tx, room, user_id)
        forget_leaving(tx, room, user_id)
        rooms.knock(tx, room.id, user_id)
        tell_room(tx, room, "seats", user_id)  # For their other tabs.
        tell_room(tx, room, "knock", room.host_id)
        return room_view(tx, room, user_id)

    def befriend_and_admit(self, tx: Tx, user_id: str, other_id: str) -> tuple[bool, Table | None]:
        """Asks or accepts. Accepting someone who waits in your room seats them.

        Returns whether the two are now friends, and the match if that has filled the room.
        """
        tx.lock_players(user_id, other_id)
        players.require(tx, user_id)
        if not friendships.ask(tx, user_id, other_id):
            return False, None
        room = next(iter(_knocks(tx, host_id=user_id, joiner_id=other_id)), None)
        if room is None or not can_start(tx, other_id, room.over_days):
            return True, None
        if has_block_with(tx, other_id, guests := rooms.guests(tx, room)):
            is_blocker = not relations.blocked_by(tx, other_id).isdisjoint(guests)
            withdraw_knock(tx, room, other_id, "blocked_guest" if is_blocker else "declined")
            return True, None
        seated = self._seating.seat(tx, room, other_id)
        return True, seated if isinstance(seated, Table) else None

    def _offer_watching(self, tx: Tx, room: Room, user_id: str) -> None:
        """A latecomer who may watch the room's match, or its rematch, is told which game it is."""
        table = self._repository.find(tx, room.game_id) if room.game_id else None
        while table and table.match and table.match.rematch_game:
            table = self._repository.find(tx, table.match.rematch_game)
        if (
            table
            and not table.game.ended
            and table.seat_of(user_id) is None
            and may_read(tx, table, user_id)
        ):
            raise Refusal("room_full", game_id=table.game.id)


def unfriend_and_turn_away(tx: Tx, user_id: str, other_id: str, block: bool) -> None:
    """Ends a friendship or a request, and the knocks, invitations and seats between the two.

    A joiner who blocks another joiner gives up their own seat, or blocking would be a way to evict.
    """
    (friendships.block if block else friendships.unfriend)(tx, user_id, other_id)
    for room in rooms.hosted_by(tx, user_id):
        if other_id in rooms.invitees(tx, room):
            end_invitation(tx, room, other_id)
        if other_id in rooms.guests(tx, room):
            rooms.change_key(tx, room.id)
            give_up_seat(tx, room, other_id, "unfriended")
    for room in _knocks(tx, host_id=user_id, joiner_id=other_id):
        withdraw_knock(tx, room, other_id, "declined")

    for room in rooms.hosted_by(tx, other_id):
        if user_id in rooms.invitees(tx, room):
            end_invitation(tx, room, user_id, "invitation_lapsed")
    for room in _knocks(tx, host_id=other_id, joiner_id=user_id):
        withdraw_knock(tx, room, user_id, "unfriended_host")
        if not block:
            news.tell(tx, other_id, "knock_withdrawn", user_id)
    for room, _ in rooms.seating(tx, [user_id]):
        if room.host_id == other_id:
            give_up_seat(tx, room, user_id, "unfriended_host")
        elif block and other_id in rooms.guests(tx, room):
            give_up_seat(tx, room, user_id, "blocked_guest")


def _knocks(tx: Tx, host_id: str, joiner_id: str) -> list[Room]:
    """The host's rooms that the joiner waits in, latest knock first."""
    return [room for room, _ in rooms.knocked_on(tx, [joiner_id]) if room.host_id == host_id]
