"""Choosing who plays on one device."""

from playwright.sync_api import expect

from tests.support.pages import button
from tests.support.table import axe_violations


def open_lineup(page):
    page.locator("#local").click()
    button(page, "席を追加").click(trial=True)  # By then the backdrop takes taps too.
    return page.get_by_role("dialog")


def test_a_drag_across_its_edge_leaves_a_dialog_open_and_closing_keeps_the_names(server, new_page):
    page = new_page(server, guard_taps=True)
    page.goto("/")
    dialog, name = open_lineup(page), page.get_by_label("先攻の名前")
    name.fill("おじいちゃん")
    box = name.bounding_box()
    inside, outside = (box["x"] + 80, box["y"] + 10), (3, 640)
    for start, end in ((inside, outside), (outside, inside)):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=3)
        page.mouse.up()
        assert dialog.evaluate("dialog => dialog.open")
    page.mouse.click(*outside)
    expect(page.locator("dialog")).to_have_count(0)
    open_lineup(page)
    expect(name).to_have_value("おじいちゃん")


def test_the_name_that_is_refused_is_named_and_marked(server, new_page):
    page = new_page(server)
    page.goto("/")
    open_lineup(page)
    button(page, "席を追加").click()
    page.get_by_label("1番目の名前").fill("Ken")
    for place, name, words in [
        ("3番目", "ＫＥＮ ", "3番目：「ＫＥＮ」は、ほかの席の名前と見分けがつきません"),
        ("2番目", "あ" * 17, "2番目の名前「あああああああ…」が長すぎます"),
    ]:
        field = page.get_by_label(f"{place}の名前")
        field.fill(name)
        button(page, "対戦を始める").click()
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(field).to_be_focused()
        expect(page.locator("[aria-invalid]")).to_have_value(name)
    assert axe_violations(page) == []
