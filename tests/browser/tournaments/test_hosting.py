"""Making a tournament and running it, and what those who do not play see."""

from datetime import datetime, timedelta, timezone

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import button, unique, writes_to
from tests.support.players import ok
from tests.support.tournaments import Tournament


def accept(page):
    page.locator("[data-accept]").click()


def test_a_host_schedules_one_removes_an_entrant_starts_early_and_calls_it_off(server, new_page):
    host, rude, other = server.player(), server.player(unique("荒")), server.player()
    page = new_page(server, host, timezone_id="Asia/Bangkok", guard_taps=True)
    errors, writes = table.collect_errors(page), writes_to(page, "/api/tournaments")
    start = datetime.now(timezone(timedelta(hours=7))) + timedelta(days=2)
    page.goto("/tournaments")
    page.get_by_label("日時を決める").check()
    page.get_by_label("開始する日時").fill(f"{start:%Y-%m-%dT%H:%M}")
    button(page, "大会をひらく").dblclick()
    expect(page.locator(".banner")).to_contain_text(f"{start.hour}:{start:%M} GMT+7 開始")
    tournament = Tournament(server, host, rude, other, id=page.url.rsplit("/", 1)[1])
    assert tournament.read()["starts_at"] == start.timestamp() // 60 * 60_000
    assert writes == ["POST", "POST"]

    button(page, "受付を締め切る").click()
    expect(button(page, "受付を再開する")).to_be_visible()
    button(page, "参加者を管理").click()
    button(page, f"{rude.name}さんを参加者から外す").click()
    accept(page)
    expect(page.locator("#entrants h2")).to_have_text("参加者 2人")
    button(page, "閉じる").click()
    button(page, "いますぐ開始").click()
    accept(page)

    expect(table.roll_button(page)).to_be_enabled()
    button(page, "メニュー").click()
    button(page, "一時停止する").click()
    tournament.until(deadline=None)
    button(page, "再開").click()
    tournament.until(paused_with=None)
    button(page, "メニュー").click()
    button(page, "大会を中止する").click()
    accept(page)
    expect(page.locator("#tournament")).to_contain_text("この大会は中止になりました")
    assert errors == []


def test_a_link_enters_nobody_and_whoever_is_out_watches_until_the_host_blocks_them(
    server, new_page
):
    host, entrant, reader = server.player(), server.player(), server.player()
    tournament = Tournament(server, host, entrant)
    page = new_page(server, reader)
    page.goto(f"{tournament.page}?enter=true")
    expect(button(page, "参加する")).to_be_visible()
    assert tournament.read()["entrants"] == 1
    button(page, "参加する").click()
    button(page, "参加をやめる").click()
    expect(button(page, "参加する")).to_be_visible()

    tournament.start()
    expect(page.locator("#progress")).to_contain_text("あと1人が考え中")
    tournament.pause()
    (row,) = tournament.close_round(1)["standings"]
    expect(page.locator("#standings .entry-score")).to_have_text(f"{row['score']}点")
    expect(page.locator("#progress")).to_have_text("一時停止中")
    tournament.pause(False)
    tournament.run_out("break")
    expect(page.locator("#progress")).to_contain_text("参加者を待っています・残り")

    ok(host.put(f"/api/blocks/{reader.id}"))
    expect(page.locator("h1")).to_have_text("この大会は見つかりません")
    ok(host.post(f"{tournament.path}/call-off"))
