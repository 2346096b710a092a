"""SQLite takes a missing or empty file for a new database, so the file is looked at first."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from yachtclub.settings import SetupError


def create_if_missing(file: Path) -> None:
    """It appears with its header written, so an empty file is never one that is being made."""
    if file.exists():
        return
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    target = file.resolve()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder) / target.name
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode=WAL")
        with suppress(FileExistsError):
            os.link(draft, target)


def refuse_if_empty(file: Path) -> None:
    """A failed copy leaves such a file, and opening it would also delete the log beside it."""
    if file.stat().st_size <= 1:  # SQLite counts one byte as none.
        raise SetupError(f"{file} is empty: restore it, or delete it to start a new site")


def copy(source: sqlite3.Connection, target: Path) -> None:
    """The copy is one consistent file, which appears only once it is whole and checked."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / target.name
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(draft)) as written:
                source.backup(written)
                written.execute("PRAGMA journal_mode=DELETE")
                (verdict,) = written.execute("PRAGMA quick_check").fetchone()
            if verdict != "ok":
                raise SetupError(f"the database is damaged: {verdict}")
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"cannot write {target}: {error}") from None


def replace(file: Path, by: Path, kept_as: Path) -> None:
    """The old database is kept as it is, with its log, since it may be too damaged to copy."""
    for suffix in ("", "-wal"):
        if _beside(file, suffix).exists():
            os.link(_beside(file, suffix), _beside(kept_as, suffix))
    for suffix in ("-wal", "-shm"):
        _beside(file, suffix).unlink(missing_ok=True)
    by.replace(file.resolve())


def connect_untouched(file: Path) -> sqlite3.Connection:
    """Even a read-only connection would make or rewrite the `-wal` and `-shm` files beside it."""
    address = f"{file.resolve().as_uri()}?mode=ro"
    if not _size(_beside(file, "-wal")):
        return sqlite3.connect(f"{address}&immutable=1", uri=True)
    if _beside(file, "-shm").exists():
        return sqlite3.connect(f"{address}&readonly_shm=1", uri=True)
    # Nobody has it open, so it needs no locks, and the log's index can be kept in memory.
    connection = sqlite3.connect(f"{address}&vfs=unix-none", uri=True)
    connection.execute("PRAGMA locking_mode=EXCLUSIVE")
    return connection


def stamp(file: Path) -> list[tuple[int, int]]:
    """It differs after any write to the database."""
    written = (part.stat() for part in (file, _beside(file, "-wal")) if _size(part))
    return [(status.st_size, status.st_mtime_ns) for status in written]


def _beside(file: Path, suffix: str) -> Path:
    return Path(f"{file.resolve()}{suffix}")


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
