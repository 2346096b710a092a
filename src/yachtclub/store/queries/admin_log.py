"""The log of what admins and the operator's commands have done."""

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete, insert, select, update

from yachtclub.store.schema import admin_log, users
from yachtclub.store.transaction import Tx

_ADMINS = users.alias()
_NAMED = (
    select(admin_log, _ADMINS.c.name.label("admin_name"), users.c.name.label("user_name"))
    .outerjoin_from(admin_log, _ADMINS, _ADMINS.c.id == admin_log.c.admin_id)
    .outerjoin(users, users.c.id == admin_log.c.user_id)
    .order_by(admin_log.c.id.desc())
)


def add(tx: Tx, **columns: str | None) -> None:
    id = f"{tx.now:012x}{secrets.token_hex(6)}"
    tx.run(insert(admin_log), {"id": id, "created_at": tx.now, **columns})


def latest(tx: Tx, offset: int, limit: int, user_id: str | None = None) -> Sequence[Any]:
    """Each row has `admin_name` and `user_name` too, which are None if there is no such account."""
    found = _NAMED.where(admin_log.c.user_id == user_id) if user_id else _NAMED
    return tx.rows(found.offset(offset).limit(limit))


def about(tx: Tx, user_id: str) -> list[dict[str, Any]]:
    columns = admin_log.c["created_at", "action", "subject", "outcome"]
    return tx.dicts(select(*columns).filter_by(user_id=user_id).order_by(admin_log.c.id))


def forget_texts(tx: Tx, user_id: str) -> None:
    """A player's names and titles go with their account."""
    tx.run(update(admin_log).filter_by(user_id=user_id).values(subject=None, outcome=None))


def purge(tx: Tx, before: int) -> None:
    tx.run(delete(admin_log).where(admin_log.c.created_at < before))
