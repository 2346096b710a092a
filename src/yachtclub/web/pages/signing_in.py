"""What every way of signing in shares: where it leads, its page, and the reply that ends it."""

import re

from fastapi import Request
from fastapi.responses import RedirectResponse, Response

from yachtclub import players
from yachtclub.accounts import invitations
from yachtclub.store.queries import pushes
from yachtclub.store.queries.users import User
from yachtclub.web import limits
from yachtclub.web.auth import identity
from yachtclub.web.pages import previews
from yachtclub.web.pages.addresses import detour
from yachtclub.web.pages.rendering import render

# Browsers read a backslash as a slash and skip tabs and newlines, so `/\t/host` would leave.
_ON_THIS_SITE = re.compile(r"/(?!/)[^\\\x00-\x20\x7f]{0,300}")


def safe_next(next: str) -> str:
    return next if _ON_THIS_SITE.fullmatch(next) else "/"


async def with_session(request: Request, next: str, user: User, token: str) -> Response:
    if identity.COOKIE in request.cookies:
        # The device is someone else's now, and must not show the last player's pushes.
        database = identity.services_of(request).database
        await database.write(pushes.unsubscribe, session_hash=identity.session_hash(request))
    next = safe_next(next)
    response = RedirectResponse(next, 303) if user.named else detour("/welcome", next)
    identity.set_session(request, response, token, players.session_lifetime(user))
    return response


async def is_invited(request: Request, address: str) -> bool:
    """Whether this address would let its reader make a nickname account now."""
    services = identity.services_of(request)
    if services.settings.nickname_accounts == "off" or not invitations.is_invitation(address):
        return False
    # A friend code is the one invitation that is short enough to guess.
    guess = {limits.FRIEND_LINK_MISSES: limits.address(request)} if address[:3] == "/f/" else {}
    async with limits.refundable(services, guess) as kept:
        if await services.database.read(invitations.inviter, services.keyring, address):
            return True
        kept.update(guess)
    return False


async def sign_in_page(request: Request, next: str, status: int = 200, **context: str) -> Response:
    next = safe_next(next)
    return render(
        request,
        "signin.html",
        status,
        next=next,
        preview_title=await previews.of_invite(request, next),
        invited=await is_invited(request, next),
        **context,
    )
