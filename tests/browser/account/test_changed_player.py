"""Pages that are still open, or in the history, when someone else signs in."""

import re

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button, leave_by, link, sign_in_through_the_form, toast, unique

SIGN_IN_PAGE = re.compile("/signin")


def sign_in_unnoticed(page, player):
    session = {"name": "yacht_session", "value": player.cookies["yacht_session"]}
    page.context.add_cookies([session | {"url": str(player.base_url)}])


def return_to_the_tab(page):
    leave_by(page, "document.dispatchEvent(new Event('visibilitychange'))")


def shown_name(page):
    return page.locator(".site-account .ellipsis")


def test_an_old_account_page_deletes_nobody(server, new_page):
    first, second = server.player(), server.player()
    page = new_page(server, first)
    page.goto("/account")
    button(page, "アカウントを削除").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"「{first.name}」のアカウント")
    sign_in_unnoticed(page, second)
    page.route("**/api/session", lambda route: route.abort())
    button(page, "完全に削除する").click()
    expect(toast(page, "アカウントが変わりました")).to_be_visible()
    assert [each.get("/api/me").status_code for each in (first, second)] == [200, 200]


def test_a_page_follows_signing_out_and_in_in_another_tab(server, new_page):
    page, name = new_page(server, server.player()), unique("次の人")
    page.goto("/terms")
    other = page.context.new_page()
    other.goto("/account")
    button(other, "この端末からログアウト").click()
    expect(link(page, "ログイン")).to_be_visible()
    other.goto("/signin")
    sign_in_through_the_form(other, name)
    expect(shown_name(page)).to_have_text(name)


def test_the_next_player_is_not_put_in_the_last_ones_queue(server, new_page):
    page, second = new_page(server, server.player()), server.player()
    page.goto("/match")
    sign_in_unnoticed(page, second)
    return_to_the_tab(page)
    expect(shown_name(page)).to_have_text(second.name)
    expect(page).to_have_url("/")


def test_back_after_signing_out_leads_to_the_sign_in_page(server, new_page):
    page = new_page(server, server.player())
    page.goto("/account")
    button(page, "この端末からログアウト").click()
    expect(link(page, "ログイン")).to_be_visible()
    page.go_back(wait_until="commit")
    expect(page).to_have_url(SIGN_IN_PAGE)


def test_a_page_from_the_back_forward_cache_asks_whose_it_is(server, new_page):
    page = new_page(server, server.player())
    page.goto("/account")
    page.context.clear_cookies()
    leave_by(page, "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page).to_have_url(SIGN_IN_PAGE)


def test_a_move_under_way_is_saved_before_the_page_reloads(server, new_page):
    page = table.open_table(new_page(server), server.guest().start())
    held = []
    page.route("**/moves", lambda route: held.append(route))
    with page.expect_request("**/moves"):
        table.roll_button(page).click()
    sign_in_unnoticed(page, server.player())
    table.check_player(page)
    with page.expect_event("load"):
        held[0].continue_()
    assert table.version(page) == 1


def test_a_page_stays_while_the_server_cannot_say_who_is_signed_in(server, new_page):
    page = new_page(server, server.player())
    page.goto("/account")
    down = {"error": {"code": "unavailable"}}
    page.route("**/api/session", lambda route: route.fulfill(status=503, json=down))
    table.check_player(page)
    expect(page.locator("#account")).to_be_visible()
