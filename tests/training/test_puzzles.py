"""The site's puzzles: set without a hint, marked by the solver, and rated once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import RESIGN, ok, refusal
from tests.support.training import answer, next_puzzle, options


@pytest.mark.parametrize("ruleset", ["yacht", "yawn"])
def test_a_guest_solves_fresh_puzzles_unrated(server, ruleset):
    guest, seen = server.guest(), set()
    for _ in range(5):
        puzzle = next_puzzle(guest, ruleset)
        assert puzzle.keys() == {"id", "ruleset", "sheet", "dice", "rolls_left"}
        assert ok(server.guest().get(f"/api/puzzles/{puzzle['id']}"))["puzzle"] == puzzle
        best, second, *_ = options(guest, puzzle)
        assert best["expected"] - second["expected"] >= 0.5

        right, wrong = (ok(answer(guest, puzzle, each["action"])) for each in (best, second))
        assert (right["correct"], wrong["correct"], right["rating"]) == (True, False, None)
        assert wrong["verdict"]["loss"] == pytest.approx(best["expected"] - second["expected"])
        assert right["reason"].endswith("。") and wrong["reason"].endswith("。")
        seen.add(puzzle["id"])
    assert len(seen) == 5


def test_only_a_first_answer_moves_the_private_rating_of_its_ruleset(site):
    player = site.player()
    devices = [player, site.player(player.name)]
    puzzle = next_puzzle(player)
    best = options(player, puzzle)[0]["action"]
    with ThreadPoolExecutor(2) as threads:
        changes = list(threads.map(lambda each: ok(answer(each, puzzle, best))["rating"], devices))
    (rise,) = filter(None, changes)
    assert rise["after"] > rise["before"]

    puzzle = next_puzzle(player)
    fall = ok(answer(player, puzzle, options(player, puzzle)[-1]["action"]))["rating"]
    assert rise["after"] == fall["before"] > fall["after"]
    progress = ok(player.get("/api/stats/puzzles?ruleset=yacht"))
    assert (progress["rating"], progress["answered"], progress["solved"]) == (fall["after"], 2, 1)
    assert ok(player.get("/api/stats/puzzles?ruleset=yawn"))["answered"] == 0


def test_an_answer_that_is_sent_again_learns_what_the_first_did_to_the_rating(server):
    player, puzzles = server.player(), []
    for rank in (0, -1, -1, 0):
        puzzles.append(puzzle := next_puzzle(player))
        actions = [option["action"] for option in options(player, puzzle)]
        first = ok(answer(player, puzzle, actions[rank]))
        assert first["first_answer"] is None
        for action in (actions[0], actions[-1]):
            again = ok(answer(player, puzzle, action))["first_answer"]
            assert again == {"correct": rank == 0, "rating": first["rating"]}
    old = ok(answer(player, puzzles[0], options(player, puzzles[0])[0]["action"]))
    assert (old["rating"], old["first_answer"]) == (None, {"correct": True, "rating": None})


def test_an_illegal_answer_is_refused_and_does_not_use_up_the_puzzle(server):
    player = server.player()
    puzzle = next_puzzle(player)
    assert refusal(answer(player, puzzle, RESIGN)) == (400, "bad_action")
    assert (
        refusal(answer(player, puzzle, {"type": "score", "category": "x"}))[1] == "unknown_category"
    )
    assert refusal(answer(player, puzzle, {"type": "roll", "held": [0, 1, 2, 3, 4]}))[0] == 422
    assert ok(answer(player, puzzle, options(player, puzzle)[0]["action"]))["rating"]


@pytest.mark.parametrize("id", ["x", "0" * 16, "%00", "あ", "a" * 500])
def test_an_unknown_puzzle_is_not_found(server, id):
    assert refusal(server.player().get(f"/api/puzzles/{id}")) == (404, "not_found")
