"""Accounts, sessions and bans."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Select,
    Text,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    or_,
    select,
    update,
)

from yachtclub.store.queries.connections import is_online, is_signed_in
from yachtclub.store.schema import (
    bans,
    connections,
    knocks,
    room_seats,
    rooms,
    sessions,
    users,
)
from yachtclub.store.transaction import Tx, Upsert

NICKNAME_ISSUER = "nickname"
BANNED_LABEL = "利用停止中のプレイヤー"
"""Stands for a banned player's name, which may be what they were banned for."""

NOT_BANNED = ~exists().where(bans.c.user_id == users.c.id)
_BY_SESSION = (
    select(users, sessions.c.expires_at).join(sessions).where(is_signed_in(bindparam("hash")))
)
_AMONG = users.c.id.in_(bindparam("ids"))
_UNBANNED = select(users).where(users.c.id == bindparam("id"), NOT_BANNED)


def in_rooms(user_id: ColumnElement[Any]) -> ColumnElement[bool]:
    return or_(
        exists().where(rooms.c.host_id == user_id, rooms.c.status == "open"),
        exists().where(knocks.c.user_id == user_id),
        exists().where(room_seats.c.user_id == user_id),
    )


_TO_SEAT = select(
    *users.c["id", "name"],
    is_online(users.c.id).label("online"),
    is_online(users.c.id).where(connections.c.at_table.is_(None)).label("anywhere"),
).where(_AMONG, NOT_BANNED)
_ANY_IN_ROOMS = select(exists().where(_AMONG, in_rooms(users.c.id)))
_FORGIVE = update(users).where(_AMONG, users.c.no_shows > 0).values(no_shows=0)
_BAN = Upsert(bans)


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
    named_at: int | None = None
    name_locked_at: int | None = None
    seen_on: str | None = None
    invited_by: str | None = None
    """Whose invitation made the account."""
    limitable: bool = False
    """It was made while nickname accounts were limited, and has no other identity yet."""
    limited: bool = False
    """It may not meet strangers, or appear before them."""
    transfer_hash: str | None = None
    admin_since: int | None = None

    @property
    def nickname_only(self) -> bool:
        return self.issuer == NICKNAME_ISSUER


def add(tx: Tx, user: User) -> bool:
    """False if the friend code is taken."""
    return tx.insert_if_new(users, user._asdict())


def find(tx: Tx, **columns: str) -> User | None:
    row = tx.row(select(users).filter_by(**columns))
    return User(*row) if row else None


def to_seat(tx: Tx, user_ids: Collection[str]) -> dict[str, Any]:
    """By id, those of the players who may play.

    Rows of `name`, `online` and `anywhere`: one of their sockets says nothing of a table.
    """
    return {row.id: row for row in tx.rows(_TO_SEAT, ids=list(user_ids))}


def any_in_rooms(tx: Tx, user_ids: Collection[str]) -> bool:
    """Whether any of them hosts a room, or sits or waits in one."""
    return bool(tx.value(_ANY_IN_ROOMS, ids=list(user_ids)))


def find_unbanned(tx: Tx, user_id: str) -> User | None:
    row = tx.row(_UNBANNED, id=user_id)
    return User(*row) if row else None


def search(tx: Tx, key: str, parts: Collection[str], offset: int, limit: int) -> list[User]:
    """Those whose id or friend code is `key`, and then those whose name holds one of `parts`."""
    exact = or_(users.c.id == key, users.c.friend_code == key)
    named = holds_one_of(users.c.name, parts)
    order = exact.desc(), func.length(users.c.name), users.c.created_at, users.c.id
    return _page(tx, select(users).where(or_(exact, named)).order_by(*order), offset, limit)


def holds_one_of(column: ColumnElement[str], parts: Collection[str]) -> ColumnElement[bool]:
    """Spaces in the column's text are passed over."""
    unspaced = func.replace(func.replace(column, " ", ""), "\u3000", "", type_=Text)
    return or_(false(), *(unspaced.icontains(part, autoescape=True) for part in parts))


def newly_named(tx: Tx, offset: int, limit: int) -> list[User]:
    found = select(users).where(users.c.named_at.is_not(None))
    return _page(tx, found.order_by(users.c.named_at.desc(), users.c.id), offset, limit)


def newly_banned(tx: Tx, offset: int, limit: int) -> list[User]:
    found = select(users).join(bans, bans.c.user_id == users.c.id)
    return _page(tx, found.order_by(bans.c.created_at.desc(), users.c.id), offset, limit)


def _page(tx: Tx, found: Select[Any], offset: int, limit: int) -> list[User]:
    return [User(*row) for row in tx.rows(found.offset(offset).limit(limit))]


def mark_seen(tx: Tx, user_ids: Collection[str], day: str) -> list[int]:
    """Of those who were not yet seen on that day, when each signed up. It never waits."""
    unseen = select(users.c.id).where(
        users.c.id.in_(user_ids), func.coalesce(users.c.seen_on, "") < day
    )
    free = unseen.with_for_update(skip_locked=True, key_share=True).correlate(None)
    marked = update(users).where(users.c.id.in_(free)).values(seen_on=day)
    return tx.values(marked.returning(users.c.created_at))


def change(tx: Tx, user_id: str, **values: Any) -> None:
    tx.run(update(users).filter_by(id=user_id).values(values))


def forgive_no_shows(tx: Tx, user_ids: Collection[str]) -> None:
    tx.run(_FORGIVE, {"ids": list(user_ids)})


def remove(tx: Tx, user_id: str) -> None:
    tx.run(delete(users).filter_by(id=user_id))


def add_session(tx: Tx, token_hash: str, user_id: str, expires_at: int) -> None:
    times = {"created_at": tx.now, "expires_at": expires_at}
    tx.run(insert(sessions), {"token_hash": token_hash, "user_id": user_id, **times})


def by_session(tx: Tx, token_hash: str) -> tuple[User, int] | None:
    """With the time at which the session expires."""
    row = tx.row(_BY_SESSION, hash=token_hash, now=tx.now)
    return (User(*row[:-1]), row.expires_at) if row else None


def extend_session(tx: Tx, token_hash: str, expires_at: int) -> None:
    tx.run(update(sessions).filter_by(token_hash=token_hash).values(expires_at=expires_at))


def session_times(tx: Tx, user_id: str) -> list[dict[str, int]]:
    times = select(sessions.c.created_at, sessions.c.expires_at).filter_by(user_id=user_id)
    return tx.dicts(times.order_by(sessions.c.created_at, sessions.c.expires_at))


def end_sessions(tx: Tx, **columns: str) -> None:
    tx.run(delete(sessions).filter_by(**columns))


def purge_sessions(tx: Tx) -> None:
    tx.run(delete(sessions).where(sessions.c.expires_at <= tx.now))


def ban(tx: Tx, identity_hash: str, user_id: str) -> None:
    tx.upsert(_BAN, {"identity_hash": identity_hash, "user_id": user_id, "created_at": tx.now})


def unban(tx: Tx, user_id: str) -> bool:
    return tx.run(delete(bans).filter_by(user_id=user_id)).rowcount > 0


def is_banned(tx: Tx, **columns: str) -> bool:
    return tx.row(select(bans).filter_by(**columns)) is not None


def banned_among(tx: Tx, user_ids: Collection[str]) -> set[str]:
    return set(tx.values(select(bans.c.user_id).where(bans.c.user_id.in_(user_ids))))
