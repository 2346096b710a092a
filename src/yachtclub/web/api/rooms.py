"""Rooms."""

import io
from typing import NotRequired

import segno
from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from yachtclub.clock import now_ms
from yachtclub.community.codes import read_room_id
from yachtclub.play import rooms
from yachtclub.play.clocks import Pace
from yachtclub.play.rooms import RoomView
from yachtclub.play.sitting import Sitting
from yachtclub.play.views import View, view
from yachtclub.refusals import Refusal
from yachtclub.web import limits
from yachtclub.web.catalogue import find_ruleset
from yachtclub.web.identity import Player, TheClub
from yachtclub.web.rendering import base_url
from yachtclub.web.shapes import Body, RulesetId, UserId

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
async def create_room(request: Request, club: TheClub, user: Player, body: NewRoom) -> LinkedRoom:
    await limits.spend(club, limits.NEW_ROOMS, user.id)
    ruleset, pace = find_ruleset(body.ruleset), body.clock or "normal"
    room = await club.database.write(club.rooms.create, user.id, ruleset, pace, body.invite)
    return _linked(request, room)


@router.get("")
async def list_rooms(request: Request, club: TheClub, user: Player) -> OpenRooms:
    hosting, invited = await club.database.read(rooms.open_for, user.id)
    return {
        "hosting": [_linked(request, room) for room in hosting],
        "invited": [_linked(request, room) for room in invited],
        "now": now_ms(),
    }


@router.post("/join", responses={202: {"model": Joined, "description": "Waiting for the host"}})
async def join_room(
    request: Request, response: Response, club: TheClub, user: Player, body: Join
) -> Joined:
    room_id = read_room_id(body.room_id)
    guess = {limits.ROOM_MISSES: user.id, limits.ROOM_MISSES_BY_ADDRESS: limits.address(request)}
    knock = {limits.KNOCKS: user.id}
    async with limits.deposit(club, guess | knock) as kept:
        try:
            joined = await club.database.write(club.rooms.join, room_id, user.id)
        except Refusal as refusal:
            kept.update(guess if refusal.code == "unknown_room" else ())
            raise
        kept.update(() if isinstance(joined, Sitting) else knock)
    if isinstance(joined, Sitting):
        return {"game": view(joined)}
    response.status_code = 202
    return {"room": _linked(request, joined)}


@router.get("/{room_id}")
async def read_room(request: Request, club: TheClub, user: Player, room_id: str) -> LinkedRoom:
    return _linked(request, await club.database.read(rooms.show, read_room_id(room_id), user.id))


@router.get("/{room_id}/qr.svg", response_class=Response)
async def draw_link(request: Request, club: TheClub, user: Player, room_id: str) -> Response:
    room = await read_room(request, club, user, room_id)
    picture = io.BytesIO()
    segno.make_qr(room["link"], error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.delete("/{room_id}", status_code=204)
async def leave_room(club: TheClub, user: Player, room_id: str) -> None:
    await club.database.write(rooms.leave, read_room_id(room_id), user.id)


def _linked(request: Request, room: RoomView) -> LinkedRoom:
    # The query makes LINE open the link in a real browser, where Google allows signing in.
    return {**room, "link": f"{base_url(request)}/r/{room['room_id']}?openExternalBrowser=1"}
