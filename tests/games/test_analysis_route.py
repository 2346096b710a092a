import pytest

from tests.support.players import ok, refusal
from yachtclub.rules import YACHT

ONLY_YACHT_LEFT = dict.fromkeys(YACHT.category_ids[:-1], 0) | {"choice": 20}


def ask(server, **question):
    body = {"ruleset": "yacht", "sheet": {}, "dice": [6, 6, 1, 6, 6], "rolls_left": 1} | question
    return server.guest().post("/api/analysis", json=body)


@pytest.mark.parametrize(("ruleset", "total"), [("yacht", 191.774369), ("yawn", 245.870775)])
def test_an_empty_sheet_is_worth_the_published_total(server, ruleset, total):
    (option,) = ok(ask(server, ruleset=ruleset, dice=None, rolls_left=3))["options"]
    assert option["expected"] == pytest.approx(total, abs=0.001)


def test_every_score_and_distinct_hold_is_listed_best_first(server):
    options = ok(ask(server, sheet=ONLY_YACHT_LEFT))["options"]
    assert len(options) == 1 + 9
    assert options[0]["action"]["held"] == [0, 1, 3, 4]
    assert options[0]["expected"] == pytest.approx(20 + 50 / 6)
    assert options == sorted(options, key=lambda option: -option["expected"])


def test_an_impossible_sheet_gets_a_message_that_names_the_cell(server):
    error = ask(server, sheet={"fours": 7}).json()["error"]
    assert (error["code"], error["category"]) == ("impossible_sheet", "fours")
    assert "4の目" in error["message"]


@pytest.mark.parametrize(
    ("question", "refused"),
    [
        ({"sheet": ONLY_YACHT_LEFT | {"yacht": 0}}, (422, "full_sheet")),
        ({"sheet": {"three_of_a_kind": 20}}, (400, "unknown_category")),
        ({"sheet": {"ones": True}}, (400, "bad_request")),
        ({"rolls_left": 3}, (422, "impossible_rolls")),
        ({"dice": [1, 2, 3, 4, 7]}, (400, "bad_request")),
        ({"dice": [1, 2, 3, 4]}, (400, "bad_request")),
        ({"ruleset": "poker"}, (400, "unknown_ruleset")),
    ],
)
def test_a_position_that_cannot_be_is_refused(server, question, refused):
    assert refusal(ask(server, **question)) == refused
