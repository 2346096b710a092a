"""What happened while a player was away is kept, and told until they have heard it."""

import pytest

from tests.support.players import RESIGN, Match, ok

EXPIRE = "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = :id"


def news_of(player):
    return [(item["event"], item["name"]) for item in ok(player.get("/api/news"))["news"]]


def stay_away(site, match):
    """Seat 0 lets the clock run out until the match ends."""
    while not match.game["ended"]:
        if match.game["turn"]:
            match.move()
        else:
            site.sql(EXPIRE, id=match.id)
            later = lambda message: message["game"]["version"] > match.game["version"]  # noqa: E731
            match.game = [socket.expect("game", later)["game"] for socket in match.sockets][-1]


@pytest.mark.slow
def test_both_players_learn_who_forfeited_or_never_moved(site):
    forfeit, void = Match.random(*site.players(2)), Match.random(*site.players(2))
    forfeit.move()
    for match, events in (
        (forfeit, ("lost_on_time", "won_on_time")),
        (void, ("void_own_absence", "void_their_absence")),
    ):
        stay_away(site, match)
        absent, present = match.players
        assert news_of(absent) == [(events[0], present.name)]
        assert news_of(present) == [(events[1], absent.name)]


def test_a_host_learns_of_each_guest_who_came_and_went_or_declined(site):
    host, friend, stranger = site.players(3)
    host.befriend(friend)
    room_id = host.open_room()
    for _ in range(2):
        ok(stranger.join(room_id))
        ok(stranger.delete(f"/api/rooms/{room_id}"))
    ok(friend.delete(f"/api/rooms/{host.open_room(invite=friend.id)}"))
    friend.move(ok(friend.join(room_id)), RESIGN)
    assert sorted(news_of(host)) == [
        ("invitation_declined", friend.name),
        ("knock_withdrawn", stranger.name),
        ("void_called_off", friend.name),
    ]
    assert news_of(friend) == news_of(stranger) == []


def test_news_comes_to_each_new_socket_until_its_own_player_marks_it_told(site):
    host, guest = site.players(2)
    host.befriend(guest)
    listening, game = guest.socket(), ok(guest.join(host.open_room()))["game"]
    site.sql(EXPIRE, id=game["id"])
    assert listening.expect("news")["news"][0]["event"] == "void_lapsed"
    ok(guest.delete("/api/me"))

    (item,) = host.socket().expect("news")["news"]
    assert (item["event"], item["name"], item["game"]) == ("void_lapsed", None, game["id"])
    ok(site.player().delete(f"/api/news/{item['id']}"))
    assert host.socket().expect("news")["news"] == ok(host.get("/api/me/export"))["news"] == [item]
    ok(host.delete(f"/api/news/{item['id']}"))
    assert host.socket().drain() == []
    assert site.sql("SELECT 1 FROM news WHERE user_id = :id", id=guest.id) == []
