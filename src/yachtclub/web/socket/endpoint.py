"""The socket's life: letting it in, one reader, one writer, and closing it."""

import asyncio
import math
from contextlib import suppress

import structlog
from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from starlette.types import Receive, Scope, Send

from yachtclub.refusals import Refusal
from yachtclub.services import Services
from yachtclub.sockets.connection import (
    MAX_BACKLOG,
    RESTARTING,
    SESSION_ENDED,
    TOO_MUCH,
    TRY_AGAIN,
    Connection,
)
from yachtclub.web import admission, limits
from yachtclub.web.auth import identity
from yachtclub.web.auth.identity import AppServices
from yachtclub.web.errors import json_refusal
from yachtclub.web.probes import SOCKET_PROBE, answer_probe
from yachtclub.web.socket.commands import answer
from yachtclub.web.socket_protocol import EXTENSION

log = structlog.get_logger(__name__)
router = APIRouter(include_in_schema=False)

_PATHS = ("/ws", admission.FOR_READERS)
_SUBPROTOCOL = "yachtclub"
_NORMAL_CLOSE = 1000
_CLOSE_SECONDS = 1
_CLOSE_CODES = {
    "too_many_sockets": TOO_MUCH,
    "too_many_readers": TOO_MUCH,
    "player_changed": SESSION_ENDED,
}
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


@router.get("/ws")
async def not_upgraded(services: AppServices) -> Response:
    """A proxy stripped the handshake's headers, or a page reports that its socket cannot open."""
    count, _ = await services.bus.count("not-upgraded", seconds=60, amount=1)
    if count == 1:
        log.warning("a WebSocket did not get through: does the proxy pass Upgrade and Connection?")
    return Response(status_code=426, headers={"Upgrade": "websocket"})


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    """Plain ASGI: the frameworks' layers cost time for each message, and memory for each socket."""
    websocket = WebSocket(scope, receive, send)
    services, connection = identity.services_of(websocket), None
    await websocket.receive()
    try:
        admission.check_origin(websocket)
        async with admission.permit_for(websocket):
            if not await admission.has_left(receive):
                await limits.spend(services, limits.REQUESTS, limits.address(websocket))
                connection = await _answer_handshake(services, websocket)
    except Refusal as refusal:
        await json_refusal(refusal)(scope, receive, send)
    if connection is None:
        return
    code = TRY_AGAIN
    try:
        with suppress(*_GONE):
            await _accept(websocket)
            if offered := scope.get("extensions", {}).get(EXTENSION):
                connection.send_now = offered["send_now"]
                connection.expect_silence = offered["expect_silence"]
            code = await _converse(services, connection, receive, send)
    finally:
        await services.hub.leave(connection)
    # A reader that has stopped reading cannot be told why it is dropped.
    with suppress(*_GONE):
        async with asyncio.timeout(_CLOSE_SECONDS):
            await websocket.close(code, connection.close_reason)


async def _answer_handshake(services: Services, websocket: WebSocket) -> Connection | None:
    """None if it has been answered in full."""
    if websocket.scope["path"] not in _PATHS:
        last_word = websocket.close()
    elif SOCKET_PROBE in websocket.scope.get("subprotocols", ()):
        last_word = answer_probe(websocket)
    else:
        try:
            return await _join(services, websocket)
        except Refusal as refusal:
            last_word = _turn_away(websocket, refusal)
    with suppress(*_GONE):
        await last_word
    return None


async def _join(services: Services, websocket: WebSocket) -> Connection:
    def most(limit: int) -> float:
        return limit if services.settings.rate_limits else math.inf

    if websocket.scope["path"] == admission.FOR_READERS:
        return services.hub.join_as_reader(
            limits.address(websocket),
            most(limits.READERS_PER_ADDRESS),
            most(limits.READERS_PER_PROCESS),
        )
    user, said = await identity.player(websocket), identity.said_by_page(websocket)
    return await services.hub.join(
        user.id,
        identity.session_hash(websocket),
        said.get("table"),
        most(limits.SOCKETS_PER_PLAYER),
    )


async def _accept(websocket: WebSocket) -> None:
    await websocket.accept(
        _SUBPROTOCOL if _SUBPROTOCOL in identity.said_by_page(websocket) else None
    )


async def _turn_away(websocket: WebSocket, refusal: Refusal) -> None:
    if refusal.code == "sign_in_required":
        await websocket.close(SESSION_ENDED)
        return
    # A close code sent before accepting would arrive as a bare 403.
    await _accept(websocket)
    await websocket.send_json({"type": "error", **refusal.to_json()})
    await websocket.close(_CLOSE_CODES.get(refusal.code, TRY_AGAIN))


async def _converse(
    services: Services, connection: Connection, receive: Receive, send: Send
) -> int:
    """Returns the code to close with."""
    tasks = [
        asyncio.create_task(_read(services, connection, receive)),
        asyncio.create_task(_write(connection, send)),
    ]
    try:
        return await asyncio.shield(connection.closed)
    finally:
        for task in tasks:
            task.cancel()


async def _write(connection: Connection, send: Send) -> None:
    # The reader finds out that the socket is gone, after what was sent before it went.
    with suppress(*_GONE):
        while True:
            while connection.backlog:
                await send({"type": "websocket.send", "text": connection.backlog[0]})
                connection.backlog.popleft()  # Only now, or a later message could overtake it.
            await connection.more_to_send()


async def _read(services: Services, connection: Connection, receive: Receive) -> None:
    rate = limits.MessageRate() if services.settings.rate_limits else None
    with suppress(*_GONE):
        while (message := await receive())["type"] == "websocket.receive":
            await answer(services, connection, message.get("text"), rate)
            if rate and rate.flooding:
                connection.close(TOO_MUCH)
            if len(connection.backlog) > MAX_BACKLOG // 8 or connection.closed.done():
                # A burst is read without a pause, so the writer needs a turn.
                await asyncio.sleep(0)
        if message.get("code") == RESTARTING:
            connection.close(RESTARTING)
    connection.close(_NORMAL_CLOSE)
