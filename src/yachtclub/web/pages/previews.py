"""The title that a chat shows for a link: who and what, as far as a stranger may know."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TypeVar
from urllib.parse import parse_qs

from fastapi import Request

from yachtclub.deals import challenge_views
from yachtclub.games import endings
from yachtclub.games.endings import Cause, SeatEnding
from yachtclub.games.stored.access import load_readable
from yachtclub.games.table import Seat, Table
from yachtclub.names.checking import politely
from yachtclub.refusals import Refusal
from yachtclub.rooms import invites
from yachtclub.rooms.views import RoomView
from yachtclub.rules import RULESETS
from yachtclub.services import Services
from yachtclub.store import Tx
from yachtclub.store.queries import relations
from yachtclub.tournaments import lookup
from yachtclub.tournaments import views as tournament_views
from yachtclub.web.auth.identity import services_of

# A token game's page needs no database, so it must not wait long for one.
_PATIENCE_SECONDS = 1.0
_INVITE = re.compile(r"/r/[0-9]{6}\?.*")
_WAYS_OUT: dict[Cause, str] = {"resigned": "棄権", "timed_out": "時間切れ"}

T = TypeVar("T")


async def of_game(request: Request, game_id: str) -> str | None:
    # Going to a table from one of our own pages makes no preview, and should be quick.
    if request.headers.get("sec-fetch-site") == "same-origin":
        return None
    return await read_if_quick(request, _game, game_id)


async def of_challenge(request: Request, challenge_id: str) -> str | None:
    return await read_if_quick(request, _challenge, challenge_id)


async def of_tournament(request: Request, tournament_id: str) -> str | None:
    return await read_if_quick(request, _tournament, tournament_id)


async def of_invite(request: Request, address: str) -> str | None:
    """`address` is any path with its query, such as where a sign-in leads."""
    room = await invited_room(request, address)
    return title_of_room(room) if room else None


async def invited_room(request: Request, address: str) -> RoomView | None:
    return await read_if_quick(request, _invite, address) if _INVITE.fullmatch(address) else None


def title_of_room(room: RoomView) -> str:
    match = f"{room['seats']}人対戦" if room["seats"] > 2 else "対戦"
    if room["clock"] == "days":
        match = "「のんびり対戦」"
    return f"{politely(room['host']['name'])}から{RULESETS[room['ruleset']].name}の{match}のお誘い"


async def read_if_quick(
    request: Request, read: Callable[[Tx, Services, str, str | None], T], subject: str
) -> T | None:
    """Without it a page has its usual title, and its script asks again and says what is wrong."""
    services, user = services_of(request), getattr(request.state, "user", None)
    with suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await services.database.read(read, services, subject, user and user.id)
    return None


def _invite(tx: Tx, services: Services, address: str, viewer: str | None) -> RoomView | None:
    path, _, query = address.partition("?")
    key = parse_qs(query).get("key", [""])[0]
    return invites.room_for(tx, services.keyring, path.removeprefix("/r/"), key, viewer)


def _challenge(tx: Tx, services: Services, challenge_id: str, viewer: str | None) -> str | None:
    challenge = challenge_views.view(tx, services.repository.deals, challenge_id, viewer)
    maker, standings = challenge["maker"], challenge["standings"]
    if maker is None:
        return None
    name = f"{politely(maker['name'])}からの挑戦状"
    name = f"{challenge['title']}（{name}）" if challenge["title"] else name
    own = next((row for row in standings if row["user"] == maker["id"]), None)
    if own and not challenge["closed"]:
        return f"{name}：{own['score']}点を超えられる？"
    return f"{name}：1位は{standings[0]['score']}点" if standings else name


def _tournament(tx: Tx, services: Services, tournament_id: str, viewer: str | None) -> str | None:
    found = lookup.find(tx, tournament_id, viewer)
    terms = tournament_views.terms(tx, services.repository.deals, found)
    if terms["host"] is None:
        return None
    name = f"{politely(terms['host']['name'])}の{RULESETS[terms['ruleset']].name}大会"
    return f"{terms['title']}（{name}）" if terms["title"] else name


def _game(tx: Tx, services: Services, game_id: str, viewer: str | None) -> str | None:
    table = load_readable(tx, services.repository, game_id, viewer=None)
    blocked = relations.blocked_by(tx, viewer) if viewer else set()
    names = [None if seat.user in blocked else _name(seat) for seat in table.seats]
    return _solo(table, names[0]) if len(names) == 1 else _match(table, names)


def _name(seat: Seat) -> str | None:
    """None for a player who is deleted or banned."""
    return seat.label if seat.cpu else seat.name and politely(seat.name)


def _solo(table: Table, name: str | None) -> str | None:
    if name is None or table.score is None:
        return None
    played = table.game.start.ruleset.name
    if table.deal and table.deal.day:
        day = date.fromisoformat(table.deal.day)
        played = f"今日のヨット（{day.month}月{day.day}日）"
    elif table.deal:
        played += "の大会" if table.deal.tournament_id else "の挑戦状"
    return f"{name}の記録：{played}で{table.score}点"


def _match(table: Table, names: list[str | None]) -> str | None:
    game, seats = table.game, range(len(names))
    played = f"{game.start.ruleset.name}の{f'{len(names)}人' if table.is_large else ''}対戦"
    if not game.ended:
        return f"{played}を観戦：{'、'.join(filter(None, names))}"
    if not game.winners:
        return None
    told = endings.of_table(table)
    scores = [
        f"{names[seat] or 'プレイヤー'} {_score(told[seat], seat, game.position.totals[seat])}"
        for seat in sorted(seats, key=lambda seat: game.places[seat] or 0)
    ]
    return f"{played}：{('、' if table.is_large else ' 対 ').join(scores)}"


def _score(ending: SeatEnding | None, seat: int, total: int) -> str:
    if ending is None or ending["by"] != seat:
        return f"{total}点"
    return _WAYS_OUT.get(ending["cause"], "途中退出")
