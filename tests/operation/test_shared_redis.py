"""Two sites on one Redis server, such as a live one and its staging copy."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from yachtclub.bus.shared import RedisBus
from yachtclub.notices import message_for, user_channel


async def first_notice_heard(url):
    live, peer, staging = buses = [RedisBus(url[:-1] + number) for number in "334"]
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


def test_a_site_under_another_database_number_is_not_heard(redis):
    # Playwright may own this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        assert (
            thread.submit(asyncio.run, first_notice_heard(redis.url)).result() == '{"from":"live"}'
        )
