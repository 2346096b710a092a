"""Deadlines are brought forward in the database, so no test depends on how fast it runs."""

import pytest

from tests.support.players import RESIGN, Match, news_of, ok
from tests.support.servers import eventually
from yachtclub.clock import now_ms
from yachtclub.games import turn_clock
from yachtclub.games.kinds import ROOM
from yachtclub.games.table import Match as Terms
from yachtclub.games.table import Seat, Table
from yachtclub.games.verification import verify
from yachtclub.matches import lifecycle
from yachtclub.rules import YACHT, Game, Roll, Score
from yachtclub.strategy import Library

TURN = 60_000


def expire(site, game):
    site.sql("UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = :id", id=game["id"])


def time_out(site, match):
    expire(site, match.game)
    for socket in match.sockets:
        message = socket.expect("game", lambda m: m["game"]["version"] > match.game["version"])
    match.game = message["game"]
    return message["moves"]


def play_turn(match):
    match.move()
    match.move()


def stay_away(site, match):
    """Seat 0 times out three times in a row."""
    for _ in range(2):
        time_out(site, match)
        play_turn(match)
    time_out(site, match)
    return match.game


def test_an_absent_players_turns_last_a_quarter_until_they_act(cache_dir):
    def act(table, seat, action, now):
        version = table.game.version
        return turn_clock.after_command(table, table.match, seat, version, action, now)

    terms = Terms.new(TURN, seats=2)
    game = Game.new("g", YACHT, bytes(32), seats=2)
    table = Table(game, ROOM, (Seat("a"), Seat("b")), match=terms, deadline=TURN)
    table = turn_clock.after_timeout(Library(cache_dir), table, terms, now=60_500)
    assert table.deadline == 60_500 + TURN
    table = act(table, 1, Roll(), now=70_000)
    assert table.deadline == 60_500 + TURN
    table = act(table, 1, Score("ones"), now=80_000)
    assert table.deadline == 80_000 + TURN // 4
    table = act(table, 0, Roll(), now=90_000)
    assert (table.deadline, table.match.timeouts) == (80_000 + TURN, (0, 0))


def test_no_clock_runs_until_both_are_there_at_once(site):
    host, guest = site.players(2)
    host.befriend(guest)
    socket = guest.socket()
    game = ok(guest.join(host.open_room()))["game"]
    assert (game["deadline"], game["match"]["started"]) == (None, False)
    if game["players"][0]["user"] == guest.id:
        guest.move({"game": game})
    socket.close()
    eventually(lambda: not site.sql("SELECT 1 FROM connections WHERE user_id = :id", id=guest.id))
    waiting = host.socket()
    assert waiting.expect_game()["match"]["started"] is False
    assert ok(guest.get("/api/friends"))["friends"][0]["status"] == "online"
    before = now_ms()
    started = guest.socket().expect_game()
    assert before + TURN <= started["deadline"] <= now_ms() + TURN + 30_000
    assert waiting.expect("game", lambda message: message["game"]["match"]["started"])
    assert ok(guest.get("/api/friends"))["friends"][0]["status"] == "playing"


def test_a_player_on_another_page_of_the_site_is_not_at_the_table(site):
    host, guest = site.players(2)
    host.befriend(guest)
    elsewhere = guest.socket(subprotocols=["yachtclub", "table."])
    game = ok(guest.join(host.open_room()))["game"]
    at_table = ["yachtclub", f"table.{game['id']}"]
    assert not host.socket(subprotocols=at_table).expect_game()["match"]["started"]
    at_last = guest.socket(subprotocols=at_table)
    assert at_last.expect_game()["match"]["started"]
    at_last.close()
    eventually(
        lambda: len(site.sql("SELECT 1 FROM connections WHERE user_id = :id", id=guest.id)) == 1
    )
    host.move({"game": game}, RESIGN)
    assert elsewhere.expect("news")["news"][0]["event"] == "won_by_resignation"


def test_without_sockets_the_clock_starts_when_both_have_moved(site):
    host, guest = site.players(2)
    host.befriend(guest)
    state = ok(guest.join(host.open_room()))
    first, second = sorted((host, guest), key=lambda p: p.id != state["game"]["players"][0]["user"])
    state = first.move(first.move(state))
    assert (state["game"]["match"]["started"], state["game"]["deadline"]) == (False, None)
    assert second.move(state)["game"]["deadline"] > now_ms()


def test_a_random_match_waits_until_a_page_shows_its_table_and_says_that_it_is_there(site):
    page, script = (player.socket() for player in site.players(2))
    page.send("show", game=None)
    for socket in (page, script):
        socket.send("queue", ruleset="yacht")
        socket.expect("queued")
    match = Match(page, script)
    assert (match.game["match"]["started"], match.game["deadline"]) == (False, None)
    page.send("arrive")
    page.send("show", game=match.id)
    page.drain()
    assert not script.player.game(match.id)["game"]["match"]["started"]
    page.send("arrive")
    assert script.expect("game", lambda message: message["game"]["deadline"])


def test_until_then_either_may_leave_freely(site):
    host, guest = site.players(2)
    host.befriend(guest)
    for _ in range(3):
        game = guest.move(ok(guest.join(host.open_room())), RESIGN)["game"]
        assert (game["ended"], game["winners"]) == ("void", [])
    assert ok(guest.get("/api/stats?ruleset=yacht"))["games"] == 0
    assert Match.random(host, guest).game["status"] == "playing"


def test_a_match_that_never_starts_lapses_with_its_room(site):
    host, guest = site.players(2)
    host.befriend(guest)
    socket = guest.socket()
    game = ok(guest.join(room_id := host.open_room()))["game"]
    ((deadline,),) = site.sql("SELECT deadline FROM games WHERE id = :id", id=game["id"])
    assert 0 <= deadline - ok(host.get(f"/api/rooms/{room_id}"))["expires_at"] < TURN
    expire(site, game)
    assert socket.expect_game(status="finished")["ended"] == "void"


def test_a_timeout_finishes_the_turn_from_where_it_stands_and_marks_it(site):
    match = Match.random(*site.players(2))
    match.move({"type": "roll", "salt": "abc"})
    moves = time_out(site, match)
    assert {(move["by"], move["seat"]) for move in moves} == {("timeout", 0)}
    assert [move.get("salt") for move in moves] == ["abc"] * (len(moves) - 1) + [None]
    assert (match.game["turn"], match.game["match"]["timeouts"]) == (1, [1, 0])
    match.finish()
    assert verify(match.players[0].game(match.id)).ended == "completed"


def test_a_third_timeout_in_a_row_forfeits(site):
    match = Match.random(*site.players(2))
    match.move()
    game = stay_away(site, match)
    assert (game["ended"], game["winners"]) == ("forfeit", [1])
    assert game["match"]["ratings"][1]["after"] > 1500
    absent, present = match.players
    assert news_of(absent) == [("lost_on_time", present.name)]
    assert news_of(present) == [("won_on_time", absent.name)]


@pytest.mark.slow
def test_a_forfeit_without_a_move_is_void_and_repeating_it_earns_a_wait(site):
    match = Match.random(*site.players(2))
    absent, present = match.sockets
    game = stay_away(site, match)
    assert (game["ended"], game["winners"], game["match"]["ratings"]) == ("void", [], None)
    assert news_of(absent.player) == [("void_own_absence", present.player.name)]
    assert news_of(present.player) == [("void_their_absence", absent.player.name)]
    for socket in match.sockets:
        socket.send("queue", ruleset="yacht")
    match = Match(absent, present)
    if match.mover is present:
        play_turn(match)
    assert stay_away(site, match)["ended"] == "void"
    for socket in (absent, present):
        socket.send("queue", ruleset="yacht")
    assert absent.expect_error() == "queue_wait"
    assert present.expect("queued")


def test_a_move_against_its_own_timeout_scores_one_category(site):
    match = Match.random(*site.players(2))
    rolled = match.move()
    mover, score = match.players[0], {"type": "score", "category": "ones"}
    expire(site, rolled)
    reply = mover.try_move({"game": rolled}, score)
    whole = mover.game(match.id)
    (scored,) = [move for move in whole["moves"] if (move["seat"], move["type"]) == (0, "score")]
    assert (reply.status_code, scored["by"]) in ((200, "player"), (409, "timeout"))


def test_a_real_clock_ends_a_match_that_both_walk_away_from(new_server):
    server = new_server(turn_seconds=0.2)
    match = Match.random(server.player(), server.player())
    assert match.sockets[0].expect_game(status="finished")["match"]["timeouts"] == [3, 2]


def test_a_timeout_happens_at_the_deadline_and_once_however_many_servers_find_it(services):
    first, second = services.sign_up("a", "b")
    repository, both = services.repository, [Seat(first), Seat(second)]
    terms = Terms.new(TURN, seats=2)
    table = services.write(lifecycle.start_match, repository, YACHT, ROOM, both, terms, at=0)
    services.write(repository.save, table, table._replace(started=True, deadline=TURN))
    time_out = (lifecycle.time_out, repository, services.library, table.game.id)
    services.write(*time_out, at=TURN - 1)
    assert services.read(repository.load, table.game.id).game.version == 0
    for _ in range(2):
        services.write(*time_out, at=TURN)
        assert services.read(repository.load, table.game.id).match.timeouts == (1, 0)
