"""A finished game is analysed once, and its result comes in one reply."""

import json

import pytest

from tests.support.deals import total
from tests.support.players import Match, ok, refusal, worst_action
from tests.support.sites import Site


def result(player, state):
    body = {"token": state.get("token")}
    return ok(player.post(f"/api/games/{state['game']['id']}/result", json=body))


def summaries(site, state):
    query = "SELECT summary FROM seats WHERE game_id = :id ORDER BY seat"
    return [text and json.loads(text) for (text,) in site.sql(query, id=state["game"]["id"])]


def replace_summary(site, state, summary):
    query = "UPDATE seats SET summary = :summary WHERE game_id = :id AND seat = 0"
    site.sql(query, summary=json.dumps(summary), id=state["game"]["id"])


def drills(site, player):
    return site.sql("SELECT id FROM mistakes WHERE user_id = :id ORDER BY id", id=player.id)


def test_a_results_figures_are_those_of_the_review_and_serve_both_players(site):
    match = Match.random(*site.players(2))
    (first, second), path = match.players, f"/api/games/{match.id}"
    assert refusal(first.post(f"{path}/result"))[1] == "not_finished"
    state = {"game": match.finish()}
    assert summaries(site, state) == [None, None]
    figures = result(first, state)["players"]
    assert [summary["figures"] for summary in summaries(site, state)] == figures
    assert drills(site, second)
    assert [len(seat.pop("turns")) for seat in figures] == [12, 12]
    assert figures == ok(first.post(f"{path}/review"))["players"]


def test_every_reader_takes_the_summary_that_an_attempts_last_move_stored(site):
    player = site.player()
    (deal,) = player.challenge()["deals"]
    state = player.finish(player.attempt(deal))
    (summary,) = summaries(site, state)
    standing = ok(player.get(f"/api/deals/{deal['id']}"))["standings"][0]
    assert standing["loss"] == summary["figures"]["loss"] > 0

    planted = {"habits": {}, "played": 1, "figures": summary["figures"] | {"accuracy": 12.5}}
    replace_summary(site, state, planted)
    assert result(player, state)["players"] == [planted["figures"]]
    assert ok(player.get("/api/stats/accuracy?ruleset=yacht"))["mean"] == 12.5
    assert ok(player.get("/api/stats/grade?ruleset=yacht"))["loss_per_game"] == 0
    assert ok(player.get("/api/me/export"))["games"][0]["analysis"] == planted


def test_a_summary_from_before_the_upgrade_gains_its_figures_and_keeps_its_drills(site):
    player = site.player()
    state = player.finish(player.start())
    expected, made = result(player, state), drills(site, player)
    (summary,) = summaries(site, state)
    replace_summary(site, state, {"habits": summary["habits"], "played": 1})
    assert result(player, state)["players"] == expected["players"]
    assert (summaries(site, state), drills(site, player)) == ([summary], made)


def test_a_token_that_ends_in_another_way_has_its_own_figures(server):
    player = server.player()
    begun = player.start("cpu")
    for state in (player.finish(begun), player.finish(begun, worst_action)):
        assert result(player, state)["players"][0]["total"] == total(state)


def test_a_result_says_where_it_stands(new_server):
    server = new_server()
    player, guest = server.player(), server.guest()
    assert result(guest, alone := guest.finish(guest.start(), worst_action))["rank"] is None
    better, worse = player.finish(player.start()), player.finish(player.start(), worst_action)
    first = {"rank": 1, "listed": True, "players": None, "best": None}
    assert result(player, better)["rank"] == result(guest, better)["rank"] == first
    assert result(player, worse)["rank"] == first | {"best": total(better)}
    assert result(guest, worse)["rank"] is None
    assert result(guest, alone)["rank"] == first | {"rank": 2, "listed": False}

    (deal,) = player.challenge()["deals"]
    assert result(player, player.finish(player.attempt(deal)))["rank"] == first | {"players": 1}
    unlisted = result(guest, guest.finish(guest.attempt(deal), worst_action))["rank"]
    assert unlisted == {"rank": 2, "listed": False, "players": 2, "best": None}
    assert Site([server]).sql("SELECT count(*) FROM seats") == [(3,)]


@pytest.mark.slow
def test_only_the_game_that_gave_a_grade_tells_of_it(server):
    player = server.player()
    games = [player.finish(player.start()) for _ in range(10)]
    grade = ok(player.get("/api/stats/grade?ruleset=yacht"))["grade"]
    assert [result(player, state)["promotion"] for state in games[-2:]] == [None, grade]
    assert result(server.player(), games[-1])["promotion"] is None
