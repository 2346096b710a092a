"""Everything on the table is in view and within reach, on every screen."""

import pytest
from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import unique
from tests.support.players import Match
from tests.support.tables import LargeMatch
from yachtclub.rules import RULESETS

LONG_NAMES = ["寿限無寿限無五劫の擦り切れ海砂利", "W" * 16]
CONTROLS = "[data-category], [data-die], #table button:visible"


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    "terms",
    [
        {"practice": True},
        {"mode": "local", "players": LONG_NAMES},
        {"mode": "local", "players": [f"{name[:15]}{i}" for i, name in enumerate(LONG_NAMES * 3)]},
    ],
)
def test_the_whole_table_fits_every_screen(server, new_page, ruleset, terms):
    guest = server.guest()
    state = guest.start(ruleset=ruleset, **terms)
    while state["game"]["round"] < 10 or state["game"]["dice"] is None:
        state = guest.move(state)
    page = table.open_table(new_page(server), state)
    table.die(page, 1).click()

    assert table.faults_on_every_screen(page) == {}
    expect(page.locator("[data-category]:visible")).to_have_count(len(RULESETS[ruleset].categories))
    expect(page.locator("[data-die]:visible")).to_have_count(5)
    expect(table.roll_button(page)).to_be_in_viewport(ratio=1)
    assert min(page.locator(CONTROLS).evaluate_all("all => all.map((e) => e.offsetHeight)")) >= 44


def test_a_long_name_ends_in_an_ellipsis_and_markup_stays_text(server, new_page):
    state = server.guest().start("local", players=[LONG_NAMES[0], "<b>x</b>"])
    names = table.open_table(new_page(server), state).locator(".plate-name")

    expect(names).to_have_text([LONG_NAMES[0], "<b>x</b>"])
    expect(names.first).to_have_css("text-overflow", "ellipsis")
    assert names.first.evaluate("name => name.scrollWidth > name.clientWidth")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_match_of_six_and_its_podium_fit_every_screen_and_pass_axe(server, new_page, ruleset):
    names = [unique(name[:12]) for name in LONG_NAMES * 3]
    match = LargeMatch([server.player(name) for name in names], ruleset=ruleset)
    game = match.play(until=lambda game: game["round"] == 3)
    page = table.open_table(new_page(server, match.mover(game)), {"game": game})

    def faults():
        # The rulesets differ in their rows, which is a matter of layout alone.
        by_axe = table.axe_violations(page) if ruleset == "yawn" else []
        return table.faults_on_every_screen(page), by_axe

    table.roll(page)
    expect(page.get_by_role("timer")).to_be_visible()
    assert faults() == ({}, [])

    for player in match.people[1:]:
        match.resign(player)
    expect(page.locator("[data-finding]")).to_be_visible()
    assert faults() == ({}, [])


def test_a_match_and_its_result_fit_every_screen_and_pass_axe(server, new_page):
    match = Match.random(*(server.player(name) for name in LONG_NAMES), ruleset="yawn")
    page = new_page(server, match.mover.player)
    match.move()
    table.open_table(page, {"game": match.game})
    expect(page.get_by_role("timer")).to_be_visible()
    assert table.faults_on_every_screen(page) == {}
    assert table.axe_violations(page) == []

    match.move({"type": "resign"}, by=match.waiter)
    expect(page.locator("[data-finding]")).to_be_visible()
    assert table.faults_on_every_screen(page) == {}
    assert table.axe_violations(page) == []


def test_the_table_and_its_dialogs_pass_axe_under_a_strict_policy(server, new_page):
    page = new_page(server)
    errors = table.collect_errors(page)
    table.prefer(page.context, confirmScore=True)
    table.open_table(page, server.guest().start("cpu", practice=True))
    policy = page.reload().headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy

    table.roll(page)
    table.die(page, 0).click()
    table.cell(page, "choice").click()
    assert table.axe_violations(page) == []
    page.get_by_role("button", name="メニュー").click()
    expect(page.get_by_role("dialog", name="メニュー")).to_be_visible()
    assert table.axe_violations(page) == []
    page.keyboard.press("Escape")
    page.set_viewport_size(table.DESKTOP)
    assert table.axe_violations(page) == []
    assert errors == []


def test_a_question_a_tip_and_a_flourish_move_no_control(server, new_page):
    page = new_page(server)
    table.prefer(page.context, confirmScore=True)
    table.open_table(page, server.guest().start())
    button = table.roll_button(page).bounding_box()

    def five_alike(route):
        reply = route.fetch().json()
        reply["game"]["dice"] = [6] * 5
        reply["moves"][0] |= {"dice": [6] * 5, "combination": "yacht"}
        route.fulfill(json=reply)

    page.route("**/moves", five_alike)
    table.roll(page)
    expect(page.get_by_role("log")).to_contain_text("ヨット！")
    boxes = table.control_boxes(page)
    assert table.layout_faults(page, table.TABLE_PARTS + ", #status > p") == []

    table.cell(page, "choice").click()
    expect(page.locator("[data-confirm]")).to_be_visible()
    assert table.control_boxes(page) == boxes
    assert table.roll_button(page).bounding_box() == button
    assert table.layout_faults(page) == []
