"""Earlier releases, taken from this checkout's history, to run beside today's code."""

import shutil
import subprocess
from pathlib import Path

import pytest

from yachtclub.resources import TEMPLATES

RELEASE_1 = "fda5191ef7913049eccba0f7a3a3183a364f0edf"
NO_HISTORY = "this copy has no history, and so no earlier release: git fetch --unshallow"


def unpack(commit, folder):
    archive = subprocess.run(
        ["git", "archive", commit], cwd=Path(__file__).parents[2], capture_output=True
    )
    if archive.returncode:
        pytest.skip(NO_HISTORY)
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def deploy(server, tree):
    """Starts the server again, from a copy of the project with other static files."""
    for part in ("src", "templates", "static", "migrations"):
        shutil.copytree(TEMPLATES.parent / part, tree / part)
    (tree / "static/new.txt").touch()
    server.tree = tree
    server.restart()
