"""Turns whatever went wrong into a JSON error, or into a Japanese page for a browser."""

from contextlib import suppress

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from yachtclub.refusals import ErrorCode, Refusal
from yachtclub.rules import RuleError
from yachtclub.telemetry import REFUSALS
from yachtclub.web.auth.identity import session_user
from yachtclub.web.pages.addresses import to_meant_address
from yachtclub.web.pages.rendering import render

_CODE_OF_STATUS: dict[int, ErrorCode] = {404: "not_found", 405: "method_not_allowed"}


def handle_errors(app: FastAPI) -> None:
    for kind in (Refusal, RuleError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)


def refusal_response(request: Request, refusal: Refusal) -> Response:
    if not wants_page(request):
        return json_refusal(refusal)
    return _counted(refusal, render(request, "error.html", status=refusal.status, refusal=refusal))


def json_refusal(refusal: Refusal) -> Response:
    return _counted(refusal, JSONResponse(refusal.to_json(), refusal.status))


def _counted(refusal: Refusal, response: Response) -> Response:
    REFUSALS.labels(refusal.code).inc()
    if refusal.status in (429, 503):
        response.headers["Retry-After"] = str(refusal.details.get("seconds", 1))
    return response


async def not_found(request: Request) -> Response:
    """The answer to an address that no route has."""
    return await _handle(request, HTTPException(404))


async def _handle(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(error)
    if wants_page(request):
        if refusal.code == "not_found" and (redirect := to_meant_address(request)):
            return redirect
        with suppress(Refusal):
            await session_user(request)  # For the page's header.
    response = refusal_response(request, refusal)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RuleError):
        return Refusal.of_rule(error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        # An action that is not even an object makes the whole request malformed.
        if isinstance(cause, RuleError) and isinstance(first["input"], dict):
            return Refusal.of_rule(cause)
        return Refusal("bad_request", field=".".join(map(str, first["loc"])))
    status = error.status_code if isinstance(error, HTTPException) else 400
    return Refusal(_CODE_OF_STATUS.get(status, "bad_request"))


def wants_page(request: Request) -> bool:
    """A browser is shown a page, and a script gets the refusal as JSON."""
    if request.scope["path"].startswith(("/api/", "/static/", "/readyz", "/metrics")):
        return False
    return request.method in ("GET", "HEAD") or "text/html" in request.headers.get("accept", "")
