"""The clock of an online match. Pure: the time is passed in."""

from collections.abc import Collection
from itertools import takewhile

from yachtclub.clock import DAY, SECOND
from yachtclub.games import turns
from yachtclub.games.table import Match, Table
from yachtclub.rules import Action, Game, Leave
from yachtclub.store.queries.rooms import Pace
from yachtclub.strategy import Library

PACES: dict[Pace, float] = {"fast": 0.5, "normal": 1, "slow": 3}
TURN_OVER_DAYS = 3 * DAY
TIMEOUTS_TO_FORFEIT = 3
CPU_MOVE_SHOWN_FOR = 2 * SECOND
"""The server plays the CPU's moves at once, but a page takes up to this long to show each."""
# After a live timeout, a seat's turns are this many times shorter until its player acts.
_ABSENT_SHARE = 4
# The deadline of a CPU's turn, after which another server takes it to be lost.
_CPU_TURN = SECOND


def arrive(table: Table, match: Match, seat: int, all_there: bool, now: int) -> Table:
    """The clock starts once every player has arrived, at a moment when all are at the table."""
    if seat not in match.arrived:
        match = match.changed(arrived=(*match.arrived, seat))
        table = table._replace(match=match)
    return start(table, match, now) if all_there and _all_in(table, match.arrived) else table


def start(table: Table, match: Match, now: int) -> Table:
    return new_turn(table._replace(started=True), match, now)


def new_turn(table: Table, match: Match, now: int) -> Table:
    """Sets the deadline for the seat to move."""
    if table.cpu_to_move:
        return table._replace(deadline=now + _CPU_TURN)
    if not table.started:
        return table._replace(deadline=match.lapses_at or table.deadline)
    unseen = takewhile(lambda move: move.by == "cpu", reversed(table.game.moves))
    showing = CPU_MOVE_SHOWN_FOR * len(list(unseen))
    return table._replace(deadline=now + showing + _turn_length(match, table.game.position.turn))


def after_command(
    table: Table, match: Match, seat: int, version: int | None, action: Action, now: int
) -> Table:
    game = turns.command(table, seat, version, action)
    if match.timeouts[seat] and table.deadline and seat == table.game.position.turn:
        # The player is back, and gets the rest of a whole turn.
        table = table._replace(deadline=table.deadline + match.turn_ms - _turn_length(match, seat))
    if match.timeouts[seat]:
        match = _with_timeouts(match, seat, 0)
    after = moved(table, match, game, now)
    if after.started or game.ended:
        return after
    # Players with no socket show themselves by moving, and nobody waits for one who has left.
    shown = {move.seat for move in game.moves}
    ready = _all_in(after, shown) or (isinstance(action, Leave) and _all_in(after, match.arrived))
    return start(after, match, now) if ready else after


def after_cpu_turn(table: Table, game: Game, now: int) -> Table:
    return moved(table, table.require_match(), game, now)


def after_timeout(library: Library, table: Table, match: Match, now: int) -> Table:
    game, seat = table.game, table.game.position.turn
    if not table.started:
        return moved(table, match, game.play(Leave("void"), seat, "timeout"), now)
    match = _with_timeouts(match, seat, match.timeouts[seat] + 1)
    if match.timeouts[seat] < TIMEOUTS_TO_FORFEIT:
        game = turns.finish_turn(library, game, "easy", "timeout")
    else:
        took_part = any(move.seat == seat and move.by == "player" for move in game.moves)
        game = turns.leave(
            table, seat, "forfeit" if took_part or table.is_large else "void", "timeout"
        )
    return moved(table, match, game, now)


def moved(table: Table, match: Match, game: Game, now: int) -> Table:
    after, turn = table._replace(game=game, match=match), game.position.turn
    passed = turn != table.game.position.turn or turn in game.leavers
    return new_turn(after, match, now) if passed else after


def _all_in(table: Table, seats: Collection[int]) -> bool:
    return all(seat in seats for seat in table.people)


def _turn_length(match: Match, seat: int) -> int:
    is_short = match.timeouts[seat] and not match.over_days
    return match.turn_ms // _ABSENT_SHARE if is_short else match.turn_ms


def _with_timeouts(match: Match, seat: int, count: int) -> Match:
    return match.changed(timeouts=(*match.timeouts[:seat], count, *match.timeouts[seat + 1 :]))
