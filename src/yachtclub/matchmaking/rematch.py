"""Playing again after a match: offering, withdrawing and accepting."""

from collections.abc import Collection

from yachtclub.friends import friendships, news
from yachtclub.games.kinds import RANDOM
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Match, Table
from yachtclub.games.views import tally
from yachtclub.matches.lifecycle import (
    can_start,
    require_able,
    start_match,
    start_over_days,
)
from yachtclub.refusals import Refusal
from yachtclub.rooms.leaving import leave_rooms
from yachtclub.store import Tx
from yachtclub.store.queries import connections, pushes, results, rooms, tickets, users


def want_rematch(
    tx: Tx, repository: TableRepository, game_id: str, user_id: str, want: bool, now: bool = False
) -> None:
    """The rematch starts once everyone who stayed to the end wants it.

    At a large table, `now` starts it with those who want it so far. The CPU always does.
    """
    before = repository.load(tx, game_id)
    seat, match = before.require_seat(user_id), before.match
    if match is None or before.finished_at is None:
        raise Refusal("not_finished" if match else "no_rematch")
    now = now and want and before.is_large
    if match.rematch_game or (want == (seat in match.rematch_wanted) and not now):
        return
    wanted = {*match.rematch_wanted, seat} if want else {*match.rematch_wanted} - {seat}
    if want:
        tx.lock_players(*before.accounts.values())
        if before.is_large or any(each.cpu for each in before.seats):
            wanted = _still_willing(tx, repository, before, seat, wanted)
            if now:
                _check_start(tx, before, seat, wanted)
            ready = now or wanted >= _awaited(tx, before, wanted)
        else:
            _check_opponent(tx, repository, before, user_id, accepting=len(wanted) > 1)
            ready = len(wanted) > 1
        seats = [n for n, each in enumerate(before.seats) if each.cpu or n in wanted]
        if ready and len(seats) > 1:
            again = _start(tx, repository, before, match, seats, user_id)
            match = match.changed(rematch_game=again.game.id)
        elif now:
            raise Refusal("too_few_players")
        elif before.over_days and not match.rematch_wanted:
            _tell_of_offer(tx, before, user_id, wanted)
    if before.over_days and (match.rematch_game or not wanted):
        news.withdraw_about_game(tx, before.accounts.values(), "rematch_offered", game_id)
    match = match.changed(rematch_wanted=tuple(sorted(wanted)))
    repository.save(tx, before, before._replace(match=match))


def reachable_opponents(tx: Tx, played: Table, user_id: str) -> list[str]:
    """After a match, an opponent can be reached for a while, unless blocked or gone for good."""
    if tx.now > (played.rematch_until or 0):
        return []
    return [
        other
        for other in played.accounts.values()
        if other != user_id
        and users.find_unbanned(tx, other)
        and not friendships.either_blocks(tx, user_id, other)
    ]


def _still_willing(
    tx: Tx, repository: TableRepository, played: Table, seat: int, wanted: set[int]
) -> set[int]:
    """This seat, and the others that have asked and not moved on.

    Of two with a block between them, the blocked one gives way, whoever asked first.
    """
    accounts = played.accounts
    if tx.now > (played.rematch_until or 0):
        raise Refusal("no_rematch")
    require_able(tx, repository, accounts[seat], played.over_days)
    others = [
        other
        for other in sorted(wanted & accounts.keys() - {seat})
        if users.find_unbanned(tx, accounts[other])
        and can_start(tx, accounts[other], played.over_days)
        and not _has_moved_on(tx, accounts[other], played)
    ]
    if _is_unwanted(tx, played, seat, others):
        raise Refusal("no_rematch")
    willing = [seat, *others]
    for other in reversed(others):
        if _is_unwanted(tx, played, other, willing):
            willing.remove(other)
    return set(willing)


def _is_unwanted(tx: Tx, played: Table, seat: int, among: Collection[int]) -> bool:
    accounts = played.accounts
    return bool(friendships.blockers(tx, accounts[seat], [accounts[each] for each in among]))


def _awaited(tx: Tx, played: Table, wanted: set[int]) -> set[int]:
    """Those who stayed to the end, unless they are gone for good or could not join."""
    return {
        seat
        for seat, user_id in played.accounts.items()
        if seat in played.people
        and users.find_unbanned(tx, user_id)
        and not _is_unwanted(tx, played, seat, wanted)
    }


def _check_start(tx: Tx, played: Table, seat: int, wanted: set[int]) -> None:
    """Those who stayed keep the table from a leaver, from one they block, and from one person."""
    stayed = [
        other
        for other in _awaited(tx, played, wanted) - wanted
        if connections.at_table(tx, played.accounts[other], played.game.id)
    ]
    if stayed:
        if seat not in played.people or _is_unwanted(tx, played, seat, stayed):
            raise Refusal("no_rematch")
        if len(wanted) < 2:
            raise Refusal("too_few_players")


def _check_opponent(
    tx: Tx, repository: TableRepository, played: Table, user_id: str, accepting: bool
) -> None:
    others = reachable_opponents(tx, played, user_id)
    if len(others) < len(played.seats) - 1:
        raise Refusal("no_rematch")
    require_able(tx, repository, user_id, played.over_days)
    for other in others:
        if not can_start(tx, other, played.over_days):
            raise Refusal("opponent_has_too_many" if played.over_days else "opponent_busy")
        if accepting and _has_moved_on(tx, other, played):
            raise Refusal("opponent_left")


def _tell_of_offer(tx: Tx, played: Table, user_id: str, wanted: set[int]) -> None:
    """Over days, the others are not at the table to see it. Only a first offer is news."""
    others = [played.accounts[seat] for seat in _awaited(tx, played, wanted) - wanted]
    others = [id for id in others if not friendships.either_blocks(tx, user_id, id)]
    pushes.add(tx, others, "rematch", played.game.id, user_id)
    for other in others:
        if not connections.is_looking_at(tx, other, played.game.id):
            news.tell(tx, other, "rematch_offered", user_id, played.game.id)


def _has_moved_on(tx: Tx, user_id: str, played: Table) -> bool:
    """An offer must not pull its maker out of whatever they did next."""
    return not played.over_days and bool(
        not connections.at_table(tx, user_id, played.game.id)
        or tickets.of_user(tx, user_id)
        or any(not room.over_days for room in rooms.hosted_by(tx, user_id))
        or _has_played_since(tx, user_id, played)
    )


def _has_played_since(tx: Tx, user_id: str, played: Table) -> bool:
    """A game that they had left earlier may end at any time, and says nothing."""
    latest = results.latest_game(tx, user_id)
    return bool(latest.id != played.game.id and latest.created_at >= (played.finished_at or 0))


def _start(
    tx: Tx, repository: TableRepository, played: Table, match: Match, seats: list[int], starter: str
) -> Table:
    """Everyone moves up a seat, so that the next player goes first."""
    order = [*seats[1:], seats[0]]
    has_host = played.seat_of(match.host) in seats
    so_far = tally(match, played.game)
    again = Match.new(match.turn_ms, len(order)).changed(
        earlier_wins=tuple(so_far["wins"][seat] for seat in order),
        earlier_draws=so_far["draws"],
        left_out=tuple(id for seat, id in played.accounts.items() if seat not in seats),
        host=match.host if has_host else None,
        watch_link=match.watch_link and has_host,
    )
    # Only the queue's own choice of opponent is rated: a rematch could be thrown again and again.
    kind = RANDOM if played.kind.rated else played.kind
    seated = [played.seats[seat] for seat in order]
    if played.over_days:
        return start_over_days(tx, repository, played.game.ruleset, seated, again, starter)
    leave_rooms(tx, [seat.user for seat in seated if seat.user])
    return start_match(tx, repository, played.game.ruleset, kind, seated, again)
