"""Signing in and out, and the pages on the way."""

import re
from typing import Annotated

import structlog
from fastapi import APIRouter, Form, Request
from fastapi.responses import RedirectResponse, Response

from yachtclub import players
from yachtclub.names.checking import check_name
from yachtclub.refusals import Refusal
from yachtclub.web import limits
from yachtclub.web.auth import identity
from yachtclub.web.auth.google import Google, SignInFailed, recall_destination, remember_destination
from yachtclub.web.auth.identity import AppServices, services_of
from yachtclub.web.pages import browsers, previews
from yachtclub.web.pages.addresses import PageRoute
from yachtclub.web.pages.rendering import render
from yachtclub.web.pages.routes import detour

log = structlog.get_logger(__name__)
router = APIRouter(tags=["sign-in"])
_pages = APIRouter(include_in_schema=False, route_class=PageRoute)

# Browsers read a backslash as a slash and skip tabs and newlines, so `/\t/host` would leave.
_ON_THIS_SITE = re.compile(r"/(?!/)[^\\\x00-\x20\x7f]{0,300}")


def safe_next(next: str) -> str:
    return next if _ON_THIS_SITE.fullmatch(next) else "/"


@_pages.get("/signin")
async def sign_in_page(request: Request, next: str = "/") -> Response:
    if await identity.visitor(request):
        return RedirectResponse(safe_next(next), 303)
    return await _sign_in_page(request, next)


@_pages.get("/welcome")
async def welcome_page(request: Request, next: str = "/") -> Response:
    user = await identity.signed_in(request)
    if user is None:
        return detour("/signin", safe_next(next))
    if user.named:
        return RedirectResponse(safe_next(next), 303)
    return render(request, "welcome.html", next=safe_next(next))


router.include_router(_pages)


@router.get("/auth/login", status_code=303, response_class=RedirectResponse)
async def log_in(
    request: Request, services: AppServices, next: str = "/", home_screen: bool = False
) -> Response:
    """Begins Google's sign-in, which ends at `next`, a path on this site.

    Google refuses an app's built-in browser, so there it explains how to open a real one.
    `home_screen=1` skips that.
    """
    google: Google | None = request.app.state.google
    if google is None:
        return detour("/signin", safe_next(next))
    if browsers.is_inside_an_app(request) and not home_screen:
        return await _sign_in_page(request, next)
    await limits.spend(services, limits.SIGN_INS, limits.address(request))
    try:
        address, state = await google.begin(request)
    except SignInFailed as failure:
        return await _failed(request, next, failure)
    remember_destination(request, state, safe_next(next))
    return RedirectResponse(address, 303)


@router.get("/auth/callback", status_code=303, response_class=RedirectResponse)
async def call_back(request: Request, services: AppServices) -> Response:
    """Where Google sends the browser back."""
    google: Google | None = request.app.state.google
    if google is None:
        raise Refusal("not_found")
    await limits.spend(services, limits.SIGN_INS, limits.address(request))
    next = recall_destination(request)
    try:
        issuer, subject = await google.finish(request)
    except SignInFailed as failure:
        await identity.visitor(request)
        return await _failed(request, next, failure)
    return await _start_session(request, next, issuer, subject)


@router.post("/auth/demo", status_code=303, response_class=RedirectResponse)
async def demo_sign_in(
    request: Request,
    services: AppServices,
    name: Annotated[str, Form()] = "",
    next: Annotated[str, Form()] = "/",
) -> Response:
    """Signs in as the demo account of this name. Without `--demo` it is 404."""
    if not identity.demo_allowed(request):
        raise Refusal("not_found")
    await limits.spend(services, limits.SIGN_INS, limits.address(request))
    try:
        checked = check_name(name)
    except Refusal as refusal:
        if "text/html" not in request.headers.get("accept", ""):
            raise
        return await _sign_in_page(
            request, next, refusal.status, name=name, name_error=refusal.message
        )
    return await _start_session(request, next, players.DEMO_ISSUER, checked, checked)


@router.post("/auth/logout", status_code=303, response_class=RedirectResponse)
async def log_out(
    request: Request,
    services: AppServices,
    everywhere: Annotated[bool, Form()] = False,
    player: Annotated[str, Form()] = "",
) -> Response:
    """Ends this session, or with `everywhere=1` all of them. `player` is as `Yacht-Player`."""
    user = await identity.signed_in(request)
    # Someone who is already signed out here has what they asked for, but not on other devices.
    if user or everywhere:
        identity.check_named(user, player)
    if user and everywhere:
        await services.database.write(players.sign_out_everywhere, user.id)
    elif user:
        await services.database.write(players.sign_out, user.id, identity.session_hash(request))
    response = RedirectResponse("/", 303)
    identity.set_session(request, response, None)
    return response


async def _start_session(
    request: Request, next: str, issuer: str, subject: str, name: str | None = None
) -> Response:
    user, token = await services_of(request).database.write(players.sign_in, issuer, subject, name)
    next = safe_next(next)
    response = RedirectResponse(next, 303) if user.named else detour("/welcome", next)
    identity.set_session(request, response, token)
    return response


async def _failed(request: Request, next: str, failure: SignInFailed) -> Response:
    write = log.info if failure.problem in ("refused", "expired") else log.warning
    write("sign-in failed", problem=failure.problem, **failure.evidence)
    status = 503 if failure.problem == "provider_down" else 400
    return await _sign_in_page(request, next, status, problem=failure.problem)


async def _sign_in_page(request: Request, next: str, status: int = 200, **context: str) -> Response:
    browser = {"in_app": browsers.is_inside_an_app(request), "in_line": browsers.is_line(request)}
    next = safe_next(next)
    title = await previews.of_invite(request, next)
    return render(
        request, "signin.html", status, next=next, preview_title=title, **browser, **context
    )
