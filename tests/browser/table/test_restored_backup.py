"""Tables that are left open while the site goes back to a backup."""

import shutil

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import toasts_of, until
from tests.support.players import RESIGN, Match
from yachtclub.store.backup import back_up
from yachtclub.store.engine import open_engine


def restore(server, backup):
    server.kill()
    folder = server.settings["data_dir"]
    for file in folder.glob("demo.sqlite3*"):
        file.unlink()
    shutil.copy(backup, folder / "demo.sqlite3")
    server.start()


def test_open_tables_go_back_with_the_server_and_play_on(new_server, new_page, tmp_path):
    server = new_server()
    match = Match.in_room(server.player(), server.player())
    (first, second), loner = match.players, server.player()
    match.move()
    match.move()
    solo = loner.move(loner.move(loner.start()))
    back_up(open_engine(server.database_url), tmp_path / "backup")
    at_match = table.open_table(new_page(server, second), {"game": match.game})
    at_solo = table.open_table(new_page(server, loner), solo)
    at_newer = table.open_table(new_page(server, loner), loner.start(ruleset="yawn"))
    for page in (at_match, at_solo):
        table.play_turn(page)
    first.move(first.move(first.game(match.id)))
    expect(at_match.locator("#table")).to_have_attribute("data-version", "6")

    toasts = {page: toasts_of(page) for page in (at_solo, at_match)}
    restore(server, tmp_path / "backup")
    table.roll_button(at_solo).click()
    for page, said in toasts.items():
        expect(page.locator("#table")).to_have_attribute("data-version", "2")
        until(page, lambda said=said: "前の局面に戻りました" in "".join(said))
        table.play_turn(page)
    table.roll_button(at_newer).click()
    expect(at_newer.get_by_text("サーバーに残っていません")).to_be_visible()

    first.move(first.game(match.id), RESIGN)
    expect(at_match.locator('[data-finding="partial"]')).to_be_visible()
