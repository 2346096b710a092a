"""Hosting a room, and each way in which entering one can end."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    button,
    change_rows,
    convert_with_ime,
    expect_outcome,
    link,
    page_faults,
    toast,
    unique,
    until,
    writes_to,
)
from tests.support.players import ok
from tests.support.servers import eventually
from tests.support.table import collect_errors, game_id, layout_faults, open_table, roll_button

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def expire(server, room_id):
    change_rows(server, "UPDATE rooms SET expires_at = expires_at - 1800000 WHERE id = ?", room_id)


def wait_in(page, room_id):
    page.goto(f"/r/{room_id}")
    expect(page.get_by_role("heading", name="ホストの承認を待っています")).to_be_visible()


def test_an_id_is_read_as_typed_and_the_enter_of_an_ime_does_not_submit(server, new_page):
    host, guest = server.player(), server.player()
    host.befriend(guest)
    room_id = host.open_room()
    page = new_page(server, guest)
    joins = writes_to(page, "/api/rooms/join")
    page.goto("/rooms")
    field = page.get_by_label("ルームID")
    field.fill("12345")
    field.press("Enter")
    expect(page.locator("#join-error")).to_have_text("ルームIDは6桁の数字です。")

    field.clear()
    typed = f"{room_id[:3]}ー{room_id[3:]}".translate(FULL_WIDTH)
    convert_with_ime(field, typed)
    expect(field).to_have_value(typed)
    assert len(joins) == 1
    field.press("Enter")
    assert game_id(page) == ok(host.get(f"/api/rooms/{room_id}"))["game"]


def test_the_host_shows_a_qr_code_declines_a_knock_and_closes_the_room(server, new_page):
    host, stranger = server.player(), server.player()
    page = new_page(server, host, guard_taps=True)
    errors = collect_errors(page)
    page.goto("/rooms")
    expect(button(page, "ルームを作る")).to_be_visible()
    assert page_faults(page) == []
    button(page, "ルームを作る").dblclick()
    expect(page.locator(".room")).to_contain_text("あと30分有効")
    (room,) = ok(host.get("/api/rooms"))["hosting"]
    expect(page.locator("[data-room-id]")).to_have_text(room["room_id"])

    button(page, "QRコードを見せる").click()
    page.get_by_alt_text("招待リンクのQRコード").evaluate("picture => picture.decode()")
    button(page, "閉じる").click()

    ok(stranger.join(room["room_id"]))
    button(page, "断る").click()
    expect(page.locator(".door")).to_contain_text("相手を待っています")
    assert ok(stranger.get("/api/friends"))["outgoing"] == []

    button(page, "ルームを閉じる").click()
    expect(button(page, "ルームを作る")).to_be_visible()
    assert ok(host.get("/api/rooms"))["hosting"] == []
    assert errors == []


def test_a_host_who_returns_too_late_is_told_that_the_room_expired(server, new_page):
    host = server.player()
    room_id = host.open_room()
    page = new_page(server, host)
    page.goto("/rooms")
    expect(page.locator("[data-room-id]")).to_have_text(room_id)
    expire(server, room_id)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#news")).to_contain_text("期限が切れました")
    expect(button(page, "ルームを作る")).to_be_visible()


def test_each_room_that_cannot_be_entered_has_its_own_message_and_a_way_on(server, new_page):
    visitor, host, friend = (server.player() for _ in range(3))
    host.befriend(friend)
    closed, expired = host.open_room(), server.player().open_room()
    ok(host.delete(f"/api/rooms/{closed}"))
    expire(server, expired)
    ok(friend.join(full := host.open_room()))
    rooms = {
        "unknown_room": "000000",
        "bad_room_id": "12",
        "room_closed": closed,
        "room_expired": expired,
        "room_full": full,
        "own_room": visitor.open_room(),
    }
    page = new_page(server, visitor)
    headings = set()
    for state, room_id in rooms.items():
        page.goto(f"/r/{room_id}")
        outcome = expect_outcome(page, state)
        headings.add(outcome.get_by_role("heading").inner_text())
        assert outcome.get_by_role("link").first.get_attribute("href").startswith("/rooms")
    assert len(headings) == len(rooms)
    assert page_faults(page) == []


@pytest.mark.parametrize("state", ["declined", "room_closed", "room_full", "left"])
def test_a_waiting_guest_learns_how_the_wait_ended(server, new_page, state):
    host, guest, rival = (server.player() for _ in range(3))
    room_id = host.open_room()
    page = new_page(server, guest)
    wait_in(page, room_id)
    if state == "declined":
        ok(host.delete(f"/api/friends/{guest.id}"))
    elif state == "room_closed":
        ok(host.delete(f"/api/rooms/{room_id}"))
    elif state == "room_full":
        ok(rival.join(room_id))
        ok(host.post("/api/friends", json={"user": rival.id}))
    else:
        button(page, "待つのをやめる").click()
    expect(link(expect_outcome(page, state), "自分でルームを作る")).to_be_visible()
    assert ok(host.get(f"/api/rooms/{room_id}"))["waiting"] == []


def test_a_knock_reaches_a_host_at_the_table_and_covers_no_control(server, new_page):
    host, stranger = server.player(), server.player(unique("ながいながいながいなまえ"))
    room_id = host.open_room()
    page = new_page(server, host)
    page.goto(f"/games/{host.start()['game']['id']}")
    expect(roll_button(page)).to_be_enabled()
    ok(stranger.join(room_id))
    knock = toast(page, "ながいながいな…さんがルームで待っています")
    expect(knock).to_be_visible()
    assert layout_faults(page, "#table :is(button, .toast)") == []
    with page.expect_navigation():
        button(knock, "承認して対戦").click()
    assert game_id(page) == ok(stranger.get(f"/api/rooms/{room_id}"))["game"]


def join_while_the_host_is_in_a_chat_app(server, new_page):
    """Returns the host's hidden page, the guest, and the guest's view of the match."""
    host, guest = server.player(), server.player()
    host.befriend(guest)
    room_id = host.open_room()
    guest.socket().drain()
    page = new_page(server, host, has_touch=True, is_mobile=True)

    def host_status():
        return ok(guest.get("/api/friends"))["friends"][0]["status"]

    page.goto("/rooms")
    expect(page.locator("[data-room-id]")).to_be_visible()
    eventually(lambda: host_status() == "online")
    page.evaluate(SET_HIDDEN, True)
    eventually(lambda: host_status() == "offline")
    return page, guest, ok(guest.join(room_id))["game"]


def test_a_phone_hosts_clock_waits_until_the_hidden_tab_is_shown_again(server, new_page):
    page, _, game = join_while_the_host_is_in_a_chat_app(server, new_page)
    assert not game["match"]["started"]
    page.evaluate(SET_HIDDEN, False)
    assert game_id(page) == game["id"]
    expect(page.get_by_role("timer")).to_be_visible()


def test_an_invitation_at_the_table_stays_until_it_is_answered(server, new_page):
    host, guest = server.player(unique("ながいながいながいなまえ")), server.player()
    host.befriend(guest)
    page = new_page(server, guest)
    page.clock.install()
    open_table(page, guest.start("cpu"))
    room_id = host.open_room(invite=guest.id)
    invitation = toast(page, "お誘いです")
    expect(invitation).to_be_visible()
    page.clock.fast_forward(60_000)
    expect(page.locator("#status")).to_contain_text("あなたの番")
    assert layout_faults(page, "#table :is(button, .toast > span)") == []
    page.route("**/moves", lambda route: route.fulfill(status=400, body=""), times=1)
    roll_button(page).click()
    expect(page.locator('#status[data-tone="warning"] > p')).to_be_visible()
    roll_button(page).click()
    button(invitation, "断る").click()
    expect(invitation).to_have_count(0)
    assert ok(host.get(f"/api/rooms/{room_id}"))["status"] == "closed"


def test_what_happened_meanwhile_is_told_once_with_who_and_why(server, new_page):
    host, guest = server.player(), server.player(unique("ハナコ"))
    host.befriend(guest)
    ok(guest.delete(f"/api/rooms/{host.open_room(invite=guest.id)}"))
    guest.move(ok(guest.join(host.open_room())), {"type": "resign"})
    page = new_page(server, host)
    page.goto("/terms")
    expect(toast(page, f"{guest.name}さんは、今回の対戦を見送りました")).to_be_visible()
    called_off = toast(page, f"{guest.name}さんが開始前に退出し")
    expect(called_off).to_be_visible()
    assert page_faults(page) == []
    until(page, lambda: ok(host.get("/api/news"))["news"] == [])
    button(called_off, "結果を見る").click()
    expect(page.locator("[data-result]")).to_contain_text(f"{guest.name}さんが開始前に退出しました")
    expect(page.locator(".toast")).to_have_count(0)


def test_a_returning_host_is_told_that_the_guest_came_and_left(server, new_page):
    page, guest, game = join_while_the_host_is_in_a_chat_app(server, new_page)
    guest.move({"game": game}, {"type": "resign"})
    page.evaluate(SET_HIDDEN, False)
    expect(page.locator("#news")).to_contain_text("取りやめになりました")
    expect(button(page, "ルームを作る")).to_be_visible()
