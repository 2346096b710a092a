import asyncio
import gc
import threading
import weakref

import pytest
from sqlalchemy import event, text

from tests.support.direct import DirectServices
from tests.support.loops import run_async
from yachtclub.games.stored.repository import Change
from yachtclub.games.table import Table
from yachtclub.notices import Notice
from yachtclub.refusals import Refusal
from yachtclub.rules import YACHT, Roll, Score
from yachtclub.settings import Settings
from yachtclub.store.engine import open_engine
from yachtclub.store.queries import games, users


def run(services, scenario):
    """On a thread of its own, since Playwright may hold this one's event loop."""

    async def connected():
        async with services.connected():
            return await scenario()

    return run_async(connected())


def start_solo(services, user_id):
    return services.database.write(services.games.start_solo, user_id, YACHT)


async def as_one_group(services, *writes):
    """Keeps a writer busy until all of them are waiting, so that SQLite commits them together."""
    busy, go_on = threading.Event(), threading.Event()
    gate = asyncio.create_task(services.database.write(lambda tx: (busy.set(), go_on.wait())))
    await asyncio.to_thread(busy.wait)
    group = asyncio.gather(*writes, return_exceptions=True)
    await asyncio.sleep(0)
    go_on.set()
    await gate
    return await group


def test_one_failure_in_a_group_undoes_only_itself_and_announces_nothing(services):
    ids, heard = services.sign_up("a", "b", "c", "d"), []
    services.bus.subscribe("test", lambda notice: heard.append(notice.text))

    def rename(tx, user_id, failure):
        users.change(tx, user_id, name="renamed")
        tx.announce(Notice(["test"], "message", user_id))
        if failure == "refusal":
            raise Refusal("stale")
        if failure == "database":
            users.change(tx, user_id, name=None)

    failures = zip(ids, (None, "refusal", "database", None), strict=True)
    outcomes = run(
        services,
        lambda: as_one_group(services, *(services.database.write(rename, *f) for f in failures)),
    )
    assert [outcome and outcome.code for outcome in outcomes] == [
        None,
        "stale",
        "unavailable",
        None,
    ]
    names = [services.read(lambda tx, id=id: users.find(tx, id=id)).name for id in ids]
    assert names == ["renamed", "b", "c", "renamed"]
    assert sorted(heard) == sorted([ids[0], ids[3]])  # PostgreSQL commits them side by side.


def test_waiting_moves_share_one_commit(services):
    ids, commits = services.sign_up(*"abcdef"), []

    async def scenario():
        started = [await start_solo(services, id) for id in ids]
        event.listen(services.database.engine, "commit", commits.append)
        moves = (services.games.move(s.game.id, s.accounts[0], 0, Roll()) for s in started)
        return await as_one_group(services, *moves)

    assert [table.game.version for table in run(services, scenario)] == [1] * 6
    assert len(commits) == 2  # The write that kept the writer busy, and the six moves.


def test_of_two_moves_against_one_version_one_wins_and_the_group_goes_on(services):
    first, second = services.sign_up("a", "b")

    async def scenario():
        one, other = [(await start_solo(services, id)).game.id for id in (first, second)]
        outcomes = await as_one_group(
            services,
            services.games.move(one, first, 0, Roll(salt="1")),
            services.games.move(one, first, 0, Roll(salt="2")),
            services.games.move(other, second, 0, Roll(salt="3")),
        )
        return outcomes, [services.read(games.get, [id])[id][0].moves for id in (one, other)]

    outcomes, stored = run(services, scenario)
    (loser,) = (outcome for outcome in outcomes if isinstance(outcome, Refusal))
    assert loser.code == "stale"
    assert stored == ["0p:r:2 " if loser is outcomes[0] else "0p:r:1 ", "0p:r:3 "]


def test_a_stale_move_is_not_taken_for_saved_beside_a_good_one_in_the_same_game(services):
    (user_id,) = services.sign_up("a")

    async def scenario():
        old = await start_solo(services, user_id)
        new = await services.games.move(old.game.id, user_id, 0, Roll(salt="1"))
        commit = services.database.group_commit(services.repository.save_all)
        changes = [Change(t, t._replace(game=t.game.play(Roll(salt="2")))) for t in (new, old)]
        return await as_one_group(services, *map(commit, changes))

    good, stale = run(services, scenario)
    assert (good.game.version, isinstance(stale, Table)) == (2, False)
    assert services.repository.cache.get(good.game.id) == good


@pytest.mark.parametrize("migrated_database", ["sqlite"], indirect=True)
def test_a_line_of_urgent_writes_does_not_starve_the_others(services):
    async def scenario():
        order, write = [], services.database.write_once
        urgent = [write(lambda tx: order.append("urgent"), urgent=True) for _ in range(200)]
        await as_one_group(services, *urgent, write(lambda tx: order.append("ordinary")))
        return order

    assert run(services, scenario)[-1] == "urgent"


def test_a_move_that_cannot_be_written_fails_alone_in_its_group(services):
    ids = services.sign_up(*"abc")

    async def scenario():
        tables = [await start_solo(services, id) for id in ids]
        # No column holds such a deadline.
        spoilt = tables[1]._replace(deadline=2**63)
        services.repository.cache.put(spoilt)
        moves = (services.games.move(t.game.id, t.accounts[0], 0, Roll()) for t in tables)
        return await as_one_group(services, *moves)

    first, failed, last = run(services, scenario)
    assert (first.game.version, isinstance(failed, Exception), last.game.version) == (1, True, 1)


def test_writes_and_reads_go_on_after_postgresql_dropped_every_connection(postgres, cache_dir):
    given = Settings(database_url=postgres.new_database(), cache_dir=cache_dir, secret_key="k" * 32)
    others = text(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    with DirectServices(given) as services:
        (user_id,) = services.sign_up("a")
        database, killer = services.database, open_engine(given.database)

        async def after_a_drop(call):
            await asyncio.gather(*(database.read(users.find_unbanned, user_id) for _ in range(8)))
            with killer.begin() as connection:
                assert any(connection.execute(others).scalars())
            return await call

        async def scenario():
            await after_a_drop(database.write(users.change, user_id, name="b"))
            return await after_a_drop(database.read(users.find_unbanned, user_id))

        assert run(services, scenario).name == "b"
        killer.dispose()


def test_a_cache_that_is_behind_neither_refuses_a_good_move_nor_accepts_a_stale_one(services):
    (user_id,) = services.sign_up("a")

    def move_on_another_server(tx, game_id):
        before = services.repository.load(tx, game_id)
        services.repository.save(tx, before, before._replace(game=before.game.play(Roll())))

    async def scenario():
        game_id = (await start_solo(services, user_id)).game.id
        services.write(move_on_another_server, game_id)
        scored = await services.games.move(game_id, user_id, 1, Score("ones"))
        services.write(move_on_another_server, game_id)
        (late,) = await as_one_group(services, services.games.move(game_id, user_id, 2, Roll()))
        return scored.game.version, late.code, late.game["version"]

    assert run(services, scenario) == (2, "stale", 3)


@pytest.mark.parametrize("refused", [False, True])
def test_a_write_is_freed_without_the_collector_which_a_busy_server_seldom_runs(services, refused):
    made = []

    def work(tx):
        made.append(weakref.ref(tx))
        tx.do_last(lambda: tx.value(text("SELECT 1")))
        if refused:
            raise Refusal("stale")

    gc.disable()
    try:
        run(services, lambda: asyncio.gather(services.database.write(work), return_exceptions=True))
        assert [tx() for tx in made] == [None]
    finally:
        gc.enable()
