"""Copies a stopped site from SQLite to PostgreSQL.

The target's tables are made, filled and checked in one transaction, so it ends up whole or empty.
"""

import hashlib
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Table, delete, func, inspect, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.schema import AddConstraint, DropConstraint

from yachtclub.settings import SetupError
from yachtclub.store import database_file
from yachtclub.store.engine import (
    describe,
    explaining_failure,
    migrating,
    open_engine,
    reading,
    reason,
    sqlite_file,
)
from yachtclub.store.migrate import (
    is_current,
    migrate,
    patiently,
    require_site,
    stored_version,
    upgrade_within,
)
from yachtclub.store.schema import metadata
from yachtclub.store.server_lock import ServerLock

Advance = Callable[[int], object]
Progress = Callable[[str, int], AbstractContextManager[Advance]]
"""Given a stage's name and its number of steps, shows that stage for as long as it is entered."""

_BATCH_ROWS = 2000


def copy_site(source: Engine, target: Engine, progress: Progress) -> dict[str, int]:
    """Returns each table's number of rows. `source` is from `open_untouched`."""
    file = sqlite_file(source)
    if file is None:
        raise SetupError(
            "the site to copy must be on SQLite: change YACHT_DATABASE_URL only after the copy"
        )
    require_site(source)
    with ExitStack() as stack:
        no_server = ServerLock(source, shared=False)
        no_server.acquire(f"a server or another copy is using {describe(source)}: stop it first")
        stack.callback(no_server.release)
        stamp = database_file.stamp(file)
        with explaining_failure(target), reading(target) as connection:
            _require_empty(connection)
        with explaining_failure(source):
            current = stack.enter_context(_at_current_schema(source, file, progress))
            rows = stack.enter_context(reading(current))
            counts = {table.name: _count(rows, table) for table in metadata.sorted_tables}

        def write(target: Engine) -> None:
            with migrating(target) as connection:
                _require_empty(connection)
                _fill(connection, rows, sum(counts.values()), progress)
                # A command such as `players ban` takes no server's lock.
                if database_file.stamp(file) != stamp:
                    raise SetupError("something wrote to the site during the copy: run it again")

        with explaining_failure(target):
            patiently(write, target)
    return counts


def _require_empty(target: Connection) -> None:
    if tables := inspect(target).get_table_names():
        raise SetupError(
            f"{describe(target.engine)} is not empty: it has the table {min(tables)!r}. "
            "Copy into a new database, before any server or `migrate` has run on it"
        )


@contextmanager
def _at_current_schema(source: Engine, file: Path, progress: Progress) -> Iterator[Engine]:
    """An earlier release's database must stay as it is, so a copy of it is migrated."""
    if is_current(stored_version(source)):
        yield source
        return
    # On the database's own disk, and under one name, so that a run clears what a killed one left.
    folder = Path(f"{file.resolve()}.copying")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    draft = open_engine(source.url.set(database=str(folder / file.name)))
    try:
        with progress("Migrating", 2) as advance:
            with (
                closing(database_file.connect_untouched(file)) as original,
                closing(sqlite3.connect(folder / file.name)) as duplicate,
            ):
                original.backup(duplicate)
            advance(1)
            migrate(draft)
            advance(1)
        yield draft
    finally:
        draft.dispose()
        shutil.rmtree(folder)


def _fill(target: Connection, source: Connection, total: int, progress: Progress) -> None:
    tables = metadata.sorted_tables
    target.exec_driver_sql("SET LOCAL statement_timeout = 0")
    upgrade_within(target)
    with _without_indexes(target, progress), progress("Copying", total) as advance:
        sent = {table: _copy_table(source, target, table, advance) for table in tables}
    with progress("Checking", total) as advance:
        for table in tables:
            if sum(map(_digest, _batches(target, table, advance))) != sent[table]:
                raise SetupError(f"the table {table.name} differs from its copy, which is undone")
            _continue_ids(target, table)
            target.exec_driver_sql(f"ANALYZE {_quoted(target, table.name)}")


@contextmanager
def _without_indexes(target: Connection, progress: Progress) -> Iterator[None]:
    """Building indexes and checking foreign keys is much quicker at the end than row by row."""
    indexes = [index for table in metadata.sorted_tables for index in table.indexes]
    keys = [key for table in metadata.sorted_tables for key in table.foreign_key_constraints]
    for key in keys:
        target.execute(DropConstraint(key))
    for index in indexes:
        index.drop(target)
    yield
    with progress("Indexing", len(indexes) + len(keys)) as advance:
        for index in indexes:
            index.create(target)
            advance(1)
        for key in keys:
            target.execute(AddConstraint(key, isolate_from_table=False))
            advance(1)


def _copy_table(source: Connection, target: Connection, table: Table, advance: Advance) -> int:
    """Returns the digest of what it read."""
    columns = ", ".join(_quoted(target, column.name) for column in table.c)
    statement = f"COPY {_quoted(target, table.name)} ({columns}) FROM STDIN"
    digest = 0
    target.execute(delete(table))  # A migration may have seeded it.
    try:
        with closing(target.connection.cursor()) as cursor:
            for batch in _batches(source, table, advance):
                # In one long COPY, the driver would buffer all that a slow server has yet to read.
                with cursor.copy(statement) as stream:
                    for row in batch:
                        stream.write_row(row)
                digest += _digest(batch)
    except (DBAPIError, target.dialect.loaded_dbapi.Error) as error:
        raise SetupError(f"cannot copy the table {table.name}: {reason(error)}") from None
    return digest


def _batches(connection: Connection, table: Table, advance: Advance) -> Iterator[Sequence[Any]]:
    query = select(table).execution_options(yield_per=_BATCH_ROWS)
    with connection.execute(query) as rows:
        for batch in rows.partitions():
            yield [tuple(row) for row in batch]
            advance(len(batch))


def _digest(rows: Sequence[Any]) -> int:
    """A sum of every row's hash, so that neither database has to sort."""
    hashes = (hashlib.blake2b(repr(row).encode(), digest_size=16) for row in rows)
    return sum(int.from_bytes(each.digest()) for each in hashes)


def _continue_ids(target: Connection, table: Table) -> None:
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(_quoted(target, table.name), column.name)
        target.execute(select(func.setval(sequence, func.max(column))))


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()


def _quoted(connection: Connection, name: str) -> str:
    return connection.dialect.identifier_preparer.quote(name)
