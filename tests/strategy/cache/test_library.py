import os
import pickle
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace

import psutil
import pytest

from tests.strategy.brute_force import TINY
from tests.strategy.playing import new_game, play
from yachtclub.rules import Position
from yachtclub.strategy import Library, analyse
from yachtclub.strategy.cache import ruleset_tables
from yachtclub.strategy.cache.table_file import TableFile

KINDS = ("solver", "outlook", "master")

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "grown": lambda content: content + bytes(8),
    "first bit flipped": lambda content: bytes([content[0] ^ 1]) + content[1:],
    "last bit flipped": lambda content: content[:-1] + bytes([content[-1] ^ 1]),
}

BUILD_AND_TELL = """
import pathlib, pickle, sys
from yachtclub.strategy import Library
from yachtclub.strategy.cache.table_file import TableFile

def write(file, pieces, write=TableFile.write):
    print(file.path.name.split("-")[0], flush=True)
    write(file, pieces)

TableFile.write = write
print("ready", flush=True)
Library(pathlib.Path(sys.argv[1])).build(pickle.load(sys.stdin.buffer), lambda share: None)
"""


def built(folder, ruleset=TINY):
    library = Library(folder)
    library.build(ruleset, progress=lambda share: None)
    return library


def table_path(folder, kind, ruleset=TINY):
    return TableFile(folder, kind, ruleset).path


def hint(library):
    return analyse(library, Position.opening(TINY), explain=1)


def test_a_new_library_touches_nothing_and_master_is_not_ready(tmp_path):
    assert not Library(tmp_path / "cache").master_ready(TINY)
    assert not list(tmp_path.iterdir())


def test_tables_are_found_by_the_content_of_a_ruleset_not_its_name(tmp_path, monkeypatch):
    expected = built(tmp_path).solver(TINY).expected_total
    library = Library(tmp_path)
    richer = replace(TINY, bonus_points=12)
    assert library.solver(richer).expected_total > expected
    assert not library.master_ready(richer)

    monkeypatch.setattr(ruleset_tables, "solve", lambda space: pytest.fail("solved again"))
    renamed = replace(TINY, id="renamed", name="別名")
    assert library.solver(renamed).expected_total == expected
    assert library.master_ready(renamed)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("kind", ["solver", "outlook"])
def test_a_damaged_small_table_is_rebuilt_on_first_use(tmp_path, kind, damage):
    expected = hint(Library(tmp_path))
    sound = table_path(tmp_path, kind).read_bytes()
    table_path(tmp_path, kind).write_bytes(DAMAGE[damage](sound))
    assert hint(Library(tmp_path)) == expected
    assert table_path(tmp_path, kind).read_bytes() == sound


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("in_use", [False, True])
def test_a_damaged_master_table_is_put_aside_until_it_is_rebuilt(tmp_path, in_use, damage):
    library, path = built(tmp_path), table_path(tmp_path, "master")
    if in_use:
        assert library.distributions(TINY)
    sound, written_at = path.read_bytes(), path.stat().st_mtime
    path.write_bytes(DAMAGE[damage](sound))
    os.utime(path, (written_at + 1, written_at + 1))  # The test is faster than the file clock.

    game = new_game(TINY, 0, seats=2)
    assert play(library, game, "master", "master") == play(library, game, "hard", "hard")
    assert not library.master_ready(TINY)
    library.build(TINY, progress=lambda share: None)
    assert library.master_ready(TINY)
    assert path.read_bytes() == sound


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux says what of a file is resident")
def test_a_mapped_table_does_not_stay_in_the_process(tmp_path):
    file = TableFile(tmp_path, "master", TINY)
    file.write([bytes(100_000)])

    def resident():
        return sum(m.rss for m in psutil.Process().memory_maps() if m.path == str(file.path))

    mapped = file.map()
    assert resident() == 0
    assert not any(mapped.content) and resident() >= 100_000
    for _ in range(100):
        mapped.note_use()
    assert resident() == 0


def test_the_table_of_another_ruleset_is_not_believed(tmp_path):
    richer = replace(TINY, bonus_points=12)
    other = Library(tmp_path).solver(richer).expected_total
    table_path(tmp_path, "solver", richer).rename(table_path(tmp_path, "solver"))
    assert Library(tmp_path).solver(TINY).expected_total < other


def test_a_folder_that_cannot_be_made_costs_only_master(tmp_path, tiny_library):
    (tmp_path / "a file").touch()  # Unlike permissions, this stops root too.
    library = Library(tmp_path / "a file" / "cache")
    assert hint(library) == hint(tiny_library)
    with pytest.raises(NotADirectoryError):
        library.build(TINY, progress=lambda share: None)
    assert not library.master_ready(TINY)


def test_deleting_the_folder_stops_nothing_and_a_build_brings_it_back(tmp_path):
    folder, game = tmp_path / "cache", new_game(TINY, 0, seats=2)
    library = built(folder)
    before = play(library, game, "master", "master")
    shutil.rmtree(folder)
    assert library.master_ready(TINY)
    assert play(library, game, "master", "master") == before
    library.build(TINY, progress=lambda share: None)
    assert all(table_path(folder, kind).exists() for kind in KINDS)


def test_progress_climbs_from_nothing_to_all(tmp_path):
    shares = []
    Library(tmp_path).build(TINY, shares.append)
    assert (shares[0], shares[-1]) == (0, 1)
    assert shares == sorted(shares)
    assert len(set(shares)) > 3


def test_an_interrupted_build_leaves_no_table_and_no_litter(tmp_path):
    def interrupt(share):
        if share > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        Library(tmp_path).build(TINY, interrupt)
    assert [path.suffix for path in tmp_path.glob("master-*")] in ([], [".lock"])


def test_what_a_killed_build_left_is_swept_up(tmp_path):
    leftover = table_path(tmp_path, "master").with_suffix(".0badf00d.part")
    leftover.write_bytes(b"half a table")
    assert built(tmp_path).master_ready(TINY)
    assert not leftover.exists()


def test_processes_that_start_together_build_each_table_once(tmp_path):
    command, pipe = [sys.executable, "-c", BUILD_AND_TELL, tmp_path], subprocess.PIPE
    with ExitStack() as stack:
        processes = [
            stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe))
            for _ in range(3)
        ]
        assert [process.stdout.readline().strip() for process in processes] == [b"ready"] * 3
        for process in processes:
            pickle.dump(TINY, process.stdin)
            process.stdin.flush()
        written = [kind for process in processes for kind in process.stdout.read().decode().split()]
    assert [process.returncode for process in processes] == [0] * 3
    assert sorted(written) == sorted(KINDS)
