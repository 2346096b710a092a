"""A page that was open before a deploy recovers by itself, and loses nothing."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button
from tests.support.players import Match
from tests.support.releases import deploy


def test_open_pages_get_their_dialogs_and_keep_their_games(new_server, new_page, tmp_path):
    server = new_server(turn_seconds=600)
    guest = server.guest()
    match = Match.in_room(server.player(), server.player())
    home, solo = new_page(server), new_page(server)
    playing = table.open_table(new_page(server, match.mover.player), {"game": match.game})
    home.goto("/")
    table.open_table(solo, guest.start())
    table.roll(solo)
    rolled = table.roll(playing)
    expect(home.locator(".home:not([aria-busy=true])")).to_be_visible()

    deploy(server, tmp_path / "tree")

    home.click("#local")
    expect(home.get_by_role("dialog")).to_contain_text("1台で対戦")

    with playing.expect_event("load"):
        playing.locator("#scoreboard [data-player]").last.click()
    expect(playing.get_by_role("dialog")).to_contain_text(match.waiter.player.name)
    playing.keyboard.press("Escape")
    assert table.faces(playing) == rolled
    table.score(playing)

    # The second move asks for the result's script.
    with solo.expect_event("load"):
        solo.locator("[data-category][data-state=highest]").first.click()
    assert table.version(solo) == 2
    table.play_quickly(solo)
    expect(button(table.result(solo), "もう一度")).to_be_visible()
    for page in (home, playing, solo):
        expect(page.locator(".toast")).to_have_count(0)
