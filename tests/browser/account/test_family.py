"""A family gets from a link in a chat to a game, on a site with Google and on one without."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.nicknames import address_of, admin_link, by_nickname, signed_in
from tests.support.pages import LINE, button, join_by_nickname, link
from tests.support.players import ok
from tests.support.provider import Provider
from tests.support.servers import free_port
from tests.support.table import collect_errors, game_id, play_quickly, result, roll_button
from tests.support.tables import LargeMatch
from tests.support.tour import PAGES

FAMILY = ["おばあちゃん", "たろう", "おじいちゃん", "おかあさん"]


@pytest.fixture(params=["google", "none"])
def provider(request):
    stand_in = Provider().start() if request.param == "google" else None
    yield stand_in
    if stand_in:
        stand_in.stop()


def client_of(server, page):
    client = server.guest()
    client.cookies.update({each["name"]: each["value"] for each in page.context.cookies()})
    return client


def me(page):
    return page.request.get("/api/me").json()


def pages_that_mention_google(client, *more):
    paths = [*PAGES.split(), "/signin", "/rules/yacht", "/admin", *more]
    paths.remove("/openapi.json")
    return [path for path in paths if "Google" in client.get(path, follow_redirects=True).text]


def test_a_family_joins_by_a_link_plays_and_keeps_an_account(new_server, new_page, provider):
    port = free_port()
    settings = provider.settings if provider else {"demo": None}
    server = new_server(port=port, base_url=f"http://127.0.0.1:{port}", **settings)
    host, in_line = new_page(server), new_page(server, user_agent=LINE)
    guests = [in_line, new_page(server)]
    errors = collect_errors(in_line)

    host.goto(admin_link(server))
    host.get_by_label("ニックネーム").fill("おとうさん")
    button(host, "この名前で管理者になる").click()
    expect(host.locator(".notice.good")).to_contain_text("管理者になりました")
    room = ok(client_of(server, host).post("/api/rooms", json={"ruleset": "yacht", "seats": 5}))
    invitation = address_of(room["link"])
    host.goto("/rooms")
    if not provider:
        challenge = f"/c/{client_of(server, host).challenge()['id']}"
        links = [invitation, invitation[:-1], challenge, f"/f/{me(host)['friend_code']}"]
        assert pages_that_mention_google(server.guest(), *links) == []
        assert pages_that_mention_google(client_of(server, host), challenge) == []

    others = [by_nickname(server, invitation, name) for name in FAMILY[2:]]
    for other in others:
        ok(other.join(invitation))
    for page, name in zip(guests, FAMILY[:2], strict=True):
        page.goto(invitation)
        other_way = link(page, "ブラウザで開く" if page is in_line else "Google でログイン")
        expect(other_way).to_have_count(1 if provider else 0)
        join_by_nickname(page, name)
        page.wait_for_url(re.compile("/r/|/games/"))
    (match,) = {game_id(page) for page in (host, *guests)}
    pages = {signed_in(client_of(server, page)): page for page in (host, *guests)}
    family = LargeMatch.of([*pages, *others], match)
    for other in others:
        other.socket()
    first = pages[family.mover(family.play(until=lambda game: family.mover(game) in pages))]
    expect(roll_button(first)).to_be_enabled()
    play_quickly(first, turns=1)
    host.goto("/admin?tab=players")
    host.locator("#tab").get_by_role("button", name="たろう").click()
    expect(host.get_by_role("dialog")).to_contain_text(
        re.compile("ニックネームのみ.*招待した人おとうさん")
    )
    for page in (*guests[1:], host):
        page.close()
    for relative in family.people:
        if pages.get(relative) is not in_line:
            family.resign(relative)

    expect(result(in_line)).to_be_visible()
    account = me(in_line)
    assert (account["limited"], account["has_transfer_code"]) == (bool(provider), False)
    button(in_line, "引き継ぎコード").click()
    way_out = link(in_line, "ブラウザで続ける").get_attribute("href")

    safari = new_page(server)
    safari.goto(way_out)
    expect(safari.locator("#lead")).to_contain_text("「おばあちゃん」として遊びますか")
    assert "#" not in safari.url and safari.context.cookies() == []
    button(safari, "このアカウントで続ける").click()
    expect(safari.locator(".site-account")).to_contain_text("おばあちゃん")
    searching = safari.locator("#waiting[data-queued]")
    safari.goto("/match")
    if provider:
        in_line.goto("/account")
        expect(in_line.locator("#google [data-in-app]")).to_be_visible()
        expect(button(in_line, "Google と連携する")).to_be_hidden()
        link(safari, "Google との連携へ").click()
        button(safari, "Google と連携する").click()
        expect(safari.locator(".notice.good")).to_contain_text("連携しました")
        safari.goto("/match")
    expect(searching).to_be_visible()
    assert (me(safari)["id"], me(safari)["nickname_only"]) == (account["id"], not provider)
    assert errors == []
