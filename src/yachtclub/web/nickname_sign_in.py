"""Getting into a nickname account: by an invitation, by a transfer code, or by an admin's link."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import RedirectResponse, Response

from yachtclub.accounts import nicknames, transfer_codes
from yachtclub.codes import read_transfer_code
from yachtclub.friends.friendships import Person
from yachtclub.moderation import admin_role
from yachtclub.names.checking import check_name
from yachtclub.refusals import Refusal
from yachtclub.web import limits
from yachtclub.web.auth import identity
from yachtclub.web.auth.identity import AppServices
from yachtclub.web.errors import wants_page
from yachtclub.web.pages.addresses import PageRoute
from yachtclub.web.pages.rendering import render
from yachtclub.web.pages.signing_in import (
    is_invited,
    safe_next,
    sign_in_page,
    with_session,
)
from yachtclub.web.schemas import Body

router = APIRouter(tags=["sign-in"])
_pages = APIRouter(include_in_schema=False, route_class=PageRoute)

_Field = Annotated[str, Form()]


class TypedCode(Body):
    code: str


@router.post("/auth/nickname", status_code=303, response_class=RedirectResponse)
async def join_by_nickname(
    request: Request,
    services: AppServices,
    name: _Field = "",
    next: _Field = "/",
    enter: Annotated[bool, Form()] = False,
) -> Response:
    """Makes an account, signs it in and goes to `next`, which must be a live invitation.

    That is the path and query of a room's link with its key, a challenge's or a tournament's link,
    or a friend link. Someone who is signed in already is only redirected. With `enter`, the new
    account also enters the tournament that invited it.
    """
    next = safe_next(next)
    if await identity.session_user(request):
        return RedirectResponse(next, 303)
    making = {limits.NICKNAME_ACCOUNTS: limits.address(request)}
    try:
        if not await is_invited(request, next):
            raise Refusal("invitation_required")
        async with limits.refundable(services, making) as kept:
            session = await services.database.write(
                nicknames.join, services.settings, services.keyring, next, check_name(name), enter
            )
            kept.update(making)
    except Refusal as refusal:
        if not wants_page(request):
            raise
        return await sign_in_page(
            request, next, refusal.status, nickname=name, nickname_error=refusal.message
        )
    return await with_session(request, next, *session)


@asynccontextmanager
async def _trying_a_code(request: Request) -> AsyncIterator[None]:
    """Only a try that is refused counts against the limit."""
    guess = {limits.TRANSFER_MISSES: limits.address(request)}
    async with limits.refundable(identity.services_of(request), guess) as kept:
        kept.update(guess)
        yield
        kept.clear()


@_pages.get("/transfer")
async def transfer_page(request: Request, next: str = "/") -> Response:
    await identity.visitor(request)
    return render(request, "transfer.html", next=safe_next(next))


@router.post("/auth/transfer", status_code=303, response_class=RedirectResponse)
async def transfer(
    request: Request, services: AppServices, code: _Field = "", next: _Field = "/"
) -> Response:
    """Signs in as the account whose transfer code this is. The code goes on working."""
    try:
        async with _trying_a_code(request):
            session = await services.database.write(
                transfer_codes.sign_in, read_transfer_code(code)
            )
    except Refusal as refusal:
        if not wants_page(request):
            raise
        await identity.visitor(request)
        context = {"next": safe_next(next), "code": code, "error": refusal.message}
        return render(request, "transfer.html", refusal.status, **context)
    return await with_session(request, next, *session)


@router.post("/api/transfer-codes/owner", tags=["internal"])
async def read_owner(request: Request, services: AppServices, body: TypedCode) -> Person:
    """Whose code it is, so that the page can ask before it signs anyone in."""
    async with _trying_a_code(request):
        user = await services.database.read(transfer_codes.owner, read_transfer_code(body.code))
    return Person(id=user.id, name=user.name)


@_pages.get("/admin-link/{token}")
async def admin_link_page(request: Request, services: AppServices, token: str) -> Response:
    """It changes nothing, since a chat or a terminal may fetch it for a preview."""
    await identity.signed_in(request)
    await services.database.read(admin_role.require_live, token)
    return render(request, "admin-link.html")


@router.post("/admin-link/{token}", include_in_schema=False)
async def use_admin_link(
    request: Request, services: AppServices, token: str, name: _Field = "", player: _Field = ""
) -> Response:
    user = await identity.session_user(request)
    identity.check_named(user, player)
    if user:
        await services.database.write(admin_role.appoint, token, user.id)
        return RedirectResponse("/account?admin=1", 303)
    try:
        session = await services.database.write(
            admin_role.appoint_newcomer, services.settings, token, name
        )
    except Refusal as refusal:
        if not (wants_page(request) and refusal.code.startswith("name_")):
            raise
        return render(request, "admin-link.html", refusal.status, name=name, error=refusal.message)
    return await with_session(request, "/account?admin=1", *session)


router.routes += _pages.routes
