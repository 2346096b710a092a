"""Ranked lists of one score per player, and the ratings behind some of them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, false, func, select, tuple_, update

from yachtclub.store.queries.relations import friends_of
from yachtclub.store.schema import board_counts, board_entries, ratings, users
from yachtclub.store.transaction import Tx, Upsert

_entries = board_entries.c
_RATINGS = select(ratings).where(
    ratings.c.ruleset == bindparam("ruleset"), ratings.c.user_id.in_(bindparam("ids"))
)
_PUT_RATINGS = Upsert(ratings)
_PUT_ENTRIES = Upsert(board_entries)
_ADD_TO_COUNTS = Upsert(board_counts, adding="players")


class Entry(NamedTuple):
    user: str
    name: str
    score: int
    game: str
    at: int


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int


class NewEntry(NamedTuple):
    board: str
    user_id: str
    score: int
    replaces: int | None
    """The player's score on this board until now."""


def scores_of(tx: Tx, user_id: str) -> dict[str, int]:
    """By board."""
    return dict(tx.rows(select(_entries.board, _entries.score).filter_by(user_id=user_id)))


def put(tx: Tx, game_id: str, entries: Sequence[NewEntry], hidden: bool = False) -> None:
    common = {"achieved_at": tx.now, "game_id": game_id, "hidden": hidden}
    rows = [{"board": e.board, "user_id": e.user_id, "score": e.score, **common} for e in entries]
    tx.upsert(_PUT_ENTRIES, rows)
    changes = Counter((entry.board, entry.score) for entry in entries)
    changes.subtract((e.board, e.replaces) for e in entries if e.replaces is not None)
    if not hidden:
        _change_counts(tx, changes)


def set_hidden(tx: Tx, user_id: str, hidden: bool) -> None:
    changing = (_entries.user_id == user_id) & (_entries.hidden != hidden)
    scores = tx.rows(select(_entries.board, _entries.score).where(changing))
    tx.run(update(board_entries).where(changing).values(hidden=hidden))
    _change_counts(tx, dict.fromkeys(scores, -1 if hidden else +1))


def top(tx: Tx, board: str, limit: int) -> list[Entry]:
    order = (_entries.score.desc(), _entries.achieved_at, _entries.user_id)
    visible = _named(board).where(_entries.hidden == false())
    return [Entry(*row) for row in tx.rows(visible.order_by(*order).limit(limit))]


def among_friends(tx: Tx, board: str, user_id: str) -> list[Entry]:
    circle = [user_id, *tx.values(friends_of(user_id))]
    return _of_players(tx, board, circle)


def rank_of(tx: Tx, board: str, user_id: str) -> tuple[int, Entry] | None:
    found = _of_players(tx, board, [user_id])
    if not found:
        return None
    entry = found[0]
    higher = select(func.coalesce(func.sum(board_counts.c.players), 0)).where(
        board_counts.c.board == board, board_counts.c.score > entry.score
    )
    equal_and_earlier = select(func.count()).where(
        _entries.board == board,
        _entries.hidden == false(),
        _entries.score == entry.score,
        tuple_(_entries.achieved_at, _entries.user_id) < (entry.at, user_id),
    )
    return int(tx.value(higher) + tx.value(equal_and_earlier)) + 1, entry


def entries_of(tx: Tx, user_id: str) -> list[dict[str, Any]]:
    own = select(*_entries["board", "score", "game_id", "achieved_at"]).filter_by(user_id=user_id)
    # Databases differ in how they sort text with punctuation.
    return sorted(tx.dicts(own), key=lambda entry: entry["board"])


def purge(tx: Tx, prefix: str, before: str) -> None:
    """Drops the boards with this prefix whose names sort before `before`."""
    names = select(board_counts.c.board).distinct()
    for board in tx.values(names):
        if board.startswith(prefix) and board < before:
            tx.run(delete(board_entries).filter_by(board=board))
            tx.run(delete(board_counts).filter_by(board=board))


def get_ratings(tx: Tx, ruleset: str, user_ids: Collection[str]) -> dict[str, Rating]:
    rows = tx.rows(_RATINGS, ruleset=ruleset, ids=list(user_ids))
    return {row.user_id: Rating(row.mu, row.sigma, row.games) for row in rows}


def put_ratings(tx: Tx, ruleset: str, new: Mapping[str, Rating]) -> None:
    rows = [{"user_id": id, "ruleset": ruleset, **rating._asdict()} for id, rating in new.items()]
    tx.upsert(_PUT_RATINGS, rows)


def _change_counts(tx: Tx, changes: Mapping[tuple[str, int], int]) -> None:
    """Everyone with the same score shares a row. Taking them in order avoids deadlocks."""
    rows = [
        {"board": board, "score": score, "players": change}
        for (board, score), change in sorted(changes.items())
        if change
    ]
    if rows:
        tx.do_last(lambda: tx.upsert(_ADD_TO_COUNTS, rows))


def _named(board: str) -> Any:
    columns = (_entries.user_id, users.c.name, *_entries["score", "game_id", "achieved_at"])
    entries = select(*columns).join_from(board_entries, users)
    return entries.where(_entries.board == board)


def _of_players(tx: Tx, board: str, user_ids: Collection[str]) -> list[Entry]:
    # Given `hidden = false` or the order, SQLite would walk the whole board's index to find a few.
    rows = tx.rows(
        _named(board).where(_entries.user_id.in_(user_ids), _entries.hidden.is_not(True))
    )
    return sorted((Entry(*row) for row in rows), key=lambda e: (-e.score, e.at, e.user))
