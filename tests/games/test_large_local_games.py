"""Two to six seats on one device, each a person or a CPU."""

import pytest

from tests.support.players import RESIGN, next_action, ok, refusal
from yachtclub.games.verification import verify

pytestmark = pytest.mark.slow


def post(player, state, route):
    return ok(
        player.post(f"/api/games/{state['game']['id']}/{route}", json={"token": state["token"]})
    )


def test_every_reply_has_played_the_cpu_turns_that_follow(server):
    guest = server.guest()
    lineup = [{"cpu": "easy"}, "母", {"cpu": "normal"}, {"cpu": "normal"}, "子"]
    state = guest.start("local", players=lineup)
    game = state["game"]
    assert [p["name"] for p in game["players"]] == [
        "CPU1（やさしい）",
        "母",
        "CPU2（ふつう）",
        "CPU3（ふつう）",
        "子",
    ]
    assert (game["turn"], game["level"], game["players"][2]["cpu"]) == (1, None, "normal")

    state = guest.move(guest.move(state))
    scorers = [(m["seat"], m["by"]) for m in state["moves"] if m["type"] == "score"]
    assert (scorers, state["game"]["turn"]) == ([(1, "player"), (2, "cpu"), (3, "cpu")], 4)
    ended = guest.finish(state)
    totals = [p["total"] for p in ended["game"]["players"]]
    assert [p["place"] for p in ended["game"]["players"]] == [
        1 + sum(t > own for t in totals) for own in totals
    ]
    file, review = post(guest, ended, "record"), post(guest, ended, "review")
    assert (file["format"], verify(file).position.totals) == (2, tuple(totals))
    assert len(review["players"]) == len(review["chances"][0]) == 5


def test_the_longest_game_fits_in_a_request(server):
    guest = server.guest()
    state = guest.start(
        "local", "yawn", players=["👨‍👩‍👧‍👦" * 15 + last for last in "🍎🍊🍋🍇🍑🍓"]
    )
    while (game := state["game"])["status"] == "playing":
        roll = {"type": "roll", "held": [0, 1, 2, 3] if game["dice"] else [], "salt": "f" * 32}
        state = guest.move(state, roll if game["rolls_left"] else next_action(game))
    assert post(guest, state, "state")["game"]["ended"] == "completed"


def test_someone_who_leaves_is_played_on_and_the_last_person_abandons_the_game(server):
    guest = server.guest()
    state = guest.move(guest.start("local", players=["a", "b", {"cpu": "easy"}]), RESIGN)
    assert [p["left"] for p in state["game"]["players"]] == [True, False, False]
    assert (state["game"]["turn"], state["moves"][-1]["by"]) == (1, "cpu")
    assert guest.finish(state)["game"]["players"][0]["place"] == 3

    ended = guest.move(state, RESIGN)["game"]
    assert (ended["ended"], ended["winners"]) == ("abandoned", [])
    assert [(p["left"], p["place"]) for p in ended["players"]] == [
        (True, None),
        (True, None),
        (False, None),
    ]


@pytest.mark.parametrize(
    ("players", "code"),
    [
        (["a"], "bad_request"),
        (["a"] * 7, "bad_request"),
        ([{"cpu": "easy"}] * 2, "bad_request"),
        (["a", {"cpu": "genius"}], "bad_request"),
        (["a", "b", " "], "name_empty"),
        (["a", "b", {"cpu": "master"}], "master_not_ready"),
    ],
)
def test_a_bad_lineup_is_refused(server, players, code):
    body = {"ruleset": "yacht", "mode": "local", "players": players}
    assert refusal(server.guest().post("/api/games", json=body))[1] == code


def test_a_name_that_is_too_long_or_reads_as_another_seats_is_refused_with_its_place(server):
    guest = server.guest()
    for players, code in [
        (["父", "母", "あ" * 17], "name_too_long"),
        (["父", "母", "父"], "name_repeated"),
        (["Ken", "母", "ＫＥＮ"], "name_repeated"),
        (["山田 太郎", "母", " 山田　太\u200b郎"], "name_repeated"),
        (["パンダ", "母", "ﾊﾟﾝﾀﾞ"], "name_repeated"),
        (["パパ", "母", "ハ゜ハ゜"], "name_repeated"),
        (["父", "母", "cpu(つよい)", {"cpu": "hard"}], "name_repeated"),
    ]:
        body = {"ruleset": "yacht", "mode": "local", "players": players}
        error = guest.post("/api/games", json=body).json()["error"]
        assert (error["code"], error["field"]) == (code, "body.players.2")
    guest.start("local", players=["はは", "ばば", "ぱぱ", "ハハ", "👍", "👍🏽"])
