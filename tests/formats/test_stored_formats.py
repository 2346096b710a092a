"""Each numbered folder holds a database and tokens as a release wrote them. Never edit one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.players import Match, ok

SAMPLES = sorted(Path(__file__).parent.glob("[0-9]*"))


def holds(actual, expected):
    """Later releases may add fields."""
    if isinstance(expected, dict):
        return all(holds(actual[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(holds, actual, expected))
    return actual == expected


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda folder: folder.name)
def test_what_a_release_stored_opens_whole_and_plays_on(new_server, tmp_path, sample):
    expected = json.loads((sample / "expected.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as database:
        database.executescript((sample / "database.sql").read_text(encoding="utf-8"))
    url = f"sqlite:///{tmp_path}/old.sqlite3"
    server = new_server(database_url=url, secret_key=expected["secret_key"])
    player = server.player(expected["player"])
    for route, reply in expected["replies"].items():
        assert holds(ok(player.get(route)), reply), route
    for saved in expected["sealed"]:
        route = f"/api/games/{saved['game']['id']}/state"
        assert holds(ok(player.post(route, json={"token": saved["token"]}))["game"], saved["game"])
        assert player.finish(saved)["game"]["ended"] == "completed"
    (friend,) = ok(player.get("/api/friends"))["friends"]
    match = Match(player.socket(), server.player(friend["name"]).socket())
    assert match.finish()["ended"] == "completed"
