"""Replaces the running release, and goes back if the new one is not healthy."""

import os
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from . import releases, service
from .machine import SETTINGS
from .shell import Failure, last_lines, log, run, step, uninterrupted

# A server on trial runs the clocks of matches that nobody can reach, so it must not serve for long.
_TRIAL_SECONDS = 15


def require_settings(release: Path, domain: str) -> None:
    address = _inside(release, "address")
    if address != f"https://{domain}":
        raise Failure(
            f"YACHT_BASE_URL in {SETTINGS} is {address or 'not set'}, so the site is left as it "
            f"is. To upgrade it, give that domain. To move it, set https://{domain} there and run "
            "this again. Moving signs everyone out, and a player with only a nickname then needs "
            "a transfer code that they made before."
        )


def replace(old: Path, new: Path, domain: str) -> None:
    stored, migrates = _inside(new, "migration"), False
    try:
        step("Stopping the site")
        service.stop()
        if migrates := "" < stored < releases.last_migration(new):
            step("Backing the database up, and migrating it")
            _inside(new, "dump")
            run(*releases.command(new), "migrate")
        step("Trying the new version, where no player can reach it")
        _rehearse(new)
        step("Starting the site")
        with uninterrupted():  # Players are let in now, so only a failure may undo it.
            service.start(new, domain)
    except (Failure, OSError, KeyboardInterrupt) as failure:
        why = str(failure) or "the upgrade was interrupted."
        if migrates and service.takes_writes():
            raise Failure(
                f"{why}\n\nThe new version is left running, since players may have moved in the "
                'migrated database. "Upgrades" in docs/operating.md says how to go back.'
            ) from None
        step("Going back to the version from before")
        try:
            _go_back(old, new, domain, stored)
        except (Failure, OSError) as second:
            raise Failure(
                f"{why}\n\nGoing back failed too, and the site is down: {second}\n"
                "No data was deleted. Mend that, and run this again."
            ) from None
        raise Failure(
            f"{why}\n\nThe version from before is running again, with its data."
        ) from None


@uninterrupted()
def _go_back(old: Path, new: Path, domain: str, stored: str) -> None:
    service.stop()
    # `stored` is beyond this if an earlier run was killed after it had migrated.
    readable = releases.last_migration(old) or stored
    if stored and _inside(new, "migration") > readable:
        _inside(new, "undo", min(stored, readable))
    service.start(old, domain)


def _rehearse(release: Path) -> None:
    """On a port that the proxy does not know, so that going back undoes nobody's move."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        server = subprocess.Popen(
            [*releases.command(release), "serve", "--port", str(port)],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd="/",
            start_new_session=True,
        )
        try:
            healthy = service.becomes_healthy(
                "127.0.0.1", port, lambda: server.poll() is None, _TRIAL_SECONDS
            )
        finally:
            _end(server)
        output.seek(0)
        log(said := output.read())
    if not healthy:
        raise Failure(f"the new version did not come up healthy:\n{last_lines(said)}")


def _end(server: subprocess.Popen[bytes]) -> None:
    server.terminate()
    try:
        server.wait(30)
    except subprocess.TimeoutExpired:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def _inside(release: Path, *question: str) -> str:
    script = release / "deploy/installer/inside_release.py"
    return run(*releases.AS_USER, release / "bin/python", "-I", script, SETTINGS, *question)
