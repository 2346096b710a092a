"""Solving puzzles, and the training page of someone who has played."""

import re

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button, link, lose_reply, page_faults
from tests.support.players import ok
from tests.support.training import options

PARTS = "#table :is(button, a, td, .row-name, .result h2)"


def play(page, player, rank):
    """Answers the puzzle on show with the solver's option of that rank. Returns the puzzle."""
    expect(page.locator("[data-die][data-value]:visible")).to_have_count(5)
    puzzle = ok(player.get(f"/api/puzzles/{re.search(r'puzzles/([^?]+)', page.url)[1]}"))["puzzle"]
    assert table.faces(page) == puzzle["dice"]
    option = options(player, puzzle)[rank]
    action = option["action"]
    for slot in action.get("held", ()):
        page.keyboard.press(str(slot + 1))
    if "category" in action:
        table.cell(page, action["category"]).click()
    if not option.get("points"):
        page.locator("#roll").click()
    return puzzle


def test_a_guest_solves_puzzles_and_a_shared_one_opens_unanswered(server, new_page):
    guest, page = server.guest(), new_page(server, viewport={"width": 320, "height": 568})
    errors = table.collect_errors(page)
    page.goto("/")
    page.get_by_role("link", name="トレーニング").click()
    page.locator("#puzzles").click()
    first = play(page, guest, 0)
    expect(page.locator(".answer h2")).to_have_text("正解！")
    page.reload()
    expect(page.locator(".answer h2")).to_have_text("正解！")
    button(page, "次の問題").click()
    expect(page.locator(".answer")).to_have_count(0)
    expect(page).not_to_have_url(re.compile(first["id"]))
    assert play(page, guest, 1) != first
    expect(page.locator(".answer")).to_contain_text("最善手：")
    assert (table.layout_faults(page, PARTS), table.axe_violations(page)) == ([], [])

    page.goto(f"/puzzles/{first['id']}")
    expect(page.locator("[data-die][data-value]")).to_have_count(5)
    assert (table.faces(page), page.locator(".answer").count()) == (first["dice"], 0)
    assert (table.layout_faults(page, PARTS), errors) == ([], [])

    button(page, "フォーカード").click()
    expect(page.get_by_role("dialog")).to_contain_text("アソビ大全では「フォーダイス」")
    page.keyboard.press("1")
    assert table.held(page) == []


def go_on(page):
    page.locator(".answer .primary").click()
    expect(page.locator(".answer:visible")).to_have_count(0)


def test_a_guest_does_a_lesson_and_todays_five(server, new_page):
    guest, page = server.guest(), new_page(server)
    page.goto("/lessons/three-alike")
    link(page, "3問で確かめる").click()
    for number in (1, 2, 3):
        expect(page.locator("h1")).to_have_text(f"レッスン {number}/3問")
        play(page, guest, 0)
        expect(page.locator(".answer .why-chart")).to_be_visible()
        go_on(page)
    link(page, "レッスンの一覧").click()
    expect(page.locator("[data-next]")).to_have_attribute("data-lesson", "zero")

    for numbers in ((1, 2), (3, 4, 5)):
        page.goto("/training")
        page.locator("#daily-five").click()
        for number in numbers:
            expect(page.locator("h1")).to_have_text(f"今日の5問 {number}/5")
            play(page, guest, int(number == 2))
            go_on(page)
    expect(page.locator(".series-end")).to_contain_text("5問中4問正解1日目")
    assert page_faults(page) == []
    link(page, "トレーニングへ").click()
    expect(page.locator("#daily-five")).to_contain_text("今日は5問中4問正解")


def test_the_yawn_tab_starts_a_game_of_yawn(server, new_page):
    player = server.player()
    page = new_page(server, player)
    page.goto("/training")
    page.get_by_label("ヨーン").check()
    expect(page.locator("#puzzles")).to_have_attribute("href", re.compile("yawn"))
    button(page, "ゲームを始める").click()
    assert player.game(table.game_id(page))["game"]["ruleset"] == "yawn"


def test_an_answer_whose_reply_is_lost_still_shows_its_rating(server, new_page):
    player = server.player()
    page = new_page(server, player)
    lose_reply(page, "POST", "**/answer")
    page.goto("/puzzles/next?ruleset=yacht")
    play(page, player, 0)
    expect(page.locator(".answer h2")).to_have_text("正解！")
    rating = ok(player.get("/api/stats/puzzles?ruleset=yacht"))["rating"]
    expect(page.locator(".answer")).to_contain_text(f"レート {rating}（+{rating - 1000}）")


def test_the_tenth_game_gives_a_grade_and_its_leaks_lead_to_drills(server, new_page):
    player = server.player()
    for _ in range(9):
        player.finish(player.start())
    page = table.open_table(new_page(server, player), table.near_the_end(player))
    table.play_quickly(page)
    page.get_by_role("link", name="級位・段位を見る").click()

    grading = ok(player.get("/api/stats/grade?ruleset=yacht"))
    expect(page.locator("#grade .big-score")).to_have_text(grading["grade"])
    expect(page.locator("#grade")).to_contain_text(grading["next"]["name"])
    leaks = ok(player.get("/api/stats/leaks?ruleset=yacht"))["leaks"]
    leaks = [leak for leak in leaks if leak["kind"] != "other"]
    expect(page.locator(".leak summary > b:visible")).to_have_text([x["name"] for x in leaks[:3]])
    page.locator(".leak summary").first.click()
    assert page_faults(page) == []

    page.locator(".leak[open]").get_by_role("link", name="このくせを特訓").click()
    expect(page.locator("h1")).to_have_text(f"特訓：{leaks[0]['name']}")
    play(page, player, -1)
    expect(page.locator(".answer")).to_contain_text("10分後にもう一度")
    expect(button(page, "シェア")).to_have_count(0)
    page.goto("/stats")
    expect(page.locator("#overview")).to_contain_text(grading["grade"])
    expect(page.locator("#categories")).to_contain_text("最善手を選び続けたとき")
