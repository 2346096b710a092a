"""Pairs of bots that play whole matches over real sockets, one match after another."""

import asyncio
import random
import time

import orjson
from websockets.asyncio.client import connect


async def open_socket(url, cookie=""):
    address = url.replace("http", "ws", 1)
    headers = {"Cookie": f"yacht_session={cookie}"}
    return await connect(address, additional_headers=headers, proxy=None, ping_interval=None)


async def next_view(socket, wanted):
    """The text and the view of the next `game` message that is wanted. Any error ends the run."""
    while True:
        text = await socket.recv()
        message = orjson.loads(text)
        assert message["type"] != "error", message["error"]
        if message["type"] == "game" and wanted(message["game"]):
            return text, message["game"]


def choose_action(game, rng):
    if game["dice"] and (game["rolls_left"] == 0 or rng.random() < 0.15):
        return {"type": "score", "category": max(game["previews"], key=game["previews"].get)}
    held = rng.sample(range(5), rng.randrange(5)) if game["dice"] else []
    return {"type": "roll", "held": held, "salt": rng.randbytes(16).hex()}


class Pairing:
    """Bots queue on their own; whichever two the server pairs go to the next free table."""

    def __init__(self):
        self.user_ids = {}
        self.paired = asyncio.Queue()
        self._half_paired = {}
        self._queueing = set()

    def enter(self, socket):
        task = asyncio.create_task(self._queue(socket))
        self._queueing.add(task)
        task.add_done_callback(self._queueing.discard)

    async def _queue(self, socket):
        await socket.send(orjson.dumps({"type": "queue", "ruleset": "yacht"}), text=True)
        text, game = await next_view(socket, lambda view: view["version"] == 0)
        pair = self._half_paired.setdefault(game["id"], {})
        pair[self.user_ids[socket]] = socket
        if len(pair) == 2:
            del self._half_paired[game["id"]]
            self.paired.put_nowait(([pair[seat["user"]] for seat in game["players"]], text, game))


class Table:
    """Plays rated random matches."""

    def __init__(self, sockets, seed, pairing=None):
        self.sockets = sockets
        self._pairing = pairing
        self.moves = 0
        self._rng = random.Random(seed)

    async def move(self):
        game, turn = self.game, self.game["turn"]
        version = game["version"]
        action = choose_action(game, self._rng)
        command = {"type": "move", "game": game["id"], "version": version, "action": action}
        await self.sockets[turn].send(orjson.dumps(command), text=True)
        moved = lambda view: view["id"] == game["id"] and view["version"] > version  # noqa: E731
        self.text, self.game = await next_view(self.sockets[1 - turn], moved)
        await next_view(self.sockets[turn], moved)
        self.moves += 1

    async def step(self):
        await self.move()
        if self.game["status"] == "finished":
            await self.play_again()

    async def play_again(self):
        for socket in self.sockets:
            self._pairing.enter(socket)
        self.sockets, self.text, self.game = await self._pairing.paired.get()


class RelayTable(Table):
    async def play_again(self):
        await self.sockets[0].send(orjson.dumps({"version": -1}), text=True)
        for socket in self.sockets:
            _, self.game = await next_view(socket, lambda view: view["version"] == 0)


async def flat_out(tables, seconds):
    async def play(table):
        while time.monotonic() < ends:
            await table.step()

    ends = time.monotonic() + seconds
    await asyncio.gather(*map(play, tables))


async def spread_out(tables, moves_per_match=85):
    """Puts each table somewhere in its match, so that matches end at their usual rate."""

    async def advance(table, moves):
        async with few_at_once:
            for _ in range(moves):
                await table.step()

    few_at_once, rng = asyncio.Semaphore(50), random.Random(0)
    await asyncio.gather(*(advance(table, rng.randrange(moves_per_match)) for table in tables))
