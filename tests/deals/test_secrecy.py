"""An open deal's dice reach nobody who has not played them, and can be checked afterwards."""

import hashlib
import json

import pytest

from tests.support.deals import dealt, page_of
from tests.support.players import RESIGN, ok, refusal

pytestmark = pytest.mark.slow

READING = ("review", "replay", "record", "result")


def statuses(reader, game_id, other_id):
    """Of every route that reads a finished game."""
    return {
        reader.get(f"/api/games/{game_id}").status_code,
        *(reader.post(f"/api/games/{game_id}/{route}").status_code for route in READING),
        reader.post(f"/api/games/{game_id}/retry", json={"version": 1}).status_code,
        reader.post("/api/comparison", json={"games": [game_id, other_id]}).status_code,
    }


def test_only_those_who_completed_an_open_deal_can_read_its_games(site):
    maker, finisher, friend, partway, quitter = site.players(5)
    maker.befriend(friend)
    challenge = maker.challenge()
    (deal,) = challenge["deals"]
    socket = friend.socket()
    state = maker.move(maker.attempt(deal))
    game_id = state["game"]["id"]

    socket.send("watch", game=game_id)
    assert socket.expect_error() == "not_found"
    for command in (
        {"type": "react", "reaction": "nice"},
        {"type": "move", "version": 0, "action": {"type": "roll"}},
        {"type": "hold", "version": 0, "held": []},
    ):
        socket.send(**command, game=game_id)
        assert "game" not in socket.expect("error")
    assert "game" not in friend.try_move(state, {"type": "roll"}).json()
    assert "game" not in friend.post(f"/api/games/{game_id}/abandon").json()
    maker.finish(state)
    assert "dice" not in str(socket.drain())

    other_id = finisher.finish(finisher.attempt(deal))["game"]["id"]
    partway.move(partway.attempt(deal))
    quitter.move(quitter.attempt(deal), RESIGN)
    outsiders = (friend, partway, quitter, site.guest())
    for reader in outsiders:
        assert statuses(reader, game_id, other_id) == {404}
        assert "dice" not in str(page_of(reader, challenge))
    assert statuses(finisher, game_id, other_id) == {200}
    assert refusal(
        friend.post("/api/games", json={"ruleset": "yacht", "mode": "solo", "rival": game_id})
    ) == (404, "no_such_rival")

    ok(maker.post(f"/api/challenges/{challenge['id']}/close"))
    assert statuses(friend, game_id, other_id) == {404}
    partway.move(partway.attempt(deal), RESIGN)
    assert [statuses(reader, game_id, other_id) for reader in outsiders] == [{200}] * 4


def test_a_guest_compares_by_showing_their_completed_token(server):
    maker, guest = server.player(), server.guest()
    deal, other_deal, _ = maker.challenge(games=3)["deals"]
    game_id = maker.finish(maker.attempt(deal))["game"]["id"]

    def compare(state):
        held = {"id": state["game"]["id"], "token": state["token"]}
        return guest.post("/api/comparison", json={"games": [game_id, game_id], "held": held})

    started = guest.move(guest.attempt(deal))
    assert compare(started).status_code == 404
    assert compare(guest.move(started, RESIGN)).status_code == 404
    assert compare(guest.finish(guest.attempt(other_deal))).status_code == 404
    assert compare(guest.finish(started)).status_code == 200


def test_a_rivals_round_shows_only_once_the_player_has_scored_it(server):
    maker = server.player()
    (deal,) = maker.challenge()["deals"]
    record = maker.finish(maker.attempt(deal))["game"]
    order = [m["category"] for m in maker.game(record["id"])["moves"] if m["type"] == "score"]

    for player in (server.player(), server.guest()):
        state = player.attempt(deal, rival=record["id"])
        for scored in range(4):
            state = player.move(state)
            rival = state["game"]["rival"]
            shown = {id: points for id, points in rival["sheet"].items() if points is not None}
            assert shown == {id: record["players"][0]["sheet"][id] for id in order[:scored]}
            assert (rival["name"], rival["total"]) == (
                maker.name,
                sum(shown.values()) + rival["bonus"],
            )
            before, state = state, player.move(state)
        resigned = player.move(state, RESIGN)["game"]
        assert resigned["rival"] == state["game"]["rival"] != before["game"]["rival"]


def test_the_secret_is_nowhere_until_the_reveal_and_verify_waits_for_it(server, tmp_path):
    player = server.player()
    challenge = player.challenge("yawn")
    (deal,) = challenge["deals"]
    state = player.move(player.attempt(deal))
    state = player.move(state, {"type": "roll", "held": [0, 3], "salt": "ff"})
    game_id = player.finish(state)["game"]["id"]
    solo_id = player.finish(player.start())["game"]["id"]

    def verify(file):
        (tmp_path / "file.json").write_text(json.dumps(file))
        return server.command("verify", tmp_path / "file.json")

    export = ok(player.get("/api/me/export"))
    waiting = verify(export)
    assert waiting.returncode == 0
    assert [line.split()[:2] for line in waiting.stdout.splitlines()] == [
        ["Waiting", f"{game_id!r}:"],
        ["Verified", f"{solo_id!r}:"],
    ]
    assert [file["format"] for file in export["games"]] == [2, 2]
    assert export["attempts"][0]["game_id"] == game_id
    assert export["challenges"][0]["id"] == challenge["id"]
    replies = [export, *(ok(player.post(f"/api/games/{game_id}/{route}")) for route in READING)]
    stored = b"".join(path.read_bytes() for path in server.settings["data_dir"].glob("*.sqlite3*"))

    secret = ok(player.post(f"/api/challenges/{challenge['id']}/close"))["deals"][0]["secret"]
    assert secret not in str(replies) + server.log
    assert secret.encode() not in stored
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() == deal["commitment"]
    file = ok(player.post(f"/api/games/{game_id}/record"))
    first, second = (dealt(bytes.fromhex(secret), deal["id"], 1, roll) for roll in (1, 2))
    assert file["moves"][1]["dice"] == [first[0], *second[:2], first[3], second[2]]
    assert verify(file).stdout.startswith("Verified")
    file["moves"][0]["dice"][0] = first[0] % 6 + 1
    assert verify(file).returncode == 1
