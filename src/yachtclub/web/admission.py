"""Letting a request or a handshake in: where it may come from, and which line it waits in."""

import asyncio
import re
from contextlib import AbstractAsyncContextManager, suppress

from starlette.requests import HTTPConnection
from starlette.types import Receive

from yachtclub.admission.gate import Caller, Line
from yachtclub.refusals import Refusal
from yachtclub.web import limits
from yachtclub.web.auth import identity
from yachtclub.web.probes import PROBES, SOCKET_PROBE

FOR_READERS = "/ws/read"

_FOR_A_TABLE = re.compile(r"/games/\w+|/api/games/\w+(/moves|/state)?")


def check_origin(connection: HTTPConnection) -> None:
    origin = connection.headers.get("origin")
    if origin is None:
        return
    base_url = identity.services_of(connection).settings.base_url
    host = connection.headers.get("host", "").lower()
    if origin.lower() not in ((base_url,) if base_url else (f"http://{host}", f"https://{host}")):
        raise Refusal("foreign_origin")


async def has_left(receive: Receive) -> bool:
    """Takes the next message if one is there. After a whole request, that can only be the end."""
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            return str((await receive())["type"]).endswith(".disconnect")
    return False


def permit_for(connection: HTTPConnection) -> AbstractAsyncContextManager[None]:
    """A client is an address. Without rate limits, as under a load test, it is a session."""
    services, line = identity.services_of(connection), _line(connection)
    address, session = limits.address(connection), connection.cookies.get(identity.COOKIE, "")
    client = address if services.settings.rate_limits else f"{address} {session}"
    is_table_socket = line == "tables" and connection.scope["type"] == "websocket"
    gate = services.table_socket_gate if is_table_socket else services.gate
    return gate.permit(Caller(line, client, session))


def _line(connection: HTTPConnection) -> Line:
    if connection.scope["type"] == "websocket":
        if SOCKET_PROBE in connection.scope.get("subprotocols", ()):
            return "probes"
        if connection.scope["path"] == FOR_READERS:
            return "others"
        # A script does not say where it is.
        return "others" if identity.said_by_page(connection).get("table") == "" else "tables"
    path = connection.scope["path"]
    if path.startswith("/static/"):
        return "files"
    return "probes" if path in PROBES else "tables" if _FOR_A_TABLE.fullmatch(path) else "others"
