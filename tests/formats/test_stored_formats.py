"""Each numbered folder holds a database and tokens as a release wrote them. Never edit one."""

import json
from pathlib import Path

import pytest

from tests.formats.samples import FRIEND, assert_opens_whole, restore
from tests.support.players import Match, ok
from tests.support.sites import Site

SAMPLES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda folder: folder.name)
def test_what_a_release_stored_opens_whole_and_plays_on(new_server, empty_database, sample):
    expected = json.loads((sample / "expected.json").read_text(encoding="utf-8"))
    restore(sample, empty_database)
    server = new_server(database_url=empty_database, secret_key=expected["secret_key"])
    player = server.player(expected["player"])
    assert_opens_whole(player, expected)
    match = Match(player.socket(), server.player(FRIEND).socket())
    assert match.finish()["ended"] == "completed"


def test_format_2s_analyses_and_drills_outlast_the_move_to_summaries(new_server, empty_database):
    expected = json.loads((SAMPLES[1] / "expected.json").read_text(encoding="utf-8"))
    restore(SAMPLES[1], empty_database)
    server = new_server(start=False, database_url=empty_database, secret_key=expected["secret_key"])
    site = Site([server])
    analyses = site.sql("SELECT game_id, analysis FROM results WHERE analysis IS NOT NULL")
    drills = site.sql("SELECT * FROM mistakes ORDER BY id")
    assert analyses and drills

    player = server.start().player(expected["player"])
    files = ok(player.get("/api/me/export"))["games"]
    exported = {file["game"]["id"]: file["analysis"] for file in files if file["analysis"]}
    assert exported == {id: json.loads(analysis) for id, analysis in analyses}
    for game_id in exported:
        ok(player.post(f"/api/games/{game_id}/result"))
    assert (
        site.sql("SELECT * FROM mistakes WHERE user_id = :id ORDER BY id", id=player.id) == drills
    )
