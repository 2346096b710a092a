import pytest

from tests.support.players import RESIGN, Match, ok, refusal, timeless
from tests.support.races import at_once
from tests.support.servers import eventually

CONNECTIONS = "SELECT id FROM connections WHERE user_id = :id"


@pytest.fixture
def match(site):
    return Match.random(*site.players(2))


@pytest.fixture
def watcher(site, match):
    friend = site.player()
    friend.befriend(match.players[0])
    socket = friend.socket()
    socket.send("watch", game=match.id)
    assert timeless(socket.expect_game()) == timeless(match.game)
    return socket


def test_holds_show_live_and_are_not_stored(match):
    rolled = match.move()
    match.mover.send("hold", game=match.id, version=1, held=[3, 1])
    shown = match.waiter.expect("hold")
    assert (shown["seat"], shown["held"]) == (0, [1, 3])
    for socket, version, code in ((match.waiter, 1, "not_your_turn"), (match.mover, 0, "stale")):
        socket.send("hold", game=match.id, version=version, held=[0])
        assert socket.expect_error() == code
    assert timeless(match.players[1].game(match.id)["game"]) == timeless(rolled)


def test_a_script_is_sent_its_own_holds_and_a_page_is_not(match):
    match.move()
    match.mover.send("hold", game=match.id, version=1, held=[0])
    assert match.mover.expect("hold")["held"] == [0]
    match.mover.send("show", game=match.id)
    match.mover.send("hold", game=match.id, version=1, held=[4])
    match.waiter.expect("hold", lambda message: message["held"] == [4])
    assert "hold" not in [message["type"] for message in match.mover.drain()]


def test_a_hold_is_refused_once_the_opponent_has_ended_the_match(match):
    match.move()
    holder = match.mover
    match.move(RESIGN, by=match.waiter)
    holder.send("hold", game=match.id, version=1, held=[0])
    assert holder.expect_error() == "stale"


def test_reactions_are_fixed_and_never_free_text(match):
    match.waiter.send("react", game=match.id, reaction="<b>hi</b>")
    assert match.waiter.expect_error() == "bad_message"
    match.waiter.send("react", game=match.id, reaction="nice")
    shown = match.mover.expect("reaction")
    assert (shown["seat"], shown["reaction"]) == (1, "nice")


def test_a_friend_watches_and_cannot_act(match, watcher):
    rolled = match.move()
    assert timeless(watcher.expect_game(version=1)) == timeless(rolled)
    watcher.move(rolled, RESIGN)
    watcher.send("hold", game=match.id, version=1, held=[0])
    watcher.send("react", game=match.id, reaction="nice")
    watcher.send("rematch", game=match.id)
    assert [watcher.expect_error() for _ in range(4)] == ["not_a_player"] * 4
    assert match.move()["status"] == "playing"


def test_a_watcher_whom_either_player_blocks_is_shown_out(match, watcher):
    ok(match.players[1].put(f"/api/blocks/{watcher.player.id}"))
    assert watcher.expect_error() == "not_found"
    match.move()
    assert "game" not in [message["type"] for message in watcher.drain()]
    assert refusal(watcher.player.get(f"/api/games/{match.id}")) == (404, "not_found")


def test_a_stranger_cannot_watch(site, match):
    socket = site.player().socket()
    socket.send("watch", game=match.id)
    assert socket.expect_error() == "not_found"
    match.move()
    assert socket.drain() == []


def test_a_player_resyncs_by_watching_their_own_match(match):
    match.mover.send("watch", game=match.id)
    assert timeless(match.mover.expect_game()) == timeless(match.game)


def test_a_page_that_asks_for_its_match_on_connecting_is_sent_it_with_who_is_there(match):
    match.move()
    tab = match.sockets[0].player.socket()
    tab.expect_game(id=match.id)
    tab.expect("presence")
    tab.send("watch", game=match.id)
    again = tab.expect("game")
    assert (again["game"]["version"], again["moves"]) == (1, [])
    assert tab.expect("presence")["online"] == [True, True]


def test_a_rematch_takes_one_tap_each_swaps_seats_and_keeps_the_tally(match):
    first_players = match.players
    match.move(RESIGN)
    for _ in range(2):
        match.sockets[0].send("rematch", game=match.id)
    match.sockets[1].expect("game", lambda m: m["game"]["match"]["rematch"]["wanted"] == [0])
    for _ in range(2):
        match.sockets[1].send("rematch", game=match.id)
    again = Match(*match.sockets)
    assert again.players == first_players[::-1]
    assert again.game["match"]["tally"] == {"wins": [1, 0], "draws": 0}
    ended = again.move(RESIGN)["match"]
    assert (ended["tally"], ended["ratings"]) == ({"wins": [1, 1], "draws": 0}, None)
    assert first_players[0].game(match.id)["game"]["match"]["rematch"]["game"] == again.id
    assert ok(first_players[0].get("/api/games"))["games"] == []


def test_crossing_rematch_offers_start_one_match(match):
    match.move(RESIGN)
    at_once(*(lambda s=s: s.send("rematch", game=match.id) for s in match.sockets))
    again = Match(*match.sockets)
    assert [game["id"] for game in ok(match.players[0].get("/api/games"))["games"]] == [again.id]


def test_there_is_no_rematch_with_someone_who_withdrew_is_busy_or_blocks(site, match):
    first, second = match.sockets
    first.send("rematch", game=match.id)
    assert first.expect_error() == "not_finished"
    match.move(RESIGN)
    first.send("rematch", game=match.id)
    first.send("rematch", game=match.id, want=False)
    first.drain()
    second.send("rematch", game=match.id)
    first.expect("game", lambda m: m["game"]["match"]["rematch"]["wanted"] == [1])
    Match.random(second.player, site.player())
    first.send("rematch", game=match.id)
    assert first.expect_error() == "opponent_busy"
    ok(second.player.put(f"/api/blocks/{first.player.id}"))
    first.send("rematch", game=match.id)
    assert first.expect_error() == "no_rematch"


@pytest.mark.parametrize("next_step", ["leaves", "queues", "hosts", "plays"])
def test_a_rematch_offer_lapses_when_its_maker_moves_on(site, match, next_step):
    maker, other = match.sockets
    match.move(RESIGN)
    maker.send("rematch", game=match.id)
    maker.drain()
    if next_step == "leaves":
        maker.close()
        eventually(lambda: not site.sql(CONNECTIONS, id=maker.player.id))
    elif next_step == "queues":
        maker.send("queue", ruleset="yawn")
        maker.expect("queued")
    elif next_step == "hosts":
        maker.player.open_room()
    else:
        Match.random(maker.player, site.player()).move(RESIGN)
    other.send("rematch", game=match.id)
    assert other.expect_error() == "opponent_left"


def test_a_blocked_opponents_reactions_reach_only_their_sender(match):
    blocker, blocked = match.sockets
    ok(blocker.player.put(f"/api/blocks/{blocked.player.id}"))
    blocked.send("react", game=match.id, reaction="wow")
    blocked.expect("reaction")
    blocked.move(match.game, RESIGN)
    heard = []
    blocker.expect("game", lambda m: m["game"]["ended"], skipped=heard)
    assert "reaction" not in [message["type"] for message in heard]


def test_a_match_that_one_may_not_watch_is_not_offered(site, match):
    friend = site.player()
    friend.befriend(match.players[0])
    assert ok(friend.get("/api/friends"))["friends"][0]["game"] == match.id
    ok(match.players[1].put(f"/api/blocks/{friend.id}"))
    (shown,) = ok(friend.get("/api/friends"))["friends"]
    assert (shown["status"], shown["game"]) == ("playing", None)


@pytest.mark.slow
def test_after_a_match_a_player_on_another_page_has_left_the_table(match):
    maker, other = match.sockets
    match.move(RESIGN)
    maker.send("rematch", game=match.id)
    maker.drain()
    maker.player.socket(subprotocols=["yachtclub", "table."])
    maker.close()
    other.expect("presence", lambda message: message["online"] == [False, True])
    other.send("rematch", game=match.id)
    assert other.expect_error() == "opponent_left"
    maker.player.socket(subprotocols=["yachtclub", f"table.{match.id}"])
    other.expect("presence", lambda message: message["online"] == [True, True])
    other.send("rematch", game=match.id)
    assert other.expect_game(status="playing")["id"] != match.id


def test_a_blocked_player_cannot_reach_the_blocker_after_their_match(match):
    blocker, blocked = match.sockets
    # With two servers, the blocked player's is left with the match cached as live.
    blocked.player.game(match.id)
    match.move(RESIGN, by=blocker)
    blocked.send("react", game=match.id, reaction="good_game")
    blocker.expect("reaction")
    ok(blocker.player.put(f"/api/blocks/{blocked.player.id}"))
    blocker.expect("friends")
    ok(blocked.player.delete(f"/api/friends/{blocker.player.id}"))
    blocked.send("react", game=match.id, reaction="wow")
    assert blocked.expect_error() == "game_over"
    assert not {"friends", "reaction"} & {message["type"] for message in blocker.drain()}
