from tests.support.players import ok, refusal

ROLL, RESIGN = {"type": "roll"}, {"type": "resign"}


def stats(player, mode="all"):
    return ok(player.get(f"/api/stats?ruleset=yacht&mode={mode}"))


def place(player):
    return ok(player.get("/api/leaderboard?ruleset=yacht"))["me"]


def test_a_signed_in_solo_game_is_stored_and_resumes_on_another_device(site):
    phone = site.player()
    started = phone.start()
    assert (started["token"], started["game"]["ranked"]) == (None, True)
    rolled = phone.move(started)
    laptop = site.player(phone.name)
    assert ok(laptop.get("/api/games"))["games"] == [rolled["game"]]
    assert refusal(laptop.try_move(started, ROLL)) == (409, "stale")
    scored = laptop.move(rolled)
    assert phone.move(scored)["game"]["version"] == 3


def test_no_die_or_score_comes_from_the_client(site):
    player = site.player()
    rolled = player.move(player.start(), ROLL | {"dice": [9] * 5})
    scored = player.move(rolled, {"type": "score", "category": "choice", "points": 99})
    assert scored["game"]["players"][0]["total"] == sum(rolled["game"]["dice"]) <= 30


def test_a_finished_game_ranks_and_anyone_can_open_it(site):
    player = site.player()
    game = player.finish(player.start())["game"]
    assert game["personal_best"] is True
    entry = place(player)
    assert (entry["score"], entry["name"]) == (game["players"][0]["total"], player.name)
    assert site.guest().game(entry["game"])["game"] == game


def test_a_restart_abandons_only_that_rulesets_game_and_is_counted(site):
    player = site.player()
    first, yawn = player.move(player.start())["game"], player.start(ruleset="yawn")["game"]
    second = player.start()["game"]
    assert player.game(first["id"])["game"]["ended"] == "abandoned"
    assert {game["id"] for game in ok(player.get("/api/games"))["games"]} == {
        second["id"],
        yawn["id"],
    }
    counted = stats(player)
    assert (counted["abandoned"], counted["completed"], counted["mean"]) == (1, 0, None)
    assert place(player) is None


def test_a_solo_game_can_be_moved_over_the_socket(site):
    player = site.player()
    socket = player.socket()
    socket.move(player.start()["game"])
    assert socket.expect_game()["version"] == 1


def test_sealed_games_are_private_never_rank_and_only_cpu_games_count(site):
    player, friend = site.players(2)
    player.befriend(friend)
    played = [
        player.finish(player.start(mode, **terms))["game"]["id"]
        for mode, terms in (("solo", {"practice": True}), ("local", {}), ("cpu", {"level": "easy"}))
    ]
    history = ok(player.get("/api/history"))["games"]
    assert [(past["game"], past["counted"]) for past in history[::-1]] == [
        *zip(played, (False, False, True), strict=True)
    ]
    assert (stats(player)["games"], stats(player, "cpu")["games"], place(player)) == (1, 1, None)
    assert [level["level"] for level in stats(player)["levels"]] == ["easy"]
    for game_id in played:
        assert player.game(game_id)["game"]["ended"] == "completed"
        assert refusal(friend.get(f"/api/games/{game_id}")) == (404, "not_found")


def test_only_the_first_finish_of_a_token_is_kept(site):
    player = site.player()
    started = player.start("cpu")
    player.move(started, RESIGN)
    assert player.finish(started)["game"]["ended"] == "completed"
    assert [past["ended"] for past in ok(player.get("/api/history"))["games"]] == ["resigned"]


def test_a_game_outlives_the_account_that_started_it(site):
    player = site.player()
    started = player.start("cpu")
    ok(player.delete("/api/me"))
    assert player.finish(started)["game"]["ended"] == "completed"


def test_history_and_export_page_without_gaps_while_new_games_end(site):
    player = site.player()
    played = [player.move(player.start("cpu"), RESIGN)["game"]["id"] for _ in range(23)]
    first = ok(player.get("/api/history?ruleset=yacht&mode=cpu"))
    player.move(player.start("cpu"), RESIGN)
    second = ok(player.get("/api/history", params={"before": first["next"]}))
    assert [past["game"] for past in first["games"] + second["games"]] == played[::-1]
    assert second["next"] is None
    assert [record["game"]["id"] for record in ok(player.get("/api/me/export"))["games"]][
        :23
    ] == played
    assert ok(player.get("/api/history?ruleset=yawn"))["games"] == []


def test_accuracy_in_the_stats_is_that_of_the_review(site):
    player = site.player()
    game_id = player.finish(player.start())["game"]["id"]
    (reviewed,) = ok(player.post(f"/api/games/{game_id}/review"))["players"]
    for _ in range(2):
        trend = ok(player.get("/api/stats/accuracy?ruleset=yacht"))
        assert [point["game"] for point in trend["trend"]] == [game_id]
        assert abs(trend["mean"] - reviewed["accuracy"]) < 1e-9
