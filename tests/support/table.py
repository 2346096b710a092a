"""Playing at the table in a real browser, and checks that suit any page."""

import json
import re
from collections.abc import Callable
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import BrowserContext, Locator, Page, expect

PHONE = {"width": 390, "height": 664}
DESKTOP = {"width": 1280, "height": 800}
OTHER_SCREENS = (
    {"width": 320, "height": 568},
    {"width": 844, "height": 390},
    {"width": 768, "height": 1024},
    DESKTOP,
)
PREFERENCES_KEY = "yachtclub.v1.preferences"
TABLE_PARTS = "#table :is(button, a, .plate-total, .round, .clock, td, .row-name, .result h2)"

_NO_TAP_GUARD = """document.addEventListener("readystatechange", () => {
  document.documentElement.dataset.neverGuarded = "";
})"""
PLAY = """async (turns) => {
  const find = (selector) => document.querySelector(selector);
  const filled = () => document.querySelectorAll('td [data-state="written"]').length;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 15));
  const giveUp = Date.now() + 150000;
  // Painting would be half the work, and a hidden tab makes no pauses in the others' moves.
  document.body.style.display = "none";
  Object.defineProperty(document, "hidden", {value: true, configurable: true});
  let scoredAt = null;
  while (!find("[data-result]") && Date.now() < giveUp) {
    if (scoredAt !== null && filled() > scoredAt) [scoredAt, turns] = [null, turns - 1];
    if (turns === 0) break;
    const cell = find('[data-category][data-state="highest"]:enabled')
      ?? find("[data-category]:enabled");
    if (cell) scoredAt = filled();
    (find("[data-confirm]") ?? cell ?? find("#roll:enabled"))?.click();
    await pause();
  }
  delete document.hidden;
  document.body.style.display = "";
}"""
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_AXE = """async (rules) => {
  const report = await axe.run({...rules, resultTypes: ["violations"], preload: false});
  return report.violations.flatMap(({id, nodes}) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
_LAYOUT_FAULTS = """([selector, mustFit]) => {
  const name = (e) => `${e.tagName} ${e.getAttribute("aria-label") ?? e.textContent}`.trim();
  const parts = [...document.querySelectorAll(selector)]
    .filter((e) => e.checkVisibility({visibilityProperty: true}))
    .map((e) => [e, e.getBoundingClientRect()]);
  const root = document.documentElement;
  const faults = [];
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (mustFit && root.scrollHeight > innerHeight) faults.push("the page scrolls");
  parts.forEach(([a, box], i) => {
    const outside = box.left < -0.5 || box.right > innerWidth + 0.5
      || (mustFit && (box.top < -0.5 || box.bottom > innerHeight + 0.5));
    if (outside) faults.push(`off the screen: ${name(a)}`);
    const holdsText = !a.querySelector("canvas, .ellipsis") && !a.matches(".ellipsis");
    if (holdsText && a.scrollWidth > a.clientWidth + 1) faults.push(`cut off: ${name(a)}`);
    for (const [b, other] of parts.slice(i + 1)) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (across > 1 && down > 1 && !a.contains(b)) faults.push(`${name(a)} overlaps ${name(b)}`);
    }
  });
  return faults;
}"""


def layout_faults(page: Page, selector: str = TABLE_PARTS, *, must_fit: bool = True) -> list[str]:
    """Which of these elements are cut off or overlap. `must_fit` also forbids scrolling down."""
    return page.evaluate(_LAYOUT_FAULTS, [selector, must_fit])


def faults_on_every_screen(
    page: Page, selector: str = TABLE_PARTS, *, must_fit: bool = True
) -> dict[int, list[str]]:
    """The `layout_faults` by width. It ends on the phone's screen."""
    faults = {}
    for screen in (*OTHER_SCREENS, PHONE):
        page.set_viewport_size(screen)
        # The tray resizes its dice in the frame after the change.
        page.evaluate("new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))")
        if found := layout_faults(page, selector, must_fit=must_fit):
            faults[screen["width"]] = found
    return faults


def axe_violations(page: Page) -> list[str]:
    """What axe finds on the page as it stands, in light and in dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = []
    # Only colours differ between the two.
    for scheme, rules in (("dark", {"runOnly": _COLOUR_RULES}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {violation}" for violation in page.evaluate(_AXE, rules)]
    return found


def collect_errors(page: Page) -> list[str]:
    """A list that grows with the page's console errors, policy violations among them."""
    errors: list[str] = []
    page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
    page.on("pageerror", lambda error: errors.append(str(error)))
    return errors


def prefer(context: BrowserContext, **preferences: object) -> None:
    """Gives a browser these settings until a page saves its own."""
    key, value = json.dumps(PREFERENCES_KEY), json.dumps(json.dumps(preferences))
    for page in context.pages:
        page.add_init_script(f"try {{ localStorage[{key}] ??= {value}; }} catch {{}}")


def unguard(page: Page) -> None:
    """Turns off the guard against stray taps, which would make each step wait."""
    page.add_init_script(_NO_TAP_GUARD)


def stop_time(page: Page) -> None:
    """The timers of the pages opened from now on fire only in `page.clock.run_for`."""
    page.clock.install(time="2030-01-01")
    page.clock.pause_at("2030-01-02")


def roll_button(page: Page) -> Locator:
    return page.get_by_role("button", name=re.compile("^(振る|振り直す)"))


def die(page: Page, slot: int) -> Locator:
    return page.locator(f'[data-die="{slot}"]')


def cell(page: Page, category: str) -> Locator:
    return page.locator(f'[data-category="{category}"]')


def result(page: Page) -> Locator:
    return page.locator("[data-result]")


def faces(page: Page) -> list[int]:
    """The dice as the table reports them; empty before a turn's first roll."""
    shown = page.locator("[data-die][data-value]")
    return shown.evaluate_all("dice => dice.map((die) => Number(die.dataset.value))")


def held(page: Page) -> list[int]:
    kept = page.locator('[data-die][aria-pressed="true"]')
    return kept.evaluate_all("dice => dice.map((die) => Number(die.dataset.die))")


def game_id(page: Page) -> str:
    page.wait_for_url(re.compile("/games/"))
    return page.url.rsplit("/", 1)[1]


def wait_for_other_game(page: Page, old: str) -> None:
    page.locator(f"#table[data-version]:not([data-game='{old}'])").wait_for()


def version(page: Page) -> int:
    """How many moves the table shows, once it has come to rest."""
    return int(page.locator("#table[data-version]:not([data-busy])").get_attribute("data-version"))


def wait_for_move(page: Page, after: int) -> None:
    """Until the table is at rest on some other version than `after`."""
    # Playwright's own waits poll slowly, or need the eval that our security policy forbids.
    page.evaluate(
        """(after) => new Promise((resolve, reject) => {
          const table = document.querySelector("#table");
          const check = () => {
            const {busy, version} = table.dataset;
            if (busy === undefined && Number(version) !== after) resolve();
          };
          new MutationObserver(check).observe(table, {attributes: true});
          setTimeout(() => reject(new Error(`The table stayed at move ${after}`)), 30000);
          check();
        })""",
        after,
    )


def roll(page: Page, press: Callable[[Locator], None] = Locator.click) -> list[int]:
    expect(roll_button(page)).to_be_enabled(timeout=30_000)
    before = version(page)
    press(roll_button(page))
    wait_for_move(page, before)
    return faces(page)


def score(page: Page, press: Callable[[Locator], None] = Locator.click) -> None:
    """Fills the highest cell, or gives up the first one when every cell is worth 0."""
    category, is_zero, before = page.evaluate(
        """() => {
          const best = document.querySelector('[data-category][data-state="highest"]');
          const {category} = (best ?? document.querySelector("[data-category]:enabled")).dataset;
          return [category, !best, Number(document.querySelector("#table").dataset.version)];
        }"""
    )
    press(cell(page, category))
    if is_zero:
        press(page.locator("[data-confirm]"))
    wait_for_move(page, before)


def play_turn(page: Page, press: Callable[[Locator], None] = Locator.click) -> None:
    roll(page, press)
    score(page, press)


def play_quickly(page: Page, turns: int = -1) -> None:
    """Plays that many of the page's turns, or else to the end of a game with no other person in it.

    Unseen, the page presses its own buttons: Playwright's care over a click costs more than a move.
    """
    page.evaluate(PLAY, turns)


@contextmanager
def playing_quickly(page: Page):
    """As `play_quickly`, to the end of a match whose other people play within the block."""
    page.evaluate(f"() => {{ window.playing = ({PLAY})(-1); }}")
    yield
    page.evaluate("playing")


def open_table(page: Page, reply: dict) -> Page:
    """Goes to the game in a reply of the HTTP interface, as the browser that started it."""
    game = reply["game"]
    if reply.get("token"):
        summary = {name: game[name] for name in ("ruleset", "mode", "level", "practice", "round")}
        saved = {
            "token": reply["token"],
            "commitment": game["commitment"],
            "summary": summary | {"open": True, "totals": [0] * len(game["players"])},
        }
        page.goto("/healthz")
        store(page, game_key(game["id"]), saved)
    page.goto(f"/games/{game['id']}")
    version(page)
    return page


def near_the_end(player, **terms) -> dict:
    """A game with one round left."""
    state = player.start(**terms)
    while state["game"]["round"] < len(state["game"]["players"][0]["sheet"]):
        state = player.move(state)
    return state


def game_key(game: str) -> str:
    return f"yachtclub.v1.game.{game}"


def stored(page: Page, key: str) -> dict | None:
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", key) or "null")


def store(page: Page, key: str, value: object) -> None:
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])


def check_player(page: Page) -> None:
    """Has the page ask who is signed in, as it does when its tab is shown again."""
    with page.expect_response("**/api/session") as asked:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    asked.value.finished()


def with_module(page: Page, path: str, function: str, argument: object = None):
    """Calls `function(module, argument)` in the page, with a new copy of one of our modules."""
    return page.evaluate(
        f"""async ([path, argument]) => {{
          const root = new URL("../../js/", document.querySelector("link[rel=stylesheet]").href);
          return ({function})(await import(new URL(path, root)), argument);
        }}""",
        [path, argument],
    )


def control_boxes(page: Page) -> list[dict]:
    """Where the table's lasting controls are, to show that nothing moved them."""
    controls = page.locator("#menu, #leave, #roll, [data-category], [data-die]")
    return controls.evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")


def status_line(page: Page) -> Locator:
    return page.locator("#status")


def totals(page: Page) -> list[int]:
    """From left to right."""
    return [int(text) for text in page.locator(".plate-total").all_inner_texts()]
