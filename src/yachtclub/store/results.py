"""Each player's finished games, and the running sums over them."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Select, func, select

from yachtclub.store.relations import friends_of
from yachtclub.store.schema import results, rivalries, tallies, users
from yachtclub.store.transaction import Tx

Outcome = Literal["win", "draw", "loss"]


class Result(NamedTuple):
    user_id: str
    game_id: str
    seat: int
    ruleset: str
    mode: str
    level: str | None
    practice: bool
    counted: bool
    ended: str
    outcome: Outcome | None
    total: int
    opponent_id: str | None
    opponent_name: str | None
    """Only of an opponent with no account: the CPU, or someone on the same device."""
    opponent_total: int | None
    rating_change: int | None
    finished_at: int


def add(tx: Tx, result: Result) -> None:
    tx.insert(results, **result._asdict())


def latest_game(tx: Tx, user_id: str) -> str | None:
    game_id: str | None = tx.value(_newest_first(select(results.c.game_id), user_id).limit(1))
    return game_id


def page(
    tx: Tx, user_id: str, ruleset: str | None, mode: str | None, before: int | None, limit: int
) -> Sequence[Any]:
    """Rows of results, with the opponent's `current_name`."""
    name = select(users.c.name).where(users.c.id == results.c.opponent_id).scalar_subquery()
    found = _newest_first(select(results, name.label("current_name")), user_id, ruleset, mode)
    if before is not None:
        found = found.where(results.c.id < before)
    return tx.rows(found.limit(limit))


def latest_completed(
    tx: Tx, user_id: str, ruleset: str, mode: str | None, limit: int
) -> Sequence[Any]:
    """The latest that count for stats, oldest first."""
    found = select(*results.c["game_id", "seat", "total", "accuracy", "finished_at"]).where(
        results.c.counted, results.c.ended == "completed"
    )
    return tx.rows(_newest_first(found, user_id, ruleset, mode).limit(limit))[::-1]


def set_accuracy(tx: Tx, game_id: str, seat: int, accuracy: float) -> None:
    tx.update(results, {"game_id": game_id, "seat": seat}, accuracy=accuracy)


def get_tallies(tx: Tx, user_id: str, ruleset: str) -> dict[str, str]:
    return {row.mode: row.sums for row in tx.select(tallies, user_id=user_id, ruleset=ruleset)}


def put_tally(tx: Tx, user_id: str, ruleset: str, mode: str, sums: str) -> None:
    tx.put(tallies, {"user_id": user_id, "ruleset": ruleset, "mode": mode}, sums=sums)


def add_to_rivalry(tx: Tx, result: Result) -> None:
    key = {column.name: getattr(result, column.name) for column in rivalries.primary_key}
    tx.add(rivalries, key, "games", 1)


def against_friends(tx: Tx, user_id: str, ruleset: str, mode: str | None) -> Sequence[Any]:
    """Rows of id, name, outcome and games."""
    found = (
        select(users.c.id, users.c.name, rivalries.c.outcome)
        .add_columns(func.sum(rivalries.c.games).label("games"))
        .join_from(rivalries, users, users.c.id == rivalries.c.opponent_id)
        .where(rivalries.c.user_id == user_id, rivalries.c.ruleset == ruleset)
        .where(rivalries.c.opponent_id.in_(friends_of(user_id)))
        .group_by(users.c.id, users.c.name, rivalries.c.outcome)
    )
    return tx.rows(found.where(rivalries.c.mode == mode) if mode else found)


def _newest_first(
    found: Select[Any], user_id: str, ruleset: str | None = None, mode: str | None = None
) -> Any:
    wanted = {"user_id": user_id, "ruleset": ruleset, "mode": mode}
    filters = (results.c[name] == value for name, value in wanted.items() if value)
    return found.where(*filters).order_by(results.c.id.desc())
