"""Each player's finished games, and the running sums over them."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import Select, bindparam, exists, func, insert, select, tuple_

from yachtclub.store.queries.relations import friends_of
from yachtclub.store.queries.users import NOT_BANNED
from yachtclub.store.schema import games, results, rivalries, seats, stat_sums, users
from yachtclub.store.transaction import Tx, Upsert

Outcome = Literal["win", "draw", "loss"]
SumsKey = tuple[str, str]
"""A user id and a mode."""

_ADD = insert(results)
_GET_SUMS = select(*stat_sums.c["user_id", "mode", "sums"]).where(
    stat_sums.c.user_id.in_(bindparam("ids")), stat_sums.c.ruleset == bindparam("ruleset")
)
_RATED_MEETINGS = (
    select(func.count())
    .join_from(results, seats, seats.c.game_id == results.c.game_id)
    .where(results.c.user_id == bindparam("user"), seats.c.user_id == bindparam("other"))
    .where(results.c.rating_change.is_not(None), results.c.finished_at > bindparam("since"))
)
_OWN_SEAT = (seats.c.game_id == results.c.game_id) & (seats.c.seat == results.c.seat)
_COUNTS = results.c.counted & (results.c.ended == "completed")
_COUNTED_SEATS = select(*results.c["seat", "user_id"]).where(
    results.c.game_id == bindparam("game"), _COUNTS
)
_ORDER = results.c["finished_at", "id"]
_LAST = (
    select(*results.c["id", "user_id", "game_id", "ruleset", "mode", "ended", "finished_at"])
    .order_by(results.c.id.desc())
    .limit(bindparam("searched"))
    .subquery()
)
_RECENT_SOLOS = (
    select(_LAST.c.user_id, users.c.name, _LAST.c.game_id, seats.c.total)
    .join_from(_LAST, games, games.c.id == _LAST.c.game_id)
    .join(seats, seats.c.game_id == games.c.id)
    .join(users, users.c.id == _LAST.c.user_id)
    .where(_LAST.c.mode == "solo", _LAST.c.ruleset == bindparam("ruleset"))
    .where(_LAST.c.ended == "completed", _LAST.c.finished_at > bindparam("since"))
    # With a plain NOT, SQLite would start from an index of all the unlimited players.
    .where(games.c.kind == bindparam("kind"), NOT_BANNED, users.c.limited.is_not(True))
    .order_by(_LAST.c.id.desc())
    .limit(bindparam("limit"))
)
_PUT_SUMS = Upsert(stat_sums)
_ADD_TO_RIVALRY = Upsert(rivalries, adding="games")


class Result(NamedTuple):
    user_id: str
    game_id: str
    seat: int
    ruleset: str
    mode: str
    counted: bool
    ended: str
    rating_change: int | None
    finished_at: int


class Meeting(NamedTuple):
    """One game of a player against another."""

    user_id: str
    opponent_id: str
    ruleset: str
    mode: str
    outcome: Outcome


def add(tx: Tx, new: Sequence[Result]) -> None:
    tx.run(_ADD, [result._asdict() for result in new])


def rated_meetings(tx: Tx, user_id: str, other_id: str, since: int) -> int:
    return int(tx.value(_RATED_MEETINGS, user=user_id, other=other_id, since=since))


def latest_game(tx: Tx, user_id: str) -> Any:
    """A row of the `id` and `created_at` of the game whose result was entered last."""
    played = select(games.c.id, games.c.created_at).join_from(results, games)
    own = played.where(results.c.user_id == user_id)
    return tx.row(own.order_by(results.c.id.desc()).limit(1))


def page(
    tx: Tx, user_id: str, ruleset: str | None, mode: str | None, before: int | None, limit: int
) -> Sequence[Any]:
    """Rows of results, newest first. `before` is the id of the last one of the page before."""
    found = _newest_first(select(results), user_id, ruleset, mode)
    if before is not None:
        at = tx.value(select(results.c.finished_at).filter_by(id=before, user_id=user_id))
        earlier = results.c.id < before if at is None else tuple_(*_ORDER) < (at, before)
        found = found.where(earlier)
    return tx.rows(found.limit(limit))


def after(tx: Tx, user_id: str, last: Any, limit: int) -> Sequence[Any]:
    """Rows of results, oldest first, that follow the row `last` if there is one."""
    own = select(results).filter_by(user_id=user_id).order_by(*_ORDER).limit(limit)
    return tx.rows(own.where(tuple_(*_ORDER) > (last.finished_at, last.id)) if last else own)


def latest_totals(
    tx: Tx, user_id: str, ruleset: str, mode: str | None, limit: int
) -> Sequence[Any]:
    return _latest_counted(tx, "total", user_id, ruleset, mode, limit)


def latest_summaries(
    tx: Tx, user_id: str, ruleset: str, mode: str | None, limit: int
) -> Sequence[Any]:
    return _latest_counted(tx, "summary", user_id, ruleset, mode, limit)


def _latest_counted(
    tx: Tx, column: str, user_id: str, ruleset: str, mode: str | None, limit: int
) -> Sequence[Any]:
    """Rows of `game_id`, `seat`, `finished_at` and that column of the seat, oldest first."""
    query = _latest_query(column, by_mode=bool(mode))
    return tx.rows(query, user=user_id, ruleset=ruleset, mode=mode, limit=limit)[::-1]


@cache
def _latest_query(column: str, by_mode: bool) -> Select[Any]:
    of_seat = select(seats.c[column]).where(_OWN_SEAT).label(column)
    return (
        select(*results.c["game_id", "seat", "finished_at"], of_seat)
        .where(results.c.user_id == bindparam("user"), results.c.ruleset == bindparam("ruleset"))
        .where(_COUNTS, *[results.c.mode == bindparam("mode")] * by_mode)
        .order_by(*(each.desc() for each in _ORDER))
        .limit(bindparam("limit"))
    )


def recent_solos(
    tx: Tx, ruleset: str, kind: str, since: int, searched: int, limit: int
) -> Sequence[Any]:
    """Rows of `user_id`, `name`, `game_id` and `total`, among the site's last results."""
    return tx.rows(
        _RECENT_SOLOS, ruleset=ruleset, kind=kind, since=since, searched=searched, limit=limit
    )


def counted_seats(tx: Tx, game_id: str) -> dict[int, str]:
    """By seat, the players whose completed sheets in this game count for their stats."""
    return dict(tx.rows(_COUNTED_SEATS, game=game_id))


def summaries_of(tx: Tx, game_ids: Collection[str], user_id: str) -> dict[str, str]:
    """By game id, for those that have been analysed."""
    own = select(results.c.game_id, seats.c.summary).join_from(results, seats, _OWN_SEAT)
    own = own.where(results.c.game_id.in_(game_ids), results.c.user_id == user_id)
    return dict(tx.rows(own.where(seats.c.summary.is_not(None))))


def get_sums(tx: Tx, ruleset: str, user_ids: Collection[str]) -> dict[SumsKey, str]:
    rows = tx.rows(_GET_SUMS, ruleset=ruleset, ids=list(user_ids))
    return {(user_id, mode): sums for user_id, mode, sums in rows}


def put_sums(tx: Tx, ruleset: str, new: Mapping[SumsKey, str]) -> None:
    rows = [
        {"user_id": user_id, "ruleset": ruleset, "mode": mode, "sums": sums}
        for (user_id, mode), sums in new.items()
    ]
    tx.upsert(_PUT_SUMS, rows)


def add_meetings(tx: Tx, meetings: Sequence[Meeting]) -> None:
    tx.upsert(_ADD_TO_RIVALRY, [{**meeting._asdict(), "games": 1} for meeting in meetings])


def against(tx: Tx, user_id: str, other_id: str, ruleset: str) -> dict[Outcome, int]:
    """How many games ended each way, in every mode together."""
    found = select(rivalries.c.outcome, func.sum(rivalries.c.games)).filter_by(
        user_id=user_id, opponent_id=other_id, ruleset=ruleset
    )
    return {outcome: int(games) for outcome, games in tx.rows(found.group_by(rivalries.c.outcome))}


def duels(tx: Tx, user_id: str, other_id: str, limit: int) -> Sequence[Any]:
    """The latest matches of these two alone that have a result.

    Rows of the game's id, its ruleset, both totals, the first's lead in places, and its end.
    """
    other, third = seats.alias(), seats.alias()
    its_other = (other.c.game_id == results.c.game_id) & (other.c.user_id == other_id)
    found = (
        select(*results.c["game_id", "ruleset"], seats.c.total, other.c.total)
        .add_columns(other.c.place - seats.c.place, results.c.finished_at)
        .join_from(results, other, its_other)
        .join(seats, _OWN_SEAT)
        .where(results.c.counted, seats.c.place.is_not(None))
        .where(~exists().where(third.c.game_id == results.c.game_id, third.c.seat == 2))
    )
    return tx.rows(_newest_first(found, user_id).limit(limit))


def against_friends(tx: Tx, user_id: str, ruleset: str, mode: str | None) -> Sequence[Any]:
    """Rows of id, name, outcome and games."""
    found = (
        select(users.c.id, users.c.name, rivalries.c.outcome)
        .add_columns(func.sum(rivalries.c.games).label("games"))
        .join_from(rivalries, users, users.c.id == rivalries.c.opponent_id)
        .where(rivalries.c.user_id == user_id, rivalries.c.ruleset == ruleset)
        .where(rivalries.c.opponent_id.in_(friends_of(user_id)))
        .group_by(users.c.id, users.c.name, rivalries.c.outcome)
        .order_by(users.c.id)
    )
    return tx.rows(found.where(rivalries.c.mode == mode) if mode else found)


def _newest_first(
    found: Select[Any], user_id: str, ruleset: str | None = None, mode: str | None = None
) -> Any:
    wanted = {"user_id": user_id, "ruleset": ruleset, "mode": mode}
    filters = (results.c[name] == value for name, value in wanted.items() if value)
    return found.where(*filters).order_by(*(column.desc() for column in _ORDER))
