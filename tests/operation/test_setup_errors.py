"""Whatever stops a command gets one line that says what to mend, and no traceback."""

import socket
import sqlite3
import sys
from contextlib import closing

import pytest
from psycopg.conninfo import conninfo_to_dict

from tests.support.operating import ROOT, CustomServer, plain_uvicorn
from yachtclub.settings import Settings
from yachtclub.store.engine import open_engine

KEY = {"secret_key": "k" * 16}
GOOGLE = {"google_client_id": "id", "google_client_secret": "hunter2"}


@pytest.fixture
def unanswered_port():
    """Ours, so that nobody else can be listening on it."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound.getsockname()[1]


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"turn_seconds": "soon"}, "YACHT_TURN_SECONDS"),
        ({"turn_seconds": "nan"}, "YACHT_TURN_SECONDS"),
        ({"rate_limits": "maybe"}, "YACHT_RATE_LIMITS"),
        ({"log_format": "xml"}, "YACHT_LOG_FORMAT"),
        ({"secret_key": "hunter2"}, "YACHT_SECRET_KEY"),
        ({"base_url": "yacht.example"}, "YACHT_BASE_URL"),
        ({"base_url": "https://yacht.example/play"}, "YACHT_BASE_URL"),
        ({"database_url": "mysql://me:hunter2@127.0.0.1/yacht"}, "YACHT_DATABASE_URL"),
        ({"database_url": "postgresql://me:hunter2@127.0.0.1:port/a", **KEY}, "YACHT_DATABASE_URL"),
        ({"database_url": "postgresql://me:hunter2@127.0.0.1,127.0.0.1:x/a", **KEY}, "not a valid"),
        ({"database_url": "postgresql://me:hunter2@127.0.0.1/yacht"}, "YACHT_SECRET_KEY"),
        ({"database_url": "postgresql://me:a@hunter2@127.0.0.1/yacht", **KEY}, "%40"),
        ({"database_url": "postgres://me:@hunter2/b@127.0.0.1/yacht", **KEY}, "%40"),
        ({"database_url": "postgresql://me:a@hunter2?b@127.0.0.1/yacht?port=1", **KEY}, "%40"),
        ({"database_url": "sqlite:///site.db?timeout=soon"}, "YACHT_DATABASE_URL"),
        ({"database_url": "sqlite:///file"}, "file is not a database"),
        ({"redis_url": "127.0.0.1:6379"}, "YACHT_REDIS_URL"),
        ({"redis_url": "redis://:hunter2/@127.0.0.1"}, "YACHT_REDIS_URL"),
        ({"redis_url": "redis://:hunter2@127.0.0.1?db=first"}, "YACHT_REDIS_URL"),
        ({"redis_url": "redis://:hunter2@127.0.0.1?colour=red"}, "YACHT_REDIS_URL"),
        ({"google_client_id": "id"}, "YACHT_GOOGLE_CLIENT_SECRET"),
        (GOOGLE, "YACHT_BASE_URL"),
        (GOOGLE | {"demo": "1"}, "--demo"),
        ({"data_dir": "file/data"}, "YACHT_DATA_DIR"),
        ({"data_dir": "file/data", **KEY}, "file/data"),
        ({"data_dir": "~nobody-by-this-name/data"}, "YACHT_DATA_DIR"),
        ({"databse_url": "sqlite:///site.db"}, "YACHT_DATABASE_URL"),
    ],
)
def test_a_wrong_setting_is_named_and_no_secret_is_shown(complaint, settings, named):
    assert named in complaint("serve", "--port", "0", **settings)


def test_a_wrong_setting_in_a_dotenv_file_is_named_too(complaint, tmp_path):
    (tmp_path / ".env").write_text("YACHT_TURN_SECONDS=0\n")
    assert "YACHT_TURN_SECONDS" in complaint("serve", "--port", "0")
    (tmp_path / ".env").write_text("YACHT_OLD_SECRET_KEY=hunter2\n")
    assert "YACHT_OLD_SECRET_KEYS" in complaint("serve", "--port", "0")


def test_several_workers_need_redis(complaint):
    assert "YACHT_REDIS_URL" in complaint("serve", "--port", "0", "--workers", "2")


@pytest.mark.parametrize("arguments", ["serve --port 0", "migrate", "reseal"])
def test_an_unreachable_database_is_named(complaint, unanswered_port, arguments):
    url = f"postgresql://me:hunter2@127.0.0.1:{unanswered_port}/yacht"
    line = complaint(*arguments.split(), database_url=url, **KEY)
    assert "YACHT_DATABASE_URL" in line
    assert "refused" in line


@pytest.mark.parametrize(
    "url", ["postgresql://me@server:a%40b@host/yacht", "postgres://me:a@host/b?sslcert=me@host.pem"]
)
def test_an_at_sign_outside_the_password_is_no_mistake(url):
    assert Settings(database_url=url, **KEY).database == url


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:a%2Cb@one:5432,two:5433/yacht?sslmode=require",
        "postgres://one,[::1]:5433,[::2]",
        "postgresql://me@%2Fvar%2Frun%2Fpostgresql/yacht",
        "postgresql://%2Ftmp:5433/yacht",
        "postgresql://%2Ftmp?port=5433&user=me",
        "postgresql://me:a,%40@one/yacht",
    ],
)
def test_a_url_leads_where_it_does_for_libpq(url):
    engine = open_engine(url)
    _, ours = engine.dialect.create_connect_args(engine.url)
    del ours["context"]
    assert ours == conninfo_to_dict(url)


def test_a_host_that_is_down_is_passed_over(command, postgres, unanswered_port):
    url = postgres.new_database().replace("@", f":hunter2@127.0.0.1:{unanswered_port},")
    result = command("migrate", database_url=url, **KEY)
    assert result.exit_code == 0
    assert "hunter2" not in result.output


def test_one_port_may_stand_for_every_host():
    assert open_engine("postgresql://one,two/yacht?port=5433").url.query["port"] == "5433,5433"


def test_a_missing_libpq_is_named(complaint, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "libpq" in complaint("migrate", database_url="postgresql://%2Fnowhere/yacht", **KEY)


def test_an_old_sqlite_is_refused(complaint, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "SQLite 3.35 or later" in complaint("serve", "--port", "0")


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_in_utf8_is_refused(complaint, postgres, encoding):
    url = postgres.new_database(encoding)
    for arguments in ("serve --port 0", "migrate", "reseal"):
        line = complaint(*arguments.split(), database_url=url, **KEY)
        assert f"is {encoding}, but it must be UTF8" in line


def test_a_database_from_a_newer_release_is_left_alone(complaint, tmp_path):
    with closing(sqlite3.connect(tmp_path / "site.db")) as database:
        database.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    assert "newer release" in complaint("serve", "--port", "0", database_url="sqlite:///site.db")


def test_a_taken_port_is_named(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}: Address already in use" in complaint("serve", "--port", port)


def test_tables_names_a_cache_folder_that_cannot_be_written(complaint):
    assert "YACHT_CACHE_DIR" in complaint("tables", cache_dir="file/cache")


def test_backup_says_why_it_cannot_copy(complaint, tmp_path):
    assert "no database" in complaint("backup", "copy")
    assert "pg_dump" in complaint("backup", "copy", database_url="postgresql:///yacht", **KEY)
    assert "not a database" in complaint("backup", "copy", database_url="sqlite:///file")
    assert "already exists" in complaint("backup", "file", database_url="sqlite:///file")
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_plain_uvicorn_also_gives_one_line_for_a_wrong_setting(tmp_path, cache_dir):
    with closing(CustomServer(tmp_path, cache_dir, plain_uvicorn(), turn_seconds=0)) as server:
        assert server.launch().process.wait(120) != 0
    (line,) = server.log.splitlines()
    assert "YACHT_TURN_SECONDS" in line


def test_the_docs_describe_every_setting():
    table = (ROOT / "docs/settings.md").read_text()
    assert [name for name in Settings.model_fields if f"`YACHT_{name.upper()}`" not in table] == []
