"""Who is waiting in the queue, and a record to play against meanwhile."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from yachtclub.games import rivals
from yachtclub.games.rivals import OfferedRecord
from yachtclub.matches.queue import waiting_for
from yachtclub.web.auth.identity import AppServices, Player, Viewer
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import RulesetId

router = APIRouter(prefix="/api/lobby", tags=["lobby"])


class Lobby(TypedDict):
    waiting: dict[str, int]


class Offer(TypedDict):
    record: OfferedRecord | None


@router.get("")
async def read_lobby(services: AppServices, viewer: Viewer) -> Lobby:
    return {"waiting": await services.database.read(waiting_for, viewer)}


@router.get("/record")
async def offer_record(services: AppServices, user: Player, ruleset: RulesetId) -> Offer:
    return {"record": await services.database.read(rivals.offer, user.id, find_ruleset(ruleset))}
