"""Who is asking: the session cookie, and the dependencies that routes ask for.

All tabs share the cookie, so it may no longer belong to the player that a page was drawn for. A
page therefore names that player in each request, and the request is refused if the two differ.
"""

import ipaddress
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Response
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection

from yachtclub.clock import DAY, SECOND
from yachtclub.players import DEMO_ISSUER, NICKNAME_SESSION_LIFETIME, hash_token
from yachtclub.refusals import Refusal
from yachtclub.services import Services
from yachtclub.store import Tx
from yachtclub.store.queries import relations, users
from yachtclub.store.queries.users import User

COOKIE = "yacht_session"
PLAYER_HEADER = "Yacht-Player"
GUEST = "guest"

_MAX_SAID = 64
_FORWARDING_HEADERS = ("forwarded", "via", "x-forwarded", "x-real-ip")
_FORWARDING_SUFFIXES = ("client-ip", "connecting-ip", "forwarded-for")


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def session_hash(connection: HTTPConnection) -> str:
    return hash_token(connection.cookies.get(COOKIE, ""))


def session_mark(connection: HTTPConnection) -> str:
    """Lets a page tell one sign-in from the next, since consent to pushes lasts for one."""
    return session_hash(connection)[:8]


async def session_user(connection: HTTPConnection) -> User | None:
    """Whoever the cookie belongs to, whatever the request names. Not for acting on."""
    if not connection.cookies.get(COOKIE):
        return None
    services = services_of(connection)
    is_page = not connection.scope["path"].startswith(("/api/", "/ws"))

    def find(tx: Tx) -> tuple[User | None, int, set[str]]:
        user, expires_at = users.by_session(tx, session_hash(connection)) or (None, 0)
        # A page masks these players' names from its first drawing.
        return user, expires_at, relations.blocked_by(tx, user.id) if user and is_page else set()

    user, expires_at, blocked = await services.database.read(find)
    if user and user.issuer == DEMO_ISSUER and not demo_allowed(connection):
        return None
    if user:
        services.activity.note_visit(user)
    if user and user.nickname_only and connection.scope["type"] == "http":
        await _renew(connection, expires_at)
    connection.state.blocked = sorted(blocked)
    connection.state.user = user
    return user


async def _renew(connection: HTTPConnection, expires_at: int) -> None:
    """A nickname account has nothing but its session, so use extends that, once a day."""
    database = services_of(connection).database
    until = database.now() + NICKNAME_SESSION_LIFETIME
    if expires_at < until - DAY:
        with suppress(Refusal):
            await database.write(users.extend_session, session_hash(connection), until)
            connection.state.is_renewed = True


def renew_cookie(connection: HTTPConnection, headers: MutableHeaders) -> None:
    """For the reply to a request that has renewed its session, unless that sets another."""
    is_set = any(cookie.startswith(f"{COOKIE}=") for cookie in headers.getlist("set-cookie"))
    if getattr(connection.state, "is_renewed", False) and not is_set:
        carrier = Response()
        set_session(connection, carrier, connection.cookies[COOKIE], NICKNAME_SESSION_LIFETIME)
        headers.append("set-cookie", carrier.headers["set-cookie"])


def player_id(user: User | None) -> str:
    return user.id if user else GUEST


def check_named(user: User | None, named: str | None) -> None:
    """Refuses a request that was meant for someone else. A script need not name anyone."""
    if named and named != player_id(user):
        raise Refusal("player_changed")


async def signed_in(connection: HTTPConnection) -> User | None:
    user = await session_user(connection)
    check_named(user, _named(connection))
    return user


async def visitor(connection: HTTPConnection) -> User | None:
    """For what guests can do too: while the database is down, everyone is a guest."""
    try:
        user = await session_user(connection)
    except Refusal:
        return None
    check_named(user, _named(connection))
    return user


async def player(connection: HTTPConnection) -> User:
    user = await session_user(connection)
    if user is None:
        raise Refusal("sign_in_required")
    check_named(user, _named(connection))
    return user


def said_by_page(socket: HTTPConnection) -> dict[str, str]:
    """A browser can add no header to a handshake, so a page offers `name.value` subprotocols."""
    pairs = (offer.partition(".") for offer in socket.scope.get("subprotocols", ()))
    return {name: value[:_MAX_SAID] for name, _, value in pairs}


def _named(connection: HTTPConnection) -> str | None:
    return connection.headers.get(PLAYER_HEADER) or said_by_page(connection).get("player")


async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


async def viewer(connection: HTTPConnection) -> str | None:
    """Only the first call in a request reads the database."""
    if not hasattr(connection.state, "viewer"):
        user = await signed_in(connection)
        connection.state.viewer = user.id if user else None
    found: str | None = connection.state.viewer
    return found


AppServices = Annotated[Services, Depends(_services)]
Player = Annotated[User, Depends(player)]
Viewer = Annotated[str | None, Depends(viewer)]
"""The signed-in player's id, for a route that guests may use too."""


def demo_allowed(connection: HTTPConnection) -> bool:
    """Anyone can be anyone in demo mode, so it is only for someone at this machine."""
    forwarded = any(
        name.startswith(_FORWARDING_HEADERS) or name.endswith(_FORWARDING_SUFFIXES)
        for name in connection.headers
    )
    if forwarded or not services_of(connection).settings.demo or connection.client is None:
        return False
    try:
        host = urlsplit(f"//{connection.headers.get('host', '')}").hostname or ""
    except ValueError:
        return False
    return _is_loopback(connection.client.host) and (host == "localhost" or _is_loopback(host))


def set_session(
    connection: HTTPConnection, response: Response, token: str = "", lifetime: int = 0
) -> None:
    """With no token, it clears the cookie."""
    site = services_of(connection).settings.base_url or ""
    response.set_cookie(
        COOKIE,
        token,
        max_age=lifetime // SECOND,
        httponly=True,
        samesite="lax",
        secure=site.startswith("https:") or connection.scope["scheme"] == "https",
    )


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
