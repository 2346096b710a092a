"""Whole games at the table, in each mode that needs no other person."""

import re

from playwright.sync_api import Locator, expect

from tests.support import table


def test_a_guest_plays_a_whole_solo_game_by_touch(server, new_page):
    page = new_page(server, has_touch=True, is_mobile=True, guard_taps=True)
    errors = table.collect_errors(page)
    page.goto("/")
    page.get_by_role("button", name="ソロプレイ").tap()
    table.roll(page, Locator.tap)
    table.die(page, 0).tap()
    table.play_turn(page, Locator.tap)
    table.play_quickly(page, turns=10)
    table.play_turn(page, Locator.tap)

    written = [int(text) for text in page.locator("[data-category]").all_inner_texts()]
    total = sum(written) + 35 * (sum(written[:6]) >= 63)
    assert table.totals(page) == [total]
    for words in (f"{total}点", "ランキング対象外", "サイコロ検証済み"):
        expect(table.result(page)).to_contain_text(words)
    finished = table.game_id(page)
    review = page.get_by_role("link", name="振り返り")
    expect(review).to_have_attribute("href", f"/games/{finished}/review")

    page.get_by_role("button", name="もう一度").tap()
    expect(table.roll_button(page)).to_be_enabled()
    assert table.game_id(page) != finished
    assert errors == []


def test_a_whole_game_of_yawn_by_keyboard_alone(server, new_page):
    page = new_page(server, viewport=table.DESKTOP, guard_taps=True)
    errors = table.collect_errors(page)
    press = page.keyboard.press
    page.goto("/")
    while not page.locator("input:focus").count():
        press("Tab")
    for key in ("ArrowRight", "Shift+Tab", "Enter"):
        press(key)

    for turn in range(13):
        expect(table.roll_button(page)).to_be_enabled()
        before = table.version(page)
        press("Space")
        table.wait_for_move(page, before)
        if turn == 0:
            expect(page.get_by_role("log")).to_contain_text("、".join(map(str, table.faces(page))))
            for key in "1353":
                press(key)
            assert table.held(page) == [0, 4]
        press("ArrowDown")
        press("ArrowDown")
        is_zero = page.locator("[data-category]:focus").inner_text() == "0"
        press("Enter")
        if is_zero:
            expect(page.locator("[data-confirm]")).to_be_focused()
            press("Enter")
        table.wait_for_move(page, before + 1)

    expect(table.result(page).get_by_role("heading")).to_be_focused()
    assert errors == []


def test_a_whole_game_against_the_cpu(server, new_page):
    page = new_page(server)
    errors = table.collect_errors(page)
    table.prefer(page.context, fast=True)
    page.goto("/")
    page.get_by_role("button", name="やさしい").click()
    table.play_turn(page)
    expect(page.locator('td[data-side="1"] [data-mark~="latest"]')).to_have_count(1)
    expect(page.get_by_role("log")).to_contain_text(re.compile("CPU.*の出目は"))
    expect(page).to_have_title(re.compile("あなたの番"))
    table.play_quickly(page)

    own, theirs = table.totals(page)
    headline = "引き分け" if own == theirs else "あなたの勝ち！" if own > theirs else "あなたの負け"
    expect(table.result(page).get_by_role("heading")).to_have_text(headline)
    expect(page.locator('.cell[data-state="written"]')).to_have_count(24)
    expect(table.result(page)).to_contain_text("サイコロ検証済み")
    assert errors == []


def test_two_named_players_share_one_device(server, new_page):
    page = new_page(server)
    table.prefer(page.context, tips=False)
    page.goto("/")
    page.get_by_role("button", name="1台で対戦").click()
    page.get_by_label("先攻の名前").fill("𠮷田")
    page.get_by_label("後攻の名前").fill("ﾊﾟﾝﾀﾞ")
    page.keyboard.press("Enter")
    table.play_turn(page)
    expect(table.status_line(page)).to_have_text("ﾊﾟﾝﾀﾞの番です")
    expect(page.locator('td[data-side="1"] [data-category]')).to_have_count(12)
    table.play_quickly(page)

    first, second = table.totals(page)
    winner = "𠮷田" if first > second else "ﾊﾟﾝﾀﾞ"
    expect(table.result(page)).to_contain_text("引き分け" if first == second else f"{winner}の勝ち")
    expect(table.result(page)).to_contain_text("サイコロ検証済み")


def test_a_ranked_game_resumes_on_another_device_and_enters_the_board(server, new_page):
    player = server.player()
    state = table.near_the_end(player)
    page = new_page(server, player)
    page.goto("/")
    page.get_by_role("button", name="ソロプレイ").click()
    assert table.game_id(page) == state["game"]["id"]
    table.play_turn(page)

    expect(table.result(page)).to_contain_text("今日のランキング")
    expect(table.result(page)).to_contain_text("一部未確認")
    expect(table.result(page)).not_to_contain_text("対象外")

    stranger = table.open_table(new_page(server), state)
    expect(table.result(stranger).get_by_role("button", name="この記録に挑戦")).to_be_visible()
    assert table.totals(stranger) == table.totals(page)


def test_playing_again_from_an_old_result_never_abandons_the_open_ranked_game(server, new_page):
    player = server.player()
    old = player.finish(player.start())
    current = player.start()["game"]["id"]
    page = table.open_table(new_page(server, player), old)
    page.get_by_role("button", name="もう一度").click()
    expect(table.roll_button(page)).to_be_enabled()
    assert table.game_id(page) == current


def test_a_lower_total_leaves_the_best_on_this_device_alone(server, new_page):
    page = table.open_table(new_page(server), table.near_the_end(server.guest()))
    table.store(page, "yachtclub.v1.bests", {"yacht": {"total": 325, "game": "earlier"}})
    table.play_turn(page)
    expect(table.result(page)).to_contain_text("自己ベスト 325点")
    expect(table.result(page)).not_to_contain_text("更新")


def test_a_zero_asks_first_and_stays_written_after_a_reload(server, new_page):
    page = table.open_table(new_page(server, guard_taps=True), server.guest().start())
    table.roll(page)
    category = page.locator('[data-category][data-state="zero"]').first.get_attribute(
        "data-category"
    )
    table.cell(page, category).dblclick()
    expect(table.status_line(page)).to_contain_text("0点を記入しますか")
    assert table.version(page) == 1

    page.locator("[data-confirm]").click()
    table.wait_for_move(page, 1)
    page.reload()
    table.roll(page)
    expect(table.cell(page, category)).to_have_text("0")
    expect(table.cell(page, category)).to_be_disabled()


def test_the_setting_makes_every_score_ask_first(server, new_page):
    page = table.open_table(new_page(server), server.guest().start())
    page.get_by_role("button", name="メニュー").click()
    page.get_by_role("switch", name="記入する前に確認する").check()
    page.keyboard.press("Escape")
    dice = table.roll(page)
    table.cell(page, "choice").click()
    assert table.version(page) == 1
    page.locator("[data-confirm]").click()
    table.wait_for_move(page, 1)
    assert table.totals(page) == [sum(dice)]


def test_starting_over_asks_first(server, new_page):
    player = server.player()
    state = player.move(player.start())
    page = table.open_table(new_page(server, player), state)
    page.get_by_role("button", name="最初から").click()
    page.get_by_role("button", name="キャンセル").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert player.game(state["game"]["id"])["game"]["status"] == "playing"

    page.get_by_role("button", name="最初から").click()
    page.locator("[data-accept]").click()
    expect(table.roll_button(page)).to_contain_text("残り3回")
    assert player.game(state["game"]["id"])["game"]["ended"] == "abandoned"


def test_a_first_game_has_tips_and_help_without_leaving(server, new_page):
    page = table.open_table(new_page(server), server.guest().start(ruleset="yawn"))
    expect(table.status_line(page)).to_contain_text("3回まで振れます")
    page.get_by_role("button", name="遊び方のヒントを閉じる").click()
    page.reload()
    expect(table.status_line(page)).to_have_text("あなたの番です")

    page.get_by_role("button", name="トリス 3つ同じ").click()
    expect(page.get_by_role("dialog", name="トリス")).to_contain_text("同じ目")
    expect(page.get_by_role("dialog")).not_to_contain_text("アソビ大全")
