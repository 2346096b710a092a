"""Online matches at the table."""

import re

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import change_rows, connecting, until
from tests.support.players import Match, ok

COUNT_WAKE_LOCKS = """window.wakeLocks = 0;
navigator.wakeLock.request = async () => (wakeLocks++, {release: () => wakeLocks--})"""


def seated(server, new_page, **terms):
    """A room match, and a browser that is not yet at the table for the player who starts."""
    match = Match.in_room(server.player(), server.player(), **terms)
    return match, new_page(server, match.mover.player)


def join(page, match):
    with connecting(page):
        table.open_table(page, {"game": match.game})
    expect(page.get_by_role("timer")).to_be_visible()


class Link:
    """Stands between a page and /ws, and can swallow everything, as a tunnel does."""

    def __init__(self, page):
        self.silent = self.was_refused = False
        page.route_web_socket("**/ws", self._connect)

    def _connect(self, browser_side):
        if self.silent:
            self.was_refused = True
            browser_side.close()
            return
        server_side = browser_side.connect_to_server()
        browser_side.on_message(lambda text: self.silent or server_side.send(text))
        server_side.on_message(lambda text: self.silent or browser_side.send(text))


def test_two_browsers_play_a_random_match_to_the_end_and_a_rematch(server, new_page):
    players = server.player(), server.player()
    pages = [new_page(server, player, guard_taps=True) for player in players]
    errors = [table.collect_errors(page) for page in pages]
    for page in pages:
        page.add_init_script(COUNT_WAKE_LOCKS)
        page.goto("/")
        page.get_by_role("link", name="ランダムマッチ").click()
    for page in pages:
        expect(page.get_by_role("timer")).to_be_visible()
    match = table.game_id(pages[0])
    starter = players[0].game(match)["game"]["players"][0]["user"]
    first, second = pages if starter == players[0].id else pages[::-1]
    expect(first).to_have_title(re.compile("あなたの番"))
    expect(second).not_to_have_title(re.compile("あなたの番"))
    assert first.evaluate("wakeLocks") == 1

    dice = table.roll(first)
    table.die(first, 3).click()
    expect(table.die(second, 3)).to_have_attribute("aria-pressed", "true")
    assert table.faces(second) == dice
    expect(second.locator("[data-die]:enabled, [data-category]:enabled")).to_have_count(0)
    table.score(first)
    with table.playing_quickly(first):
        table.play_quickly(second)

    for page in pages:
        expect(table.result(page)).to_contain_text(re.compile(r"レート \d+（[+−±]\d+）"))
        expect(table.result(page)).to_contain_text("サイコロ検証済み")
    assert table.totals(first) == table.totals(second)[::-1]
    assert first.evaluate("wakeLocks") == 0

    first.get_by_role("button", name="再戦", exact=True).dblclick()
    second.get_by_role("button", name="再戦を受ける").click()
    expect(table.roll_button(second)).to_be_enabled()
    expect(first.get_by_role("timer")).to_be_visible()
    assert table.game_id(first) == table.game_id(second) != match

    second.get_by_role("button", name="降参").click()
    second.locator("[data-accept]").click()
    expect(table.result(first)).to_contain_text("あなたの勝ち")
    expect(table.result(first)).to_contain_text(re.compile("連戦 (2勝0敗|1勝1敗|1勝0敗1分)"))
    assert errors == [[], []]


def test_leaving_the_table_withdraws_an_offer_of_a_rematch(server, new_page):
    match, page = seated(server, new_page)
    opponent = match.waiter
    join(page, match)
    match.move({"type": "resign"})
    page.get_by_role("button", name="再戦", exact=True).click()
    expect(page.get_by_role("button", name="再戦を取り消す")).to_be_visible()
    opponent.expect("game", lambda message: message["game"]["match"]["rematch"]["wanted"])
    page.get_by_role("button", name="ホーム").click()
    assert opponent.expect_game()["match"]["rematch"]["wanted"] == []


def test_a_rematch_says_who_has_left_takes_that_back_and_ends_after_ten_minutes(server, new_page):
    match, page = seated(server, new_page)
    opponent = match.waiter
    join(page, match)
    match.move({"type": "resign"})
    page.get_by_role("button", name="再戦", exact=True).click()
    expect(table.status_line(page)).to_contain_text("返事を待っています")
    opponent.close()
    expect(table.status_line(page)).to_contain_text("席を離れました")
    opponent.player.socket()
    expect(table.status_line(page)).to_contain_text("返事を待っています")

    change_rows(
        server, "UPDATE games SET finished_at = finished_at - 600000 WHERE id = ?", match.id
    )
    page.reload()
    expect(table.result(page).get_by_role("link", name="フレンドを誘う")).to_be_visible()
    expect(page.get_by_role("button", name="再戦")).to_have_count(0)


def test_a_match_past_the_cap_on_rated_meetings_says_so(server, new_page):
    players = server.player(), server.player()
    for _ in range(3):
        Match.random(*players).move({"type": "resign"})
    match = Match.random(*players)
    page = new_page(server, match.mover.player)
    join(page, match)
    expect(table.status_line(page)).to_contain_text("レート対象外")
    match.move({"type": "resign"})
    expect(table.result(page)).to_contain_text("24時間に3戦まで")


def test_a_wake_lock_that_was_refused_is_asked_for_on_the_next_tap(server, new_page):
    match, page = seated(server, new_page)
    page.add_init_script("""window.wakeLocks = 0;
      navigator.wakeLock.request = async () => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        wakeLocks++;
        return {released: false, release() {}};
      }""")
    join(page, match)
    assert page.evaluate("wakeLocks") == 0
    table.play_turn(page)
    assert page.evaluate("wakeLocks") == 1


def test_a_move_that_waits_for_a_busy_server_goes_by_the_socket_once_that_is_back(server, new_page):
    match, page = seated(server, new_page)
    link = Link(page)
    join(page, match)
    link.silent = True
    page.route("**/moves", lambda route: None)
    with page.expect_request("**/moves"):
        table.roll_button(page).click()
    expect(table.status_line(page)).to_contain_text("自動で送ります")
    until(page, lambda: link.was_refused)
    link.silent = False
    expect(page.locator("[data-category]:enabled").first).to_be_visible()
    assert match.waiter.expect_game()["version"] == 1


def test_a_silent_connection_is_noticed_and_a_returning_tab_resyncs_at_once(server, new_page):
    match, page = seated(server, new_page)
    link = Link(page)
    table.stop_time(page)
    join(page, match)
    dice = table.roll(page)
    boxes = table.control_boxes(page)

    link.silent = True
    page.clock.run_for(10_000)
    expect(table.status_line(page)).to_contain_text("再接続中…")
    assert table.control_boxes(page) == boxes
    assert table.faces(page) == dice

    table.score(page)
    match.game = match.waiter.expect_game(version=2)
    theirs = ok(match.mover.player.try_move({"game": match.game}, {"type": "roll"}))["game"]["dice"]
    link.silent = False
    # The page's timers stand still, so no retry delay can be what reconnects it.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    table.wait_for_move(page, 2)
    assert table.faces(page) == theirs
    expect(table.status_line(page)).not_to_contain_text("再接続中")


def test_a_match_outlasts_a_reload_and_a_killed_server(new_server, new_page):
    server = new_server(turn_seconds=600)
    match, page = seated(server, new_page)
    opponent = match.waiter.player
    join(page, match)
    dice = table.roll(page)
    table.die(page, 4).click()
    page.reload()
    expect(table.die(page, 4)).to_have_attribute("aria-pressed", "true")

    server.kill()
    expect(table.status_line(page)).to_contain_text("再接続中…")
    server.start()
    socket = opponent.socket()
    expect(table.status_line(page)).not_to_contain_text("再接続中")
    assert table.roll(page)[4] == dice[4]
    assert socket.expect_game(version=2)["dice"] == table.faces(page)


def test_the_away_notice_moves_no_button(server, new_page):
    match, page = seated(server, new_page)
    join(page, match)
    table.roll(page)
    boxes = table.control_boxes(page)
    match.waiter.close()
    expect(table.status_line(page)).to_contain_text("相手の接続が切れています")
    expect(table.status_line(page)).to_contain_text("あなたの番")
    expect(page.get_by_text("離席中").last).to_be_visible()
    assert table.control_boxes(page) == boxes

    match.waiter.player.socket()
    expect(page.get_by_text("離席中").last).to_be_hidden()


def test_the_clock_is_right_on_a_device_that_is_years_off(server, new_page):
    match, page = seated(server, new_page, clock="slow")
    page.clock.install(time="2001-01-01")
    join(page, match)
    assert 60 < int(page.get_by_role("timer").inner_text()) <= 180


def test_before_the_opponent_arrives_no_clock_runs_and_leaving_is_free(server, new_page):
    host, guest = server.player(), server.player()
    host.befriend(guest)
    page = table.open_table(new_page(server, guest), ok(guest.join(host.open_room())))
    expect(table.status_line(page)).to_contain_text("相手を待っています")
    expect(page.get_by_role("timer")).to_be_hidden()
    page.get_by_role("button", name="やめる").click()
    page.locator("[data-accept]").click()
    expect(table.result(page)).to_contain_text("無効")
    expect(table.result(page).locator("a, button")).to_have_text(["フレンドを誘う"])


def test_a_turn_that_timed_out_is_marked(server, new_page):
    match, page = seated(server, new_page)
    join(page, match)
    change_rows(
        server, "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = ?", match.id
    )
    marked = page.locator('[data-category][data-mark~="timeout"]').first
    expect(marked).to_have_accessible_name(re.compile("時間切れ"))


def test_reactions_reach_the_opponent_unless_muted(server, new_page):
    match, page = seated(server, new_page)
    join(page, match)
    match.waiter.send("react", game=match.id, reaction="hello")
    expect(page.get_by_role("log")).to_contain_text("よろしく！")

    page.get_by_role("button", name="リアクション").click()
    page.get_by_role("switch", name="相手のリアクションを表示").uncheck()
    match.waiter.send("react", game=match.id, reaction="wow")
    match.waiter.drain()
    page.get_by_role("button", name="ありがとう").click()
    expect(page.get_by_role("log")).to_contain_text("ありがとう")
    expect(page.get_by_role("log")).not_to_contain_text("すごい")
    assert match.waiter.expect("reaction", lambda message: message["reaction"] == "thanks")


def test_a_reaction_says_when_it_was_not_sent_or_may_not_have_arrived(server, new_page):
    match, page = seated(server, new_page)
    link = Link(page)
    page.clock.install()
    join(page, match)
    link.silent = True
    for words in ("届いていないかもしれません", "リアクションを送れませんでした"):
        page.get_by_role("button", name="リアクション").click()
        page.get_by_role("button", name="ありがとう").click()
        while not page.locator(".toast").count():
            page.clock.run_for(500)
        expect(page.locator(".toast", has_text=words)).to_be_visible()


def test_a_friend_watches_and_cannot_act(server, new_page):
    match = Match.in_room(server.player(), server.player())
    friend = server.player()
    friend.befriend(match.players[0])
    page = new_page(server, friend)
    join(page, match)
    expect(table.status_line(page)).to_contain_text("観戦中")

    dice = match.move()["dice"]
    table.wait_for_move(page, 0)
    assert table.faces(page) == dice
    expect(page.locator("[data-die]:enabled, [data-category], #roll:visible")).to_have_count(0)
    match.move({"type": "resign"})
    expect(table.result(page)).to_contain_text("降参しました")
