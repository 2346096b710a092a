"""On PostgreSQL, what holds up one player's rows or one server's clock holds up nobody else."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import text

from tests.support.operating import CustomServer, events
from tests.support.players import RESIGN, Match, ok
from tests.support.servers import eventually
from yachtclub.clock import now_ms

pytestmark = pytest.mark.slow

OWN_ROWS = [
    "users WHERE id = :id",
    "games WHERE id IN (SELECT game_id FROM seats WHERE user_id = :id)",
    "rooms WHERE host_id = :id",
    *(
        f"{table} WHERE user_id = :id"
        for table in ("seats", "sessions", "connections", "tickets", "ratings", "stat_sums")
    ),
]
AN_HOUR_FAST = """
import time
real = time.time_ns
time.time_ns = lambda: real() + 3600 * 10**9
from yachtclub.cli import main
main()
"""


@pytest.fixture
def site(shared_pair):
    yield shared_pair
    shared_pair.dismiss_players()


@contextmanager
def stalled(site, player):
    """Some transaction locks all of the player's rows, and does not end."""
    with site.transaction() as connection:
        for rows in OWN_ROWS:
            connection.execute(text(f"SELECT 1 FROM {rows} FOR UPDATE"), {"id": player.id})
        yield


def until_done(request):
    """As a page does, it sends the request again while the answer is `unavailable`."""
    return eventually(lambda: (reply := request()).status_code != 503 and reply, seconds=120)


def test_a_transaction_that_stalls_on_one_players_rows_delays_nobody_else(site):
    stuck, opponent, waiter = site.players(3)
    match = Match.random(stuck, opponent)
    solo = stuck.start()
    in_queue = waiter.socket()
    in_queue.send("queue", ruleset="yacht")
    in_queue.expect("queued")
    # More of them than a server has threads that write.
    requests = [lambda: stuck.patch("/api/me", json={"name": "stuck"})] * 15
    requests += [lambda: stuck.try_move(solo, {"type": "roll"})]
    requests += [lambda: stuck.try_move({"game": match.game}, RESIGN)]

    with ThreadPoolExecutor(len(requests)) as threads:
        with stalled(site, stuck), stalled(site, waiter):
            held_up = [threads.submit(until_done, request) for request in requests]
            others = Match.random(*site.players(2))
            assert waiter not in others.players
            others.move()
            expire = "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = :id"
            site.sql(expire, id=others.id)
            others.sockets[0].expect("game", lambda message: message["game"]["turn"] == 1)
            Match.in_room(*site.players(2)).finish()
            assert not any(request.done() for request in held_up)
        assert all(request.result().is_success for request in held_up)
    assert ok(opponent.get("/api/stats?ruleset=yacht"))["wins"] == 1


def test_a_stalled_host_keeps_nobody_who_knocked_from_a_random_match(site):
    host, knocker = site.players(2)
    ok(knocker.join(room_id := host.open_room()))
    with site.transaction() as connection:
        connection.execute(text(f"SELECT 1 FROM knocks WHERE room_id = '{room_id}' FOR UPDATE"))
        Match.random(knocker, site.player())
    assert ok(host.post("/api/friends", json={"user": knocker.id}))["game"] is None


def test_one_stalled_game_does_not_keep_the_site_from_recovering_from_an_outage(site):
    stuck, other = Match.in_room(*site.players(2)), Match.in_room(*site.players(2))

    def outage_was_made_up_for():
        site.sql("UPDATE servers SET beat_at = beat_at - 3000")
        time.sleep(0.6)
        return other.players[0].game(other.id)["game"]["deadline"] > other.game["deadline"]

    with stalled(site, stuck.players[0]):
        eventually(outage_was_made_up_for)
        Match.random(*site.players(2))


def test_a_server_with_a_wrong_clock_goes_by_the_databases(site, tmp_path, cache_dir):
    program = [sys.executable, "-c", AN_HOUR_FAST, "serve"]
    settings = {k: v for k, v in site.servers[0].settings.items() if k != "cache_dir"}
    with closing(CustomServer(tmp_path, cache_dir, program, **settings)) as fast:
        earliest = now_ms()
        match = Match.in_room(site.player(), site.player())
        fast.start()
        for seat, player in enumerate(match.players):
            match.sockets[seat] = player.socket(fast.url)
        match.move()
        deadline = match.move()["deadline"] - match.game["match"]["turn_ms"]
        told = match.mover.player.get(f"{fast.url}/api/games/{match.id}").json()["now"]

        assert earliest < deadline < now_ms() + 60_000
        assert earliest < told < now_ms() + 60_000
        assert match.game["match"]["timeouts"] == [0, 0]
        assert all(event.get("milliseconds", 0) < 3_000_000 for event in events(fast))
        fast.stop()
