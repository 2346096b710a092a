"""The ranking, stats and history pages, over games that were really played."""

from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, link, page_faults, unique
from tests.support.players import Match, Player, ok
from tests.support.table import collect_errors

RESTARTS = 20


def total(state):
    return state["game"]["players"][0]["total"]


@pytest.fixture(scope="module")
def played(shared_server):
    """A player with restarts, two solo games, a CPU game, and a match won against a friend."""
    me, friend = Player(shared_server.url), Player(shared_server.url)
    with closing(me), closing(friend):
        me.sign_in(unique("<b>x</b>𠮷田")).befriend(friend.sign_in(unique("<i>" + "あ" * 9)))
        for _ in range(RESTARTS):
            me.start()
        solos = [me.finish(me.start()) for _ in range(2)]
        cpu = me.finish(me.start("cpu", level="easy"))
        friends_solo = friend.finish(friend.start())
        match = Match.random(me, friend)
        match.move({"type": "resign"}, by=match.sockets[match.players.index(friend)])
    return SimpleNamespace(
        me=me.name, friend=friend.name, solos=solos, cpu=cpu, friends_solo=friends_solo, match=match
    )


def test_the_ranking_shows_ones_place_among_friends_and_opens_the_game(server, new_page, played):
    page = new_page(server, played.me)
    errors = collect_errors(page)
    page.goto("/ranking")
    page.get_by_label("フレンド", exact=True).check()
    best = max(played.solos, key=total)
    ahead = total(best) >= total(played.friends_solo)
    order = [played.me, played.friend] if ahead else [played.friend, played.me]
    expect(page.locator("#board .ellipsis")).to_have_text(order)
    expect(page.locator("[data-own]")).to_have_count(1)
    expect(page.locator("#own-place .rank")).to_have_text("1位" if ahead else "2位")
    expect(page.locator("#own-place .entry-score")).to_have_text(f"{total(best)}点")
    expect(page.locator("#own-place a")).to_have_attribute(
        "href", f"/games/{best['game']['id']}/review"
    )
    assert page_faults(page) == []

    page.get_by_label("レート", exact=True).check()
    page.reload()
    expect(page.locator("#board .ellipsis")).to_have_text([played.me, played.friend])
    expect(page.locator("#own-place")).to_contain_text("暫定")
    page.get_by_label("ヨーン").check()
    expect(link(page, "フレンドを追加する")).to_be_visible()
    assert errors == []


def test_a_guest_sees_the_ranking_and_can_retry_after_a_failure(server, new_page, played):
    page = new_page(server)
    refused = {
        "error": {"code": "unavailable", "message": "応答がありません。", "retryable": False}
    }
    page.route(
        "**/api/leaderboard?*", lambda route: route.fulfill(status=503, json=refused), times=1
    )
    page.goto("/ranking?period=nonsense")
    expect(page.get_by_role("alert")).to_contain_text("応答がありません。")
    button(page, "もう一度試す").click()
    entries = ok(server.guest().get("/api/leaderboard?ruleset=yacht"))["entries"]
    expect(page.locator("#board .ellipsis")).to_have_text([entry["name"] for entry in entries])
    expect(link(page.locator("#records"), "ログイン")).to_be_visible()


def test_the_stats_add_up_the_games_played(server, new_page, played):
    page = new_page(server, played.me)
    errors = collect_errors(page)
    page.goto("/stats")
    totals = [total(state) for state in (*played.solos, played.cpu)]

    def tile(name):
        return page.locator(".tile", has_text=name).locator(".tile-value")

    expect(tile("自己ベスト")).to_have_text(f"{max(totals)}点")
    expect(tile("平均得点")).to_have_text(f"{sum(totals) / 3:.1f}点")
    expect(tile("ゲーム数")).to_have_text(str(RESTARTS + 4))
    expect(page.locator("#rivals dl")).to_have_text(f"{played.friend}1勝0敗")
    expect(page.locator("#levels dt")).to_have_text("やさしい")
    expect(page.locator("#categories dt")).to_have_count(12)
    expect(page.locator("#faces rect")).to_have_count(6)
    expect(page.locator("#accuracy circle")).to_have_count(3)
    expect(page.locator("#trend").get_by_role("img")).to_have_accessible_name(
        f"得点の推移のグラフ。最低{min(totals)}、最高{max(totals)}、最新{totals[-1]}。"
    )
    page.locator("#trend summary").click()
    expect(page.locator("#trend td")).to_have_text([str(points) for points in reversed(totals)])
    assert page_faults(page) == []

    page.get_by_label("モード").select_option("cpu")
    expect(page.locator("#trend circle")).to_have_count(1)
    page.get_by_label("モード").select_option("random")
    expect(tile("自己ベスト")).to_have_text("–")
    expect(tile("勝率")).to_have_text("100.0%")
    page.get_by_label("ヨーン").check()
    expect(link(page, "ゲームを始める")).to_be_visible()
    assert errors == []


def test_the_history_pages_filters_and_opens_a_review(server, new_page, played):
    page = new_page(server, played.me, guard_taps=True)
    errors = collect_errors(page)
    page.goto("/history")
    entries = page.locator(".entry")
    expect(entries).to_have_count(20)
    expect(entries.first).to_contain_text(f"勝ち対 {played.friend}")
    expect(entries.first).to_contain_text("相手が降参")
    assert page_faults(page) == []
    button(page, "もっと見る").dblclick()
    expect(entries).to_have_count(RESTARTS + 4)
    expect(button(page, "もっと見る")).to_have_count(0)

    page.get_by_label("モード").select_option("room")
    expect(link(page, "すべて表示")).to_be_visible()
    page.get_by_label("モード").select_option("cpu")
    expect(entries).to_contain_text(["CPU対戦（やさしい）"])
    assert errors == []
    entries.click()
    expect(page).to_have_url(f"/games/{played.cpu['game']['id']}/review")


def test_a_game_on_one_device_is_a_neutral_row_with_the_names_and_the_winner(server, new_page):
    owner = server.player()
    state = owner.start("local", players=["はなこ", owner.name])
    owner.move(owner.move(state), {"type": "resign"})
    page = new_page(server, owner)
    page.goto("/history")
    expect(page.locator(".entry")).to_contain_text(f"対戦はなこ 対 {owner.name}{owner.name}の勝ち")
    assert page_faults(page) == []
