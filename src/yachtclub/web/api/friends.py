"""Friends, blocks, reports, and the news of what happened while the player was away."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path
from typing_extensions import TypedDict

from yachtclub import codes, players
from yachtclub.friends import awaited, friendships, news
from yachtclub.friends.awaited import Awaited
from yachtclub.friends.friendships import FriendList, Person
from yachtclub.friends.news import NewsItem
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.views import View, view
from yachtclub.moderation import reports
from yachtclub.moderation.reports import ReportReason
from yachtclub.rooms.joining import unfriend_and_turn_away
from yachtclub.store import Tx
from yachtclub.tournaments import hosting
from yachtclub.web import limits
from yachtclub.web.auth.identity import AppServices, Player
from yachtclub.web.schemas import Body, UserId

router = APIRouter(prefix="/api", tags=["friends"])


class Ask(Body):
    code: str = ""
    user: UserId | None = None


class Asked(TypedDict):
    status: Literal["asked", "friends"]
    person: Person
    game: View | None


@router.get("/friends")
async def list_friends(services: AppServices, user: Player) -> FriendList:
    return await services.database.read(friendships.listing, user.id)


@router.get("/friend-codes/{code}")
async def look_up_code(services: AppServices, user: Player, code: str) -> Person:
    """The person whose code it is."""
    friend_code = codes.read_friend_code(code)
    await limits.spend(services, limits.CODE_LOOKUPS, user.id)
    return await services.database.read(friendships.owner_of_code, friend_code, user.id)


@router.post("/friends")
async def ask_or_accept(services: AppServices, user: Player, body: Ask) -> Asked:
    """Asks by `code` or `user`, or accepts if the other has asked.

    Accepting someone who waits in your room seats them. If that fills it, `game` is its match.
    """
    key = {"id": body.user} if body.user else {"friend_code": codes.read_friend_code(body.code)}
    async with limits.refundable(services, {limits.FRIEND_REQUESTS: user.id}) as kept:
        kept.add(limits.FRIEND_REQUESTS)
        other = await services.database.read(friendships.find, **key)
        accepted, match = await services.database.write(
            services.joining.befriend_and_admit, user.id, other.id
        )
        if accepted:
            kept.clear()
    return {
        "status": "friends" if accepted else "asked",
        "person": {"id": other.id, "name": other.name},
        "game": view(match) if match else None,
    }


@router.put("/friend-requests/{other_id}", status_code=204)
async def ask_known_player(services: AppServices, user: Player, other_id: UserId) -> None:
    """Asks or accepts. It succeeds even if they have blocked you, so as not to give that away."""
    await limits.spend(services, limits.FRIEND_REQUESTS, user.id)
    await services.database.write(_ask_known, user.id, other_id)


@router.delete("/friends/{other_id}", status_code=204)
async def unfriend(services: AppServices, user: Player, other_id: UserId) -> None:
    """Declines, cancels or removes, whichever applies."""
    await services.database.write(unfriend_and_turn_away, user.id, other_id, block=False)


@router.put("/blocks/{other_id}", status_code=204)
async def block(services: AppServices, user: Player, other_id: UserId) -> None:
    """Ends the friendship. To the blocked player, your code, rooms and live games are unknown."""
    await services.database.write(_block, services.repository, user.id, other_id)


@router.delete("/blocks/{other_id}", status_code=204)
async def unblock(services: AppServices, user: Player, other_id: UserId) -> None:
    await services.database.write(friendships.unblock, user.id, other_id)


def _block(tx: Tx, repository: TableRepository, user_id: str, other_id: str) -> None:
    unfriend_and_turn_away(tx, user_id, other_id, block=True)
    hosting.part(tx, repository, user_id, other_id)


def _ask_known(tx: Tx, user_id: str, other_id: str) -> None:
    tx.lock_players(user_id, other_id)
    players.require(tx, user_id)
    friendships.ask(tx, user_id, friendships.find(tx, id=other_id).id, known=True)


class News(TypedDict):
    news: list[NewsItem]


@router.get("/news")
async def list_news(services: AppServices, user: Player) -> News:
    """What happened that you have yet to be told, newest first."""
    return {"news": await services.database.read(news.untold, user.id)}


@router.delete("/news/{item_id}", status_code=204)
async def mark_told(
    services: AppServices, user: Player, item_id: Annotated[str, Path(pattern="^[0-9a-f]{16}$")]
) -> None:
    """Marks an item as told."""
    await services.database.write(news.mark_told, user.id, item_id)


@router.get("/awaited")
async def list_awaited(services: AppServices, user: Player) -> Awaited:
    return await services.database.read(awaited.of_player, user.id)


class NewReport(Body):
    user: UserId
    reason: ReportReason


@router.post("/reports", status_code=204)
async def report_player(services: AppServices, user: Player, body: NewReport) -> None:
    """Reports a player to the admins. Repeating it is harmless."""
    await limits.spend(services, limits.REPORTS, user.id)
    await services.database.write(reports.file, user.id, body.user, body.reason)
