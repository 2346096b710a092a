"""What the result says, what it celebrates, and a guest's games joining an account."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import (
    button,
    link,
    sign_in_through_the_form,
    toasts_of,
    unique,
    until,
    writes_to,
)
from tests.support.players import ok, worst_action

BOXES = """() => [...document.querySelectorAll("[data-result] :is(h2, p, .button)")]
  .map((part) => part.getBoundingClientRect().toJSON())"""


def poor_game_with_a_round_left(player):
    state = player.start()
    while state["game"]["round"] < 12:
        state = player.move(state, worst_action(state["game"]))
    return state


def history(player):
    return [row["game"] for row in ok(player.get("/api/history"))["games"]]


def test_a_first_game_is_not_celebrated_and_late_figures_move_nothing(server, new_page):
    guest, page = server.guest(), new_page(server)
    table.open_table(page, poor_game_with_a_round_left(guest))
    held = []
    page.route("**/api/games/*/result", lambda route: held.append(route))
    table.play_turn(page)
    result = table.result(page)
    expect(result.get_by_role("heading")).to_have_text("おつかれさまでした")
    expect(result).not_to_have_attribute("data-happy", "")
    expect(result.locator(".primary")).to_have_text(["もう一度"])
    before = page.evaluate(BOXES)

    with page.expect_response("**/result") as review:
        for route in until(page, lambda: held):
            route.continue_()
    (own,) = review.value.json()["players"]
    figures = result.locator(".result-figures")
    expect(figures).to_contain_text(f"判断ロス {own['loss']:.1f}点")
    expect(result.locator(".result-well-done")).to_contain_text("ました")
    luck = figures.locator("b").first.inner_text().replace("−", "-").strip("±点")
    assert abs(float(luck) - own["luck"]) < 0.2
    expect(result).to_contain_text("ランキング対象外")
    assert page.evaluate(BOXES) == before
    assert table.axe_violations(page) == []
    assert table.faults_on_every_screen(page, f"{table.TABLE_PARTS}, .result-figures") == {}


def test_a_best_is_news_only_once_there_is_one_to_beat(new_server, new_page):
    server = new_server()
    player = server.player("はなこ")
    page = table.open_table(new_page(server, player), poor_game_with_a_round_left(player))
    result = table.result(page)
    table.play_turn(page)
    expect(result).to_contain_text("今日のランキング 1位")
    expect(result.get_by_role("heading")).to_have_text("おつかれさまでした")
    first, (best,) = page.url, table.totals(page)

    state = table.near_the_end(player)
    while state["game"]["players"][0]["total"] <= best:
        state = table.near_the_end(player)
    with page.expect_response("**/api/players/*"):
        table.open_table(page, state)
    table.play_turn(page)
    expect(result.get_by_role("heading")).to_have_text("自己ベスト更新！")
    expect(result).to_contain_text(f"これまでのベストは{best}点")
    (better,) = table.totals(page)
    page.goto(first)
    expect(result).to_contain_text(f"今日のベスト{better}点で、ランキング1位")

    visitor = table.open_table(new_page(server), state)
    expect(table.result(visitor).get_by_role("heading")).to_have_text("はなこさんの記録")
    expect(table.result(visitor)).to_contain_text("出目は計算式と一致")
    expect(table.result(visitor)).not_to_contain_text("ログイン")


def test_signing_in_files_a_guests_finished_games_once_and_for_one_account(server, new_page):
    guest, other, page = server.guest(), server.player(), new_page(server)
    others = other.finish(other.start("cpu"))
    unfinished = guest.move(guest.start())
    finished = [guest.finish(guest.start(mode)) for mode in ("local", "cpu", "solo")]
    page.goto("/healthz")
    # As release 1 saved a game, with no word of its owner.
    saved = {"token": others["token"], "commitment": "", "summary": {"open": False, "totals": []}}
    table.store(page, table.game_key(others["game"]["id"]), saved)
    for state in (unfinished, *finished):
        table.open_table(page, state)
    at_result, name = page.url, unique("元ゲスト")
    toasts = toasts_of(page)
    second_tab = page.context.new_page()
    second_tab.goto("/rules")

    link(table.result(page), "ログインして保存").click()
    sign_in_through_the_form(page, name)
    page.wait_for_url(at_result)
    expect(second_tab.locator(".site-account")).to_contain_text(name)
    until(page, lambda: toasts)
    assert toasts[0] == "ゲストで遊んだ3ゲームを、履歴に保存しました"
    player = server.player(name)
    assert sorted(history(player)) == sorted(state["game"]["id"] for state in finished)
    assert ok(player.get("/api/stats", params={"ruleset": "yacht"}))["games"] == 0

    claims = writes_to(page, "/claim")
    page.reload()
    expect(button(table.result(page), "もう一度")).to_be_visible()
    expect(table.result(page)).not_to_contain_text("ログイン")
    assert claims == []
    assert table.stored(page, table.game_key(unfinished["game"]["id"]))["token"]

    second_tab.close()
    page.context.clear_cookies()
    page.goto(at_result)
    expect(page.get_by_role("alert")).to_contain_text("ゲームが見つかりません")


def test_on_a_shared_device_each_account_is_asked_about_a_guests_games(server, new_page):
    guest, first, second = server.guest(), server.player(), server.player()
    page = new_page(server, first)
    page.goto("/rules")
    page.context.clear_cookies()
    game = guest.finish(guest.start())
    table.open_table(page, game)

    def return_as(player):
        cookies = [{"name": k, "value": v, "url": server.url} for k, v in player.cookies.items()]
        page.context.add_cookies(cookies)
        page.reload()
        expect(page.locator(".toast")).to_contain_text("ゲストの1ゲームを履歴に保存しますか")

    return_as(second)
    button(page, "しない").click()
    assert table.stored(page, table.game_key(game["game"]["id"]))["disowned"] == [second.id]
    return_as(first)
    button(page, "保存").click()
    expect(page.locator(".toast")).to_contain_text("履歴に保存しました")
    assert (history(first), history(second)) == ([game["game"]["id"]], [])
