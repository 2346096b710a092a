"""`yachtclub serve`"""

import os
import socket
import sys
from contextlib import suppress
from typing import Any

import click
import uvicorn

from yachtclub.bus import open_bus
from yachtclub.cli.site import site_settings
from yachtclub.cli.workers import run_workers
from yachtclub.clock import now_ms
from yachtclub.keyring import Keyring
from yachtclub.settings import Settings, SetupError
from yachtclub.store import Tx
from yachtclub.store.engine import explaining_failure, open_engine, reading
from yachtclub.store.migrate import migrate, wait_until_writable
from yachtclub.store.server_lock import ServerLock
from yachtclub.upkeep.key_rotation import require_keys
from yachtclub.web.uvicorn_limits import LIMITS

_BACKLOG = 4096
_MORE_LISTENERS = 0 if sys.platform == "win32" else 15
UVICORN_OPTIONS: dict[str, Any] = {
    **LIMITS,
    "backlog": _BACKLOG,
    "log_level": "warning",
    # A worker answers only once it has imported everything, which is slow on a busy machine.
    "timeout_worker_healthcheck": 30,
}


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--workers", default=1, type=click.IntRange(1), help="Several need YACHT_REDIS_URL.")
@click.option("--demo", is_flag=True, help="Sign in by name, from this machine only.")
def serve(host: str, port: int, workers: int, demo: bool) -> None:
    """Run the site."""
    if demo:
        os.environ["YACHT_DEMO"] = "true"  # Workers read their settings anew.
    settings = site_settings()
    if workers > 1 and not settings.redis_url:
        raise SetupError("more than one worker needs YACHT_REDIS_URL")
    listener = _listen(host, port)
    _check(settings)
    config = uvicorn.Config(
        "yachtclub.cli.tuning:create_tuned_app", factory=True, workers=workers, **UVICORN_OPTIONS
    )
    note = " (demo sign-in is on)" if settings.demo else ""
    click.echo(f"ヨットクラブ: {_address(host, listener)}{note}")
    # uvloop accepts one connection for each listener in a round, too few after a restart.
    listeners = [listener, *(listener.dup() for _ in range(_MORE_LISTENERS))]
    if workers > 1:
        sys.exit(0 if run_workers(config, listeners) else 1)
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run(sockets=listeners)
    sys.exit(0 if server.started else 1)


def _listen(host: str, port: int) -> socket.socket:
    """From here on a browser's request waits for the app, so the address can be printed."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise SetupError(f"cannot listen on {host} port {port}: {reason}") from None
    # asyncio turns Nagle's delay off only on sockets that name their protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


def _check(settings: Settings) -> None:
    """Finds what would stop every worker, before one is started."""
    keyring = Keyring.from_settings(settings)
    open_bus(settings.redis_url)
    engine = open_engine(settings.database)
    lock = ServerLock(engine, shared=settings.redis_url is not None)
    try:
        migrate(engine)
        lock.acquire()
        wait_until_writable(engine)
        with explaining_failure(engine), reading(engine) as connection:
            require_keys(Tx(connection, now_ms()), keyring)
    finally:
        lock.release()
        engine.dispose()


def _address(host: str, listener: socket.socket) -> str:
    shown = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}"
