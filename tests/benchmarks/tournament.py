"""The trial of a full tournament: a hall behind one address, and readers of its board."""

import asyncio
import time
from collections import defaultdict

from tests.benchmarks.bots import choose_action
from tests.benchmarks.crowd import few_at_once
from tests.benchmarks.tabs import Tab, Tally, new_address

ENTRANTS = 500
READERS = 100
SEEN_WITHIN_MS = 1000
PLAYED_WITHIN_MS = 2000
P99_MS = 100
LAST_LOOK_SECONDS = 1.2
SPREAD_SECONDS = 0.008
# Nobody plays these, so every turn times out at once. In the last, every game also ends.
IDLE_ROUNDS = (6, 12)


class Follower(Tab):
    """`delays` has, by what was awaited and by round, how long each follower waited for it."""

    def __init__(self, *arguments, delays, **options):
        super().__init__(*arguments, **options)
        self.delays, self.board = delays, {}
        self.changed = asyncio.Event()

    async def open(self, tournament):
        self.tournament = tournament
        await self.open_page("/t/{id}", id=tournament)
        if self.id == "guest":
            self.on_page(self._stay_connected())

    async def on_connect(self):
        await self.ask("follow", tournament=self.tournament)

    def on_message(self, message):
        super().on_message(message)
        if message["type"] == "board":
            board = message["board"]
            if board["deadline"] and board["round"] != self.board.get("round"):
                self.deadline = board["deadline"]
                self.note("seen", board["round"], since=self.deadline - board["round_ms"])
            self.board = board
            self.changed.set()

    def note(self, what, round, since):
        self.delays[what][round].append(time.time() * 1000 - since)

    async def until(self, reached):
        while not reached():
            self.changed.clear()
            await self.changed.wait()


class Entrant(Follower):
    game = None

    async def enter_it(self, tournament, proxy):
        await proxy.load_files(f"/t/{tournament}")
        await self.open(tournament)
        await self.request("POST /api/tournaments/{id}/join", retry=True, id=tournament)

    def on_message(self, message):
        super().on_message(message)
        if message["type"] == "game":
            self.game = message["game"]
            if message["moves"] and message["moves"][-1]["by"] == "timeout":
                filled = sum(cell is not None for cell in self.game["players"][0]["sheet"].values())
                self.note("played", filled, since=self.deadline)
            self.changed.set()

    @property
    def is_playing(self):
        return self.game is not None and self.game["status"] == "playing"

    async def play(self):
        await self.until(lambda: self.game)
        await self.change_screen(f"/games/{self.game['id']}")
        await self.ask("watch", game=self.game["id"])
        while await self._to_move():
            # All roll within two seconds of the opening, and then think a little.
            await asyncio.sleep(self.rng.uniform(*(1, 4) if self.game["dice"] else (0.3, 2)))
            game = self.game
            action = choose_action(game, self.rng)
            await self.ask("move", game=game["id"], version=game["version"], action=action)
            await self.until(lambda: self.game is not game)  # noqa: B023
        await self.until(lambda: self.board["status"] == "finished")
        await asyncio.sleep(LAST_LOOK_SECONDS + self.rng.uniform(0, ENTRANTS * SPREAD_SECONDS))
        await self.change_screen(f"/t/{self.tournament}")
        await self.ask("follow", tournament=self.tournament)
        await self.request("GET /api/games/{id}", id=self.game["id"])

    async def _to_move(self):
        def is_open():
            return self.game["round"] == self.board.get("round") not in IDLE_ROUNDS

        await self.until(lambda: is_open() or not self.is_playing)
        return self.is_playing


async def tournament(crowd, count=200):
    """Five hundred entrants on one address play a tournament, and a hundred read its board."""
    await crowd.seat(round(count * 1.05))
    tally, delays = Tally(), defaultdict(lambda: defaultdict(list))
    hall = {"tally": tally, "address": new_address(), "delays": delays}
    entrants = await crowd.players(ENTRANTS, Entrant, **hall)
    # A proxy carries all their files over one pool of connections.
    proxy = crowd.tab(tally=tally, address=hall["address"])
    readers = [crowd.tab(Follower, tally, delays=delays) for _ in range(READERS)]
    (host,) = await crowd.players(1, Follower, tally=tally, delays=delays)
    id = (await host.request("POST /api/tournaments", {"ruleset": "yacht", "clock": "fast"}))["id"]
    crowd.site.sql("UPDATE tournaments SET round_ms = 30000")  # The trials lengthen all clocks.
    await crowd.start()

    async def gather():
        await few_at_once(lambda tab: tab.open(id), [host, *readers])
        await few_at_once(lambda tab: tab.enter_it(id, proxy), entrants)
        await host.until(lambda: host.board.get("entrants") == ENTRANTS)

    async def play():
        await host.request("POST /api/tournaments/{id}/start", id=id)
        await host.until(lambda: host.board["phase"] in ("judging", "finished"))

    playing = [crowd.run(entrant.play()) for entrant in entrants]
    p99s = [
        await crowd.measure("while they enter", gather()),
        await crowd.measure("while they play", play()),
    ]
    began = time.monotonic()
    podium = crowd.run(host.until(lambda: host.board["status"] == "finished"))
    podium.add_done_callback(lambda _: print(f"  podium after {time.monotonic() - began:.1f} s"))
    p99s.append(await crowd.measure("until all have their result", asyncio.gather(*playing)))
    seen, played = ({r: round(max(ms)) for r, ms in delays[k].items()} for k in ("seen", "played"))
    print(f"  the last to see each round, in ms after its opening: {seen}")
    print(f"  the last timeout of each round, in ms after its deadline: {played}")
    print(f"  they met: {dict(tally.failures) or 'no failure'}")
    in_time = max(seen.values()) < SEEN_WITHIN_MS and max(played.values()) < PLAYED_WITHIN_MS
    return in_time and max(p99s) < P99_MS and not tally.failures
