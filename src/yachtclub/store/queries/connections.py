"""The servers' heartbeats, the sockets that each server holds, and who has just left."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Exists,
    bindparam,
    case,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    update,
)

from yachtclub.store.queries.games import playing
from yachtclub.store.schema import bans, connections, departures, games, seats, servers, sessions
from yachtclub.store.transaction import Tx, Upsert

OUTAGE_MS = 2500
"""With no heartbeat for longer than this, the site was down."""

_PUT_DEPARTURE = Upsert(departures)
_REMOVE_DEPARTURE = delete(departures).where(departures.c.user_id == bindparam("user"))
_IS_DUE = departures.c.ends_at <= bindparam("now")
_REMOVE_IF_DUE = _REMOVE_DEPARTURE.where(_IS_DUE)
_DUE_DEPARTURES = select(departures.c.user_id).where(_IS_DUE).limit(bindparam("limit"))


class ConnectionRow(NamedTuple):
    id: str
    server_id: str
    user_id: str
    session_hash: str
    at_table: str | None


class GameStatus(NamedTuple):
    """What a socket at this game should have been told by now."""

    id: str
    revision: int
    finished_at: int | None
    match: str | None
    user_ids: list[str]
    online: list[bool]
    """By seat. After the end, a socket counts only if it is at this game's table."""


def is_online(user_id: ColumnElement[Any]) -> Exists:
    return exists().where(connections.c.user_id == user_id)


def is_signed_in(token_hash: ColumnElement[Any]) -> ColumnElement[bool]:
    """A condition on `sessions`. One that is kept through a ban counts only once that is lifted."""
    is_banned = exists().where(bans.c.user_id == sessions.c.user_id).correlate(sessions)
    is_live = sessions.c.expires_at > bindparam("now")
    return (sessions.c.token_hash == token_hash) & is_live & ~is_banned


def is_at_table(user_id: Any, game_id: Any) -> Exists:
    """A socket that says nothing of a table is a script's, and may be anywhere."""
    there = connections.c.at_table.is_(None) | (connections.c.at_table == game_id)
    return is_online(user_id).where(there)


_LAST_BEAT = select(func.max(servers.c.beat_at))
_BEAT = Upsert(servers)
_SILENT = servers.c.beat_at < bindparam("since")
_OF_SILENT_SERVERS = (
    select(connections.c.id, connections.c.user_id)
    .where(connections.c.server_id.in_(select(servers.c.id).where(_SILENT)))
    .limit(bindparam("limit"))
)
_AT_TABLE = select(is_at_table(bindparam("user"), bindparam("game")))
_ADD = insert(connections)
_SET_TABLE = update(connections).where(connections.c.id == bindparam("connection"))
_REMOVE = delete(connections).where(connections.c.id == bindparam("id"))
_COUNT = select(func.count()).where(connections.c.user_id == bindparam("user"))
_SIGNED_IN = exists().where(is_signed_in(connections.c.session_hash))
_SESSIONS = (
    select(connections.c.id, _SIGNED_IN.label("signed_in"), seats.c.game_id.label("match_id"))
    .add_columns(exists().where(bans.c.user_id == connections.c.user_id).label("banned"))
    .outerjoin_from(connections, seats, playing(connections.c.user_id))
    .where(connections.c.id.in_(bindparam("ids")))
)
_PRESENT = case(
    (games.c.finished_at.is_(None), is_online(seats.c.user_id)),
    else_=is_at_table(seats.c.user_id, games.c.id),
)
_GAME_STATUSES = (
    select(games.c.id, games.c.revision, games.c.finished_at)
    .add_columns(games.c.match, seats.c.user_id, _PRESENT)
    .join_from(games, seats)
    .where(games.c.id.in_(bindparam("ids")))
    .order_by(seats.c.seat)
)


def last_beat(tx: Tx) -> int:
    """Of any server; 0 on a new site."""
    return int(tx.value(_LAST_BEAT) or 0)


def site_silence(tx: Tx) -> int:
    """The milliseconds since the last heartbeat of any server; 0 on a new site."""
    last = last_beat(tx)
    return tx.now - last if last else 0


def beat(tx: Tx, server_id: str) -> None:
    tx.upsert(_BEAT, {"id": server_id, "beat_at": tx.now})


def postpone_servers(tx: Tx, gap: int) -> None:
    tx.run(update(servers).values(beat_at=servers.c.beat_at + gap))


def of_silent_servers(tx: Tx, since: int, limit: int) -> dict[str, str]:
    """User ids by connection id."""
    return dict(tx.rows(_OF_SILENT_SERVERS, since=since, limit=limit))


def remove_silent_servers(tx: Tx, since: int) -> None:
    """Only those whose connections have been removed."""
    empty = ~exists().where(connections.c.server_id == servers.c.id)
    tx.run(delete(servers).where(_SILENT, empty), {"since": since})


def remove_other_servers(tx: Tx, server_id: str) -> None:
    """Their connections and tickets go with them."""
    tx.run(delete(servers).where(servers.c.id != server_id))


def remove_of_server(tx: Tx, server_id: str) -> None:
    tx.run(delete(connections).filter_by(server_id=server_id))


def add(tx: Tx, connection: ConnectionRow) -> None:
    tx.run(_ADD, connection._asdict())


def set_table(tx: Tx, connection_id: str, at_table: str) -> None:
    tx.run(_SET_TABLE, {"connection": connection_id, "at_table": at_table})


def at_table(tx: Tx, user_id: str, game_id: str) -> bool:
    return bool(tx.value(_AT_TABLE, user=user_id, game=game_id))


def is_looking_at(tx: Tx, user_id: str, *ids: str) -> bool:
    """One of the player's pages says that it shows one of these."""
    return bool(
        tx.value(select(is_online(literal(user_id)).where(connections.c.at_table.in_(ids))))
    )


def remove(tx: Tx, connection_id: str) -> bool:
    return tx.run(_REMOVE, {"id": connection_id}).rowcount > 0


def count(tx: Tx, user_id: str) -> int:
    return int(tx.value(_COUNT, user=user_id))


def sessions_of(tx: Tx, connection_ids: Sequence[str]) -> dict[str, Any]:
    """By connection id, rows of `signed_in`, `banned` and its player's live `match_id`."""
    return {row.id: row for row in tx.rows(_SESSIONS, ids=connection_ids, now=tx.now)}


def game_statuses(tx: Tx, game_ids: Collection[str]) -> dict[str, GameStatus]:
    statuses: dict[str, GameStatus] = {}
    for id, revision, finished_at, match, user_id, online in tx.rows(
        _GAME_STATUSES, ids=list(game_ids)
    ):
        status = statuses.setdefault(id, GameStatus(id, revision, finished_at, match, [], []))
        status.online.append(bool(online) or user_id is None)
        if user_id:
            status.user_ids.append(user_id)
    return statuses


def seems_online(user_id: ColumnElement[Any]) -> ColumnElement[bool]:
    return is_online(user_id) | exists().where(departures.c.user_id == user_id)


def add_departure(tx: Tx, user_id: str, ends_at: int) -> None:
    """The player's last socket has closed, most likely to open another page."""
    tx.upsert(_PUT_DEPARTURE, {"user_id": user_id, "ends_at": ends_at})


def remove_departure(tx: Tx, user_id: str) -> None:
    tx.run(_REMOVE_DEPARTURE, {"user": user_id})


def remove_due_departure(tx: Tx, user_id: str) -> bool:
    return tx.run(_REMOVE_IF_DUE, {"user": user_id, "now": tx.now}).rowcount > 0


def due_departures(tx: Tx, limit: int) -> list[str]:
    return tx.values(_DUE_DEPARTURES, now=tx.now, limit=limit)
