"""The friends page, and news of friends on other pages."""

import json

from playwright.sync_api import expect

from tests.support.pages import button, connecting, link, page_faults, toast, unique, writes_to
from tests.support.players import Match, ok
from tests.support.table import collect_errors, game_id, stop_time


def row(page, section, player):
    return page.locator(f"#{section} .person", has_text=player.name)


def ask(asker, other):
    ok(asker.post("/api/friends", json={"code": other.friend_code}))


def open_friends(server, new_page, player, **options):
    page = new_page(server, player, **options)
    page.goto("/friends")
    expect(page.locator("#friends")).to_be_visible()
    return page


def choose_from_menu(page, player, choice):
    button(page, f"{player.name}さんのメニュー").click()
    button(page, choice).click()
    page.locator("[data-accept]").click()


def test_asking_accepting_and_removing_show_at_once_on_both_sides(server, new_page):
    asker, asked = server.player(unique("<b>x</b>")), server.player(unique("ﾊﾟﾝﾀﾞ=1+1"))
    mine = open_friends(server, new_page, asker)
    theirs = open_friends(server, new_page, asked, guard_taps=True)
    errors = collect_errors(mine), collect_errors(theirs)
    expect(mine.locator("#friends")).to_contain_text("フレンドはまだいません")

    code = asked.friend_code.lower()
    mine.get_by_label("相手のフレンドコード").fill(f" {code[:4]}−{code[4:]}")
    button(mine, "フレンド申請").click()
    expect(row(mine, "outgoing", asked)).to_be_visible()
    accepts = writes_to(theirs, "/api/friends")
    button(row(theirs, "incoming", asker), "承認").dblclick()
    expect(row(mine, "friends", asked)).to_contain_text("オンライン")
    expect(row(theirs, "friends", asker)).to_be_visible()
    assert accepts == ["POST"]

    choose_from_menu(mine, asked, "フレンドを解除")
    expect(row(theirs, "friends", asker)).to_have_count(0)
    assert errors == ([], [])


def test_declining_cancelling_blocking_and_unblocking(server, new_page):
    me, unwanted, pest, asked = (server.player(unique("あ" * 12)) for _ in range(4))
    ask(unwanted, me)
    ask(pest, me)
    ask(me, asked)
    me.befriend(server.player())
    page = open_friends(server, new_page, me)
    choose_from_menu(page, pest, "ブロック")
    expect(row(page, "blocked", pest)).to_be_visible()
    assert page_faults(page) == []

    for section, player, action in (
        ("incoming", unwanted, "断る"),
        ("outgoing", asked, "取り消す"),
        ("blocked", pest, "ブロックを解除"),
    ):
        button(row(page, section, player), action).click()
        expect(page.locator(f"#{section}")).to_be_hidden()
    lists = ok(me.get("/api/friends"))
    assert lists["incoming"] == lists["outgoing"] == lists["blocked"] == []


def test_a_double_tap_answers_one_request_and_not_the_next_that_moves_up(server, new_page):
    me = server.player()
    for _ in range(2):
        ask(server.player(), me)
    page = new_page(server, me, guard_taps=True)
    stop_time(page)
    page.goto("/friends")
    box = button(page, "断る").first.bounding_box()
    declines = writes_to(page, "/api/friends")
    for _ in range(2):
        page.mouse.click(box["x"] + 5, box["y"] + 5)
        expect(button(page, "断る")).to_have_count(1)
    page.title()
    assert declines == ["DELETE"]


def test_a_friend_link_asks_with_one_tap_and_not_before(server, new_page):
    owner, visitor = server.player(), server.player()
    page = new_page(server, visitor)
    page.goto(f"/f/{owner.friend_code}")
    expect(page.locator("#friends")).to_be_visible()
    expect(page.locator("#followed-link")).to_contain_text(owner.name)
    assert ok(owner.get("/api/friends"))["incoming"] == []
    button(page, "フレンド申請を送る").click()
    expect(row(page, "outgoing", owner)).to_be_visible()
    expect(page).to_have_url("/friends")
    for code in ("NOPE", "00000000"):
        page.goto(f"/f/{code}")
        expect(page.locator("#followed-link")).to_contain_text("見つかりませんでした")
        expect(button(page, "フレンド申請を送る")).to_be_hidden()


def test_a_friend_comes_online_starts_a_match_and_can_be_watched(server, new_page):
    me, friend = server.player(), server.player()
    me.befriend(friend)
    page = open_friends(server, new_page, me)
    expect(row(page, "friends", friend)).to_contain_text("オフライン")
    friend.socket()
    expect(row(page, "friends", friend)).to_contain_text("オンライン")
    match = Match.random(friend, server.player())
    expect(row(page, "friends", friend)).to_contain_text("対戦中")
    link(page, "観戦").click()
    assert game_id(page) == match.id
    expect(page.locator("#scoreboard")).to_contain_text(friend.name)

    (opponent,) = (player for player in match.players if player is not friend)
    ok(opponent.put(f"/api/blocks/{me.id}"))
    expect(page.get_by_role("alert")).to_contain_text("観戦できなくなりました")
    expect(link(page, "ホームへ")).to_be_visible()
    page.goto("/friends")
    expect(row(page, "friends", friend)).to_contain_text("対戦中")
    expect(row(page, "friends", friend).locator(".button")).to_have_count(0)


def test_an_invitation_can_be_declined_and_the_next_accepted_from_any_page(server, new_page):
    me, friend = server.player(), server.player()
    me.befriend(friend)
    mine, theirs = (open_friends(server, new_page, player) for player in (me, friend))

    def invite():
        button(row(mine, "friends", friend), "対戦に誘う").click()
        mine.get_by_label("ヨーン").check()
        button(mine.get_by_role("dialog"), "対戦に誘う").click()

    invite()
    expect(mine.locator(".door")).to_contain_text("返事を待っています")
    button(row(theirs, "invited", me), "断る").click()
    expect(mine.locator("#news")).to_contain_text("見送りました")

    theirs.goto("/ranking")
    mine.goto("/friends")
    invite()
    button(toast(theirs, "ヨーンのお誘い"), "参加する").click()
    assert game_id(mine) == game_id(theirs)


def test_a_request_is_announced_once_and_then_marked_on_the_link(server, new_page):
    me, asker = server.player(), server.player()
    page = new_page(server, me)
    page.goto("/terms")
    ask(asker, me)
    expect(toast(page, "フレンド申請です")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="お知らせあり")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)


def test_the_list_catches_up_when_notices_are_lost(server, new_page):
    me, asker = server.player(), server.player()
    page = new_page(server, me)

    def lose_notices(socket):
        socket.connect_to_server().on_message(
            lambda text: json.loads(text)["type"] == "friends" or socket.send(text)
        )

    page.route_web_socket("**/ws", lose_notices)
    page.clock.install()
    page.goto("/friends")
    expect(page.locator("#friends")).to_be_visible()
    ask(asker, me)
    page.clock.fast_forward(15_000)
    expect(row(page, "incoming", asker)).to_be_visible()


def test_a_change_among_friends_is_fetched_once_however_many_parts_show_it(server, new_page):
    player, asker = server.player(), server.player()
    page = new_page(server, player)
    with connecting(page):
        page.goto("/friends")
    page.wait_for_load_state("networkidle")
    fetched = []
    page.on("request", lambda r: r.url.endswith("/api/friends") and fetched.append(r))
    ask(asker, player)
    expect(page.locator(".person", has_text=asker.name)).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert len(fetched) == 1
