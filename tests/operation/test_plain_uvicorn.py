"""uvicorn with no flags keeps the limits that `yachtclub serve` does."""

from contextlib import closing

import pytest
import uvicorn
from fastapi import FastAPI
from uvicorn.lifespan.on import LifespanOn
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.operating import CustomServer, plain_uvicorn
from tests.support.servers import eventually
from yachtclub.web.uvicorn_limits import LIMITS, impose_limits


@pytest.fixture(scope="module")
def plain(tmp_path_factory, cache_dir):
    folder = tmp_path_factory.mktemp("plain")
    with closing(CustomServer(folder, cache_dir, plain_uvicorn())) as server:
        yield server.start()


def test_every_limit_replaces_a_default_but_not_a_flag():
    config = uvicorn.Config(FastAPI(), log_config=None, ws_ping_timeout=60)
    impose_limits(LifespanOn(config).receive)
    assert {name: getattr(config, name) for name in LIMITS} == LIMITS | {"ws_ping_timeout": 60}


def test_messages_are_bounded_and_not_compressed(plain):
    tab = plain.player().socket(compression="deflate")
    assert "Sec-WebSocket-Extensions" not in tab.connection.response.headers
    tab.connection.send(" " * (LIMITS["ws_max_size"] + 1))
    assert eventually(lambda: tab.connection.close_code) == 1009


def test_no_path_or_query_reaches_the_log(plain):
    plain.guest().get("/r/hunter2?key=hunter2")
    with pytest.raises(InvalidStatus):
        connect(f"ws://127.0.0.1:{plain.port}/r/hunter2?key=hunter2", proxy=None)
    eventually(lambda: '"route": "/r/' in plain.log)
    assert "hunter2" not in plain.log
