"""Devices' push subscriptions, and the pushes that have yet to be sent."""

import secrets
from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, delete, exists, select, update

from yachtclub.store.queries.connections import is_signed_in
from yachtclub.store.schema import muted_pushes, pushes
from yachtclub.store.schema import push_subscriptions as subscriptions
from yachtclub.store.transaction import Tx, Upsert

PushKind = Literal["turn", "invitation", "overtaken", "tournament"]
PushEvent = Literal["turn", "result", "room", "rematch", "challenge", "overtaken", "tournament"]

KIND_OF: dict[PushEvent, PushKind] = {
    "turn": "turn",
    "result": "turn",
    "room": "invitation",
    "rematch": "invitation",
    "challenge": "invitation",
    "overtaken": "overtaken",
    "tournament": "tournament",
}


class Subscription(NamedTuple):
    endpoint: str
    session_hash: str
    user_id: str
    p256dh: str
    auth: str
    created_at: int


class Push(NamedTuple):
    endpoint: str
    subject: str
    """The id of the game, room, challenge or tournament. A later push about it replaces this."""
    id: str
    user_id: str
    event: PushEvent
    other_id: str | None
    """The player who caused it."""
    due_at: int
    tries: int = 0


_PUT_SUBSCRIPTION, _PUT_PUSH = Upsert(subscriptions), Upsert(pushes)
_WANTING = select(subscriptions.c.endpoint, subscriptions.c.user_id).where(
    subscriptions.c.user_id.in_(bindparam("ids")),
    ~exists().where(
        muted_pushes.c.user_id == subscriptions.c.user_id, muted_pushes.c.kind == bindparam("kind")
    ),
)
_DUE = (
    select(*pushes.c[Push._fields])
    .where(pushes.c.due_at <= bindparam("now"))
    .order_by(pushes.c.due_at)
    .limit(bindparam("limit"))
)
_LIVE = select(*subscriptions.c[Subscription._fields]).where(
    subscriptions.c.endpoint == bindparam("endpoint"),
    subscriptions.c.user_id == bindparam("user"),
    exists().where(is_signed_in(subscriptions.c.session_hash)),
)


def subscribe(tx: Tx, subscription: Subscription, most: int) -> None:
    """A player keeps their newest `most`."""
    tx.upsert(_PUT_SUBSCRIPTION, subscription._asdict())
    own = select(subscriptions.c.endpoint).filter_by(user_id=subscription.user_id)
    for endpoint in tx.values(own.order_by(subscriptions.c.created_at.desc()).offset(most)):
        unsubscribe(tx, endpoint=endpoint)


def unsubscribe(tx: Tx, /, **columns: str) -> None:
    tx.run(delete(subscriptions).filter_by(**columns))


def subscription_for(tx: Tx, push: Push) -> Subscription | None:
    """None if its player is no longer signed in on that device."""
    row = tx.row(_LIVE, endpoint=push.endpoint, user=push.user_id, now=tx.now)
    return Subscription(*row) if row else None


def endpoints_of(tx: Tx, session_hash: str) -> list[str]:
    return tx.values(select(subscriptions.c.endpoint).filter_by(session_hash=session_hash))


def subscriptions_of(tx: Tx, user_id: str) -> list[dict[str, Any]]:
    """Without their keys, which would let whoever has the file read the device's pushes."""
    own = select(*subscriptions.c["endpoint", "created_at"]).filter_by(user_id=user_id)
    return tx.dicts(own.order_by(*subscriptions.c["created_at", "endpoint"]))


def muted(tx: Tx, user_id: str) -> list[PushKind]:
    own = select(muted_pushes.c.kind).filter_by(user_id=user_id)
    return tx.values(own.order_by(muted_pushes.c.kind))


def set_muted(tx: Tx, user_id: str, kind: PushKind, is_muted: bool) -> None:
    if is_muted:
        tx.insert_if_new(muted_pushes, {"user_id": user_id, "kind": kind})
    else:
        tx.run(delete(muted_pushes).filter_by(user_id=user_id, kind=kind))


def add(
    tx: Tx, user_ids: Collection[str], event: PushEvent, subject: str, other_id: str | None
) -> None:
    """For each of these players' devices, unless they have turned that kind off."""
    devices = tx.rows(_WANTING, ids=list(user_ids), kind=KIND_OF[event]) if user_ids else ()
    if new := [
        Push(endpoint, subject, secrets.token_hex(8), user_id, event, other_id, tx.now)._asdict()
        for endpoint, user_id in devices
    ]:
        tx.upsert(_PUT_PUSH, new)


def due(tx: Tx, limit: int) -> list[Push]:
    return [Push(*row) for row in tx.rows(_DUE, now=tx.now, limit=limit)]


def claim(tx: Tx, push: Push, until: int) -> bool:
    """Counts a try. False if another server has, or a later push has replaced this one."""
    unclaimed = update(pushes).filter_by(id=push.id, tries=push.tries)
    return tx.run(unclaimed.values(due_at=until, tries=push.tries + 1)).rowcount > 0


def postpone(tx: Tx, push_id: str, until: int) -> None:
    tx.run(update(pushes).filter_by(id=push_id).values(due_at=until))


def remove(tx: Tx, **columns: str) -> None:
    tx.run(delete(pushes).filter_by(**columns))
