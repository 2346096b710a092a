"""What a ban, a block or a deletion must not leave open."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.deals import results
from tests.support.players import ok, refusal
from tests.support.sites import Site
from tests.support.tables import WAYS_OUT, LargeMatch
from yachtclub.clock import HOUR, now_ms
from yachtclub.friends import friendships
from yachtclub.moderation import admin_views, reports
from yachtclub.moderation.admin import Admin
from yachtclub.store.queries import connections, games, relations, tickets
from yachtclub.store.queries.connections import ConnectionRow
from yachtclub.store.queries.tickets import Ticket

pytestmark = pytest.mark.slow


def block(player, other):
    ok(player.put(f"/api/blocks/{other.id}"))


def test_a_new_account_gets_what_others_decided_about_the_deleted_one(site):
    rude, blocker, maker, friend = site.players(4)
    removed_from, scouted = maker.challenge(), friend.challenge()
    for deal in (removed_from["deals"][0], scouted["deals"][0], rude.today()["deal"]):
        rude.move(rude.attempt(deal))
    ok(maker.delete(f"/api/challenges/{removed_from['id']}/entrants/{rude.id}"))
    ok(blocker.post("/api/reports", json={"user": rude.id, "reason": "name"}))
    block(blocker, rude)

    for _ in range(2):
        ok(rude.delete("/api/me"))
        rude = site.player(rude.name)

    assert site.sql("SELECT reason FROM reports WHERE user_id = :id", id=rude.id) == [("name",)]
    assert [each["id"] for each in ok(blocker.get("/api/friends"))["blocked"]] == [rude.id]
    assert refusal(rude.try_deal(removed_from["deals"][0])) == (403, "removed_entrant")
    for deal in (scouted["deals"][0], rude.today()["deal"]):
        rude.finish(rude.attempt(deal))
        assert results(rude, deal)["attempt"]["listed"] is False
    assert ok(friend.get(f"/api/challenges/{scouted['id']}"))["standings"] == []


def test_an_account_that_nobody_decided_anything_about_leaves_no_record(server):
    player, count = server.player(), "SELECT count(*) FROM deleted_identities"
    before = Site([server]).sql(count)
    match = LargeMatch([player], ["easy"])
    match.play(until=lambda game: game["round"] == 2)
    ok(player.delete("/api/me"))
    assert Site([server]).sql(count) == before
    assert server.guest().get(f"/api/games/{match.id}").status_code == 404


def test_a_dismissal_keeps_the_reports_that_came_after_the_file_was_opened(services):
    rude, early, late = services.sign_up("rude", "early", "late")
    services.write(reports.file, early, rude, "stalling", at=1)
    shown = services.read(admin_views.player_file, rude)["reports"]
    for reason in ("stalling", "cheating"):
        services.write(reports.file, late, rude, reason, at=2)
    dismissed = [{key: each[key] for key in ("reason", "name", "at")} for each in shown]
    services.write(Admin(services.repository).dismiss, rude, dismissed)
    left = services.read(admin_views.player_file, rude)["reports"]
    assert [(each["reason"], each["count"]) for each in left] == [("cheating", 1), ("stalling", 1)]


def test_a_banned_player_is_gone_from_everyones_lists_until_the_ban_is_lifted(server):
    rude, friend, asked, asker, blocker = (server.player() for _ in range(5))
    rude.befriend(friend)
    ok(rude.post("/api/friends", json={"code": asked.friend_code}))
    ok(asker.post("/api/friends", json={"code": rude.friend_code}))
    block(blocker, rude)
    record = rude.finish(rude.start())["game"]["id"]
    beside = friend.start(rival=record)
    match = LargeMatch([friend, rude])
    match.play(until=lambda game: game["round"] == 2)
    match.resign(rude)
    rude.challenge(invite=friend.id)
    socket = rude.socket()
    socket.send("queue", ruleset="yawn")
    socket.expect("queued")
    paths = ("friends", "history", "news", "stats?ruleset=yacht", "challenges")

    def seen():
        readers = (friend, asked, asker, blocker)
        return [
            any(rude.name in each.get(f"/api/{path}").text for path in paths) for each in readers
        ]

    assert seen() == [True] * 4
    server.command("players", "ban", rude.id)
    with pytest.raises(ConnectionClosed) as closed:
        socket.expect("nothing")
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4401, "banned")
    assert seen() == [False] * 4
    assert friend.game(record)["game"]["players"][0]["user"] is None
    assert friend.move(beside)["game"]["rival_gone"]
    for path in ("rooms", "challenges"):
        invited = friend.post(f"/api/{path}", json={"ruleset": "yacht", "invite": rude.id})
        assert refusal(invited) == (403, "not_friends")
    server.command("players", "unban", rude.id)
    assert seen() == [True] * 4


def test_a_blocked_player_gets_no_practice_at_the_blockers_deal(server):
    maker, blocked = server.player(), server.player()
    challenge = maker.challenge()
    ok(maker.post(f"/api/challenges/{challenge['id']}/close"))
    assert blocked.attempt(challenge["deals"][0], practice=True)["game"]["practice"]
    block(maker, blocked)
    assert refusal(blocked.try_deal(challenge["deals"][0], practice=True)) == (404, "not_found")


def finished_table(server, seats):
    people = [server.player() for _ in range(seats)]
    sockets = [player.socket() for player in people]
    match = LargeMatch(people)
    match.play()
    return match, sockets


def ask_for_rematch(match, socket, **more):
    socket.send("rematch", game=match.id, id=1, **more)
    answers = [m for m in socket.drain() if m["type"] in ("ack", "error")]
    return answers[0].get("error", {}).get("code")


def seated_in_rematch(match):
    game = match.people[0].game(match.view()["match"]["rematch"]["game"])["game"]
    return {player["user"] for player in game["players"]}


@pytest.mark.parametrize("way", ["banned", "deleted"])
def test_a_rematch_starts_without_one_who_asked_and_is_gone(server, way):
    match, sockets = finished_table(server, 3)
    assert [ask_for_rematch(match, socket) for socket in sockets[1:]] == [None, None]
    WAYS_OUT[way](server, match, match.people[2])
    assert ask_for_rematch(match, sockets[0]) is None
    assert seated_in_rematch(match) == {player.id for player in match.people[:2]}


def test_a_blocked_player_who_asks_first_does_not_take_the_blockers_seat(server):
    match, (blocker, other, blocked) = finished_table(server, 3)
    block(blocker.player, blocked.player)
    assert [ask_for_rematch(match, socket) for socket in (blocked, other)] == [None, None]
    assert ask_for_rematch(match, blocked, now=True) == "no_rematch"
    assert ask_for_rematch(match, blocker) is None
    assert seated_in_rematch(match) == {blocker.player.id, other.player.id}


@pytest.mark.parametrize("migrated_database", ["postgresql"], indirect=True)
def test_a_block_between_reading_the_blocks_and_pairing_stops_the_match(services, monkeypatch):
    pair = services.sign_up("one", "other")
    services.write(connections.beat, "server", at=now_ms() + HOUR)
    for user_id in pair:
        services.write(connections.add, ConnectionRow(user_id, "server", user_id, "", None))
        services.write(tickets.put, user_id, Ticket(user_id, "yacht", 1500, 0))
    read_blocks = relations.blocks_around

    def read_and_be_overtaken(tx, user_ids):
        blocks = read_blocks(tx, user_ids)
        services.write(friendships.block, *pair)
        return blocks

    monkeypatch.setattr(relations, "blocks_around", read_and_be_overtaken)
    services.write(services.queue.pair, pair)
    assert services.read(games.live_match, pair[0]) is None
    monkeypatch.undo()
    services.write(friendships.unblock, *pair)
    services.write(services.queue.pair, pair)
    assert services.read(games.live_match, pair[0])
