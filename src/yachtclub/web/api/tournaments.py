"""Tournaments: making one, entering it, its board, and what its host can do."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from yachtclub.clock import SECOND
from yachtclub.deals.dealing import new_deal
from yachtclub.games.deal import Deal
from yachtclub.games.turn_clock import PACES
from yachtclub.names.checking import check_title
from yachtclub.names.screening import screen_title
from yachtclub.refusals import Refusal
from yachtclub.services import Services
from yachtclub.store import Tx
from yachtclub.store.queries.rooms import Pace
from yachtclub.tournaments import entering, hosting, lookup, views
from yachtclub.tournaments.views import ListedTournament, OwnEntry, TournamentBoard
from yachtclub.web import limits
from yachtclub.web.auth.identity import AppServices, Player, Viewer, services_of
from yachtclub.web.pages.rendering import chat_link
from yachtclub.web.qr_codes import qr_picture
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import Body, RulesetId, UserId

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"])

P = ParamSpec("P")


class NewTournament(Body):
    ruleset: RulesetId
    title: str | None = None
    clock: Pace = Field("normal", description="A round lasts as long as a room's turn")
    starts_at: int | None = Field(
        None, description="Up to 30 days ahead. Without it, the tournament waits for its host"
    )


class EntryClosed(Body):
    closed: bool


class Paused(Body):
    paused: bool


class TournamentView(TournamentBoard):
    """Its standings have every entrant. `game` is the id of yours, from the start on."""

    link: str
    game: str | None
    entry: OwnEntry | None
    now: int


class Tournaments(TypedDict):
    tournaments: list[ListedTournament]
    now: int


@router.post("")
async def make_tournament(
    request: Request, services: AppServices, user: Player, body: NewTournament
) -> TournamentView:
    """Its host is not entered by this."""
    title = check_title(body.title or "")
    if title:
        await services.database.read(screen_title, title)
    round_ms = round(services.settings.turn_seconds * PACES[body.clock] * SECOND)
    deal = await _deal(services, user.id, body.ruleset)
    terms = (title, body.clock, round_ms, body.starts_at)
    id = await services.database.write(
        hosting.make, services.repository.deals, user.id, deal, *terms
    )
    return await read_tournament(request, user.id, id)


@router.get("")
async def list_tournaments(services: AppServices, user: Player) -> Tournaments:
    """Those that you host or are in, until a week after their end. The unfinished come first."""
    listed = await services.database.read(views.listing, services.repository.deals, user.id)
    return {"tournaments": listed, "now": services.database.now()}


@router.get("/{tournament_id}")
async def read_tournament(request: Request, viewer: Viewer, tournament_id: str) -> TournamentView:
    """Anyone who has its id may read it. Scores are those of the rounds that have closed."""
    services = services_of(request)
    snapshot = await services.database.read(views.read, services.repository.deals, tournament_id)
    if viewer in snapshot.unwelcome:
        raise Refusal("not_found")
    entry = snapshot.entry_of(viewer)
    return {
        **snapshot.board,
        "link": _link(request, tournament_id),
        "game": entry["game"] if entry else None,
        "entry": entry,
        "now": services.database.now(),
    }


@router.get("/{tournament_id}/qr.svg", response_class=Response, tags=["internal"])
async def draw_tournament_link(
    request: Request, services: AppServices, viewer: Viewer, tournament_id: str
) -> Response:
    await services.database.read(lookup.find, tournament_id, viewer)
    return qr_picture(_link(request, tournament_id))


@router.post("/{tournament_id}/join")
async def join_tournament(
    request: Request, services: AppServices, user: Player, tournament_id: str
) -> TournamentView:
    """Repeating it is harmless."""
    await limits.spend(services, limits.ENTRIES, user.id)
    await services.database.write(entering.join, tournament_id, user.id)
    return await read_tournament(request, user.id, tournament_id)


@router.post("/{tournament_id}/withdraw")
async def withdraw_from_tournament(
    request: Request, services: AppServices, user: Player, tournament_id: str
) -> TournamentView:
    """Before the start. Afterwards, resign your game."""
    await limits.spend(services, limits.ENTRIES, user.id)
    await services.database.write(entering.withdraw, tournament_id, user.id)
    return await read_tournament(request, user.id, tournament_id)


@router.post("/{tournament_id}/start")
async def start_tournament(request: Request, user: Player, tournament_id: str) -> TournamentView:
    """Its host opens round 1 now."""
    return await _as_host(request, hosting.start, tournament_id, user.id)


@router.put("/{tournament_id}/entry")
async def close_entry(
    request: Request, user: Player, tournament_id: str, body: EntryClosed
) -> TournamentView:
    """Its host lets nobody else in, or opens it again."""
    return await _as_host(request, hosting.set_entry_closed, tournament_id, user.id, body.closed)


@router.put("/{tournament_id}/pause")
async def pause_tournament(
    request: Request, user: Player, tournament_id: str, body: Paused
) -> TournamentView:
    """Its host stops the clock, or starts it again. The open round can still be played."""
    return await _as_host(request, hosting.set_paused, tournament_id, user.id, body.paused)


@router.post("/{tournament_id}/call-off")
async def call_off_tournament(request: Request, user: Player, tournament_id: str) -> TournamentView:
    """Its host ends it with no result. The games under way become void."""
    return await _as_host(request, hosting.call_off, tournament_id, user.id)


@router.post("/{tournament_id}/again")
async def play_again(
    request: Request, services: AppServices, user: Player, tournament_id: str
) -> TournamentView:
    """Its host gets its one successor, with the same entrants and their running total."""
    old = await read_tournament(request, user.id, tournament_id)
    deal = await _deal(services, user.id, old["ruleset"])
    next_id = await services.database.write(
        hosting.play_again, services.repository.deals, tournament_id, user.id, deal
    )
    return await read_tournament(request, user.id, next_id)


@router.delete("/{tournament_id}/entrants/{user_id}", status_code=204)
async def remove_from_tournament(
    services: AppServices, user: Player, tournament_id: str, user_id: UserId
) -> None:
    """Its host takes an entrant out of the standings, ends their game, and keeps them out."""
    await limits.spend(services, limits.COSTLY_COMMANDS, user.id)
    await services.database.write(
        hosting.remove_entrant, services.repository, tournament_id, user.id, user_id
    )


async def _as_host(
    request: Request,
    command: Callable[Concatenate[Tx, str, str, P], None],
    tournament_id: str,
    host_id: str,
    *args: P.args,
    **kwargs: P.kwargs,
) -> TournamentView:
    services = services_of(request)
    await limits.spend(services, limits.COSTLY_COMMANDS, host_id)
    await services.database.write(command, tournament_id, host_id, *args, **kwargs)
    await services.director.advance(tournament_id)
    return await read_tournament(request, host_id, tournament_id)


async def _deal(services: Services, host_id: str, ruleset_id: str) -> Deal:
    ruleset = find_ruleset(ruleset_id)
    await limits.spend(services, limits.NEW_TOURNAMENTS, host_id)
    return await services.review_pool.run(new_deal, ruleset)


def _link(request: Request, tournament_id: str) -> str:
    return chat_link(request, f"/t/{tournament_id}")
