"""The OpenID Connect code flow with PKCE, state and nonce. Only issuer and subject are kept."""

import json
import re
from typing import NamedTuple

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.base_client.errors import MismatchingStateError
from authlib.integrations.starlette_client import OAuth
from fastapi import Request
from joserfc.errors import JoseError
from starlette.middleware.sessions import SessionMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from yachtclub.settings import Settings

CALLBACK_PATH = "/auth/callback"
LINK_PATH = "/auth/link"
_FLOW_PATHS = ("/auth/login", LINK_PATH, CALLBACK_PATH)
FLOW_SECONDS = 30 * 60
_PROVIDER_TIMEOUT = 8
_ERROR_CODE = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_DESTINATIONS = "destinations"
# nginx allows 4 KB for all of a reply's headers, and the cookie is a third longer than this.
_MAX_COOKIE_BYTES = 1700
_MAX_DESTINATION_BYTES = 1000


class SignInFailed(Exception):
    """`problem` is `refused`, `expired`, `bad_token` or `provider_down`."""

    def __init__(self, problem: str, code: str | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self._code = code

    @property
    def evidence(self) -> dict[str, str]:
        """For the log. A provider's own prose is left out, since it may quote a secret."""
        cause = self.__cause__
        found = {"cause": type(cause).__name__} if cause else {}
        code = self._code or getattr(cause, "error", None)
        if isinstance(cause, httpx2.HTTPStatusError):
            code = f"http_{cause.response.status_code}"
        if isinstance(code, str) and _ERROR_CODE.fullmatch(code):
            found["code"] = code
        # Our own check of the token says which claim failed, and so points to a wrong clock.
        if cause and isinstance(cause.__cause__, JoseError):
            found["detail"] = cause.__cause__.description
        return found


class Google:
    def __init__(self, settings: Settings) -> None:
        self._client_id = settings.google_client_id
        self._callback = f"{settings.base_url}{CALLBACK_PATH}"
        self._client = OAuth().register(
            "google",
            client_id=settings.google_client_id,
            client_secret=settings.google_client_secret,
            server_metadata_url=settings.oidc_discovery_url,
            client_kwargs={
                # Google's docs require `profile` or `email` too. What it brings is thrown away.
                "scope": "openid profile",
                "code_challenge_method": "S256",
                "timeout": _PROVIDER_TIMEOUT,
            },
        )

    async def begin(self, request: Request) -> tuple[str, str]:
        """Returns the address at the provider to send the browser to, and the flow's state."""
        try:
            flow = await self._client.create_authorization_url(
                self._callback, prompt="select_account"
            )
        except (httpx2.HTTPError, ValueError, RuntimeError, AuthlibBaseError) as error:
            raise SignInFailed("provider_down") from error
        address = flow.pop("url")  # It would only fill the cookie.
        await self._client.save_authorize_data(request, redirect_uri=self._callback, **flow)
        return address, flow["state"]

    async def finish(self, request: Request) -> tuple[str, str]:
        """Returns the issuer and the subject."""
        if error_code := request.query_params.get("error"):
            problem = "refused" if error_code == "access_denied" else "provider_down"
            raise SignInFailed(problem, error_code)
        if not request.query_params.get("code"):
            raise SignInFailed("expired")
        try:
            issuer = (await self._client.load_server_metadata())["issuer"]
            expected = {
                # Google's tokens spell the issuer with or without its scheme.
                "iss": {"essential": True, "values": [issuer, issuer.removeprefix("https://")]},
                "aud": {"essential": True, "value": self._client_id},
            }
            token = await self._client.authorize_access_token(request, claims_options=expected)
            subject = token["userinfo"]["sub"]
        except MismatchingStateError as error:
            raise SignInFailed("expired") from error
        except httpx2.HTTPError as error:
            raise SignInFailed("provider_down") from error
        except (AuthlibBaseError, JoseError, KeyError, TypeError, ValueError) as error:
            spent = getattr(error, "error", None) == "invalid_grant"
            raise SignInFailed("expired" if spent else "bad_token") from error
        if not (isinstance(subject, str) and subject and subject.isprintable()):
            raise SignInFailed("bad_token")
        return issuer, subject


class FlowCookie:
    """Keeps state, nonce and verifier in a signed cookie, on the flow's own routes alone."""

    def __init__(self, app: ASGIApp, key: str, secure: bool) -> None:
        self._app = app
        self._with_cookie = SessionMiddleware(
            app, key, "yacht_flow", max_age=FLOW_SECONDS, path="/auth", https_only=secure
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._with_cookie if scope.get("path") in _FLOW_PATHS else self._app
        await app(scope, receive, send)


class Purpose(NamedTuple):
    next: str = "/"
    attach_to: str | None = None
    """The nickname account that the identity is for. With none, it signs in."""


def remember_purpose(request: Request, state: str, purpose: Purpose) -> None:
    """A browser may have several sign-ins under way, in different tabs."""
    if len(json.dumps(purpose.next)) > _MAX_DESTINATION_BYTES:
        purpose = purpose._replace(next="/")
    session = request.session
    known = session[_DESTINATIONS] = [*session.get(_DESTINATIONS, []), [state, *purpose]]
    while len(known) > 1 and len(json.dumps(session)) > _MAX_COOKIE_BYTES:
        # The flow goes too, or what began as attaching would end as a sign-in.
        session.pop(f"_state_google_{known.pop(0)[0]}", None)


def recall_purpose(request: Request) -> Purpose:
    """For a callback. The purpose is kept, so that a reloaded callback still knows it."""
    known = {state: Purpose(*rest) for state, *rest in request.session.get(_DESTINATIONS, [])}
    return known.get(request.query_params.get("state"), Purpose())
