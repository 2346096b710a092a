"""The read-only socket, for those who are not signed in."""

from contextlib import suppress

from tests.support.loops import run_async
from tests.support.players import Match, ok
from yachtclub.refusals import Refusal
from yachtclub.services import Services
from yachtclub.settings import Settings


def test_a_reader_watches_a_match_while_its_link_is_on_and_can_change_nothing(site):
    host, guest = site.players(2)
    match, reader = Match.in_room(host, guest), site.guest().socket(path="/ws/read")
    reader.send("watch", game=match.id)
    assert reader.expect_error() == "not_found"
    ok(host.put(f"/api/games/{match.id}/watch-link", json={"on": True}))
    reader.send("watch", game=match.id)
    reader.expect_game(version=0)
    match.move()
    reader.expect_game(version=1)
    reader.move(match.game)
    assert reader.expect_error() == "sign_in_required"
    ok(host.put(f"/api/games/{match.id}/watch-link", json={"on": False}))
    assert reader.expect("error")["error"]["game_id"] == match.id


def test_a_session_gives_a_reader_no_rights(server):
    reader = server.player().socket(path="/ws/read")
    for command in ({"type": "queue", "ruleset": "yacht"}, {"type": "count_waiting"}):
        reader.send(**command)
        assert reader.expect_error() == "sign_in_required"
    reader.send("follow", tournament="0" * 20)
    assert reader.expect_error() == "not_found"


def test_readers_are_limited_by_address_and_in_all_and_one_who_leaves_makes_room(tmp_path):
    hub = Services(Settings(data_dir=tmp_path)).hub

    def join(address):
        with suppress(Refusal):
            return hub.join_as_reader(address, most_of_address=2, most=3)

    async def scenario():
        joined = [join(address) for address in ("hall", "hall", "hall", "home", "train")]
        await hub.leave(joined[0])
        return [reader is not None for reader in (*joined, join("hall"))]

    admitted = run_async(scenario())
    assert admitted == [True, True, False, True, False, True]
