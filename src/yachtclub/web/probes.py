"""What operators' tools ask."""

import secrets

from fastapi import APIRouter, Request, Response, WebSocket
from prometheus_client import CONTENT_TYPE_LATEST

from yachtclub.refusals import Refusal
from yachtclub.telemetry import metrics_text
from yachtclub.web.auth.identity import AppServices

PROBES = ("/healthz", "/readyz", "/metrics")
SOCKET_PROBE = "probe"
"""A subprotocol. A refusal could be a proxy's, so only a socket that opens proves the way clear."""

router = APIRouter(tags=["probes"])


@router.get("/healthz")
async def health() -> dict[str, str]:
    """Guest games need no database, so this does not ask it."""
    return {"status": "ok"}


@router.get("/readyz")
async def readiness(services: AppServices) -> dict[str, str]:
    """200 while the database takes writes."""
    if not await services.readiness.is_ready():
        raise Refusal("unavailable")
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request, services: AppServices) -> Response:
    token = services.settings.metrics_token
    given = request.headers.get("authorization", "").encode()
    if token is None or not secrets.compare_digest(given, f"Bearer {token}".encode()):
        raise Refusal("not_found")
    return Response(metrics_text(), media_type=CONTENT_TYPE_LATEST)


async def answer_probe(websocket: WebSocket) -> None:
    """It needs no session and no database, and is closed at once."""
    await websocket.accept(SOCKET_PROBE)
    await websocket.send_json({"type": "pong"})
    await websocket.close()
