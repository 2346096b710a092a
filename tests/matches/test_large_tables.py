"""Matches of three to six seats: CPU turns, leaving, watching and playing again."""

import pytest

from tests.support.players import RESIGN, Match, ok, refusal
from tests.support.servers import eventually
from tests.support.sites import Site
from tests.support.tables import LargeMatch
from yachtclub.games import turn_clock
from yachtclub.games.verification import verify

pytestmark = pytest.mark.slow


def last_result(player):
    return ok(player.get("/api/history"))["games"][0]


def test_a_leaver_is_played_on_placed_last_and_free_for_another_match(site):
    host, stayer, leaver = people = site.players(3)
    match = LargeMatch(people, ["normal"])
    match.play(until=lambda game: game["round"] == 2)
    seat = match.seat_of(leaver)
    left = match.resign(leaver)
    assert (left["status"], left["players"][seat]["left"], left["players"][seat]["user"]) == (
        "playing",
        True,
        leaver.id,
    )
    assert refusal(leaver.try_move({"game": match.view()}, RESIGN)) == (403, "not_a_player")
    assert ok(leaver.get("/api/games"))["games"] == []
    other_host = site.player()
    other_host.befriend(leaver)
    other = ok(leaver.join(other_host.open_room()))["game"]
    ok(leaver.patch("/api/me", json={"name": "改名"}))

    game = match.play()
    assert (game["ended"], game["players"][seat]["place"], game["players"][seat]["name"]) == (
        "completed",
        4,
        "改名",
    )
    assert [each["id"] for each in ok(leaver.get("/api/games"))["games"]] == [other["id"]]
    assert verify(ok(stayer.post(f"/api/games/{match.id}/record"))).leavers == (seat,)
    assert (
        last_result(leaver).items() >= {"outcome": "loss", "place": 4, "ended": "resigned"}.items()
    )
    for player, completed in ((host, 1), (leaver, 0)):
        stats = ok(player.get("/api/stats?ruleset=yacht"))
        places = [int(place == last_result(player)["place"]) for place in range(1, 5)]
        assert stats["tables"] == [{"seats": 4, "places": places}]
        assert (stats["completed"], len(stats["trend"]), stats["abandoned"]) == (
            completed,
            completed,
            0,
        )
        assert (stats["wins"], stats["losses"], stats["rating"]) == (0, 0, None)


@pytest.mark.parametrize(
    ("cpus", "ending"), [([], "resigned"), (["easy"], "abandoned"), (["easy"] * 2, "abandoned")]
)
def test_a_game_ends_early_only_with_one_seat_or_no_person_left(server, cpus, ending):
    match = LargeMatch([server.player() for _ in range(2 if cpus else 3)], cpus)
    match.play(until=lambda game: game["round"] == 2)
    assert match.resign(match.people[0])["status"] == "playing"
    game = match.resign(match.people[1])
    assert game["ended"] == ending
    assert game["winners"] == ([] if cpus else [match.seat_of(match.people[2])])
    assert sum(player["left"] for player in game["players"]) == 2


def test_a_room_of_two_with_a_cpu_plays_and_plays_again(server):
    player = server.player()
    socket = player.socket()
    match = LargeMatch([player], ["easy"])
    assert match.play()["ended"] == "completed"
    socket.send("rematch", game=match.id)
    again = socket.expect("game", lambda m: m["game"]["id"] != match.id)["game"]
    assert {each["cpu"] for each in again["players"]} == {None, "easy"}


def test_a_deleted_player_leaves_a_seat_that_plays_on(site):
    stayer, _, leaver, deleter = people = site.players(4)
    match = LargeMatch(people)
    match.resign(leaver)
    for gone in (leaver, deleter):
        ok(gone.delete("/api/me"))
    match.people = people[:2]
    game = match.play()
    assert [(p["name"], p["place"]) for p in game["players"] if p["left"]] == [
        ("退会したプレイヤー", 3)
    ] * 2
    assert last_result(stayer)["game"] == match.id


def test_the_next_deadline_allows_for_showing_the_cpus_moves(server):
    player = server.player()
    socket = player.socket()
    match = LargeMatch([player], ["hard", "hard"])
    game = match.settled()
    player.move(player.move({"game": game}))
    shown = 0
    while True:
        message = socket.expect("game", lambda m: m["game"]["version"] > game["version"] + 1)
        shown += sum(move["by"] == "cpu" for move in message["moves"])
        if message["game"]["turn"] == game["turn"]:
            break
        assert message["game"]["deadline"] is None
    allowed = message["game"]["deadline"] - message["now"] - game["match"]["turn_ms"]
    assert shown >= 4
    # `now` is the commit's time, which is a little later than the turn's end.
    assert (
        (shown - 1) * turn_clock.CPU_MOVE_SHOWN_FOR
        < allowed
        <= shown * turn_clock.CPU_MOVE_SHOWN_FOR
    )


def test_the_host_starts_without_an_absentee_who_then_forfeits(server):
    host, guest, absent = people = [server.player() for _ in range(3)]
    host.socket()
    match = LargeMatch(people)
    assert match.view()["match"]["started"] is False
    assert refusal(guest.post(f"/api/games/{match.id}/start")) == (403, "not_the_host")
    assert ok(host.post(f"/api/rooms/{match.room_id}/start"))["game"]["match"]["started"]

    while not (game := match.settled())["ended"]:
        if game["turn"] == match.seat_of(host):
            host.move(host.move({"game": game}))
            continue
        expire = "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = :id"
        Site([server]).sql(expire, id=match.id)
        eventually(lambda: match.view()["version"] > game["version"])
    forfeits = [move["by"] for move in host.game(match.id)["moves"] if move["type"] == "forfeit"]
    assert (game["ended"], forfeits, len(game["winners"])) == ("forfeit", ["timeout"] * 2, 1)
    events = [item["event"] for each in people for item in ok(each.get("/api/news"))["news"]]
    assert sorted(events) == ["timed_out", "timed_out", "won_as_others_left"]
    assert absent.get("/api/history").json()["games"][0]["counted"]


def test_nobody_waits_for_someone_who_left_before_the_start_or_for_an_absent_host(server):
    people = [server.player() for _ in range(3)]
    for present in people[:2]:
        present.socket()
    assert LargeMatch(people).resign(people[2])["match"]["started"]

    _, guest, _ = people = [server.player() for _ in range(3)]
    assert ok(guest.post(f"/api/games/{LargeMatch(people).id}/start"))["game"]["match"]["started"]


def test_a_watch_link_lets_anyone_watch_until_the_host_turns_it_off(site):
    host, guest, stranger, blocked = site.players(4)
    visitor, match = site.guest(), LargeMatch([host, guest], ["easy"])
    ok(guest.put(f"/api/blocks/{blocked.id}"))
    path = f"/api/games/{match.id}"

    def statuses():
        return [each.get(path).status_code for each in (visitor, stranger, blocked)]

    assert statuses() == [404] * 3
    assert refusal(guest.put(f"{path}/watch-link", json={"on": True})) == (403, "not_the_host")
    assert ok(host.put(f"{path}/watch-link", json={"on": True}))["game"]["match"]["watch_link"]
    assert statuses() == [200, 200, 404]
    assert stranger.join(match.room_id).json()["error"]["game_id"] == match.id
    assert refusal(visitor.try_move({"game": match.view()}, RESIGN)) == (403, "not_a_player")
    socket = stranger.socket()
    socket.send("watch", game=match.id)
    socket.expect_game(id=match.id)

    ok(host.put(f"{path}/watch-link", json={"on": False}))
    assert socket.expect_error() == "not_found"
    assert statuses() == [404] * 3


def test_a_rematch_takes_whoever_wants_one_and_keeps_their_tally(site):
    people = site.players(3)
    sockets = [player.socket() for player in people]
    match = LargeMatch(people, ["easy"])
    ended = match.play()
    sockets[0].send("rematch", game=match.id, now=True)
    assert sockets[0].expect_error() == "too_few_players"
    for socket in sockets[:2]:
        socket.send("rematch", game=match.id, id=1)
        socket.expect("ack")
    assert match.view()["match"]["rematch"]["game"] is None
    sockets[1].send("rematch", game=match.id, now=True)

    again = sockets[0].expect("game", lambda m: m["game"]["id"] != match.id)["game"]
    wins = dict(
        zip((p["user"] for p in ended["players"]), ended["match"]["tally"]["wins"], strict=True)
    )
    assert {p["user"] for p in again["players"]} == {people[0].id, people[1].id, None}
    assert again["match"]["tally"]["wins"] == [wins[p["user"]] for p in again["players"]]
    assert ok(people[2].get("/api/games"))["games"] == []
    ok(people[2].delete(f"/api/friends/{people[0].id}"))
    assert people[2].game(again["id"])["game"]["status"] == "playing"


def test_a_game_that_was_left_ends_without_spoiling_a_later_rematch(server):
    people = [server.player() for _ in range(3)]
    left = LargeMatch(people)
    left.resign(people[2])
    later = Match.in_room(people[2], server.player())
    later.move(RESIGN)
    mine, theirs = sorted(later.sockets, key=lambda socket: socket.player is not people[2])
    for socket in (mine, theirs):
        socket.send("rematch", game=later.id, id=1)
        socket.expect("ack")
        if socket is mine:
            left.resign(people[1])
    assert people[2].game(later.id)["game"]["match"]["rematch"]["game"]


def test_a_rematch_starts_by_itself_once_everyone_who_stayed_wants_it(server):
    people = [server.player() for _ in range(3)]
    sockets = [player.socket() for player in people]
    match = LargeMatch(people)
    match.resign(people[0])
    match.resign(people[1])
    sockets[2].send("rematch", game=match.id, now=True)
    assert sockets[2].expect_error() == "too_few_players"
    for socket in sockets[1:]:
        socket.send("rematch", game=match.id)
    assert (
        len(
            Match(
                *sockets[1:],
                version=0,
                id=eventually(lambda: match.view()["match"]["rematch"]["game"]),
            ).game["players"]
        )
        == 2
    )


def test_cpu_turns_that_a_crash_cut_off_are_played_by_another_server(
    tmp_path, cache_dir, postgres, redis
):
    with Site.of_two(tmp_path, cache_dir, postgres, redis) as site:
        first, second = site.servers
        match = LargeMatch([first.player("survivor")], ["hard"] * 5)
        before = match.settled()
        player = match.people[0]
        player.move(player.move({"game": before}))
        first.kill()

        match.people = [second.player("survivor")]
        after = match.settled()
        assert (after["turn"], after["round"]) == (before["turn"], before["round"] + 1)
        assert (
            verify(
                ok(match.people[0].post(f"/api/games/{match.resign(match.people[0])['id']}/record"))
            ).ended
            == "abandoned"
        )


def test_a_cpu_turn_that_nobody_began_is_found_by_its_deadline(new_server):
    server = new_server()
    match = LargeMatch([server.player() for _ in range(3)])
    banned = match.mover(match.view())
    match.people = [player for player in match.people if player is not banned]
    assert server.command("players", "ban", banned.id).returncode == 0
    assert match.settled()["turn"] == 1
