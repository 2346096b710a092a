"""The summaries of a player's latest games, from which their leaks, grade and accuracy follow."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from typing_extensions import TypedDict

from yachtclub.games.analysis.analyst import Analyst
from yachtclub.games.analysis.summary import Summary
from yachtclub.games.stored.stored_games import StoredGames
from yachtclub.refusals import Refusal
from yachtclub.store import Database
from yachtclub.store.queries import results

WINDOW = 30


class RecentGame(NamedTuple):
    id: str
    finished_at: int
    summary: Summary


class AccuracyPoint(TypedDict):
    game: str
    accuracy: float
    at: int


class AccuracyTrend(TypedDict):
    mean: float | None
    trend: list[AccuracyPoint]


class RecentGames:
    def __init__(self, database: Database, games: StoredGames, analyst: Analyst) -> None:
        self._database = database
        self._games = games
        self._analyst = analyst

    async def of(
        self, user_id: str, ruleset: str, mode: str | None = None, count: int = WINDOW
    ) -> list[RecentGame]:
        """The player's completed sheets that count for their stats, oldest first."""
        recent = []
        for row in await self._database.read(
            results.latest_summaries, user_id, ruleset, mode, count
        ):
            summary = Summary.model_validate_json(row.summary) if row.summary else None
            if summary is None or summary.figures is None:
                summary = await self._analysed(row.game_id, row.seat, user_id) or summary
            if summary:
                recent.append(RecentGame(row.game_id, row.finished_at, summary))
        return recent

    async def _analysed(self, game_id: str, seat: int, user_id: str) -> Summary | None:
        try:
            table = await self._games.read(game_id, user_id)
        except Refusal as refusal:
            if refusal.code == "dice_lost":
                return None
            raise
        analysis = await self._analyst.analyse(table.game, table.master_seats, has_row=True)
        return analysis[seat].summary


def accuracy_trend(games: Sequence[RecentGame]) -> AccuracyTrend:
    trend = [
        AccuracyPoint(game=id, accuracy=accuracy, at=finished_at)
        for id, finished_at, summary in games
        if summary.figures and (accuracy := summary.figures["accuracy"]) is not None
    ]
    return {"mean": fmean(point["accuracy"] for point in trend) if trend else None, "trend": trend}
