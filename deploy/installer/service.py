"""The site under systemd, and whether it is healthy."""

import re
import socket
import time
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from . import releases
from .domain import EXAMPLE
from .shell import Failure, ask, last_lines, run, write

APP = "yachtclub.service"
_TIMER = "yachtclub-backup.timer"
# Units and drop-ins in /etc/systemd/system are the operator's, and win over these.
_UNITS = Path("/usr/local/lib/systemd/system")
_START_SECONDS = 120


def put_units(release: Path, domain: str) -> None:
    for unit in release.glob("deploy/systemd/*"):
        write(_UNITS / unit.name, unit.read_text().replace(EXAMPLE, domain))
    run("systemctl", "daemon-reload")


def start(release: Path, domain: str) -> None:
    """Makes this the release that runs, now and after a reboot."""
    put_units(release, domain)
    releases.link_to(release)
    since = time.time()
    run("systemctl", "enable", APP)
    run("systemctl", "restart", APP)
    process = _property("MainPID")
    if not becomes_healthy(*_address(), lambda: _property("MainPID") == process != "0"):
        raise Failure(f"the site did not come up:\n{last_lines(journal(APP, since))}")
    if ask("systemctl", "is-enabled", _TIMER) in ("enabled", "disabled"):
        run("systemctl", "enable", "--now", _TIMER)


def stop() -> None:
    run("systemctl", "stop", APP)


def takes_writes() -> bool:
    return _property("MainPID") != "0" and answers(HTTPConnection(*_address(), 5), "/readyz")


def is_enabled(unit: str) -> bool:
    return ask("systemctl", "is-enabled", unit) == "enabled"


def journal(unit: str, since: float) -> str:
    return ask("journalctl", "--output=cat", f"--since=@{since:.3f}", f"_SYSTEMD_UNIT={unit}")


def becomes_healthy(
    host: str, port: int, is_alive: Callable[[], bool], once_serving: float = _START_SECONDS
) -> bool:
    """It must commit a write and draw its home page, and do so again a moment later.

    From its first reply of any kind, it has `once_serving` seconds for that.
    """
    give_up, was_healthy = time.monotonic() + _START_SECONDS, False
    while is_alive() and time.monotonic() < give_up:
        healthy = all(answers(HTTPConnection(host, port, 5), path) for path in ("/readyz", "/"))
        if healthy and was_healthy:
            return True
        if not healthy and _status(HTTPConnection(host, port, 5), "/healthz"):
            give_up = min(give_up, time.monotonic() + once_serving)
        was_healthy = healthy
        time.sleep(1)
    return False


def answers(connection: HTTPConnection, path: str) -> bool:
    status = _status(connection, path)
    return status is not None and status < 400


def _status(connection: HTTPConnection, path: str) -> int | None:
    with closing(connection):
        try:
            connection.request("GET", path)
            return connection.getresponse().status
        except (OSError, HTTPException):
            return None


def is_taken(port: int) -> bool:
    both = socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both else socket.AF_INET
    try:
        socket.create_server(("", port), family=family, dualstack_ipv6=both).close()
    except OSError:
        return True
    return False


def require_free_port() -> None:
    _, port = _address()
    if is_taken(port) and _property("MainPID") == "0":
        raise Failure(
            f"another program listens on port {port}, which the site needs. "
            f"`ss -ltnp 'sport = {port}'` names it. Stop or move it, and run this again."
        )


def _address() -> tuple[str, int]:
    """The operator's unit may have another than ours."""
    options = dict(re.findall(r"--(host|port)[ =](\S+)", _property("ExecStart")))
    return options.get("host", "127.0.0.1"), int(options.get("port", 8000))


def _property(name: str) -> str:
    return ask("systemctl", "show", "--value", f"--property={name}", APP)
