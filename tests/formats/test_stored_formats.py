"""Each numbered folder holds a database and tokens as a release wrote them. Never edit one."""

import json
from pathlib import Path

import pytest

from tests.formats.samples import FRIEND, assert_opens_whole, restore
from tests.support.players import Match, ok
from tests.support.sites import Site
from yachtclub.clock import japan_date, start_of_japan_date
from yachtclub.scores import stats
from yachtclub.store import Tx
from yachtclub.store.engine import open_engine, reading, writing
from yachtclub.store.migrate import migrate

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
    for name, code in expected.get("transfer_codes", {}).items():
        device = server.guest()
        device.post("/auth/transfer", data={"code": code})
        assert ok(device.get("/api/me"))["name"] == name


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
    assert site.sql("SELECT * FROM mistakes WHERE user_id = :id ORDER BY id", id=player.id) == [
        (*drill, start_of_japan_date(japan_date(due_at)) if streak else due_at, streak)
        for *drill, due_at, streak in drills
    ]


def test_format_2s_rankings_and_records_are_mended(empty_database):
    restore(SAMPLES[1], empty_database)
    engine = open_engine(empty_database)
    with writing(engine) as connection:
        sql = connection.exec_driver_sql
        # As if the second game of a challenge had been claimed before the first was begun.
        claimed, entrant = sql("SELECT game_id, user_id FROM attempts WHERE NOT listed").one()
        sql(f"UPDATE games SET created_at = 0 WHERE id = '{claimed}'")
        sql(f"UPDATE entrants SET games = '{claimed} ' WHERE user_id = '{entrant}' AND score > 0")
        # A match that its first seat won, as if a CPU had sat in the other.
        game_id, user_id, ruleset = sql(
            "SELECT game_id, results.user_id, ruleset FROM results JOIN seats USING (game_id, seat)"
            " WHERE mode = 'room' AND counted AND place = 1"
            " AND game_id NOT IN (SELECT game_id FROM seats WHERE seat = 2)"
        ).first()
        sql(f"UPDATE seats SET cpu = 'master' WHERE game_id = '{game_id}' AND place = 2")

    migrate(engine)
    with reading(engine) as connection:
        sql = connection.exec_driver_sql
        listed = sql("SELECT user_id FROM attempts WHERE listed").scalars().all()
        ranked = sql("SELECT user_id FROM entrants WHERE games IS NOT NULL").scalars().all()
        assert (listed, len(listed), entrant in listed) == (ranked, 1, False)
        for mode in ("room", None):
            levels = stats.report(Tx(connection, 0), user_id, ruleset, mode)["levels"]
            assert levels[-1] == {"level": "master", "wins": 1, "draws": 0, "losses": 0}
    engine.dispose()
