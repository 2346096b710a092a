"""Gives a finished game's summaries: the stored ones, or else new ones, which it stores.

A game is analysed when something first asks, since that costs more than all of its moves.
"""

import asyncio
import secrets
from contextlib import suppress

from yachtclub.games import codec
from yachtclub.games.analysis.summary import Analysis, Figures, Summary, analyse
from yachtclub.refusals import Refusal
from yachtclub.rules import Game
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Database, Tx
from yachtclub.store.queries import games, results, training
from yachtclub.store.queries.training import Mistake
from yachtclub.strategy.training import Slip, puzzle_id

MIN_DRILLED_LOSS = 1.0
MAX_MISTAKES = 1000
"""For a player, in a ruleset."""

# A token game has its result without the database, so it must not wait long for one.
_PATIENCE_SECONDS = 2


class Analyst:
    def __init__(self, database: Database, pool: SolverPool) -> None:
        self._database = database
        self._pool = pool
        self._under_way: dict[tuple[Game, tuple[int, ...], bool], asyncio.Task[Analysis]] = {}

    async def figures(self, game: Game, master_seats: tuple[int, ...]) -> list[Figures]:
        stored: list[Summary | None] = []
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                stored = await self._database.read(_stored, game)
        figures = [summary.figures for summary in stored if summary and summary.figures]
        if figures:
            return figures
        return [seat.figures for seat in await self.analyse(game, master_seats, bool(stored))]

    async def analyse(self, game: Game, master_seats: tuple[int, ...], has_row: bool) -> Analysis:
        """Everyone at a table asks at the same moment, and they share the work."""
        key = game, master_seats, has_row
        if (task := self._under_way.get(key)) is None:
            task = self._under_way[key] = asyncio.create_task(self._analyse(*key))
            task.add_done_callback(lambda _: self._under_way.pop(key))
            # All who asked may have stopped waiting, and nobody need hear of a failure then.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _analyse(self, game: Game, master_seats: tuple[int, ...], has_row: bool) -> Analysis:
        """If the database is down, the next to ask stores it."""
        analysis = await self._pool.run(analyse, game, master_seats)
        if has_row:
            with suppress(Refusal):
                await self._database.write(store, game, analysis)
        return analysis


def store(tx: Tx, game: Game, analysis: Analysis) -> None:
    """A seat's first summary makes its drills. A later one must not start them over."""
    learners = results.counted_seats(tx, game.id)
    tx.lock_players(*learners.values())
    for seat, earlier in enumerate(_stored(tx, game)):
        if earlier is None or earlier.figures is None:
            games.set_summary(tx, game.id, seat, analysis[seat].summary.model_dump_json())
        if earlier is None and seat in learners:
            _add_drills(tx, learners[seat], game.ruleset.id, analysis[seat].slips)


def _stored(tx: Tx, game: Game) -> list[Summary | None]:
    """By seat. Empty unless these very moves are stored: a token can end in several ways."""
    found = games.summaries(tx, game.id, codec.write_moves(game.moves))
    return [Summary.model_validate_json(text) if text else None for text in found]


def _add_drills(tx: Tx, user_id: str, ruleset: str, found: list[Slip]) -> None:
    costly = [
        Mistake(
            id=secrets.token_hex(8),
            user_id=user_id,
            ruleset=ruleset,
            puzzle=puzzle_id(slip.position),
            dice="".join(map(str, slip.position.dice or ())),
            habit=slip.habit,
            loss=slip.loss,
            due_at=tx.now,
        )
        for slip in found
        if slip.loss >= MIN_DRILLED_LOSS
    ]
    training.put_mistakes(tx, user_id, costly)
    training.trim_mistakes(tx, user_id, ruleset, MAX_MISTAKES)
