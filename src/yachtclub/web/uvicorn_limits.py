"""The limits that ASGI leaves to the server. They hold for every route and every socket."""

import inspect
from typing import Any

from starlette.types import Receive
from uvicorn.config import Config
from uvicorn.lifespan.on import LifespanOn

from yachtclub.web.http_protocol import TimedProtocol
from yachtclub.web.socket_protocol import SocketProtocol

LIMITS: dict[str, Any] = {
    # uvicorn's other parser has no limit on a request's headers.
    "http": TimedProtocol,
    "h11_max_incomplete_event_size": 64 * 1024,
    "timeout_graceful_shutdown": 5,
    # Longer than proxies keep an idle connection, or a request could cross our closing it.
    "timeout_keep_alive": 75,
    "ws": SocketProtocol,
    # Above the app's own limit, so that a message a little too large gets an error, not a close.
    "ws_max_size": 64 * 1024,
    "ws_per_message_deflate": False,
    "ws_ping_interval": 5,
    "ws_ping_timeout": 5,
}


def impose_limits(receive: Receive) -> None:
    """Puts `LIMITS` in place of uvicorn's defaults, given the `receive` of its lifespan.

    ASGI lets an app neither ping a socket nor refuse a message before all of it is in memory. So
    this reaches uvicorn's settings through that bound method, before uvicorn listens.
    """
    lifespan = getattr(receive, "__self__", None)
    if not isinstance(lifespan, LifespanOn):
        return
    config = lifespan.config
    parameters = inspect.signature(Config).parameters
    for name, value in LIMITS.items():
        if getattr(config, name) == parameters[name].default:
            setattr(config, name, value)
    # uvicorn has looked its classes up already.
    if config.http is TimedProtocol:
        config.http_protocol_class = TimedProtocol
    if config.ws is SocketProtocol:
        config.ws_protocol_class = SocketProtocol
