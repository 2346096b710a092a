"""Tells a match's players of an early end that they did not bring about, and may have missed."""

from yachtclub.friends import news
from yachtclub.friends.news import NewsEvent
from yachtclub.games import endings
from yachtclub.games.endings import Cause, SeatEnding
from yachtclub.games.table import Table
from yachtclub.store import Tx
from yachtclub.store.queries import connections

_OWN: dict[Cause, NewsEvent] = {"timed_out": "lost_on_time", "no_show": "void_own_absence"}
_WON: dict[Cause, NewsEvent] = {
    "resigned": "won_by_resignation",
    "timed_out": "won_on_time",
    "banned": "won_by_ban",
    "deleted": "won_by_deletion",
    "others_left": "won_as_others_left",
}
_VOID: dict[Cause, NewsEvent] = {
    "no_show": "void_their_absence",
    "called_off": "void_called_off",
    "lapsed": "void_lapsed",
    "banned": "void_by_ban",
    "deleted": "void_by_deletion",
}


def tell_leaver(tx: Tx, table: Table, seat: int) -> None:
    """For the seat that has just left, where there is no one opponent to name."""
    if table.game.moves[-1].by == "timeout" and table.started:
        user_id = table.accounts[seat]
        news.tell(tx, user_id, "timed_out", user_id, table.game.id)


def tell_of_early_end(tx: Tx, table: Table) -> None:
    game, accounts = table.game, table.accounts
    last, seat_endings = game.moves[-1], endings.of_table(table)
    for seat, user_id in accounts.items():
        ending, own = seat_endings[seat], seat == last.seat
        others = [id for id in accounts.values() if id != user_id]
        if own and table.started and (table.is_large or not others):
            tell_leaver(tx, table, seat)
        elif (own and last.by == "player") or (seat in game.leavers and not own) or not others:
            continue
        elif ending and not (
            game.ended == "resigned" and connections.at_table(tx, user_id, game.id)
        ):
            other = others[0] if own else accounts.get(last.seat, others[0])
            news.tell(tx, user_id, _event(ending, seat), other, game.id)


def _event(ending: SeatEnding, seat: int) -> NewsEvent:
    cause = ending["cause"]
    if ending["by"] == seat:
        return _OWN[cause]
    if cause == "called_off" and ending["by"] is None:
        return "void_incomplete"
    return (_WON if ending["outcome"] else _VOID)[cause]
