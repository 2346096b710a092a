"""Connections to SQLite or PostgreSQL, set up so that both behave alike."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.pool import ConnectionPoolEntry
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_random

from yachtclub.settings import SetupError
from yachtclub.store.database_file import connect_untouched

READERS = 4
POSTGRES_WRITERS = 10
_WAIT_SECONDS = 5
_MIGRATION_WAIT_SECONDS = 2
_MIGRATION_LOCK = 0x7961_6368_7401

_POSTGRES_ARGUMENTS = {
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}
# These are not sent as `options`: a pooler refuses those, and a URL may have its own.
_POSTGRES_SETTINGS = (
    # A process that freezes in a transaction must not keep its players' locks.
    "idle_in_transaction_session_timeout = '10s'",
    # A write that meets a locked row lets go of its thread and its locks, and is tried again.
    "lock_timeout = '100ms'",
    # By default, a machine that loses power keeps its connections and their locks for two hours.
    "tcp_keepalives_idle = 10",
    "tcp_keepalives_interval = 5",
    "tcp_keepalives_count = 4",
    "tcp_user_timeout = '30s'",
)
_SET_FOR_SESSION = "; ".join(f"SET {setting}" for setting in _POSTGRES_SETTINGS)
# A pooler may give each transaction another session, and then lend that session to a stranger.
_BEGIN_BEHIND_POOLER = "; ".join(
    ["BEGIN ISOLATION LEVEL READ COMMITTED", *(f"SET LOCAL {each}" for each in _POSTGRES_SETTINGS)]
)
_BEHIND_POOLER = "behind_pooler"
# lock_not_available and deadlock_detected
_LOCK_FAILURES = ("55P03", "40P01")
# The options of a URL that say where the database is. Others can hold a password.
_PLACE_OPTIONS = ("host", "hostaddr", "port", "dbname", "service")
# A URL's beginning, its hosts if there are several or they are encoded, and the rest.
_UNUSUAL_HOSTS = re.compile(r"(postgres\w*://(?:[^:/]*(?::[^@]*)?@)?+)([^/?]*[,%][^/?]*)(.*)")
_BEGIN_MIGRATION = {
    "sqlite": (
        f"PRAGMA busy_timeout={_MIGRATION_WAIT_SECONDS * 1000}",
        # SQLite alters a table by copying and dropping it, and the drop would cascade.
        "PRAGMA foreign_keys=OFF",
        "BEGIN IMMEDIATE",
    ),
    "postgresql": (
        f"SET LOCAL lock_timeout = '{_MIGRATION_WAIT_SECONDS}s'",
        "SET LOCAL idle_in_transaction_session_timeout = '10min'",
        f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})",
    ),
}


def open_engine(url: str | URL, called: str = "YACHT_DATABASE_URL") -> Engine:
    """Connects to nothing until it is used. Errors name the URL as `called`, and never quote it."""
    try:
        return _engine(_parse(url) if isinstance(url, str) else url, called)
    except (ArgumentError, ValueError):
        raise SetupError(f"{called}: not a valid URL") from None
    except ImportError:
        raise SetupError(f"{called}: PostgreSQL needs its client library: install libpq") from None


def open_untouched(url: str) -> Engine:
    """For reading only. On SQLite it changes no file and makes none, not even after a crash."""
    engine = open_engine(url)
    if file := sqlite_file(engine):
        return create_engine(
            engine.url, creator=partial(connect_untouched, file), poolclass=NullPool
        )
    return engine


def _parse(url: str) -> URL:
    """libpq takes a list of hosts, or a socket's folder, where SQLAlchemy takes one host's name."""
    if unusual := _UNUSUAL_HOSTS.fullmatch(url):
        before, places, after = unusual.groups()
        hosts, ports = zip(*map(_host_and_port, places.split(",")), strict=True)
        address = make_url(before + after)
        given = {"host": ",".join(hosts), "port": ",".join(ports)}
        address = address.set(query={k: v for k, v in given.items() if v} | dict(address.query))
    else:
        address = make_url(url)
    # It also lets one port stand for every host.
    host, port = address.query.get("host"), address.query.get("port")
    if isinstance(host, str) and isinstance(port, str) and "," not in port:
        return address.update_query_dict({"port": ",".join(port for _ in host.split(","))})
    return address


def _host_and_port(place: str) -> tuple[str, str]:
    host, port = (place, "") if place.endswith("]") or ":" not in place else place.rsplit(":", 1)
    return unquote(host.strip("[]")), port


def _engine(address: URL, called: str) -> Engine:
    options: dict[str, Any] = {
        "execution_options": {"called": called},
        "hide_parameters": True,
        "pool_size": READERS + POSTGRES_WRITERS + 1,  # And one that holds the server's lock.
        "max_overflow": 1,
        # SQLite drops a connection's page cache whenever another one has written.
        "pool_use_lifo": True,
        "pool_timeout": _WAIT_SECONDS,
    }
    if address.drivername != "sqlite":
        arguments = {k: v for k, v in _POSTGRES_ARGUMENTS.items() if k not in address.query}
        if "," in address.query.get("host", "") and "target_session_attrs" not in address.query:
            arguments["target_session_attrs"] = "read-write"  # Passes over a standby.
        address = address.set(drivername="postgresql+psycopg")
        engine = create_engine(address, connect_args=arguments, **options)
        event.listen(engine, "connect", partial(_prepare_postgres, called))
        return engine
    if sqlite3.sqlite_version_info < (3, 35):  # For RETURNING.
        raise SetupError(f"SQLite 3.35 or later is needed, and Python has {sqlite3.sqlite_version}")
    engine = create_engine(address, connect_args={"timeout": _WAIT_SECONDS}, **options)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def sqlite_file(engine: Engine) -> Path | None:
    return Path(engine.url.database or "") if engine.name == "sqlite" else None


def describe(engine: Engine) -> str:
    """Where the database is, with no password."""
    if file := sqlite_file(engine):
        return str(file.absolute())
    url = engine.url
    place = {name: value for name, value in url.query.items() if name in _PLACE_OPTIONS}
    return str(URL.create(engine.name, url.username, None, url.host, url.port, url.database, place))


def has_wal_reset_bug(version: tuple[int, ...] = sqlite3.sqlite_version_info) -> bool:
    """It can damage a file that two processes write: https://sqlite.org/wal.html#walresetbug"""
    backports: dict[tuple[int, ...], tuple[int, ...]] = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}
    return version < backports.get(version[:2], (3, 51, 3))


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    """Each statement sees what is committed when it runs."""
    with engine.connect() as connection:
        if _BEHIND_POOLER in connection.info:
            begin(connection)  # Only a transaction can have the timeouts there.
        elif engine.name != "sqlite":
            connection.execution_options(isolation_level="AUTOCOMMIT")
        yield connection


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction. SQLite's take turns; PostgreSQL's run side by side, under `Tx`'s locks."""
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            begin(connection)
        yield connection


@contextmanager
def migrating(engine: Engine) -> Iterator[Connection]:
    """A transaction that no other process's migration runs beside."""
    with engine.connect() as connection:
        try:
            with connection.begin():
                begin(connection)
                for statement in _BEGIN_MIGRATION[engine.name]:
                    connection.exec_driver_sql(statement)
                yield connection
        finally:
            connection.invalidate()  # SQLite's settings must not reach the pool.


def begin(connection: Connection) -> None:
    """Comes first in any transaction on PostgreSQL. Without a pooler, the driver does it all."""
    if _BEHIND_POOLER in connection.info:
        connection.exec_driver_sql(_BEGIN_BEHIND_POOLER)


@contextmanager
def explaining_failure(engine: Engine) -> Iterator[None]:
    """At start-up, a database that cannot be used is the operator's to mend."""
    try:
        yield
    except (SQLAlchemyError, OSError, sqlite3.Error) as error:
        where = sqlite_file(engine) or engine.get_execution_options()["called"]
        raise SetupError(f"cannot use the database ({where}): {reason(error)}") from None


def reason(error: Exception) -> str:
    """The driver's first line. The later ones can quote a row."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or type(cause).__name__


def lost_connection(error: Exception) -> bool:
    return isinstance(error, DBAPIError) and error.connection_invalidated


def waited_for_lock(error: BaseException) -> bool:
    return isinstance(error, DBAPIError) and getattr(error.orig, "sqlstate", "") in _LOCK_FAILURES


def found_locked(error: BaseException) -> bool:
    """Like `waited_for_lock`, but also for SQLite's lock on the whole database."""
    name = getattr(error.orig, "sqlite_errorname", "") if isinstance(error, DBAPIError) else ""
    return name.startswith("SQLITE_BUSY") or waited_for_lock(error)


def _prepare_postgres(called: str, connection: Any, record: ConnectionPoolEntry) -> None:
    encoding = connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        connection.close()
        raise SetupError(
            f"{called}: the database's encoding is {encoding}, but it must be UTF8: "
            "make one with `createdb --encoding UTF8 --template template0`"
        )
    connection.autocommit = True
    # A pooler greets its clients with a process id of its own making, and does not tell its mode.
    if connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,):
        connection.execute(_SET_FOR_SESSION)
        connection.autocommit = False
    else:
        # Autocommit stays on, so that BEGIN and the settings can share one round trip.
        record.info[_BEHIND_POOLER] = True
        connection.prepare_threshold = None


# Switching a new file to WAL does not wait for a process that is doing the same.
@retry(
    retry=retry_if_exception_type(sqlite3.OperationalError),
    stop=stop_after_delay(2),
    wait=wait_random(0.01, 0.1),
    reraise=True,
)
def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` says BEGIN itself.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
