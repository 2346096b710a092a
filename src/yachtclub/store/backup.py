"""Copies a SQLite database while servers are writing to it, and puts such a copy back."""

import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Engine

from yachtclub.settings import SetupError
from yachtclub.store import database_file
from yachtclub.store.engine import sqlite_file
from yachtclub.store.migrate import is_current, require_site
from yachtclub.store.server_lock import ServerLock


def back_up(engine: Engine, target: Path) -> None:
    source = sqlite_file(engine)
    if source is None:
        raise SetupError("backup is for SQLite; use pg_dump for PostgreSQL")
    if target.exists():
        raise SetupError(f"{target} already exists")
    require_site(engine)
    engine.dispose()
    with closing(sqlite3.connect(source)) as live:
        database_file.copy(live, target)


def restore(engine: Engine, backup: Path) -> Path | None:
    """Returns where the database that it replaces is kept, if there was one."""
    given = sqlite_file(engine)
    if given is None:
        raise SetupError("restore is for SQLite; use pg_restore for PostgreSQL")
    file = given.resolve()
    if backup.resolve() == file:
        raise SetupError(f"{backup} is the site's own database")
    kept = file.with_stem(f"{file.stem}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    no_server = ServerLock(engine, shared=False)
    try:
        with closing(database_file.connect_untouched(backup)) as source:
            _require_whole(source, backup)
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            no_server.acquire("a server is using the database: stop it first")
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                database_file.copy(source, draft := Path(folder) / file.name)
                database_file.replace(file, draft, kept)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"cannot restore {backup}: {error}") from None
    finally:
        no_server.release()
    return kept if kept.exists() else None


def _require_whole(source: sqlite3.Connection, backup: Path) -> None:
    try:
        (verdict,) = source.execute("PRAGMA integrity_check").fetchone()
        version = source.execute("SELECT version_num FROM alembic_version").fetchone()
        source.execute("SELECT 1 FROM users, games, seats LIMIT 0")
    except sqlite3.Error as error:
        verdict, version = str(error), None
    if verdict != "ok" or version is None:
        why = "it has no version" if verdict == "ok" else verdict
        raise SetupError(f"{backup} is not a whole backup of a site: {why}")
    is_current(version[0])  # Refuses one from a newer release.
