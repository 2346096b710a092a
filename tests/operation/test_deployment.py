"""The files in `deploy/`, and other ways to install. `tests/trial` tries whole machines."""

import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import threading
import time
import tomllib
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import psycopg
import pytest

from deploy.installer.domain import EXAMPLE, clean_domain
from deploy.installer.service import becomes_healthy
from deploy.installer.shell import Failure
from tests.support.operating import (
    METRICS_TOKEN,
    ROOT,
    CustomServer,
    client_at,
    enrol,
    events,
    plain_uvicorn,
)
from tests.support.players import Match, ok
from tests.support.programs import require
from tests.support.proxies import caddy, nginx
from tests.support.servers import Server, free_port
from yachtclub.refusals import Refusal
from yachtclub.settings import Settings, settings_from
from yachtclub.settings_file import read_as_systemd
from yachtclub.store.engine import open_engine
from yachtclub.store.server_lock import ServerLock

INSTALL_SECONDS = 600
DEPLOY = ROOT / "deploy"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The `bin` of an install from git, which has none of the development tools."""
    uv = os.environ.get("UV") or shutil.which("uv") or pytest.skip("pip install uv")
    # A repository of its own holds the files as they are now, whether committed or not.
    repository, folder = map(tmp_path_factory.mktemp, ("repository", "installed"))
    git = [require("git", install="git"), "-c", "user.name=Test", "-c", "user.email=t@test.invalid"]
    run(*git, "init", repository)
    git += [f"--git-dir={repository / '.git'}", f"--work-tree={ROOT}"]
    # What a container's build is given must be enough.
    shipped = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    run(*git, "add", *shipped, cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot", cwd=ROOT)
    run(uv, "venv", "--python", sys.executable, folder, cwd=folder)
    run(uv, "pip", "install", "-p", folder, f"git+{repository.as_uri()}", cwd=folder)
    return folder / "bin"


@pytest.mark.timeout(INSTALL_SECONDS)
@pytest.mark.parametrize("by", ["serve", "uvicorn"])
def test_an_install_serves_games_from_outside_the_checkout(programs, by, tmp_path, cache_dir):
    serve = [programs / "yachtclub", "serve"]
    command = serve if by == "serve" else plain_uvicorn(programs / "python")
    with closing(CustomServer(tmp_path, cache_dir, command)) as server:
        guest = server.start().guest()
        files = {part for part in guest.get("/").text.split('"') if part.startswith("/static/")}
        assert {guest.get(file).status_code for file in files} == {200}
        assert guest.finish(guest.start("cpu", level="hard"))["game"]["ended"] == "completed"
        assert Match.random(server.player(), server.player()).finish()["ended"] == "completed"


def test_nginx_passes_over_a_dead_machine(tmp_path, server, address):
    port = free_port()
    with (
        # With its backlog full, a listener ignores new connections as a dead machine does.
        socket.create_server(("127.0.0.1", 0), backlog=0) as dead,
        socket.create_connection(dead.getsockname()),
        nginx(tmp_path, port, [dead.getsockname()[1], server.port], "127.0.0.2"),
        closing(client_at(address, f"https://127.0.0.1:{port}")) as visitor,
    ):
        assert [visitor.get("/healthz").status_code for _ in range(2)] == [200, 200]


@pytest.fixture(params=["caddy", "nginx"])
def proxy(request, tmp_path):
    if request.param == "caddy":
        return lambda port, upstream: caddy(tmp_path, port, upstream)
    return lambda port, upstream: nginx(tmp_path, port, [upstream], "127.0.0.1")


def test_a_match_is_played_over_tls_through_the_proxy(proxy, tmp_path, cache_dir, address):
    url = f"https://127.0.0.1:{(port := free_port())}"
    settings = {"base_url": url, "demo": False, "rate_limits": "on", "metrics_token": METRICS_TOKEN}
    with (
        Server(tmp_path / "site", cache_dir, **settings) as server,
        proxy(port, server.port) as tls,
        closing(enrol(server, client_at(address, url))) as host,
        closing(enrol(server, client_at(address, url))) as guest,
    ):
        for player in (host, guest):
            player.headers.update({"Origin": url, "X-Forwarded-For": "203.0.113.7"})
        # The threaded socket client now and then stalls under TLS 1.3.
        tls.maximum_version = ssl.TLSVersion.TLSv1_2
        sockets = [player.socket(ssl=tls, origin=url) for player in (host, guest)]
        host.befriend(guest)
        room = ok(host.post("/api/rooms", json={"ruleset": "yacht"}))
        ok(guest.join(room["room_id"]))

        assert Match(*sockets).finish()["ended"] == "completed"
        assert room["link"].startswith(f"{url}/r/")
        assert "Strict-Transport-Security" in host.get("/").headers
        assert "Secure" in host.post("/auth/logout").headers["Set-Cookie"]
        scrape = guest.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
        assert scrape.status_code == 404
        assert {event["client"] for event in events(server) if "client" in event} == {address}

        tls.set_alpn_protocols(["h2", "http/1.1"])
        plain = socket.create_connection(("127.0.0.1", port))
        with tls.wrap_socket(plain, server_hostname="127.0.0.1") as secured:
            assert secured.selected_alpn_protocol() == "h2"


def test_while_the_app_is_down_the_proxy_says_so_and_logs_no_address(proxy, tmp_path, address):
    url, secret = f"https://127.0.0.1:{(port := free_port())}", "hunter2"
    with (
        socket.socket() as down,  # It is bound and does not listen, so it refuses.
        closing(client_at(address, url)) as visitor,
    ):
        down.bind(("127.0.0.1", 0))
        with proxy(port, down.getsockname()[1]):
            visitor.headers["Referer"] = f"{url}/r/1?k={secret}"
            cached = {"If-None-Match": "*", "Range": "bytes=0-9"}
            upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
            pages = [
                visitor.get("/", headers=cached),
                visitor.get(f"/auth/callback?code={secret}"),
                visitor.get(f"/r/1?k={secret}"),
                visitor.post(f"/admin-link/{secret}", data={"name": "はなこ"}),
            ]
            errors = [
                visitor.get("/readyz"),
                visitor.get("/ws", headers=upgrade),
                visitor.get("/ws/read", headers=upgrade),
                visitor.post(f"/api/games/{secret}/moves", json={}),
            ]

    for reply in pages:
        assert reply.headers["Content-Type"].startswith("text/html")
        assert reply.text == (DEPLOY / "down/page.html").read_text()
    for reply in errors:
        assert reply.headers["Content-Type"].startswith("application/json")
        assert reply.json() == Refusal("unavailable").to_json()
    for reply in pages + errors:
        assert reply.status_code == 503
        assert (reply.headers["Retry-After"], reply.headers["Cache-Control"]) == ("3", "no-store")
    assert secret not in (tmp_path / "proxy.log").read_text()


def test_the_lock_needs_no_compiler():
    """`deploy/build` has only setuptools. Before you add a name, run `tests/trial`."""
    packages = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    assert {each["name"] for each in packages if "wheels" not in each} <= {"http-ece", "yachtclub"}


def test_the_settings_that_the_installer_writes_are_valid(tmp_path):
    (file := tmp_path / "env").write_text(
        (DEPLOY / "yachtclub.env").read_text().format(key="k" * 64)
    )
    given = {name.removeprefix("YACHT_").lower(): v for name, v in read_as_systemd(file).items()}
    assert given.keys() <= Settings.model_fields.keys()
    assert settings_from(given).base_url == f"https://{EXAMPLE}"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("yacht.example", "yacht.example"),
        (" HTTPS://Yacht.Example./ ", "yacht.example"),
        ("http://a-1.yacht.example", "a-1.yacht.example"),
        ("ｈｔｔｐｓ：／／ｙａｃｈｔ．ｅｘａｍｐｌｅ", "yacht.example"),
        ("ヨット。jp。", "xn--9ckk8g.jp"),
        ("ﾖｯﾄ.みんな", "xn--9ckk8g.xn--q9jyb4c"),
        ("XN--9CKK8G.jp", "xn--9ckk8g.jp"),
    ],
)
def test_a_domain_is_taken_as_people_type_it(typed, clean):
    assert clean_domain(typed) == clean


@pytest.mark.parametrize(
    "typed",
    [
        *("", "yacht", "localhost", "yacht.local", "192.0.2.1", "[::1]", "*.yacht.example"),
        *("yacht.example:8443", "yacht.example/game", "ftp://yacht.example", "me@yacht.example"),
        *("yacht..example", "-a.example", "a_b.example", "a.example b.example", "a\n.example"),
        *("straße.example", f"{'a' * 64}.example", f"{'a.' * 127}example", "\udcff.example"),
    ],
    ids=ascii,
)
def test_what_can_have_no_certificate_is_refused(typed):
    with pytest.raises(Failure, match=r"(?i)give "):
        clean_domain(typed)


def test_the_installer_starts_and_explains_a_wrong_domain():
    done = subprocess.run([DEPLOY / "install", "192.0.2.1"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "is not a domain name" in done.stderr


def test_a_version_that_serves_only_errors_is_soon_given_up():
    looks = []
    # This handler answers 501 to everything.
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as broken:
        threading.Thread(target=broken.serve_forever, daemon=True).start()
        healthy = becomes_healthy(*broken.server_address, lambda: not looks.append(1), 0)
        broken.shutdown()
    assert (healthy, len(looks)) == (False, 2)


def test_going_back_on_postgresql_spares_a_database_that_is_in_use(
    postgres, postgres_template, tmp_path
):
    require("pg_dump", install="postgresql-client")
    url, settings = postgres.new_database(template=postgres_template), tmp_path / "env"
    settings.write_text(
        f"YACHT_DATABASE_URL={url}\nYACHT_DATA_DIR={tmp_path}\nYACHT_SECRET_KEY={'k' * 64}\n"
    )
    inside = [sys.executable, "-I", DEPLOY / "installer/inside_release.py", settings]
    engine = open_engine(url)
    other_server = ServerLock(engine, shared=True)
    with psycopg.connect(url, autocommit=True) as database:
        (version,) = database.execute("SELECT * FROM alembic_version").fetchone()
        run(*inside, "dump")
        database.execute("CREATE TABLE later ()")
        later = "SELECT to_regclass('later')"

        other_server.acquire()
        refused = subprocess.run([*inside, "undo", version], capture_output=True, text=True)
        other_server.release()
        assert "another server is using" in refused.stderr
        assert database.execute(later).fetchone() == ("later",)

        run(*inside, "undo", version)
        assert database.execute(later).fetchone() == (None,)
    engine.dispose()


def test_the_backup_service_keeps_two_weeks_of_backups(server, tmp_path):
    backups, settings = tmp_path / "backups", tmp_path / "yachtclub.env"
    settings.write_text(f"YACHT_DATABASE_URL={server.database_url}\n")
    backups.mkdir()
    for days in (13, 15):
        (earlier := backups / f"{days} days old").touch()
        os.utime(earlier, (then := time.time() - days * 86_400, then))
    unit = (DEPLOY / "systemd/yachtclub-backup.service").read_text()
    for original, here in {
        "/opt/yachtclub/bin/yachtclub": f"{sys.executable} -m yachtclub",
        "/etc/yachtclub.env": str(settings),
        "/var/lib/yachtclub-backups": str(backups),
        "$$": "$",
        "%%": "%",
    }.items():
        unit = unit.replace(original, here)

    for command in re.findall(r"^ExecStart\w*=(.*)", unit, re.MULTILINE):
        run(*shlex.split(command))

    kept, made = sorted(backups.iterdir())
    assert kept.name == "13 days old"
    assert made.read_bytes().startswith(b"SQLite format 3")
