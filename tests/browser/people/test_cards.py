"""Tapping a name: the card, and what blocking from it does to the page."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button, link, page_faults, unique, writes_to
from tests.support.players import RESIGN, Match, ok
from tests.support.tables import LargeMatch

MASK = "ブロック中のプレイヤー"


def card_of(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def block_from(card):
    button(card, "ブロック").click()
    card.page.locator("[data-accept]").click()


def test_an_opponent_is_reported_and_blocked_while_the_turn_stays_in_view(server, new_page):
    match = Match.random(*(server.player(unique("<b>x</b>")) for _ in range(2)))
    match.move()
    match.move()
    me, other = match.mover.player, match.waiter.player
    page = table.open_table(new_page(server, me, guard_taps=True), {"game": match.game})
    errors, reports = table.collect_errors(page), writes_to(page, "/api/reports")
    table.roll(page)
    page.evaluate("window.samePage = true")
    plate = page.locator('.plate[data-side="1"]')
    expect(plate).to_contain_text("初戦")

    plate.dblclick()
    card = card_of(page, other.name)
    expect(card).to_contain_text("あなたの番です・残り")
    button(card, "通報").click()
    page.get_by_label("不適切な名前").check()
    button(page, "通報する").dblclick()
    expect(card).to_contain_text("通報を受け付けました")
    assert (reports, table.axe_violations(page)) == (["POST"], [])

    block_from(card)
    expect(plate).to_contain_text(MASK)
    table.score(page)
    other.move(other.game(match.id), RESIGN)
    expect(table.result(page)).to_be_visible()
    expect(page.locator("html")).not_to_contain_text(other.name)
    expect(button(page, "再戦")).to_have_count(0)
    assert page.evaluate("samePage")

    plate.click()
    expect(card_of(page, MASK)).to_contain_text("1勝0敗")
    button(page, "ブロックを解除").click()
    expect(plate).to_contain_text(other.name)
    expect(plate).to_contain_text("初戦")
    assert errors == []


def test_a_card_befriends_and_a_block_reaches_every_page_and_tab(server, new_page):
    me, other = server.player(), server.player()
    challenge = server.player().challenge()
    record = other.finish(other.attempt(challenge["deals"][0]))
    other.finish(other.start())
    match = Match.random(me, other)
    # The review of so short a game names only the player who resigned.
    other.move(other.game(match.id), RESIGN)
    page = new_page(server, me, guard_taps=True)
    page.goto("/history")
    standings = page.context.new_page()
    standings.goto(f"/c/{challenge['id']}")
    expect(standings.locator("#standings")).to_contain_text(other.name)

    button(page, other.name).click()
    card = card_of(page, other.name)
    button(card, "フレンド申請").dblclick()
    expect(card).to_contain_text("フレンド申請中")
    assert [person["id"] for person in ok(other.get("/api/friends"))["incoming"]] == [me.id]
    assert page_faults(page) == []
    block_from(card)
    expect(button(page, MASK)).to_be_visible()
    expect(button(standings, MASK)).to_be_visible()

    me.finish(me.attempt(challenge["deals"][0]))
    compare = f"/compare/{record['game']['deal']['id']}"
    for path in ("/ranking?board=rating", f"/games/{match.id}/review", compare):
        # Without the friends list, only what came with the page can say whom to mask.
        page.route("**/api/friends", lambda route: route.abort())
        page.goto(path)
        expect(page.locator("main")).to_contain_text(MASK)
        assert other.name not in page.content()
    standings.goto("/friends")
    expect(standings.locator("#blocked")).to_contain_text(other.name)

    guest = new_page(server)
    guest.goto(f"/c/{challenge['id']}")
    button(guest, other.name).click()
    expect(card_of(guest, other.name).locator(".button")).to_have_text(["ログイン"])
    expect(link(card_of(guest, other.name), "ログイン")).to_be_visible()


def test_a_large_tables_strip_picks_a_column_first_and_then_opens_the_card(server, new_page):
    match = LargeMatch([server.player() for _ in range(3)])
    game = match.view()
    page = table.open_table(new_page(server, match.mover(game), guard_taps=True), {"game": game})
    plate = page.locator('.plate[data-side="1"]')
    plate.dblclick()
    expect(plate).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.locator('.plate[data-side="0"]').click(delay=400)
    expect(card_of(page, match.mover(game).name)).to_contain_text("あなた")
