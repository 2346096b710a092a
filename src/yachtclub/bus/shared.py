"""The bus across processes, through Redis. While Redis is away it works as the local one."""

import asyncio
import secrets
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import orjson
import structlog
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from yachtclub.bus.local import Bus, Listener
from yachtclub.notices import Notice
from yachtclub.settings import SetupError
from yachtclub.telemetry import REDIS_UP

log = structlog.get_logger(__name__)

_PREFIX = "yacht:"
_TIMEOUT = 2.0
_RETRY_SECONDS = 0.5
_PING_SECONDS = 5.0
_MAX_UNSENT = 10_000
# Each command costs this process far more than it costs Redis, so a script does several.
_PUBLISH = """
for n = 2, #ARGV, 2 do
  for channel in ARGV[n]:gmatch('%S+') do redis.call('PUBLISH', ARGV[1] .. channel, ARGV[n + 1]) end
end"""
_COUNT = """
redis.call('SET', KEYS[1], 0, 'EX', ARGV[1], 'NX')
return {redis.call('INCRBY', KEYS[1], ARGV[2]), redis.call('PTTL', KEYS[1])}"""


class RedisBus(Bus):
    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            pool = BlockingConnectionPool.from_url(
                url, timeout=_TIMEOUT, socket_connect_timeout=_TIMEOUT, protocol=2
            )
            # These overrule the URL. Calls are timed here: with `socket_timeout`, redis-py uses
            # `wait_for`, which can swallow a cancellation on Python 3.11.
            pool.connection_kwargs.update(socket_timeout=None, decode_responses=False)
            pool.make_connection()  # type: ignore[no-untyped-call]  # Only checks the options.
        except (ValueError, TypeError, RedisError) as error:
            raise SetupError(f"YACHT_REDIS_URL: {error}") from None
        self._redis = Redis.from_pool(pool)
        self._new_connection: Callable[[], AbstractConnection] = pool.make_connection
        # Unlike keys, channels are common to all of a Redis server's databases.
        self._channel_prefix = f"{_PREFIX}{pool.connection_kwargs.get('db', 0)}:"
        self._origin = secrets.token_hex(8).encode()
        self._unsent: deque[Notice] = deque(maxlen=_MAX_UNSENT)
        self._changed_channels: set[str] = set()
        self._work = asyncio.Event()
        self._up = False
        self._tried = asyncio.Event()

    async def start(self, on_foreign: Listener) -> None:
        self._on_foreign = on_foreign
        self._task = asyncio.create_task(self._stay_connected())
        await self._tried.wait()

    async def close(self) -> None:
        with suppress(RedisError, OSError):
            await self._flush()
        self._task.cancel()
        await asyncio.wait([self._task])
        await self._redis.aclose()

    def publish(self, notice: Notice) -> None:
        super().publish(notice)
        if self._up:
            self._unsent.append(notice)
            self._work.set()

    def subscribe(self, channel: str, listener: Listener) -> None:
        super().subscribe(channel, listener)
        self._note_change(channel)

    def unsubscribe(self, channel: str, listener: Listener) -> None:
        super().unsubscribe(channel, listener)
        self._note_change(channel)

    async def count(self, key: str, seconds: int, amount: int) -> tuple[int, float]:
        if self._up:
            name = f"{_PREFIX}count:{key}"
            with suppress(RedisError, OSError):
                value, left_ms = await _in_time(self._redis.eval(_COUNT, 1, name, seconds, amount))
                return value, left_ms / 1000
        return await super().count(key, seconds, amount)

    def _note_change(self, channel: str) -> None:
        if self._up:
            self._changed_channels.add(channel)
            self._work.set()

    async def _stay_connected(self) -> None:
        while True:
            # redis-py's `PubSub` takes longer over a message than the game does over a move.
            subscriber = self._new_connection()
            try:
                # A subscription of its own keeps the connection in subscriber mode.
                await self._tell(subscriber, "SUBSCRIBE", {self._origin.decode()})
                await _in_time(subscriber.read_response(push_request=True))
                self._changed_channels = set(self._listeners)
                self._work.set()
                self._mark(up=True)
                async with asyncio.TaskGroup() as tasks:
                    for work in (self._send, self._receive, _ping):
                        tasks.create_task(work(subscriber))
            except Exception as error:
                self._mark(up=False, reason=repr(error))
                self._unsent.clear()
            finally:
                await subscriber.disconnect(nowait=True)
            await asyncio.sleep(_RETRY_SECONDS)

    def _mark(self, up: bool, **why: str) -> None:
        if up != self._up or not self._tried.is_set():
            (log.info if up else log.warning)("redis up" if up else "redis down", **why)
        self._up = up
        self._tried.set()
        REDIS_UP.set(up)

    async def _send(self, subscriber: AbstractConnection) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            changed, self._changed_channels = self._changed_channels, set()
            wanted = {channel for channel in changed if channel in self._listeners}
            await self._tell(subscriber, "SUBSCRIBE", wanted)
            await self._tell(subscriber, "UNSUBSCRIBE", changed - wanted)
            await self._flush()

    async def _tell(self, subscriber: AbstractConnection, command: str, channels: set[str]) -> None:
        if channels:
            names = (self._channel_prefix + channel for channel in channels)
            await _in_time(subscriber.send_command(command, *names, check_health=False))

    async def _flush(self) -> None:
        arguments: list[str | bytes] = []
        while self._unsent:
            channels, *content = self._unsent.popleft()
            arguments += " ".join(channels), self._origin + orjson.dumps(content)
        if arguments:
            await _in_time(self._redis.eval(_PUBLISH, 0, self._channel_prefix, *arguments))

    async def _receive(self, subscriber: AbstractConnection) -> None:
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(2 * _PING_SECONDS) as silence:
            while True:
                reply: Any = await subscriber.read_response(push_request=True)
                if reply[0] == b"message":
                    self._hear(*reply[1:])
                else:
                    silence.reschedule(loop.time() + 2 * _PING_SECONDS)

    def _hear(self, channel: bytes, message: bytes) -> None:
        if not message.startswith(self._origin):
            channels = [channel.decode().removeprefix(self._channel_prefix)]
            notice = Notice(channels, *orjson.loads(message[len(self._origin) :]))
            self._on_foreign(notice)
            super().publish(notice)


async def _ping(subscriber: AbstractConnection) -> None:
    while True:
        await asyncio.sleep(_PING_SECONDS)
        await subscriber.send_command("PING", check_health=False)


async def _in_time(call: Awaitable[Any]) -> Any:
    async with asyncio.timeout(_TIMEOUT):
        return await call
