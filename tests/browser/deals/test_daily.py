"""Today's game in a browser, as a guest and after signing in."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support import table
from tests.support.deals import finish_in_browser, pass_midnight, results
from tests.support.pages import button, link, page_faults, sign_in_through_the_form, unique
from tests.support.players import ok
from tests.support.sites import Site

START = "今日のヨットを始める"
NOTE_SHARES = "navigator.share = async (shared) => { window.shared = shared; }"


def test_a_guest_plays_shares_and_keeps_the_streak_on_signing_in(new_server, new_page):
    server = new_server()
    page = new_page(server)
    page.add_init_script(NOTE_SHARES)
    errors = table.collect_errors(page)
    page.goto("/")
    page.get_by_role("link", name="今日のヨット").click()
    button(page, START).click()
    table.roll(page)
    assert table.totals(page) == [0, 0]
    table.score(page)
    expect(page.locator('[data-side="1"] [data-state="written"]')).to_have_count(1)
    expect(page.locator('.plate[data-side="1"]')).to_contain_text(["記録"])
    ended = finish_in_browser(page, server.guest())
    expect(page.locator('[data-finding="waiting"]')).to_contain_text("から検証できます")
    expect(page.locator(".result-figures b")).to_have_count(2)
    assert table.layout_faults(page) == []
    game_url = page.url

    link(page, "みんなの結果を見る").click()
    expect(page.locator(".big-score")).to_have_text(f"{ended['players'][0]['total']}点")
    expect(page.locator("#cpu .entry-score").last).to_have_text(f"{ended['rival']['total']}点")
    expect(page.locator("#streak")).to_have_text("1日目")
    expect(page.locator("#streak-note")).to_be_visible()
    expect(page.get_by_role("timer")).to_contain_text("次のヨットまで")
    button(page, "結果をシェア").click()
    expect(link(page, "LINEで送る")).to_have_attribute(
        "href", re.compile("^https://.*line.me/.*daily")
    )
    button(page, "ほかのアプリ").click()
    assert re.search("\n[🟦🟩🟨🟧🟥]{12}\n", page.evaluate("window.shared.text"))
    assert page_faults(page) == []

    yesterday = pass_midnight(Site([server]))
    link(page.locator("#friends"), "ログイン").click()
    sign_in_through_the_form(page, "ゲストだった人")
    page.goto("/daily")
    expect(button(page, START)).to_be_visible()
    expect(page.locator("#streak")).to_have_text("1日目")
    expect(page.locator("#streak-note")).to_be_hidden()
    page.goto(game_url)
    expect(page.locator('[data-finding="verified"]')).to_be_visible()
    page.goto(f"/daily/{yesterday}")
    expect(page.locator(".day[aria-current] b")).to_have_text(str(ended["players"][0]["total"]))
    button(page, "この出目で練習").click()
    expect(button(page, "ヒント")).to_be_visible()
    assert errors == []


def test_rolling_as_a_guest_uses_up_the_attempt_and_the_game_goes_on(server, new_page):
    page = new_page(server)
    page.goto("/daily")
    button(page, START).click()
    dice, game_id = table.roll(page), table.game_id(page)
    page.goto("/signin?next=/daily")
    name = unique("下見")
    sign_in_through_the_form(page, name)

    link(page, "続きから").click()
    assert (table.game_id(page), table.version(page), table.faces(page)) == (game_id, 1, dice)
    player = server.player(name)
    assert results(player, player.today()["deal"])["attempt"]["listed"] is False
    button(page, "棄権").click()
    page.locator("[data-accept]").click()
    expect(table.result(page)).to_contain_text("棄権しました")
    page.goto("/")
    expect(page.locator("#daily")).to_contain_text("今日は棄権しました")


def test_a_result_stands_among_friends_and_leads_to_the_comparison(server, new_page):
    me, friend = server.player(), server.player(unique("<b>友</b>"))
    me.befriend(friend)
    deal = me.today()["deal"]
    friend.finish(friend.move(friend.move(friend.attempt(deal)), {"type": "roll", "held": [0]}))
    me.finish(me.attempt(deal))
    page = new_page(server, me)
    page.goto("/daily")
    expect(page.locator("#everyone .own")).to_have_count(1)
    page.locator("#friends .entry", has_text=friend.name).get_by_role("link").click()

    expect(page.locator(".turn")).to_have_count(12)
    expect(page.locator(".turn").first.locator("[data-parted]")).to_contain_text("をキープ")
    expect(page.get_by_label("右の人")).to_have_value(friend.name)
    assert page_faults(page) == []


def test_a_guests_wrong_clock_decides_nothing(server, new_page):
    page = new_page(server)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=25))
    page.goto("/daily")
    button(page, START).click()
    table.roll(page)
    expect(table.status_line(page)).not_to_contain_text("までに終えてください")
    page.goto("/")
    expect(page.locator('a[href^="/games/"]', has_text="今日のヨット")).to_be_visible()
    page.goto("/daily")
    expect(link(page, "続きから")).to_be_visible()


def test_after_midnight_the_calendar_turns_and_yesterdays_game_shares_its_streak(
    new_server, new_page
):
    site = Site([server := new_server()])
    player = server.player()
    player.finish(player.attempt(player.today()["deal"]))
    pass_midnight(site)
    late = player.attempt(player.today()["deal"])
    yesterday = pass_midnight(site)
    player.finish(late)
    page = new_page(server, player)
    page.add_init_script(NOTE_SHARES)
    page.goto(f"/daily/{yesterday}")
    button(page, "結果をシェア").click()
    button(page, "ほかのアプリ").click()
    assert "2日連続" in page.evaluate("window.shared.text")

    day = player.today()
    page.route("**/api/daily?*", lambda route: route.fulfill(json=day))
    day |= dict.fromkeys(("date", "today"), "2031-01-31")
    page.goto("/daily")
    expect(page.locator("#month")).to_have_text("2031年1月")
    day |= dict.fromkeys(("date", "today"), "2031-02-01")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#month")).to_have_text("2031年2月")


def test_a_link_to_a_comparison_shows_its_own_games_or_says_why_not(server, new_page):
    one, other, third, friend, late = (server.player() for _ in range(5))
    third.befriend(friend)
    deal, guest = one.today()["deal"], server.guest()
    a, b, *_ = (p.finish(p.attempt(deal))["game"]["id"] for p in (one, other, third, friend))
    unlisted = ok(late.try_claim(guest.finish(guest.attempt(deal))))["game"]["id"]
    page = new_page(server, third)
    page.goto(path := f"/compare/{deal['id']}?a={a}&b={b}")
    expect(page.get_by_label("左の人")).to_have_value(one.name)
    expect(page.get_by_label("右の人")).to_have_value(other.name)
    assert page.url.endswith(path)

    page.goto(f"/compare/{deal['id']}?a={a}&b={unlisted}")
    expect(page.locator("#comparison")).to_contain_text("リンクのゲームは見られません")
    stranger = new_page(server)
    stranger.goto(path)
    expect(stranger.locator("#comparison")).to_contain_text("最後まで遊んだ人だけ")


def test_the_day_keeps_its_scores_after_a_lost_key(new_server, new_page):
    server = new_server(secret_key="a" * 32)
    player, as_guest = server.player(), new_page(server)
    player.finish(player.attempt(player.today()["deal"]))
    as_guest.goto("/daily")
    button(as_guest, START).click()
    finish_in_browser(as_guest, server.guest())
    expect(table.result(as_guest)).to_be_visible()
    server.stop()
    server.settings["secret_key"] = "b" * 32
    server.command("reseal", "--discard-unreadable")
    server.start()
    for page in (new_page(server, player), as_guest):
        page.goto("/daily")
        expect(page.locator("#own")).to_contain_text(re.compile(r"\d点.*出目が失われた"))
        expect(page.locator("#streak")).to_have_text("1日目")
