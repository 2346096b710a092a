"""The public boards: best solo scores by period, and ratings."""

from datetime import timedelta
from typing import Literal, NotRequired, get_args

from typing_extensions import TypedDict

from yachtclub.clock import DAY, japan_date
from yachtclub.rules import RULESETS
from yachtclub.scores import ratings
from yachtclub.store import Tx
from yachtclub.store.queries import leaderboards, users
from yachtclub.store.queries.leaderboards import NewEntry

Period = Literal["all", "week", "day"]
Scope = Literal["everyone", "friends"]

SHOWN = 100


class RankedEntry(TypedDict):
    rank: int
    name: str
    user: str
    score: int
    game: str
    at: int
    games: NotRequired[int]
    provisional: NotRequired[bool]


class Leaderboard(TypedDict):
    entries: list[RankedEntry]
    me: RankedEntry | None


def enter(tx: Tx, ruleset: str, user_id: str, score: int, game_id: str) -> bool:
    """Enters a ranked solo score wherever it beats the player's own. True for an all-time best."""
    bests = leaderboards.scores_of(tx, user_id)
    boards = [_board(ruleset, period, tx.now) for period in get_args(Period)]
    improved = [board for board in boards if score > bests.get(board, -1)]
    if improved:
        entries = [NewEntry(board, user_id, score, bests.get(board)) for board in improved]
        user = users.find(tx, id=user_id)
        leaderboards.put(tx, game_id, entries, hidden=bool(user and user.limited))
    return _board(ruleset, "all", tx.now) in improved


def bests_of(tx: Tx, user_id: str) -> dict[str, int]:
    """By ruleset, the player's score on the all-time board."""
    scores = leaderboards.scores_of(tx, user_id)
    boards = {ruleset: _board(ruleset, "all", tx.now) for ruleset in RULESETS}
    return {ruleset: scores[board] for ruleset, board in boards.items() if board in scores}


def best_scores(
    tx: Tx, ruleset: str, period: Period, scope: Scope, viewer: str | None
) -> Leaderboard:
    return _read(tx, _board(ruleset, period, tx.now), scope, viewer)


def entry_of(tx: Tx, ruleset: str, period: Period, user_id: str) -> RankedEntry | None:
    found = leaderboards.rank_of(tx, _board(ruleset, period, tx.now), user_id)
    return _ranked(*found) if found else None


def best_ratings(tx: Tx, ruleset: str, scope: Scope, viewer: str | None) -> Leaderboard:
    board = _read(tx, ratings.board(ruleset), scope, viewer)
    rows = board["entries"] + ([board["me"]] if board["me"] else [])
    rated = leaderboards.get_ratings(tx, ruleset, [row["user"] for row in rows])
    for row in rows:
        summary = ratings.summary(rated.get(row["user"], ratings.NEWCOMER))
        row["games"], row["provisional"] = summary["games"], summary["provisional"]
    return board


def purge_past_periods(tx: Tx) -> None:
    periods: tuple[Period, ...] = ("week", "day")
    for period in periods:
        # A day's delay spares a board that a request from before midnight still uses.
        leaderboards.purge(tx, f"{period}:", before=_board("", period, tx.now - DAY))


def _board(ruleset: str, period: Period, now: int) -> str:
    if period == "all":
        return f"all:{ruleset}"
    today = japan_date(now)
    first_day = today - timedelta(days=today.weekday() if period == "week" else 0)
    return f"{period}:{first_day}:{ruleset}"


def _read(tx: Tx, board: str, scope: Scope, viewer: str | None) -> Leaderboard:
    if viewer and scope == "friends":
        entries = leaderboards.among_friends(tx, board, viewer)
    else:
        entries = leaderboards.top(tx, board, SHOWN)
    rows = [_ranked(rank, entry) for rank, entry in enumerate(entries, 1)]
    me = next((row for row in rows if row["user"] == viewer), None)
    if viewer and me is None and (found := leaderboards.rank_of(tx, board, viewer)):
        me = _ranked(*found)
    return {"entries": rows[:SHOWN], "me": me}


def _ranked(rank: int, entry: leaderboards.Entry) -> RankedEntry:
    return RankedEntry(
        rank=rank, name=entry.name, user=entry.user, score=entry.score, game=entry.game, at=entry.at
    )
