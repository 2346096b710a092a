"""The read-only socket, for those who are not signed in."""

from tests.support.players import Match, ok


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
