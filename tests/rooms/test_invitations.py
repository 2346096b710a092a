"""Inviting friends into a lobby, which must never close it on its guests."""

import pytest

from tests.support.players import news_of, ok, refusal
from tests.support.tables import fill_room
from yachtclub.accounts import account_changes
from yachtclub.friends import news
from yachtclub.refusals import Refusal
from yachtclub.rooms import hosting, inviting, views, visits
from yachtclub.rules import RULESETS
from yachtclub.store.queries import relations, users


def invite(host, room_id, friend):
    return host.put(f"/api/rooms/{room_id}/invitations/{friend.id}")


def invitations(player, room_id):
    return [each["id"] for each in ok(player.get(f"/api/rooms/{room_id}"))["invitations"]]


def invited_to(player):
    return [room["room_id"] for room in ok(player.get("/api/rooms"))["invited"]]


def with_friends(site, count):
    host, *friends = (site.player() for _ in range(1 + count))
    for friend in friends:
        host.befriend(friend)
    return host, *friends


def test_every_way_of_inviting_leads_into_the_lobby_where_a_guest_sits(site):
    host, guest, earlier, first, second = with_friends(site, 4)
    socket = first.socket()
    private = host.open_room(invite=earlier.id)
    lobby, _ = fill_room(host, [guest], seats=4)
    assert ok(host.get(f"/api/rooms/{private}"))["status"] == "closed"
    assert host.open_room("yawn", invite=first.id) == lobby
    assert socket.expect("room", lambda m: m["event"] == "invited")["room_id"] == lobby
    for friend in (second, second, guest):
        ok(invite(host, lobby, friend))
    assert set(invitations(host, lobby)) == {earlier.id, first.id, second.id}
    assert (invitations(first, lobby), invitations(guest, lobby)) == ([first.id], [])
    assert [room["room_id"] for room in ok(first.get("/api/me/export"))["invited_rooms"]] == [lobby]

    ok(first.join(lobby))
    game = ok(earlier.join(*invited_to(earlier)))["game"]
    assert {p["user"] for p in game["players"]} == {host.id, guest.id, first.id, earlier.id}
    assert (invited_to(second), ok(second.get(f"/api/rooms/{lobby}"))["status"]) == ([], "full")
    assert news_of(guest) == []


def test_only_the_host_invites_and_only_friends_who_are_free(server):
    host, guest, busy = with_friends(server, 2)
    lobby, _ = fill_room(host, [guest], seats=4)
    stranger = server.player()
    assert refusal(invite(guest, lobby, busy)) == (403, "not_the_host")
    assert refusal(invite(stranger, lobby, busy)) == (404, "unknown_room")
    assert refusal(invite(host, lobby, stranger)) == (403, "not_friends")
    assert refusal(invite(host, lobby, host)) == (403, "not_friends")
    assert refusal(invite(host, host.open_room(), busy)) == (400, "bad_request")
    fill_room(busy, [stranger])
    assert refusal(invite(host, lobby, busy)) == (409, "opponent_busy")

    ok(host.delete(f"/api/rooms/{lobby}/seats/{guest.id}"))
    ok(invite(host, lobby, guest))
    assert len(ok(guest.join(lobby))["room"]["seated"]) == 2


def test_a_lobby_with_guests_is_not_the_oldest_room_that_makes_way(server):
    host, guest = server.player(), server.player()
    lobby, _ = fill_room(host, [guest], seats=3)
    for _ in range(hosting.MAX_OPEN_ROOMS):
        host.open_room()
    hosted = [room["room_id"] for room in ok(host.get("/api/rooms"))["hosting"]]
    assert (len(hosted), lobby in hosted) == (hosting.MAX_OPEN_ROOMS, True)


@pytest.mark.parametrize("seats", [2, 4])
def test_an_invitation_ends_with_an_answer_the_friendship_the_account_or_the_room(site, seats):
    for end, for_host in [
        (lambda host, friend, room: friend.delete(room), "invitation_declined"),
        (lambda host, friend, room: host.delete(f"{room}/invitations/{friend.id}"), None),
        (lambda host, friend, room: host.delete(room), None),
        (lambda host, friend, room: host.delete(f"/api/friends/{friend.id}"), None),
        (lambda host, friend, room: friend.put(f"/api/blocks/{host.id}"), "invitation_lapsed"),
        (lambda host, friend, room: friend.delete("/api/me"), "invitation_lapsed"),
    ]:
        host, friend = with_friends(site, 1)
        room_id = host.open_room(invite=friend.id) if seats == 2 else host.open_room(seats=seats)
        if seats > 2:
            ok(invite(host, room_id, friend))
        ok(end(host, friend, f"/api/rooms/{room_id}"))
        assert invitations(host, room_id) == []
        assert friend.get("/api/rooms").json().get("invited", []) == []
        assert [event for event, _ in news_of(host)] == [for_host] * bool(for_host)


def test_an_invitation_is_out_of_sight_while_a_block_keeps_its_friend_from_a_seat(server):
    host, guest, blocked = with_friends(server, 2)
    lobby, _ = fill_room(host, [guest], seats=4)
    ok(guest.put(f"/api/blocks/{blocked.id}"))
    assert ok(invite(host, lobby, blocked))["invited"]["id"] == blocked.id
    assert invited_to(blocked) == []
    assert len(ok(blocked.get(f"/api/rooms/{lobby}"))["seated"]) == 1
    ok(guest.delete(f"/api/rooms/{lobby}"))
    assert invited_to(blocked) == [lobby]


def test_a_ban_ends_an_invitation_for_good_and_a_hosts_ban_is_told_as_such(services):
    host, guest, banned = services.sign_up("host", "guest", "banned")

    def befriend(tx, friend):
        relations.put(tx, host, friend, "friend")
        relations.put(tx, friend, host, "friend")

    def ban(tx, user_id):
        account_changes.ban(tx, services.repository, users.find(tx, id=user_id))

    def create(*terms):
        arguments = (services.repository, host, RULESETS["yacht"], "normal", *terms)
        return services.write(hosting.create, *arguments)["room_id"]

    services.write(befriend, guest), services.write(befriend, banned)
    lobby = create(banned, 4)
    services.write(services.joining.join, lobby, guest)
    services.write(ban, banned)
    assert services.read(views.show, lobby, host)["invitations"] == []
    assert [item["event"] for item in services.read(news.untold, host)] == ["invitation_lapsed"]
    for attempt in (
        lambda: create(banned),
        lambda: services.write(inviting.invite, lobby, host, banned),
    ):
        with pytest.raises(Refusal, match="not_friends"):
            attempt()

    services.write(ban, host)
    assert services.read(visits.visit, lobby, guest) == "host_gone"
    assert [item["event"] for item in services.read(news.untold, guest)] == ["room_host_gone"]
