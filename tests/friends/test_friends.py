from tests.support.players import Match, ok, refusal
from tests.support.races import at_once
from tests.support.servers import eventually


def ask(player, other):
    return player.post("/api/friends", json={"code": other.friend_code.lower()})


def lists(player):
    """The lists that are not empty, as ids."""
    listing = ok(player.get("/api/friends"))
    return {name: [person["id"] for person in people] for name, people in listing.items() if people}


def test_asking_twice_and_accepting_twice_make_one_friendship_shown_live(site):
    asker, asked = site.players(2)
    sockets = asker.socket(), asked.socket()
    assert [ok(ask(asker, asked))["status"] for _ in range(2)] == ["asked"] * 2
    sockets[1].expect("friends")
    assert (lists(asker), lists(asked)) == ({"outgoing": [asked.id]}, {"incoming": [asker.id]})
    sockets[0].drain()
    for _ in range(2):
        assert ok(asked.post("/api/friends", json={"user": asker.id}))["status"] == "friends"
    sockets[0].expect("friends")
    assert (lists(asker), lists(asked)) == ({"friends": [asked.id]}, {"friends": [asker.id]})


def test_crossing_requests_make_a_friendship(site):
    first, second = site.players(2)
    replies = at_once(lambda: ask(first, second), lambda: ask(second, first))
    assert sorted(ok(reply)["status"] for reply in replies) == ["asked", "friends"]
    assert (lists(first), lists(second)) == ({"friends": [second.id]}, {"friends": [first.id]})


def test_cancelling_declining_and_removing_leave_nothing(site):
    first, second = site.players(2)
    for ender, other, accepted in ((first, second, 0), (second, first, 0), (first, second, 1)):
        ok(ask(first, second))
        if accepted:
            ok(ask(second, first))
        ok(ender.delete(f"/api/friends/{other.id}"))
        assert lists(first) == lists(second) == {}


def test_own_unknown_and_malformed_codes_get_their_own_messages(site):
    player = site.player()
    assert refusal(ask(player, player)) == (409, "own_code")
    assert refusal(player.post("/api/friends", json={"code": "00000000"})) == (
        404,
        "unknown_player",
    )
    assert refusal(player.post("/api/friends", json={"code": "?"})) == (400, "bad_friend_code")
    assert refusal(ask(site.guest(), player)) == (401, "sign_in_required")


def test_a_code_names_its_owner_except_to_those_they_have_blocked(site):
    owner, visitor = site.players(2)
    route = f"/api/friend-codes/{owner.friend_code.lower()}"
    assert ok(visitor.get(route)) == {"id": owner.id, "name": owner.name}
    assert refusal(visitor.get("/api/friend-codes/00000000")) == (404, "unknown_player")
    assert refusal(site.guest().get(route)) == (401, "sign_in_required")
    ok(owner.put(f"/api/blocks/{visitor.id}"))
    assert refusal(visitor.get(route)) == (404, "unknown_player")


def test_a_blocked_player_cannot_ask_invite_or_join_until_unblocked(site):
    blocker, blocked = site.players(2)
    blocker.befriend(blocked)
    ok(blocker.put(f"/api/blocks/{blocked.id}"))
    ok(blocked.delete(f"/api/friends/{blocker.id}"))
    ok(blocked.delete(f"/api/blocks/{blocker.id}"))
    assert (lists(blocker), lists(blocked)) == ({"blocked": [blocked.id]}, {})
    assert refusal(ask(blocked, blocker)) == (404, "unknown_player")
    assert refusal(ask(blocker, blocked)) == (409, "you_blocked")
    assert refusal(blocked.join(blocker.open_room())) == (404, "unknown_room")
    invitation = {"ruleset": "yacht", "invite": blocker.id}
    assert refusal(blocked.post("/api/rooms", json=invitation)) == (403, "not_friends")
    ok(blocker.delete(f"/api/blocks/{blocked.id}"))
    assert ok(ask(blocked, blocker))["status"] == "asked"


def test_a_change_of_page_is_no_news_to_friends_and_leaving_is(site):
    viewer, friend = site.players(2)
    viewer.befriend(friend)
    listening, page = viewer.socket(), friend.socket()
    assert listening.expect("friends") == {"type": "friends", "statuses": True}

    def status():
        return ok(viewer.get("/api/friends"))["friends"][0]["status"]

    def leave(page, ends_at):
        page.close()
        eventually(lambda: site.sql(f"SELECT * FROM departures WHERE user_id = '{friend.id}'"))
        site.sql(f"UPDATE departures SET ends_at = {ends_at} WHERE user_id = '{friend.id}'")

    leave(page, ends_at=2**62)
    assert status() == "online"
    page = friend.socket()
    assert "friends" not in [message["type"] for message in listening.drain()]
    leave(page, ends_at=0)
    assert listening.expect("friends") == {"type": "friends", "statuses": True}
    assert status() == "offline"


def test_the_list_shows_who_is_online_or_playing(site):
    viewer, friend, stranger = site.players(3)
    viewer.befriend(friend)
    listening = viewer.socket()

    def shown():
        (row,) = ok(viewer.get("/api/friends"))["friends"]
        return row["status"], row["game"]

    assert shown() == ("offline", None)
    socket = friend.socket()
    listening.expect("friends")
    assert shown() == ("online", None)
    socket.close()
    # The allowance for a change of page would otherwise take seconds to run out.
    eventually(lambda: not site.sql("SELECT 1 FROM connections WHERE user_id = :id", id=friend.id))
    site.sql("UPDATE departures SET ends_at = 0 WHERE user_id = :id", id=friend.id)
    assert eventually(lambda: shown() == ("offline", None))
    match = Match.random(friend, stranger)
    assert shown() == ("playing", match.id)
