"""Finding an opponent, and finding the way back to a match."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    HeldSocket,
    button,
    change_rows,
    expect_outcome,
    link,
    page_faults,
    sign_in_through_the_form,
    toast,
    unique,
    until,
)
from tests.support.players import Match, ok
from tests.support.servers import eventually
from tests.support.table import collect_errors, game_id, layout_faults, roll, roll_button, stop_time
from yachtclub.refusals import Refusal
from yachtclub.web.limits import SOCKETS_PER_PLAYER


def expect_queued(page):
    expect(page.locator("#waiting[data-queued]")).to_be_visible()


def meet(server):
    """Someone else queues, and gets a match: returns its view."""
    socket = server.player().socket()
    socket.send("queue", ruleset="yacht")
    return socket.expect_game(status="playing")


def assert_nobody_waits(server):
    socket = server.player().socket()
    socket.send("queue", ruleset="yacht")
    socket.expect("queued")
    socket.send("unqueue")
    socket.expect("unqueued")
    assert ok(socket.player.get("/api/games"))["games"] == []


def start_cpu_game_while_queued(page):
    page.clock.install()
    page.goto("/match")
    expect_queued(page)
    button(page, "CPUと遊びながら待つ").click()
    expect(roll_button(page)).to_be_enabled()
    return page.get_by_role("button", name="マッチング中")


def test_two_browsers_sign_in_press_random_match_and_meet(server, new_page):
    names = unique("ハナコ"), unique("タロウ")
    pages = [new_page(server) for _ in names]
    errors = [collect_errors(page) for page in pages]
    for page, name in zip(pages, names, strict=True):
        page.goto("/")
        page.get_by_role("link", name="ランダムマッチ").click()
        sign_in_through_the_form(page, name)
    assert game_id(pages[0]) == game_id(pages[1])
    for page, opponent in zip(pages, reversed(names), strict=True):
        expect(page.locator("#scoreboard")).to_contain_text(opponent)
    assert errors == [[], []]


def test_a_full_site_says_so_and_the_search_starts_by_itself_once_there_is_room(server, new_page):
    page = new_page(server, server.player())
    socket = HeldSocket(page)
    page.clock.install()
    page.goto("/match")
    socket.refuse(socket.take("queue"), Refusal("crowded", seconds=3))
    expect(page.locator("#waiting h1")).to_have_text("ただいま満席です")
    expect(page.locator("#terms")).to_contain_text("席が空きしだい")
    expect(page.locator("#nobody")).to_be_hidden()
    page.clock.run_for(3000)
    socket.send(socket.take("queue"))
    expect_queued(page)
    expect(page.locator("#waiting h1")).to_have_text("相手をさがしています")
    page.click("#cancel")
    socket.send(socket.take("unqueue"))
    expect(page.locator("#waiting")).to_be_hidden()


def test_a_page_that_is_turned_away_sends_no_ping_until_it_has_asked_again(server, new_page):
    page = new_page(server, server.player())
    socket = HeldSocket(page)
    page.clock.install()
    page.goto("/match")
    socket.refuse(socket.take("queue"), Refusal("crowded", seconds=600))
    expect(page.locator("#waiting h1")).to_have_text("ただいま満席です")
    before = socket.pings
    page.clock.run_for(500_000)
    page.evaluate("0")
    assert socket.pings == before
    page.clock.run_for(105_000)
    socket.take("queue")
    until(page, lambda: socket.pings > before)


@pytest.mark.parametrize("ending", ["accepted", "cancelled"])
def test_a_search_that_is_turned_away_fetches_its_lists_only_once_that_ends(
    server, new_page, ending
):
    page = new_page(server, server.player())
    socket, asked = HeldSocket(page), []
    page.on("request", lambda request: asked.append(request.url.removeprefix(server.url)))
    page.clock.install()
    page.goto("/match")
    socket.refuse(socket.take("queue"), Refusal("crowded", seconds=90))
    expect(page.locator("#waiting h1")).to_have_text("ただいま満席です")
    page.clock.run_for(90_000)
    again = socket.take("queue")
    assert "/api/friends" not in asked
    if ending == "accepted":
        socket.send(again)
    else:
        page.click("#cancel")
        socket.send(socket.take("unqueue"))
    until(page, lambda: "/api/friends" in asked)


def test_cancelling_leaves_the_queue_and_searching_again_rejoins_it(server, new_page):
    player = server.player()
    other_tab = player.socket()
    page = new_page(server, player)
    page.goto("/match")
    expect_queued(page)
    button(page, "キャンセル").click()
    other_tab.expect("unqueued")
    assert_nobody_waits(server)

    button(expect_outcome(page, "stopped"), "もう一度さがす").click()
    expect_queued(page)
    other_tab.send("unqueue")
    expect_outcome(page, "stopped")


def test_the_remembered_ruleset_is_queued_again_after_a_reconnection(server, new_page):
    page = new_page(server, server.player())
    sockets = []

    def relay(socket):
        sockets.append(socket.connect_to_server())

    page.route_web_socket("**/ws", relay)
    page.goto("/rules/yawn")
    link(page, "ヨーンで遊ぶ").click()
    page.wait_for_url("/")
    page.goto("/match")
    expect_queued(page)
    dropped = len(sockets)
    sockets[-1].close()
    until(page, lambda: len(sockets) > dropped)
    other = server.player().socket()
    other.send("queue", ruleset="yawn")
    assert game_id(page) == other.expect_game(ruleset="yawn")["id"]


def test_with_others_waiting_a_game_is_offered_after_twenty_seconds(server, new_page):
    page = new_page(server, server.player())

    def one_more_waits(route):
        upstream = route.connect_to_server()
        upstream.on_message(lambda text: route.send(text.replace('"yacht":0', '"yacht":1')))

    page.route_web_socket("**/ws", one_more_waits)
    errors = collect_errors(page)
    page.clock.set_fixed_time(0)
    page.goto("/match")
    expect_queued(page)
    cancel_was = button(page, "キャンセル").bounding_box()
    page.clock.set_fixed_time(19)
    expect(page.get_by_role("timer")).to_have_text("0:19")
    expect(page.locator("#offer")).to_be_hidden()
    page.clock.set_fixed_time(20)
    expect(page.locator("#offer")).to_be_visible()
    assert button(page, "キャンセル").bounding_box() == cancel_was
    assert page_faults(page) == []
    assert errors == []


def test_a_match_takes_over_from_the_cpu_game_played_while_queued(server, new_page):
    page = new_page(server, server.player())
    errors = collect_errors(page)
    searching = start_cpu_game_while_queued(page)
    page.reload()
    assert len(roll(page)) == 5
    expect(searching).to_be_visible()
    assert layout_faults(page) == []

    match = meet(server)
    page.wait_for_url(f"/games/{match['id']}")
    expect(page.locator("#table")).to_be_visible()
    expect(searching).to_have_count(0)
    assert errors == []


def test_the_way_back_to_the_cpu_game_outlasts_a_rematch_and_the_opponents_leaving(
    server, new_page
):
    page, opponent = new_page(server, server.player()), server.player().socket()
    start_cpu_game_while_queued(page)
    roll(page)
    left, way_back = game_id(page), link(page, "続きから")

    def expect_way_back_beside(words):
        expect(page.locator("#status")).to_contain_text(words)
        expect(way_back).to_have_attribute("href", f"/games/{left}")
        assert layout_faults(page, "#status-row :is(a, button, p)") == []

    def resign_once_started():
        game = opponent.expect(
            "game", lambda m: m["game"]["match"]["started"] and not m["game"]["ended"]
        )["game"]
        page.wait_for_url(f"/games/{game['id']}")
        expect(way_back).to_have_count(0)
        opponent.move(game, {"type": "resign"})
        return game["id"]

    opponent.send("queue", ruleset="yacht")
    opponent.send("rematch", game=resign_once_started(), want=True)
    expect_way_back_beside("再戦")
    page.get_by_role("button", name="再戦").click()
    resign_once_started()
    expect_way_back_beside("途中のゲームがあります")
    opponent.close()
    expect_way_back_beside("席を離れました")


def test_the_search_can_be_cancelled_from_the_cpu_game(server, new_page):
    player = server.player()
    other_tab = player.socket()
    page = new_page(server, player)
    searching = start_cpu_game_while_queued(page)
    roll_was = roll_button(page).bounding_box()
    roll(page)
    searching.click()
    other_tab.expect("unqueued")
    assert roll_button(page).bounding_box() == roll_was
    page.reload()
    roll(page)
    expect(searching).to_have_count(0)
    assert_nobody_waits(server)


def test_a_player_in_a_match_may_read_other_pages_and_is_shown_the_way_back(server, new_page):
    player = server.player()
    match = Match.random(player, server.player())
    page = new_page(server, player)
    page.goto("/")
    assert game_id(page) == match.id
    expect(page.locator("#table")).to_be_visible()

    page.goto("/match")
    expect(link(expect_outcome(page, "in_match"), "対戦に戻る")).to_have_attribute(
        "href", f"/games/{match.id}"
    )
    page.goto("/terms")
    way_back = page.get_by_role("link", name="対戦に戻る")
    expect(way_back).to_have_attribute("href", f"/games/{match.id}")
    match.move({"type": "resign"})
    expect(way_back).to_have_count(0)
    expect(page).to_have_url(re.compile("/terms$"))


def test_a_rematch_is_opened_once(server, new_page):
    player, opponent = server.player(), server.player()
    match = Match.random(player, opponent)
    match.move({"type": "resign"})
    theirs = next(socket for socket in match.sockets if socket.player is opponent)
    theirs.send("rematch", game=match.id)
    page = new_page(server, player)
    page.goto(f"/games/{match.id}")
    opened = []
    page.on("framenavigated", lambda frame: opened.append(frame.url))
    button(page, "再戦を受ける").click()
    page.wait_for_url(lambda url: match.id not in url)
    expect(page.locator("#table")).to_be_visible()
    assert opened == [f"{server.url}/games/{theirs.expect_game(status='playing')['id']}"]


def test_a_player_who_must_wait_is_told_for_how_long(server, new_page):
    player = server.player()
    change_rows(
        server, "UPDATE users SET queue_after = created_at + 600000 WHERE id = ?", player.id
    )
    page = new_page(server, player)
    page.goto("/match")
    expect(expect_outcome(page, "queue_wait")).to_contain_text(re.compile(r"\d+秒後"))


def test_the_answers_to_earlier_commands_do_not_end_a_new_search(server, new_page):
    page = new_page(server, server.player())
    socket = HeldSocket(page)
    stop_time(page)
    page.goto("/match")
    first = socket.take("queue")
    button(page, "キャンセル").click()
    socket.send(first | {"ruleset": "nothing"})
    socket.send(socket.take("unqueue"))
    button(expect_outcome(page, "stopped"), "もう一度さがす").click()
    socket.send(socket.take("queue"))
    expect_queued(page)


def test_a_cancellation_is_confirmed_only_by_the_server(server, new_page):
    page = new_page(server, server.player())
    socket = HeldSocket(page)
    page.goto("/match")
    socket.send(socket.take("queue"))
    expect_queued(page)
    button(page, "キャンセル").click()
    unqueue = socket.take("unqueue")
    expect(page.get_by_role("heading", name="取り消しています")).to_be_visible()
    expect(page.locator("#outcome")).to_be_hidden()
    socket.send(unqueue)
    expect_outcome(page, "stopped")


def test_a_match_that_overtakes_a_cancellation_is_left_before_it_starts(server, new_page):
    player = server.player()
    page = new_page(server, player)
    socket = HeldSocket(page)
    page.goto("/match")
    socket.send(socket.take("queue"))
    expect_queued(page)
    button(page, "キャンセル").click()
    unqueue = socket.take("unqueue")
    match = meet(server)
    withdrawal = socket.take("move")
    socket.send(unqueue)
    socket.send(withdrawal)
    expect_outcome(page, "stopped")
    assert eventually(lambda: player.game(match["id"])["game"]["ended"]) == "void"


def test_a_search_goes_on_while_inviting_a_friend_and_otherwise_says_that_it_stopped(
    server, new_page
):
    page = new_page(server, server.player())
    page.clock.install()
    page.goto("/match")
    expect_queued(page)
    link(page, "ランキング").click()
    expect(toast(page, "マッチングは止まっています")).to_be_visible()

    page.goto("/match")
    expect_queued(page)
    page.clock.fast_forward(20_000)
    link(page, "友だちを誘う").click()
    expect(page.get_by_role("button", name="マッチング中")).to_be_visible()
    assert page.url.endswith("/rooms")
    page.goto("about:blank")
    page.clock.fast_forward(31_000)
    page.goto("/rooms")
    expect(toast(page, "マッチングは止まっています")).to_be_visible()
    assert_nobody_waits(server)


def test_a_proxy_that_drops_sockets_is_named_on_the_page_and_in_the_log(server, new_page):
    page = new_page(server, server.player())
    page.add_init_script("""const Real = WebSocket;
      window.WebSocket = class extends Real { constructor(url) { super(`${url}-dropped`); } };""")
    page.goto("/match")
    expect(expect_outcome(page, "blocked")).to_contain_text("WebSocket")
    until(page, lambda: "a WebSocket did not get through" in server.log)


def test_a_search_from_one_tab_too_many_says_so(new_server, new_page):
    server = new_server(rate_limits="on")
    player = server.player()
    for _ in range(SOCKETS_PER_PLAYER):
        player.socket().drain()
    page = new_page(server, player)
    page.goto("/match")
    # The first refusal may come before the search has begun, so have the page connect again.
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(expect_outcome(page, "too_many_sockets")).to_contain_text("タブが多すぎます")
