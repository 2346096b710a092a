import pickle
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest
from structlog.testing import capture_logs

from tests.strategy.brute_force import TINY
from yachtclub.strategy import Library
from yachtclub.strategy.cache import background
from yachtclub.strategy.cache.table_file import TableFile

pytestmark = pytest.mark.slow

SERVER = """
import pathlib, pickle, sys
from yachtclub.strategy import Library

Library(pathlib.Path(sys.argv[1])).build_in_background([pickle.load(sys.stdin.buffer)])
sys.stdin.read()
"""


def eventually(condition):
    """The test's own time limit ends a wait that would never succeed."""
    while not (result := condition()):
        time.sleep(0.01)
    return result


def builder_for(folder):
    """Among this test run's own descendants, the one that builds into `folder`."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if child.cmdline()[-2:] == ["yachtclub.strategy.cache.builder", str(folder)]:
                return child
    return None


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(background, "_CHECK_SECONDS", 0.01)


@pytest.fixture
def server_library(tmp_path):
    library = Library(tmp_path)
    yield library
    library.close()


@pytest.fixture
def held_lock(tmp_path):
    """Keeps a builder waiting, since the tiny table would be done before anyone could look."""
    lock = TableFile(tmp_path, "master", TINY).lock()
    lock.acquire()
    yield lock
    lock.release()


def test_a_killed_build_is_started_again_at_low_priority(tmp_path, held_lock, server_library):
    server_library.build_in_background([TINY])
    killed = eventually(lambda: builder_for(tmp_path))
    killed.kill()
    eventually(lambda: has_ended(killed))
    second = eventually(lambda: builder_for(tmp_path))
    assert eventually(lambda: second.nice() == 19)
    assert not server_library.master_ready(TINY)
    held_lock.release()
    assert eventually(lambda: server_library.master_ready(TINY))
    assert server_library.distributions(TINY)


def test_a_table_with_a_flipped_bit_is_rebuilt_unasked(tmp_path, server_library):
    Library(tmp_path).build(TINY, progress=lambda share: None)
    path = TableFile(tmp_path, "master", TINY).path
    sound = path.read_bytes()
    path.write_bytes(bytes([sound[0] ^ 1]) + sound[1:])
    server_library.build_in_background([TINY])
    assert eventually(lambda: path.read_bytes() == sound)
    assert server_library.distributions(TINY)


@pytest.mark.usefixtures("held_lock")
def test_closing_the_library_ends_its_builder(tmp_path, server_library):
    server_library.build_in_background([TINY])
    builder = eventually(lambda: builder_for(tmp_path))
    server_library.close()
    assert has_ended(builder)


@pytest.mark.usefixtures("held_lock")
def test_the_builder_ends_when_its_server_is_killed(tmp_path):
    command = [sys.executable, "-c", SERVER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as server:
        pickle.dump(TINY, server.stdin)
        server.stdin.flush()
        builder = eventually(lambda: builder_for(tmp_path))
        eventually(lambda: builder.nice() == 19)
        server.kill()
    assert eventually(lambda: has_ended(builder))


def test_a_folder_that_cannot_be_written_is_logged_with_the_reason(tmp_path):
    (tmp_path / "a file").touch()
    library = Library(tmp_path / "a file" / "cache")
    with capture_logs() as logs, closing(library):
        library.build_in_background([TINY])
        (entry, *_) = eventually(
            lambda: [e for e in logs if e["event"] == "master_tables_not_built"]
        )
    assert "Not a directory" in entry["error"]
    assert not library.master_ready(TINY)
