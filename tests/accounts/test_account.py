import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.players import RESIGN, Match, ok, refusal
from yachtclub.games.verification import verify


def assert_session_ends(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.expect("nothing")
    assert closed.value.rcvd.code == 4401
    assert socket.player.get("/api/me").status_code == 401


def listed(viewer, route="leaderboard"):
    return [entry["user"] for entry in ok(viewer.get(f"/api/{route}?ruleset=yacht"))["entries"]]


def test_a_rename_reaches_live_and_old_games(site):
    first, second = site.players(2)
    old = first.finish(first.start("cpu"))["game"]["id"]
    match = Match.random(first, second)
    match.move()
    assert refusal(first.patch("/api/me", json={"name": "\u202ea"})) == (400, "name_control")
    ok(first.patch("/api/me", json={"name": "<b>𠮷田</b>"}))
    assert "<b>𠮷田</b>" in [player["name"] for player in match.move()["players"]]
    assert first.game(old)["game"]["players"][0]["name"] == "<b>𠮷田</b>"
    assert "<b>𠮷田" not in first.get("/").text


@pytest.mark.slow
def test_signing_out_reaches_a_socket_behind_hundreds_of_others(server):
    crowd, last = server.player(), server.player()
    for _ in range(210):
        crowd.socket()
    socket = last.socket()
    last.post("/auth/logout")
    assert_session_ends(socket)


def test_signing_out_ends_this_session_and_everywhere_ends_them_all(site):
    phone = site.player()
    laptop, tablet = site.player(phone.name), site.player(phone.name)
    sockets = [device.socket() for device in (phone, laptop, tablet)]
    copied = dict(phone.cookies)
    phone.post("/auth/logout")
    phone.cookies.update(copied)
    assert_session_ends(sockets[0])
    assert sockets[1].drain() == []
    laptop.post("/auth/logout", data={"everywhere": "1"})
    assert_session_ends(sockets[1])
    assert_session_ends(sockets[2])


def test_a_live_games_secret_is_in_no_export_message_or_row(site):
    player, opponent = site.players(2)
    finished = player.finish(player.start(ruleset="yawn"))["game"]
    solo = player.move(player.start())
    match = Match.random(player, opponent)
    shown = json.dumps(match.move())
    export = player.get("/api/me/export")
    stored = str(site.sql("SELECT * FROM games WHERE finished_at IS NULL"))
    secrets = [player.move(solo, RESIGN)["game"]["secret"], match.move(RESIGN)["secret"]]
    assert not any(secret in export.text + shown + stored for secret in secrets)
    data = ok(export)
    assert {record["game"]["id"] for record in data["open_games"]} == {solo["game"]["id"], match.id}
    assert [verify(record).id for record in data["games"]] == [finished["id"]]
    assert data["account"]["name"] == player.name


def test_deleting_an_account_forfeits_its_match_and_leaves_the_opponents_history_whole(site):
    leaver, stayer = site.players(2)
    leaver.befriend(stayer)
    solo = leaver.finish(leaver.start())["game"]["id"]
    leaver.start(ruleset="yawn")
    match = Match.random(leaver, stayer)
    match.move()
    ok(leaver.delete("/api/me"))
    seat = match.players.index(stayer)
    assert match.sockets[seat].expect_game(ended="forfeit")["winners"] == [seat]
    assert_session_ends(match.sockets[1 - seat])
    (past,) = ok(stayer.get("/api/history"))["games"]
    gone = past["players"][1 - seat]
    assert (past["outcome"], gone["user"], gone["name"]) == ("win", None, "退会したプレイヤー")
    assert verify(stayer.game(match.id)).ended == "forfeit"
    assert stayer.get(f"/api/games/{solo}").status_code == 404
    assert ok(stayer.get("/api/friends"))["friends"] == []
    assert leaver.id not in listed(stayer) + listed(stayer, "ratings")
    assert leaver.name not in str(
        [site.sql(f"SELECT * FROM {t}") for t in ("games", "seats", "results")]
    )
    assert site.player(leaver.name).id != leaver.id


@pytest.mark.slow
def test_an_operator_finds_renames_bans_and_unbans_a_player(site):
    command = site.servers[0].command
    cheat, other = site.players(2)
    cheat.finish(cheat.start())
    match = Match.random(cheat, other)
    seat = match.players.index(cheat)
    assert command("players", "rename", cheat.friend_code.lower(), "100%名前").returncode == 0
    assert command("players", "find", "0%名").stdout.split()[0] == cheat.id

    assert "banned" in command("players", "ban", cheat.id).stdout
    assert_session_ends(match.sockets[seat])
    assert match.sockets[1 - seat].expect_game(ended="forfeit")["winners"] == [1 - seat]
    assert cheat.id not in listed(other) + listed(other, "ratings")
    assert refusal(cheat.post("/auth/demo", data={"name": cheat.name})) == (403, "banned")

    assert command("players", "unban", cheat.id).returncode == 0
    assert cheat.id in listed(cheat.sign_in(cheat.name))


@pytest.mark.slow
def test_a_ban_outlasts_deleting_the_account(server):
    cheat = server.player()
    assert server.command("players", "ban", cheat.id).returncode == 0
    assert server.command("players", "delete", "--yes", cheat.id).returncode == 0
    assert refusal(cheat.post("/auth/demo", data={"name": cheat.name})) == (403, "banned")
    unknown = server.command("players", "ban", cheat.id)
    assert (unknown.returncode, unknown.stderr.count("\n")) == (1, 1)
