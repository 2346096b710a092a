"""An online match's life between moves: its start, its players' arrival and its timeouts."""

from collections.abc import Sequence
from typing import Any

from yachtclub.clock import MINUTE
from yachtclub.friends import friendships
from yachtclub.games import messages, turn_clock
from yachtclub.games.kinds import ROOM, Kind
from yachtclub.games.stored import over_days
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Match, Seat, Table, new_game
from yachtclub.games.views import view
from yachtclub.refusals import Refusal
from yachtclub.rules import Position, Ruleset
from yachtclub.scores import ratings
from yachtclub.store import Tx
from yachtclub.store.queries import connections, games, rooms, tickets, users
from yachtclub.store.queries.games import DAYS_SLOTS, MATCH_SLOT
from yachtclub.strategy import Library

MIN_WAIT_FOR_PLAYERS = MINUTE
MAX_OVER_DAYS = 30
"""For one player."""


def require_free(tx: Tx, repository: TableRepository, user_id: str) -> None:
    if game_id := games.live_match(tx, user_id):
        raise Refusal("in_match", view(repository.load(tx, game_id)))


def require_room_for_days(tx: Tx, user_id: str) -> None:
    if not can_start(tx, user_id, over_days=True):
        raise Refusal("too_many_games")


def require_able(tx: Tx, repository: TableRepository, user_id: str, over_days: bool) -> None:
    if over_days:
        require_room_for_days(tx, user_id)
    else:
        require_free(tx, repository, user_id)


def can_start(tx: Tx, user_id: str, over_days: bool) -> bool:
    """Over days, a seat in an open room counts, so that no room fills and then cannot start."""
    if not over_days:
        return not games.live_match(tx, user_id)
    seats = [*rooms.hosted_by(tx, user_id), *(room for room, _ in rooms.seating(tx, [user_id]))]
    waiting = sum(room.over_days for room in seats)
    return games.count_over_days(tx, user_id) + waiting < MAX_OVER_DAYS


def start_over_days(
    tx: Tx,
    repository: TableRepository,
    ruleset: Ruleset,
    seats: Sequence[Seat],
    match: Match,
    starter: str,
) -> Table:
    """Its clock runs at once, whoever is there. The caller has locked the players."""
    named, _ = _named(tx, seats)
    match = match.changed(over_days=True, arrived=tuple(range(len(seats))))
    game = new_game(Position.opening(ruleset, len(seats)))
    table = turn_clock.new_turn(Table(game, ROOM, named, match=match), match, tx.now)
    repository.add(tx, table, DAYS_SLOTS + game.id)
    over_days.note_start(tx, table, starter)
    return table


def start_match(
    tx: Tx,
    repository: TableRepository,
    ruleset: Ruleset,
    kind: Kind,
    seats: Sequence[Seat],
    match: Match,
    must_arrive: bool = False,
) -> Table:
    """Seats the players in this order. The caller has locked and freed them.

    With `must_arrive`, a page's open socket is not enough, since its network may be down.
    """
    named, found = _named(tx, seats)
    user_ids = [seat.user for seat in seats if seat.user]
    tickets.remove(tx, user_ids)
    online = [not seat.user or found[seat.user].online for seat in seats]
    there = [found[id].anywhere for id in user_ids] if must_arrive else online
    match = match.changed(
        arrived=tuple(seat for seat in range(len(seats)) if there[seat]),
        ratings_at_start=ratings.shown(tx, ruleset.id, user_ids) if kind.rated else (),
        lapses_at=max(match.lapses_at or 0, tx.now + MIN_WAIT_FOR_PLAYERS),
    )
    game = new_game(Position.opening(ruleset, len(seats)))
    table = turn_clock.new_turn(
        Table(game, kind, named, match=match, started=all(there)), match, tx.now
    )
    repository.add(tx, table, MATCH_SLOT)
    tx.announce(messages.of_presence(game.id, user_ids, online))
    if table.started:
        friendships.tell_of_status(tx, user_ids)
    return table


def arrive(tx: Tx, repository: TableRepository, user_id: str) -> None:
    """The player says that they are there."""
    tx.lock_players(user_id)
    if game_id := games.live_match(tx, user_id):
        arrive_at(tx, repository, user_id, game_id)


def arrive_at(tx: Tx, repository: TableRepository, user_id: str, game_id: str) -> Table:
    """The player is locked, and this is their live match."""
    before = repository.load(tx, game_id)
    if before.match is None or before.started:
        return before
    # Two players who came at the same moment would each find the other missing.
    tx.lock(f"presence:{game_id}")
    all_there = all(connections.at_table(tx, before.accounts[n], game_id) for n in before.people)
    after = turn_clock.arrive(before, before.match, before.require_seat(user_id), all_there, tx.now)
    return before if after is before else repository.save(tx, before, after)


def time_out(tx: Tx, repository: TableRepository, library: Library, game_id: str) -> None:
    """Does nothing if a move or another server came first."""
    before = repository.load(tx, game_id)
    if before.cpu_to_move:
        repository.wake_cpu(tx, before)
    elif before.match and before.deadline and before.deadline <= tx.now:
        repository.save(tx, before, turn_clock.after_timeout(library, before, before.match, tx.now))


def _named(tx: Tx, seats: Sequence[Seat]) -> tuple[tuple[Seat, ...], dict[str, Any]]:
    """The seats under their players' current names, and those players' rows."""
    user_ids = [seat.user for seat in seats if seat.user]
    found = users.to_seat(tx, user_ids)
    if len(found) < len(user_ids):
        raise Refusal("sign_in_required")
    named = (Seat(seat.user, found[seat.user].name) if seat.user else seat for seat in seats)
    return tuple(named), found
