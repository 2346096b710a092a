"""What a player's own games give: drills, leaks and a grade."""

from statistics import fmean

import pytest

from tests.support.players import RESIGN, Match, next_action, ok, refusal
from tests.support.sites import Site
from tests.support.training import answer, daily_five, next_puzzle, options
from yachtclub.clock import DAY, MINUTE, japan_date, now_ms, start_of_japan_date
from yachtclub.games.analysis.summary import HabitInGame, Summary
from yachtclub.rules import YACHT
from yachtclub.training import grading
from yachtclub.training.recent_games import RecentGame

pytestmark = pytest.mark.slow


def decisions(player, game_id):
    return ok(player.post(f"/api/games/{game_id}/review"))["decisions"]


def leaks(player, ruleset="yacht"):
    return ok(player.get("/api/stats/leaks", params={"ruleset": ruleset}))


def play_with_one_slip(player):
    """Best play, except for the worst choice at the very first decision. Returns those dice."""
    state = player.move(player.start())
    dice, rank = state["game"]["dice"], -1
    while (game := state["game"])["status"] == "playing":
        position = game | {"sheet": game["players"][0]["sheet"]}
        action = options(player, position)[rank]["action"] if game["dice"] else next_action(game)
        state, rank = player.move(state, action), 0
    return dice


def test_a_mistake_comes_back_at_once_soon_if_missed_and_then_ever_later(site):
    player, other = site.players(2)
    assert next_puzzle(player, source="mistakes") is None
    dice = play_with_one_slip(player)
    puzzle = next_puzzle(player, source="mistakes")
    assert (puzzle["dice"], puzzle["rolls_left"]) == (dice, 2)
    best, *_, worst = (option["action"] for option in options(player, puzzle))
    for outsider in (other, site.guest()):
        assert refusal(answer(outsider, puzzle, best)) == (404, "not_found")
        assert outsider.get(f"/api/puzzles/{puzzle['id']}").status_code == 404

    for action, days in ((best, 1), (worst, 0), *((best, n) for n in (1, 3, 7, 21))):
        before, marked, after = now_ms(), ok(answer(player, puzzle, action)), now_ms()
        earliest, latest = (
            start_of_japan_date(japan_date(now + days * DAY)) if days else now + 10 * MINUTE
            for now in (before, after)
        )
        assert (earliest <= marked["due_at"] <= latest, marked["rating"]) == (True, None)
        assert ok(answer(player, puzzle, best))["due_at"] == marked["due_at"]
        assert next_puzzle(player, source="mistakes") is None
        site.sql("UPDATE mistakes SET due_at = 1 WHERE id = :id", id=puzzle["id"])
        assert next_puzzle(player, source="mistakes") == puzzle
    assert ok(answer(player, puzzle, best))["due_at"] is None
    progress = ok(player.get("/api/stats/puzzles?ruleset=yacht"))
    assert (progress["due"], progress["learnt"], progress["answered"]) == (0, 1, 0)


def test_leaks_add_up_to_the_reviews_and_every_costly_decision_is_drilled(server):
    player = server.player()
    ids = [player.finish(player.start())["game"]["id"] for _ in range(6)]
    reviews = {id: decisions(player, id) for id in ids}
    losses = [sum(each["loss"] for each in review) for review in reviews.values()]

    report = leaks(player)
    costs = [leak["loss_per_game"] for leak in report["leaks"]]
    assert (report["games"], costs) == (6, sorted(costs, reverse=True))
    assert report["loss_per_game"] == pytest.approx(sum(costs)) == pytest.approx(fmean(losses))
    for example in (leak["example"] for leak in report["leaks"]):
        (real,) = (each for each in reviews[example["game"]] if each["move"] == example["move"])
        assert (example["dice"], example["played"]) == (real["dice"], real["played"])
    costly = sum(each["loss"] >= 1 for review in reviews.values() for each in review)
    # A position in which the same mistake was made twice is one drill.
    assert costly - 5 <= ok(player.get("/api/stats/puzzles?ruleset=yacht"))["due"] <= costly
    assert next_puzzle(player, source="mistakes", habit=report["leaks"][0]["kind"])
    assert leaks(player, "yawn") == {"games": 0, "loss_per_game": 0, "leaks": []}


def test_only_completed_sheets_and_the_players_own_decisions_count(server):
    player, guest = server.player(), server.guest()
    practice = player.finish(player.start(practice=True))
    retry = {"version": 1, "token": practice["token"]}
    player.finish(ok(player.post(f"/api/games/{practice['game']['id']}/retry", json=retry)))
    player.finish(player.start("local"))
    ok(player.try_claim(guest.finish(guest.start())))
    player.move(player.move(player.move(player.start())), RESIGN)
    assert leaks(player)["games"] == 0

    match = Match.in_room(player, server.player())
    timed_out = match.mover.player
    Site([server]).sql(
        "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = :id", id=match.id
    )
    match.game = match.waiter.expect_game(turn=1)
    match.finish()
    own = [
        d["loss"] for d in decisions(timed_out, match.id) if (d["seat"], d["by"]) == (0, "player")
    ]
    assert leaks(timed_out)["loss_per_game"] == pytest.approx(sum(own))
    grading = ok(timed_out.get("/api/stats/grade?ruleset=yacht"))
    assert grading["loss_per_game"] == pytest.approx(sum(own) * 12 / 11)


def test_training_is_in_the_export_and_goes_with_the_account(site):
    player = site.player()
    player.finish(player.start())
    puzzle = next_puzzle(player)
    ok(answer(player, puzzle, options(player, puzzle)[0]["action"]))
    daily_five(player)
    report, export = leaks(player), ok(player.get("/api/me/export"))
    assert export["games"][0]["analysis"]["habits"].keys() == {
        leak["kind"] for leak in report["leaks"]
    }
    assert export["training"]["puzzle_answers"][0]["puzzle"] == puzzle["id"]
    assert all(export["training"].values())

    ok(player.delete("/api/me"))
    for table in export["training"]:
        assert site.sql(f"SELECT * FROM {table} WHERE user_id = :id", id=player.id) == []


def graded(*losses):
    habits = (HabitInGame.model_construct(loss=loss) for loss in losses)
    games = [RecentGame(f"g{n}", 0, Summary(habits={"other": h})) for n, h in enumerate(habits, 1)]
    return grading.report(YACHT, games)


def test_a_grade_needs_ten_games_covers_thirty_and_names_the_game_that_raised_it():
    assert (graded(*[20] * 9)["grade"], graded(*[20] * 9)["games_needed"]) == (None, 1)
    first, steady = graded(*[20] * 10), graded(*[20] * 11)
    assert (first["promoted_by"], steady["promoted_by"], steady["grade"]) == (
        "g10",
        None,
        first["grade"],
    )
    raised = graded(3000, *[20] * 30)
    assert (raised["games"], raised["loss_per_game"], raised["promoted_by"]) == (30, 20, "g31")
    assert graded(*[20] * 30, 3000)["promoted_by"] is None
    assert graded(*[first["next"]["below"] - 0.01] * 10)["grade"] == first["next"]["name"]
    assert graded(*[0] * 10)["next"] is None
