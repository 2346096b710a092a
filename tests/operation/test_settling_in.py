"""After a restart, the strategy tables wait until the players are back."""

import asyncio

import pytest

from tests.support.loops import run_async
from tests.support.servers import eventually
from yachtclub import services
from yachtclub.settings import Settings


@pytest.mark.parametrize(("crowded_looks", "looks_before_tables"), [(0, 1), (3, 4), (1000, 20)])
def test_the_tables_load_once_the_crowd_is_in_and_at_the_latest_after_a_while(
    monkeypatch, tmp_path, cache_dir, crowded_looks, looks_before_tables
):
    site = services.Services(Settings(data_dir=tmp_path, cache_dir=cache_dir))
    looks, loaded_after = [], []

    def has_crowd():
        looks.append(len(looks) < crowded_looks)
        return looks[-1]

    async def run():
        async with site.running():
            await asyncio.to_thread(eventually, lambda: loaded_after)

    monkeypatch.setattr(services, "_SETTLING_PAUSE_SECONDS", 0.001)
    monkeypatch.setattr(site.table_socket_gate, "has_crowd", has_crowd)
    monkeypatch.setattr(site, "_prepare_tables", lambda: loaded_after.append(len(looks)))
    run_async(run())
    assert loaded_after == [looks_before_tables]
