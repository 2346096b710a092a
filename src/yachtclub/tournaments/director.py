"""Moves tournaments along, and judges their games. Every server does, and none is the leader."""

import asyncio
import random
from contextlib import suppress
from time import monotonic

from yachtclub.admission import give_way
from yachtclub.games.analysis import analyst
from yachtclub.games.analysis.summary import Analysis, analyse
from yachtclub.games.stored.repository import TableRepository
from yachtclub.refusals import Refusal
from yachtclub.rules import Game
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Conflict, Database, Tx
from yachtclub.store.database import retrying
from yachtclub.store.queries import deals, tournaments
from yachtclub.tournaments.rounds import Rounds

STEP_SECONDS = 0.25
JUDGE_SECONDS = 0.5

_IDLE_SECONDS = 0.75
_JUDGED_AT_ONCE = 5


class Director:
    def __init__(
        self, database: Database, repository: TableRepository, rounds: Rounds, pool: SolverPool
    ) -> None:
        self._database = database
        self._repository = repository
        self._rounds = rounds
        self._pool = pool
        self._under_way = asyncio.Event()
        # SQLite would commit steps that wait together, and moves would wait for them all.
        self._stepping = asyncio.Lock()

    async def advance_all(self) -> None:
        """They take a step each in turn, so that a large one holds up no other."""
        while True:
            due, some_under_way = await self._database.read(_look)
            (self._under_way.set if some_under_way else self._under_way.clear)()
            look_again_at = monotonic() + STEP_SECONDS
            while due and monotonic() < look_again_at:
                due = [id for id in due if await self._try_step(id)]
            if not due:
                break
        # Most of the time none is under way, and only a start can fall due.
        with suppress(TimeoutError):
            async with asyncio.timeout(_IDLE_SECONDS):
                await self._under_way.wait()

    async def advance(self, tournament_id: str) -> None:
        """For a host's command, whose reply should show its outcome."""
        self._under_way.set()
        with suppress(Refusal):  # The command stands, and `advance_all` carries it out.
            while await retrying(lambda: self._step(tournament_id)):
                pass

    async def judge(self) -> None:
        await self._under_way.wait()
        while waiting := await self._database.read(tournaments.to_judge):
            # Drawn at random, so that several servers share the work.
            game_ids = random.sample(waiting, min(len(waiting), _JUDGED_AT_ONCE))
            judged = []
            for table in await self._database.read(self._repository.load_all, game_ids):
                judged.append((table.game, await self._pool.run(analyse, table.game, ())))
                await give_way()
            await self._database.write(_store, judged)

    async def _try_step(self, tournament_id: str) -> bool:
        try:
            return await self._step(tournament_id)
        except Conflict:
            return False

    async def _step(self, tournament_id: str) -> bool:
        async with self._stepping:
            return await self._database.write_once(lambda tx: self._rounds.step(tx, tournament_id))


def _look(tx: Tx) -> tuple[list[str], bool]:
    return tournaments.due(tx), tournaments.any_under_way(tx)


def _store(tx: Tx, judged: list[tuple[Game, Analysis]]) -> None:
    for game, analysis in judged:
        analyst.store(tx, game, analysis)
        deals.set_loss(tx, game.id, analysis[0].figures["loss"])
