"""The account page."""

import json

from playwright.sync_api import expect

from tests.support.pages import button, link, lose_reply, page_faults, unique
from tests.support.players import ok
from tests.support.table import check_player, collect_errors
from yachtclub.refusals import Refusal


def open_account(server, new_page, player):
    """In a session of its own, so that `player` stands for another device."""
    page = new_page(server, player.name)
    page.goto("/account")
    return page


def test_a_new_name_is_kept_as_typed_and_a_bad_one_gets_its_reason(server, new_page):
    player = server.player()
    page = open_account(server, new_page, player)
    errors = collect_errors(page)
    field, name = page.get_by_label("ニックネーム"), unique('"><b>👨‍👩‍👧</b>')
    field.fill(name)
    button(page, "名前を変更").click()
    expect(page.locator(".site-account .ellipsis")).to_have_text(name)
    page.reload()
    expect(field).to_have_value(name)
    assert page_faults(page) == []
    assert errors == []

    field.fill("あ" * 17)
    field.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("名前は16文字以内にしてください。")
    assert ok(player.get("/api/me"))["name"] == name


def test_the_download_holds_the_players_data(server, new_page):
    player = server.player()
    page = open_account(server, new_page, player)
    with page.expect_download() as download:
        link(page, "データをダウンロード").click()
    assert json.loads(download.value.path().read_text())["account"]["name"] == player.name


def test_a_refused_download_gets_a_message_and_saves_no_file(server, new_page):
    page, downloads = open_account(server, new_page, server.player()), []
    page.on("download", lambda download: downloads.append(download))
    refused = Refusal("rate_limited", seconds=530).to_json()
    page.route("**/export?*", lambda route: route.fulfill(status=429, json=refused))
    link(page, "データをダウンロード").click()
    expect(page.locator("#export-error")).to_contain_text("約9分後")
    assert downloads == []


def test_signing_out_here_leaves_other_devices_signed_in(server, new_page):
    player = server.player()
    page = open_account(server, new_page, player)
    button(page, "この端末からログアウト").click()
    expect(link(page, "ログイン")).to_be_visible()
    assert player.get("/api/me").status_code == 200


def test_signing_out_everywhere_asks_other_devices_to_sign_in_again(server, new_page):
    player = server.player()
    elsewhere = new_page(server, player)
    elsewhere.goto("/match")
    expect(elsewhere.locator("#waiting[data-queued]")).to_be_visible()
    page = open_account(server, new_page, player)
    button(page, "すべての端末からログアウト").click()
    button(page, "すべてログアウト").click()
    expect(link(page, "ログイン")).to_be_visible()
    expect(link(elsewhere, "ログイン")).to_have_attribute("href", "/signin?next=%2Fmatch")


def test_deleting_the_account_asks_first(server, new_page):
    player = server.player()
    page = open_account(server, new_page, player)
    button(page, "アカウントを削除").click()
    button(page, "キャンセル").click()
    assert player.get("/api/me").status_code == 200
    button(page, "アカウントを削除").click()
    button(page, "完全に削除する").click()
    expect(page.get_by_role("heading", name="アカウントを削除しました")).to_be_visible()
    assert player.get("/api/me").status_code == 401
    check_player(page)
    expect(page.locator("#deleted")).to_be_visible()


def test_a_deletion_whose_reply_is_lost_is_told_as_done_and_only_then(server, new_page):
    player = server.player()
    page = open_account(server, new_page, player)
    page.route("**/api/me", lambda route: route.abort(), times=1)
    player.post("/auth/logout", data={"player": player.id, "everywhere": "1"})
    button(page, "アカウントを削除").click()
    button(page, "完全に削除する").click()
    expect(page.locator("#delete-error")).to_contain_text("ログイン")

    page = open_account(server, new_page, player)
    lose_reply(page, "DELETE", "**/api/me")
    button(page, "アカウントを削除").click()
    button(page, "完全に削除する").click()
    expect(page.get_by_role("heading", name="アカウントを削除しました")).to_be_visible()
