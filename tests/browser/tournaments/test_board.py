"""A tournament's big screen."""

from playwright.sync_api import expect

from tests.support.pages import button, unique
from tests.support.players import ok, worst_action
from tests.support.table import axe_violations, collect_errors
from tests.support.tournaments import Tournament

SCREEN = {"width": 1280, "height": 720}
PODIUM_MS = 12_000


def scene(page, name):
    return page.locator(f'[data-scene="{name}"]')


def test_a_guests_screen_goes_from_the_entry_to_the_podium_and_on_to_the_next(server, new_page):
    quick, slow = server.player(unique("<b>さくら")), server.player()
    tournament = Tournament(server, server.player(), quick, title="<i>杯")
    page = new_page(server, viewport=SCREEN)
    errors = collect_errors(page)
    page.clock.install()
    page.goto(f"{tournament.page}/board")
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>杯")
    expect(page.locator("[data-address]")).to_contain_text(tournament.page)
    ok(tournament.try_join(slow))
    expect(page.locator("[data-user]")).to_have_text([slow.name, quick.name])
    expect(page.get_by_role("button")).to_have_count(0)

    # A pause holds the round, and then the break, for as long as the test needs.
    tournament.start().pause()
    tournament.take_turn(quick)
    expect(page.locator("[data-thinking]")).to_have_text("考え中1人")
    expect(page.locator("[data-user]", has=page.get_by_label("記入済み"))).to_contain_text(
        quick.name
    )
    tournament.take_turn(slow, worst_action)
    expect(page.locator("[data-thinking]")).to_have_text("再開を待っています")
    gained = tournament.close_round(1)["standings"][0]["gained"]
    expect(page.locator('[data-rank="1"] .gained').first).to_have_text(f"+{gained}")
    expect(page.locator("[data-fact]")).to_contain_text("そのまま記入2人")
    expect(scene(page, "break")).to_contain_text("一時停止中")
    assert axe_violations(page) == []

    tournament.pause(False)
    winner = tournament.finish(quick)["standings"][0]
    expect(page.locator('[data-place="1"]')).to_contain_text(winner["name"])
    expect(page.locator("[data-prize]")).to_contain_text(quick.name)
    page.keyboard.press("q")
    page.clock.fast_forward(PODIUM_MS)
    following = tournament.again()
    expect(page).to_have_url(f"{server.url}{following.page}/board?qr=off")
    expect(page.locator(f'[data-user="{winner["user"]}"]')).to_contain_text(str(winner["score"]))
    assert errors == []


def test_the_host_runs_it_from_a_screen_that_never_shows_the_way_in(server, new_page):
    host = server.player()
    tournament = Tournament(server, host, server.player())
    page = new_page(server, host, viewport=SCREEN)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{tournament.page}/board?qr=off")
    expect(scene(page, "waiting")).to_contain_text("受付を締め切るまで参加できます")
    assert tournament.id not in page.locator("body").text_content()
    assert not [url for url in asked if "qr.svg" in url]

    # By key, since a tap may meet the guard on a button that has just come back into view.
    button(page, "QRコードを表示").press("Enter")
    expect(page.get_by_alt_text("参加用のQRコード")).to_be_visible()
    button(page, "受付を締め切る").press("Enter")
    expect(scene(page, "waiting")).to_contain_text("受付は終了しました")
    button(page, "開始").press("Enter")
    page.locator("[data-accept]").press("Enter")
    button(page, "一時停止する").press("Enter")
    expect(scene(page, "round")).to_contain_text("一時停止中")
    button(page, "大会を中止する").press("Enter")
    page.locator("[data-accept]").press("Enter")
    expect(scene(page, "called_off")).to_be_visible()

    page.goto("/t/unknown/board")
    expect(scene(page, "not_found")).to_be_visible()
