"""Tells the players of a game over days when it is their turn, and when it has ended."""

from itertools import takewhile

from yachtclub.friends import awaited, news
from yachtclub.games.table import Table
from yachtclub.store import Tx
from yachtclub.store.queries import connections, games, pushes


def note_start(tx: Tx, table: Table, starter: str) -> None:
    """`starter` took the last seat, or said to start, and so needs no push."""
    if user_id := waits_for(table):
        games.set_waits_for(tx, table.game.id, user_id)
        tx.announce(awaited.notice_for(tx, user_id))
    if user_id and user_id != starter:
        pushes.add(tx, [user_id], "turn", table.game.id, starter)


def note_change(tx: Tx, before: Table, after: Table) -> None:
    game, was, now = after.game, waits_for(before), waits_for(after)
    if was != now:
        games.set_waits_for(tx, game.id, now)
        tx.announce(*(awaited.notice_for(tx, id) for id in (was, now) if id))
    if now and now != was and _follows_another_person(after):
        pushes.add(tx, [now], "turn", game.id, _last_person(after))
    if game.ended and not before.game.ended:
        _tell_of_end(tx, after)


def waits_for(table: Table) -> str | None:
    is_persons_turn = not (table.game.ended or table.cpu_to_move)
    return table.accounts.get(table.game.position.turn) if is_persons_turn else None


def _follows_another_person(table: Table) -> bool:
    """The CPU answers at once, so against it alone there is nothing to come back for."""
    seat = table.game.position.turn
    since = list(takewhile(lambda move: move.seat != seat, reversed(table.game.moves)))
    is_first_turn = len(since) == table.game.version
    return any(move.by != "cpu" for move in since) or (is_first_turn and len(table.people) > 1)


def _last_person(table: Table) -> str | None:
    seats = (move.seat for move in reversed(table.game.moves) if move.by != "cpu")
    return table.accounts.get(next(seats, -1))


def _tell_of_end(tx: Tx, table: Table) -> None:
    """Whoever made the last move has seen it, and whoever had left no longer cares."""
    game, last, other = table.game, table.game.moves[-1], _last_person(table)
    by_player = next((move.by == "player" for move in reversed(game.moves) if move.by != "cpu"), 0)
    told = [
        user_id
        for seat, user_id in table.accounts.items()
        if (seat not in game.leavers or seat == last.seat) and not (by_player and user_id == other)
    ]
    pushes.add(tx, told, "result", game.id, other)
    for user_id in told if game.ended == "completed" else ():
        if not connections.is_looking_at(tx, user_id, game.id):
            news.tell(tx, user_id, "match_finished", other or user_id, game.id)
