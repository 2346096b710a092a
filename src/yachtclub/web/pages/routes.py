"""The pages. Most are a frame that a script fills from the HTTP interface."""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Request
from fastapi.responses import PlainTextResponse, RedirectResponse, Response

from yachtclub import deleted_identities
from yachtclub.accounts.nicknames import ABANDONED_AFTER
from yachtclub.clock import DAY, HOUR
from yachtclub.friends import news
from yachtclub.games.stored.access import load_readable
from yachtclub.games.turn_clock import PACES
from yachtclub.games.views import GameWithMoves, with_moves
from yachtclub.moderation.admin import LOG_KEPT_FOR
from yachtclub.players import NICKNAME_SESSION_LIFETIME, SESSION_LIFETIME
from yachtclub.refusals import Refusal
from yachtclub.rooms.hosting import REMEMBERED_FOR
from yachtclub.rules import RULESETS, figures
from yachtclub.rules.dice import DICE_COUNT, ROLLS_PER_TURN
from yachtclub.services import Services
from yachtclub.sockets.boards import shortened
from yachtclub.store import Tx
from yachtclub.strategy import Library
from yachtclub.tournaments import views as tournament_views
from yachtclub.tournaments.entering import MAX_ENTRANTS
from yachtclub.web.auth.admins import admin
from yachtclub.web.auth.google import FLOW_SECONDS
from yachtclub.web.auth.identity import AppServices, services_of, signed_in, visitor
from yachtclub.web.pages import assets, previews
from yachtclub.web.pages.addresses import PageRoute, detour
from yachtclub.web.pages.rendering import PUBLIC_PAGES, render, render_offline_page
from yachtclub.web.pages.signing_in import is_invited

router = APIRouter(include_in_schema=False, route_class=PageRoute)

Page = Callable[[Request], Awaitable[Response]]

_FOR_EVERYONE = {
    "/": "home.html",
    "/daily": "daily.html",
    "/daily/{day}": "daily.html",
    "/compare/{deal_id}": "compare.html",
    "/training": "training.html",
    "/position": "position.html",
    "/fair": "fair.html",
    "/ranking": "ranking.html",
    "/terms": "terms.html",
}
_FOR_PLAYERS = {
    "/match": "play.html",
    "/rooms": "rooms.html",
    "/r/{room_id}": "room.html",
    "/challenges": "challenges.html",
    "/tournaments": "tournaments.html",
    "/friends": "friends.html",
    "/f/{friend_code}": "friends.html",
    "/stats": "stats.html",
    "/history": "history.html",
}


def _page_for_everyone(template: str) -> Page:
    async def page(request: Request) -> Response:
        await visitor(request)
        return render(request, template, **request.path_params)

    return page


def _page_for_players(template: str) -> Page:
    async def page(request: Request) -> Response:
        user = await signed_in(request)
        here = request.url.path + (f"?{request.url.query}" if request.url.query else "")
        if user is None or not user.named:
            return detour("/welcome" if user else "/signin", here)
        turn = services_of(request).settings.turn_seconds
        clocks = {pace: turn * share for pace, share in PACES.items()}
        room = await previews.invited_room(request, here)
        title = previews.title_of_room(room) if room else None
        terms: dict[str, Any] = {"room": room, "clocks": clocks, "max_entrants": MAX_ENTRANTS}
        return render(request, template, preview_title=title, **terms, **request.path_params)

    return page


for pages, make_page in ((_FOR_EVERYONE, _page_for_everyone), (_FOR_PLAYERS, _page_for_players)):
    for path, template in pages.items():
        router.add_api_route(path, make_page(template))


@router.get("/account")
async def account(request: Request, services: AppServices) -> Response:
    user = await signed_in(request)
    if user is None or not user.named:
        return detour("/welcome" if user else "/signin", "/account")
    if user.nickname_only and services.settings.google_client_id:
        # The page's policy covers a form's redirects too, and Google's pass several hosts.
        provider = urlsplit(services.settings.oidc_discovery_url)
        request.state.forms_lead_to = f"https: {provider.scheme}://{provider.netloc}"
    return render(request, "account.html")


@router.get("/games/{game_id}")
async def table(request: Request, game_id: str) -> Response:
    await visitor(request)
    title = await previews.of_game(request, game_id)
    opening = await previews.read_if_quick(request, _first_view, game_id)
    return render(request, "play.html", at_table=True, opening=opening, preview_title=title)


def _first_view(tx: Tx, services: Services, game_id: str, viewer: str | None) -> GameWithMoves:
    return with_moves(load_readable(tx, services.repository, game_id, viewer), tx.now)


@router.get("/games/{game_id}/review")
async def review(request: Request, game_id: str) -> Response:
    await visitor(request)
    title = await previews.of_game(request, game_id)
    title = title and f"{title}（振り返り）"
    return render(request, "review.html", game_id=game_id, preview_title=title)


@router.get("/c/{challenge_id}")
async def challenge(request: Request, challenge_id: str) -> Response:
    user = await visitor(request)
    if user and not user.named:
        return detour("/welcome", request.url.path)
    title = await previews.of_challenge(request, challenge_id)
    invited = user is None and title is not None and await is_invited(request, request.url.path)
    return render(
        request, "challenge.html", challenge_id=challenge_id, preview_title=title, invited=invited
    )


@router.get("/t/{tournament_id}")
async def tournament(request: Request, tournament_id: str) -> Response:
    user = await visitor(request)
    if user and not user.named:
        return detour("/welcome", request.url.path)
    title = await previews.of_tournament(request, tournament_id)
    opening = await previews.read_if_quick(request, _first_board, tournament_id)
    return render(
        request, "play.html", tournament_id=tournament_id, opening=opening, preview_title=title
    )


def _first_board(
    tx: Tx, services: Services, tournament_id: str, viewer: str | None
) -> dict[str, Any]:
    snapshot = tournament_views.read(tx, services.repository.deals, tournament_id)
    if viewer in snapshot.unwelcome:
        raise Refusal("not_found")
    return {"board": shortened(snapshot.board), "entry": snapshot.entry_of(viewer)}


@router.get("/privacy")
async def privacy(request: Request) -> Response:
    await visitor(request)
    lifetimes = {
        "session_days": SESSION_LIFETIME // DAY,
        "nickname_session_days": NICKNAME_SESSION_LIFETIME // DAY,
        "abandoned_days": ABANDONED_AFTER // DAY,
        "flow_minutes": FLOW_SECONDS // 60,
        "news_days": news.KEPT_FOR // DAY,
        "room_hours": REMEMBERED_FOR // HOUR,
        "admin_log_days": LOG_KEPT_FOR // DAY,
        "deleted_identity_days": deleted_identities.KEPT_FOR // DAY,
    }
    return render(request, "privacy.html", lifetimes=lifetimes)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    text = render(request, "manifest.webmanifest").body
    return Response(text, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker(build: str = "") -> Response:
    """Each page names its build, so a browser need not ask after every page whether it changed."""
    kept = {"Cache-Control": "public, max-age=86400"} if build == assets.build() else {}
    return Response(assets.service_worker_script(), 200, kept, "text/javascript")


@router.get("/offline")
async def offline(request: Request) -> Response:
    return render_offline_page(request)


@router.get("/favicon.ico")
async def favicon() -> Response:
    return RedirectResponse(assets.static_url("icons/icon.svg"))


@router.get("/rules/{ruleset_id}")
async def rules_page(request: Request, services: AppServices, ruleset_id: str) -> Response:
    if ruleset_id not in RULESETS:
        raise Refusal("not_found")
    ruleset = RULESETS[ruleset_id]
    await visitor(request)
    solver = await services.solver_pool.run(Library.solver, ruleset)
    return render(
        request,
        "rules.html",
        ruleset=ruleset,
        figures=figures,
        expected=solver.expected_total,
        dice_count=DICE_COUNT,
        rolls=ROLLS_PER_TURN,
    )


@router.get("/admin", dependencies=[Depends(admin)])
async def admin_page(request: Request) -> Response:
    return render(request, "admin.html")


@router.get("/robots.txt")
async def robots(request: Request) -> Response:
    return PlainTextResponse(render(request, "robots.txt").body)


@router.get("/sitemap.xml")
async def sitemap(request: Request) -> Response:
    text = render(request, "sitemap.xml", public_pages=PUBLIC_PAGES).body
    return Response(text, media_type="application/xml")
