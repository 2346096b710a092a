"""Every page on narrow phones, with long names, and with text up to twice its usual size."""

from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import players, table
from tests.support.admins import with_admins
from tests.support.deals import pass_midnight
from tests.support.nicknames import admin_link, by_nickname, friend_link, room_link
from tests.support.offline import enter_turn, open_pad
from tests.support.pages import button, join_by_nickname
from tests.support.players import RESIGN, Match, ok
from tests.support.sites import Site
from tests.support.tables import LargeMatch, fill_room
from tests.support.tournaments import Tournament
from tests.support.training import next_puzzle
from yachtclub.clock import DAY, HOUR, now_ms

NAMES = ["寿限無寿限無五劫の擦り切れ海砂利", "W" * 16, "プレイヤー2056", "プレイヤー2057"]
FAMILY = ["おじいちゃん", "おばあちゃん", "おとうさん", "おかあさん", NAMES[0], {"cpu": "easy"}]
STRANGER = "はじめましてよろしくおねがい"
TITLE = "年末年始に親戚みんなで遊ぶ第三十五回ヨット大会の決勝トーナメ"
SCREENS = ({"width": 320, "height": 568}, table.PHONE)
TEXT_FAULTS = (Path(__file__).parents[2] / "support/text-faults.js").read_text("utf-8")
LOADING = ":is(#loading, #placeholder, [aria-busy=true], p.empty:has(.spinner)):visible"


def text_faults(page):
    typed = {
        "names": [name[:7] for name in [*NAMES, *FAMILY[:4], STRANGER]],
        "titles": [TITLE],
        "whole": [*NAMES[2:], *FAMILY[:4], "CPU"],
    }
    faults = []
    # The page is left at the other size, which saves every second change of size.
    for screen in sorted(SCREENS, key=lambda screen: screen != page.viewport_size):
        page.set_viewport_size(screen)
        faults += page.evaluate(TEXT_FAULTS, {"percents": [100, 150, 200], **typed})
    return faults


def visit(page, path, shown="main"):
    page.goto(path)
    page.locator(shown).first.wait_for()
    expect(page.locator(LOADING)).to_have_count(0)
    return path, page


def opened(page, control, shown="dialog[open]"):
    control.first.click()
    page.locator(shown).first.wait_for()
    return f"{shown} on {urlsplit(page.url).path}", page


def pages_of_a_guest(server, page):
    for path in ("/", "/signin", "/rules/yacht", "/rules/yawn", "/fair", "/privacy", "/terms"):
        yield visit(page, path)
    yield visit(page, "/nowhere")
    yield visit(page, "/daily", "#own .button")
    yield visit(page, "/training", "#puzzles")
    yield visit(page, "/lessons", "[data-next]")
    yield visit(page, "/lessons/high-pair", ".why-chart")
    page.goto("/")
    yield opened(page, page.locator("#together"))
    yield visit(page, "/position?ruleset=yawn&dice=12335&rolls_left=2", "#options li")
    guest = server.guest()
    yield visit(page, f"/puzzles/{next_puzzle(guest)['id']}", "[data-category]")
    page.locator("[data-category]:enabled").first.click()
    yield opened(page, page.locator("#roll"), ".answer")

    yield "a first game", table.open_table(page, guest.start("cpu", "yawn", practice=True))
    table.roll(page)
    yield opened(page, button(page, "ヒント"), "[data-tone=hint]")
    yield opened(page, button(page, "なぜ？"), ".hint-details")
    yield opened(page, page.locator("#menu"))
    yield opened(page, button(page, "役の一覧"), ".help-list")
    family = guest.start("local", players=FAMILY)
    yield "the handover", table.open_table(page, family)
    table.roll(page)
    yield "a tip at six seats", page
    yield opened(page, table.cell(page, "four_of_a_kind"), "[data-confirm]")
    for name, state in {
        "six": guest.finish(family),
        "one": guest.finish(guest.start()),
        "two": guest.finish(guest.start("local", players=NAMES[:2])),
    }.items():
        yield result(f"the result of {name}", page, state)
        if name != "one":
            yield visit(page, f"/games/{state['game']['id']}/review?move=40", "[data-finding]")
    yield visit(page, "/", "#local")
    yield opened(page, page.locator("#local"))
    page.route("**/api/session", lambda route: route.abort())
    yield visit(page, "/offline", "#pad")
    page.unroute_all()
    page.goto("/")
    open_pad(page, *FAMILY[:5])
    enter_turn(page, "66644", "full_house")
    yield "a score pad", page
    button(page, "記入を直す").click()
    yield opened(page, page.locator(".pad-entries button"), ".correction")


def result(name, page, game):
    table.open_table(page, game).locator("[data-finding]").wait_for()
    return name, page


def pages_of_matches(people, page, watcher):
    me, other = people[:2]
    for _ in range(3):
        match = Match.random(me, other)
        match.move()
        match.move(RESIGN)
    unrated = Match.random(me, other)
    while unrated.mover.player is not me:
        unrated.move()
    table.open_table(page, {"game": unrated.game})
    expect(table.status_line(page)).to_contain_text("レート対象外")
    table.roll(page)
    yield "an unrated match", page
    me.move(me.game(unrated.id), RESIGN)
    page.locator("[data-finding]").wait_for()
    yield "a lost match", page
    yield result("a visitor's view of it", watcher, {"game": unrated.game})

    large = LargeMatch(people, cpus=["easy", "normal"])
    ok(me.put(f"/api/games/{large.id}/watch-link", json={"on": True}))
    game = large.play(until=lambda game: large.mover(game) is me)
    table.open_table(page, {"game": game})
    table.roll(page)
    yield "a first match of six", page
    yield "watching", table.open_table(watcher, {"game": game})
    for player in people[1:]:
        large.resign(player)
    large.resign(me)
    yield result("a match that all have left", page, {"game": game})

    three = LargeMatch(people[:3])
    game = three.play(until=lambda game: game["round"] == 2)
    for player in people[1:3]:
        three.resign(player)
    yield result("a podium with leavers", page, {"game": game})
    yield result("a visitor's view of that", watcher, {"game": game})


def pages_of_a_member(server, people, page):
    me, other, third, fourth = people
    me.finish(me.attempt(me.today()["deal"]))
    yesterday = pass_midnight(Site([server]), minutes_ago=60)
    challenge = other.challenge(title=TITLE, games=3)
    attempts = {}
    for player in (me, other, third):
        for deal in (player.today()["deal"], *challenge["deals"]):
            attempts[player] = player.finish(player.attempt(deal))
    record = other.finish(other.start())["game"]["id"]
    against_record = me.finish(me.start(rival=record))
    me.finish(me.start("cpu", level="easy"))
    me.finish(me.start("local", players=FAMILY[:3]))
    me.move(me.start(ruleset="yawn"))
    ok(third.post("/api/reports", json={"user": other.id, "reason": "name"}))

    yield result("the result against a record", page, against_record)
    yield result("the result of a challenge", page, attempts[me])
    table.open_table(page, me.start("cpu"))
    table.roll(page)
    other.open_room(invite=me.id)
    page.locator(".toast").wait_for()
    yield "an invitation at the table", page
    ok(server.player(STRANGER).put(f"/api/friend-requests/{me.id}"))
    yield visit(page, "/", "#challenges [data-news]")
    yield visit(page, "/daily", ".levels")
    yield opened(page, button(page, "結果をシェア"))
    yield visit(page, f"/daily/{yesterday}", ".levels")
    yield visit(page, "/challenges", "[data-news]")
    yield visit(page, f"/c/{challenge['id']}", ".entry")
    fresh = other.challenge(games=5)
    other.finish(other.attempt(fresh["deals"][0]))
    yield visit(page, f"/c/{fresh['id']}", "#own .button")
    yield visit(page, f"/compare/{deal['id']}", "#comparison .turn")
    yield visit(page, "/history", f".entry:has-text('{FAMILY[0]}')")
    yield visit(page, "/stats", "#overview")
    yield visit(page, "/training", ".leak")
    yield visit(page, "/ranking", ".entry")
    yield opened(page, page.get_by_role("button", name=other.name), "dialog dl")
    yield visit(page, "/account")
    yield visit(page, f"/f/{fourth.friend_code}", "#followed-link")
    yield opened(page, button(page, "対戦に誘う"))
    for tab in ("activity", "titles", "words", "announcement", "players", "reports"):
        yield visit(page, f"/admin?tab={tab}", "#tab > *")
    yield opened(page, page.locator("#tab button"), "dialog dl")
    yield visit(page, "/match", "#waiting[data-queued]")
    yield visit(page, "/rooms", "#create")
    room, _ = fill_room(me, [other, third], cpus=["easy"], seats=6)
    yield visit(page, "/rooms", "[data-seated]")
    ok(me.delete(f"/api/rooms/{room}"))
    room, _ = fill_room(other, [me, third], seats=6)
    yield visit(page, f"/r/{room}", "[data-seated]")


def pages_of_a_relative(server, host, page):
    invitation = room_link(host, seats=6)
    yield visit(page, invitation)
    yield visit(page, invitation[:-1])
    yield visit(page, f"/c/{host.challenge(title=TITLE)['id']}", "#as-guest .button")
    yield visit(page, admin_link(server))
    page.goto(friend_link(host))
    join_by_nickname(page, NAMES[0])
    page.locator("#followed-link").wait_for()
    yield visit(page, "/match", "#outcome")
    yield visit(page, "/account")
    yield opened(page, button(page, "この端末からログアウト"))
    yield opened(page, page.locator("dialog .primary"), ".transfer-code")
    code = ok(by_nickname(server, invitation, NAMES[1]).post("/api/me/transfer-code"))["code"]
    yield visit(page, f"/transfer#{code}", "#lead:not(.muted)")
    page.goto("/account")
    yield opened(page, button(page, "Google と連携する"), "#replaced")


def pages_of_a_tournament(server, people, page):
    me, other = people[:2]
    start = now_ms() + 29 * DAY - HOUR
    cup = Tournament(server, me, *people, title=TITLE, clock="slow", starts_at=start)
    yield visit(page, "/tournaments", "#list .mode")
    yield visit(page, cup.page, "#inviting")
    yield opened(page, button(page, "参加者を管理"))
    cup.start().pause()
    cup.close_round(1)
    page.locator(".round-standing").wait_for()
    yield "a tournament's break", page
    cup.pause(False)
    cup.finish(other)
    page.locator(".dice-check[data-finding]").wait_for()
    yield "a tournament's podium", page
    following = cup.again()
    ok(me.post(f"{following.path}/withdraw"))
    following.start()
    yield visit(page, following.page, "#progress")


def every_page(server, new_page):
    with_admins(Site([server]), NAMES[0])
    people = [server.player(name) for name in NAMES]
    guest, member = new_page(server), new_page(server, people[0])
    table.prefer(guest.context, confirmScore=True)
    yield from pages_of_a_guest(server, guest)
    yield from pages_of_matches(people, member, guest)
    guest.close()
    yield from pages_of_a_member(server, people, member)
    yield from pages_of_a_relative(server, people[3], new_page(server))
    yield from pages_of_a_tournament(server, people, member)


@pytest.mark.timeout(600)
def test_no_text_is_cut_off_or_pushed_aside_and_no_name_is_translated(
    new_server, new_page, monkeypatch
):
    # Salts are seeded too, so that every run draws the same totals.
    monkeypatch.setattr(players, "secrets", SimpleNamespace(token_hex=lambda size: "00" * size))
    faults = [(name, text_faults(page)) for name, page in every_page(new_server(seed=1), new_page)]
    assert [(name, found) for name, found in faults if found] == []
