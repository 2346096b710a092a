"""A tournament through crashes, outages and a lost key."""

from tests.support.sites import Site
from tests.support.tournaments import Tournament
from yachtclub.clock import HOUR


def crash_for_an_hour(server, *stages):
    """It dies, and is found in the last of these stages if any is given."""
    server.kill()
    sql = Site([server]).sql
    sql("UPDATE servers SET beat_at = beat_at - :hour", hour=HOUR)
    sql("UPDATE tournaments SET due_at = due_at - :hour", hour=HOUR)
    for stage in stages:
        sql("UPDATE tournaments SET stage = :stage, due_at = NULL", stage=stage)
    server.start()


def test_it_goes_on_after_a_crash_in_any_stage_with_the_time_given_back(new_server):
    server = new_server()
    host, absent = server.player(), server.player()
    cup = Tournament(server, host, host, absent)
    crash_for_an_hour(server, "seating")
    cup.until(round=1)
    scored = cup.take_turn(host)

    crash_for_an_hour(server)
    shown = cup.read()
    assert (shown["round"], shown["thinking"]) == (1, 1) and shown["deadline"] > shown["now"]

    crash_for_an_hour(server, "closing")
    cup.until(rounds_closed=1)
    assert cup.game_of(host)["game"]["version"] == scored["game"]["version"]
    assert cup.game_of(absent)["game"]["round"] == 2

    end = cup.finish(host)
    server.kill()
    cup.site.sql("UPDATE attempts SET loss = NULL")
    cup.site.sql("UPDATE tournaments SET stage = 'judging'")
    server.start()
    assert cup.until(status="finished")["standings"] == end["standings"]


def test_a_lost_key_calls_off_one_under_way_and_deals_a_waiting_one_again(new_server):
    server = new_server(secret_key="a" * 32)
    host = server.player()
    waiting, playing = Tournament(server, host, host), Tournament(server, host, host).start()
    server.stop()
    server.settings["secret_key"] = "b" * 32
    assert playing.page in server.command("reseal", "--discard-unreadable").stdout
    server.start()
    assert (playing.read()["called_off"], playing.read()["game"]) == (True, None)
    assert waiting.start().take_turn(host)["game"]["round"] == 2
