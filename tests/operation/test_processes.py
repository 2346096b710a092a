"""Several processes on one database."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from sqlalchemy import event
from structlog.testing import capture_logs

from tests.support.operating import METRICS_TOKEN, CustomServer, events, metric, plain_uvicorn
from tests.support.players import Match, refusal
from tests.support.races import at_once
from tests.support.servers import eventually
from tests.support.sites import Site
from yachtclub.settings import SetupError
from yachtclub.store.database_file import create_if_missing
from yachtclub.store.engine import (
    has_wal_reset_bug,
    migrating,
    open_engine,
    reading,
    sqlite_file,
    writing,
)
from yachtclub.store.migrate import migrate
from yachtclub.store.server_lock import ServerLock

WAITING = "waiting for another process's lock"


@pytest.fixture
def engine(empty_database):
    engine = open_engine(empty_database)
    yield engine
    engine.dispose()


def migrate_when_released(url, barrier):
    """Returns how often this connection created the table of games."""
    engine, statements = open_engine(url), []
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    barrier.wait()
    migrate(engine)
    engine.dispose()
    return sum("CREATE TABLE games" in statement for statement in statements)


def test_servers_that_start_together_on_an_empty_database_all_come_up(
    empty_database, new_server, redis
):
    shared = {"database_url": empty_database, "redis_url": redis.url, "secret_key": "k" * 16}
    servers = [new_server(start=False, **shared) for _ in range(2)]
    for server in servers:
        server.launch()
    site = Site([server.wait_until_up() for server in servers])

    assert Match.random(*site.players(2)).move()["version"] == 1
    assert len(site.sql("SELECT * FROM alembic_version")) == 1
    assert "error" not in {event["level"] for server in servers for event in events(server)}


def test_migrations_that_begin_at_the_same_instant_run_once(empty_database):
    barrier = threading.Barrier(4)
    with ThreadPoolExecutor(barrier.parties) as threads:
        runs = [threads.submit(migrate_when_released, empty_database, barrier) for _ in range(4)]
    assert sorted(run.result() for run in runs) == [0, 0, 0, 1]


def test_rebuilding_a_sqlite_table_in_a_migration_deletes_no_rows_that_point_to_it(tmp_path):
    engine = open_engine(f"sqlite:///{tmp_path}/site.sqlite3")
    migrate(engine)
    with migrating(engine) as connection:
        connection.exec_driver_sql("INSERT INTO servers VALUES ('a', 0)")
        connection.exec_driver_sql("INSERT INTO connections VALUES ('c', 'a', 'u', 'h', NULL)")
        connection.exec_driver_sql("DROP TABLE servers")
    with reading(engine) as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM connections").scalar() == 1
        assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
    engine.dispose()


def test_a_second_server_without_redis_is_refused_until_the_first_is_killed(
    empty_database, engine, new_server, tmp_path, cache_dir
):
    shared = {"database_url": empty_database, "secret_key": secrets.token_hex(16)}
    first = new_server(**shared)
    with closing(CustomServer(tmp_path / "plain", cache_dir, plain_uvicorn(), **shared)) as plain:
        plain.launch()
        second = first.command("serve", "--port", "0")
        assert plain.process.wait(120) != 0

    (line,) = second.stderr.splitlines()
    assert second.returncode == 1
    assert "YACHT_REDIS_URL" in line
    assert any("YACHT_REDIS_URL" in line["event"] for line in events(plain))
    assert "Traceback" not in plain.log

    first.kill()
    successor = ServerLock(engine, shared=False)
    successor.acquire()
    successor.release()


@pytest.mark.parametrize("first_has_redis", [True, False])
def test_a_server_with_redis_and_one_without_cannot_share_a_database(engine, first_has_redis):
    first = ServerLock(engine, shared=first_has_redis)
    first.acquire()
    with pytest.raises(SetupError, match="YACHT_REDIS_URL"):
        ServerLock(engine, shared=not first_has_redis).acquire()
    first.release()


def test_a_second_server_is_refused_through_a_symbolic_link_too(complaint, tmp_path):
    engine = open_engine(f"sqlite:///{tmp_path}/site.db")
    migrate(engine)
    first = ServerLock(engine, shared=False)
    first.acquire()
    (tmp_path / "link.db").symlink_to("site.db")
    assert "another server" in complaint("serve", "--port", "0", database_url="sqlite:///link.db")
    first.release()
    engine.dispose()


def test_a_start_under_a_write_lock_says_what_it_waits_for_and_then_goes_on(new_server, tmp_path):
    engine = open_engine(f"sqlite:///{tmp_path}/site.db")
    migrate(engine)
    server = new_server(start=False, database_url=str(engine.url))
    with writing(engine):
        server.launch()
        (said,) = eventually(lambda: events(server), seconds=90)
    assert (said["event"], said["database"]) == (WAITING, engine.url.database)
    assert server.wait_until_up().guest().get("/readyz").is_success
    engine.dispose()


def test_a_migration_says_that_it_waits_for_another(engine):
    if engine.name == "sqlite":
        create_if_missing(sqlite_file(engine))
    with ThreadPoolExecutor() as threads, capture_logs() as logged:
        with migrating(engine):
            second = threads.submit(migrate, engine)
            eventually(lambda: logged)
        second.result()
    assert [entry["event"] for entry in logged] == [WAITING]


def test_only_sqlite_without_the_wal_reset_fix_counts_as_unsafe_for_several_processes():
    assert all(map(has_wal_reset_bug, [(3, 40, 1), (3, 44, 5), (3, 46, 9), (3, 50, 6), (3, 51, 2)]))
    assert not any(map(has_wal_reset_bug, [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]))


def test_a_lock_that_postgresql_has_forgotten_is_taken_again(postgres):
    engine = open_engine(postgres.new_database())
    lock = ServerLock(engine, shared=False)
    lock.acquire()
    with reading(engine) as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    lock.renew()
    with pytest.raises(SetupError, match="another server"):
        ServerLock(engine, shared=False).acquire()
    lock.release()
    engine.dispose()


def test_two_workers_serve_one_site_and_report_their_metrics_together(new_server, redis):
    server = new_server(
        arguments=["--workers", "2"], redis_url=redis.url, metrics_token=METRICS_TOKEN
    )
    site = Site([server])
    eventually(lambda: len(site.sql("SELECT id FROM servers")) == 2, seconds=90)
    eventually(lambda: ("use PostgreSQL" in server.log) == has_wal_reset_bug())
    children = psutil.Process(server.process.pid).children()
    workers = [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    # One worker can win every connection that comes alone, so players come in crowds.
    sockets = {}

    def each_worker_has_a_socket():
        for socket in at_once(*(player.socket for player in site.players(8))):
            ((server_id,),) = site.sql(
                "SELECT server_id FROM connections WHERE user_id = :id", id=socket.player.id
            )
            if sockets.setdefault(server_id, socket) is not socket:
                socket.player.close()
        return len(sockets) == 2

    eventually(each_worker_has_a_socket, seconds=90)
    for socket in sockets.values():
        socket.send("queue", ruleset="yacht")
    assert Match(*sockets.values()).finish()["ended"] == "completed"
    eventually(lambda: metric(server, "yacht_sockets") == 2)

    workers[0].kill()
    eventually(lambda: metric(server, "yacht_sockets") == 1)
    server.stop()
    assert server.process.returncode == 0
    assert not workers[1].is_running()


def test_signing_out_at_one_server_ends_the_session_and_its_socket_at_the_other(site):
    player = site.player()
    elsewhere = site.guest()
    elsewhere.cookies.update(player.cookies)
    socket = elsewhere.socket()
    socket.drain()

    player.post("/auth/logout")

    assert refusal(elsewhere.get("/api/me")) == (401, "sign_in_required")
    assert eventually(lambda: socket.connection.close_code) == 4401
