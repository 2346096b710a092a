"""`yachtclub check` finds each mistake in real parts, and changes nothing."""

import re
import secrets
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest
from redis import Redis

from tests.formats import samples
from tests.support.direct import upgraded
from tests.support.operating import ROOT, enrol
from tests.support.provider import CLIENT_SECRET, Provider
from tests.support.proxies import nginx
from tests.support.servers import Server, free_port
from yachtclub.rules import RULESETS
from yachtclub.strategy.cache.table_file import TableFile

KEY = "hunter2-is-the-secret-key"


@pytest.fixture
def check(command, tmp_path):
    """Gives what was said of each part, as `verdict text → remedy`."""

    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.glob("data/**/*")}

    def run(**settings):
        before, top = files(), set(tmp_path.iterdir())
        result = command("check", **settings)
        assert (files(), set(tmp_path.iterdir())) == (before, top)
        assert [s for s in ("hunter2", CLIENT_SECRET, samples.KEY) if s in result.output] == []
        said = {}
        for line in re.sub(r"\n +→", " →", result.stdout).splitlines():
            verdict, part, text = line.split(maxsplit=2)
            assert verdict not in ("FAIL", "warn") or "→" in text
            said[part] = said.get(part, "") + f"{verdict} {text}\n"
        assert len(said) == 8
        assert result.exit_code == ("FAIL" in result.stdout)
        return said

    return run


@pytest.fixture(scope="module")
def provider():
    running = Provider().start()
    yield running
    running.stop()


@pytest.fixture(scope="module")
def proxied(tmp_path_factory, cache_dir):
    """A server whose public address is a port for nginx."""
    base_url = f"https://127.0.0.1:{free_port()}"
    with Server(tmp_path_factory.mktemp("proxied"), cache_dir, base_url=base_url) as running:
        yield running


@pytest.fixture
def silent_port(monkeypatch):
    monkeypatch.setattr("yachtclub.cli.check.network._SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def sample_site(tmp_path, release="2"):
    (tmp_path / "data").mkdir()
    url = f"sqlite:///{tmp_path}/data/yachtclub.sqlite3"
    samples.restore(ROOT / "tests/formats" / release, url)


def test_a_running_site_that_is_set_up_well_passes(
    check, proxied, provider, redis, tmp_path, monkeypatch
):
    admin = enrol(proxied, proxied.guest())
    admin.start("solo")
    base_url = proxied.settings["base_url"]
    settings = proxied.settings | provider.settings
    settings |= {"database_url": proxied.database_url, "redis_url": redis.url}
    with nginx(tmp_path, int(base_url.rpartition(":")[2]), [proxied.port], "127.0.0.2"):
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        said = check(**settings, admins=f"{admin.friend_code}, {admin.id}")

    assert [part for part, text in said.items() if not text.startswith("ok")] == ["tables"]
    assert "FAIL" not in str(said)
    assert said["admins"].count(admin.name) == 2
    assert "does not refuse the client" in said["sign-in"]
    assert f"{base_url}/auth/callback" in said["sign-in"]


def test_every_wrong_setting_is_listed_and_only_what_needs_it_is_skipped(check, tmp_path):
    (tmp_path / ".env").write_text("YACHT_DATABSE_URL=postgresql://a:hunter2@127.0.0.1/b\n")
    said = check(
        turn_seconds=0, colour="red", redis_url=f"redis://:hunter2@127.0.0.1:{free_port()}"
    )
    assert "did you mean YACHT_DATABASE_URL?" in said["settings"]
    assert "FAIL YACHT_TURN_SECONDS" in said["settings"]
    assert "warn YACHT_COLOUR is not a setting" in said["settings"]
    assert said["database"].startswith("skip")
    assert re.match("FAIL .*Start Redis", said["redis"])

    (tmp_path / ".env").write_text("hunter2\n")
    assert "line 1" in check()["settings"]
    (tmp_path / ".env").unlink()
    said = check(google_client_id="half")
    assert "FAIL set both" in said["settings"]
    assert f"FAIL there is no site in {tmp_path}/data/yachtclub.sqlite3" in said["database"]


def test_settings_that_are_accepted_but_hardly_meant_get_a_warning(check, tmp_path):
    (tmp_path / ".env").write_text("DATABASE_URL=postgresql://a:hunter2@127.0.0.1/b\n")
    said = check(secret_key=f"{KEY} # from openssl", contact="admin@yacht.example")["settings"]
    assert "warn DATABASE_URL is set, and is ignored" in said
    assert "warn a comment seems to be part of the value of YACHT_SECRET_KEY" in said
    assert "warn YACHT_CONTACT is still the example" in said


def test_a_database_that_is_old_new_or_broken_is_told_apart(check, tmp_path):
    sample_site(tmp_path, "1")
    assert re.match("warn .* earlier release", check()["database"])
    assert re.match("FAIL .*not a database", check(database_url="sqlite:///file")["database"])
    file = tmp_path / "data/yachtclub.sqlite3"
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert re.match("FAIL .*newer release", check()["database"])
    file.write_bytes(b"")
    assert re.match("FAIL .* is empty", check()["database"])


def test_postgresql_must_answer_hold_a_site_and_take_writes(check, command, postgres):
    def database(url):
        return check(database_url=url.replace("@", ":hunter2@"), secret_key=KEY)["database"]

    url, stranger = postgres.new_database(), f"stranger_{secrets.token_hex(4)}"
    with psycopg.connect(url) as connection:
        connection.execute(f"CREATE USER {stranger}; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert re.match("FAIL .*does not exist", database(postgres.url("missing")))
    assert re.fullmatch("FAIL there is no site.*\n", database(url))
    assert "cannot be written" in database(url.replace("yacht@", f"{stranger}@"))
    command("migrate", database_url=url, secret_key=KEY)
    assert re.fullmatch(r"ok .*PostgreSQL \d+.*\n", database(url))
    assert "cannot be written" in database(f"{url}?options=-cdefault_transaction_read_only%3Don")


def test_the_key_must_open_the_live_games_and_admins_must_be_players(check, tmp_path):
    sample_site(tmp_path)
    upgraded(f"sqlite:///{tmp_path}/data/yachtclub.sqlite3")
    assert check()["key"].startswith("FAIL there is no key")
    assert check(secret_key=KEY)["key"].startswith("FAIL another key")
    assert re.match("warn .*reseal", check(secret_key=KEY, old_secret_keys=samples.KEY)["key"])
    (tmp_path / "data/secret.key").write_text(KEY)
    said = check(secret_key=samples.KEY, admins="0123456789abcdef")
    assert re.match("ok .*\nwarn .*holds another key", said["key"])
    assert said["admins"].startswith("FAIL 0123456789abcdef in YACHT_ADMINS names no player")


def test_tables_that_are_damaged_or_cannot_be_built_are_named(check, tmp_path):
    (tmp_path / "cache").mkdir()
    for ruleset in RULESETS.values():
        for kind in ("solver", "outlook", "master"):
            (file := TableFile(tmp_path / "cache", kind, ruleset)).write([b"figures"])
    assert check()["tables"].startswith("ok")
    file.path.write_bytes(file.path.read_bytes().replace(b"figures", b"damaged"))
    assert re.match(f"warn .*cache: {ruleset.id} master → ", check()["tables"])
    assert re.match("FAIL .*cannot be written", check(cache_dir="file/cache")["tables"])


def test_redis_must_accept_the_password_and_carry_notices(check, redis):
    def as_user(password):
        return check(redis_url=redis.url.replace("//", f"//limited:{password}@"))["redis"]

    with Redis.from_url(redis.url) as client:
        client.execute_command("ACL SETUSER limited on >hunter2 +@all resetchannels")
    assert as_user("hunter2-wrong").startswith("FAIL it refuses the password")
    assert as_user("hunter2").startswith("FAIL its user may not subscribe")
    with Redis.from_url(redis.url) as client:
        client.execute_command("ACL SETUSER limited allchannels -@scripting")
    assert "Allow that user EVAL" in as_user("hunter2")
    assert check(redis_url=f"{redis.url}?colour=red")["redis"].startswith("FAIL YACHT_REDIS_URL")


def test_a_wrong_provider_client_or_clock_fails(check, provider, monkeypatch):
    def sign_in(**mistakes):
        base_url = f"http://127.0.0.1:{free_port()}"
        return check(**provider.settings | mistakes, base_url=base_url)["sign-in"]

    assert "FAIL the provider refuses the client" in sign_in(google_client_secret="hunter2")
    assert re.match("FAIL .*HTTP 404", sign_in(oidc_discovery_url=f"{provider.url}/nothing"))
    assert re.match("FAIL .*lacks issuer", sign_in(oidc_discovery_url=f"{provider.url}/keys"))
    assert "FAIL cannot reach" in sign_in(oidc_discovery_url=f"http://127.0.0.1:{free_port()}")
    monkeypatch.setattr("yachtclub.cli.check.network.time", SimpleNamespace(time=lambda: 0))
    assert "FAIL this machine's clock" in sign_in()


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        ({"proxy_set_header Upgrade $http_upgrade;": ""}, "HTTP 426 → Have the proxy pass Upgrade"),
        ({"location = /metrics": "location = /ws", "return 404": "return 403"}, "HTTP 403"),
        ({"location = /metrics": "location = /ws", "return 404": "return 301 /ws2"}, "HTTP 301"),
        ({"proxy_pass http://yachtclub": "proxy_pass http://127.0.0.1:1"}, "HTTP 503 → Start"),
        ({" ssl http2;": ";"}, "does not speak TLS"),
    ],
)
def test_a_proxy_that_stops_sockets_fails(check, proxied, tmp_path, monkeypatch, edits, said):
    base_url = proxied.settings["base_url"]
    port = int(base_url.rpartition(":")[2])
    with nginx(tmp_path, port, [proxied.port], "127.0.0.2", edits):
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        assert re.match(f"FAIL .*{said}", check(base_url=base_url)["websocket"])


def test_a_socket_needs_a_listener_a_trusted_certificate_and_the_servers_own_address(
    check, proxied, tmp_path
):
    base_url = proxied.settings["base_url"]
    assert "Connection refused" in check(base_url=base_url)["websocket"]
    assert "HTTP 403 → Restart" in check(base_url=proxied.url)["websocket"]
    with nginx(tmp_path, int(base_url.rpartition(":")[2]), [proxied.port], "127.0.0.2"):
        assert re.match("FAIL .*signed certificate → Get", check(base_url=base_url)["websocket"])


def test_what_never_answers_is_given_up(check, silent_port, provider, monkeypatch):
    silent = f"127.0.0.1:{silent_port}"
    settings = provider.settings | {"oidc_discovery_url": f"http://{silent}"}
    said = check(**settings, base_url=f"http://{silent}", redis_url=f"redis://{silent}")
    assert re.match("FAIL .*no answer →", said["websocket"])
    assert re.match("FAIL .*Timeout", said["redis"])
    assert re.match("FAIL .*timed out", said["sign-in"])

    monkeypatch.setattr("yachtclub.cli.check._PATIENCE_SECONDS", 0.2)
    said = check(database_url=f"postgresql://a@{silent}/b?connect_timeout=60", secret_key=KEY)
    assert said["database"].startswith("FAIL no answer within")
