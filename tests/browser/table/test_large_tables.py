"""Three to six players: a family on one phone, and a room from which someone leaves."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.deals import finish_in_browser
from tests.support.pages import button, expect_outcome, link, page_faults, unique
from tests.support.players import ok
from tests.support.tables import LargeMatch


def shown_columns(page):
    cells = page.locator('[data-row="ones"] td:visible')
    return cells.evaluate_all(
        "all => all.sort((a, b) => a.offsetLeft - b.offsetLeft).map((td) => td.dataset.side)"
    )


def column_names(page):
    heads = page.locator(".sheet table:first-child thead [data-side]:visible")
    return heads.evaluate_all(
        "all => all.sort((a, b) => a.offsetLeft - b.offsetLeft).map((th) => th.textContent)"
    )


def test_six_are_told_apart_and_their_result_opens_on_the_best_and_compares_any_two(
    server, new_page
):
    family = ["おじいちゃん", "おばあちゃん", "おとうさん", "おかあさん", "プレイヤー5", "はな"]
    guest = server.guest()
    state = guest.finish(guest.start("local", players=family))
    page = table.open_table(new_page(server, viewport={"width": 320, "height": 568}), state)
    expect(page.locator(".podium li")).to_have_count(6)
    expect(page.locator(".plate-name")).to_have_text(family)

    places = [player["place"] for player in state["game"]["players"]]
    best = sorted(sorted(range(6), key=places.__getitem__)[:2])
    assert column_names(page) == [family[seat] for seat in best]
    for pair in ((1, 4), (0, 5)):
        for seat in pair:
            page.locator(f'.plate[data-seat="{seat}"]').click()
        assert column_names(page) == [family[seat] for seat in pair]


def test_a_family_of_four_plays_on_one_phone_and_is_remembered(server, new_page):
    page = new_page(server)
    errors = table.collect_errors(page)
    table.prefer(page.context, fast=True, tips=False, sound=False)
    page.goto("/")
    page.locator("#local").click()
    for _ in range(3):
        button(page, "席を追加").click()
    button(page, "5番目の席をなくす").click()
    for place, name in enumerate(["お母さん", "お父さん", "はな"], 1):
        page.get_by_label(f"{place}番目の名前").fill(name)
    page.get_by_label("4番目は人かCPUか").select_option("easy")
    assert table.axe_violations(page) == []
    button(page, "対戦を始める").click()

    expect(page.locator(".handover")).to_have_text("お母さんの番")
    table.play_turn(page)
    expect(page.locator(".handover")).to_have_text("お父さんの番")
    assert shown_columns(page) == ["1", "0"]
    page.locator('.plate[data-seat="3"]').click()
    assert shown_columns(page) == ["1", "3"]
    assert column_names(page) == ["お父さん", "CPU"]
    table.play_quickly(page, turns=3)
    totals = [player["total"] for player in finish_in_browser(page, server.guest())["players"]]

    expect(page.locator(".podium .step b")).to_have_text(
        [str(n) for n in sorted(totals, reverse=True)]
    )
    expect(page.locator('[data-finding="partial"]')).to_be_visible()
    link(page, "振り返り").click()
    expect(page.locator(".graph polyline")).to_have_count(4)
    page.goto("/")
    page.locator("#local").click()
    expect(page.get_by_label("3番目の名前")).to_have_value("はな")
    expect(page.get_by_label("4番目は人かCPUか")).to_have_value("easy")
    assert errors == []


def test_three_people_and_a_cpu_play_in_a_room_and_one_leaves(server, new_page):
    host, leaver, stayer = (server.player(unique(name)) for name in ("主", "抜", "残"))
    host.befriend(stayer)
    hosting, leaving = new_page(server, host), new_page(server, leaver)
    errors = [table.collect_errors(page) for page in (hosting, leaving)]
    table.prefer(hosting.context, fast=True, tips=False, sound=False)
    hosting.goto("/rooms")
    hosting.get_by_label("5人").check()
    button(hosting, "ルームを作る").click()
    room_id = hosting.locator("[data-room-id]").get_attribute("data-room-id")
    button(hosting, "CPUを追加").click()
    button(hosting, "やさしい").click()
    leaving.goto(f"/r/{room_id}")
    button(hosting, "承認").click()
    socket = stayer.socket()
    ok(stayer.join(room_id))
    expect(leaving.locator("[data-seated] .person")).to_have_count(4)
    assert page_faults(hosting) + page_faults(leaving) == []
    button(hosting, "4人で始める").click()

    match = LargeMatch.of([host, leaver, stayer], table.game_id(leaving))
    button(leaving, "抜ける").click()
    leaving.locator("[data-accept]").click()
    expect(table.status_line(leaving)).to_contain_text("あなたは抜けました")
    leaving.goto("/match")
    expect(leaving.locator("#waiting[data-queued]")).to_be_visible()
    leaving.close()
    with table.playing_quickly(hosting):
        while not (game := match.settled())["ended"]:
            if match.mover(game) is stayer:
                stayer.move({"game": game})
            else:
                match.wait_for_move(game)

    expect(hosting.locator(".podium li").last).to_contain_text(f"{leaver.name}最下位退出")
    expect(hosting.locator("[data-finding]")).to_have_attribute("data-finding", "verified")
    others = [player for player in match.view()["players"] if player["user"] != host.id]
    best = min(others, key=lambda player: player["place"])
    assert column_names(hosting) == [host.name, "CPU" if best["cpu"] else best["name"]]
    button(hosting, "再戦").click()
    expect(table.status_line(hosting)).to_contain_text("再戦の返事を待っています")
    socket.close()
    button(hosting, "始める").click()
    expect(hosting.locator(".plate")).to_have_count(2)
    assert errors == [[], []]


def test_a_guest_watches_by_the_hosts_link_and_a_latecomer_is_offered_it(server, new_page):
    match = LargeMatch([server.player() for _ in range(3)])
    hosting = table.open_table(new_page(server, match.people[0]), {"game": match.view()})
    hosting.locator("#menu").click()
    hosting.get_by_label("観戦リンク").click()
    expect(button(hosting, "観戦リンクを送る")).to_be_visible()

    late = new_page(server, server.player())
    late.goto(f"/r/{match.room_id}")
    expect(link(expect_outcome(late, "room_full"), "観戦する")).to_have_attribute(
        "href", f"/games/{match.id}"
    )
    visitor = table.open_table(new_page(server), {"game": match.view()})
    game = match.play(until=lambda game: game["turn"] == 1)
    expect(visitor.locator(".plate-total").first).to_have_text(str(game["players"][0]["total"]))
    expect(visitor.locator(".rolls-left")).to_have_text("残り3回")
    rolled = match.mover(game).move({"game": game})["game"]
    expect(visitor.locator(".rolls-left")).to_have_text("残り2回")
    match.mover(game).socket().send("hold", game=match.id, version=rolled["version"], held=[0])
    expect(table.die(visitor, 0)).to_have_attribute("aria-pressed", "true")
    expect(hosting.locator("#roll")).to_contain_text("残り2回")
    hosting.get_by_label("観戦リンク").click()
    expect(visitor.get_by_role("alert")).to_contain_text("観戦を終了しました")
