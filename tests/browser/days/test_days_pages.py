"""Games over days: their lobbies, their table, and what home and the tab's title say of them."""

import re

from playwright.sync_api import expect

from tests.support import table
from tests.support.days import DaysGame
from tests.support.nicknames import room_link
from tests.support.pages import button, connecting, until
from tests.support.players import RESIGN, ok
from tests.support.servers import eventually
from tests.support.sites import Site

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# A playback ends by itself, so a test cannot count on finding its button.
NOTE_PLAYBACK = """new MutationObserver(() => {
  if (document.querySelector("#skip:not([hidden])")) window.playedBack = true;
}).observe(document, {subtree: true, childList: true, attributeFilter: ["hidden"]})"""


def awaiting(player, game):
    """It is the player's turn, after one of the other's."""
    while game.take_turn() is player:
        pass
    return game


def expect_version(page, game):
    at_rest = page.locator(f'#table[data-game="{game.id}"]:not([data-busy])')
    expect(at_rest).to_have_attribute("data-version", str(game.view["version"]))


def test_a_lobby_leads_to_its_table_only_those_who_are_looking_at_it(server, new_page):
    host, guest = server.player(), server.player()
    page = new_page(server, host)
    elsewhere = room_link(host, clock="days")
    page.goto("/rooms?clock=days")
    expect(page.locator("#over-days li")).to_have_count(1)
    button(page, "ルームを作る").click()
    expect(page.locator("#hosting")).to_contain_text("あと7日有効")
    ok(guest.join(elsewhere))
    expect(page.locator("#over-days")).to_be_hidden()
    expect(page.locator(".reminder")).to_have_count(0)
    (room,) = ok(host.get("/api/rooms"))["hosting"]
    game = ok(guest.join(room["link"]))["game"]
    expect(page).to_have_url(re.compile(f"/games/{game['id']}$"))
    expect(page.locator(".time-left")).to_have_text("あと3日")
    expect(page.locator("#leave")).to_have_text("ホーム")

    button(page, "メニュー").click()
    button(page, "降参する").click()
    page.locator("[data-accept]").click()
    expect(table.result(page)).to_contain_text("あなたの負け")


def test_typing_the_id_of_a_room_over_days_asks_nothing_about_a_live_lobby(server, new_page):
    host, player = server.player(), server.player()
    host.befriend(player)
    ok(player.join(host.open_room(seats=3)))
    page = new_page(server, player)
    page.goto("/rooms")
    expect(page.locator("#joined li")).to_have_count(1)
    page.locator("#join [name=room]").fill(host.open_room(clock="days"))
    page.keyboard.press("Enter")
    expect(page.locator("#table[data-over-days]")).to_be_visible()
    assert len(ok(player.get("/api/rooms"))["joined"]) == 1


def test_home_leads_to_the_missed_turn_and_each_turn_to_the_next_game(server, new_page):
    player, friend = server.player(), server.player()
    first, second = (awaiting(player, DaysGame(server, player, friend)) for _ in range(2))
    page = new_page(server, player)
    errors = table.collect_errors(page)
    table.prefer(page.context, fast=True)
    page.add_init_script(NOTE_PLAYBACK)
    page.goto("/")
    expect(page).to_have_title(re.compile(r"^\(2\) "))
    expect(page.locator("#awaited li")).to_have_count(2)
    page.locator("#lead .mode").click()
    expect_version(page, first)
    assert page.evaluate("window.playedBack")
    page.reload()
    expect_version(page, first)
    assert not page.evaluate("window.playedBack")

    table.play_turn(page)
    expect(page).to_have_title(re.compile(r"^\(1\) "))
    expect(page.locator("#next-game")).to_contain_text("あと1戦")
    assert table.layout_faults(page) == []
    page.locator("#next-game").click()
    expect_version(page, second)

    def is_shown():
        return Site([server]).sql("SELECT 1 FROM connections WHERE at_table = :id", id=second.id)

    eventually(is_shown)
    page.evaluate(SET_HIDDEN, True)
    eventually(lambda: not is_shown())
    second.take_turn(), second.take_turn()
    expect_version(page, second)
    page.evaluate("window.playedBack = false")
    page.evaluate(SET_HIDDEN, False)
    until(page, lambda: page.evaluate("window.playedBack"))
    eventually(is_shown)
    assert errors == []


def test_a_rematch_offer_outlasts_its_page_and_waits_at_home(server, new_page):
    player, friend = server.player(), server.player()
    game = DaysGame(server, player, friend)
    friend.move(friend.game(game.id), RESIGN)
    page, theirs = new_page(server, player), new_page(server, friend)
    with connecting(theirs):
        theirs.goto(game.page)
    expect(table.result(theirs)).to_contain_text("あなたの負け")
    button(theirs, "再戦").click()
    expect(table.status_line(theirs)).to_contain_text("お誘いは残ります")
    with connecting(theirs):
        theirs.goto("/")

    page.goto("/")
    offer = page.locator("#lead .mode", has_text="再戦のお誘い")
    expect(offer).to_be_visible()
    with connecting(page):
        offer.click()
    button(page, "再戦を受ける").click()
    table.wait_for_other_game(page, game.id)
    again = theirs.locator(f'a[href="/games/{table.game_id(page)}"]')
    expect(again).to_be_visible()
