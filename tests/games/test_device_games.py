"""Games that a browser played by itself, as the server takes them in."""

import json

import pytest

from tests.support.offline import device_game
from tests.support.players import ok, refusal


def history(player):
    return ok(player.get("/api/history"))["games"]


def test_one_joins_its_players_history_once_with_its_date_and_counts_for_nothing(site):
    player = site.player()
    path, body = device_game(owner=player.id)
    game = ok(player.put(path, json=body))["game"]
    ok(player.put(path, json=body | device_game(owner=player.id, dice=(6,) * 5)[1]))

    (past,) = history(player)
    assert (past["total"], past["finished_at"]) == (47, body["moved_at"])
    assert (past["rolled_by"], past["counted"]) == ("device", False)
    assert ok(player.get("/api/stats?ruleset=yacht"))["games"] == 0
    assert ok(player.post(f"/api/games/{game['id']}/review"))["players"][0]["total"] == 47
    assert ok(player.post(f"/api/games/{game['id']}/result"))["rank"] is None
    assert ok(player.get("/api/stats/leaks?ruleset=yacht"))["games"] == 0
    assert refusal(site.player().get(f"/api/games/{game['id']}")) == (404, "not_found")


def test_a_corrected_score_pad_replaces_only_its_own_players_entry_and_has_no_review(server):
    player, other = server.player(), server.player()
    path, body = device_game(list("父母子孫祖犬"), "yawn", "hand", player.id)
    corrected = device_game(body["names"], "yawn", "hand", player.id, dice=(6,) * 5)[1]
    corrected["moved_at"] = body["moved_at"] + 1
    for sent in (body, corrected, body):
        game = ok(player.put(path, json=sent))["game"]
    ok(other.put(path, json=body | {"owner": other.id, "moved_at": 2**60}))

    assert ([past["total"] for past in history(player)], history(other)) == ([170], [])
    assert refusal(player.post(f"/api/games/{game['id']}/review")) == (422, "no_review")


def test_only_the_player_who_began_it_can_send_it_and_a_guests_waits_to_be_claimed(server):
    player, other = server.player(), server.player()
    path, body = device_game(owner=player.id)
    assert refusal(other.put(path, json=body)) == (409, "player_changed")
    assert refusal(server.guest().put(path, json=body)) == (401, "sign_in_required")

    state = ok(player.put(path, json=body | {"owner": None}))
    assert history(player) == []
    ok(player.try_claim(state))
    assert (len(history(player)), refusal(other.try_claim(state))) == (1, (409, "already_claimed"))


ROLL = {"type": "roll", "held": [], "dice": [1, 2, 3, 4, 6]}


@pytest.mark.parametrize(
    ("spoil", "code", "words"),
    [
        (lambda moves: moves[1:], "illegal_game", "1手目"),
        (lambda moves: [ROLL] * 3 + moves, "illegal_game", "4手目"),
        (lambda moves: [ROLL, ROLL | {"held": [0], "dice": [6] * 5}], "illegal_game", "2手目"),
        (lambda moves: moves[:2] + moves, "illegal_game", "記入済み"),
        (lambda moves: [*moves, ROLL], "illegal_game", "25手目"),
        (lambda moves: [ROLL | {"held": [9]}], "illegal_game", "1手目"),
        (lambda moves: moves[:-1], "not_finished", "終わって"),
        (lambda moves: [ROLL | {"dice": [7] * 5}, *moves[1:]], "bad_request", "形式"),
        (lambda moves: moves * 14, "too_large", "大きすぎ"),
    ],
)
def test_an_illegal_or_oversized_one_is_refused_with_its_fault(server, spoil, code, words):
    player = server.player()
    path, body = device_game(owner=player.id)
    error = player.put(path, json=body | {"moves": spoil(body["moves"])}).json()["error"]
    assert (error["code"], words in error["message"], history(player)) == (code, True, [])


def test_it_cannot_take_the_id_of_a_game_that_the_server_rolled(server):
    guest = server.guest()
    path = f"/api/device-games/{guest.start()['game']['id']}"
    assert refusal(guest.put(path, json=device_game()[1])) == (400, "bad_request")


def test_verify_never_vouches_for_one_and_passes_over_it_in_an_export(server, tmp_path):
    player = server.player()
    path, body = device_game(owner=player.id)
    ok(player.put(path, json=body))
    player.move(player.start(), {"type": "resign"})
    export = ok(player.get("/api/me/export"))
    own = next(file for file in export["games"] if file["game"]["rolled_by"] == "device")

    def verify(document):
        (tmp_path / "file.json").write_text(json.dumps(document))
        return server.command("verify", tmp_path / "file.json")

    whole, alone = verify(export), verify(own)
    assert sorted(line.split()[0] for line in whole.stdout.splitlines()) == ["Skipped", "Verified"]
    assert (whole.returncode, alone.returncode, "rolled offline" in alone.stderr) == (0, 1, True)
