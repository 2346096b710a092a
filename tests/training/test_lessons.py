"""The lessons' positions and pages. `tests/benchmarks/lessons.py` checks their figures."""

import pytest

from tests.support.players import ok
from tests.support.review import ask, play_ranked
from yachtclub.strategy import Library, judge
from yachtclub.strategy.coach.rules_of_thumb import RULES, advice
from yachtclub.strategy.training import is_puzzle, puzzle_from_id
from yachtclub.training.lessons import LESSONS


def test_each_rule_has_a_lesson_and_the_costliest_comes_first():
    savings = [lesson.measured.saves for lesson in LESSONS.values()]
    assert (list(LESSONS), savings) == (list(RULES), sorted(savings, reverse=True))


@pytest.mark.parametrize("name", LESSONS)
def test_a_rule_solves_its_positions_but_for_the_last_which_is_its_exception(cache_dir, name):
    library, lesson, found = Library(cache_dir), LESSONS[name], []
    for position in map(puzzle_from_id, (lesson.example, *lesson.positions)):
        assert is_puzzle(library, position)
        rule, move = advice(position)
        found.append((rule, judge(library, position, move)["mark"] == "best"))
    assert found == [(name, True)] * len(lesson.positions) + [(name, False)]


def test_a_search_engine_finds_every_lesson_whole(server):
    guest = server.guest()
    sitemap, contents = (guest.get(path).text for path in ("/sitemap.xml", "/lessons"))
    for name, lesson in LESSONS.items():
        page = guest.get(f"/lessons/{name}").text
        assert f"/lessons/{name}<" in sitemap
        assert f'"/lessons/{name}"' in contents
        assert all(text in page for text in (lesson.rule, lesson.exceptions, "canonical"))
    assert guest.get("/lessons/none").status_code == 404


def test_a_mistake_in_a_review_names_its_lesson_and_has_the_analysis_routes_reason(server):
    player = server.player()
    game = play_ranked(player)
    decisions, views = (
        ask(player, game, "review")["decisions"],
        ask(player, game, "replay")["views"],
    )
    assert {each["lesson"] for each in decisions if each["mark"] == "best"} <= {None}
    assert {each["lesson"] for each in decisions} - {None} <= LESSONS.keys()
    assert any(each["lesson"] for each in decisions)
    for each in decisions:
        position = {name: each[name] for name in ("dice", "rolls_left")}
        sheet = views[each["move"]]["players"][0]["sheet"]
        question = {"ruleset": "yacht", "sheet": sheet, "played": each["played"]["action"]}
        assert ok(player.post("/api/analysis", json=question | position))["why"] == each["why"]
