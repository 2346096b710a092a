"""The position page and its links."""

import re

from playwright.sync_api import expect

from tests.support.players import ok
from tests.support.table import OTHER_SCREENS, axe_violations, collect_errors, layout_faults

# As the first release wrote it. Links live on in chats, so this text must never be updated.
RELEASED_LINK = "/position?ruleset=yacht&ones=3&choice=22&yacht=0&rolls_left=1&dice=13446"
QUESTION = {
    "ruleset": "yacht",
    "sheet": {"ones": 3, "choice": 22, "yacht": 0},
    "dice": [1, 3, 4, 4, 6],
    "rolls_left": 1,
}


def box(page, category):
    return page.locator(f'#cells [name="{category}"]')


def tap_dice(page, *faces):
    for face in faces:
        page.get_by_role("button", name=f"{face}の目を追加").click()


def entered_dice(page):
    shown = page.locator(".throw-dice [data-face]")
    return shown.evaluate_all("dice => dice.map((die) => Number(die.dataset.face))")


def expect_ranking(page, server, question):
    options = ok(server.guest().post("/api/analysis", json=question))["options"]
    totals = [f"{option['expected']:.1f}点" for option in options[:5]]
    expect(page.locator(".option-value strong")).to_have_text(totals)


def test_an_entered_position_gets_the_ranked_moves_and_a_link(server, new_page):
    page = new_page(server, permissions=["clipboard-read", "clipboard-write"])
    errors = collect_errors(page)
    page.goto("/position")
    box(page, "ones").fill("3")
    box(page, "choice").fill("２２点")
    box(page, "yacht").fill("0")
    page.get_by_role("radio", name="残り1回").check()
    tap_dice(page, 1, 3, 5)
    page.get_by_role("button", name="5の目を取り消す").click()
    page.keyboard.type("446")

    expect_ranking(page, server, QUESTION)
    expect(page.locator(".options .why-chart")).to_be_visible()
    page.get_by_role("button", name="なぜ？").last.click()
    expect(page.locator("dialog .why-chart")).to_be_visible()
    page.keyboard.press("Escape")
    expect(box(page, "choice")).to_have_value("22")
    page.get_by_role("button", name="この局面のリンクをコピー").click()
    expect(page.locator(".toast")).to_be_visible()
    assert page.url == server.url + RELEASED_LINK
    assert page.evaluate("navigator.clipboard.readText()") == f"{page.url}&openExternalBrowser=1"
    assert errors == []


def test_a_released_link_opens_on_its_answer_on_every_screen(server, new_page):
    page = new_page(server)
    page.goto(f"{RELEASED_LINK}&openExternalBrowser=1")

    expect_ranking(page, server, QUESTION)
    expect(page.locator(".option").first).to_be_in_viewport()
    expect(page.locator("#link-fault")).to_be_hidden()
    assert axe_violations(page) == []
    page.get_by_role("radio", name="ヨーン").check()
    expect_ranking(page, server, QUESTION | {"ruleset": "yawn"})
    for screen in OTHER_SCREENS:
        page.set_viewport_size(screen)
        parts = "main :is(button, label, .entry-row input)"
        assert layout_faults(page, parts, must_fit=False) == [], screen


def test_tapping_a_move_carries_it_out_and_back_undoes_it(server, new_page):
    page = new_page(server)
    page.goto("/position?ruleset=yacht&rolls_left=1&dice=66266")

    page.locator(".option").first.click()
    assert entered_dice(page) == [6, 6, 6, 6]
    expect(page.get_by_role("radio", name="残り0回")).to_be_checked()
    tap_dice(page, 6)
    page.get_by_role("button", name=re.compile("^ヨットに50点")).click()
    expect(box(page, "yacht")).to_have_value("50")
    assert entered_dice(page) == []

    page.go_back()
    expect(box(page, "yacht")).to_have_value("")
    assert entered_dice(page) == [6] * 5


def test_an_impossible_cell_is_named_and_marked(server, new_page):
    page = new_page(server)
    page.goto("/position?ruleset=yacht&dice=13446")
    straight, fault = box(page, "small_straight"), page.locator("#sheet-fault")

    straight.fill("1")
    expect(fault).to_be_empty()
    straight.evaluate(
        """(input) => {
          const endsConversion = {key: "Enter", isComposing: true, bubbles: true};
          input.dispatchEvent(new KeyboardEvent("keydown", endsConversion));
          input.form.requestSubmit();
        }"""
    )
    expect(straight).to_be_focused()
    straight.press("Enter")

    expect(fault).to_have_text("「Sストレート」に1点は入りません。入る点数は 0、15 です。")
    expect(page.locator('[aria-invalid="true"]')).to_have_attribute("name", "small_straight")
    expect(page.locator(".option")).to_have_count(0)
    straight.fill("１５")
    expect(page.locator(".option")).to_have_count(5)
    expect(fault).to_be_empty()


def test_a_damaged_link_says_so_and_keeps_what_can_be_read(server, new_page):
    page = new_page(server)
    page.goto("/position?ruleset=ya&three_of_a_kind=20&twos=%E3%81&rolls_left=7&dice=1394")

    notice = page.locator("#link-fault")
    expect(notice).to_contain_text("ルールの種類とサイコロの目と振り直せる回数")
    expect(page.get_by_role("radio", name="ヨーン")).to_be_checked()
    expect(box(page, "three_of_a_kind")).to_have_value("20")
    expect(page.locator("#sheet-fault")).to_contain_text("「2の目」を点数として読めません")
    assert entered_dice(page) == [1, 3, 4]
    assert axe_violations(page) == []


def test_a_refused_analysis_can_be_tried_again(server, new_page):
    page = new_page(server)
    refusal = {
        "error": {"code": "unavailable", "message": "混み合っています。", "retryable": False}
    }
    page.route("**/api/analysis", lambda route: route.fulfill(status=503, json=refusal), times=1)
    page.goto(RELEASED_LINK)

    expect(page.locator("#answer-status")).to_have_text("混み合っています。")
    page.get_by_role("button", name="もう一度試す").click()
    expect_ranking(page, server, QUESTION)


def test_a_move_that_would_be_marked_best_is_listed_as_best(server, new_page):
    page = new_page(server)
    page.goto("/position?ruleset=yacht&rolls_left=2&dice=11245")
    keeping_4_and_5 = page.locator(".option", has=page.get_by_label("4、5", exact=True))
    expect(keeping_4_and_5.locator(".option-value small")).to_have_text("最善")


def test_the_last_cell_gives_the_total_with_the_bonus(server, new_page):
    page = new_page(server)
    numbers = "ones=3&twos=6&threes=9&fours=12&fives=15"
    others = "choice=20&four_of_a_kind=0&full_house=0&small_straight=15&large_straight=0&yacht=0"
    page.goto(f"/position?ruleset=yacht&{numbers}&{others}&rolls_left=0&dice=66612")
    page.locator(".option").click()
    expect(page.locator("#answer-status")).to_contain_text("合計は133点（ボーナス35点を含む）")
