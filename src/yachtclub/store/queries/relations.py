"""Friend requests, friendships and blocks."""

from collections.abc import Collection, Sequence
from itertools import permutations
from typing import Any, Literal

from sqlalchemy import (
    BindParameter,
    CompoundSelect,
    Select,
    Text,
    bindparam,
    case,
    delete,
    exists,
    func,
    literal,
    select,
    union_all,
)

from yachtclub.store.queries.connections import is_online, seems_online
from yachtclub.store.queries.games import playing
from yachtclub.store.queries.users import BANNED_LABEL, NOT_BANNED
from yachtclub.store.schema import bans, games, relations, seats, users
from yachtclub.store.transaction import Tx, Upsert

Relation = Literal["asked", "friend", "blocked"]

_PAIR = (bindparam("one", type_=Text), bindparam("other", type_=Text))
_BETWEEN = select(relations.c.user_id, relations.c.kind).where(
    relations.c.user_id.in_(_PAIR), relations.c.other_id.in_(_PAIR)
)
_PUT = Upsert(relations)
_IS_BLOCK = relations.c.kind == "blocked"
# As one text for each player: a row for each block would be 40,000 among 200 who block each other.
_BLOCKS_AROUND = union_all(
    *(
        select(own, func.aggregate_strings(other, " "))
        .where(own.in_(bindparam("ids")), _IS_BLOCK)
        .group_by(own)
        for own, other in permutations(relations.c["user_id", "other_id"])
    )
)
_USER: BindParameter[str] = bindparam("user", type_=Text)
_BLOCKED = select(relations.c.other_id).where(relations.c.user_id == _USER, _IS_BLOCK)
_BLOCKED_EITHER_WAY = _BLOCKED.union_all(
    select(relations.c.user_id).where(relations.c.other_id == _USER, _IS_BLOCK)
)
_seated = seats.alias()
_BARRED = exists().where(
    _seated.c.game_id == games.c.id, _seated.c.user_id.in_(_BLOCKED_EITHER_WAY)
)
_SHOWN_NAME = case((NOT_BANNED, users.c.name), else_=BANNED_LABEL).label("name")
_MADE_BY = (
    select(users.c.id, _SHOWN_NAME, relations.c.kind, games.c.id.label("game"))
    .add_columns(seems_online(users.c.id).label("online"), _BARRED.label("barred"))
    .join_from(relations, users, users.c.id == relations.c.other_id)
    .outerjoin(seats, playing(users.c.id))
    .outerjoin(games, (games.c.id == seats.c.game_id) & games.c.started)
    .where(relations.c.user_id == _USER, _IS_BLOCK | NOT_BANNED)
    .order_by(relations.c.created_at, users.c.id)
)
_ASKERS = (
    select(users.c.id, users.c.name)
    .join_from(relations, users, users.c.id == relations.c.user_id)
    .where(relations.c.other_id == _USER, relations.c.kind == "asked")
    .where(users.c.id.not_in(_BLOCKED.correlate(None)), NOT_BANNED)
    .order_by(relations.c.created_at, users.c.id)
)
_ONLINE_CONTACTS = select(relations.c.other_id).where(
    relations.c.user_id.in_(bindparam("ids")),
    relations.c.kind != "blocked",
    is_online(relations.c.other_id),
)


def between(tx: Tx, user_id: str, other_id: str) -> tuple[Relation | None, Relation | None]:
    """What the first player has done to the second, and the second to the first."""
    kinds = dict(tx.rows(_BETWEEN, one=user_id, other=other_id))
    return kinds.get(user_id), kinds.get(other_id)


def put(tx: Tx, user_id: str, other_id: str, kind: Relation) -> None:
    tx.upsert(_PUT, {"user_id": user_id, "other_id": other_id, "kind": kind, "created_at": tx.now})


def remove(tx: Tx, user_id: str, other_id: str, *kinds: Relation) -> bool:
    row = delete(relations).filter_by(user_id=user_id, other_id=other_id)
    return tx.run(row.where(relations.c.kind.in_(kinds))).rowcount > 0


def friends_of(user_id: str) -> Select[Any]:
    """A friendship rests while either player is banned."""
    return _all_friends_of(user_id).where(~exists().where(bans.c.user_id == relations.c.other_id))


def _all_friends_of(user_id: str) -> Select[Any]:
    return select(relations.c.other_id).filter_by(user_id=user_id, kind="friend")


def with_friends(user_id: str) -> CompoundSelect[Any]:
    return friends_of(user_id).union_all(select(literal(user_id)))


def blocked_by(tx: Tx, user_id: str) -> set[str]:
    return set(tx.values(_BLOCKED, user=user_id))


def blocked_either_way(tx: Tx, user_id: str) -> set[str]:
    return set(tx.values(_BLOCKED_EITHER_WAY, user=user_id))


def count_friends(tx: Tx, user_id: str) -> int:
    return int(tx.value(select(func.count()).select_from(_all_friends_of(user_id).subquery())))


def online_contacts(tx: Tx, user_ids: Collection[str]) -> set[str]:
    """The connected players whose friends page lists one of these."""
    return set(tx.values(_ONLINE_CONTACTS, ids=list(user_ids)))


def made_by(tx: Tx, user_id: str) -> Sequence[Any]:
    """Rows of id, name, kind, online, the `game` of a started match and `barred`, oldest first.

    `barred` is true if a block stands between this player and anyone at that game.
    """
    return tx.rows(_MADE_BY, user=user_id)


def askers(tx: Tx, user_id: str) -> Sequence[Any]:
    """Those who have asked to be friends, apart from any whom the player has blocked."""
    return tx.rows(_ASKERS, user=user_id)


def blocks_around(tx: Tx, user_ids: Collection[str]) -> dict[str, set[str]]:
    """For each of these players, those with a block between them, either way."""
    blocks: dict[str, set[str]] = {}
    for user_id, others in tx.rows(_BLOCKS_AROUND, ids=list(user_ids)):
        blocks.setdefault(user_id, set()).update(others.split())
    return blocks
