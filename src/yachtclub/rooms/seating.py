"""The seats of an open room: filling them, emptying them, and starting the match."""

import secrets

from yachtclub.friends import news
from yachtclub.games.kinds import ROOM
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Match, Seat, Table
from yachtclub.games.turn_clock import PACES, TURN_OVER_DAYS
from yachtclub.matches import hosts
from yachtclub.matches.lifecycle import start_match, start_over_days
from yachtclub.refusals import Refusal
from yachtclub.rooms.inviting import gather_into
from yachtclub.rooms.leaving import forget_leaving, leave_lobby, leave_rooms, tell_lobby, tell_room
from yachtclub.rooms.views import RoomView, hosted, require_open, room_view, show
from yachtclub.rules import RULESETS
from yachtclub.store import Tx
from yachtclub.store.queries import rooms
from yachtclub.store.queries.rooms import Room
from yachtclub.strategy import Level, Library


class Seating:
    def __init__(self, repository: TableRepository, library: Library, turn_ms: int) -> None:
        self._repository = repository
        self._library = library
        self._turn_ms = turn_ms

    def seat(self, tx: Tx, room: Room, user_id: str) -> Table | RoomView:
        """The player and the host are locked. Whoever takes the last seat starts the match."""
        forget_leaving(tx, room, user_id)
        if room.seats == 2:
            return self._start(tx, room, [Seat(user_id)], user_id)
        if not room.over_days:
            leave_lobby(tx, [user_id], "moved")
        rooms.withdraw_knock(tx, room.id, user_id)
        rooms.uninvite(tx, room.id, user_id)
        if room.invited_id == user_id:
            room = room._replace(invited_id=None)
        rooms.add_seat(tx, room.id, user_id, None)
        if not room.over_days:
            gather_into(tx, room)
        return self._start_if_full(tx, room, user_id)

    def add_cpu(self, tx: Tx, room_id: str, host_id: str, level: Level) -> Table | RoomView:
        room = hosted(tx, room_id, host_id)
        require_open(tx, room, host_id)
        if level == "master" and not self._library.master_ready(RULESETS[room.ruleset]):
            raise Refusal("master_not_ready")
        rooms.add_seat(tx, room.id, None, level)
        return self._start_if_full(tx, room, host_id)

    def remove(self, tx: Tx, room_id: str, host_id: str, key: str) -> RoomView:
        """A person who is removed cannot come back to this room."""
        room = hosted(tx, room_id, host_id)
        require_open(tx, room, host_id)
        for removed in (seat for seat in rooms.seated(tx, room.id) if seat.key == key):
            rooms.mark_removed(tx, room.id, key)
            if removed.user_id:
                rooms.change_key(tx, room.id)
                news.tell(tx, removed.user_id, "room_removed", host_id)
            tell_room(tx, room, "removed", removed.user_id)
            tell_lobby(tx, room)
        return show(tx, room.id, host_id)

    def start_early(self, tx: Tx, room_id: str, host_id: str) -> Table:
        """Once the match is there, this starts its clock without those who have not come."""
        room = hosted(tx, room_id, host_id)
        if room.game_id:
            return hosts.start_clock(tx, self._repository, room.game_id, host_id)
        require_open(tx, room, host_id)
        joiners = _locked_joiners(tx, room)
        if not joiners:
            raise Refusal("too_few_players")
        return self._start(tx, room, joiners, host_id)

    def _start_if_full(self, tx: Tx, room: Room, viewer: str) -> Table | RoomView:
        is_full = 1 + len(rooms.seated(tx, room.id)) >= room.seats
        if is_full and 1 + len(joiners := _locked_joiners(tx, room)) >= room.seats:
            return self._start(tx, room, joiners, viewer)
        tell_lobby(tx, room)
        return room_view(tx, room, viewer)

    def _start(self, tx: Tx, room: Room, joiners: list[Seat], starter: str) -> Table:
        # Marked first: its players leave whatever they still have open.
        rooms.change(tx, room.id, status="started")
        seats = [Seat(room.host_id), *joiners]
        secrets.SystemRandom().shuffle(seats)
        ruleset = RULESETS[room.ruleset]
        if room.clock == "days":
            match = Match.new(TURN_OVER_DAYS, len(seats)).changed(host=room.host_id)
            table = start_over_days(tx, self._repository, ruleset, seats, match, starter)
        else:
            leave_rooms(tx, [seat.user for seat in seats if seat.user])
            match = Match.new(round(self._turn_ms * PACES[room.clock]), len(seats))
            match = match.changed(host=room.host_id, lapses_at=room.expires_at)
            table = start_match(tx, self._repository, ruleset, ROOM, seats, match)
        rooms.change(tx, room.id, game_id=table.game.id)
        knockers = [row.id for row in rooms.knockers(tx, room.id) if table.seat_of(row.id) is None]
        for user_id in knockers:
            news.tell(tx, user_id, "room_full", room.host_id)
        waiting = [*rooms.invitees(tx, room), *knockers]
        tell_room(tx, room, "full", *(id for id in waiting if table.seat_of(id) is None))
        return table


def _locked_joiners(tx: Tx, room: Room) -> list[Seat]:
    """Read again under their locks: a joiner may have left for another match meanwhile."""
    tx.lock_players(*(seat.user_id for seat in rooms.seated(tx, room.id) if seat.user_id))
    return [Seat(seat.user_id, cpu=seat.cpu) for seat in rooms.seated(tx, room.id)]
