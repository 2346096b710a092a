"""How the table, the result and the history put an ending into words."""

import re

from playwright.sync_api import expect

from tests.support import table
from tests.support.deals import total
from tests.support.pages import button, toast, unique
from tests.support.players import next_action, ok, worst_action
from tests.support.servers import eventually
from tests.support.tables import LargeMatch


def at_table(new_page, server, player, game_id):
    page = new_page(server, player)
    page.goto(f"/games/{game_id}")
    return page


def first_row(page):
    page.goto("/history")
    return page.locator(".entry").first


def test_two_of_three_leave_and_each_is_asked_and_told_the_truth(server, new_page):
    winner, first, second = people = [server.player(unique(n)) for n in ("ママ", "パパ", "むすめ")]
    match = LargeMatch(people)
    match.play(until=lambda game: game["round"] == 2)
    winning, leaving = (at_table(new_page, server, p, match.id) for p in (winner, second))

    button(leaving, "抜ける").click()
    expect(leaving.get_by_role("dialog")).to_contain_text("続きはCPUが引き継ぎ")
    seat = match.seat_of(first)
    due = match.play(until=lambda game: game["turn"] == seat)["version"]
    eventually(lambda: table.version(winning) == due)
    match.resign(first)
    expect(winning.locator("#table")).to_contain_text(
        re.compile(r"CPU（パパ\w+の代わり）が\S+に\d+点")
    )
    leaving.locator("[data-accept]").click()
    expect(leaving.get_by_role("dialog")).to_contain_text("ゲームはここで終了します")
    leaving.locator("[data-accept]").click()

    expect(table.result(leaving).locator("h2")).to_have_text("あなたは最下位")
    expect(table.result(leaving)).to_contain_text("あなたは途中で抜けました")
    expect(table.result(winning)).to_contain_text(
        re.compile("あなたが1位.*ほかの全員が途中で抜けました", re.S)
    )
    assert table.layout_faults(winning) == []
    expect(first_row(winning)).to_contain_text(re.compile("1位.*ほかの全員が途中で抜けました"))
    expect(first_row(leaving)).to_contain_text(re.compile("最下位.*あなたは途中で抜けました"))


def test_a_ban_is_told_as_one_and_a_stranger_sees_each_total_beside_its_name(server, new_page):
    stayer, rude = people = [server.player(unique("はなこ")), server.player()]
    match = LargeMatch(people)
    match.play(until=lambda game: game["round"] == 3)
    staying, banned = (at_table(new_page, server, player, match.id) for player in people)
    for page in (staying, banned):
        expect(page.get_by_role("timer")).to_be_visible()
    server.command("players", "ban", rude.id)

    expect(banned.locator("#table")).to_contain_text("このアカウントは利用停止になりました")
    expect(table.result(staying)).to_contain_text("相手が利用停止になりました")
    reader = at_table(new_page, server, None, match.id)
    left, right = match.view()["players"]
    totals = f"{left['name']}{left['total']}{right['total']}{right['name']}"
    expect(reader.locator(".result-totals")).to_have_text(totals)
    expect(table.result(reader).locator("h2")).to_have_text(f"{stayer.name}さんの勝ち！")
    assert table.layout_faults(reader) == []


def test_a_ban_ends_a_search_in_every_tab_and_says_so(server, new_page):
    player = server.player()
    searching, playing = new_page(server, player), new_page(server, player)
    for page in (searching, playing):
        page.goto("/match?ruleset=yawn")
    button(playing, "CPUと遊びながら待つ").click()
    table.roll(playing)
    server.command("players", "ban", player.id)
    expect(toast(playing, "このアカウントは利用停止になりました")).to_be_visible()
    expect(playing.locator("button.reminder")).to_be_hidden()
    expect(searching.locator("#outcome")).to_contain_text("このアカウントは利用停止になりました")


def collecting(game):
    """Rolls again for more of the commonest face, so that a high record takes few games."""
    if not (game["dice"] and game["rolls_left"]) or len(set(game["dice"])) in (1, 5):
        return next_action(game)
    face = max(game["dice"], key=lambda face: (game["dice"].count(face), face))
    held = [slot for slot, shown in enumerate(game["dice"]) if shown == face]
    return {"type": "roll", "held": held, "salt": "00"}


def poorly(player, state, until_round):
    while state["game"]["round"] < until_round:
        state = player.move(state, worst_action(state["game"]))
    return state


def test_a_best_that_loses_to_the_record_says_both_and_a_deleted_rival_is_explained(
    server, new_page
):
    holder, player = server.player(unique("たつじん")), server.player()
    best = total(player.finish(player.start(), worst_action))
    while total(record := holder.finish(holder.start(), collecting)) <= best + 90:
        pass
    state = player.start(rival=record["game"]["id"])
    # The worst cells until the best is beaten, and no more than that.
    while not best < total(state) < best + 40:
        state = poorly(player, player.start(rival=record["game"]["id"]), until_round=6)
        while state["game"]["round"] < 12:
            choose = worst_action if total(state) > best else next_action
            state = player.move(state, choose(state["game"]))
    page = new_page(server, player)
    with page.expect_response("**/api/players/*"):
        table.open_table(page, state)
    table.play_turn(page)

    mine, theirs = table.totals(page)
    expect(table.result(page).locator("h2")).to_have_text(f"{theirs - mine}点差で記録の勝ち")
    expect(table.result(page)).to_contain_text(f"自己ベスト更新！（これまでは{best}点）")
    assert table.layout_faults(page) == []
    button(page, "シェア").click()
    expect(page.locator(".share-text")).to_contain_text(f"{mine}対{theirs}の負け、自己ベスト更新")
    expect(first_row(page)).to_contain_text(
        re.compile(f"負け記録に挑戦{holder.name}.*自己ベスト{mine}– {theirs}")
    )

    table.open_table(page, player.start(rival=record["game"]["id"]))
    ok(holder.delete("/api/me"))
    table.roll(page)
    expect(table.status_line(page)).to_contain_text("相手の退会・利用停止のため")
    expect(page.locator("#table")).not_to_contain_text(holder.name)


def test_a_history_tells_its_solo_games_apart_and_back_returns_to_the_same_place(server, new_page):
    player = server.player()
    for _ in range(45):
        player.move(player.start())
    first = player.finish(player.start())["game"]["id"]
    player.finish(ok(player.post(f"/api/games/{first}/retry", json={"version": 22})))
    for deal in player.challenge(title="家族杯", games=3)["deals"][:2]:
        player.finish(player.attempt(deal))
    page = new_page(server, player)
    page.goto("/history")
    titles = [
        "挑戦状「家族杯」 第2ゲーム",
        "挑戦状「家族杯」 第1ゲーム",
        "振り返りからのやり直し",
        "ソロプレイ",
    ]
    expect(page.locator(".entry-title")).to_contain_text(titles)

    for shown in (40, 49):
        button(page, "もっと見る").click()
        expect(page.locator(".entry")).to_have_count(shown)
    row = page.locator(".entry").nth(43)
    row.scroll_into_view_if_needed()
    place = row.bounding_box()["y"]
    row.click()
    page.wait_for_url("**/review")
    page.go_back()
    eventually(lambda: row.bounding_box()["y"] == place)
