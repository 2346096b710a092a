"""Nothing that a visitor can repeat makes the server grow without end."""

import hashlib
import mmap
from types import SimpleNamespace
from unittest import mock

import psutil
import pytest
from fastapi.routing import iter_route_contexts
from starlette.routing import compile_path

from tests.support.forking import run_python
from tests.support.tour import open_tour
from yachtclub.app import create_app
from yachtclub.cli import tuning
from yachtclub.rules import RULESETS
from yachtclub.settings import Settings
from yachtclub.strategy.exact import distributions
from yachtclub.strategy.exact.states import state_space
from yachtclub.upkeep import garbage

LEAKING_CYCLES = """
import asyncio, gc, psutil
from yachtclub.cli.tuning import tune_interpreter
from yachtclub.upkeep.garbage import GarbageWatch

tune_interpreter()
watch, process = GarbageWatch(lambda: 1000), psutil.Process()
sizes, pins = [process.memory_info().rss], []
for _ in range(200):
    cycle = [b"x" * 100_000 for _ in range(50)]
    cycle.append(cycle)
    pins.append(b"x" * 1000)  # Keeps the heap from shrinking by itself.
    gc.collect(1)  # A cycle that is in use through a young collection becomes old.
    del cycle
    asyncio.run(watch.check())
    sizes.append(process.memory_info().rss)
print(max(sizes) / sizes[0])
"""


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_building_masters_table_holds_fewer_than_a_third_of_its_rows(ruleset):
    space = state_space(ruleset)
    assert distributions._most_rows_needed(space.layers()) < len(space) / 3


def test_a_gigabyte_of_old_cycles_never_doubles_the_process():
    run = run_python("-c", LEAKING_CYCLES)
    assert run.returncode == 0, run.stderr
    assert 1.1 < float(run.stdout) < 2


@pytest.mark.parametrize(
    ("sockets", "megabytes", "minutes", "collects"),
    [(1000, 340, 60, False), (1000, 360, 0, True), (10, 200, 0, False), (10, 200, 2, True)],
)
def test_a_busy_server_is_stopped_only_for_growth_that_its_sockets_do_not_explain(
    monkeypatch, sockets, megabytes, minutes, collects
):
    now = SimpleNamespace(sockets=0, rss=200 * 2**20, seconds=0)
    monkeypatch.setattr(psutil.Process, "memory_info", lambda _: now)
    monkeypatch.setattr(garbage, "monotonic", lambda: now.seconds)
    monkeypatch.setattr(garbage, "gc", collector := mock.Mock())
    watch = garbage.GarbageWatch(lambda: now.sockets)
    now.sockets, now.rss, now.seconds = sockets, megabytes * 2**20, minutes * 60
    next(watch.check().__await__(), None)
    assert collector.collect.called == collects


def test_a_file_that_is_mapped_is_not_taken_for_garbage(monkeypatch, tmp_path):
    monkeypatch.setattr(garbage, "gc", collector := mock.Mock())
    with (tmp_path / "table").open("w+b") as file:
        file.truncate(psutil.Process().memory_info().rss // 2)
        watch = garbage.GarbageWatch(lambda: 1000)
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as table:
            hashlib.sha256(table)
            next(watch.check().__await__(), None)
    assert not collector.collect.called


@pytest.mark.parametrize(("thresholds", "young"), [((1, 10, 10), 1), ((1, 10, 0), 0)])
def test_short_collections_leave_old_objects_alone_with_either_collector(
    monkeypatch, thresholds, young
):
    collector = mock.Mock(**{"get_threshold.return_value": thresholds})
    collector.collect.side_effect = SystemExit
    monkeypatch.setattr(tuning, "gc", collector)
    with pytest.raises(SystemExit):
        tuning._collect_young()
    collector.collect.assert_called_once_with(young)


def test_the_soak_benchmark_calls_every_route(tmp_path, cache_dir):
    with open_tour(tmp_path / "site", cache_dir, rate_limits="on") as tour:
        tour.visit("yacht")
        assert "Traceback" not in tour.server.log
    app = create_app(Settings(data_dir=tmp_path, cache_dir=cache_dir))
    routes = [
        (method, route.path)
        for route in iter_route_contexts(app.routes)
        for method in route.methods or ()
        if method != "HEAD"
    ]
    assert len(routes) > 100
    missed = [
        (method, path)
        for method, path in routes
        if not any(m == method and compile_path(path)[0].match(p) for m, p in tour.requested)
    ]
    assert missed == []
