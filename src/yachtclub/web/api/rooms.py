"""Rooms."""

from typing import NotRequired

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from yachtclub.codes import read_room_id, read_room_key
from yachtclub.games.table import MAX_SEATS, Table
from yachtclub.games.views import View, view
from yachtclub.matches import hosts
from yachtclub.refusals import Refusal
from yachtclub.rooms import hosting, invites, inviting, visits
from yachtclub.rooms.views import RoomView, joined_rooms, open_rooms, show
from yachtclub.store.queries.rooms import Clock
from yachtclub.strategy import Level
from yachtclub.web import limits
from yachtclub.web.auth.identity import AppServices, Player, services_of
from yachtclub.web.pages.rendering import chat_link
from yachtclub.web.qr_codes import qr_picture
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import Body, RulesetId, UserId

router = APIRouter(prefix="/api", tags=["rooms"])


class NewRoom(Body):
    ruleset: RulesetId
    clock: Clock | None = None
    invite: UserId | None = None
    seats: int = Field(2, ge=2, le=MAX_SEATS)


class NewCpu(Body):
    level: Level


class Join(Body):
    room_id: str = Field(description="As typed, or a pasted link, whose key then counts")
    key: str | None = Field(None, description="By itself, or inside a pasted link")
    only_over_days: bool = Field(
        False, description="Refuses with `live_room` where joining could cost you your lobby"
    )


class LinkedRoom(RoomView):
    """Only the host sees who is `waiting` and all `invitations`, and only their `link` has the key.

    The `status` is `started` if you play in `game`, and `full` if it began without you.
    """

    link: str


class OpenRooms(TypedDict):
    hosting: list[LinkedRoom]
    invited: list[LinkedRoom]
    joined: list[LinkedRoom]
    now: int


class Joined(TypedDict):
    game: NotRequired[View]
    room: NotRequired[LinkedRoom]


class Visit(TypedDict):
    """One of the two is null."""

    room: LinkedRoom | None
    ending: visits.Ending | None


@router.post("/rooms")
async def create_room(
    request: Request, services: AppServices, user: Player, body: NewRoom
) -> LinkedRoom:
    """Opens a room. The `fast` clock is half of the normal one, and `slow` is three times it.

    With `days`, a turn has three days and the room a week. It neither needs its players to be free
    nor keeps them from anything else.

    `invite` is a friend's id. They are told, and a room of two seats is theirs alone. But while a
    guest sits in a live room of yours, the friend is invited into that one, and it is the reply.
    """
    services.gate.refuse_if_crowded(services.hub.count_sockets())
    await limits.spend(services, limits.NEW_ROOMS, user.id)
    ruleset, clock = find_ruleset(body.ruleset), body.clock or "normal"
    room = await services.database.write(
        hosting.create, services.repository, user.id, ruleset, clock, body.invite, body.seats
    )
    return _linked(request, user.id, room)


@router.get("/rooms")
async def list_rooms(request: Request, services: AppServices, user: Player) -> OpenRooms:
    """The open rooms that you host, are invited to or sit in, newest first."""
    hosted, invited, joined = await services.database.read(
        lambda tx: (*open_rooms(tx, user.id), joined_rooms(tx, user.id))
    )
    return {
        "hosting": [_linked(request, user.id, room) for room in hosted],
        "invited": [_linked(request, user.id, room) for room in invited],
        "joined": [_linked(request, user.id, room) for room in joined],
        "now": services.database.now(),
    }


@router.post(
    "/rooms/join",
    responses={202: {"model": Joined, "description": "Seated, or waiting for the host"}},
)
async def join_room(
    request: Request, response: Response, services: AppServices, user: Player, body: Join
) -> Joined:
    """Seats anyone with the key, or a friend of the host. They get `room`, or `game` if it fills.

    Anyone else sends the host a friend request, and waits.
    """
    room_id = read_room_id(body.room_id)
    key = read_room_key(body.key or "") or read_room_key(body.room_id)
    guess = {limits.ROOM_MISSES: user.id, limits.ROOM_MISSES_BY_ADDRESS: limits.address(request)}
    knock = {limits.KNOCKS: user.id}
    async with limits.refundable(services, guess | knock) as kept:
        try:
            joined = await services.database.write(
                services.joining.join, room_id, user.id, key, body.only_over_days
            )
        except Refusal as refusal:
            kept.update(guess if refusal.code == "unknown_room" else ())
            raise
        kept.update(() if isinstance(joined, Table) else knock)
    response.status_code = 200 if isinstance(joined, Table) else 202
    return _room_or_game(request, user.id, joined)


@router.put("/rooms/{room_id}/invitations/{friend_id}")
async def invite_friend(
    request: Request, services: AppServices, user: Player, room_id: str, friend_id: UserId
) -> LinkedRoom:
    """The host of three seats or more invites a friend, who may return if they were removed.

    No seat is kept for them.
    """
    await limits.spend(services, limits.NEW_ROOMS, user.id)
    room = await services.database.write(inviting.invite, read_room_id(room_id), user.id, friend_id)
    return _linked(request, user.id, room)


@router.delete("/rooms/{room_id}/invitations/{friend_id}", status_code=204)
async def withdraw_invitation(
    services: AppServices, user: Player, room_id: str, friend_id: UserId
) -> None:
    """The host takes an invitation back. A room that was for that friend alone closes."""
    await services.database.write(inviting.withdraw, read_room_id(room_id), user.id, friend_id)


@router.post("/rooms/{room_id}/cpu")
async def seat_cpu(
    request: Request, services: AppServices, user: Player, room_id: str, body: NewCpu
) -> Joined:
    """The host seats one more CPU, and gets `room`, or `game` if that filled it."""
    await limits.spend(services, limits.COSTLY_COMMANDS, user.id)
    add = services.seating.add_cpu
    return _room_or_game(
        request,
        user.id,
        await services.database.write(add, read_room_id(room_id), user.id, body.level),
    )


@router.delete("/rooms/{room_id}/seats/{key}")
async def empty_seat(
    request: Request, services: AppServices, user: Player, room_id: str, key: UserId
) -> LinkedRoom:
    """The host removes a CPU, or a player, who cannot enter again. An unknown key does nothing.

    Removing a player changes the key in the room's link.
    """
    remove = services.seating.remove
    return _linked(
        request, user.id, await services.database.write(remove, read_room_id(room_id), user.id, key)
    )


@router.post("/rooms/{room_id}/start")
async def start_early(
    request: Request, services: AppServices, user: Player, room_id: str
) -> Joined:
    """The host starts the match with those who are seated or, if it exists, starts its clock."""
    start = services.seating.start_early
    return _room_or_game(
        request, user.id, await services.database.write(start, read_room_id(room_id), user.id)
    )


@router.get("/rooms/{room_id}")
async def read_room(
    request: Request, services: AppServices, user: Player, room_id: str
) -> LinkedRoom:
    """A room that you host, are invited to, wait in, sit in or play in. Any other is 404."""
    return _linked(
        request, user.id, await services.database.read(show, read_room_id(room_id), user.id)
    )


@router.get("/rooms/{room_id}/visit", tags=["internal"])
async def read_visit(request: Request, services: AppServices, user: Player, room_id: str) -> Visit:
    """The room while you are in it, and afterwards why you are not."""
    found = await services.database.read(visits.visit, read_room_id(room_id), user.id)
    if isinstance(found, str):
        return {"room": None, "ending": found}
    return {"room": _linked(request, user.id, found), "ending": None}


@router.get("/rooms/{room_id}/qr.svg", response_class=Response)
async def draw_link(
    request: Request, services: AppServices, user: Player, room_id: str
) -> Response:
    """The invite link as a QR code."""
    room = await read_room(request, services, user, room_id)
    return qr_picture(room["link"])


@router.delete("/rooms/{room_id}", status_code=204)
async def leave_room(services: AppServices, user: Player, room_id: str) -> None:
    """The host closes the room. Anyone else declines, gives up their seat or stops waiting."""
    await services.database.write(hosting.leave, read_room_id(room_id), user.id)


def _room_or_game(request: Request, viewer: str, reached: Table | RoomView) -> Joined:
    if isinstance(reached, Table):
        return {"game": view(reached)}
    return {"room": _linked(request, viewer, reached)}


def _linked(request: Request, viewer: str, room: RoomView) -> LinkedRoom:
    """Only the host's link has the key: anyone else may have guessed the ID."""
    link = chat_link(request, f"/r/{room['room_id']}")
    if viewer == room["host"]["id"]:
        terms = room["room_id"], viewer, room["expires_at"], room["key_number"]
        link += f"&key={invites.key_of(services_of(request).keyring, *terms)}"
    return {**room, "link": link}


class WatchLink(Body):
    on: bool


class Changed(TypedDict):
    game: View


@router.post("/games/{game_id}/start")
async def start_clock(services: AppServices, user: Player, game_id: str) -> Changed:
    """Starts the clock of three seats or more without those who are missing.

    It is for the host, or for any player while the host is away.
    """
    table = await services.database.write(hosts.start_clock, services.repository, game_id, user.id)
    return {"game": view(table)}


@router.put("/games/{game_id}/watch-link")
async def set_watch_link(
    services: AppServices, user: Player, game_id: str, body: WatchLink
) -> Changed:
    """The host lets anyone watch, signed in or not, or stops that."""
    await limits.spend(services, limits.COSTLY_COMMANDS, user.id)
    table = await services.database.write(
        hosts.set_watch_link, services.repository, game_id, user.id, body.on
    )
    return {"game": view(table)}
