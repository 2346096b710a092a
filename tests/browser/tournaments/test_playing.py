"""A tournament's entrant, from its link to its result."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button, join_by_nickname, link, unique
from tests.support.players import ok
from tests.support.tournaments import Tournament


def costly_requests(page):
    """A list that grows with what hundreds of pages must not all ask for."""
    seen = []

    # Not the standings: a starved machine can lose its socket, and the page then polls for them.
    def note(request):
        if request.is_navigation_request() or request.url.endswith("/result"):
            seen.append(request.url)

    page.on("request", note)
    return seen


def test_a_visitor_enters_with_one_tap_and_plays_on_to_the_next_on_one_page(server, new_page):
    host, other = server.player(), server.player(unique("W" * 12))
    tournament = Tournament(server, host, other, title="<i>部活杯</i>")
    page = new_page(server)
    errors = table.collect_errors(page)
    page.goto(tournament.page)
    expect(page.locator("h1")).to_have_text("<i>部活杯</i>")
    join_by_nickname(page, unique("花"))
    expect(page.locator(".entered")).to_be_visible()
    ok(tournament.try_join(host))
    expect(page.locator("#entrants")).to_contain_text(host.name)
    costly = costly_requests(page)

    tournament.start()
    table.play_turn(page)
    between = page.locator(".between-rounds")
    expect(between).to_have_text("あと2人が考え中")
    expect(table.roll_button(page)).to_be_disabled()
    place = table.roll_button(page).bounding_box()
    tournament.pause()
    own = next(row for row in tournament.close_round(1)["standings"] if "花" in row["name"])
    expect(between.locator("[data-rank]")).to_contain_text(f"3人中 {own['rank']}位")
    expect(table.status_line(page)).to_contain_text("主催者が一時停止しています")
    assert table.layout_faults(page) == []
    assert table.roll_button(page).bounding_box() == place

    tournament.pause(False)
    tournament.skip_to(12, other)
    expect(table.roll_button(page)).to_be_enabled()
    table.play_quickly(page, 11)
    expect(table.status_line(page)).to_contain_text("全員が終わると、結果を発表します")
    expect(table.result(page)).to_have_count(0)

    tournament.close_round(12)
    expect(page.locator(".dice-check")).to_have_attribute("data-finding", "verified")
    own = next(row for row in tournament.read()["standings"] if row["user"] == own["user"])
    expect(page.locator(".podium li")).to_have_count(3)
    expect(page.locator("#least-loss")).to_contain_text(own["name"])
    expect(page.locator("#own-result")).to_contain_text(f"{own['score']}点")

    following = tournament.again()
    expect(page.locator("h1")).to_have_text("<i>部活杯</i> 第2戦")
    expect(page.locator("#entrants [data-own]")).to_contain_text(f"{own['score']}点")
    assert page.url.endswith(following.page)
    assert costly == []

    page.go_back()
    expect(link(page, "次の大会へ")).to_be_visible()
    page.get_by_role("link", name="と見比べる").first.click()
    expect(page.locator(".totals .big-score").first).to_have_text(f"{own['score']}点")
    expect(link(page, "結果に戻る")).to_have_attribute("href", tournament.page)
    assert errors == []


def test_an_entrant_is_fetched_from_another_page_is_played_for_and_resigns(server, new_page):
    host, entrant = server.player(), server.player()
    tournament = Tournament(server, host, host, entrant, title="昼休み杯")
    page = new_page(server, entrant)
    page.goto("/")
    expect(page.locator("#tournaments")).to_contain_text("主催者の開始を待っています")
    tournament.start()
    expect(table.roll_button(page)).to_be_enabled()

    page.goto("/")
    expect(page.locator("#tournaments")).to_contain_text("続きから遊べます")
    tournament.next_round(2)
    page.get_by_role("link", name="大会に戻る").click()
    expect(table.status_line(page)).to_contain_text("前のターンは自動で記入しました")
    table.roll(page)

    button(page, "棄権").click()
    page.locator("[data-accept]").click()
    expect(page.locator("#tournament")).to_contain_text("棄権したため、順位はつきません")
    page.goto("/history")
    expect(page.locator(".entry")).to_contain_text("大会「昼休み杯」")
    ok(host.post(f"{tournament.path}/call-off"))
