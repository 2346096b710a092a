"""The open reports."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete, func, select

from yachtclub.store.schema import reports
from yachtclub.store.transaction import Tx


def add(tx: Tx, user_id: str, reporter_id: str, reason: str, name: str, created_at: int) -> None:
    key = {"user_id": user_id, "reporter_id": reporter_id, "reason": reason, "name": name}
    tx.insert_if_new(reports, {**key, "created_at": created_at})


def open_by_player(tx: Tx, limit: int) -> Sequence[Any]:
    """Rows of `user_id`, the `name` in their first report, and `reporters`, the most first."""
    each = reports.alias()
    first_name = select(each.c.name).where(each.c.user_id == reports.c.user_id)
    first_name = first_name.order_by(each.c.created_at, each.c.name).limit(1)
    reporters = func.count(reports.c.reporter_id.distinct()).label("reporters")
    found = select(reports.c.user_id, first_name.scalar_subquery().label("name"), reporters)
    order = reporters.desc(), func.min(reports.c.created_at), reports.c.user_id
    return tx.rows(found.group_by(reports.c.user_id).order_by(*order).limit(limit))


def about(tx: Tx, user_id: str, limit: int) -> Sequence[Any]:
    """Rows of `reason`, `name`, `reporters` and the latest `created_at`, the latest first."""
    latest = func.max(reports.c.created_at).label("created_at")
    found = select(*reports.c["reason", "name"], func.count().label("reporters"), latest)
    found = found.where(reports.c.user_id == user_id).group_by(*reports.c["reason", "name"])
    return tx.rows(found.order_by(latest.desc(), *reports.c["reason", "name"]).limit(limit))


def made_by(tx: Tx, reporter_id: str) -> list[dict[str, Any]]:
    columns = reports.c["user_id", "reason", "name", "created_at"]
    own = select(*columns).filter_by(reporter_id=reporter_id)
    return tx.dicts(own.order_by(reports.c.created_at, *columns))


def close(tx: Tx, **columns: str) -> bool:
    """False if there was none."""
    return tx.run(delete(reports).filter_by(**columns)).rowcount > 0


def close_shown(tx: Tx, user_id: str, reason: str, name: str, at: int) -> bool:
    group = delete(reports).filter_by(user_id=user_id, reason=reason, name=name)
    return tx.run(group.where(reports.c.created_at <= at)).rowcount > 0
