"""What players have yet to be told."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import bindparam, delete, select

from yachtclub.store.queries.users import NOT_BANNED
from yachtclub.store.schema import news, users
from yachtclub.store.transaction import Tx, Upsert

_PUT = Upsert(news)
_OF_PLAYER = (
    select(news, users.c.name, (~NOT_BANNED).label("banned"))
    .outerjoin(users, users.c.id == news.c.other_id)
    .where(news.c.user_id == bindparam("user"))
    .order_by(news.c.created_at.desc(), news.c.id)
    .limit(bindparam("limit"))
)


def put(
    tx: Tx, user_id: str, event: str, other_id: str, game_id: str | None, **details: Any
) -> None:
    """Replaces an earlier item about the same event and person."""
    details = {"challenge_id": None, "score": None, "yours": None} | details
    about = {"user_id": user_id, "event": event, "other_id": other_id, "game_id": game_id}
    tx.upsert(_PUT, {"id": secrets.token_hex(8), "created_at": tx.now, **about, **details})


def of_player(tx: Tx, user_id: str, limit: int) -> Sequence[Any]:
    """Rows with the other person's `name` and whether they are `banned`, newest first."""
    return tx.rows(_OF_PLAYER, user=user_id, limit=limit)


def has(tx: Tx, **columns: str) -> bool:
    return tx.row(select(news.c.id).filter_by(**columns)) is not None


def remove(tx: Tx, **columns: str | None) -> None:
    tx.run(delete(news).filter_by(**columns))


def remove_about(tx: Tx, user_id: str, events: Collection[str], other_id: str) -> None:
    about = delete(news).filter_by(user_id=user_id, other_id=other_id)
    tx.run(about.where(news.c.event.in_(events)))


def purge(tx: Tx, before: int) -> None:
    tx.run(delete(news).where(news.c.created_at < before))
