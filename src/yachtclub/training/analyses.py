"""Each game's decisions, sorted into habits. A game is analysed once, when something first asks."""

import secrets
from statistics import fmean
from typing import NamedTuple

from typing_extensions import TypedDict

from yachtclub.games.stored.stored_games import StoredGames
from yachtclub.rules import Game, Score
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Database, Tx
from yachtclub.store.queries import results, training
from yachtclub.store.queries.training import Mistake
from yachtclub.store.stored_json import StoredJson
from yachtclub.strategy import Library, Option
from yachtclub.strategy.training import Habit, Slip, puzzle_id, slips

WINDOW = 30
"""How many of a player's latest games their leaks and grade cover."""
MIN_DRILLED_LOSS = 1.0
MAX_MISTAKES = 1000
"""For a player, in a ruleset."""


class Example(TypedDict):
    move: int
    round: int
    dice: list[int]
    rolls_left: int
    played: Option
    best: Option
    loss: float


class HabitInGame(StoredJson):
    loss: float
    count: int
    costliest: Example


class Analysis(StoredJson):
    habits: dict[Habit, HabitInGame]
    played: float = 1
    """The share of the turns that did not time out."""

    @property
    def loss(self) -> float:
        return sum(habit.loss for habit in self.habits.values())


class AnalysedGame(NamedTuple):
    id: str
    analysis: Analysis


class Analyses:
    def __init__(self, database: Database, games: StoredGames, pool: SolverPool) -> None:
        self._database = database
        self._games = games
        self._pool = pool

    async def latest(self, user_id: str, ruleset: str, count: int = WINDOW) -> list[AnalysedGame]:
        """Of the player's completed sheets that count for their stats, oldest first."""
        rows = await self._database.read(results.latest_completed, user_id, ruleset, None, count)
        return [
            AnalysedGame(
                row.game_id,
                Analysis.model_validate_json(row.analysis)
                if row.analysis
                else await self._analyse(user_id, row.game_id, row.seat),
            )
            for row in rows
        ]

    async def _analyse(self, user_id: str, game_id: str, seat: int) -> Analysis:
        game = (await self._games.read(game_id, user_id)).game
        analysis, found = await self._pool.run(_analyse, game, seat)
        await self._database.write(_keep, user_id, game, seat, analysis, found)
        return analysis


def _analyse(library: Library, game: Game, seat: int) -> tuple[Analysis, list[Slip]]:
    found, habits = slips(library, game, seat), {}
    for habit in {slip.habit for slip in found}:
        own = [slip for slip in found if slip.habit == habit]
        costliest = _example(max(own, key=lambda slip: slip.loss))
        loss = sum(slip.loss for slip in own)
        habits[habit] = HabitInGame(loss=loss, count=len(own), costliest=costliest)
    scores = [m for m in game.moves if m.seat == seat and isinstance(m.action, Score)]
    played = fmean(move.by == "player" for move in scores)
    return Analysis(habits=habits, played=played), found


def _example(slip: Slip) -> Example:
    position = slip.position
    return {
        "move": slip.move,
        "round": position.round,
        "dice": list(position.dice or ()),
        "rolls_left": position.rolls_left,
        "played": slip.played,
        "best": slip.best,
        "loss": slip.loss,
    }


def _keep(
    tx: Tx, user_id: str, game: Game, seat: int, analysis: Analysis, found: list[Slip]
) -> None:
    """Does nothing if another request came first, whose drills may be under way already."""
    tx.lock_players(user_id)
    if not results.set_analysis(tx, game.id, seat, analysis.model_dump_json()):
        return
    costly = [
        Mistake(
            id=secrets.token_hex(8),
            user_id=user_id,
            ruleset=game.ruleset.id,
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
    training.trim_mistakes(tx, user_id, game.ruleset.id, MAX_MISTAKES)
