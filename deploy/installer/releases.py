"""Each release is a virtual environment of its own, and /opt/yachtclub links to one of them."""

import hashlib
import os
import shutil
import sys
from pathlib import Path

from .machine import CHECKOUT, CURRENT, SETTINGS, USER
from .shell import Failure, run, step

_FOLDER = Path("/opt/yachtclub-releases")
_SHIPPED = ("pyproject.toml", "uv.lock", "deploy", "migrations", "src", "static", "templates")
AS_USER = (
    *("setpriv", "--reuid", USER, "--regid", USER, "--init-groups", "--reset-env"),
    *("--pdeathsig", "TERM"),  # A server on trial must not outlive a run that is killed.
    *("env", "YACHT_BUILD_TABLES=off"),
)


def current() -> Path | None:
    if CURRENT.is_symlink() and CURRENT.readlink().parent == _FOLDER:
        return CURRENT.readlink() if CURRENT.exists() else None
    if not os.path.lexists(CURRENT):
        return None
    if CURRENT.is_symlink() or not (CURRENT / "bin/yachtclub").exists():
        raise Failure(f"the site goes in {CURRENT}, which holds something else. Move that away.")
    return CURRENT


def adopt(release: Path) -> Path:
    """A site that was set up by hand has its environment where the link goes."""
    if release == CURRENT:
        link_to(release := CURRENT.rename(_FOLDER / "by-hand"))
    return release


def link_to(release: Path) -> None:
    draft = _FOLDER / ".link"
    draft.unlink(missing_ok=True)
    draft.symlink_to(release)
    draft.replace(CURRENT)


def build() -> Path:
    release = _FOLDER / _fingerprint()
    whole = release / ".whole"
    if whole.exists():
        return release
    step("Installing the app and its locked dependencies, which takes a minute or two")
    _FOLDER.mkdir(exist_ok=True)
    for unused in set(_FOLDER.glob("[!.]*")) - {current()}:
        (unused / ".whole").unlink(missing_ok=True)
        shutil.rmtree(unused)
    try:
        remedy = "See that this machine reaches PyPI and has 1 GB of disk free, and run this again."
        run(CHECKOUT / "deploy/build", release, remedy=remedy)
        shutil.copytree(CHECKOUT / "deploy", release / "deploy")
        run("chmod", "-R", "a+rX,go-w", release)  # Whatever the checkout's modes are.
    except BaseException:
        shutil.rmtree(release, ignore_errors=True)
        raise
    os.sync()
    whole.touch()
    return release


def _fingerprint() -> str:
    # An environment works only with the minor version of Python that made it.
    digest = hashlib.sha256(str(sys.version_info[:2]).encode())
    for name in _SHIPPED:
        for file in sorted([CHECKOUT / name, *(CHECKOUT / name).rglob("*")]):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(bytes(file.relative_to(CHECKOUT)) + b"\0" + file.read_bytes())
    return digest.hexdigest()[:12]


def command(release: Path) -> tuple[str | Path, ...]:
    """Its `yachtclub`, with the server's user and settings."""
    return (*AS_USER, release / "bin/yachtclub", "--env-file", SETTINGS)


def last_migration(release: Path) -> str:
    files = release.glob("lib/*/site-packages/yachtclub/bundled/migrations/versions/[0-9]*.py")
    return max((file.name.partition("_")[0] for file in files), default="")
