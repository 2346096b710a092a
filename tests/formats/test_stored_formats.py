"""Each numbered folder holds a database and tokens as a release wrote them. Never edit one."""

import json
from pathlib import Path

import pytest

from tests.formats.samples import FRIEND, assert_opens_whole, restore
from tests.support.players import Match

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
