"""The checks of what a site talks to: Redis, the OpenID provider and its own public address."""

import asyncio
import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

import httpx2
from redis import Redis
from redis.exceptions import (
    AuthenticationError,
    ConnectionError,
    NoPermissionError,
    RedisError,
)
from redis.exceptions import TimeoutError as RedisTimeout
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.typing import Origin, Subprotocol
from websockets.uri import parse_uri

from yachtclub.bus import open_bus
from yachtclub.cli.check.findings import Finding, failure
from yachtclub.settings import Settings
from yachtclub.web.auth.google import CALLBACK_PATH
from yachtclub.web.probes import SOCKET_PROBE

_SECONDS = 5.0
_MAX_CLOCK_ERROR_SECONDS = 60
_DISCOVERED = ("issuer", "authorization_endpoint", "token_endpoint", "jwks_uri")

_DROPS_UPGRADE = "Have the proxy pass Upgrade and Connection, over HTTP/1.1."
_SERVER_DOWN = "Start the server, and see that the proxy has its address and port."
_BY_STATUS = {
    426: _DROPS_UPGRADE,
    403: "Restart the server, so that it runs this release with this YACHT_BASE_URL. "
    "If it does, the proxy or a firewall refuses sockets.",
    429: "This address is past its request limit: wait a minute, and see FORWARDED_ALLOW_IPS.",
    **dict.fromkeys((301, 302, 303, 307, 308), "Set YACHT_BASE_URL to where it redirects."),
    **dict.fromkeys((502, 503, 504), _SERVER_DOWN),
}


def redis(settings: Settings) -> Iterator[Finding]:
    if settings.redis_url is None:
        yield Finding("skip", "not set, and one process needs none")
        return
    open_bus(settings.redis_url)  # It refuses what the server would.
    timeouts: dict[str, Any] = {"socket_timeout": _SECONDS, "socket_connect_timeout": _SECONDS}
    try:
        with Redis.from_url(settings.redis_url, **timeouts) as client, client.pubsub() as notices:
            notices.subscribe("yacht:check")
            notices.get_message(timeout=_SECONDS)
            client.eval("return 1", 0)
    except AuthenticationError:
        yield failure("it refuses the password", "Mend it in YACHT_REDIS_URL, percent-encoded.")
    except NoPermissionError:
        yield failure(
            "its user may not subscribe, or run scripts",
            "Allow that user EVAL, and the keys and channels yacht:*.",
        )
    except (RedisError, OSError) as error:
        # An error that Redis itself words can quote the command that held the password.
        why = error if isinstance(error, ConnectionError | RedisTimeout) else type(error).__name__
        yield failure(f"cannot use it: {why}", "Start Redis, or mend YACHT_REDIS_URL.")
    else:
        yield Finding("ok", "it answers, and carries notices")


def sign_in(settings: Settings) -> Iterator[Finding]:
    if settings.demo and not settings.google_client_id:
        yield Finding(
            "warn",
            "demo mode signs in by name, from this machine only",
            "Unset YACHT_DEMO for a public site.",
        )
    elif not (settings.google_client_id and settings.google_client_secret and settings.base_url):
        remedy = "Set YACHT_GOOGLE_CLIENT_ID, YACHT_GOOGLE_CLIENT_SECRET and YACHT_BASE_URL."
        if settings.nickname_accounts == "off":
            yield Finding("warn", "not set up, so only guests can play", remedy)
        else:
            yield Finding("ok", "players join by invitation, with a nickname")
    else:
        callback = settings.base_url + CALLBACK_PATH
        client = settings.google_client_id, settings.google_client_secret
        with httpx2.Client(timeout=_SECONDS) as http:
            yield from _provider(http, settings.oidc_discovery_url, client, callback)
        yield Finding("note", f"the redirect URI to register is {callback}")


def _provider(
    http: httpx2.Client, url: str, client: tuple[str, str], callback: str
) -> Iterator[Finding]:
    host = urlsplit(url).netloc.rpartition("@")[2]
    remedy = "See that this machine can reach it. For Google, leave YACHT_OIDC_DISCOVERY_URL unset."
    try:
        document = _json_object(http.get(url).raise_for_status())
        if lacking := [name for name in _DISCOVERED if not isinstance(document.get(name), str)]:
            yield failure(f"the discovery document at {host} lacks {', '.join(lacking)}", remedy)
            return
        yield Finding("ok", f"the discovery document at {host} names {document['issuer']!r}")
        # A made-up code signs nobody in, but the refusal tells a wrong client from a wrong code.
        made_up = {"code": "check", "code_verifier": "check" * 9, "redirect_uri": callback}
        form = {"grant_type": "authorization_code", **made_up}
        yield from _token_reply(http.post(document["token_endpoint"], data=form, auth=client))
    except httpx2.HTTPStatusError as error:
        yield failure(
            f"{host} has no discovery document: HTTP {error.response.status_code}", remedy
        )
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        yield failure(f"cannot reach the provider at {host}: {error}", remedy)


def _token_reply(reply: httpx2.Response) -> Iterator[Finding]:
    code = _json_object(reply).get("error")
    if code in ("invalid_client", "unauthorized_client", "deleted_client", "disabled_client"):
        remedy = "Copy YACHT_GOOGLE_CLIENT_ID and YACHT_GOOGLE_CLIENT_SECRET again."
        yield failure(f"the provider refuses the client: {code}", remedy)
    elif code == "invalid_grant":
        yield Finding("ok", "the provider does not refuse the client's ID and secret")
    else:
        unclear = f"cannot tell whether the provider accepts the client: HTTP {reply.status_code}"
        yield Finding("warn", unclear, "Try a real sign-in.")
    with suppress(KeyError, ValueError):
        error = abs(time.time() - parsedate_to_datetime(reply.headers["date"]).timestamp())
        if error > _MAX_CLOCK_ERROR_SECONDS:
            yield failure(f"this machine's clock is {error:.0f} s from the provider's", "Run NTP.")


def _json_object(reply: httpx2.Response) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(content := reply.json(), dict):
            return content
    return {}


def websocket(settings: Settings) -> Iterator[Finding]:
    if settings.base_url is None:
        yield Finding("skip", "YACHT_BASE_URL is not set")
        return
    address = f"ws{settings.base_url.removeprefix('http')}/ws"
    try:
        asyncio.run(_probe(address, Origin(settings.base_url)))
    except (OSError, ValueError, WebSocketException) as error:
        what, remedy = _why_no_socket(error)
        yield failure(f"{address}: {what}", remedy)
    else:
        yield Finding("ok", f"a socket gets through {address}")


async def _probe(address: str, origin: Origin) -> None:
    """The library's threaded client can hang on a refusal that comes over TLS."""
    uri = parse_uri(address)
    # Given a connection, the library follows no redirect, and nor would a browser.
    with socket.create_connection((uri.host, uri.port), _SECONDS) as connection:
        async with connect(
            address,
            sock=connection,
            origin=origin,
            subprotocols=[Subprotocol(SOCKET_PROBE)],
            open_timeout=_SECONDS,
            close_timeout=1,
        ) as opened:
            await asyncio.wait_for(opened.recv(), _SECONDS)


def _why_no_socket(error: Exception) -> tuple[str, str]:
    match error:
        case (
            InvalidStatus(response=response)
            | Exception(__context__=InvalidStatus(response=response))
        ):
            other = "Something else answers there: see the proxy's server_name and proxy_pass."
            return f"HTTP {response.status_code}", _BY_STATUS.get(response.status_code, other)
        case socket.gaierror():
            return "the name is unknown", "Add its DNS record, or mend YACHT_BASE_URL."
        case ssl.SSLCertVerificationError(verify_message=message):
            return (
                message,
                "Get a certificate for this name, give the proxy fullchain.pem, and reload it.",
            )
        case ssl.SSLError():
            return "it does not speak TLS", "Give the proxy a certificate on this port."
        case TimeoutError():
            return (
                "no answer",
                "See that the name leads here, and that the firewall opens the port.",
            )
        case OSError():
            return (
                error.strerror or "no connection",
                "Start the proxy and the server, and see that the name leads here.",
            )
    return "the socket broke", _DROPS_UPGRADE
