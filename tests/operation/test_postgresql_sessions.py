"""The timeouts and the server's lock hold, directly and through PgBouncer in either mode."""

import subprocess
import sys
from contextlib import ExitStack, suppress

import psycopg
import pytest
from sqlalchemy import text

from tests.formats import samples
from tests.support.operating import ROOT, events
from tests.support.players import Match
from tests.support.programs import require
from tests.support.servers import eventually
from tests.support.sites import Site, pgbouncer
from yachtclub.settings import SetupError
from yachtclub.store.engine import migrating, open_engine, reading, writing
from yachtclub.store.migrate import migrate
from yachtclub.store.server_lock import ServerLock

KEY = "k" * 32
POOL_SIZE = 4
RELEASE_2_LOCK = "SELECT pg_advisory_lock_shared(x'796163687402'::bigint)"
SETTINGS = "SELECT name, setting FROM pg_settings"


@pytest.fixture(scope="module")
def routes(postgres):
    # Taking the sessions in turn shows up whatever relies on getting the same one again.
    scarce = {"default_pool_size": POOL_SIZE, "server_round_robin": 1}
    with (
        pgbouncer(postgres, pool_mode="session") as session,
        pgbouncer(postgres, pool_mode="transaction", **scarce) as transaction,
    ):
        yield {"direct": lambda url: url, "session": session, "transaction": transaction}


@pytest.fixture(params=["direct", "session", "transaction"])
def route(request, routes):
    return routes[request.param]


@pytest.fixture
def connect():
    with ExitStack() as stack:

        def make(url):
            engine = open_engine(url)
            stack.callback(engine.dispose)
            return engine

        yield make


@pytest.fixture
def new_lock(connect):
    with ExitStack() as stack:

        def make(url):
            lock = ServerLock(connect(url), shared=False)
            stack.callback(lock.release)
            return lock

        yield make


def settings_in(block, engine):
    with block(engine) as connection:
        return dict(connection.exec_driver_sql(SETTINGS).all())


def assert_comes_free(lock):
    def acquired():
        with suppress(SetupError):
            lock.acquire()
            return True
        return False

    eventually(acquired)


def test_two_servers_migrate_and_play_through_a_small_pool_of_transactions(
    postgres, redis, routes, new_server, command, complaint, new_lock
):
    url = routes["transaction"](postgres.new_database())
    alone = {"database_url": url, "secret_key": KEY}
    servers = [new_server(start=False, redis_url=redis.url, **alone).launch() for _ in "ab"]
    site = Site([server.wait_until_up() for server in servers])

    assert Match.random(*site.players(2)).finish()["ended"] == "completed"
    assert [e for server in servers for e in events(server) if e["event"] == "database error"] == []
    assert "at migration" in command("check", **alone).stdout
    assert command("reseal", **alone).exit_code == 0
    assert "another server" in complaint("serve", "--port", "0", **alone)

    for server in servers:
        server.kill()
    assert_comes_free(new_lock(url))


def test_a_match_is_played_in_session_mode_and_a_killed_server_frees_its_lock(
    postgres, postgres_template, routes, new_server, new_lock
):
    url = routes["session"](postgres.new_database(template=postgres_template))
    server = new_server(database_url=url, secret_key=KEY)
    assert Match.random(server.player(), server.player()).finish()["ended"] == "completed"
    server.kill()
    assert_comes_free(new_lock(url))


def test_a_migration_through_a_pooler_notices_a_server_of_release_2(postgres, routes, connect):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as old_server:
        old_server.execute(RELEASE_2_LOCK)
        with pytest.raises(SetupError, match="stop every server"):
            migrate(connect(routes["transaction"](url)))


def test_a_site_is_copied_dumped_and_put_back_through_a_pool_of_transactions(
    postgres, command, connect, tmp_path
):
    require("pg_dump", install="postgresql-client")
    samples.restore(ROOT / "tests/formats/2", source := f"sqlite:///{tmp_path}/site.db")
    with pgbouncer(postgres, pool_mode="transaction") as through:
        url, file = through(postgres.new_database()), tmp_path / "env"
        copied = command("copy-database", url, database_url=source, secret_key=samples.KEY)
        assert copied.exit_code == 0

        file.write_text(
            f"YACHT_DATABASE_URL={url}\nYACHT_DATA_DIR={tmp_path}\nYACHT_SECRET_KEY={KEY}\n"
        )
        installer = [sys.executable, "-I", ROOT / "deploy/installer/inside_release.py", file]
        subprocess.run([*installer, "dump"], check=True)
        (dump,) = tmp_path.glob("*.dump")
        subprocess.run([*installer, "undo", dump.stem.rpartition("-")[2]], check=True)
        with reading(connect(url)) as connection:
            assert connection.scalar(text("SELECT count(*) FROM users")) > 0


@pytest.mark.parametrize("block", [reading, writing])
def test_the_timeouts_hold(postgres, route, connect, block):
    found = settings_in(block, connect(route(postgres.url("postgres"))))
    assert found["lock_timeout"] == "100"
    assert found["idle_in_transaction_session_timeout"] == "10000"
    # PostgreSQL gives up on a dead machine within a minute.
    idle, pause, count = (int(found[f"tcp_keepalives_{x}"]) for x in ("idle", "interval", "count"))
    assert 0 < idle + pause * count < 60
    assert 0 < int(found["tcp_user_timeout"]) < 60_000


def test_the_timeouts_hold_beside_a_urls_own_options(postgres, connect):
    engine = connect(f"{postgres.url('postgres')}?options=-c%20work_mem%3D777kB")
    found = settings_in(reading, engine)
    assert (found["work_mem"], found["lock_timeout"]) == ("777", "100")


def test_no_setting_reaches_the_poolers_other_clients(postgres, connect):
    with pgbouncer(postgres, pool_mode="transaction", default_pool_size=1) as through:
        url = through(postgres.url("postgres"))
        with psycopg.connect(url, autocommit=True) as stranger:
            before = stranger.execute(SETTINGS).fetchall()
            for block in (reading, writing, migrating):
                settings_in(block, connect(url))
                assert stranger.execute(SETTINGS).fetchall() == before


def test_a_write_that_fails_is_undone(postgres, route, connect):
    engine = connect(route(postgres.url("postgres")))
    with suppress(ZeroDivisionError), writing(engine) as connection:
        connection.exec_driver_sql("CREATE TABLE undone ()")
        raise ZeroDivisionError
    with reading(engine) as connection:
        assert connection.scalar(text("SELECT to_regclass('undone')")) is None


def test_statements_are_prepared_only_on_a_direct_connection(postgres, route, connect):
    url = postgres.url("postgres")
    with reading(connect(route(url))) as connection:
        count = text("SELECT count(*) FROM pg_prepared_statements")
        prepared = [connection.scalar(count) for _ in range(10)]
    assert any(prepared) == (route(url) == url)


def test_the_lock_holds_back_no_vacuum_and_lapses_once_it_is_no_longer_renewed(
    postgres, route, new_lock, monkeypatch
):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(
            f"ALTER DATABASE {admin.info.dbname} SET default_transaction_isolation = serializable"
        )
        holder = """
            SELECT pid, backend_xmin, backend_xid FROM pg_stat_activity JOIN pg_locks USING (pid)
            WHERE locktype = 'advisory' AND datname = current_database()
        """
        lock = new_lock(route(url))
        lock.acquire()
        (first,) = admin.execute(holder).fetchall()
        assert first[1:] == (None, None)
        for _ in range(10):  # Enough for the driver to prepare the statement.
            lock.renew()
        assert admin.execute(holder).fetchall() == [first]

    monkeypatch.setattr("yachtclub.store.server_lock._LEASE", "100ms")
    lock.renew()
    assert_comes_free(new_lock(route(url)))
