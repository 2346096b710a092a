"""Practice: hints, verdicts and undo, and none of them anywhere else."""

from playwright.sync_api import expect

from tests.support import table


def test_following_the_hint_earns_the_best_mark(server, new_page):
    page = new_page(server)
    page.goto("/")
    page.get_by_role("button", name="練習").click()
    page.get_by_role("button", name="ひとりで", exact=True).click()
    table.roll(page)
    boxes = table.control_boxes(page)
    with page.expect_response("**/api/analysis") as analysis:
        page.get_by_role("button", name="ヒント", exact=True).click()
    best = analysis.value.json()["options"][0]
    options = page.locator(".option")
    expect(table.status_line(page)).to_contain_text("ましょう。")
    expect(table.status_line(page)).not_to_contain_text("%")
    assert (options.count(), table.control_boxes(page)) == (0, boxes)
    table.die(page, 0).click(trial=True)
    assert table.layout_faults(page, table.TABLE_PARTS + ", #status > p") == []

    page.get_by_role("button", name="なぜ？").click()
    table.cell(page, "choice").click(trial=True)
    assert table.axe_violations(page) == []
    expect(options).to_have_count(3)
    expect(options.first.locator("strong")).to_have_text(f"{best['expected']:.1f}点")
    expect(page.locator(".why p")).to_have_text(analysis.value.json()["tempting"]["why"]["text"])

    options.first.click()
    if best["action"]["type"] == "roll":
        assert table.held(page) == best["action"]["held"]
        table.roll(page)
    else:
        page.locator("[data-confirm]").click()
    expect(table.status_line(page).locator("[data-mark]")).to_have_text("最善")


def test_a_poor_move_is_marked_and_undo_is_no_reroll(server, new_page):
    page = new_page(server)
    table.prefer(page.context, fast=True)
    table.open_table(page, server.guest().start("cpu", practice=True))
    undo = page.get_by_role("button", name="戻す")
    first = table.roll(page)
    expect(undo).to_be_disabled()
    second = table.roll(page)
    undo.click()
    table.wait_for_move(page, 2)
    assert table.faces(page) == first
    assert table.roll(page) == second

    page.locator('[data-category][data-state="zero"]').last.click()
    page.locator("[data-confirm]").click()
    table.wait_for_move(page, 2)
    expect(table.status_line(page)).to_contain_text("最善は")
    answered = table.version(page)
    page.set_viewport_size({"width": 320, "height": 568})
    # Beside another message alone, なぜ？ would seem to ask about that.
    page.wait_for_function("""() => document.querySelector(".status-note").checkVisibility()
      || !document.querySelector("[data-of-note]")?.checkVisibility()""")
    undo.click()
    table.wait_for_move(page, answered)
    assert (table.faces(page), table.totals(page)) == (second, [0, 0])


def test_a_practice_game_with_an_undo_is_verified_and_not_ranked(server, new_page):
    page = table.open_table(new_page(server), server.guest().start(practice=True))
    table.play_turn(page)
    table.roll(page)
    page.get_by_role("button", name="戻す").click()
    table.wait_for_move(page, 3)
    table.play_quickly(page)
    expect(table.result(page)).to_contain_text("練習のため、ランキング対象外")
    expect(table.result(page)).to_contain_text("サイコロ検証済み")
    assert table.stored(page, "yachtclub.v1.bests") is None


def test_no_other_game_offers_a_hint_or_loads_the_coach(server, new_page):
    player = server.player()
    page = new_page(server, player)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    for mode in ("solo", "cpu"):
        table.open_table(page, player.move(player.start(mode)))
        expect(page.get_by_role("button", name="ヒント", exact=True)).to_have_count(0)
    assert [url for url in fetched if "practice" in url or "analysis" in url] == []


def test_the_last_cell_can_be_undone(server, new_page):
    page = new_page(server)
    table.prefer(page.context, fast=True)
    table.open_table(page, table.near_the_end(server.guest(), mode="cpu", practice=True))
    dice = table.roll(page)
    before = table.totals(page)
    table.score(page)
    expect(table.status_line(page)).to_contain_text("ゲーム終了")
    assert table.faults_on_every_screen(page) == {}

    table.result(page).get_by_role("button", name="戻す").click()
    expect(table.roll_button(page)).to_be_enabled()
    assert (table.faces(page), table.totals(page)) == (dice, before)
    table.score(page)
    expect(table.result(page).get_by_role("button", name="戻す")).to_be_visible()


def test_starting_over_or_again_in_a_retry_returns_to_its_position(server, new_page):
    guest = server.guest()
    finished = guest.finish(guest.start())
    body = {"token": finished["token"], "version": finished["game"]["version"] - 1}
    retried = guest.post(f"/api/games/{finished['game']['id']}/retry", json=body).json()
    page = table.open_table(new_page(server), retried)
    position = table.faces(page), table.totals(page)

    table.roll(page)
    page.get_by_role("button", name="最初から").click()
    page.locator("[data-accept]").click()
    table.wait_for_other_game(page, retried["game"]["id"])
    assert (table.version(page), table.faces(page), table.totals(page)) == (0, *position)

    table.score(page)
    second = table.game_id(page)
    page.get_by_role("button", name="もう一度").click()
    table.wait_for_other_game(page, second)
    assert (table.version(page), table.faces(page), table.totals(page)) == (0, *position)
