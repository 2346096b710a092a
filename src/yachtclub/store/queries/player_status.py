"""What a player's coming or going touches. Most of it is usually nothing, so one statement asks."""

from typing import NamedTuple

from sqlalchemy import bindparam, exists, func, select

from yachtclub.store.queries.connections import is_online, is_signed_in
from yachtclub.store.queries.games import playing
from yachtclub.store.queries.users import in_rooms
from yachtclub.store.schema import (
    connections,
    deals,
    departures,
    entrants,
    games,
    news,
    relations,
    seats,
    sessions,
    tickets,
)
from yachtclub.store.transaction import Tx


class PlayerStatus(NamedTuple):
    signed_in: bool
    sockets: int
    match_id: str | None
    searching: bool
    just_left: bool
    has_contacts_online: bool
    in_rooms: bool
    has_news: bool
    tournament_game: str | None
    may_be_awaited: bool


_USER = bindparam("user", type_=sessions.c.user_id.type)
_TOURNAMENT_GAME = (
    select(seats.c.game_id)
    .select_from(seats.join(games).join(deals, deals.c.id == games.c.deal_id))
    .where(seats.c.user_id == _USER, seats.c.slot.is_not(None), deals.c.tournament_id.is_not(None))
    .order_by(games.c.created_at.desc())
    .limit(1)
)
_STATUS = select(
    exists().where(is_signed_in(bindparam("hash"))),
    select(func.count()).where(connections.c.user_id == _USER).scalar_subquery(),
    select(seats.c.game_id).where(playing(_USER)).scalar_subquery(),
    exists().where(tickets.c.user_id == _USER),
    exists().where(departures.c.user_id == _USER),
    exists().where(relations.c.user_id == _USER, is_online(relations.c.other_id)),
    in_rooms(_USER),
    exists().where(news.c.user_id == _USER),
    _TOURNAMENT_GAME.scalar_subquery(),
    exists().where(games.c.waits_for == _USER)
    | exists().where(entrants.c.user_id == _USER, entrants.c.seen_at.is_(None)),
)


def read(tx: Tx, user_id: str, session_hash: str = "") -> PlayerStatus:
    return PlayerStatus(*tx.row(_STATUS, user=user_id, hash=session_hash, now=tx.now))
