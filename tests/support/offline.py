"""Games that the browser plays by itself, and the service worker that opens the site for them."""

import secrets

from playwright.sync_api import Page, expect

from tests.support import table
from tests.support.pages import button
from yachtclub.clock import now_ms
from yachtclub.rules import RULESETS


def device_game(names=(), ruleset="yacht", rolled_by="device", owner=None, dice=(1, 2, 3, 4, 6)):
    """The path and the body of a finished one, in which every turn has one roll."""
    moves = [
        move
        for category in RULESETS[ruleset].category_ids
        for _ in names or [None]
        for move in (
            {"type": "roll", "held": [], "dice": list(dice)},
            {"type": "score", "category": category},
        )
    ]
    body = {"ruleset": ruleset, "rolled_by": rolled_by, "names": list(names), "moves": moves}
    path = f"/api/device-games/x{secrets.token_hex(12)}"
    return path, body | {"moved_at": now_ms() - 60_000, "owner": owner}


def wait_for_worker(page: Page) -> None:
    """Until the worker of the page's own build has kept the offline page and taken over."""
    page.evaluate("""async () => {
      const {build} = JSON.parse(document.getElementById("boot").textContent);
      const isReady = ({controller}) =>
        controller?.scriptURL.endsWith(build) && controller.state === "activated";
      while (!isReady(navigator.serviceWorker)) await new Promise((go) => setTimeout(go, 50));
    }""")


def open_pad(page: Page, *names: str) -> None:
    """From the home page, or the offline one."""
    page.click("#local")
    button(page.get_by_role("dialog"), "得点表だけ使う").click()
    dialog = page.get_by_role("dialog", name="得点表だけ使う")
    seats = dialog.locator(".lineup li")
    expect(seats.first).to_be_visible()
    while (count := seats.count()) != max(1, len(names)):
        (
            dialog.locator("#add-seat") if count < len(names) else seats.last.locator("button")
        ).click()
    for seat, name in enumerate(names):
        seats.nth(seat).locator("input").fill(name)
    button(dialog, "得点表を開く").click()
    table.version(page)


def enter_turn(page: Page, faces: str, category: str) -> None:
    before = table.version(page)
    page.keyboard.type(faces)
    table.wait_for_move(page, before)
    table.cell(page, category).click()
    if page.locator("[data-confirm]").count():
        page.click("[data-confirm]")
    table.wait_for_move(page, before + 1)


def fill_pad(page: Page) -> None:
    """To the end, by the page's own buttons."""
    page.evaluate("""async () => {
      const find = (selector) => document.querySelector(selector);
      const keys = document.querySelectorAll("#tray .throw-faces button");
      for (let tap = 0; !find("[data-result]"); tap++) {
        const cell = find("[data-confirm]") ?? find("[data-category]:enabled");
        (cell ?? keys[(tap * tap) % 6]).click();
        await new Promise((go) => setTimeout(go, 2));
      }
    }""")
