"""What the privacy page says is stored, exported and erased."""

import secrets

import pytest

from tests.support.players import Match, ok
from tests.support.training import answer, next_puzzle, options
from yachtclub.store.schema import metadata

pytestmark = pytest.mark.slow

# The privacy page lists these as keeping a deleted player's id.
MAY_KEEP_THE_ID = {"games", "seats", "admin_log", "bans", "news", "rooms"}
GO_SOON_AFTER_A_SOCKET = {"connections", "departures"}


def tables_with(site, text):
    return {name for name in metadata.tables if text in str(site.sql(f"SELECT * FROM {name}"))}


def test_a_player_can_download_what_they_did_and_deleting_leaves_none_of_their_words(
    moderated, admin
):
    player, other = moderated.players(2)
    title, new_name, guest_name = (f"t{secrets.token_hex(6)}" for _ in range(3))
    player.befriend(other)
    player.finish(player.attempt(player.today()["deal"]))
    challenge = player.challenge(title=title, invite=other.id)
    other.finish(other.attempt(challenge["deals"][0]))
    player.finish(player.start("local", players=[player.name, guest_name]))
    puzzle = next_puzzle(player)
    ok(answer(player, puzzle, options(player, puzzle)[0]["action"]))
    ok(player.get("/api/stats/leaks?ruleset=yacht"))
    Match.in_room(player, other).finish()
    for reporter, reported in ((player, other), (other, player)):
        ok(reporter.post("/api/reports", json={"user": reported.id, "reason": "stalling"}))
    ok(admin.post(f"/api/admin/players/{player.id}/rename", json={"name": new_name}))

    data = ok(player.get("/api/me/export"))
    parts = ("attempts", "challenges", "entered", "reports", "admin_actions")
    assert [len(data[part]) for part in parts] == [1] * len(parts)
    assert (len(data["games"]), len(data["training"]["puzzle_answers"])) == (3, 1)
    words = (player.name, new_name, title, guest_name, player.friend_code)
    assert all(tables_with(moderated, word) for word in words)

    ok(player.delete("/api/me"))

    assert [tables_with(moderated, word) for word in words] == [set()] * len(words)
    assert tables_with(moderated, player.id) <= MAY_KEEP_THE_ID | GO_SOON_AFTER_A_SOCKET
