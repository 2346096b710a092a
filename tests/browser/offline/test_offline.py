"""The site with its server stopped, silent or upgraded, in a browser that has been there once."""

import signal

from playwright.sync_api import expect

from tests.support import table
from tests.support.offline import wait_for_worker
from tests.support.pages import button, leave_by, link
from tests.support.players import ok
from tests.support.releases import deploy
from tests.support.servers import eventually

OFFLINE = "いまは通信できません"
KEPT = """async () => {
  const names = await caches.keys(), cache = await caches.open(names[0]);
  const pages = (await cache.keys()).filter(({url}) => !url.includes("/static/"));
  return [names, await Promise.all(pages.map(async (page) => (await cache.match(page)).text()))];
}"""


def visited(new_page, server, player=None):
    page = new_page(server, player, service_workers="allow")
    page.goto("/")
    wait_for_worker(page)
    return page


def history(player):
    return [past["rolled_by"] for past in ok(player.get("/api/history"))["games"]]


def test_games_are_played_with_no_server_and_later_join_only_their_own_players_history(
    new_server, new_page
):
    server = new_server()
    player, other = server.player("はなこ"), server.player()
    page = visited(new_page, server, player)
    (shell,) = page.evaluate(KEPT)[1]
    assert player.id not in shell and "はなこ" not in shell
    server.kill()

    # The open page finds out by trying.
    button(page, "ソロプレイ").click()
    button(page, "オフラインで遊ぶ").click()
    dice = table.roll(page)
    assert "?" not in page.url
    table.die(page, 2).click()
    page.reload()
    expect(table.status_line(page)).to_contain_text("ランキング・サイコロ検証の対象外")
    assert (table.faces(page), table.held(page)) == (dice, [2])
    assert table.roll(page)[2] == dice[2]
    table.play_quickly(page)
    review = link(page, "振り返り").get_attribute("href")

    page.goto("/ranking")
    expect(page.get_by_role("main")).to_contain_text("このページには通信が必要です")
    assert table.axe_violations(page) == []
    page.click("#local")
    page.click("#add-seat")
    button(page, "対戦を始める").click()
    table.version(page)
    table.play_quickly(page)
    expect(page.locator(".podium li")).to_have_count(3)
    family = page.url
    page.goto("/robots.txt")

    def sign_in(who):
        cookies = who.cookies.items()
        page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in cookies])

    sign_in(other)
    server.start()
    expect(page.get_by_text("User-agent")).to_be_visible()
    page.goto(family)
    expect(page.get_by_role("alert")).to_contain_text("別のプレイヤーのゲームです")
    assert history(other) == history(player) == []

    sign_in(player)
    page.goto(review)
    expect(page.locator("[data-finding]")).to_have_attribute("data-finding", "given")
    eventually(lambda: history(player) == ["device"] * 2)


def test_a_silent_server_is_soon_taken_for_none_and_a_new_release_is_not_held_back(
    new_server, new_page, tmp_path
):
    server = new_server()
    page = visited(new_page, server)
    (old,), _ = page.evaluate(KEPT)
    server.process.send_signal(signal.SIGSTOP)
    page.goto("/")
    expect(page.get_by_role("heading", name=OFFLINE)).to_be_visible()
    page.click("#solo")
    dice, address = table.roll(page), page.url

    deploy(server, tmp_path / "tree")
    page.goto("/")
    assert old.removeprefix("offline-") not in page.content()
    wait_for_worker(page)
    assert page.evaluate(KEPT)[0] == [f"offline-{server.guest().get('/').headers['Yacht-Build']}"]

    server.kill()
    # Someone has signed in since this page was drawn, and the server cannot be asked.
    table.store(page, "yachtclub.v1.player", {"id": "another"})
    leave_by(page, "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.get_by_role("heading", name=OFFLINE)).to_be_visible()
    page.locator("#resume a").click()
    table.version(page)
    assert (page.url, table.faces(page)) == (address, dice)


def test_the_home_screen_is_offered_once_after_three_games(server, new_page):
    page, offer = new_page(server), ".toast:has-text('ホーム画面')"
    finished = {"commitment": "", "summary": {"totals": [1], "ended": "completed"}}
    page.goto("/healthz")
    for games, offers in ((2, 0), (3, 1), (4, 0)):
        for number in range(games):
            table.store(page, table.game_key(str(number)), finished)
        page.goto("/", wait_until="networkidle")
        expect(page.locator(offer)).to_have_count(offers)
