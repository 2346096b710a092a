"""Players whose last socket closed a moment ago, most likely to open another page."""

from typing import Any

from sqlalchemy import ColumnElement, bindparam, delete, exists, select

from yachtclub.store.connections import is_online
from yachtclub.store.schema import departures
from yachtclub.store.transaction import Tx, Upsert

_PUT = Upsert(departures)
_REMOVE = delete(departures).where(departures.c.user_id == bindparam("user"))
_IS_DUE = departures.c.ends_at <= bindparam("now")
_REMOVE_IF_DUE = _REMOVE.where(_IS_DUE)
_DUE = select(departures.c.user_id).where(_IS_DUE).limit(bindparam("limit"))


def seems_online(user_id: ColumnElement[Any]) -> ColumnElement[bool]:
    return is_online(user_id) | exists().where(departures.c.user_id == user_id)


def put(tx: Tx, user_id: str, ends_at: int) -> None:
    tx.upsert(_PUT, {"user_id": user_id, "ends_at": ends_at})


def remove(tx: Tx, user_id: str) -> None:
    tx.run(_REMOVE, {"user": user_id})


def remove_if_due(tx: Tx, user_id: str) -> bool:
    return tx.run(_REMOVE_IF_DUE, {"user": user_id, "now": tx.now}).rowcount > 0


def due(tx: Tx, limit: int) -> list[str]:
    return tx.values(_DUE, now=tx.now, limit=limit)
