"""Plays the CPU's turns in stored games: off the event loop, with no lock, and saved as any move.

Each commit that leaves the CPU to move starts its turn at once. If that is lost, to a crash or a
conflict, the game's short deadline passes and any server starts it again.
"""

import asyncio
from contextlib import suppress

import structlog

from yachtclub.games import turn_clock, turns
from yachtclub.games.stored.repository import Change
from yachtclub.games.stored.stored_games import StoredGames
from yachtclub.games.table import Table
from yachtclub.refusals import Refusal
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Conflict, Database

log = structlog.get_logger(__name__)


class CpuTurns:
    def __init__(self, database: Database, games: StoredGames, pool: SolverPool) -> None:
        self._database = database
        self._games = games
        self._pool = pool
        self._running: set[tuple[str, int]] = set()

    async def run(self, due: asyncio.Queue[Table]) -> None:
        """Until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            while True:
                table = await due.get()
                key = table.game.id, table.revision
                if key not in self._running:
                    self._running.add(key)
                    group.create_task(self._play(table))

    async def _play(self, table: Table) -> None:
        try:
            with suppress(Refusal, Conflict):
                game = await self._pool.run(turns.cpu_turn, table)
                after = turn_clock.after_cpu_turn(table, game, self._database.now())
                await self._games.commit(Change(table, after))
        except Exception:
            log.exception("a CPU turn failed")
        finally:
            self._running.remove((table.game.id, table.revision))
