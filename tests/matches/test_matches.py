import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.players import Match, ok, refusal, timeless
from tests.support.races import at_once
from tests.support.servers import eventually
from yachtclub.games.verification import verify

ROLL, RESIGN = {"type": "roll"}, {"type": "resign"}


@pytest.fixture
def match(site):
    return Match.random(*site.players(2))


@pytest.mark.parametrize("ruleset", ["yacht", "yawn"])
def test_two_players_are_matched_and_play_to_the_end(site, ruleset):
    match = Match.random(*site.players(2), ruleset)
    assert (match.game["ruleset"], match.game["mode"]) == (ruleset, "random")
    assert match.game["deadline"] is not None
    game = match.finish()
    totals = [player["total"] for player in game["players"]]
    assert game["winners"] == [seat for seat in (0, 1) if totals[seat] == max(totals)]
    assert (game["ended"], game["deadline"]) == ("completed", None)
    assert verify(site.guest().game(match.id)).version == game["version"]


def test_a_guest_has_no_socket(site):
    with pytest.raises(InvalidStatus, match="403"):
        site.guest().socket()


def test_a_socket_that_names_another_player_is_told_so_and_closed(site):
    player = site.player()
    assert player.socket(subprotocols=["yachtclub", f"player.{player.id}"]).drain() == []
    refused = player.socket(subprotocols=["yachtclub", "player.someone"])
    assert refused.expect_error() == "player_changed"
    assert eventually(lambda: refused.connection.close_code) == 4401


def test_a_move_is_stored_before_the_opponent_sees_it(site, match):
    match.mover.move(match.game, {"type": "roll", "salt": "abc"})
    seen = match.waiter.expect("game", lambda message: message["moves"])
    assert seen["moves"][0]["dice"] == seen["game"]["dice"]
    assert site.sql("SELECT moves FROM games WHERE id = :id", id=match.id) == [("0p:r:abc ",)]


def test_bad_messages_get_an_error_and_change_nothing(match):
    move = {"type": "move", "game": match.id, "version": 0, "action": ROLL}
    for sender, message, code in [
        (match.waiter, move, "not_your_turn"),
        (match.mover, move | {"version": 1}, "stale"),
        (match.mover, move | {"version": "0"}, "bad_message"),
        (match.mover, move | {"game": "\0"}, "not_found"),
        (match.mover, move | {"action": {"type": "score", "category": "ones"}}, "roll_first"),
        (match.mover, move | {"action": {"type": "forfeit"}}, "bad_action"),
        (match.mover, json.dumps(move).encode(), "bad_message"),
        (match.mover, "{", "bad_message"),
        (match.mover, "[]", "bad_message"),
        (match.mover, {"type": "dance"}, "bad_message"),
        (match.mover, {"type": "queue", "ruleset": "poker"}, "unknown_ruleset"),
        (match.mover, {"type": "queue", "ruleset": "yacht"}, "in_match"),
    ]:
        sender.connection.send(json.dumps(message) if isinstance(message, dict) else message)
        assert sender.expect_error() == code
    assert timeless(match.players[0].game(match.id)["game"]) == timeless(match.game)
    assert match.move()["version"] == 1


def test_a_double_tap_from_many_devices_happens_once(site, match):
    devices = [site.player(match.players[0].name) for _ in range(4)]
    replies = at_once(*(lambda d=d: d.try_move({"game": match.game}, ROLL) for d in devices))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert {reply.json()["game"]["version"] for reply in replies} == {1}


def test_any_device_holds_the_seat_and_the_others_play_on_when_one_goes(site, match):
    rolled = match.move()
    second_device = site.player(match.players[0].name).socket()
    assert timeless(second_device.expect_game()) == timeless(rolled)
    match.sockets[0].connection.socket.close()
    match.sockets[0] = second_device
    assert match.finish()["ended"] == "completed"


def test_each_side_sees_that_the_other_is_away_and_back(match):
    match.sockets[0].close()
    match.sockets[1].expect("presence", lambda message: message["online"] == [False, True])
    back = match.players[0].socket()
    assert back.expect("presence")["online"] == [True, True]
    assert match.sockets[1].expect("presence")["online"] == [True, True]


def test_a_resignation_counts_before_any_move_and_at_any_version(match):
    match.waiter.send("move", game=match.id, version=99, action=RESIGN)
    game = match.mover.expect_game(ended="resigned")
    assert game["winners"] == [0]
    assert [change["after"] > 1500 for change in game["match"]["ratings"]] == [True, False]


def test_when_both_resign_at_once_one_result_counts(match):
    state = {"game": match.game}
    replies = at_once(*(lambda p=p: p.try_move(state, RESIGN) for p in match.players))
    assert sorted(reply.status_code for reply in replies) == [200, 422]
    for player in match.players:
        stats = ok(player.get("/api/stats?ruleset=yacht"))
        assert (stats["games"], stats["rating"]["games"]) == (1, 1)


def test_a_rated_match_shows_the_ratings_that_it_began_with(site, match):
    assert match.game["match"]["ratings_at_start"] == [None, None]
    after = match.move(RESIGN)["match"]["ratings"][0]["after"]
    regular = match.players[0]
    second = Match.random(regular, site.player())
    expected = [after if player is regular else None for player in second.players]
    assert second.game["match"]["ratings_at_start"] == expected


def test_a_stranger_cannot_tell_a_live_game_from_an_unknown_one(site, match):
    for stranger in (site.player(), site.guest()):
        unknown = stranger.get(f"/api/games/{'0' * 24}")
        assert refusal(unknown) == (404, "not_found")
        for reply in (
            stranger.get(f"/api/games/{match.id}"),
            stranger.try_move({"game": match.game | {"version": 5}}, ROLL),
            stranger.post(f"/api/games/{match.id}/review", json={}),
            stranger.post(f"/api/games/{match.id}/result", json={}),
        ):
            assert (reply.status_code, reply.json()) == (404, unknown.json())


def test_both_carry_on_from_the_last_move_after_the_server_is_killed(new_server):
    server = new_server()
    match = Match.random(server.player(), server.player())
    for _ in range(5):
        seen = match.move()
    server.restart()
    again = Match(*(player.socket() for player in match.players))
    assert timeless(again.game) == timeless(seen)
    assert again.game["deadline"] > seen["deadline"]
    assert again.finish()["ended"] == "completed"
