"""The daily game, playing and comparing games of a deal, and claiming a guest's game."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from yachtclub.deals import attempts, daily, standings
from yachtclub.deals.comparison import Comparison, compare
from yachtclub.deals.daily import Calendar, Day
from yachtclub.deals.standings import DealResults
from yachtclub.games.stored.stored_games import with_analysis
from yachtclub.games.token import tokens
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.web import limits
from yachtclub.web.api.games import Started, Token, find_game, started, with_new_token
from yachtclub.web.auth import identity
from yachtclub.web.auth.identity import AppServices, Player, Viewer
from yachtclub.web.schemas import Body, RivalId

router = APIRouter(prefix="/api", tags=["deals"])


class NewAttempt(Body):
    """`rival` is a CPU level or a completed attempt's id. `practice` needs a revealed deal."""

    rival: RivalId | None = None
    practice: bool | None = None


class HeldGame(Token):
    id: str


class Compared(Body):
    games: Annotated[list[str], Field(min_length=2, max_length=2)]
    held: HeldGame | None = Field(None, description="A guest's own game of the deal")


@router.get("/daily")
async def read_day(
    services: AppServices,
    viewer: Viewer,
    day: Annotated[str | None, Query(alias="date", pattern=r"^\d{4}-\d\d-\d\d$|^$")] = None,
) -> Day:
    """The daily game of a date in Japan time, by default today. A day that had no deal is 404."""
    return await services.daily.day(_date(day, "date") if day else None, viewer)


@router.get("/daily/calendar")
async def read_calendar(
    services: AppServices, viewer: Viewer, month: Annotated[str, Query(pattern=r"^\d{4}-\d\d$")]
) -> Calendar:
    """The month's days that had a deal, and the date of the site's `first`."""
    return await services.database.read(daily.month, _date(f"{month}-01", "month"), viewer)


@router.get("/deals/{deal_id}")
async def read_deal(services: AppServices, viewer: Viewer, deal_id: str) -> DealResults:
    """A deal's results. A daily deal's standings hold only you and your friends."""

    def results(tx: Tx) -> DealResults:
        return standings.results(tx, services.repository.deals.load(tx, deal_id), viewer)

    return await services.database.read(results)


@router.post("/deals/{deal_id}/games")
async def start_attempt(
    request: Request, services: AppServices, deal_id: str, body: NewAttempt | None = None
) -> Started:
    """Starts your one attempt, or gives it again. A guest, or `practice`, gets a token game."""
    await limits.spend(services, limits.NEW_GAMES, limits.address(request))
    user, rival = await identity.signed_in(request), body.rival if body else None
    database, repository = services.database, services.repository
    if body and body.practice:
        table = await database.read(attempts.start_practice, repository, deal_id, user, rival)
    elif user is None:
        table = await database.read(attempts.start_as_guest, repository, deal_id, rival)
    else:
        return started(await database.write(attempts.start, repository, deal_id, user.id, rival))
    return with_new_token(services, table)


@router.post("/games/{game_id}/claim")
async def claim_game(
    request: Request, services: AppServices, user: Player, game_id: str, body: Token
) -> Started:
    """Makes a guest's finished game, or any guest's attempt, yours. Repeating it is harmless."""
    await limits.spend(services, limits.NEW_GAMES, limits.address(request))
    table = await with_analysis(
        services.solver_pool, tokens.read(services.keyring, game_id, body.token)
    )
    return started(
        await services.database.write(attempts.claim, services.repository, table, user.id)
    )


@router.post("/comparison")
async def compare_games(
    request: Request, services: AppServices, viewer: Viewer, body: Compared
) -> Comparison:
    """Sets two completed games of one deal side by side."""
    await limits.spend(services, limits.REVIEWS, limits.address(request))
    held = await find_game(request, body.held.id, body.held.token) if body.held else None
    # A guest has no stored attempt, so their token shows which deal they have finished.
    finished = held.game.deal_id if held and held.score is not None else None
    tables = [
        held if held and id == held.game.id else await services.games.read(id, viewer, finished)
        for id in body.games
    ]
    return await services.review_pool.run(compare, tables)


def _date(text: str, field: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("bad_request", field=f"query.{field}") from None
