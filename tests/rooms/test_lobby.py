"""Rooms of three to six seats, until their match starts."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import Match, ok, refusal
from tests.support.servers import eventually
from tests.support.tables import fill_room


def seated(player, room_id, field="user"):
    return [seat[field] for seat in ok(player.get(f"/api/rooms/{room_id}"))["seated"]]


def test_guests_sit_down_in_turn_and_the_last_seat_starts_the_match(site):
    host, friend, stranger = site.players(3)
    socket = host.socket()
    room_id, reply = fill_room(host, [friend], ["hard"], seats=4)
    assert (reply["room"]["seats"], seated(friend, room_id)) == (4, [host.id, None, friend.id])
    assert friend.join(room_id).status_code == 202
    assert seated(host, room_id, "present") == [True, True, False]
    socket.drain()
    friend.socket()
    assert socket.expect("room", lambda m: m["event"] == "seats")["room_id"] == room_id
    eventually(lambda: seated(host, room_id, "present") == [True] * 3)
    assert [room["room_id"] for room in ok(friend.get("/api/rooms"))["joined"]] == [room_id]

    assert [seat["user"] for seat in ok(stranger.join(room_id))["room"]["seated"]] == [host.id]
    game = ok(host.post("/api/friends", json={"user": stranger.id}))["game"]
    assert {p["user"] or p["cpu"] for p in game["players"]} == {
        host.id,
        friend.id,
        stranger.id,
        "hard",
    }
    assert (game["mode"], game["level"], game["match"]["rated"]) == ("room", None, False)
    assert ok(friend.join(room_id))["game"]["id"] == game["id"]


def test_only_the_host_seats_cpus_removes_people_and_starts_early(site):
    host, guest, other = site.players(3)
    alone = host.open_room(seats=3)
    assert refusal(host.post(f"/api/rooms/{alone}/start")) == (409, "too_few_players")
    room_id, _ = fill_room(host, [guest, other], ["easy"], seats=6)
    path = f"/api/rooms/{room_id}"
    for response in (
        guest.post(f"{path}/start"),
        guest.post(f"{path}/cpu", json={"level": "easy"}),
        guest.delete(f"{path}/seats/{other.id}"),
    ):
        assert refusal(response) == (403, "not_the_host")
    assert refusal(site.player().post(f"{path}/start")) == (404, "unknown_room")

    for key in (seated(host, room_id, "key")[1], other.id, other.id):
        ok(host.delete(f"{path}/seats/{key}"))
    assert refusal(other.join(room_id)) == refusal(other.get(path)) == (403, "removed_from_room")
    ok(guest.delete(path))
    assert seated(host, room_id) == [host.id]
    ok(guest.join(room_id))
    assert {p["user"] for p in ok(host.post(f"{path}/start"))["game"]["players"]} == {
        host.id,
        guest.id,
    }


def test_players_who_block_each_other_are_never_seated_together(site):
    host, first, blocked, blocker, knocker, later = site.players(6)
    room_id, _ = fill_room(host, [first, later], seats=6)
    ok(first.put(f"/api/blocks/{blocked.id}"))
    ok(blocker.put(f"/api/blocks/{first.id}"))
    assert refusal(blocked.join(room_id)) == (404, "unknown_room")
    assert refusal(blocker.join(room_id)) == (409, "blocked_in_room")

    ok(knocker.join(room_id))
    ok(first.put(f"/api/blocks/{knocker.id}"))
    ok(host.post("/api/friends", json={"user": knocker.id}))
    ok(later.put(f"/api/blocks/{first.id}"))
    assert seated(host, room_id) == [host.id, first.id]
    ok(host.put(f"/api/blocks/{first.id}"))
    assert seated(host, room_id) == [host.id]


def test_a_guest_has_one_seat_and_gives_it_up_for_another_match(server):
    first_host, second_host, guest = (server.player() for _ in range(3))
    first, _ = fill_room(first_host, [guest], seats=3)
    second, _ = fill_room(second_host, [guest], seats=3)
    assert (len(seated(first_host, first)), len(seated(second_host, second))) == (1, 2)
    Match.random(guest, server.player())
    assert seated(second_host, second) == [second_host.id]


def test_an_invitation_to_a_large_room_keeps_nobody_else_out(server):
    host, invited, other = (server.player() for _ in range(3))
    host.befriend(invited)
    room_id, _ = fill_room(host, [other], seats=4, invite=invited.id)
    ok(invited.delete(f"/api/rooms/{room_id}"))
    room = ok(host.get(f"/api/rooms/{room_id}"))
    assert (room["status"], room["invited"], len(room["seated"])) == ("open", None, 2)


def test_a_rush_for_the_last_seats_fills_each_once_and_offers_the_rest_to_watch(site):
    host, *guests = site.players(6)
    for guest in guests:
        host.befriend(guest)
    room_id = host.open_room(seats=4)
    with ThreadPoolExecutor(5) as threads:
        answers = list(threads.map(lambda guest: guest.join(room_id), guests))

    assert sorted(answer.status_code for answer in answers) == [200, 202, 202, 409, 409]
    (game,) = ok(host.get("/api/games"))["games"]
    assert len({player["user"] for player in game["players"]}) == 4
    assert {a.json()["error"]["game_id"] for a in answers if a.status_code == 409} == {game["id"]}
    assert "game_id" not in site.player().join(room_id).json()["error"]


@pytest.mark.parametrize("seats", [1, 7, "3", True])
def test_a_room_has_two_to_six_seats(server, seats):
    body = {"ruleset": "yacht", "seats": seats}
    assert refusal(server.player().post("/api/rooms", json=body)) == (400, "bad_request")
