"""続きから: whose games it offers, and what becomes of a game that is given up or has ended."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button, page_faults
from tests.support.players import ok


def offered(page):
    page.goto("/")
    expect(page.locator(".home")).not_to_have_attribute("aria-busy", "true")
    return page.get_by_role("region", name="続きから").get_by_role("listitem")


def endings(player):
    return [past["ended"] for past in ok(player.get("/api/history"))["games"]]


def sign_in(page, player):
    page.context.clear_cookies()
    url = str(player.base_url)
    page.context.add_cookies(
        [{"name": k, "value": v, "url": url} for k, v in player.cookies.items()]
    )


def test_the_list_is_short_names_the_players_and_puts_played_games_first(server, new_page):
    guest, page = server.guest(), new_page(server)
    table.open_table(page, guest.move(guest.start("local", players=["𠮷田", "ﾊﾟﾝﾀﾞ"])))
    untouched = [guest.start("cpu") for _ in range(13)]
    table.with_module(page, "core/saved-games.js", "(m, all) => all.forEach(m.saveGame)", untouched)
    games = offered(page)
    expect(games).to_contain_text(["𠮷田 対 ﾊﾟﾝﾀﾞ", "あなた 対 CPU", "あなた 対 CPU"])
    expect(games).to_have_count(3)
    assert page_faults(page) == []

    button(page, "ほか10件を表示").click()
    button(games.first, "このゲームを削除").click()
    page.locator("[data-accept]").click()
    expect(games).to_have_count(12)
    expect(games.first).not_to_contain_text("𠮷田")


def test_every_way_of_giving_up_a_played_game_counts_as_abandoned(server, new_page):
    player = server.player()
    page = table.open_table(new_page(server, player), player.move(player.start("cpu")))
    first = table.game_id(page)
    button(page, "最初から").click()
    expect(page.get_by_role("dialog")).to_contain_text("「中断」として戦績に残ります")
    with page.expect_response("**/abandon"):
        page.locator("[data-accept]").click()
    assert endings(player) == ["abandoned"]

    table.wait_for_other_game(page, first)
    table.roll(page)
    player.start()
    games = offered(page)
    page.route(
        "**/abandon",
        lambda route: route.abort() if route.request.post_data_json else route.fallback(),
    )
    for left in (1, 0):
        button(games.first, "このゲームを削除").click()
        page.locator("[data-accept]").click()
        expect(games).to_have_count(left)
    assert endings(player) == ["abandoned"] * 2

    page.unroute("**/abandon")
    page.goto("/history")
    expect(page.locator(".verdict")).to_have_text(["中断"] * 3)


def test_a_players_game_is_offered_to_nobody_else(server, new_page):
    first, second = server.player(), server.player()
    page = table.open_table(new_page(server, first), state := first.move(first.start("cpu")))
    key = table.game_key(state["game"]["id"])
    page.goto("/healthz")
    # Release 1 saved no owner.
    table.store(page, key, {k: v for k, v in table.stored(page, key).items() if k != "owner"})

    sign_in(page, second)
    expect(offered(page)).to_have_count(0)
    page.goto(f"/games/{state['game']['id']}")
    expect(page.get_by_role("alert")).to_contain_text("別のプレイヤーのゲームです")
    page.context.clear_cookies()
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("別のプレイヤーのゲームです")
    expect(offered(page)).to_have_count(0)

    sign_in(page, first)
    ok(first.patch("/api/me", json={"name": "改名"}))
    expect(offered(page)).to_contain_text(["改名 対 CPU"])
    page.locator("#resume a").click()
    table.roll(page)
    expect(page.locator(".plate-name").first).to_have_text("改名")


def test_the_table_asks_again_for_a_result_that_was_not_archived(server, new_page):
    player = server.player()
    page = new_page(server, player)
    table.prefer(page.context, fast=True)
    table.open_table(page, player.move(table.near_the_end(player, mode="cpu")))
    held = []
    page.route("**/state", lambda route: held.append(route))
    page.route(
        "**/moves",
        lambda route: route.fulfill(json=route.fetch().json() | {"archive_pending": True}),
    )
    with page.expect_request("**/state"):
        table.score(page)
    expect(table.status_line(page)).to_contain_text("保存しています")
    page.unroute("**/state")
    expect(table.status_line(page)).to_have_text("ゲーム終了")
