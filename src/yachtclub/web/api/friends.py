"""Friends and blocks."""

from typing import Literal

from fastapi import APIRouter
from typing_extensions import TypedDict

from yachtclub.community import codes, friends
from yachtclub.community.friends import FriendList, Person
from yachtclub.play import rooms
from yachtclub.play.views import View, view
from yachtclub.web import limits
from yachtclub.web.identity import Player, TheClub
from yachtclub.web.shapes import Body, UserId

router = APIRouter(prefix="/api", tags=["friends"])


class Ask(Body):
    code: str = ""
    user: UserId | None = None


class Asked(TypedDict):
    status: Literal["asked", "friends"]
    person: Person
    game: View | None


@router.get("/friends")
async def list_friends(club: TheClub, user: Player) -> FriendList:
    return await club.database.read(friends.listing, user.id)


@router.post("/friends")
async def ask_or_accept(club: TheClub, user: Player, body: Ask) -> Asked:
    key = {"id": body.user} if body.user else {"friend_code": codes.read_friend_code(body.code)}
    async with limits.deposit(club, {limits.FRIEND_REQUESTS: user.id}) as kept:
        kept.add(limits.FRIEND_REQUESTS)
        other = await club.database.read(friends.find, **key)
        accepted, match = await club.database.write(club.rooms.befriend, user.id, other.id)
        if accepted:
            kept.clear()
    return {
        "status": "friends" if accepted else "asked",
        "person": {"id": other.id, "name": other.name},
        "game": view(match) if match else None,
    }


@router.delete("/friends/{other_id}", status_code=204)
async def part(club: TheClub, user: Player, other_id: UserId) -> None:
    await club.database.write(rooms.part, user.id, other_id, block=False)


@router.put("/blocks/{other_id}", status_code=204)
async def block(club: TheClub, user: Player, other_id: UserId) -> None:
    await club.database.write(rooms.part, user.id, other_id, block=True)


@router.delete("/blocks/{other_id}", status_code=204)
async def unblock(club: TheClub, user: Player, other_id: UserId) -> None:
    await club.database.write(friends.unblock, user.id, other_id)
