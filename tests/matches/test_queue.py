from tests.support.players import Match, ok
from tests.support.races import at_once
from tests.support.servers import eventually
from yachtclub.matchmaking.queue import pairs, with_partners
from yachtclub.store.queries.tickets import Ticket


def queued(player, ruleset="yacht"):
    socket = player.socket()
    socket.send("queue", ruleset=ruleset)
    assert socket.expect("queued")["ruleset"] == ruleset
    return socket


def is_playing(player):
    return bool(ok(player.get("/api/games"))["games"])


def paired(ratings, waited, blocks=None):
    waiting = [Ticket(name, "yacht", rating, 0) for name, rating in ratings.items()]
    return [a.user_id + b.user_id for a, b in pairs(blocks or {}, waited, waiting, "abcdefgh")]


def test_near_ratings_are_preferred_and_the_gap_widens_within_seconds():
    ratings = {"a": 1500, "b": 1900, "c": 1550, "d": 1400}
    assert paired(ratings, waited=0) == ["ac"]
    assert paired(ratings, waited=4000) == ["ac", "bd"]
    assert paired(ratings, waited=0, blocks={"a": {"c"}}) == ["ad"]
    assert paired(ratings, waited=0, blocks={"c": {"a"}}) == ["ad"]


def test_a_sweep_considers_the_odd_one_out_but_not_those_who_fit_nobody():
    waiting = [Ticket(name, "yacht", 1500, 0) for name in "abcd"]
    assert with_partners({"d": set("abc")}, 0, waiting) == set("abc")


def test_players_wait_for_their_own_ruleset(site):
    first, second, third = site.players(3)
    for_yacht, for_yawn = queued(first), queued(second, "yawn")
    assert Match(for_yawn, queued(third, "yawn")).game["ruleset"] == "yawn"
    assert not is_playing(for_yacht.player)


def test_two_tabs_in_the_queue_get_one_match_against_someone_else(site):
    player = site.player()
    tabs = [queued(player), queued(site.player(player.name))]
    assert not is_playing(player)
    match = Match(tabs[0], queued(site.player()))
    assert tabs[1].expect_game()["id"] == match.id
    assert not is_playing(queued(site.player()).player)


def test_nobody_is_paired_with_a_player_who_cancelled_or_left(site):
    cancelled = queued(site.player())
    cancelled.send("unqueue")
    cancelled.expect("unqueued")
    queued(site.player()).close()
    eventually(lambda: not site.sql("SELECT * FROM tickets"))
    assert not is_playing(queued(site.player()).player)


def test_blocked_players_are_never_matched(site):
    blocker, blocked, third = site.players(3)
    ok(blocker.put(f"/api/blocks/{blocked.id}"))
    waiting, _ = queued(blocker), queued(blocked)
    Match(waiting, queued(third))
    assert not is_playing(blocked)


def test_two_who_wait_are_matched_once_the_block_between_them_is_lifted(site):
    blocker, blocked = site.players(2)
    ok(blocker.put(f"/api/blocks/{blocked.id}"))
    sockets = queued(blocker), queued(blocked)
    sockets[0].send("count_waiting")
    sockets[0].expect("waiting")
    ok(blocker.delete(f"/api/blocks/{blocked.id}"))
    Match(*sockets)
    assert is_playing(blocked)


def test_a_cancel_while_being_paired_leaves_both_playing_or_neither(site):
    for _ in range(6):
        leaving, coming = queued(site.player()), site.player().socket()
        at_once(
            lambda s=leaving: s.send("unqueue"), lambda s=coming: s.send("queue", ruleset="yacht")
        )
        leaving.expect("unqueued")
        coming.send("unqueue")
        coming.expect("unqueued")
        assert is_playing(leaving.player) == is_playing(coming.player)


def test_a_crowd_is_paired_off(site):
    sockets = [player.socket() for player in site.players(8)]
    at_once(*(lambda s=s: s.send("queue", ruleset="yacht") for s in sockets))
    games = [socket.expect_game()["id"] for socket in sockets]
    assert sorted(map(games.count, games)) == [2] * 8


def test_only_a_pairs_first_three_matches_in_a_day_are_rated(site):
    sockets = [player.socket() for player in site.players(2)]

    def play(ruleset):
        for socket in sockets:
            socket.send("queue", ruleset=ruleset)
        match = Match(*sockets)
        terms = match.game["match"]
        ended = match.move({"type": "resign"})["match"]
        return terms["rated"], terms["rating_capped"], bool(ended["ratings"])

    played = [play(ruleset) for ruleset in ("yacht", "yawn", "yacht", "yawn", "yacht")]
    assert played == [(True, False, True)] * 3 + [(False, True, False)] * 2
    for socket in sockets:
        a_day_earlier = "UPDATE results SET finished_at = finished_at - 86400000"
        site.sql(f"{a_day_earlier} WHERE user_id = :id", id=socket.player.id)
    assert play("yacht") == (True, False, True)


def test_who_starts_is_drawn(server):
    def first_in_the_queue_starts():
        first = queued(server.player())
        starters.add(Match(first, queued(server.player())).mover is first)
        return starters == {True, False}

    starters = set()
    assert eventually(first_in_the_queue_starts, seconds=120)


def test_a_socket_that_asks_is_told_who_waits_apart_from_itself_and_the_blocked(site):
    watcher, blocker, waiter = (player.socket() for player in site.players(3))
    ok(blocker.player.put(f"/api/blocks/{waiter.player.id}"))
    for socket in (watcher, blocker, waiter):
        socket.send("count_waiting")
        socket.expect("waiting", lambda message: not any(message["waiting"].values()))
    waiter.send("queue", ruleset="yawn")
    assert watcher.expect("waiting")["waiting"] == {"yacht": 0, "yawn": 1}
    assert "waiting" not in [message["type"] for message in blocker.drain() + waiter.drain()]
    waiter.send("unqueue")
    assert watcher.expect("waiting")["waiting"] == {"yacht": 0, "yawn": 0}


def test_more_sockets_than_one_round_tells_all_learn_who_waits(server):
    watcher, waiter = server.player(), server.player().socket()
    sockets = [watcher.socket() for _ in range(210)]
    for socket in sockets:
        socket.send("count_waiting")
    for socket in sockets:
        socket.expect("waiting")
    waiter.send("queue", ruleset="yawn")
    for socket in sockets:
        socket.expect("waiting", lambda message: message["waiting"]["yawn"] == 1)
