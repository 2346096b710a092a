"""The daily game: one deal a day, one attempt each, streaks, and midnight."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.support.deals import close_deal, pass_midnight, results, total
from tests.support.players import RESIGN, ok, refusal, worst_action
from tests.support.servers import eventually
from tests.support.sites import Site
from yachtclub.clock import DAY, end_of_japan_date, japan_date
from yachtclub.streaks import streak


@pytest.fixture
def own_site(new_server):
    return Site([new_server()])


def test_a_day_ends_at_midnight_in_japan():
    midnight = int(datetime(2027, 2, 28, 15, tzinfo=UTC).timestamp() * 1000)
    assert (japan_date(midnight - 1), japan_date(midnight)) == (date(2027, 2, 28), date(2027, 3, 1))
    assert end_of_japan_date(date(2027, 2, 28)) == midnight


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("", 0),
        ("c", 1),
        ("-cc", 2),
        ("--c", 0),
        ("cc-c", 2),
        ("gcc", 0),
        ("pc", 1),
        ("-pcc", 2),
        ("cgc", 1),
    ],
)
def test_a_streak_counts_back_from_today(days, expected):
    today, names = date(2027, 1, 2), {"c": "completed", "g": "given_up", "p": "playing"}
    played = {str(today - timedelta(days=ago)): names[s] for ago, s in enumerate(days) if s != "-"}
    assert streak(played, today) == expected


def test_everyone_gets_the_same_dice_and_sees_only_friends_by_name(site):
    me, friend, stranger = site.players(3)
    me.befriend(friend)
    day = me.today()
    deal = day["deal"]
    assert deal == site.guest().today()["deal"]
    assert (deal["ruleset"], deal["secret"], day["streak"]) == ("yacht", None, 0)
    assert 0 < deal["closes_at"] - day["now"] <= DAY
    before = sum(each["count"] for each in results(me, deal)["histogram"])

    mine = me.finish(me.attempt(deal, rival="hard"))
    theirs = friend.finish(friend.attempt(deal), worst_action)
    assert total(stranger.finish(stranger.attempt(deal))) == total(mine)

    shown = results(me, deal)
    assert {row["user"]: row["score"] for row in shown["standings"]} == {
        me.id: total(mine),
        friend.id: total(theirs),
    }
    assert sum(each["count"] for each in shown["histogram"]) == before + 3
    assert stranger.name not in str(shown)
    assert results(site.guest(), deal)["standings"] == []
    assert set(shown["cpu"]) == {"easy", "normal", "hard"}
    assert mine["game"]["rival"]["total"] == shown["cpu"]["hard"]
    review = ok(me.post(f"/api/games/{mine['game']['id']}/review"))
    assert shown["attempt"]["loss"] == pytest.approx(review["players"][0]["loss"])
    assert me.today()["streak"] == 1


def test_an_attempt_joins_history_and_stats_but_not_the_leaderboard(server):
    player = server.player()
    day, solo = player.today(), player.start()
    ended = player.finish(player.attempt(day["deal"]))

    (past,) = ok(player.get("/api/history"))["games"]
    assert (past["game"], past["deal"]["date"]) == (ended["game"]["id"], day["date"])
    assert ok(player.get("/api/stats?ruleset=yacht"))["best"] == total(ended)
    assert ok(player.get("/api/leaderboard?ruleset=yacht"))["me"] is None
    assert player.game(solo["game"]["id"])["game"]["status"] == "playing"


def test_a_new_solo_game_leaves_the_attempt_alone_and_resigning_uses_it_up(server):
    player = server.player()
    deal = player.today()["deal"]
    rolled = player.move(player.attempt(deal))
    player.start()
    assert server.player(player.name).attempt(deal)["game"] == rolled["game"]

    resigned = player.move(rolled, RESIGN)
    assert player.attempt(deal)["game"] == resigned["game"]
    assert results(player, deal)["standings"] == []
    assert (player.today()["streak"], player.today()["attempt"]["status"]) == (0, "given_up")


def test_two_devices_that_start_at_once_get_one_game(site):
    for _ in range(3):
        first = site.player()
        devices = [first, *(site.player(first.name) for _ in range(3))]
        deal = first.today()["deal"]
        with ThreadPoolExecutor(4) as threads:
            started = list(threads.map(lambda device, deal=deal: device.attempt(deal), devices))
        assert len({each["game"]["id"] for each in started}) == 1
        assert len(ok(first.get("/api/games"))["games"]) == 1


def test_two_servers_make_one_deal_for_a_day(tmp_path, cache_dir, postgres, redis):
    with Site.of_two(tmp_path, cache_dir, postgres, redis) as site:
        guests = [site.guest() for _ in range(6)]
        for days in range(1, 4):
            with ThreadPoolExecutor(6) as threads:
                answers = list(threads.map(lambda guest: guest.today()["deal"], guests))
            assert answers == [answers[0]] * 6
            assert site.sql("SELECT count(*) FROM deals") == [(days,)]
            pass_midnight(site)


def test_a_game_under_way_at_midnight_counts_for_its_own_day_and_then_reveals(own_site):
    player, late = own_site.players(2)
    old = player.today()["deal"]
    state = player.move(player.attempt(old))
    yesterday = pass_midnight(own_site, minutes_ago=29)

    assert player.today()["deal"]["id"] != old["id"]
    assert refusal(late.try_deal(old)) == (409, "deal_closed")
    assert refusal(own_site.guest().try_deal(old)) == (409, "deal_closed")
    assert refusal(late.try_deal(old, practice=True)) == (409, "deal_not_revealed")
    assert player.attempt(old)["game"]["secret"] is None

    ended = player.finish(state)["game"]
    assert ended["secret"] == ended["deal"]["secret"] is not None
    assert ok(player.get(f"/api/daily?date={yesterday}"))["attempt"]["status"] == "completed"
    assert player.today()["streak"] == 1
    player.finish(player.attempt(player.today()["deal"]))
    assert player.today()["streak"] == 2

    practice = late.finish(late.attempt(old, practice=True))
    assert (practice["game"]["practice"], total(practice)) == (True, ended["players"][0]["total"])
    assert results(late, old)["attempt"] is None
    month = ok(player.get(f"/api/daily/calendar?month={yesterday[:7]}"))
    assert (month["first"], month["days"][0]["attempt"]["game"]) == (yesterday, ended["id"])


def test_half_an_hour_after_closing_unfinished_attempts_are_abandoned(site):
    player, guest = site.player(), site.guest()
    (deal,) = player.challenge()["deals"]
    stored, held = player.move(player.attempt(deal)), guest.move(guest.attempt(deal))
    close_deal(site, deal, minutes_ago=30)

    assert player.try_move(stored, {"type": "roll"}).status_code == 409
    eventually(lambda: player.game(stored["game"]["id"])["game"]["ended"] == "abandoned")
    assert results(player, deal)["deal"]["secret"]
    assert results(player, deal)["standings"] == []
    assert guest.try_move(held, {"type": "roll"}).json()["game"]["ended"] == "abandoned"


def test_a_deal_that_nobody_is_playing_is_revealed_as_it_closes_and_a_guest_plays_on(site):
    player, guest = site.player(), site.guest()
    (deal,) = player.challenge()["deals"]
    held = guest.move(guest.attempt(deal))
    close_deal(site, deal)

    eventually(lambda: results(player, deal)["deal"]["secret"])
    assert guest.finish(held)["game"]["ended"] == "completed"


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ("2020-01-01", 404),
        ("9999-12-31", 404),
        ("2026-02-30", 400),
        ("0000-01-01", 400),
        ("today", 400),
        ("２０２６-０１-０１", 400),
    ],
)
def test_a_day_without_a_deal_is_refused(server, typed, status):
    assert server.guest().get("/api/daily", params={"date": typed}).status_code == status
