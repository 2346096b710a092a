"""What a release says of itself, and where it installs."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support.operating import ROOT


def test_the_changelog_begins_with_the_version_that_the_command_prints(command):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert command("--version").stdout.split()[-1] == version
    assert re.findall("^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[0] == version


@pytest.mark.parametrize("platform", ["x86_64-apple-darwin", "aarch64-pc-windows-msvc"])
def test_the_lock_installs_without_a_compiler(platform, tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv") or pytest.skip("needs uv")
    options = ["--frozen", "--dry-run", "--offline", "--no-build", "--no-install-project"]
    options += ["--no-install-package", "http-ece"]  # It has no wheel, and is pure Python.
    subprocess.run(
        [uv, "sync", *options, "--python", sys.executable, "--python-platform", platform],
        cwd=ROOT,
        env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(tmp_path / "environment")},
        check=True,
    )
