"""What the host of a room's match can do at its table."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from yachtclub.games.views import View, view
from yachtclub.matches import hosts
from yachtclub.web import limits
from yachtclub.web.auth.identity import AppServices, Player
from yachtclub.web.schemas import Body

router = APIRouter(prefix="/api/games/{game_id}", tags=["rooms"])


class WatchLink(Body):
    on: bool


class Changed(TypedDict):
    game: View


@router.post("/start")
async def start_clock(services: AppServices, user: Player, game_id: str) -> Changed:
    table = await services.database.write(hosts.start_clock, services.repository, game_id, user.id)
    return {"game": view(table)}


@router.put("/watch-link")
async def set_watch_link(
    services: AppServices, user: Player, game_id: str, body: WatchLink
) -> Changed:
    await limits.spend(services, limits.LOBBY_MESSAGES, user.id)
    table = await services.database.write(
        hosts.set_watch_link, services.repository, game_id, user.id, body.on
    )
    return {"game": view(table)}
