"""A site that release 1 itself has run is upgraded in place."""

import signal
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select

from tests.formats import samples
from tests.support.audit import assert_records_follow_from_games
from tests.support.forking import run_python
from tests.support.players import Match, ok
from tests.support.sites import Site
from yachtclub.store.engine import open_engine, reading
from yachtclub.store.migrate import migrate

KILLED_AT_A_STATEMENT = """
import os, signal, sys
from sqlalchemy import event
from yachtclub.store.engine import open_engine
from yachtclub.store.migrate import migrate

engine = open_engine(sys.argv[1])

@event.listens_for(engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if sys.argv[2] in statement:
        os.kill(os.getpid(), signal.SIGKILL)

migrate(engine)
"""


def everything(engine):
    tables = MetaData()
    with reading(engine) as connection:
        tables.reflect(connection)
        return {
            name: [row._asdict() for row in connection.execute(select(table).order_by(*table.c))]
            for name, table in tables.tables.items()
        }


def test_nothing_is_lost_and_live_matches_and_open_rooms_go_on(
    new_server, empty_database, release_1, redis
):
    shared = {"database_url": empty_database, "redis_url": redis.url, "secret_key": samples.KEY}
    server = new_server(tree=release_1, turn_seconds=600, **shared)
    expected = samples.populate(server)
    host, knocker, invited = (server.player() for _ in range(3))
    host.befriend(invited)
    rooms = [host.open_room(clock="fast"), host.open_room(invite=invited.id)]
    assert knocker.join(rooms[0]).status_code == 202
    shown = [ok(host.get(f"/api/rooms/{id}")) for id in rooms]

    server.tree = None
    refused = server.command("migrate")
    assert (refused.returncode, "stop every server" in refused.stderr) == (1, True)
    server.restart()

    player = server.player(samples.PLAYER)
    for id, before in zip(rooms, shown, strict=True):
        room = ok(host.get(f"/api/rooms/{id}"))
        assert room["link"].startswith(before.pop("link"))  # The host's key follows.
        assert room.items() >= before.items()
    assert ok(host.post("/api/friends", json={"user": knocker.id}))["game"]["mode"] == "room"
    samples.assert_opens_whole(player, expected)
    match = Match(player.socket(), server.player(samples.FRIEND).socket())
    assert match.finish()["match"]["ratings"]
    assert_records_follow_from_games(Site([server]), player)


@pytest.mark.slow
@pytest.mark.parametrize("statement", ["UPDATE games", "DROP TABLE site"])
def test_a_migration_that_is_killed_halfway_leaves_the_old_data_whole(empty_database, statement):
    samples.restore(Path(__file__).parent / "1", empty_database)
    engine = open_engine(empty_database)
    before = everything(engine)

    run = run_python("-c", KILLED_AT_A_STATEMENT, empty_database, statement)

    assert run.returncode == -signal.SIGKILL
    assert everything(engine) == before
    migrate(engine)
    assert len(everything(engine)["games"]) == len(before["games"]) > 0
    engine.dispose()
