"""Games over days: outside the one live match, and with nobody connected."""

import pytest

from tests.support.days import DaysGame
from tests.support.nicknames import room_link
from tests.support.players import RESIGN, Match, news_of, ok, refusal
from yachtclub.clock import DAY, MINUTE, now_ms
from yachtclub.games import turns
from yachtclub.matches import lifecycle
from yachtclub.matchmaking import rematch
from yachtclub.refusals import Refusal
from yachtclub.rooms import hosting, invites
from yachtclub.rules import YACHT


def turns_of(player):
    return ok(player.get("/api/awaited"))["turns"]


def test_it_starts_with_nobody_connected_and_each_turn_has_three_days(site):
    host, guest = site.players(2)
    room = ok(host.post("/api/rooms", json={"ruleset": "yacht", "clock": "days"}))
    assert room["expires_at"] - now_ms() == pytest.approx(7 * DAY, abs=MINUTE)
    view = ok(guest.join(room["link"]))["game"]
    assert ok(guest.join(room["link"]))["game"]["id"] == view["id"]
    assert (view["mode"], view["match"]["started"], view["match"]["over_days"]) == (
        "room",
        True,
        True,
    )
    game = DaysGame(site, host, guest, id=view["id"])
    first, second = game.players
    assert (turns_of(first), turns_of(second)) == ([game.id], [])
    socket = second.socket()
    game.take_turn()
    assert socket.expect("awaited")["turns"] == turns_of(second) == [game.id]
    assert second.socket().expect("awaited")["turns"] == [game.id]
    assert [each["id"] for each in ok(first.get("/api/games"))["games"]] == [game.id]

    for _ in range(3):
        assert game.time_out()["deadline"] - now_ms() == pytest.approx(3 * DAY, abs=MINUTE)
    game.take_turn()
    ended = game.time_out()
    assert (ended["ended"], turns_of(first), turns_of(second)) == ("void", [], [])
    assert news_of(first) == [("void_their_absence", second.name)]


def test_live_play_and_games_over_days_leave_each_other_alone(site):
    host, sitter, other, searcher = site.players(4)
    lobby, second_lobby = (room_link(each, clock="days", seats=3) for each in (host, other))
    for link in (lobby, second_lobby):
        assert sitter.join(link).status_code == 202
    search = searcher.socket()
    search.send("queue", ruleset="yawn")
    search.expect("queued")
    live_room = searcher.open_room()

    live = Match.in_room(host, sitter)
    assert len(ok(sitter.get("/api/rooms"))["joined"]) == 2
    host.befriend(other)
    other.open_room(clock="days", invite=host.id)
    ok(host.join(ok(host.get("/api/rooms"))["invited"][0]["room_id"]))
    ok(searcher.join(lobby))
    assert len(ok(host.get("/api/games"))["games"]) == 3
    assert ok(searcher.get(f"/api/rooms/{live_room}"))["status"] == "open"
    assert site.sql("SELECT 1 FROM tickets WHERE user_id = :id", id=searcher.id)
    assert refusal(host.post("/api/rooms", json={"ruleset": "yacht"})) == (409, "in_match")

    live.move(RESIGN)
    for socket in live.sockets:
        socket.send("rematch", game=live.id)
    live.mover.expect("game", lambda message: message["game"]["match"]["rematch"]["game"])
    third_lobby = room_link(host, clock="days", seats=3)
    ok(sitter.join(third_lobby))
    ok(sitter.delete(f"/api/rooms/{third_lobby[3:9]}"))
    assert [room["host"]["id"] for room in ok(sitter.get("/api/rooms"))["joined"]] == [other.id]


def test_its_end_is_news_and_a_rematch_can_be_accepted_days_later(site):
    game = DaysGame(site, *site.players(2))
    first, last = game.players
    game.finish()
    assert (news_of(first), news_of(last)) == ([("match_finished", last.name)], [])
    offer = first.socket()
    offer.send("rematch", game=game.id, id=1)
    offer.expect("ack")
    offer.close()
    assert news_of(last) == [("rematch_offered", first.name)]
    site.sql("UPDATE games SET finished_at = :at WHERE id = :id", at=now_ms() - 6 * DAY, id=game.id)
    first.finish(first.start())
    accepting = last.socket()
    accepting.send("rematch", game=game.id)
    again = accepting.expect_game(version=0)
    assert again["match"]["over_days"] and again["players"][0]["user"] == last.id
    assert (news_of(last), turns_of(last)) == ([], [again["id"]])


def test_a_large_table_goes_on_when_a_player_leaves_or_deletes_their_account(server):
    host, *guests = (server.player() for _ in range(4))
    game = DaysGame(server, host, *guests, cpus=2)
    guests[0].move(guests[0].game(game.id), RESIGN)
    ok(guests[1].delete("/api/me"))
    assert ok(guests[0].get("/api/games"))["games"] == []
    for _ in range(3):
        mover = game.mover
        assert turns_of(mover) == [game.id] and game.take_turn() in (host, guests[2])


def test_games_and_seats_together_are_limited(services, monkeypatch):
    monkeypatch.setattr(lifecycle, "MAX_OVER_DAYS", 7)
    host, guest, other = services.sign_up("主", "客", "他")

    def open_room(host):
        room = services.write(hosting.create, services.repository, host, YACHT, "days", None)
        key = invites.key_of(services.keyring, room["room_id"], host, room["expires_at"], 0)
        return lambda user_id: services.write(services.joining.join, room["room_id"], user_id, key)

    joins = [open_room(host) for _ in range(7)]
    for join in joins[:6]:
        join(guest)
    open_room(guest)
    for refused in (lambda: open_room(host), lambda: joins[6](guest)):
        with pytest.raises(Refusal, match="too_many_games"):
            refused()
    played = joins[6](other)
    resigned = played._replace(game=turns.leave(played, 0, "resigned"))
    services.write(services.repository.save, played, resigned)
    open_room(host)
    with pytest.raises(Refusal, match="opponent_has_too_many"):
        services.write(rematch.want_rematch, services.repository, played.game.id, other, True)
