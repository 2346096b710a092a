"""What is kept about the whole site: the admins' texts, and each Japan date's counts."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, select

from yachtclub.store.schema import daily_counts, site_texts
from yachtclub.store.transaction import Tx, Upsert

_GET_TEXT = select(*site_texts.c["text", "changed_at"]).where(
    site_texts.c.name == bindparam("name")
)
_PUT_TEXT = Upsert(site_texts)
_ADD_COUNTS = Upsert(daily_counts, adding="total")


class SiteText(NamedTuple):
    text: str
    changed_at: int


def get_text(tx: Tx, name: str) -> SiteText | None:
    row = tx.row(_GET_TEXT, name=name)
    return SiteText(*row) if row else None


def put_text(tx: Tx, name: str, text: str) -> None:
    tx.upsert(_PUT_TEXT, {"name": name, "text": text, "changed_at": tx.now})


def add_text(tx: Tx, name: str, text: str) -> None:
    """Does nothing if there is one."""
    tx.insert_if_new(site_texts, {"name": name, "text": text, "changed_at": tx.now})


def add_counts(tx: Tx, counts: Mapping[tuple[str, str], int]) -> None:
    """By day and what was counted. They go in order, so that two servers never deadlock."""
    rows = [
        {"day": day, "what": what, "total": n} for (day, what), n in sorted(counts.items()) if n
    ]
    if rows:
        tx.upsert(_ADD_COUNTS, rows)


def counts_since(tx: Tx, day: str) -> dict[tuple[str, str], int]:
    rows = tx.rows(select(daily_counts).where(daily_counts.c.day >= day))
    return {(row.day, row.what): row.total for row in rows}
