"""What the decisions of a solo game cost, turn by turn."""

from typing_extensions import TypedDict

from yachtclub import strategy
from yachtclub.games.table import Table
from yachtclub.rules import Game
from yachtclub.solver_pool import SolverPool
from yachtclub.strategy import Library
from yachtclub.strategy.coach.analysis import mark
from yachtclub.strategy.coach.schemas import Mark


class Losses(TypedDict):
    loss: float
    turns: list[Mark]
    """For each turn, the mark that one move would get for losing as much as the whole turn."""


def losses(library: Library, game: Game) -> Losses:
    by_round: dict[int, float] = {}
    for decision in strategy.decisions(library, game, 0):
        by_round[decision["round"]] = by_round.get(decision["round"], 0.0) + decision["loss"]
    return {"loss": sum(by_round.values(), 0.0), "turns": list(map(mark, by_round.values()))}


async def with_loss(pool: SolverPool, table: Table) -> Table:
    """Analyses a completed attempt before its commit, so that no lock is held for the solver."""
    if table.deal is None or table.score is None:
        return table
    return table._replace(loss=(await pool.run(losses, table.game))["loss"])
