"""System programs that some tests need."""

import shutil

import pytest


def require(*names, install, path=None):
    """The path of the first of these that exists; otherwise the test is skipped."""
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    pytest.skip(f"{names[0]} is missing: apt-get install {install}")
