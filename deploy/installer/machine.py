"""What the site needs of the machine: packages, a user, a settings file and a command."""

import fcntl
import grp
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .domain import EXAMPLE
from .shell import LOG, Failure, ask, run, step, write

CHECKOUT = Path(__file__).resolve().parents[2]
CURRENT = Path("/opt/yachtclub")
SETTINGS = Path("/etc/yachtclub.env")
USER = "yachtclub"
_COMMAND = Path("/usr/local/bin/yachtclub")
_LOCK = Path("/run/yachtclub-install.lock")


@contextmanager
def to_ourselves() -> Iterator[None]:
    if os.geteuid():
        raise Failure("run this as root, for instance with sudo.")
    if not (Path("/run/systemd/system").is_dir() and shutil.which("apt-get")):
        raise Failure("this needs Debian or Ubuntu under systemd. Elsewhere, use compose.yaml.")
    with _LOCK.open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Failure("another deploy/install is running. Wait for it to end.") from None
        # A command that outlives a killed run then keeps the next one waiting.
        os.set_inheritable(lock.fileno(), True)
        write(LOG, "", mode=0o600)
        yield


def install_packages(with_caddy: bool) -> None:
    missing = [name for name in ("ca-certificates", "python3-venv") if not _is_installed(name)]
    if with_caddy and not shutil.which("caddy"):
        missing.append("caddy")
        # The package's own service would take port 80, now and at every boot.
        run("systemctl", "mask", "caddy.service")
    if missing:
        step(f"Installing {', '.join(missing)}")
        apt = ("apt-get", "-q", "-y", "-o", "DPkg::Lock::Timeout=300")
        remedy = "Mend what apt says, and run this again."
        run(*apt, "update", remedy=remedy)
        keep_settings = ("-o", "Dpkg::Options::=--force-confold")
        run(*apt, *keep_settings, "install", "--no-install-recommends", *missing, remedy=remedy)


def _is_installed(package: str) -> bool:
    return ask("dpkg-query", "--show", "--showformat=${Status}", package).endswith(" installed")


def add_user_and_settings(domain: str) -> None:
    if not ask("getent", "passwd", USER):
        no_login = ("--home-dir", "/nonexistent", "--shell", "/usr/sbin/nologin")
        run("useradd", "--system", "--user-group", *no_login, USER)
    if not SETTINGS.exists():
        step(f"Making the secret key, in {SETTINGS}")
        text = (CHECKOUT / "deploy/yachtclub.env").read_text().replace(EXAMPLE, domain)
        write(SETTINGS, text.format(key=secrets.token_hex(32)), mode=0o600)
    # A file that was brought from another machine has the wrong group, or is open to all.
    os.chown(SETTINGS, -1, grp.getgrnam(USER).gr_gid)
    SETTINGS.chmod(0o640)


def add_command() -> None:
    if not os.path.lexists(_COMMAND):
        _COMMAND.symlink_to(CURRENT / "deploy/yachtclub")
