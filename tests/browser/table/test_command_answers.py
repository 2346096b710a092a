"""A socket command's error goes to whatever sent that command, and to nothing else."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import HeldSocket, button, toast, writes_to
from tests.support.players import Match

NOT_FOUND = "見つかりません"


def at_the_table(server, new_page):
    """The player to move, in a browser whose timers stand still, so that no command times out."""
    match = Match.in_room(server.player(), server.player(), clock="slow")
    page = new_page(server, match.mover.player)
    socket = HeldSocket(page)
    table.stop_time(page)
    table.open_table(page, {"game": match.game})
    socket.send(socket.take("watch"))
    return match, page, socket


def test_a_reactions_error_is_shown_and_does_not_fail_the_move_that_waits(server, new_page):
    match, page, socket = at_the_table(server, new_page)
    by_http = writes_to(page, "/moves")
    button(page, "リアクション").click()
    button(page, "ありがとう").click()
    table.roll_button(page).click()
    reaction, move = socket.take("react"), socket.take("move")

    socket.send(reaction | {"game": "nothing"})
    expect(toast(page, NOT_FOUND)).to_be_visible()
    socket.send(move)
    table.wait_for_move(page, 0)
    assert table.faces(page) == match.waiter.expect_game(version=1)["dice"]
    assert by_http == []


def test_a_move_that_the_socket_refuses_goes_by_http_with_no_message(server, new_page):
    match, page, socket = at_the_table(server, new_page)
    by_http = writes_to(page, "/moves")
    table.roll_button(page).click()
    socket.send(socket.take("move") | {"game": "nothing"})
    table.wait_for_move(page, 0)
    assert table.faces(page) == match.waiter.expect_game(version=1)["dice"]
    assert by_http == ["POST"]
    expect(page.locator(".toast")).to_have_count(0)


def test_a_move_waits_for_the_socket_of_a_server_that_restarts(server, new_page):
    match, page, socket = at_the_table(server, new_page)
    by_http = writes_to(page, "/moves")
    table.roll_button(page).click()
    socket.take("move")
    socket.close(1012)
    expect(page.get_by_text("再接続").first).to_be_visible()
    page.clock.run_for(500)
    socket.send(socket.take("move"))
    table.wait_for_move(page, 0)
    assert table.faces(page) == match.waiter.expect_game(version=1)["dice"]
    assert by_http == []


def test_a_refused_rematch_says_why(server, new_page):
    match, page, socket = at_the_table(server, new_page)
    match.move({"type": "resign"})
    button(page, "再戦").click()
    socket.send(socket.take("rematch") | {"game": "nothing"})
    expect(toast(page, NOT_FOUND)).to_be_visible()
