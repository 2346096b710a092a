"""Challenges: making one, its standings, and what its maker can do."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BeforeValidator, Field, StrictInt, TypeAdapter
from typing_extensions import TypedDict

from yachtclub.deals import challenge_views, challenges
from yachtclub.deals.challenge_views import ChallengeView, ListedChallenge
from yachtclub.deals.dealing import new_deal
from yachtclub.games.deal import Deal
from yachtclub.names.checking import check_title
from yachtclub.names.screening import screen_title
from yachtclub.services import Services
from yachtclub.web import limits
from yachtclub.web.auth.identity import AppServices, Player, Viewer, services_of
from yachtclub.web.pages.rendering import chat_link
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import Body, RulesetId, UserId

router = APIRouter(prefix="/api/challenges", tags=["challenges"])


class NewChallenge(Body):
    ruleset: RulesetId
    title: str | None = None
    games: Annotated[Literal[1, 3, 5], BeforeValidator(TypeAdapter(StrictInt).validate_python)] = 1
    hours: int = Field(72, ge=1, le=168)
    invite: UserId | None = None


class Opponent(Body):
    user: UserId


class LinkedChallenge(ChallengeView):
    """`attempts` are yours, by game. `removed` means you, and `next` is its successor's id."""

    link: str


class Challenges(TypedDict):
    challenges: list[ListedChallenge]
    now: int


@router.post("")
async def make_challenge(
    request: Request, services: AppServices, user: Player, body: NewChallenge
) -> LinkedChallenge:
    """Makes a challenge. Its games start by `POST /api/deals/{deal_id}/games`."""
    title = check_title(body.title or "")
    if title:
        await services.database.read(screen_title, title)
    dealt = await _deal(services, user.id, body.ruleset, body.games)
    challenge_id = await services.database.write(
        challenges.make, services.repository.deals, user.id, dealt, title, body.hours, body.invite
    )
    return await _linked(request, challenge_id, user.id)


@router.get("")
async def list_challenges(services: AppServices, user: Player) -> Challenges:
    """Those that you made, entered or were invited to. Those with `news` come first."""
    database = services.database
    listed = await database.read(challenge_views.listing, services.repository.deals, user.id)
    return {"challenges": listed, "now": database.now()}


@router.get("/{challenge_id}")
async def read_challenge(request: Request, viewer: Viewer, challenge_id: str) -> LinkedChallenge:
    """Anyone who has its id may read it."""
    return await _linked(request, challenge_id, viewer)


@router.post("/{challenge_id}/close")
async def close_challenge(
    request: Request, services: AppServices, user: Player, challenge_id: str
) -> LinkedChallenge:
    """Its maker closes all of its deals now."""
    await services.database.write(
        challenges.close, services.repository.deals, challenge_id, user.id
    )
    return await _linked(request, challenge_id, user.id)


@router.post("/{challenge_id}/again")
async def run_again(
    request: Request, services: AppServices, user: Player, challenge_id: str
) -> LinkedChallenge:
    """Its maker gets its one successor: the same terms, new dice, and its players invited."""
    database, deals = services.database, services.repository.deals
    await database.read(challenges.own, challenge_id, user.id)
    old = await database.read(challenge_views.terms, deals, challenge_id, user.id)
    dealt = await _deal(services, user.id, old["ruleset"], old["games"])
    next_id = await database.write(challenges.run_again, deals, challenge_id, user.id, dealt)
    return await _linked(request, next_id, user.id)


@router.post("/{challenge_id}/return")
async def send_return_challenge(
    request: Request, services: AppServices, user: Player, challenge_id: str, body: Opponent
) -> LinkedChallenge:
    """Challenges `user` on the same terms, once. Asking again, by either of you, gives that one.

    You have both completed this challenge, and are friends unless one of you made it.
    """
    database, deals = services.database, services.repository.deals
    old = await database.read(challenge_views.terms, deals, challenge_id, user.id)
    dealt = await _deal(services, user.id, old["ruleset"], old["games"])
    id = await database.write(challenges.send_back, deals, challenge_id, user.id, body.user, dealt)
    return await _linked(request, id, user.id)


@router.post("/{challenge_id}/seen", status_code=204)
async def mark_seen(services: AppServices, user: Player, challenge_id: str) -> None:
    """Clears its `news` in your list."""
    await services.database.write(challenges.mark_seen, challenge_id, user.id)


@router.delete("/{challenge_id}/entrants/{user_id}", status_code=204)
async def remove_entrant(
    services: AppServices, user: Player, challenge_id: str, user_id: UserId
) -> None:
    """Its maker unlists an entrant's attempts, and bars them from more."""
    await services.database.write(challenges.remove_entrant, challenge_id, user.id, user_id)


async def _deal(services: Services, maker_id: str, ruleset_id: str, games: int) -> list[Deal]:
    ruleset = find_ruleset(ruleset_id)
    await limits.spend(services, limits.NEW_CHALLENGES, maker_id)
    return [await services.review_pool.run(new_deal, ruleset) for _ in range(games)]


async def _linked(request: Request, challenge_id: str, viewer: str | None) -> LinkedChallenge:
    services = services_of(request)
    shown = await services.database.read(
        challenge_views.view, services.repository.deals, challenge_id, viewer
    )
    return {**shown, "link": chat_link(request, f"/c/{challenge_id}")}
