"""Metrics, logs, backups and keys, as an operator handles them."""

import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.support.operating import METRICS_TOKEN, ROOT, events, metric
from tests.support.players import Match, ok, refusal
from tests.support.servers import eventually
from tests.support.sites import Site
from tests.support.traffic import Traffic
from yachtclub.games.verification import verify
from yachtclub.store.backup import back_up
from yachtclub.store.engine import open_engine
from yachtclub.web.auth.identity import COOKIE

DATABASE = "demo.sqlite3"
NEW_KEY = "the-key-after-the-rotation"


@pytest.mark.parametrize("given", ["", "Bearer", "Bearer None", f"Bearer {METRICS_TOKEN}"])
def test_metrics_are_hidden_from_everyone_by_default(server, given):
    response = server.guest().get("/metrics", headers={"Authorization": given})
    assert refusal(response) == (404, "not_found")


def test_metrics_need_the_token_and_count_what_happens(single):
    (server,) = single.servers
    assert server.guest().get("/metrics", headers={"Authorization": "Bearer no"}).status_code == 404
    names = ["yacht_games_finished_total", "yacht_refusals_total"]
    before = [metric(server, name) for name in names]

    match = Match.in_room(*single.players(2))
    match.waiter.move(match.game)
    match.waiter.expect_error()
    match.move({"type": "resign"})

    assert [metric(server, name) for name in names] == [count + 1 for count in before]
    assert metric(server, "yacht_request_seconds_count", route="/api/rooms/join", status="200")
    eventually(lambda: metric(server, "yacht_sockets") == 2)


def test_the_docs_describe_every_metric(single):
    scraped = single.guest().get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
    kinds = [line.split() for line in scraped.text.splitlines() if line.startswith("# TYPE yacht_")]
    page = (ROOT / "docs/operating.md").read_text()
    assert kinds
    assert [name for _, _, name, _ in kinds if name not in page and "_created" not in name] == []


def test_logs_are_json_lines_that_hold_nothing_private(single):
    (server,) = single.servers
    host, guest = single.players(2)
    sealed = host.move(host.start("cpu"))
    host.post(f"/api/games/{sealed['game']['id']}/moves", json={"token": sealed["token"]})
    room_id = host.open_room()
    for path in (f"/api/rooms/{room_id}", "/auth/callback?code=from-google", "/x/from-google"):
        host.get(path)
    host.post("/auth/demo", content="x", headers={"Content-Type": "multipart/form-data;boundary=b"})
    match = Match.in_room(host, guest)
    match.move({"type": "resign"})
    metric(server, "yacht_sockets")
    host.get("/api/me/export")

    logged = eventually(lambda: [e for e in events(server) if e.get("route") == "/api/me/export"])
    assert {"timestamp", "level", "method", "status", "ms", "client"} <= logged[0].keys()
    private = [
        *(host.cookies[COOKIE], host.name, host.friend_code, f"/{room_id}", "from-google"),
        *(sealed["token"], match.game["secret"], METRICS_TOKEN),
        (server.settings["data_dir"] / "secret.key").read_text().strip(),
    ]
    assert [text for text in private if text in server.log] == []


def test_a_backup_taken_during_play_restores_players_and_live_games(single, new_server, tmp_path):
    (server,) = single.servers
    match = Match.in_room(*single.players(2))
    match.move()
    backup = tmp_path / "backup.sqlite3"
    with Traffic(single) as traffic:
        traffic.goes_on()
        assert server.command("backup", backup).returncode == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    restored = new_server(start=False)
    assert restored.command("restore", backup).returncode == 0
    shutil.copy(server.settings["data_dir"] / "secret.key", restored.settings["data_dir"])
    restored.start()

    resumed = Match(*(player.socket(restored.url) for player in match.players))
    assert (resumed.game["version"], resumed.game["dice"]) == (1, match.game["dice"])
    assert resumed.finish()["ended"] == "completed"
    finished = Site([restored]).sql("SELECT id FROM games WHERE finished_at IS NOT NULL")
    assert set(Site([restored]).sql("SELECT game_id FROM results")) == set(finished)
    for (game_id,) in finished:
        assert verify(restored.guest().game(game_id)).ended


def test_restoring_refuses_a_running_site_or_a_bad_file_and_keeps_what_it_replaces(
    new_server, tmp_path
):
    server = new_server()
    early, backup = server.player(), tmp_path / "backup.sqlite3"
    server.command("backup", backup)
    late, whole = server.player(), backup.read_bytes()
    assert "stop it first" in server.command("restore", backup).stderr
    server.kill()

    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE notes (text)")
    for name, content in {"empty": b"", "text": b"hello" * 999, "cut": whole[:-5000]}.items():
        (tmp_path / name).write_bytes(content)
    for name in ("other", "empty", "text", "cut"):
        assert "not a whole backup" in server.command("restore", tmp_path / name).stderr

    kept = server.command("restore", backup).stdout.split()[-1]
    server.start()
    assert [player.get("/api/me").status_code for player in (early, late)] == [200, 401]
    server.kill()
    assert server.command("restore", kept).returncode == 0
    server.start()
    assert ok(late.get("/api/me"))["id"] == late.id
    assert backup.read_bytes() == whole


def test_rotating_the_key_ends_no_saved_game_no_live_game_and_no_session(new_server):
    server = new_server()
    player = server.player()
    saved, untouched = player.move(player.start("cpu")), player.start("cpu")
    ranked = player.move(player.start("solo"))
    match = Match.in_room(player, server.player())
    match.move()
    key_file = server.settings["data_dir"] / "secret.key"
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600

    server.settings |= {"secret_key": NEW_KEY, "old_secret_keys": key_file.read_text().strip()}
    server.restart()
    saved, ranked = player.move(saved), player.move(ranked)
    assert "resealed: 2" in server.command("reseal").stdout

    server.settings["old_secret_keys"] = None
    server.restart()
    assert player.finish(saved)["game"]["ended"] == "completed"
    assert player.finish(ranked)["game"]["ended"] == "completed"
    Match(*(seated.socket() for seated in match.players)).finish()
    assert verify(player.game(match.id)).commitment == match.game["commitment"]
    assert refusal(player.try_move(untouched, {"type": "roll"})) == (400, "bad_token")


def test_a_server_without_the_key_of_a_live_game_starts_only_once_that_game_is_given_up(
    single, new_server
):
    player = single.player()
    finished, stranded = player.finish(player.start("solo")), player.start("solo")
    server = new_server(start=False, secret_key=NEW_KEY)
    server.settings["data_dir"].mkdir()
    back_up(open_engine(single.servers[0].database_url), server.settings["data_dir"] / DATABASE)

    (line,) = server.command("serve", "--port", "0").stderr.splitlines()
    assert "YACHT_OLD_SECRET_KEYS" in line
    assert server.command("reseal", "--discard-unreadable").returncode == 0

    returning = server.start().player(player.name)
    assert refusal(returning.get(f"/api/games/{stranded['game']['id']}")) == (404, "not_found")
    assert verify(returning.game(finished["game"]["id"])).ended == "completed"
    assert ok(returning.try_move(returning.start("solo"), {"type": "roll"}))["game"]["ranked"]
