"""A finished game, and its review page in a real browser."""

from playwright.sync_api import expect

from tests.support.players import ok


def ask(player, game, route):
    return ok(player.post(f"/api/games/{game}/{route}", json={}))


def open_review(page, game, query=""):
    page.goto(f"/games/{game}/review{query}")
    expect(page.locator("[data-finding]")).to_be_visible()
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_step(page, step):
    expect(page.locator("#replay")).to_have_attribute("data-step", str(step))


def written(page, side=0):
    """The filled cells in one column of the sheet."""
    return page.locator(f'[data-row] [data-side="{side}"] [data-state="written"]').evaluate_all(
        """cells => Object.fromEntries(
          cells.map((cell) => [cell.closest("tr").dataset.row, Number(cell.textContent)]))"""
    )


def filled(view, seat=0):
    sheet = view["players"][seat]["sheet"]
    return {category: points for category, points in sheet.items() if points is not None}


def play_ranked(player):
    """Rerolls three dice once, then scores: a game with many slips, whatever the dice."""
    state = player.start()
    while state["game"]["status"] == "playing":
        state = player.move(player.move(state), {"type": "roll", "held": [0, 3]})
        state = player.move(state)
    return state["game"]["id"]
