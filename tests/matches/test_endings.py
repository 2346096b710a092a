"""Every way in which a match ends, as each seat and a stranger are told it."""

import pytest

from tests.support.players import ok
from tests.support.servers import eventually
from tests.support.sites import Site
from tests.support.tables import WAYS_OUT, LargeMatch, time_out_for_good

pytestmark = pytest.mark.slow

NEWS_AT_TWO = {
    "resigned": "won_by_resignation",
    "timed_out": "won_on_time",
    "banned": "won_by_ban",
    "deleted": "won_by_deletion",
}
IN_A_PREVIEW = {
    "resigned": "{}さん 棄権",
    "timed_out": "{}さん 時間切れ",
    "banned": "プレイヤー 途中退出",
    "deleted": "プレイヤー 途中退出",
}


def ending(outcome, cause, by=None):
    return {"outcome": outcome, "cause": cause, "by": by}


def past(player):
    return ok(player.get("/api/history"))["games"][0]


def events(player):
    return [item["event"] for item in ok(player.get("/api/news"))["news"]]


def under_way(server, seats, cpus=()):
    match = LargeMatch([server.player() for _ in range(seats)], cpus)
    match.play(until=lambda game: game["round"] == 2)
    return match


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_winner_the_leavers_and_a_stranger_are_told_the_same(server, seats, way):
    match = under_way(server, seats)
    winner, last, *earlier = match.people
    won, lost = match.seat_of(winner), match.seat_of(last)
    for player in earlier:
        seat = match.seat_of(player)
        assert match.view()["players"][seat]["leaving"] == "hand_over"
        assert match.resign(player)["players"][seat]["ending"] == ending(None, "resigned", seat)
    assert match.view()["players"][lost]["leaving"] == ("last_place" if earlier else "resign")
    WAYS_OUT[way](server, match, last)

    winning = ending("win", "others_left") if earlier else ending("win", way, lost)
    stranger = server.guest()
    for reader in (winner, stranger):
        players = reader.game(match.id)["game"]["players"]
        assert (players[won]["ending"], players[lost]["ending"]) == (
            winning,
            ending("loss", way, lost),
        )
        assert {player["leaving"] for player in players} == {None}
    assert (past(winner)["ending"], past(winner)["seat"]) == (winning, won)
    assert events(winner) == ["won_as_others_left" if earlier else NEWS_AT_TWO[way]]
    for player in earlier:
        assert past(player)["ending"] == ending("loss", "resigned", match.seat_of(player))
        assert events(player) == []
    page = stranger.get(f"/games/{match.id}").text
    assert IN_A_PREVIEW[way].format(last.name) in page
    if way in ("banned", "deleted"):
        seen = page + winner.get("/api/history").text + winner.get("/api/news").text
        assert last.name not in seen and last.id not in seen
    else:
        assert past(last)["ending"] == ending("loss", way, lost)
        own_news = {"resigned": [], "timed_out": ["timed_out" if earlier else "lost_on_time"]}
        assert events(last) == own_news[way]


@pytest.mark.parametrize("way", ["resigned", "timed_out"])
def test_the_last_person_among_cpus_is_told_that_leaving_ends_the_game(server, way):
    match = under_way(server, 1, ["easy", "easy"])
    (player,) = match.people
    seat = match.seat_of(player)
    assert match.view()["players"][seat]["leaving"] == "abandon"
    WAYS_OUT[way](server, match, player)
    assert past(player)["ending"] == ending(None, way, seat)
    assert match.view()["players"][seat - 1]["ending"] == ending(None, "abandoned")


@pytest.mark.parametrize(("seats", "started"), [(2, False), (3, False), (3, True), (6, True)])
def test_nobody_wins_a_match_that_they_never_came_to(server, seats, started):
    *present, absent = people = [server.player() for _ in range(seats)]
    for player in present:
        player.socket()
    match = LargeMatch(people)
    if started:
        ok(present[0].post(f"/api/games/{match.id}/start"))
    for player in present[1:]:
        match.resign(player)
    last = match.seat_of(present[0])
    assert match.view()["players"][last]["leaving"] == "void"
    assert match.resign(present[0])["winners"] == []

    for player in people:
        row = past(player)
        assert (row["ended"], row["counted"]) == ("void", False)
        assert row["ending"] == ending(None, "called_off", last if seats == 2 else None)
        assert ok(player.get("/api/stats?ruleset=yacht"))["games"] == 0
    assert events(absent) == ["void_called_off" if seats == 2 else "void_incomplete"]


@pytest.mark.parametrize(
    ("way", "event"), [("banned", "void_by_ban"), ("deleted", "void_by_deletion")]
)
def test_an_account_that_goes_before_the_start_is_not_said_to_have_walked_out(server, way, event):
    stayer, gone = people = [server.player(), server.player()]
    match = LargeMatch(people)
    seat = match.seat_of(gone)
    WAYS_OUT[way](server, match, gone)
    assert (past(stayer)["ending"], events(stayer)) == (ending(None, way, seat), [event])


def test_a_player_who_never_moves_is_a_no_show_and_a_match_that_never_starts_lapses(server):
    waiter, idle = people = [server.player(), server.player()]
    lapsing = LargeMatch(people)
    Site([server]).sql("UPDATE games SET deadline = 1 WHERE id = :id", id=lapsing.id)
    eventually(lambda: lapsing.view()["ended"])
    assert [past(player)["ending"] for player in people] == [ending(None, "lapsed")] * 2

    for player in people:
        player.socket()
    match = LargeMatch(people)
    time_out_for_good(server, match, idle)
    expected = ending(None, "no_show", match.seat_of(idle))
    assert [past(player)["ending"] for player in people] == [expected] * 2
    assert (events(waiter)[0], events(idle)[0]) == ("void_their_absence", "void_own_absence")
