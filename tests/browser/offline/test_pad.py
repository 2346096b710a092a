"""The score pad for real dice."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.offline import enter_turn, fill_pad, open_pad
from tests.support.pages import button, toast, until
from tests.support.players import ok

WATCH_WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
  window.awake = true;
  return {release() { window.awake = false; }};
}}})"""


def correct(page, entry, faces, category):
    button(page, "記入を直す").click()
    page.get_by_role("button", name=entry).click()
    dialog = page.get_by_role("dialog", name=f"{entry}を直す")
    expect(dialog).to_be_visible()
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type(faces)
    dialog.get_by_role("button", name=category).click()


def test_a_family_keeps_score_corrects_it_even_after_the_end_and_has_it_in_the_history(
    server, new_page
):
    player, page = server.player(), new_page(server)
    errors = table.collect_errors(page)
    page.add_init_script(WATCH_WAKE_LOCK)
    page.goto("/")
    open_pad(page, "父", "母")
    for face in "66644":
        button(page, f"{face}の目を追加").click()
    expect(table.cell(page, "full_house")).to_have_text("26")
    assert page.evaluate("awake")
    assert table.faults_on_every_screen(page) == {}
    assert table.axe_violations(page) == []
    table.cell(page, "sixes").click()
    expect(table.status_line(page)).to_contain_text("母の番です")
    enter_turn(page, "12345", "large_straight")

    correct(page, "父の1ターン目", "55555", "ヨット")
    expect(page.locator(".plate-total")).to_have_text(["50", "30"])
    page.reload()
    expect(page.locator(".plate-total")).to_have_text(["50", "30"])
    fill_pad(page)
    expect(page.locator(".podium li")).to_have_count(2)
    assert not page.evaluate("awake")

    def in_history():
        games = ok(player.get("/api/history"))["games"]
        return [[each["total"] for each in past["players"]] for past in games]

    father, mother = table.totals(page)
    page.context.add_cookies(
        [{"name": k, "value": v, "url": server.url} for k, v in player.cookies.items()]
    )
    page.reload()
    expect(toast(page, "履歴")).to_be_visible()
    assert (in_history(), errors) == ([[father, mother]], [])

    # It is now the account's, and a correction that is not sent yet outranks the history's copy.
    page.route("**/api/device-games/*", lambda route: route.abort())
    page.reload()
    correct(page, "父の1ターン目", "55551", "ヨット")
    expect(toast(page, "直しました")).to_be_visible()
    page.reload()
    expect(page.locator(".plate-total")).to_have_text([str(father - 50), str(mother)])
    page.unroute("**/api/device-games/*")
    until(page, lambda: in_history() == [[father - 50, mother]])


def test_the_coach_says_what_to_keep_or_that_it_needs_a_network(server, new_page):
    page = new_page(server)
    page.goto("/")
    open_pad(page)
    page.keyboard.type("16626")
    expect(table.cell(page, "sixes")).to_have_text("18")
    page.route("**/api/analysis", lambda route: route.abort(), times=1)
    button(page, "コーチに聞く").click()
    expect(page.get_by_role("dialog")).to_contain_text("通信が必要です")
    page.get_by_label("残り1回").check()
    page.locator(".option").first.click()
    expect(page.locator("#tray .throw-dice [data-face='6']")).to_have_count(3)
    expect(page.locator("#tray .throw-dice [data-face]")).to_have_count(3)
