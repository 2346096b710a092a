"""A site moves from SQLite to PostgreSQL whole or not at all, and its old files stay the same."""

import shutil
import signal
import sqlite3
from contextlib import closing, nullcontext
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import MetaData, select

from tests.formats import samples
from tests.support.audit import assert_records_follow_from_games
from tests.support.direct import upgraded
from tests.support.forking import run_python
from tests.support.operating import ROOT
from tests.support.players import Match, ok
from tests.support.sites import Site
from yachtclub.clock import HOUR, now_ms
from yachtclub.settings import SetupError
from yachtclub.store import copying
from yachtclub.store.engine import open_engine, open_untouched, reading
from yachtclub.store.migrate import migrate

KILLED_WHILE_CHECKING = """
import contextlib, os, signal, sys
from yachtclub.store.copying import copy_site
from yachtclub.store.engine import open_engine, open_untouched

def progress(stage, steps):
    if stage == "Checking":
        os.kill(os.getpid(), signal.SIGKILL)
    return contextlib.nullcontext(lambda steps: None)

copy_site(open_untouched(sys.argv[1]), open_engine(sys.argv[2]), progress)
"""
DEFINITIONS = """
    SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
"""


@pytest.fixture
def target(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """The folder of a stopped site with a row of every kind."""
    folder = tmp_path_factory.mktemp("original") / "site"
    upgraded(sample_site(folder, "2"))
    return folder


@pytest.fixture
def source(original, tmp_path):
    return f"sqlite:///{shutil.copytree(original, tmp_path / 'site')}/site.db"


def sample_site(folder, release):
    folder.mkdir()
    url = f"sqlite:///{folder}/site.db"
    samples.restore(ROOT / "tests/formats" / release, url)
    return url


def files_of(url):
    """The lock file holds nothing."""
    folder = Path(url.removeprefix("sqlite:///")).parent
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def contents(url):
    engine, tables = open_untouched(url), MetaData()
    with reading(engine) as connection:
        tables.reflect(connection)
        found = {name: set(connection.execute(select(t))) for name, t in tables.tables.items()}
    engine.dispose()
    return found


def alter(url, statement):
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection, connection:
        connection.execute(statement)


def copy(source, target, at_stage=lambda stage: None):
    def progress(stage, steps):
        at_stage(stage)
        return nullcontext(lambda steps: None)

    engine = open_engine(target)
    try:
        copying.copy_site(open_untouched(source), engine, progress)
    finally:
        engine.dispose()


def test_a_site_that_crashed_in_play_carries_on_from_postgresql(new_server, target):
    server = new_server(turn_seconds=600)
    player = server.player()
    player.finish(player.start("solo"))
    saved = player.move(player.start("cpu"))
    attempt = player.move(player.attempt(player.challenge()["deals"][0]))
    match = Match.random(player, server.player())
    for _ in range(24):
        match.move()

    refused = server.command("copy-database", target)
    assert (refused.returncode, "stop it first" in refused.stderr) == (1, True)
    stopped_for = 50 * HOUR
    with Site([server]).transaction() as connection:
        server.kill()
        connection.exec_driver_sql(f"UPDATE servers SET beat_at = beat_at - {stopped_for}")
        connection.exec_driver_sql(f"UPDATE games SET deadline = deadline - {stopped_for}")
        # With no connection left to close last, the log stays as a crash leaves it.
        reader = sqlite3.connect(f"file:{connection.engine.url.database}?mode=ro", uri=True)
        reader.execute("SELECT * FROM servers").fetchall()
    reader.close()
    before = files_of(server.database_url)
    assert before["demo.sqlite3-wal"]

    copied = server.command("copy-database", target.replace("@", ":hunter2@"))

    assert copied.returncode == 0, copied.stderr
    assert files_of(server.database_url) == before
    assert contents(target) == contents(server.database_url)
    key_file = server.settings["data_dir"] / "secret.key"
    key, said = key_file.read_text().strip(), copied.stdout + copied.stderr
    assert f"YACHT_SECRET_KEY to the contents of {key_file}" in said
    assert [secret for secret in ("hunter2", key) if secret in said] == []

    server.settings |= {"database_url": target, "secret_key": key}
    server.start()
    resumed = Match(*(seated.socket() for seated in match.players))
    assert (resumed.id, resumed.game["version"]) == (match.id, 24)
    assert 500_000 < resumed.game["deadline"] - now_ms() <= 600_000
    assert resumed.finish()["match"]["ratings"]
    assert player.finish(saved)["game"]["ended"] == "completed"
    assert_records_follow_from_games(Site([server]), player)
    assert player.finish(attempt)["game"]["ended"] == "completed"
    assert len(ok(player.get("/api/history"))["games"]) == 4


def test_every_row_index_and_constraint_arrives(command, source, target, postgres, monkeypatch):
    monkeypatch.setattr(copying, "_BATCH_ROWS", 3)
    alter(source, "UPDATE users SET name = '\\N' || char(9, 10, 13) || '\\.' || name")
    alter(source, "UPDATE ratings SET mu = 0.1 + 0.2, sigma = 1e-310")
    before = files_of(source)

    result = command("copy-database", target, database_url=source, secret_key=samples.KEY)

    assert (result.exit_code, "keep YACHT_SECRET_KEY" in result.stdout) == (0, True)
    assert files_of(source) == before
    assert contents(target) == contents(source)
    fresh = postgres.new_database()
    command("migrate", database_url=fresh, secret_key=samples.KEY)
    with psycopg.connect(target) as copied, psycopg.connect(fresh) as migrated:
        assert set(copied.execute(DEFINITIONS)) == set(migrated.execute(DEFINITIONS))


def test_a_killed_copy_of_release_1_leaves_nothing_and_can_be_run_again(tmp_path, target):
    source = sample_site(tmp_path / "site", "1")
    before = files_of(source)

    run = run_python("-c", KILLED_WHILE_CHECKING, source, target)

    assert run.returncode == -signal.SIGKILL
    assert contents(target) == {}
    copy(source, target)
    assert files_of(source) == before
    migrate(engine := open_engine(source))
    engine.dispose()
    copied, migrated = contents(target), contents(source)
    assert copied == migrated and copied["seats"]


def test_a_log_that_has_lost_its_index_is_read_too(source, target, tmp_path):
    moved = tmp_path / "moved"
    moved.mkdir()
    with closing(sqlite3.connect(source.removeprefix("sqlite:///"))) as connection:
        connection.execute("UPDATE users SET no_shows = 77")
        connection.commit()
        for name in ("site.db", "site.db-wal"):
            (moved / name).write_bytes(files_of(source)[name])
    before = files_of(url := f"sqlite:///{moved}/site.db")

    copy(url, target)

    assert files_of(url) == before
    assert {user.no_shows for user in contents(target)["users"]} == {77}


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("UPDATE users SET name = 'a' || char(0)", "cannot copy the table users"),
        ("UPDATE sessions SET user_id = 'nobody'", "fk_sessions_user_id"),
        # PostgreSQL takes it for text, so only reading it back shows the difference.
        ("UPDATE users SET name = x'41'", "the table users differs"),
    ],
)
def test_a_row_that_cannot_be_copied_undoes_everything(command, source, target, damage, said):
    alter(source, damage)
    result = command("copy-database", target, database_url=source)
    assert (result.exit_code, said in result.stderr.splitlines()[-1]) == (1, True)
    assert contents(target) == {}


def test_a_write_during_the_copy_undoes_it(source, target):
    def ban(stage):
        if stage == "Checking":
            alter(source, "DELETE FROM sessions")

    with pytest.raises(SetupError, match="wrote to the site"):
        copy(source, target, ban)
    assert contents(target) == {}


def test_a_target_that_is_not_empty_is_left_alone(complaint, source, target):
    with psycopg.connect(target) as connection:
        connection.execute("CREATE TABLE notes AS SELECT 'mine' AS note")
    assert "is not empty" in complaint("copy-database", target, database_url=source)
    assert contents(target) == {"notes": {("mine",)}}


def test_a_wrong_source_or_target_gets_one_line(complaint, source, target, postgres, tmp_path):
    for url, said in {
        "sqlite:///other.db": "must start with postgresql://",
        "postgresql://a:hunter2@x@127.0.0.1:1/b": "write an @ in the password as %40",
        "postgresql://a:hunter2/b": "not a valid URL",
        postgres.url("missing").replace("@", ":hunter2@"): '"missing" does not exist',
        postgres.new_database("SQL_ASCII"): "must be UTF8",
    }.items():
        line = complaint("copy-database", url, database_url=source)
        assert said in line and "the target URL" in line
    assert "there is no database" in complaint("copy-database", target)
    switched = {"database_url": target, "secret_key": samples.KEY}
    assert "only after the copy" in complaint("copy-database", target, **switched)
    assert {path.name for path in tmp_path.iterdir()} == {"file", "site"}
    assert contents(target) == {}
