"""Who is waiting in the queue, and a rival to play against meanwhile."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from yachtclub.games.stored import rivals
from yachtclub.games.stored.rivals import OfferedRival
from yachtclub.matchmaking.queue import waiting_for
from yachtclub.web.auth.identity import GUEST, AppServices, Player, Viewer
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import RulesetId

router = APIRouter(prefix="/api/lobby", tags=["queue"])


class Waiting(TypedDict):
    waiting: dict[str, int]


class Offer(TypedDict):
    record: OfferedRival | None


@router.get("")
async def count_waiting(services: AppServices, viewer: Viewer) -> Waiting:
    """By ruleset, how many wait in the queue, apart from you and those with a block between you."""
    asker = viewer or GUEST
    return {"waiting": (await services.database.read(waiting_for, [asker]))[asker]}


@router.get("/record")
async def offer_rival(services: AppServices, user: Player, ruleset: RulesetId) -> Offer:
    """A recent ranked game by a player of about your strength, whose `game` can be a `rival`."""
    if user.limited:
        return {"record": None}
    return {"record": await services.database.read(rivals.offer, user.id, find_ruleset(ruleset))}
