"""The replay on the review page: stepping, autoplay and the graph."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.players import Match
from tests.support.review import ask, expect_step, filled, open_review, play_ranked, press, written
from tests.support.table import (
    DESKTOP,
    axe_violations,
    collect_errors,
    faces,
    faults_on_every_screen,
    held,
)

LONG_NAME = "<b>とても長い名前の人</b>"
PARTS = "#review :is(.standings td, .decision .button, .judgement, .luck, .commentary .button)"


def test_stepping_shows_the_servers_dice_and_sheets(server, new_page):
    owner = server.player()
    ranked = play_ranked(owner)
    views = ask(owner, ranked, "replay")["views"]
    page = open_review(new_page(server, owner), ranked)
    assert written(page) == filled(views[-1])

    press(page, "最初へ")
    for step in range(1, 5):
        press(page, "1手進む")
        expect_step(page, step)
        assert (faces(page), written(page)) == (views[step]["dice"] or [], filled(views[step]))
    assert held(page) == [0, 3]

    page.get_by_role("slider").fill("20")
    page.keyboard.press("ArrowLeft")
    expect_step(page, 19)
    assert (faces(page), written(page)) == (views[19]["dice"], filled(views[19]))

    expect(page).to_have_url(re.compile(r"\?move=19$"))
    page.reload()
    expect_step(page, 19)
    page.keyboard.press("End")
    expect_step(page, len(views) - 1)


def test_autoplay_throws_the_dice_and_stops_at_the_end(server, new_page):
    owner = server.player()
    ranked = play_ranked(owner)
    views = ask(owner, ranked, "replay")["views"]
    page = new_page(server, owner, reduced_motion="no-preference")
    open_review(page, ranked, f"?move={len(views) - 3}")

    press(page, "再生")

    expect_step(page, len(views) - 1)
    expect(page.locator("#autoplay")).to_have_text("再生")
    assert written(page) == filled(views[-1])


def test_a_match_has_a_graph_that_jumps_and_suits_every_screen(server, new_page):
    match = Match.in_room(server.player(LONG_NAME), server.player(), ruleset="yawn")
    final = match.finish()
    second = match.players[1]
    chances = [each[0] for each in ask(second, match.id, "review")["chances"]]
    page = new_page(server, second, viewport=DESKTOP)
    errors = collect_errors(page)
    open_review(page, match.id)
    assert (written(page, 0), written(page, 1)) == (filled(final, 1), filled(final, 0))
    expect(page.locator(".standings")).to_contain_text(LONG_NAME)

    plot = page.locator(".graph-plot")
    plot.click(position={"x": plot.bounding_box()["width"] / 4, "y": 10})

    step = final["version"] // 4
    expect_step(page, step)
    expect(page.locator(".graph")).to_contain_text("推定")
    leader = final["players"][0 if chances[step] > 0.5 else 1]["name"]
    expect(page.locator(".graph-reading .name-tag")).to_have_text(leader)
    percent = re.search(r"\d+", page.locator(".graph-reading b").inner_text())[0]
    assert int(percent) == pytest.approx(100 * max(chances[step], 1 - chances[step]), abs=1)

    for section in page.locator(".folded > summary").all():
        section.click()
    page.locator(".turn summary").first.click()
    page.get_by_text("数字の見かた").click()
    assert axe_violations(page) == []
    assert faults_on_every_screen(page, PARTS, must_fit=False) == {}
    assert errors == []
