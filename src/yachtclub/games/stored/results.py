"""What a finished game adds to its players' history, stats, ratings and leaderboards."""

from collections.abc import Sequence

from yachtclub.clock import MINUTE
from yachtclub.friends import friendships
from yachtclub.games.endings import outcome
from yachtclub.games.stored import end_news
from yachtclub.games.table import Match, Table
from yachtclub.rules import Game, Leave
from yachtclub.scores import leaderboard, ratings, stats
from yachtclub.scores.stat_sums import StatSums
from yachtclub.store import Tx
from yachtclub.store.queries import results, users
from yachtclub.store.queries.results import Meeting, Result

_NO_SHOW_WAIT = MINUTE
_MAX_NO_SHOW_WAIT = 5 * MINUTE


def enter(tx: Tx, tables: Sequence[Table], may_count: bool = True) -> list[Table]:
    """Returns the tables with their rating changes and personal bests.

    The caller has locked the players, and makes this happen once for a game.
    """
    entered, rows = [_rank(tx, table) for table in tables], []
    for table in entered:
        counted = may_count and _counts(table)
        rows += [_result(table, n, counted, table.finished_at or tx.now) for n in table.accounts]
        if counted:
            _count(tx, table)
    results.add(tx, rows)
    return entered


def _rank(tx: Tx, table: Table) -> Table:
    game = table.game
    if table.match:
        return table._replace(match=_enter_match(tx, table, table.match))
    if table.kind.on_leaderboard and game.ended == "completed":
        (user_id,), (total,) = table.accounts.values(), game.position.totals
        best = leaderboard.enter(tx, game.ruleset.id, user_id, total, game.id)
        return table._replace(personal_best=best)
    return table


def _counts(table: Table) -> bool:
    played_for = table.tournament_id and any(move.by == "timeout" for move in table.game.moves)
    return table.kind.in_stats and table.game.ended != "void" and not played_for


def _enter_match(tx: Tx, table: Table, match: Match) -> Match:
    game, user_ids = table.game, list(table.accounts.values())
    friendships.tell_of_status(tx, user_ids)
    if game.ended != "completed":
        end_news.tell_of_early_end(tx, table)
    if game.ended == "void":
        if table.started and not (table.is_large or table.over_days):
            _note_no_show(tx, table.accounts[game.moves[-1].seat])
        return match
    if not table.is_large:
        users.forgive_no_shows(tx, user_ids)
    if not table.kind.rated:
        return match
    places = [place for place in game.places if place]
    return match.changed(ratings=ratings.rate(tx, game.ruleset.id, game.id, user_ids, places))


def _note_no_show(tx: Tx, user_id: str) -> None:
    if absent := users.find(tx, id=user_id):
        # The first time is free: anyone can be called away.
        wait = min(absent.no_shows * _NO_SHOW_WAIT, _MAX_NO_SHOW_WAIT)
        users.change(tx, user_id, no_shows=absent.no_shows + 1, queue_after=tx.now + wait)


def _result(table: Table, seat: int, counted: bool, finished_at: int) -> Result:
    rated = table.match.ratings[seat] if table.match and table.match.ratings else None
    return Result(
        user_id=table.accounts[seat],
        game_id=table.game.id,
        seat=seat,
        ruleset=table.game.ruleset.id,
        mode=table.kind.mode,
        counted=counted,
        ended=_own_ending(table.game, seat),
        rating_change=rated["after"] - rated["before"] if rated else None,
        finished_at=finished_at,
    )


def _own_ending(game: Game, seat: int) -> str:
    """A sheet that the CPU completed for a leaver is not theirs."""
    left = seat in game.leavers and game.ended != "void"
    own = (move.action for move in game.moves if move.seat == seat and left)
    return next((action.reason for action in own if isinstance(action, Leave)), str(game.ended))


def _count(tx: Tx, table: Table) -> None:
    game, accounts, mode = table.game, table.accounts, table.kind.mode
    sums, meetings, places = {}, [], game.places
    # At two seats a CPU is the one opponent, in a room too.
    level = next((seat.cpu for seat in table.seats if seat.cpu), None)
    for seat, user_id in accounts.items():
        came_out = None if table.is_large else outcome(places, seat)
        sums[user_id] = StatSums.of_game(game, seat, came_out, level)
        if came_out and len(accounts) == len(places) == 2:
            meetings.append(Meeting(user_id, accounts[1 - seat], game.ruleset.id, mode, came_out))
    stats.count(tx, game.ruleset.id, mode, sums)
    if meetings:
        results.add_meetings(tx, meetings)
