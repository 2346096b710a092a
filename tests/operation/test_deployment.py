"""The ways of installing and running the site that the docs give, tried for real."""

import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.support.nginx import documented_nginx
from tests.support.operating import (
    METRICS_TOKEN,
    ROOT,
    CustomServer,
    client_at,
    documented,
    enrol,
    events,
    plain_uvicorn,
)
from tests.support.players import Match, ok
from tests.support.programs import require
from tests.support.servers import free_port

INSTALL_SECONDS = 600
SERVICE, BACKUP_SERVICE = "[Unit]\nDescription=Yacht", "[Unit]\nDescription=Back up"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def uv():
    return os.environ.get("UV") or shutil.which("uv") or pytest.skip("pip install uv")


@pytest.fixture(scope="module")
def programs(tmp_path_factory, uv):
    """The `bin` of an environment that has none of the development tools."""
    folder = tmp_path_factory.mktemp("installed")
    run(uv, "venv", "--python", sys.executable, folder, cwd=folder)
    return folder / "bin"


def install(uv, programs, source):
    python = programs / "python"
    run(uv, "pip", "install", "-p", python, "--reinstall-package=yachtclub", source, cwd=programs)


def assert_games_can_be_played(server):
    guest = server.guest()
    files = {part for part in guest.get("/").text.split('"') if part.startswith("/static/")}
    assert {guest.get(file).status_code for file in files} == {200}
    assert guest.finish(guest.start("cpu", level="hard"))["game"]["ended"] == "completed"
    assert Match.random(server.player(), server.player()).finish()["ended"] == "completed"


@pytest.mark.timeout(INSTALL_SECONDS)
def test_a_wheel_serves_games_from_outside_the_checkout(uv, programs, tmp_path, cache_dir):
    run(uv, "build", "--wheel", "--out-dir", tmp_path / "dist", ROOT)
    install(uv, programs, next(tmp_path.glob("dist/*.whl")))
    with closing(CustomServer(tmp_path, cache_dir, [programs / "yachtclub", "serve"])) as server:
        assert_games_can_be_played(server.start())


@pytest.mark.timeout(INSTALL_SECONDS)
def test_an_install_from_git_serves_games_under_plain_uvicorn(uv, programs, tmp_path, cache_dir):
    # A repository of its own holds the files as they are now, whether committed or not.
    repository = tmp_path / "repository"
    git = [require("git", install="git"), "-c", "user.name=Test", "-c", "user.email=t@test.invalid"]
    run(*git, "init", repository)
    git += [f"--git-dir={repository / '.git'}", f"--work-tree={ROOT}"]
    shipped = ["pyproject.toml", "README.md", "migrations", "src", "static", "templates"]
    run(*git, "add", *shipped, cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot", cwd=ROOT)
    install(uv, programs, f"git+{repository.as_uri()}")
    command = plain_uvicorn(programs / "python")
    with closing(CustomServer(tmp_path / "site", cache_dir, command)) as server:
        assert_games_can_be_played(server.start())


def test_the_documented_nginx_passes_over_a_dead_machine(tmp_path, server, address):
    port = free_port()
    with (
        # With its backlog full, a listener ignores new connections as a dead machine does.
        socket.create_server(("127.0.0.1", 0), backlog=0) as dead,
        socket.create_connection(dead.getsockname()),
        documented_nginx(tmp_path, port, [dead.getsockname()[1], server.port], "127.0.0.2"),
        closing(client_at(address, f"https://127.0.0.1:{port}")) as visitor,
    ):
        assert [visitor.get("/healthz").status_code for _ in range(2)] == [200, 200]


def test_the_documented_wrapper_and_units_leave_the_settings_file_to_the_command():
    reading_it = "/opt/yachtclub/bin/yachtclub --env-file /etc/yachtclub.env "
    for block in map(documented, ("#!/bin/sh", SERVICE, BACKUP_SERVICE)):
        assert reading_it in block
        assert block.count("yachtclub.env") == 1


def test_a_match_is_played_over_tls_through_the_documented_nginx(tmp_path, cache_dir, address):
    port, proxy_address = free_port(), "127.0.0.2"
    url = f"https://127.0.0.1:{port}"
    server = CustomServer(
        tmp_path / "site",
        cache_dir,
        [sys.executable, "-m", "yachtclub", "serve"],
        {"FORWARDED_ALLOW_IPS": proxy_address},
        **{"base_url": url, "demo": False, "rate_limits": "on", "metrics_token": METRICS_TOKEN},
    )
    with (
        documented_nginx(tmp_path, port, [server.port], proxy_address) as tls,
        closing(server),
        closing(enrol(server.start(), client_at(address, url))) as host,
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


def test_the_documented_backup_service_keeps_two_weeks_of_backups(server, tmp_path):
    backups, settings = tmp_path / "backups", tmp_path / "yachtclub.env"
    settings.write_text(f"YACHT_DATABASE_URL={server.database_url}\n")
    backups.mkdir()
    for days in (13, 15):
        (earlier := backups / f"{days} days old").touch()
        os.utime(earlier, (then := time.time() - days * 86_400, then))
    unit = documented(BACKUP_SERVICE)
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
