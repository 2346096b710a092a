"""Rooms."""

import io
from typing import NotRequired

import segno
from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from yachtclub.codes import read_room_id
from yachtclub.games.table import Table
from yachtclub.games.views import View, view
from yachtclub.refusals import Refusal
from yachtclub.rooms import hosting
from yachtclub.rooms.views import RoomView, open_rooms, show
from yachtclub.store.rooms import Pace
from yachtclub.web import limits
from yachtclub.web.auth.identity import AppServices, Player
from yachtclub.web.pages.rendering import chat_link
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import Body, RulesetId, UserId

router = APIRouter(prefix="/api/rooms", tags=["rooms"])


class NewRoom(Body):
    ruleset: RulesetId
    clock: Pace | None = None
    invite: UserId | None = None


class Join(Body):
    room_id: str


class LinkedRoom(RoomView):
    link: str


class OpenRooms(TypedDict):
    hosting: list[LinkedRoom]
    invited: list[LinkedRoom]
    now: int


class Joined(TypedDict):
    game: NotRequired[View]
    room: NotRequired[LinkedRoom]


@router.post("")
async def create_room(
    request: Request, services: AppServices, user: Player, body: NewRoom
) -> LinkedRoom:
    await limits.spend(services, limits.NEW_ROOMS, user.id)
    ruleset, pace = find_ruleset(body.ruleset), body.clock or "normal"
    room = await services.database.write(
        hosting.create, services.repository, user.id, ruleset, pace, body.invite
    )
    return _linked(request, room)


@router.get("")
async def list_rooms(request: Request, services: AppServices, user: Player) -> OpenRooms:
    hosted, invited = await services.database.read(open_rooms, user.id)
    return {
        "hosting": [_linked(request, room) for room in hosted],
        "invited": [_linked(request, room) for room in invited],
        "now": services.database.now(),
    }


@router.post("/join", responses={202: {"model": Joined, "description": "Waiting for the host"}})
async def join_room(
    request: Request, response: Response, services: AppServices, user: Player, body: Join
) -> Joined:
    room_id = read_room_id(body.room_id)
    guess = {limits.ROOM_MISSES: user.id, limits.ROOM_MISSES_BY_ADDRESS: limits.address(request)}
    knock = {limits.KNOCKS: user.id}
    async with limits.refundable(services, guess | knock) as kept:
        try:
            joined = await services.database.write(services.joining.join, room_id, user.id)
        except Refusal as refusal:
            kept.update(guess if refusal.code == "unknown_room" else ())
            raise
        kept.update(() if isinstance(joined, Table) else knock)
    if isinstance(joined, Table):
        return {"game": view(joined)}
    response.status_code = 202
    return {"room": _linked(request, joined)}


@router.get("/{room_id}")
async def read_room(
    request: Request, services: AppServices, user: Player, room_id: str
) -> LinkedRoom:
    return _linked(request, await services.database.read(show, read_room_id(room_id), user.id))


@router.get("/{room_id}/qr.svg", response_class=Response)
async def draw_link(
    request: Request, services: AppServices, user: Player, room_id: str
) -> Response:
    room = await read_room(request, services, user, room_id)
    picture = io.BytesIO()
    segno.make_qr(room["link"], error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.delete("/{room_id}", status_code=204)
async def leave_room(services: AppServices, user: Player, room_id: str) -> None:
    await services.database.write(hosting.leave, read_room_id(room_id), user.id)


def _linked(request: Request, room: RoomView) -> LinkedRoom:
    return {**room, "link": chat_link(request, f"/r/{room['room_id']}")}
