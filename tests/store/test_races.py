"""Writes that share rows are made at once, on two servers, and then checked against the games."""

from functools import partial
from itertools import combinations, permutations

import pytest

from tests.support.audit import (
    assert_board_counts_match_entries,
    assert_ratings_follow_from_games,
    assert_records_follow_from_games,
)
from tests.support.players import RESIGN, Match, ok
from tests.support.races import at_once

pytestmark = pytest.mark.slow


def before_its_last_move(player, state):
    while sum(cell is None for cell in state["game"]["players"][0]["sheet"].values()) > 1:
        state = player.move(state)
    return player.move(state)


def live_games(player):
    return [game["id"] for game in ok(player.get("/api/games"))["games"]]


def test_ratings_follow_from_matches_that_a_crowd_starts_and_ends_at_once(site):
    players = site.players(8)
    sockets = [player.socket() for player in players]
    for _ in range(5):
        at_once(*(partial(socket.send, "queue", ruleset="yacht") for socket in sockets))
        games = [socket.expect_game(status="playing") for socket in sockets]
        resignations = zip(players, games, strict=True)
        replies = at_once(*(partial(p.try_move, {"game": g}, RESIGN) for p, g in resignations))
        assert sorted(reply.status_code for reply in replies) == [200] * 4 + [422] * 4
        for socket, game in zip(sockets, games, strict=True):
            socket.expect_game(id=game["id"], status="finished")
    # A pair that meets a fourth time plays unrated.
    assert assert_ratings_follow_from_games(site, players) >= 12
    for player in players:
        assert_records_follow_from_games(site, player)


def test_one_players_games_that_end_at_once_are_each_counted(site):
    player, opponent = site.players(2)
    devices = [site.player(player.name) for _ in range(7)]
    for _ in range(3):
        states = [{"game": Match.random(player, opponent).game}, player.start()]
        states += [player.start("cpu") for _ in range(4)]
        twice = zip(devices, [*states, states[-1]], strict=True)
        at_once(*(partial(device.move, state, RESIGN) for device, state in twice))
    assert ok(player.get("/api/stats?ruleset=yacht"))["games"] == 18
    assert_records_follow_from_games(site, player)


def test_leaderboard_counts_hold_when_equal_scores_come_and_go_at_once(site):
    players = site.players(10)
    finishing = [partial(p.move, before_its_last_move(p, p.start())) for p in players[:4]]
    leaving = []
    for pair in zip(players[4::2], players[5::2], strict=True):
        Match.random(*pair).move(RESIGN)
        leaving += [partial(player.delete, "/api/me") for player in pair]
    resigning = [
        partial(pair[0].move, {"game": Match.random(*pair).game}, RESIGN)
        for pair in (players[:2], players[2:4])
    ]
    at_once(*finishing, *leaving, *resigning)
    assert_board_counts_match_entries(site)
    for player in players[:4]:
        assert_records_follow_from_games(site, player)


def test_the_tally_of_a_run_of_rematches_follows_from_its_games(site):
    match, wins = Match.in_room(*site.players(2)), {}
    for _ in range(5):
        at_once(*(partial(p.try_move, {"game": match.game}, RESIGN) for p in match.players))
        ended = [socket.expect_game(id=match.id, status="finished") for socket in match.sockets]
        winner = match.players[ended[0]["winners"][0]].id
        wins[winner] = wins.get(winner, 0) + 1
        at_once(*(partial(socket.send, "rematch", game=match.id) for socket in match.sockets))
        match = Match(*match.sockets)
    assert match.game["match"]["tally"]["wins"] == [wins.get(p.id, 0) for p in match.players]


def test_friends_who_all_enter_each_others_rooms_and_the_queue_get_one_match_each(site):
    players = site.players(4)
    for one, other in combinations(players, 2):
        one.befriend(other)
    sockets = [player.socket() for player in players]
    rooms = {player: player.open_room() for player in players}
    replies = at_once(
        *(partial(guest.join, rooms[host]) for guest, host in permutations(players, 2)),
        *(partial(socket.send, "queue", ruleset="yacht") for socket in sockets),
    )
    assert all(reply.status_code in (200, 409, 410) for reply in replies if reply)
    games = [socket.expect_game(status="playing")["id"] for socket in sockets]
    assert sorted(map(games.count, games)) == [2] * 4
    assert [live_games(player) for player in players] == [[id] for id in games]
    assert all(ok(player.get("/api/rooms"))["hosting"] == [] for player in players)


def test_a_host_who_opens_many_rooms_at_once_keeps_five(site):
    host = site.player()
    at_once(*(site.player(host.name).open_room for _ in range(10)))
    assert len(ok(host.get("/api/rooms"))["hosting"]) == 5


def test_a_room_that_is_closed_as_it_is_joined_has_a_match_or_is_closed(site):
    host, guest = site.players(2)
    host.befriend(guest)
    for _ in range(8):
        route = f"/api/rooms/{(room_id := host.open_room())}"
        joined, _ = at_once(partial(guest.join, room_id), partial(host.delete, route))
        room = ok(host.get(route))
        assert (joined.status_code, room["status"]) in ((200, "started"), (410, "closed"))
        assert live_games(host) == live_games(guest) == ([room["game"]] if room["game"] else [])
        if room["game"]:
            guest.move(ok(joined), RESIGN)


def test_requests_between_every_pair_at_once_make_everyone_friends(site):
    players = site.players(5)
    asking = permutations(players, 2)
    replies = at_once(*(partial(a.post, "/api/friends", json={"user": b.id}) for a, b in asking))
    assert sorted(ok(reply)["status"] for reply in replies) == ["asked"] * 10 + ["friends"] * 10
    for player in players:
        lists = ok(player.get("/api/friends"))
        assert (len(lists["friends"]), lists["incoming"], lists["outgoing"]) == (4, [], [])


def test_a_block_that_crosses_an_acceptance_leaves_no_half_of_a_friendship(site):
    for _ in range(6):
        asker, asked = site.players(2)
        ok(asker.post("/api/friends", json={"user": asked.id}))
        at_once(
            partial(asker.put, f"/api/blocks/{asked.id}"),
            partial(asked.post, "/api/friends", json={"user": asker.id}),
        )
        between = "SELECT user_id, kind FROM relations WHERE :id IN (user_id, other_id)"
        assert site.sql(between, id=asker.id) == [(asker.id, "blocked")]


def test_an_account_that_is_deleted_as_its_match_starts_is_left_in_none(site):
    for _ in range(6):
        host, guest = site.players(2)
        host.befriend(guest)
        joined, deleted = at_once(
            partial(guest.join, host.open_room()), partial(host.delete, "/api/me")
        )
        assert (joined.status_code in (200, 404, 410), deleted.status_code) == (True, 204)
        assert live_games(guest) == []


def test_first_sign_ins_at_once_make_one_account(site):
    name = f"{site.player().id[:8]}の分身"
    devices = at_once(*(partial(site.guest().sign_in, name) for _ in range(6)))
    assert len({device.id for device in devices}) == 1
