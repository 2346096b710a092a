"""Each limit refuses clearly, counts across servers, and leaves room for real use."""

import json
from contextlib import suppress

import pytest
from redis import Redis
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.nicknames import friend_link, try_joining
from tests.support.operating import ROOT, new_address
from tests.support.players import Match, ok, refusal
from tests.support.servers import eventually
from tests.support.sites import Site
from yachtclub.bus import Bus
from yachtclub.web import limits

QUESTION = {"ruleset": "yacht", "dice": [1, 2, 3, 4, 6], "rolls_left": 2}
SOLO = {"ruleset": "yacht", "mode": "solo", "practice": True}
CLASS_SIZE = 40


@pytest.fixture(scope="module")
def servers(tmp_path_factory, cache_dir, postgres, redis):
    folder = tmp_path_factory.mktemp("limited")
    with Site.of_two(folder, cache_dir, postgres, redis, rate_limits="on") as site:
        yield site.servers


@pytest.fixture
def counters(redis):
    with Redis.from_url(redis.url) as client:
        yield client


@pytest.fixture
def leave(counters):
    """Uses a limit up but for `left`, in a window that cannot end during the test."""

    def set_count(left, limit, who):
        counters.set(f"yacht:count:{limit.name}:{who}", limit.most - left, ex=3600)

    return set_count


@pytest.fixture
def twins(servers, new_client):
    """One player, at each of the servers."""
    first = new_client(servers[0]).sign_in()
    return first, new_client(servers[1]).sign_in(first.name)


def assert_told_to_wait(response):
    error = response.json()["error"]
    assert (response.status_code, error["code"], error["retryable"]) == (429, "rate_limited", True)
    assert f"{response.headers['Retry-After']}秒" in error["message"]


def review_of_a_resigned_game(client):
    state = client.move(client.start(), {"type": "resign"})
    return client.post(f"/api/games/{state['game']['id']}/review", json={"token": state["token"]})


@pytest.mark.parametrize(
    ("limit", "ask"),
    [
        (limits.REQUESTS, lambda client: client.get("/api/rulesets")),
        (limits.NEW_GAMES, lambda client: client.post("/api/games", json=SOLO)),
        (limits.COACHING, lambda client: client.post("/api/analysis", json=QUESTION)),
        (limits.REVIEWS, review_of_a_resigned_game),
        (limits.SIGN_INS, lambda client: client.post("/auth/demo", data={"name": "はなこ"})),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_limit_by_address_holds_across_servers_and_spares_other_addresses(
    servers, new_client, address, leave, limit, ask
):
    leave(1, limit, address)
    assert not ask(new_client(servers[0])).is_error
    assert_told_to_wait(ask(new_client(servers[1])))
    assert not ask(new_client(servers[1], new_address())).is_error


@pytest.mark.parametrize(
    ("limit", "ask"),
    [
        (limits.NEW_ROOMS, lambda me, _: me.post("/api/rooms", json={"ruleset": "yacht"})),
        (limits.FRIEND_REQUESTS, lambda me, you: me.post("/api/friends", json={"user": you.id})),
        (limits.KNOCKS, lambda me, you: me.join(you.open_room())),
        (limits.RENAMES, lambda me, _: me.patch("/api/me", json={"name": "たろう"})),
        (limits.EXPORTS, lambda me, _: me.get("/api/me/export")),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_limit_by_player_holds_across_servers_and_spares_their_neighbour(
    servers, new_client, twins, leave, limit, ask
):
    neighbour = new_client(servers[0]).sign_in()
    leave(1, limit, twins[0].id)
    ok(ask(twins[0], neighbour))
    assert_told_to_wait(ask(twins[1], neighbour))
    ok(ask(neighbour, new_client(servers[0]).sign_in()))


def test_past_the_request_limit_pages_and_sockets_say_so_and_probes_still_answer(
    twins, address, leave
):
    player = twins[0]
    leave(0, limits.REQUESTS, address)
    page = player.get("/")
    assert (page.status_code, "操作が多すぎます" in page.text) == (429, True)
    with pytest.raises(InvalidStatus) as refused:
        player.socket(source_address=(address, 0))
    assert refused.value.response.status_code == 429
    assert json.loads(refused.value.response.body)["error"]["code"] == "rate_limited"
    assert player.get("/healthz").is_success


def test_a_hall_of_500_joins_from_one_address_and_only_failed_tries_count_as_guesses(
    servers, new_client, address, leave, counters
):
    invitation = friend_link(new_client(servers[0]).sign_in())
    most = limits.NICKNAME_ACCOUNTS.most
    leave(most - 499, limits.NICKNAME_ACCOUNTS, address)
    for limit in (limits.FRIEND_LINK_MISSES, limits.TRANSFER_MISSES):
        leave(1, limit, address)
    last = new_client(servers[1])
    assert try_joining(last, invitation).status_code == 303
    assert int(counters.get(f"yacht:count:{limits.NICKNAME_ACCOUNTS.name}:{address}")) == 500
    leave(0, limits.NICKNAME_ACCOUNTS, address)
    visitor = new_client(servers[0])
    assert_told_to_wait(try_joining(visitor, invitation))

    assert refusal(try_joining(visitor, "/f/22222222")) == (403, "invitation_required")
    assert_told_to_wait(try_joining(visitor, "/f/22222222"))
    code = ok(last.post("/api/me/transfer-code"))["code"]
    tries = [visitor.post("/auth/transfer", data={"code": each}) for each in (code, "2" * 20, code)]
    assert [reply.status_code for reply in tries] == [303, 403, 429]


def test_a_player_who_guesses_room_ids_is_stopped_even_with_a_right_one(servers, new_client, twins):
    room_id = new_client(servers[0]).sign_in().open_room()
    wrong = f"{(int(room_id) + 1) % 10**6:06}"
    for guess in range(limits.ROOM_MISSES.most):
        assert refusal(twins[guess % 2].join(wrong)) == (404, "unknown_room")
    assert_told_to_wait(twins[0].join(room_id))


def test_new_accounts_do_not_renew_an_address_s_guesses(servers, new_client, address, leave):
    leave(1, limits.ROOM_MISSES_BY_ADDRESS, address)
    assert refusal(new_client(servers[0]).sign_in().join("000000")) == (404, "unknown_room")
    assert_told_to_wait(new_client(servers[1]).sign_in().join("000000"))


def test_a_right_room_id_costs_no_guess(servers, new_client, twins, leave):
    room_id = new_client(servers[0]).sign_in().open_room()
    leave(1, limits.ROOM_MISSES, twins[0].id)
    assert [twin.join(room_id).status_code for twin in twins] == [202, 202]


@pytest.mark.parametrize("request_line", ["GET {}", "GET {}/qr.svg", "DELETE {}"])
def test_no_other_route_tells_a_stranger_which_rooms_exist(
    servers, new_client, twins, request_line
):
    room_id = new_client(servers[0]).sign_in().open_room()
    method, path = request_line.split()
    real, unknown = (
        twins[0].request(method, "/api/rooms/" + path.format(id)) for id in (room_id, "000000")
    )
    assert (real.status_code, real.content) == (unknown.status_code, unknown.content)


def test_one_socket_too_many_is_told_why_and_fits_once_another_closes(twins):
    sockets = [twins[number % 2].socket() for number in range(limits.SOCKETS_PER_PLAYER)]
    for socket in sockets:
        socket.drain()  # Or the extra one could be counted before it.
    extra = twins[0].socket()
    assert extra.expect_error() == "too_many_sockets"
    assert eventually(lambda: extra.connection.close_code) == 4429

    def is_let_in():
        with suppress(ConnectionClosed):
            return twins[1].socket().drain() == []

    sockets[0].close()
    eventually(is_let_in)


def test_a_flood_of_messages_is_refused_and_then_cut_off(twins):
    socket, codes = twins[0].socket(), set()
    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(100):
            for _ in range(100):
                socket.send("ping")
            for _ in range(100):
                codes.add(json.loads(socket.connection.recv(30)).get("error", {}).get("code"))
    assert closed.value.rcvd.code == 4429
    assert codes == {None, "rate_limited"}


def test_too_many_reactions_are_refused_and_the_match_goes_on(servers, new_client, leave):
    match = Match.in_room(*(new_client(server).sign_in() for server in servers))
    leave(0, limits.REACTIONS, match.mover.player.id)
    match.mover.send("react", game=match.id, reaction="wow")
    assert match.mover.expect_error() == "rate_limited"
    assert match.move()["version"] == 1


def test_a_classroom_behind_one_address_signs_in_practises_and_plays(servers, new_client, address):
    pupils = [new_client(servers[number % 2]).sign_in() for number in range(CLASS_SIZE)]
    for pupil in pupils:
        assert pupil.get("/").is_success
        pupil.move(pupil.start("cpu", practice=True))
        ok(pupil.post("/api/analysis", json=QUESTION))
        assert refusal(pupil.join("000000")) == (404, "unknown_room")
    for host, guest in zip(pupils[::2], pupils[1::2], strict=True):
        sockets = [pupil.socket(source_address=(address, 0)) for pupil in (host, guest)]
        host.befriend(guest)
        ok(guest.join(host.open_room()))
        assert Match(*sockets).move()["version"] == 1


def test_limits_leave_each_pupil_a_move_and_a_hint_every_two_seconds():
    def each_pupil_per_minute(limit):
        return limit.most / CLASS_SIZE * 60 / limit.seconds

    assert each_pupil_per_minute(limits.REQUESTS) >= 2 * 30
    assert each_pupil_per_minute(limits.COACHING) >= 30


def test_without_redis_a_counter_starts_again_after_its_window(monkeypatch):
    bus, now = Bus(), 100.0
    monkeypatch.setattr("yachtclub.bus.local.monotonic", lambda: now)

    def count(key):
        with pytest.raises(StopIteration) as done:
            bus.count(key, 60, 1).send(None)  # It never waits, so it needs no event loop.
        return done.value.value

    assert [count("a"), count("a"), count("b")] == [(1, 60), (2, 60), (1, 60)]
    now += 59
    bus.forget_old_counts()
    assert count("a") == (3, 1)
    now += 1
    assert count("a") == (1, 60)


def test_the_docs_give_every_rate_limit_as_it_is():
    page = (ROOT / "docs/limits.md").read_text()
    for limit in (value for value in vars(limits).values() if isinstance(value, limits.Limit)):
        assert f"| {limit.most:,} in {limit.seconds:,} s |" in page
