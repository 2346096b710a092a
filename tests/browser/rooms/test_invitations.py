"""From a link in a chat to rolling dice, and signing in on the way."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    LINE,
    button,
    convert_with_ime,
    link,
    page_faults,
    sign_in_through_the_form,
    unique,
    writes_to,
)
from tests.support.provider import Provider
from tests.support.servers import Server, eventually, free_port
from tests.support.table import collect_errors, game_id

CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture(scope="module")
def google(tmp_path_factory, cache_dir):
    """A provider on loopback, and a server that signs players in with it."""
    provider, port = Provider().start(), free_port()
    settings = provider.settings | {"base_url": f"http://127.0.0.1:{port}"}
    with Server(tmp_path_factory.mktemp("google"), cache_dir, port=port, **settings) as server:
        yield provider, server
    provider.stop()


def copy_with(page, name):
    page.evaluate("navigator.clipboard.writeText('')")
    button(page, name).click()
    return eventually(lambda: page.evaluate("navigator.clipboard.readText()"))


def copied_invite_link(host):
    button(host, "ルームを作る").click()
    return copy_with(host, "招待リンクをコピー")


def sign_in_as_someone_new(page, provider):
    provider.reset()
    link(page, "Google でログイン").click()
    page.wait_for_url(lambda url: "/welcome" in url)


def pick_nickname(page, name):
    page.get_by_label("ニックネーム").fill(name)
    button(page, "この名前ではじめる").click()


def test_a_visitor_who_signs_in_from_the_link_is_seated_with_no_approval(server, new_page):
    player = server.player()
    host, guest = new_page(server, player, permissions=CLIPBOARD), new_page(server)
    errors = collect_errors(host), collect_errors(guest)
    host.goto("/rooms")
    host.get_by_label("ヨーン").check()
    host.get_by_label("ゆっくり").check()
    invite = copied_invite_link(host)
    host.goto("about:blank")

    guest.goto(invite)
    expect(guest).to_have_title(f"{player.name}さんからヨーンの対戦のお誘い｜ヨットクラブ")
    assert page_faults(guest) == []
    name = unique("<b>x</b>")
    sign_in_through_the_form(guest, name)
    game = player.game(game_id(guest))["game"]
    assert {each["name"] for each in game["players"]} == {player.name, name}
    assert (game["ruleset"], game["match"]["turn_ms"]) == ("yawn", 180_000)
    assert player.get("/api/friends").json()["incoming"] == []
    assert errors == ([], [])


def test_a_visitor_in_line_is_led_to_a_real_browser_and_into_the_same_room(google, new_page):
    provider, server = google
    host = new_page(server, permissions=CLIPBOARD)
    host.goto("/rooms")
    sign_in_as_someone_new(host, provider)
    pick_nickname(host, "ホスト")
    invite = copied_invite_link(host)

    in_line = new_page(server, user_agent=LINE, permissions=CLIPBOARD)
    in_line.goto(invite)
    expect(in_line.locator("h1")).to_have_text("ホストさんからヨットの対戦のお誘い")
    expect(in_line.locator("[data-in-app]")).to_contain_text("Safari や Chrome で開いてください")
    expect(link(in_line, "Google でログイン")).to_have_count(0)
    expect(link(in_line, "ブラウザで開く")).to_have_attribute("href", invite)
    in_line.goto(bare := invite.partition("?")[0])
    expect(link(in_line, "ブラウザで開く")).to_have_attribute(
        "href", f"{bare}?openExternalBrowser=1"
    )
    assert page_faults(in_line) == []

    guest = new_page(server)
    errors = collect_errors(guest)
    guest.goto(copy_with(in_line, "リンクをコピー"))
    sign_in_as_someone_new(guest, provider)
    renames = writes_to(guest, "/api/me")
    convert_with_ime(guest.get_by_label("ニックネーム"), "よしだ")
    assert page_faults(guest) == []
    assert renames == []
    pick_nickname(guest, "𠮷田")
    expect(host.locator(".door")).to_contain_text("𠮷田")
    button(host, "承認して対戦").click()
    assert game_id(host) == game_id(guest)
    assert errors == []


def test_someone_who_refuses_at_google_can_try_again_for_the_same_page(google, new_page):
    provider, server = google
    provider.refuses = True
    page = new_page(server)
    page.goto("/f/ABCDEFGH")
    link(page, "Google でログイン").click()
    expect(page.locator('[data-problem="refused"]')).to_contain_text("もう一度ログイン")
    expect(link(page, "ログイン")).to_have_attribute("href", "/signin?next=/f/ABCDEFGH")
    sign_in_as_someone_new(page, provider)
    pick_nickname(page, "　")
    expect(page.get_by_role("alert")).to_contain_text("名前を入力してください")
    pick_nickname(page, "ハナコ")
    page.wait_for_url("/f/ABCDEFGH")


def test_a_nickname_sent_before_the_script_arrives_does_not_lose_the_room(google, new_page):
    provider, server = google
    page = new_page(server)
    page.route("**/*welcome.js", lambda route: route.abort(), times=1)
    page.goto("/r/000000")
    sign_in_as_someone_new(page, provider)
    pick_nickname(page, "はやすぎ")
    page.reload()
    pick_nickname(page, "ハナコ")
    page.wait_for_url("/r/000000")
