"""A lobby, and what else its people do: inviting, other tabs, Back, blocks and other matches."""

from playwright.sync_api import expect

from tests.support.pages import (
    button,
    connecting,
    expect_outcome,
    link,
    lose_reply,
    page_faults,
    toast,
)
from tests.support.players import ok
from tests.support.table import collect_errors
from tests.support.tables import fill_room


def row(within, player):
    return within.locator(f'.person[data-key="{player.id}"]')


def seated(host, room_id):
    return [seat["user"] for seat in ok(host.get(f"/api/rooms/{room_id}"))["seated"]]


def test_friends_are_invited_into_the_lobby_from_the_list_and_from_its_card(server, new_page):
    host, guest, first, second = (server.player() for _ in range(4))
    host.befriend(first), host.befriend(second)
    room_id, _ = fill_room(host, [guest], seats=5)
    page, theirs = new_page(server, host, guard_taps=True), new_page(server, first)
    errors = collect_errors(page)
    theirs.goto("/terms")
    page.goto("/friends")
    expect(row(page, guest)).to_contain_text("ルームに参加中")
    button(row(page, first), "対戦に誘う").dblclick()
    expect(row(page, first)).to_contain_text("招待中")
    link(page, "ルームに戻る").click()
    button(page, "フレンドを誘う").click()
    dialog = page.get_by_role("dialog")
    button(row(dialog, second), "対戦に誘う").click()
    expect(row(dialog, second)).to_contain_text("招待中")
    button(dialog, "閉じる").click()
    assert page_faults(page) == []

    button(toast(theirs, "お誘いです"), "参加する").click()
    expect(theirs.locator("[data-seated] li")).to_have_count(3)
    button(row(page.locator("[data-invitations]"), second), "取り消す").click()
    expect(page.locator("[data-invitations]")).to_have_count(0)
    assert seated(host, room_id) == [host.id, guest.id, first.id]
    assert errors == []


def test_someone_who_is_out_of_a_room_does_not_knock_again_by_a_reload_or_back(server, new_page):
    host, guest = server.player(), server.player()
    room_id = host.open_room()
    page = new_page(server, guest, guard_taps=True)

    def expect_to_stay_out(state):
        for come_back in (page.reload, lambda: (page.goto("/terms"), page.go_back())):
            expect_outcome(page, state)
            come_back()
        expect_outcome(page, state)
        assert ok(host.get(f"/api/rooms/{room_id}"))["waiting"] == []

    page.goto(f"/r/{room_id}")
    button(page, "待つのをやめる").dblclick()
    expect_to_stay_out("left")
    button(page, "もう一度申し込む").click()
    expect(button(page, "待つのをやめる")).to_be_visible()
    page.goto("/terms")
    ok(host.delete(f"/api/friends/{guest.id}"))
    expect(toast(page, "今回は参加できませんでした")).to_be_visible()
    page.go_back()
    expect_to_stay_out("declined")


def test_each_tab_of_a_guest_says_what_really_ended_the_visit(server, new_page):
    host, guest, other = (server.player() for _ in range(3))
    room_id, _ = fill_room(host, [guest, other], seats=4)
    first = new_page(server, guest)
    second = first.context.new_page()
    for page in (first, second):
        page.goto(f"/r/{room_id}")
        expect(page.locator("[data-seated] li")).to_have_count(3)
    button(first, "ルームを出る").click()
    button(expect_outcome(second, "got_up"), "もう一度入る").click()

    row(first, other).get_by_role("button").click()
    button(first, "ブロック").click()
    expect(first.get_by_role("dialog").last).to_contain_text("参加中のルームを出ることになります")
    first.locator("[data-accept]").click()
    for page in (first, second):
        expect_outcome(page, "blocked_guest")

    ok(other.delete(f"/api/rooms/{room_id}"))
    ok(guest.join(room_id))
    expect(first.locator("[data-seated] li")).to_have_count(2)
    with connecting(second):
        second.goto("/terms")
    first.goto("about:blank")
    ok(host.delete("/api/me"))
    expect(toast(second, "ホストの退会")).to_be_visible()
    first.go_back()
    expect_outcome(first, "host_gone")


def test_a_host_is_asked_before_another_match_can_close_the_lobby(server, new_page):
    host, guest, friend = (server.player() for _ in range(3))
    friend.befriend(host)
    room_id, _ = fill_room(host, [guest], seats=4)
    elsewhere = friend.open_room(invite=host.id)
    page, waiting = new_page(server, host), new_page(server, guest)
    waiting.goto(f"/r/{room_id}")
    page.goto("/")
    for way_out in (
        button(toast(page, "お誘いです"), "参加する").click,
        page.get_by_role("link", name="ランダムマッチ").click,
        lambda: page.goto(f"/r/{elsewhere}"),
    ):
        way_out()
        expect(page.get_by_role("dialog")).to_contain_text("そのルームは閉じられます")
        button(page, "キャンセル").click()
    expect(page.locator("[data-seated] li")).to_have_count(2)
    button(page, "参加する").click()
    button(page, "進む").click()
    expect_outcome(waiting, "host_playing")
    expect(waiting.locator(".toast")).to_have_count(0)


def test_a_lost_reply_makes_no_second_room_or_cpu_and_no_complaint(server, new_page):
    host = server.player()
    page = new_page(server, host, guard_taps=True)
    page.goto("/rooms")
    page.get_by_label("4人").check()
    lose_reply(page, "POST", "**/api/rooms")
    button(page, "ルームを作る").click()
    button(page, "CPUを追加").click()
    lose_reply(page, "POST", "**/cpu")
    button(page, "やさしい").click()
    expect(button(page, "2人で始める")).to_be_enabled()
    button(page, "2人で始める").click(trial=True)
    assert page.locator(".toast, .form-error:not(:empty)").count() == 0
    (room,) = ok(host.get("/api/rooms"))["hosting"]
    assert len(room["seated"]) == 2
