"""A game outlasts reloads, failed requests, other tabs and unusable storage."""

import pytest
from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import until
from tests.support.players import Match

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
})"""
FILL_STORAGE = """Storage.prototype.setItem = () => {
  throw new DOMException("full", "QuotaExceededError");
}"""
DAMAGE_STORAGE = """if (!localStorage.length) Object.assign(localStorage, {
  "yachtclub.v1.preferences": '{"ruleset": 7, "tips": "x", "fast": null}',
  "yachtclub.v1.bests": '{"yacht": {"total": "many"}}',
  "yachtclub.v1.game.cut": '{"token": "abc',
  "yachtclub.v1.game.list": "[1, 2]",
  "yachtclub.v1.game.odd": '{"commitment": "", "token": 5, "summary": {"totals": [], "open": 1}}',
})"""


@pytest.mark.parametrize(
    ("signed_in", "script"),
    [
        (False, ""),
        (True, ""),
        (False, BLOCK_STORAGE),
        (False, FILL_STORAGE),
        (False, DAMAGE_STORAGE),
    ],
    ids=["guest", "ranked", "blocked storage", "full storage", "damaged storage"],
)
def test_a_reload_keeps_the_dice_the_holds_and_the_rolls_left(server, new_page, signed_in, script):
    page = new_page(server, server.player() if signed_in else None)
    errors = table.collect_errors(page)
    page.add_init_script(script)
    page.goto("/")
    page.get_by_role("button", name="ソロプレイ").click()
    dice = table.roll(page)
    table.die(page, 1).click()
    table.die(page, 3).click()

    page.reload()
    expect(table.roll_button(page)).to_contain_text("残り2回")
    assert (table.faces(page), table.held(page)) == (dice, [1, 3])
    table.score(page)
    assert table.version(page) == 2
    assert errors == []


@pytest.mark.parametrize("signed_in", [False, True], ids=["token", "stored"])
def test_a_roll_whose_reply_is_lost_is_resent_and_is_no_reroll(server, new_page, signed_in):
    player = server.player() if signed_in else server.guest()
    page = table.open_table(new_page(server, player if signed_in else None), player.start())
    lost = []

    def lose_the_reply(route):
        lost.append(route.fetch().json())
        route.abort()

    page.route("**/moves", lose_the_reply, times=1)
    assert table.roll(page) == lost[0]["game"]["dice"]
    assert table.version(page) == 1


@pytest.mark.parametrize("kind", ["token", "stored", "match"])
def test_a_move_in_a_tunnel_goes_by_itself_even_from_a_new_page(server, new_page, kind):
    player = server.guest() if kind == "token" else server.player()
    if kind == "match":
        match = Match.in_room(player, server.player())
        player, state = match.mover.player, {"game": match.game}
    else:
        state = player.start()
    page = new_page(server, player if kind != "token" else None, reduced_motion="no-preference")
    page.route_web_socket("**/ws", lambda socket: socket.close())
    table.open_table(page, state)
    tried = []

    def fail(route):
        tried.append(route.request.post_data_json["action"])
        route.abort()

    page.route("**/moves", fail)
    table.roll_button(page).click()
    expect(table.status_line(page)).to_contain_text("つながると、自動で送ります")
    expect(page.locator(".tray")).not_to_have_attribute("data-moving", "")
    if kind == "token":
        until(page, lambda: len(tried) > 4)  # One request's own tries have run out.
    else:
        page.reload()
        expect(table.status_line(page)).to_contain_text("つながると、自動で送ります")

    page.unroute("**/moves")
    expect(table.roll_button(page)).to_contain_text("残り2回")
    assert table.version(page) == 1
    assert all(action == tried[0] for action in tried)


@pytest.mark.parametrize("signed_in", [False, True], ids=["token", "stored"])
def test_two_tabs_play_one_game(server, new_page, signed_in):
    player = server.player() if signed_in else server.guest()
    first = table.open_table(new_page(server, player if signed_in else None), player.start())
    second = first.context.new_page()
    second.goto(first.url)
    table.version(second)

    dice = table.roll(first)
    # Catching up rewrites the saved game, and would overwrite a tap made at the same instant.
    expect(table.roll_button(second)).to_contain_text("残り2回")
    table.die(first, 2).click()
    expect(table.die(second, 2)).to_have_attribute("aria-pressed", "true")
    assert table.faces(second) == dice
    table.score(second)
    expect(table.roll_button(first)).to_contain_text("残り3回")
    assert table.totals(first) == table.totals(second)


def test_a_move_from_a_device_that_is_behind_only_catches_it_up(server, new_page):
    player = server.player()
    state = player.start()
    page = table.open_table(new_page(server, player), state)
    elsewhere = player.move(state)
    assert table.roll(page) == elsewhere["game"]["dice"]
    assert table.version(page) == 1


def test_a_damaged_token_gets_an_explanation_and_a_new_game(server, new_page):
    state = server.guest().start("cpu", "yawn", level="hard")
    page = table.open_table(new_page(server), state)
    key = table.game_key(state["game"]["id"])
    table.store(page, key, table.stored(page, key) | {"token": state["token"][:-9]})
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("このゲームは再開できません")
    assert table.axe_violations(page) == []

    page.get_by_role("button", name="新しいゲームを始める").click()
    expect(table.roll_button(page)).to_be_enabled()
    expect(page.locator("[data-category]")).to_have_count(13)
    expect(page.locator(".plate-name").last).to_contain_text("つよい")


def test_an_unknown_game_says_so_and_offers_a_way_on(server, new_page):
    page = new_page(server)
    page.goto("/games/nothing")
    expect(page.get_by_role("alert")).to_contain_text("ゲームが見つかりません")
    sign_in = page.get_by_role("link", name="ログインして開く")
    expect(sign_in).to_have_attribute("href", "/signin?next=%2Fgames%2Fnothing")
