"""What every request passes first: the gate, origin, rate and size checks, headers and the log."""

import time

import structlog
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from yachtclub.refusals import Refusal
from yachtclub.services import Services
from yachtclub.telemetry import REQUESTS
from yachtclub.web import admission, limits
from yachtclub.web.auth import admins, identity
from yachtclub.web.errors import not_found, refusal_response
from yachtclub.web.json_input import MAX_BODY_BYTES, read_json
from yachtclub.web.pages.assets import build
from yachtclub.web.probes import PROBES

log = structlog.get_logger(__name__)

_READS = ("GET", "HEAD", "OPTIONS")
_METHODS = (*_READS, "POST", "PUT", "PATCH", "DELETE")
# These mean nothing on a script or a stylesheet, and a first visit fetches dozens of those.
_PARTS_OF_A_PAGE = ("text/javascript", "text/css")
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action {forms}; frame-ancestors 'none'"
)
_DOCUMENT_HEADERS = {
    "Content-Security-Policy": _POLICY.format(forms="'self'"),
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._headers = {"X-Content-Type-Options": "nosniff"}
        if (services.settings.base_url or "").startswith("https:"):
            self._headers["Strict-Transport-Security"] = "max-age=31536000"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(Request(_head_as_get(scope), receive), scope["method"], send)
        else:
            await self._app(scope, receive, send)

    async def _serve(self, request: Request, method: str, send: Send) -> None:
        started, scope, status = time.perf_counter(), request.scope, 0
        scope.setdefault("state", {})  # Routes leave word here, and some get a copy of the scope.
        counted = not (scope["path"] in PROBES or scope["path"].startswith("/static/"))
        turned_away = False

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                headers.update(self._headers)
                identity.renew_cookie(request, headers)
                if not headers.get("content-type", "").startswith(_PARTS_OF_A_PAGE):
                    headers.update(_DOCUMENT_HEADERS | {"Yacht-Build": build()})
                    if elsewhere := getattr(request.state, "forms_lead_to", None):
                        policy = _POLICY.format(forms=f"'self' {elsewhere}")
                        headers["Content-Security-Policy"] = policy
                # After Back, Chromium answers a page's requests from `no-cache` copies, unasked.
                if scope["path"].startswith("/api/"):
                    headers["Cache-Control"] = "private, no-store"
                headers.setdefault("Cache-Control", "private, no-cache")
            await send(message)

        try:
            if request.method not in _READS:
                admission.check_origin(request)
            # A slow sender must not hold a permit.
            body = await _read_body(request)
            async with admission.permit_for(request):
                if request.method in _READS and await admission.has_left(request.receive):
                    return
                if counted:
                    await limits.spend(self._services, limits.REQUESTS, limits.address(request))
                if await admins.is_hidden(request):
                    await (await not_found(request))(scope, request.receive, send_with_headers)
                else:
                    await self._app(scope, _checked_body(request, body), send_with_headers)
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("request failed")
            if not status:
                refusal = error if isinstance(error, Refusal) else Refusal("server_error")
                turned_away = refusal.code == "busy"
                await refusal_response(request, refusal)(scope, request.receive, send_with_headers)
        # A line for each of a flood's requests would add to the load. The metrics count them.
        if counted and not turned_away:
            _log(request, method, status, time.perf_counter() - started)


def _head_as_get(scope: Scope) -> Scope:
    """The server leaves out the body. A link checker's HEAD must not use up a sign-in."""
    if scope["method"] == "HEAD" and not scope["path"].startswith("/auth/"):
        return {**scope, "method": "GET"}
    return scope


async def _read_body(request: Request) -> bytes | None:
    """None if it is too large."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > MAX_BODY_BYTES:
        return None
    body, more = b"", True
    while more:
        message = await request.receive()
        if message["type"] == "http.disconnect":
            raise Refusal("bad_request")
        body, more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > MAX_BODY_BYTES:
            return None
    return body


def _checked_body(request: Request, body: bytes | None) -> Receive:
    """Hands on a body that is within limits."""
    if body is None:
        raise Refusal("too_large")
    if body and "json" in request.headers.get("content-type", "").lower():
        try:
            read_json(body)
        except ValueError:
            raise Refusal("bad_request") from None
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive


def _log(request: Request, method: str, status: int, seconds: float) -> None:
    """By route, not by path: a path can hold a room ID or a friend code."""
    route = getattr(request.scope.get("route"), "path", "unrouted")
    method = method if method in _METHODS else "other"
    REQUESTS.labels(method, route, status).observe(seconds)
    milliseconds, client = round(seconds * 1000, 1), limits.address(request)
    log.info("request", method=method, route=route, status=status, ms=milliseconds, client=client)
