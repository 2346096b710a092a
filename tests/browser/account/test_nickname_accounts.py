"""What an invitation's reader sees, and what keeps their account from being lost."""

from playwright.sync_api import expect

from tests.support.nicknames import address_of, by_nickname, friend_link, room_link
from tests.support.pages import (
    button,
    convert_with_ime,
    expect_outcome,
    join_by_nickname,
    leave_by,
    link,
    page_faults,
    unique,
    writes_to,
)
from tests.support.players import ok, worst_action
from tests.support.table import near_the_end, open_table, play_quickly, result, status_line


def test_a_challenge_makes_one_account_and_the_guests_games_join_it(server, new_page):
    guest, page = server.guest(), new_page(server)
    open_table(page, near_the_end(guest))
    play_quickly(page)
    posts, path = writes_to(page, "/auth/nickname"), f"/c/{server.player().challenge()['id']}"
    page.goto(path)
    expect(button(page, "ゲストのまま挑戦")).to_be_visible()
    assert page_faults(page) == []
    join_by_nickname(page, "運営")
    expect(page.locator("#nickname-error")).not_to_be_empty()

    field = page.get_by_label("ニックネーム")
    field.clear()
    convert_with_ime(field, "はなこ")
    # The second submission comes while the first is on its way.
    prevented = field.evaluate("""({form}) => [0, 1].map(
        () => !form.dispatchEvent(new Event("submit", {cancelable: true})))""")
    assert (len(posts), prevented) == (1, [False, True])
    page.goto(path)
    join_by_nickname(page, "はなこ")
    expect(button(page, "挑戦する")).to_be_visible()
    page.locator(".toast").wait_for()
    assert len(page.request.get("/api/me/export").json()["games"]) == 1


def test_a_changed_key_is_told_to_the_host_and_to_those_with_the_old_link(server, new_page):
    host, knocker = server.player(), server.player()
    old = room_link(host, seats=4)
    ok(by_nickname(server, old).join(old))
    hosting = new_page(server, host)
    hosting.goto("/rooms")
    button(hosting, "外す").click()
    button(hosting.get_by_role("dialog"), "外す").click()
    expect(hosting.locator("[data-link-changed]")).to_be_visible()

    late = new_page(server)
    late.goto(old)
    expect(late.get_by_role("heading", level=1)).to_have_text("この招待は、もう使えません")
    expect(button(late, "ニックネームで参加")).to_have_count(0)
    page = new_page(server, knocker)
    page.goto("/rooms")
    page.get_by_label("ルームID").fill(server.url + old)
    button(page, "入る").click()
    expect(page.locator("#asked")).to_contain_text("この招待リンクは古いため")
    page.goto(address_of(ok(host.get("/api/rooms"))["hosting"][0]["link"]))
    expect(page.locator("[data-seated]")).to_contain_text(knocker.name)


def test_the_code_is_offered_before_signing_out_and_brings_the_account_back(server, new_page):
    player = by_nickname(server)
    page = new_page(server, player)
    page.goto("/")
    link(page.locator("#code-reminder"), "引き継ぎコード").click()
    assert page_faults(page) == []
    button(page, "すべての端末からログアウト").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("二度と戻れなくなります")
    button(dialog, "キャンセル").click()
    button(page, "この端末からログアウト").click()
    button(dialog, "引き継ぎコードを作る").click()
    code = page.locator(".transfer-code").text_content()
    page.get_by_alt_text("引き継ぎコードのQRコード").evaluate("picture => picture.decode()")
    button(dialog, "閉じる").click()
    button(dialog, "引き継ぎコードを作り直す").click()
    expect(dialog).to_contain_text("前のコードとQRコードは、使えなくなります")
    button(dialog, "キャンセル").click()
    button(dialog, "ログアウトする").click()
    link(page, "ログイン").click()
    link(page, "引き継ぎコードをお持ちの方").click()
    page.get_by_label("引き継ぎコード").fill(code.lower())
    button(page, "引き継ぐ").click()
    expect(page.locator(".site-account")).to_contain_text(player.name)
    expect(page.locator("#code-reminder")).to_have_count(0)


def test_back_shows_no_code_to_the_next_person(server, new_page):
    player, page = by_nickname(server), new_page(server)
    code = ok(player.post("/api/me/transfer-code"))["code"]
    page.goto(f"/transfer#{code}")
    expect(page.locator("#lead")).to_contain_text(player.name)
    # Playwright's browser has no back-forward cache, so these events stand in for it.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    expect(page.locator("[name=code]")).to_have_value("")
    leave_by(page, "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(button(page, "引き継ぐ")).to_be_visible()


def test_a_switch_of_account_offers_the_present_ones_code_first(server, new_page):
    taken, other = server.player(unique("はな")), by_nickname(server)
    page = new_page(server, by_nickname(server, name=taken.name))
    page.goto(f"/transfer#{ok(other.post('/api/me/transfer-code'))['code']}")
    expect(page.locator("#lead")).to_contain_text(other.name)
    expect(button(page.locator("#replaced"), "引き継ぎコードを作る")).to_be_visible()
    page.goto("/transfer#ABCD")
    expect(page.locator("#code-error")).to_contain_text("20文字")

    page.goto("/account")
    button(page, "Google と連携する").click()
    button(page.locator("#replaced"), "引き継ぎコードを作る").click()
    button(page, "閉じる").click()
    button(page, "デモでログイン").click()
    page.wait_for_url("/")
    assert page.request.get("/api/me").json()["id"] == taken.id


def test_a_limited_account_is_told_what_needs_google_and_still_has_a_best(server, new_page):
    player = by_nickname(server)
    page = new_page(server, player)
    open_table(page, player.finish(player.start(), worst_action))
    expect(link(result(page), "Google と連携すると、ランキングに載ります")).to_be_visible()
    expect(button(status_line(page), "引き継ぎコード")).to_be_visible()
    with page.expect_response(f"**/api/players/{player.id}"):
        open_table(page, near_the_end(player))
    play_quickly(page)
    expect(result(page)).to_contain_text("自己ベスト更新")
    expect(button(page, "引き継ぎコード")).to_have_count(0)

    player.finish(player.attempt(player.today()["deal"]))
    for path in ("/ranking", "/stats", "/daily"):
        page.goto(path)
        expect(page.locator('main a[href="/account#google"]')).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name="ランダムマッチ Google と連携すると遊べます").click()
    expect_outcome(page, "google_required")


def test_a_replaced_friend_code_ends_its_link(server, new_page):
    player = server.player()
    page, old = new_page(server, player), friend_link(player)
    page.goto("/friends")
    button(page, "コードを作り直す").click()
    button(page, "作り直す").click()
    expect(page.locator("#own-code b")).not_to_have_text(old[3:])
    expect(page.locator("#own-code b")).to_have_text(friend_link(player)[3:])
    visitor = new_page(server)
    visitor.goto(old)
    expect(visitor.locator("[data-dead-invitation]")).to_be_visible()
    visitor.goto(friend_link(player))
    join_by_nickname(visitor, "いとこ")
    expect(button(visitor, "フレンド申請を送る")).to_be_visible()
