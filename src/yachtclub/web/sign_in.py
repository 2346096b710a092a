"""Signing in and out by Google or the demo's form, and the pages on the way."""

from typing import Annotated

import structlog
from fastapi import APIRouter, Form, Request
from fastapi.responses import RedirectResponse, Response

from yachtclub import players
from yachtclub.accounts import nicknames
from yachtclub.names.checking import check_name
from yachtclub.refusals import Refusal
from yachtclub.web import limits
from yachtclub.web.auth import identity
from yachtclub.web.auth.google import (
    LINK_PATH,
    Google,
    Purpose,
    SignInFailed,
    recall_purpose,
    remember_purpose,
)
from yachtclub.web.auth.identity import AppServices, services_of
from yachtclub.web.errors import wants_page
from yachtclub.web.pages import browsers
from yachtclub.web.pages.addresses import PageRoute, detour
from yachtclub.web.pages.rendering import render
from yachtclub.web.pages.signing_in import safe_next, sign_in_page, with_session

log = structlog.get_logger(__name__)
router = APIRouter(tags=["sign-in"])
_pages = APIRouter(include_in_schema=False, route_class=PageRoute)


@_pages.get("/signin")
async def show_sign_in(request: Request, next: str = "/") -> Response:
    if await identity.visitor(request):
        return RedirectResponse(safe_next(next), 303)
    return await sign_in_page(request, next)


@_pages.get("/welcome")
async def welcome_page(request: Request, next: str = "/") -> Response:
    user = await identity.signed_in(request)
    if user is None:
        return detour("/signin", safe_next(next))
    if user.named:
        return RedirectResponse(safe_next(next), 303)
    return render(request, "welcome.html", next=safe_next(next))


router.routes += _pages.routes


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
        return await sign_in_page(request, next)
    await limits.spend(services, limits.SIGN_INS, limits.address(request))
    try:
        address, state = await google.begin(request)
    except SignInFailed as failure:
        return await _failed(request, next, failure)
    remember_purpose(request, state, Purpose(safe_next(next)))
    return RedirectResponse(address, 303)


@router.post(LINK_PATH, status_code=303, response_class=RedirectResponse)
async def link(
    request: Request,
    services: AppServices,
    user: identity.Player,
    player: Annotated[str, Form()] = "",
) -> Response:
    """Begins attaching a Google identity to your nickname account. `player` is as `Yacht-Player`.

    Under `--demo`, it attaches the demo sign-in of the account's name.
    """
    identity.check_named(user, player)
    if not user.nickname_only:
        raise Refusal("nickname_account_only")
    await limits.spend(services, limits.SIGN_INS, limits.address(request))
    google: Google | None = request.app.state.google
    if google is None:
        if not identity.demo_allowed(request):
            raise Refusal("not_found")
        return await _attach(request, user.id, players.DEMO_ISSUER, user.name)
    try:
        address, state = await google.begin(request)
    except SignInFailed as failure:
        return await _failed(request, "/account", failure, attaching=True)
    remember_purpose(request, state, Purpose("/account", user.id))
    return RedirectResponse(address, 303)


@router.get("/auth/callback", status_code=303, response_class=RedirectResponse)
async def call_back(request: Request, services: AppServices) -> Response:
    """Where Google sends the browser back."""
    google: Google | None = request.app.state.google
    if google is None:
        raise Refusal("not_found")
    await limits.spend(services, limits.SIGN_INS, limits.address(request))
    purpose = recall_purpose(request)
    try:
        issuer, subject = await google.finish(request)
    except SignInFailed as failure:
        user = await identity.visitor(request)
        attaching = user is not None and user.nickname_only and user.id == purpose.attach_to
        return await _failed(request, purpose.next, failure, attaching)
    if purpose.attach_to:
        return await _attach(request, purpose.attach_to, issuer, subject)
    return await _start_session(request, purpose.next, issuer, subject)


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
        if not wants_page(request):
            raise
        return await sign_in_page(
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
    identity.set_session(request, response)
    return response


async def _start_session(
    request: Request, next: str, issuer: str, subject: str, name: str | None = None
) -> Response:
    session = await services_of(request).database.write(players.sign_in, issuer, subject, name)
    return await with_session(request, next, *session)


async def _attach(request: Request, user_id: str, issuer: str, subject: str) -> Response:
    """Families share devices, so whoever began it must still be signed in."""
    services, user = services_of(request), await identity.session_user(request)
    if user is None or user.id != user_id:
        raise Refusal("player_changed")
    try:
        await services.database.write(
            nicknames.attach, services.repository, user.id, issuer, subject
        )
    except Refusal as refusal:
        if refusal.code not in ("identity_taken", "banned"):
            raise
        return render(request, "not-attached.html", refusal.status, problem=refusal.code)
    return RedirectResponse("/account?attached=1", 303)


async def _failed(
    request: Request, next: str, failure: SignInFailed, attaching: bool = False
) -> Response:
    write = log.info if failure.problem in ("refused", "expired") else log.warning
    write("sign-in failed", problem=failure.problem, **failure.evidence)
    status = 503 if failure.problem == "provider_down" else 400
    if attaching:
        return render(request, "not-attached.html", status, problem=failure.problem)
    return await sign_in_page(request, next, status, problem=failure.problem)
