"""Accounts, sessions and bans."""

from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, exists, func, or_, select, update

from yachtclub.store.prepared import Prepared
from yachtclub.store.schema import bans, sessions, users
from yachtclub.store.transaction import PAIR, Tx

_BY_SESSION = Prepared(
    select(users)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("hash"), sessions.c.expires_at > bindparam("now"))
)
_UNBANNED = Prepared(
    select(users).where(
        users.c.id == bindparam("id"), ~exists().where(bans.c.user_id == users.c.id)
    )
)
_FORGIVE = Prepared(
    update(users).where(users.c.id.in_(PAIR), users.c.no_shows > 0).values(no_shows=0)
)


class User(NamedTuple):
    id: str
    issuer: str
    subject: str
    name: str
    named: bool
    friend_code: str
    created_at: int
    no_shows: int = 0
    queue_after: int = 0


def add(tx: Tx, user: User) -> None:
    tx.insert(users, **user._asdict())


def find(tx: Tx, **columns: str) -> User | None:
    row = tx.find(users, **columns)
    return User(*row) if row else None


def find_unbanned(tx: Tx, user_id: str) -> User | None:
    row = tx.row(_UNBANNED, id=user_id)
    return User(*row) if row else None


def search(tx: Tx, text: str, code: str, limit: int) -> list[User]:
    """By id, friend code or part of the name."""
    matches = or_(
        users.c.id == text,
        users.c.friend_code == code,
        users.c.name.icontains(text, autoescape=True),
    )
    found = select(users).where(matches).order_by(func.length(users.c.name), users.c.created_at)
    return [User(*row) for row in tx.rows(found.limit(limit))]


def change(tx: Tx, user_id: str, **values: Any) -> None:
    tx.update(users, {"id": user_id}, **values)


def forgive_no_shows(tx: Tx, one_id: str, other_id: str) -> None:
    tx.change(_FORGIVE, {"one": one_id, "other": other_id})


def remove(tx: Tx, user_id: str) -> None:
    tx.delete(users, id=user_id)


def add_session(tx: Tx, token_hash: str, user_id: str, expires_at: int) -> None:
    tx.insert(
        sessions, token_hash=token_hash, user_id=user_id, created_at=tx.now, expires_at=expires_at
    )


def by_session(tx: Tx, token_hash: str) -> User | None:
    row = tx.row(_BY_SESSION, hash=token_hash, now=tx.now)
    return User(*row) if row else None


def session_times(tx: Tx, user_id: str) -> list[dict[str, int]]:
    times = select(sessions.c.created_at, sessions.c.expires_at).filter_by(user_id=user_id)
    return tx.dicts(times)


def end_sessions(tx: Tx, **columns: str) -> None:
    tx.delete(sessions, **columns)


def purge_sessions(tx: Tx) -> None:
    tx.run(delete(sessions).where(sessions.c.expires_at <= tx.now))


def ban(tx: Tx, identity_hash: str, user_id: str) -> None:
    tx.put(bans, {"identity_hash": identity_hash}, user_id=user_id, created_at=tx.now)


def unban(tx: Tx, user_id: str) -> bool:
    return tx.delete(bans, user_id=user_id)


def is_banned(tx: Tx, **columns: str) -> bool:
    return tx.find(bans, **columns) is not None
