"""Two sites on one Redis server, such as a live one and its staging copy."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from yachtclub.bus.shared import RedisBus
from yachtclub.notices import message_for, user_channel


async def first_notice_heard(url, options):
    live, peer, staging = buses = [RedisBus(url[:-1] + number + options) for number in "334"]
    heard = asyncio.Queue()
    live.subscribe(user_channel("player"), heard.put_nowait)
    for bus in buses:
        await bus.start(lambda _: None)
    while heard.empty():
        for bus, site in ((staging, "staging"), (peer, "live")):
            bus.publish(message_for("player", {"from": site}))
            await asyncio.sleep(0.02)
    for bus in buses:
        await bus.close()
    return heard.get_nowait().text


@pytest.mark.parametrize(
    "options", ["", "?protocol=3", "?decode_responses=true&socket_timeout=0.001"]
)
def test_a_site_hears_its_own_servers_and_not_those_under_another_database_number(redis, options):
    # Playwright may own this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        heard = thread.submit(asyncio.run, first_notice_heard(redis.url, options))
        assert heard.result() == '{"from":"live"}'
