"""A signed-in player's token games: their history, their stats and their name."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.players import Match, ok, refusal, worst_action


def post(player, state, route, **body):
    body = {"token": state["token"]} | body
    return player.post(f"/api/games/{state['game']['id']}/{route}", json=body)


def history(player):
    return ok(player.get("/api/history"))["games"]


def cpu_stats(player):
    stats = ok(player.get("/api/stats?ruleset=yacht&mode=cpu"))
    return {name: stats[name] for name in ("games", "abandoned", "losses") if stats[name]}


def own_seat(view):
    return view["players"][0]["name"], view["players"][0]["user"]


def test_a_game_that_ends_under_a_lock_is_archived_once_when_its_token_is_next_read(new_server):
    server = new_server()
    player = server.player()
    state = player.start("cpu")
    with closing(sqlite3.connect(server.database_url.removeprefix("sqlite:///"), 30)) as other:
        other.execute("BEGIN IMMEDIATE")
        finished = player.finish(state)
    assert finished["archive_pending"]

    for reader in (server.guest(), player):
        assert not ok(post(reader, finished, "state"))["archive_pending"]
        assert [past["game"] for past in history(player)] == [state["game"]["id"]]
    assert cpu_stats(player)["games"] == 1


def test_an_abandoned_cpu_game_counts_once_and_a_resigned_one_is_still_a_loss(site):
    player = site.player()
    state = player.move(player.start("cpu"))
    abandoned = ok(post(player, state, "abandon"))
    assert (abandoned["game"]["ended"], abandoned["game"]["winners"]) == ("abandoned", [])
    for token in (state, abandoned):
        ok(post(player, token, "abandon"))
    player.finish(state)
    assert [(past["ended"], past["outcome"]) for past in history(player)] == [("abandoned", None)]
    assert cpu_stats(player) == {"games": 1, "abandoned": 1}
    ok(post(player, abandoned, "review"))

    player.move(player.start("cpu"), {"type": "resign"})
    assert cpu_stats(player) == {"games": 2, "abandoned": 1, "losses": 1}


def test_practice_that_is_finished_again_replaces_its_entry_in_the_history(site):
    player = site.player()
    first = player.finish(player.start(practice=True), worst_action)
    game_id = first["game"]["id"]
    ok(post(player, first, "result"))
    state = first
    for _ in range(8):
        state = ok(post(player, state, "undo"))
    second = player.finish(state)
    ok(post(player, first, "state"))  # As from a tab that still has the first finish.

    (past,) = history(player)
    assert past["total"] == second["game"]["players"][0]["total"]
    for route in ("review", "result", "replay"):
        stored = ok(player.post(f"/api/games/{game_id}/{route}"))
        held = ok(post(player, second, route))
        assert stored == held


def test_only_its_player_can_abandon_a_ranked_game_and_nobody_a_match(server):
    player, friend = server.player(), server.player()
    match = Match.in_room(player, friend)
    assert refusal(player.post(f"/api/games/{match.id}/abandon")) == (400, "bad_action")
    ranked = player.start()
    assert refusal(post(friend, ranked, "abandon")) == (403, "not_a_player")
    assert refusal(post(server.guest(), ranked, "abandon")) == (401, "sign_in_required")
    for _ in range(2):
        assert ok(post(player, ranked, "abandon"))["game"]["ended"] == "abandoned"


def test_a_game_on_one_device_has_no_outcome_but_every_name_and_place(server):
    owner = server.player()
    game = owner.finish(owner.start("local", players=["はなこ", owner.name]))["game"]
    (past,) = history(owner)
    assert past["outcome"] is None
    assert past["players"] == [
        {field: player[field] for field in ("name", "user", "cpu", "total", "place")}
        for player in game["players"]
    ]


@pytest.mark.parametrize("deleted", [False, True], ids=["renamed", "deleted"])
def test_an_old_token_shows_the_current_name_on_every_route(server, deleted):
    player, reader = server.player(), server.guest()
    live = player.start("cpu")
    finished = player.move(player.move(player.start("cpu")), {"type": "resign"})
    ok(player.delete("/api/me") if deleted else player.patch("/api/me", json={"name": "改名"}))
    now = ("退会したプレイヤー", None) if deleted else ("改名", player.id)

    read = ok(post(reader, live, "state"))
    assert (own_seat(read["game"]), read["owner"]) == (now, player.id)
    assert ok(post(reader, read, "state"))["token"] == read["token"]
    ended = reader.finish(read)
    assert (own_seat(ended["game"]), ended["archive_pending"]) == (now, False)
    assert own_seat(ok(post(reader, finished, "record"))["game"]) == now
    assert {own_seat(view) for view in ok(post(reader, finished, "replay"))["views"]} == {now}


def test_a_hint_has_the_mark_that_playing_it_gets(server):
    guest = server.guest()
    state = guest.move(guest.start(practice=True))
    question = {"ruleset": "yacht", "dice": state["game"]["dice"], "rolls_left": 2}
    for option in ok(guest.post("/api/analysis", json=question))["options"]:
        assert guest.move(state, option["action"])["verdict"]["mark"] == option["mark"]
