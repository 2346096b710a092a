"""Makes the database ready for use: creates it, brings its schema up to date, waits for locks."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import structlog
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, delete, false
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_delay, wait_fixed

from yachtclub.resources import MIGRATIONS
from yachtclub.settings import SetupError
from yachtclub.store import database_file
from yachtclub.store.engine import (
    describe,
    explaining_failure,
    found_locked,
    migrating,
    reading,
    sqlite_file,
)
from yachtclub.store.schema import servers
from yachtclub.store.server_lock import ServerLock

log = structlog.get_logger(__name__)

T = TypeVar("T")

# The other process may be migrating a large site.
_PATIENCE_SECONDS = 600
_PAUSE_SECONDS = 0.2


def migrate(engine: Engine) -> None:
    """All or nothing. Of the processes that start together one migrates, and the others wait."""
    with explaining_failure(engine):
        if file := sqlite_file(engine):
            database_file.create_if_missing(file)
            database_file.refuse_if_empty(file)
        patiently(_upgrade, engine)


def require_site(engine: Engine) -> None:
    """With the wrong settings, upkeep must not make a new database and report success on that."""
    file = sqlite_file(engine)
    with explaining_failure(engine):
        if file and not file.exists():
            raise SetupError(f"there is no database at {describe(engine)}: check the settings")
        if file:
            database_file.refuse_if_empty(file)
        if patiently(stored_version, engine) is None:
            raise SetupError(f"there is no site in {describe(engine)}: check the settings")


def wait_until_writable(engine: Engine) -> None:
    """A server's first act is a write."""
    with explaining_failure(engine):
        patiently(_write_nothing, engine)


def patiently(work: Callable[[Engine], T], engine: Engine) -> T:
    """In short tries, so that the operator hears what holds it up and can interrupt it."""

    def tell(state: RetryCallState) -> None:
        if state.attempt_number == 1:
            log.warning("waiting for another process's lock", database=describe(engine))

    return Retrying(
        retry=retry_if_exception(found_locked),
        stop=stop_after_delay(_PATIENCE_SECONDS),
        wait=wait_fixed(_PAUSE_SECONDS),
        before_sleep=tell,
        reraise=True,
    )(work, engine)


def upgrade_within(connection: Connection) -> None:
    """As a part of the caller's `migrating` transaction."""
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _upgrade(engine: Engine) -> None:
    if is_current(stored_version(engine)):
        return
    # A server of the release before would go on writing what the new tables cannot hold.
    no_server = ServerLock(engine, shared=False)
    try:
        with migrating(engine) as connection:
            if not is_current(version := _version(connection)):
                no_server.acquire("the database needs a migration: stop every server first")
                if version and (file := sqlite_file(engine)):
                    _back_up(file, version)
                upgrade_within(connection)
    finally:
        no_server.release()


def _back_up(file: Path, version: str) -> None:
    """A release cannot open what a newer one has migrated, so this is the only way back."""
    target = file.with_stem(f"{file.stem}.at-{version}")
    with closing(sqlite3.connect(file)) as source:
        database_file.copy(source, target)
    log.info("backed up before migrating", file=str(target))


def _write_nothing(engine: Engine) -> None:
    with migrating(engine) as connection:
        connection.execute(delete(servers).where(false()))


def stored_version(engine: Engine) -> str | None:
    with reading(engine) as connection:
        return _version(connection)


def _version(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def is_current(version: str | None) -> bool:
    scripts = ScriptDirectory.from_config(_config())
    newest_first = [each.revision for each in scripts.walk_revisions()]
    if version and version not in newest_first:
        raise SetupError(f"the database is from a newer release: it has migration {version}")
    return version == newest_first[0]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
