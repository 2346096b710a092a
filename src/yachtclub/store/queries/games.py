"""Stored games and their seats."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import bindparam, delete, exists, func, insert, select, text, update

from yachtclub.store.schema import bans, games, results, seats, users
from yachtclub.store.transaction import Conflict, Tx

MATCH_SLOT = "match"
DAYS_SLOTS = "days:"
"""Each game over days has a slot of its own, which is this and its id."""
LOST_SECRET = "lost"
"""The `secret` of a finished game whose deal's dice were lost with a key. It cannot be replayed."""


class GameRow(NamedTuple):
    id: str
    ruleset: str
    kind: str
    dice_scheme: str
    owner_id: str | None
    start: str | None
    secret: str
    moves: str
    revision: int
    match: str | None
    started: bool
    deadline: int | None
    personal_best: bool
    created_at: int
    finished_at: int | None
    deal_id: str | None
    rival: str | None


class SeatRow(NamedTuple):
    seat: int
    user_id: str | None
    name: str | None
    """When read, an account's current name, or None if the account was deleted."""
    cpu: str | None
    total: int | None = None
    place: int | None = None
    banned: bool = False
    """It is only read."""


class GameUpdate(NamedTuple):
    """What turns this `revision` of a game into the next."""

    game: str
    revision: int
    more_moves: str
    match: str | None
    """None leaves the match as it is."""
    started: bool
    deadline: int | None


class Finish(NamedTuple):
    """What a game's end changes in its rows."""

    game: str
    seats: list[SeatRow]
    secret: str
    personal_best: bool
    match: str | None


_NAME = func.coalesce(seats.c.name, users.c.name)
_BANNED = exists().where(bans.c.user_id == seats.c.user_id)
_SEAT = (*seats.c["seat", "user_id"], _NAME, *seats.c["cpu", "total", "place"], _BANNED)
_NAMED_SEATS = seats.outerjoin(users, users.c.id == seats.c.user_id)
_AMONG = games.c.id.in_(bindparam("ids"))

_GET = (
    select(*games.c[GameRow._fields], *_SEAT)
    .select_from(_NAMED_SEATS.join(games))
    .where(_AMONG)
    .order_by(seats.c.seat)
)
_ADD_GAME, _ADD_SEATS = insert(games), insert(seats)
# Every move runs one of these, so they spare it SQLAlchemy's work on each row's parameters.
_CHANGE_ON_SQLITE = """
    UPDATE games SET moves = moves || ?3, revision = revision + 1,
        match = coalesce(?4, match), started = ?5, deadline = ?6
    WHERE id = ?1 AND revision = ?2"""
_CHANGE_ON_POSTGRES = text("""
    WITH new (game, revision, more_moves, match, started, deadline) AS (
        SELECT r->>0, (r->>1)::int, r->>2, r->>3, (r->>4)::boolean, (r->>5)::bigint
        FROM json_array_elements(CAST(:rows AS json)) AS r)
    UPDATE games SET moves = moves || more_moves, revision = new.revision + 1,
        match = coalesce(new.match, games.match), started = new.started, deadline = new.deadline
    FROM new WHERE id = game AND games.revision = new.revision AND id = ANY(ARRAY(
        SELECT id FROM games WHERE id = ANY(ARRAY(SELECT game FROM new))
        FOR NO KEY UPDATE SKIP LOCKED))
    RETURNING id""")
_CHANGE_GAME = update(games).where(games.c.id == bindparam("game"))
_CHANGE_SEAT = update(seats).where(
    seats.c.game_id == bindparam("game"), seats.c.seat == bindparam("number")
)
_SUMMARIES = (
    select(seats.c.summary)
    .join_from(seats, games)
    .where(games.c.id == bindparam("game"), games.c.moves == bindparam("moves"))
    .order_by(seats.c.seat)
)
_LIVE = select(seats.c.slot, seats.c.game_id).where(
    seats.c.user_id == bindparam("user"), seats.c.slot.is_not(None)
)
_LIVE_IN_ORDER = _LIVE.join_from(seats, games).order_by(games.c.created_at.desc(), games.c.id)
_OVERDUE = (
    select(games.c.id)
    .where(games.c.deadline <= bindparam("by"))
    .order_by(games.c.deadline)
    .limit(bindparam("limit"))
)


def add(tx: Tx, game: GameRow, seated: Iterable[SeatRow], slot: str | None) -> None:
    """The game takes up this `slot` of each of its players, until it finishes."""
    tx.run(_ADD_GAME, game._asdict())
    tx.run(_ADD_SEATS, [{**seat._asdict(), "game_id": game.id, "slot": slot} for seat in seated])


def get(tx: Tx, game_ids: Collection[str]) -> dict[str, tuple[GameRow, list[SeatRow]]]:
    """Those of the games that exist, each with its seats in order."""
    found: dict[str, tuple[GameRow, list[SeatRow]]] = {}
    width = len(GameRow._fields)
    for row in tx.rows(_GET, ids=list(game_ids)):
        _, seated = found.setdefault(row.id, (GameRow(*row[:width]), []))
        seated.append(SeatRow(*row[width:]))
    return found


def change(tx: Tx, changes: Sequence[GameUpdate]) -> list[bool]:
    """Whether each was made. It must be of the latest revision, and the first here of its game.

    On PostgreSQL a game that another transaction holds is passed over, and never waited for.
    SQLite does not say which were made, so unless all were, this raises `Conflict`.
    """
    if not tx.concurrent:
        if changes and tx.run_plain(_CHANGE_ON_SQLITE, changes).rowcount != len(changes):
            raise Conflict
        return [True] * len(changes)
    firsts = {each.game: each for each in reversed(changes)}
    rows = orjson.dumps(list(map(tuple, firsts.values()))).decode()
    made = set(tx.values(_CHANGE_ON_POSTGRES, rows=rows))
    return [each.game in made and each is firsts[each.game] for each in changes]


def finish(tx: Tx, ended: Sequence[Finish]) -> None:
    over = {"deadline": None, "finished_at": tx.now}
    tx.run(
        _CHANGE_GAME,
        [
            {"game": game, "secret": secret, "personal_best": best, "match": match, **over}
            for game, _, secret, best, match in ended
        ],
    )
    tx.run(
        _CHANGE_SEAT,
        [
            {"game": each.game, "number": s.seat, "total": s.total, "place": s.place, "slot": None}
            for each in ended
            for s in each.seats
        ],
    )


def free_seat(tx: Tx, game_id: str, seat: int) -> None:
    """For someone who left a match that goes on. A slot of its own lets a rename still find it."""
    tx.run(_CHANGE_SEAT, {"game": game_id, "number": seat, "slot": f"left:{game_id}"})


def summaries(tx: Tx, game_id: str, moves: str) -> list[str | None]:
    """By seat, if the game is stored with these moves."""
    return tx.values(_SUMMARIES, game=game_id, moves=moves)


def set_summary(tx: Tx, game_id: str, seat: int, summary: str) -> None:
    tx.run(_CHANGE_SEAT, {"game": game_id, "number": seat, "summary": summary})


def live_games(tx: Tx, user_id: str) -> dict[str, str]:
    """The player's unfinished games, as ids by slot, newest first."""
    return dict(tx.rows(_LIVE_IN_ORDER, user=user_id))


def live_match(tx: Tx, user_id: str) -> str | None:
    return dict(tx.rows(_LIVE, user=user_id)).get(MATCH_SLOT)


def plays_match(tx: Tx, user_id: str, game_id: str | None) -> bool:
    """It goes on, live or over days, and they have not left it."""
    live = dict(tx.rows(_LIVE, user=user_id))
    return game_id is not None and game_id in (live.get(MATCH_SLOT), live.get(DAYS_SLOTS + game_id))


def count_over_days(tx: Tx, user_id: str) -> int:
    return sum(slot.startswith(DAYS_SLOTS) for slot in tx.values(_LIVE, user=user_id))


def set_waits_for(tx: Tx, game_id: str, user_id: str | None) -> None:
    tx.run(_CHANGE_GAME, {"game": game_id, "waits_for": user_id})


def waiting_for(tx: Tx, user_id: str) -> list[str]:
    """The games over days in which it is this player's turn, the most urgent first."""
    return tx.values(select(games.c.id).filter_by(waits_for=user_id).order_by(games.c.deadline))


def overdue(tx: Tx, by: int, limit: int) -> list[str]:
    return tx.values(_OVERDUE, by=by, limit=limit)


def postpone_deadlines(tx: Tx, gap: int) -> None:
    """A game that a stalled transaction holds is left out, or it would stop the whole site."""
    later = update(games).values(deadline=games.c.deadline + gap, revision=games.c.revision + 1)
    running = games.c.deadline.is_not(None)
    if not tx.attempt(lambda: tx.run(later.where(running))):
        free = select(games.c.id).where(running).with_for_update(key_share=True, skip_locked=True)
        tx.run(later.where(games.c.id.in_(free)))


def remove_played_only_by(tx: Tx, user_id: str) -> None:
    """The player's finished games that are in nobody else's history."""
    other = results.alias()
    shared = exists().where(other.c.game_id == results.c.game_id, other.c.user_id != user_id)
    own = select(results.c.game_id).where(results.c.user_id == user_id, ~shared)
    tx.run(delete(games).where(games.c.id.in_(own)))


def live_secrets_without(tx: Tx, prefixes: Sequence[str]) -> dict[str, str]:
    """By game id, the sealed secrets of live games that begin with none of these."""
    live = games.c.id.in_(select(seats.c.game_id).where(seats.c.slot.is_not(None)))
    others = [~games.c.secret.startswith(prefix) for prefix in prefixes]
    return dict(
        tx.rows(select(games.c.id, games.c.secret).where(live, games.c.deal_id.is_(None), *others))
    )


def replace_secret(tx: Tx, game_id: str, old: str, new: str) -> None:
    """Does nothing if the game has finished meanwhile, and its secret is plain."""
    tx.run(update(games).filter_by(id=game_id, secret=old).values(secret=new))


def remove(tx: Tx, game_id: str, **unchanged: Any) -> bool:
    """False if it is not there, or these columns have changed meanwhile."""
    return tx.run(delete(games).filter_by(id=game_id, **unchanged)).rowcount > 0


def remove_live_of_deal(tx: Tx, deal_id: str) -> list[str]:
    """Their attempts go with them. Returns their ids."""
    live = delete(games).where(games.c.deal_id == deal_id, games.c.finished_at.is_(None))
    return sorted(tx.values(live.returning(games.c.id)))


def mark_lost(tx: Tx, deal_id: str) -> list[str]:
    """Returns the ids of the deal's games that could be replayed until now."""
    readable = update(games).where(games.c.deal_id == deal_id, games.c.secret != LOST_SECRET)
    return sorted(tx.values(readable.values(secret=LOST_SECRET).returning(games.c.id)))


def replace_rival(tx: Tx, deal_id: str, old: str, new: str) -> None:
    tx.run(update(games).filter_by(deal_id=deal_id, rival=old).values(rival=new))


def playing(user_id: Any) -> Any:
    """The condition that joins a player to their seat in a live match."""
    return (seats.c.user_id == user_id) & (seats.c.slot == MATCH_SLOT)
