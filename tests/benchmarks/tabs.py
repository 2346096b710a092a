"""A bot's browser tab. It pings, gives up, redials and refetches as static/js/core/ does.

Each tab has a loopback address of its own, so rate limits apply to it as they would to a player.
"""

import asyncio
import itertools
import random
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import aiohttp
import orjson

GIVE_UP_SECONDS = 8
RETRY_SECONDS = (0.3, 0.9, 2)
PING_SECONDS = ANSWER_SECONDS = 4
POLL_SECONDS = 60
RESTART_SECONDS = OVER_LIMIT_SECONDS = 15
FULL_SITE_WAIT_SECONDS = 6
NO_ANSWER = (aiohttp.ClientError, TimeoutError, OSError)
_numbers = itertools.count(1)


@dataclass
class Tally:
    """What a crowd of tabs has met with."""

    requests: Counter = field(default_factory=Counter)
    commands: Counter = field(default_factory=Counter)
    failures: Counter = field(default_factory=Counter)
    """Refusals by code, requests with no answer, and lost sockets."""


def new_address():
    number = next(_numbers)
    return f"127.1.{number // 250}.{1 + number % 250}"


class Tab:
    def __init__(self, url, tally, address=None):
        self.number = next(_numbers)
        self.rng = random.Random(self.number)
        self.tally = tally
        self.id = "guest"
        self.path = "/"
        self.socket = None
        self.is_connected = self.awaits_seat = False
        self._headers = {"Sec-Fetch-Site": "same-origin"}
        self._page_tasks = set()
        self._stale = asyncio.Event()
        self._may_have_missed = False
        self._silence = None
        self._heard_at = self._quiet_until = self._restarting_until = 0
        self.as_page = asyncio.Event()
        self.as_page.set()
        self._failures = 0
        self._commands = itertools.count(1)
        self.http = aiohttp.ClientSession(
            url,
            connector=aiohttp.TCPConnector(local_addr=(address or new_address(), 0), limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=GIVE_UP_SECONDS),
        )

    async def sign_in(self, name=None):
        form = {"name": name or f"ボット{self.number}"}
        async with self.http.post("/auth/demo", data=form, allow_redirects=False) as reply:
            self._headers["Cookie"] = f"yacht_session={reply.cookies['yacht_session'].value}"
        self.me = await self.request("GET /api/me")
        self.id = self._headers["Yacht-Player"] = self.me["id"]
        return self

    async def close(self):
        self._leave_page()
        await self.http.close()

    async def request(self, route, body=None, retry=None, **names):
        """The reply to `GET /api/games/{id}` and the like, or None once it has failed for good."""
        method, pattern = route.split()
        path, json = pattern.format(**names), {} if body is None else {"json": body}
        delays = RETRY_SECONDS if (method == "GET" if retry is None else retry) else ()
        for delay in (*delays, None):
            self.tally.requests[route] += 1
            try:
                async with self.http.request(method, path, headers=self._headers, **json) as reply:
                    content = await reply.read()
                is_json = reply.content_type == "application/json" and content
                if reply.ok:
                    return orjson.loads(content) if is_json else {}
                error = orjson.loads(content)["error"] if is_json else {"code": reply.status}
            except NO_ANSWER:
                error = {"code": "no answer", "retryable": True}
            self.tally.failures[error["code"]] += 1
            if delay is None or not error.get("retryable"):
                break
            told_to_wait = error.get("seconds", 0) if error["code"] == "busy" else 0
            await asyncio.sleep(max(delay, told_to_wait))
        return None

    async def open_page(self, pattern, **names):
        """A player whose page fails loads it again. Its files are in the cache."""
        self._leave_page()
        while await self.request(f"GET {pattern}", retry=False, **names) is None:  # noqa: ASYNC110
            await asyncio.sleep(5)
        self.enter(pattern.format(**names).partition("?")[0])

    async def load_files(self, path):
        """A first visit's. Over HTTP/2 a browser asks for them all at once."""
        async with self.http.get(path) as page:
            files = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', await page.text()))
        await asyncio.gather(*(self.request(f"GET {file}", retry=False) for file in files))

    def enter(self, path):
        self._leave_page()
        self.path = path
        if self.id != "guest":
            for task in (self._stay_connected(), self._keep_friends_fresh()):
                self.on_page(task)

    def on_page(self, work):
        """Runs `work` until the page is left."""
        task = asyncio.create_task(work)
        self._page_tasks.add(task)
        task.add_done_callback(self._page_tasks.discard)
        return task

    async def change_screen(self, path):
        """The search and the tables share one page and one socket."""
        self.path = path
        await self.ask("show", game=self._table or None)

    async def ask(self, type, **fields):
        """Sends a command that the server acknowledges."""
        return await self.send(type=type, id=next(self._commands), **fields)

    async def send(self, **command):
        """Now or not at all."""
        if self.socket is None:
            return False
        self.tally.commands[command["type"]] += 1
        self._quiet_until = 0
        with suppress(*NO_ANSWER):
            await self.socket.send_frame(orjson.dumps(command), aiohttp.WSMsgType.TEXT)
            return True
        return False

    async def on_connect(self):
        self._may_have_missed = self.as_page.is_set()
        if self.path == "/":
            await self.ask("count_waiting", on=True)

    def on_disconnect(self):
        pass

    def on_message(self, message):
        if message["type"] == "room" or (message["type"] == "friends" and self._minds(message)):
            self._stale.set()
        elif message["type"] == "error":
            self.tally.failures[message["error"]["code"]] += 1

    @property
    def is_playing(self):
        return False

    @property
    def restart_patience(self):
        return max(0, self._restarting_until - time.monotonic())

    @property
    def _table(self):
        return self.path.removeprefix("/games/") if self.path.startswith("/games/") else ""

    def _minds(self, message):
        return not message.get("statuses") or self.path in ("/", "/friends")

    def _leave_page(self):
        for task in self._page_tasks - {asyncio.current_task()}:
            task.cancel()
        self.socket, self.is_connected, self._failures = None, False, 0
        self._stale.clear()

    async def _keep_friends_fresh(self):
        if not self.as_page.is_set():
            await self.as_page.wait()
            await asyncio.sleep(self.rng.uniform(0, POLL_SECONDS))  # Pages did not open at once.
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(15 if self.path == "/friends" else POLL_SECONDS):
                    await self._stale.wait()
            is_due = self._stale.is_set() or not self.awaits_seat
            self._stale.clear()
            if is_due and not self.is_playing:
                await asyncio.gather(*map(self.request, ("GET /api/friends", "GET /api/rooms")))
            await asyncio.sleep(1)

    async def _stay_connected(self):
        while True:
            began = time.monotonic()
            with suppress(*NO_ANSWER):
                await self._converse()
            waited = 0 if self.socket else time.monotonic() - began
            self.socket, self.is_connected = None, False
            self.tally.failures["socket lost"] += 1
            self.on_disconnect()
            backoff = min(0.25 * 2**self._failures, 1 if self.restart_patience else 4)
            is_full = FULL_SITE_WAIT_SECONDS < waited < GIVE_UP_SECONDS
            if is_full and not (self._table or self.restart_patience):
                backoff = OVER_LIMIT_SECONDS
            self._failures += 1
            if self._failures % 4 == 0 and not self.restart_patience:
                self.on_page(self.request("GET /api/me", retry=False))
            await asyncio.sleep(backoff * self.rng.uniform(0.75, 1.25))

    async def _converse(self):
        page = ("yachtclub", f"player.{self.id}", f"table.{self._table}")
        about = page if self.as_page.is_set() else ()
        self.tally.requests["handshake"] += 1
        path = "/ws/read" if self.id == "guest" else "/ws"
        socket = await self.http.ws_connect(path, protocols=about, headers=self._headers)
        try:
            async with asyncio.timeout(None) as self._silence:
                self.socket, pinging = socket, self.on_page(self._ping())
                self._restarting_until = 0
                await self.on_connect()
                async for frame in socket:
                    if self._silence.when():
                        self._silence.reschedule(None)
                    if frame.type is aiohttp.WSMsgType.TEXT:
                        self._receive(orjson.loads(frame.data))
                if socket.close_code == aiohttp.WSCloseCode.SERVICE_RESTART:
                    self._restarting_until = time.monotonic() + RESTART_SECONDS
        finally:
            pinging.cancel()
            # A page does not wait for the closing handshake.
            socket._response.close()

    def _receive(self, message):
        if message["type"] == "error" and message["error"]["code"] == "crowded":
            self._quiet_until = time.monotonic() + message["error"]["seconds"]
        self._heard_at = max(time.monotonic(), self._quiet_until)
        if message["type"] == "pong":
            self._failures, self.is_connected = 0, True
        self.on_message(message)
        if (
            self._may_have_missed
            and self.is_connected
            and not (self.is_playing or self.awaits_seat)
        ):
            self._may_have_missed = False
            self._stale.set()

    async def _ping(self):
        loop = asyncio.get_running_loop()
        while True:
            if not self._silence.when():
                self._silence.reschedule(loop.time() + ANSWER_SECONDS)
                await self.send(type="ping")
            await self._quiet()

    async def _quiet(self):
        """Any message shows that the link is alive."""
        await self.as_page.wait()
        left = PING_SECONDS
        while left > 0:
            await asyncio.sleep(min(left, PING_SECONDS))
            left = self._heard_at + PING_SECONDS - time.monotonic()
