import pytest

from tests.support.players import RESIGN, Match, ok, refusal
from tests.support.races import at_once


def room_event(socket, event):
    return socket.expect("room", lambda message: message["event"] == event)["room_id"]


@pytest.mark.parametrize(
    ("clock", "turn_ms"), [("fast", 30_000), (None, 60_000), ("slow", 180_000)]
)
def test_a_friend_enters_the_id_and_the_match_starts_on_the_hosts_terms(site, clock, turn_ms):
    match = Match.in_room(*site.players(2), ruleset="yawn", clock=clock)
    game = match.game
    assert (game["mode"], game["ruleset"], game["match"]["turn_ms"]) == ("room", "yawn", turn_ms)
    assert match.move(RESIGN)["match"]["ratings"] is None


def test_the_invite_link_and_a_double_tap_lead_into_one_match(site):
    host, guest = site.players(2)
    host.befriend(guest)
    room = ok(host.post("/api/rooms", json={"ruleset": "yacht"}))
    assert host.get(f"/api/rooms/{room['room_id']}/qr.svg").text.count("<svg") == 1
    replies = at_once(lambda: guest.join(room["link"]), lambda: guest.join(room["room_id"]))
    assert len({ok(reply)["game"]["id"] for reply in replies}) == 1


def test_a_stranger_waits_until_the_hosts_one_tap_and_the_others_are_told_it_is_full(site):
    host, chosen, late = players = site.players(3)
    sockets = [player.socket() for player in players]
    room_id = host.open_room()
    assert [player.join(room_id).status_code for player in (chosen, late, late)] == [202] * 3
    assert room_event(sockets[0], "knock") == room_id
    waiting = ok(host.get(f"/api/rooms/{room_id}"))["waiting"]
    assert [person["id"] for person in waiting] == [chosen.id, late.id]
    assert ok(late.get(f"/api/rooms/{room_id}"))["waiting"] == []

    accepted = ok(host.post("/api/friends", json={"code": chosen.friend_code}))
    assert (accepted["status"], accepted["game"]["id"]) == ("friends", Match(*sockets[:2]).id)
    assert room_event(sockets[2], "full") == room_id
    assert ok(late.get(f"/api/rooms/{room_id}"))["status"] == "full"
    assert ok(host.post("/api/friends", json={"code": late.friend_code}))["game"] is None


def test_a_stranger_who_is_declined_or_gives_up_starts_no_match(site):
    host, declined, impatient = site.players(3)
    socket, room_id = declined.socket(), host.open_room()
    assert [player.join(room_id).status_code for player in (declined, impatient)] == [202] * 2
    ok(host.delete(f"/api/friends/{declined.id}"))
    assert room_event(socket, "declined") == room_id
    ok(impatient.delete(f"/api/rooms/{room_id}"))
    assert ok(host.post("/api/friends", json={"user": impatient.id}))["game"] is None
    assert ok(host.get(f"/api/rooms/{room_id}"))["status"] == "open"


def test_when_two_friends_join_at_once_one_gets_in(site):
    host, *guests = site.players(3)
    for guest in guests:
        host.befriend(guest)
    room_id = host.open_room()
    replies = at_once(*(lambda guest=guest: guest.join(room_id) for guest in guests))
    winner, loser = sorted(replies, key=lambda reply: reply.status_code)
    assert (winner.status_code, refusal(loser)) == (200, (409, "room_full"))


def test_friends_who_join_each_others_rooms_at_once_get_one_match(site):
    first, second = site.players(2)
    first.befriend(second)
    rooms = first.open_room(), second.open_room()
    replies = at_once(lambda: first.join(rooms[1]), lambda: second.join(rooms[0]))
    assert sorted(reply.status_code for reply in replies) == [200, 410]


def test_unknown_own_closed_and_expired_rooms_each_get_their_own_message(site):
    host, guest = site.players(2)
    own, closed, expired = (host.open_room() for _ in range(3))
    ok(host.delete(f"/api/rooms/{closed}"))
    site.sql("UPDATE rooms SET expires_at = expires_at - 30 * 60000 WHERE id = :id", id=expired)
    assert refusal(guest.join("000000")) == (404, "unknown_room")
    assert refusal(guest.join("12")) == (400, "bad_room_id")
    assert refusal(host.join(own)) == (409, "own_room")
    assert refusal(guest.join(closed)) == (410, "room_closed")
    assert refusal(guest.join(expired)) == (410, "room_expired")
    assert refusal(guest.get(f"/api/rooms/{own}")) == (404, "unknown_room")
    assert refusal(guest.delete(f"/api/rooms/{own}")) == (404, "unknown_room")


def test_starting_a_match_closes_the_players_other_rooms_and_tickets(site):
    host, guest, knocker = site.players(3)
    waiting, other_room = knocker.socket(), host.open_room()
    assert knocker.join(other_room).status_code == 202
    in_queue = guest.socket()
    in_queue.send("queue", ruleset="yacht")
    in_queue.expect("queued")
    Match.in_room(host, guest)
    assert room_event(waiting, "closed") == other_room
    assert site.sql("SELECT * FROM tickets WHERE user_id = :id", id=guest.id) == []
    assert refusal(guest.join(knocker.open_room())) == (409, "in_match")
    assert refusal(host.post("/api/rooms", json={"ruleset": "yacht"})) == (409, "in_match")


def test_an_invitation_is_for_that_friend_alone_who_may_decline(site):
    host, invited, other = site.players(3)
    host.befriend(invited)
    host.befriend(other)
    sockets = host.socket(), invited.socket()
    room_id = host.open_room(invite=invited.id)
    assert room_event(sockets[1], "invited") == room_id
    assert [room["room_id"] for room in ok(invited.get("/api/rooms"))["invited"]] == [room_id]
    assert refusal(other.join(room_id)) == (409, "room_full")
    ok(invited.delete(f"/api/rooms/{room_id}"))
    assert room_event(sockets[0], "declined") == room_id
    ok(invited.join(host.open_room(invite=invited.id)))
    assert Match(*sockets).game["mode"] == "room"


def test_an_invitation_ends_with_the_invited_friends_account(site):
    host, invited = site.players(2)
    host.befriend(invited)
    room_id = host.open_room(invite=invited.id)
    ok(invited.delete("/api/me"))
    assert ok(host.get(f"/api/rooms/{room_id}"))["status"] == "closed"
