"""A player's accuracy over their latest games.

It is worked out when first asked for and then kept, since reviewing every game as it ends would
cost more than all of its moves.
"""

from statistics import fmean

from typing_extensions import TypedDict

from yachtclub import strategy
from yachtclub.games.stored.stored_games import StoredGames
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Database
from yachtclub.store.queries import results

_GAMES = 30


class AccuracyPoint(TypedDict):
    game: str
    accuracy: float
    at: int


class AccuracyTrend(TypedDict):
    mean: float | None
    trend: list[AccuracyPoint]


async def accuracy_trend(
    database: Database,
    games: StoredGames,
    pool: SolverPool,
    user_id: str,
    ruleset: str,
    mode: str | None,
) -> AccuracyTrend:
    trend = []
    for row in await database.read(results.latest_completed, user_id, ruleset, mode, _GAMES):
        accuracy = row.accuracy
        if accuracy is None:
            table = await games.read(row.game_id, user_id)
            accuracy = await pool.run(strategy.accuracy, table.game, row.seat)
            if accuracy is None:
                continue
            await database.write(results.set_accuracy, row.game_id, row.seat, accuracy)
        trend.append(AccuracyPoint(game=row.game_id, accuracy=accuracy, at=row.finished_at))
    return {"mean": fmean(point["accuracy"] for point in trend) if trend else None, "trend": trend}
