"""What players do in their tabs: random matches one after another, and the rest of the site."""

import asyncio
import time
from contextlib import suppress

from tests.benchmarks.bots import choose_action
from tests.benchmarks.tabs import Tab
from yachtclub.clock import japan_date, now_ms

PAUSE_SECONDS = 3
RESULT_SECONDS = 8
ACK_SECONDS = 2.5
OFFER_SECONDS = 20
RESEND_SECONDS = 2
# Seating a trial's players keeps the server full on purpose.
SEATING_RESEND_SECONDS = 0.2
MOVES_PER_MATCH = 85
RESULT = "POST /api/games/{id}/result"

# What each page asks for as it opens, besides the friends and rooms that every page does.
PAGES = {
    "/": ("games", "daily", "challenges", "tournaments"),
    "/daily": ("daily", "daily/calendar?month={month}"),
    "/ranking": ("leaderboard?ruleset=yacht",),
    "/stats": tuple(
        f"stats{name}?ruleset=yacht" for name in ("", "/accuracy", "/best-play", "/grade")
    ),
    "/history": ("history",),
    "/training": tuple(
        f"{name}?ruleset=yacht"
        for name in ("stats/grade", "stats/leaks", "stats/puzzles", "daily-five")
    ),
    "/friends": (),
}
GUESTS_PAGES = {"/": ("lobby",)}


class Waits:
    """From each tap to the opponent's seeing that move."""

    def __init__(self):
        self.seconds = []
        self._sent = {}

    def sent(self, game, mover):
        self._sent.setdefault((game["id"], game["version"] + 1), (time.perf_counter(), mover))

    def seen(self, game_id, version, viewer):
        sent, mover = self._sent.get((game_id, version), (0, viewer))
        if mover is not viewer:
            del self._sent[game_id, version]
            self.seconds.append(time.perf_counter() - sent)

    def start(self):
        self.seconds.clear()

    def so_far(self):
        """A move that has yet to arrive counts with what it has waited."""
        now = time.perf_counter()
        return sorted(self.seconds + [now - sent for sent, _ in self._sent.values()])


class Competitor(Tab):
    """Queues, plays the match, looks at its result, and queues again, all on one page."""

    def __init__(self, *arguments, waits, ruleset="yacht", **options):
        super().__init__(*arguments, **options)
        self.ruleset = ruleset
        self.game = None
        self._nobody_waits = asyncio.Event()
        self._waits = waits
        self._changed = asyncio.Event()
        self._answer = None
        self._action = self._unanswered = None

    @property
    def is_playing(self):
        return self.game is not None and self.game["status"] == "playing"

    @property
    def is_at_table(self):
        return self.is_connected and self.is_playing and self.path.endswith(self.game["id"])

    @property
    def is_to_move(self):
        return self.is_playing and self.game["players"][self.game["turn"]]["user"] == self.id

    async def play(self):
        self.as_page.set()
        await asyncio.sleep(self.rng.uniform(0, PAUSE_SECONDS))
        while True:
            if not self.is_playing:
                await self.find_match()
            await self.play_match()

    async def find_match(self):
        if self.game:
            await self.ask("count_waiting", on=False)
            await self.change_screen("/match")
            await self._open_search()
        else:
            await self.open_page("/match?ruleset={ruleset}", ruleset=self.ruleset)
        self.awaits_seat = True
        offer = self.on_page(self._offer_a_rival())
        await self.until(lambda: self.is_playing)
        self.awaits_seat = False
        offer.cancel()
        await self.ask("count_waiting", on=False)
        await self.change_screen(f"/games/{self.game['id']}")
        await self._open_table()

    async def take_seat(self):
        """Before a trial, as a script would: with no page, no polls and no more pings."""
        self.as_page.clear()
        self.enter("/match")
        await self.until(lambda: self.is_playing)
        await self.change_screen(f"/games/{self.game['id']}")
        await self.send(type="watch", game=self.game["id"])

    async def play_match(self):
        while await self.until(lambda: self.is_to_move or not self.is_playing) and self.is_playing:
            await self._think()
            await self.move()
        await self.ask("count_waiting", on=True)
        self.on_page(self.request(RESULT, {}, retry=True, id=self.game["id"]))
        await asyncio.sleep(RESULT_SECONDS * self.rng.uniform(0.5, 1.5))

    async def until(self, reached):
        while not reached():
            self._changed.clear()
            await self._changed.wait()
        return True

    async def _think(self):
        """Each die that is tapped is shown to the opponent."""
        game, pause = self.game, PAUSE_SECONDS * self.rng.uniform(0.5, 1.5)
        self._action = choose_action(game, self.rng)
        held = self._action.get("held", [])
        for count in range(len(held)):
            await asyncio.sleep(pause / (len(held) + 1))
            taps = {"game": game["id"], "version": game["version"], "held": held[: count + 1]}
            await self.send(type="hold", **taps)
        await asyncio.sleep(pause / (len(held) + 1))

    async def hurry(self):
        self._action = choose_action(self.game, self.rng)
        await self.move()

    async def move(self):
        """By the socket, and by HTTP if that brings no answer."""
        game = self.game
        if not self.is_to_move:
            return
        move = {"version": game["version"], "action": self._action}
        self._waits.sent(game, self)
        await self._move_by_socket(game, move)
        if self.game is game and self.restart_patience:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.until(lambda: self.socket), self.restart_patience)
            await self._move_by_socket(game, move)
        if self.game is not game:
            return
        by_http = self.on_page(self._move_by_http(game, move))
        self._unanswered = {"game": game["id"], **move}
        moved = self.on_page(self.until(lambda: self.game is not game))
        await asyncio.wait([by_http, moved], return_when=asyncio.FIRST_COMPLETED)
        self._unanswered = None
        moved.cancel()

    async def _move_by_socket(self, game, move):
        self._answer = asyncio.get_running_loop().create_future()
        if await self.ask("move", game=game["id"], **move):
            await asyncio.wait([self._answer], timeout=ACK_SECONDS)

    async def _move_by_http(self, game, move):
        route = "POST /api/games/{id}/moves"
        reply = await self.request(route, move, retry=True, id=game["id"])
        if not reply and self.game is game:
            reply = await self.request("GET /api/games/{id}", id=game["id"])
        if reply:
            self._see(reply["game"])

    async def _open_search(self):
        await self._queue()
        if self.as_page.is_set():
            await self.ask("count_waiting", on=True)

    async def _queue(self, after_seconds=0):
        await asyncio.sleep(after_seconds)
        if self.path == "/match":
            await self.send(type="queue", ruleset=self.ruleset, id="queue")

    async def _offer_a_rival(self):
        """To a player who is alone in the queue, or has waited long."""
        self._nobody_waits.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._nobody_waits.wait(), OFFER_SECONDS)
        route = "GET /api/lobby/record?ruleset={ruleset}"
        self.on_page(self.request(route, retry=False, ruleset=self.ruleset))

    async def _open_table(self):
        if self.is_playing and not self.game["match"]["started"]:
            await self.ask("arrive")
        await self.ask("watch", game=self.game["id"])
        if not self.is_playing:
            await self.ask("count_waiting", on=True)

    async def on_connect(self):
        await super().on_connect()
        self._changed.set()
        if self._unanswered:
            await self.ask("move", **self._unanswered)
        await (self._open_search() if self.path == "/match" else self._open_table())

    def on_disconnect(self):
        self._stop_waiting()

    def on_message(self, message):
        super().on_message(message)
        if message["type"] == "game":
            self._see(message["game"])
        elif message["type"] == "waiting":
            if not (message["waiting"][self.ruleset] or self.awaits_seat or self.is_playing):
                self._nobody_waits.set()
        elif message["type"] == "queued":
            self.awaits_seat = False
        elif message["type"] == "error":
            error = message["error"]
            self._stop_waiting()
            if message.get("id") == "queue" and error["retryable"]:
                self.awaits_seat = error["code"] == "crowded"
                told = error.get("seconds", RESEND_SECONDS)
                self.on_page(self._queue(told if self.as_page.is_set() else SEATING_RESEND_SECONDS))
        elif message["type"] == "pong":
            self._changed.set()

    def _see(self, game):
        known = self.game
        if known and known["id"] == game["id"]:
            if game["version"] <= known["version"]:
                return
            for version in range(known["version"], game["version"]):
                self._waits.seen(game["id"], version + 1, self)
        elif game["status"] != "playing":
            return
        self.game = game
        self._changed.set()
        self._stop_waiting()

    def _stop_waiting(self):
        if self._answer and not self._answer.done():
            self._answer.set_result(None)


async def view_page(tab, path):
    await tab.open_page(path)
    routes = GUESTS_PAGES.get(path, ()) if tab.id == "guest" else PAGES[path]
    month = str(japan_date(now_ms()))[:7]
    await asyncio.gather(*(tab.request(f"GET /api/{route}", month=month) for route in routes))


async def browse(tab, seconds):
    """A page every `seconds`, for ever."""
    await asyncio.sleep(tab.rng.uniform(0, seconds))
    while True:
        await asyncio.gather(view_page(tab, tab.rng.choice(list(PAGES))), asyncio.sleep(seconds))


async def play_alone(tab):
    """Today's game, a puzzle, a game against the CPU and a family's table, with pages between."""
    await asyncio.sleep(tab.rng.uniform(0, 10))
    tables = [
        {"mode": "cpu", "level": "hard"},
        {"mode": "solo"},
        {"mode": "solo", "practice": True},
        {"mode": "local", "players": ["父", "母", "子", {"cpu": "normal"}]},
    ]
    while True:
        await view_page(tab, "/")
        with suppress(TypeError):  # A request has failed for good, and the player starts over.
            choice = tab.rng.randrange(len(tables) + 2)
            if choice < len(tables):
                terms = {"ruleset": "yacht", **tables[choice]}
                await _play_out(tab, await tab.request("POST /api/games", terms))
            elif choice == len(tables):
                deal = (await tab.request("GET /api/daily"))["deal"]["id"]
                await _play_out(tab, await tab.request("POST /api/deals/{id}/games", {}, id=deal))
                await tab.request("GET /api/deals/{id}", id=deal)
            else:
                await _solve_puzzles(tab)
        await asyncio.sleep(RESULT_SECONDS)


async def _play_out(tab, reply):
    id = reply["game"]["id"]
    await tab.open_page("/games/{id}", id=id)
    while (game := reply["game"])["status"] == "playing":
        await asyncio.sleep(PAUSE_SECONDS * tab.rng.uniform(0.5, 1.5))
        move = {"version": game["version"], "action": choose_action(game, tab.rng)}
        route = "POST /api/games/{id}/moves"
        reply = await tab.request(route, {"token": reply["token"], **move}, retry=True, id=id)
    await tab.request(RESULT, {"token": reply["token"]}, retry=True, id=id)


async def _solve_puzzles(tab):
    await view_page(tab, "/training")
    for _ in range(5):
        puzzle = (await tab.request("GET /api/puzzles/next?ruleset=yacht"))["puzzle"]
        await asyncio.sleep(3 * PAUSE_SECONDS)
        empty = next(id for id, points in puzzle["sheet"].items() if points is None)
        answer = {"action": {"type": "score", "category": empty}}
        await tab.request("POST /api/puzzles/{id}/answer", answer, id=puzzle["id"])
