"""What happened while a player was away is kept, and told until they have heard it."""

from tests.support.players import RESIGN, news_of, ok

EXPIRE = "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = :id"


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
