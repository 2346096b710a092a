"""A tap that was meant for something else does nothing. Time moves only when a test says so."""

import pytest
from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button, writes_to

GUARD_MS = 400


def tap(control):
    """At once, wherever the control is, and as a first tap, which is all that iOS reports."""
    box = control.bounding_box()
    control.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.fixture
def phone(server, new_page):
    page = new_page(server, has_touch=True, guard_taps=True)
    table.prefer(page.context, tips=False)
    table.stop_time(page)
    return page


def test_cells_wait_after_the_table_opens_or_a_dialog_closes_but_dice_never_do(server, phone):
    guest = server.guest()
    table.open_table(phone, guest.move(guest.start()))
    moves, choice = writes_to(phone, "/moves"), table.cell(phone, "choice")
    tap(choice)

    for close in (lambda: tap(button(phone, "閉じる")), lambda: phone.touchscreen.tap(2, 2)):
        phone.clock.run_for(GUARD_MS)
        tap(button(phone, "メニュー"))
        phone.touchscreen.tap(2, 2)
        expect(phone.get_by_role("dialog")).to_be_visible()
        phone.clock.run_for(GUARD_MS + 1)
        close()
        tap(choice)
        expect(choice).to_have_attribute("aria-disabled", "true")
    assert (moves, table.version(phone)) == ([], 1)

    tap(table.die(phone, 0))
    assert table.held(phone) == [0]
    table.roll(phone, tap)
    phone.clock.run_for(GUARD_MS)
    table.roll(phone, tap)
    tap(choice)
    table.wait_for_move(phone, 3)


def test_confirmations_and_a_toasts_button_wait(server, phone):
    guest = server.guest()
    table.open_table(phone, guest.move(guest.start()))
    sent = writes_to(phone, "/api/")
    phone.clock.run_for(GUARD_MS)
    tap(button(phone, "最初から"))
    tap(phone.locator("[data-accept]"))
    tap(button(phone, "キャンセル"))
    phone.clock.run_for(GUARD_MS)

    offer = "({toast}) => { toast('お誘い', {choices: [['参加', () => window.ran = 1]]}) }"
    table.with_module(phone, "ui/overlays.js", offer)
    tap(button(phone, "参加"))
    tap(phone.locator('[data-category][data-state="zero"]').first)
    tap(phone.locator("[data-confirm]"))
    assert (sent, table.version(phone)) == ([], 1)

    phone.clock.run_for(GUARD_MS)
    tap(phone.locator("[data-confirm]"))
    table.wait_for_move(phone, 1)
    tap(button(phone, "参加"))
    assert phone.evaluate("window.ran") is None
    phone.clock.run_for(GUARD_MS)
    tap(button(phone, "参加"))
    assert phone.evaluate("window.ran") == 1


def test_the_result_waits_as_does_a_button_added_later_and_back_returns_to_it(server, phone):
    guest = server.guest()
    state = guest.start("cpu")
    while state["game"]["round"] < 12 or not state["game"]["dice"]:
        state = guest.move(state)
    table.open_table(phone, state)
    phone.evaluate("Object.defineProperty(document, 'hidden', {value: true})")  # No CPU pauses.
    phone.clock.run_for(GUARD_MS)
    (category, points), *_ = state["game"]["previews"].items()
    tap(table.cell(phone, category))
    if not points:
        phone.keyboard.press("Enter")
    expect(table.result(phone)).to_be_visible()
    started = writes_to(phone, "/api/games")
    tap(button(phone, "もう一度"))

    phone.clock.run_for(GUARD_MS)
    phone.locator(".result-again").evaluate(
        """(place) => place.append(Object.assign(document.createElement("button"),
          {textContent: "再戦", onclick: () => window.ran = 1}))"""
    )
    tap(button(phone, "再戦"))
    assert (started, phone.evaluate("window.ran")) == ([], None)

    tap(button(phone, "もう一度"))
    expect(table.roll_button(phone)).to_be_enabled()
    phone.go_back()
    expect(table.result(phone)).to_be_visible()
    assert table.game_id(phone) == state["game"]["id"]


@pytest.mark.parametrize("closing_key", ["Escape", "Space"])
def test_space_rolls_after_a_dialog_is_closed_by_keyboard(server, phone, closing_key):
    table.open_table(phone, server.guest().start())
    while not phone.locator("#menu:focus").count():
        phone.keyboard.press("Shift+Tab")
    for key in ("Enter", "Tab", "Shift+Tab", closing_key, "Space"):
        phone.keyboard.press(key)
    table.wait_for_move(phone, 0)
    expect(phone.get_by_role("dialog")).to_have_count(0)
