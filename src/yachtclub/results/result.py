"""What a result shows beside the game itself: each seat's figures, a rank, and a promotion."""

from typing_extensions import TypedDict

from yachtclub.deals import standings
from yachtclub.games.analysis.summary import Figures
from yachtclub.games.deal import Deal
from yachtclub.games.table import Table
from yachtclub.scores import leaderboard
from yachtclub.store import Database, Tx
from yachtclub.store.queries import results, users
from yachtclub.training import grading
from yachtclub.training.recent_games import WINDOW, RecentGames


class Rank(TypedDict):
    """Among a deal's `players`, or else on today's leaderboard.

    If the game is not `listed` there, this is the rank that it would have. Where the asker has a
    better game on today's board, it is the rank of that one, whose total is `best`.
    """

    rank: int
    listed: bool
    players: int | None
    best: int | None


class Result(TypedDict):
    """`promotion` is the grade to which this game, as their latest, has raised the asker."""

    players: list[Figures]
    rank: Rank | None
    promotion: str | None


async def rank(database: Database, table: Table, viewer: str | None) -> Rank | None:
    if table.score is None or table.kind.practice or table.kind.mode != "solo":
        return None
    if table.kind.rolled_by != "server" or (table.deal and table.deal.is_secret):
        return None
    if table.deal:
        return await database.read(_in_deal, table.deal, table.game.id, table.score, viewer)
    if table.kind.on_leaderboard:
        return await database.read(_on_board, table, viewer)
    if table.seats[0].user:
        return None
    return await database.read(_beside_board, table.game.ruleset.id, table.score)


async def promotion(
    database: Database, recent_games: RecentGames, table: Table, viewer: str | None
) -> str | None:
    if viewer is None or viewer not in table.accounts.values():
        return None
    ruleset = table.game.ruleset
    latest = await database.read(results.latest_totals, viewer, ruleset.id, None, grading.MIN_GAMES)
    if len(latest) < grading.MIN_GAMES or latest[-1].game_id != table.game.id:
        return None
    report = grading.report(ruleset, await recent_games.of(viewer, ruleset.id, count=WINDOW + 1))
    return report["grade"] if report["promoted_by"] == table.game.id else None


def _in_deal(tx: Tx, deal: Deal, game_id: str, score: int, viewer: str | None) -> Rank:
    found = standings.results(tx, deal, viewer)
    attempt = found["attempt"]
    listed = attempt is not None and attempt["game"] == game_id and attempt["listed"]
    if listed and deal.day and (player := users.find(tx, id=viewer or "")):
        listed = not player.limited  # The histogram leaves them out.
    # A challenge's standings leave out those whom its maker has removed.
    counts = (
        [(each["score"], each["count"]) for each in found["histogram"]]
        if deal.day
        else [(each["score"], 1) for each in found["standings"]]
    )
    ahead = sum(count for other, count in counts if other > score)
    players = sum(count for _, count in counts) + (not listed)
    return Rank(rank=ahead + 1, listed=listed, players=players, best=None)


def _on_board(tx: Tx, table: Table, viewer: str | None) -> Rank | None:
    """The board holds only each player's best game of the day."""
    player = table.seats[0].user
    entry = leaderboard.entry_of(tx, table.game.ruleset.id, "day", player) if player else None
    if entry is None or (entry["game"] != table.game.id and viewer != player):
        return None
    best = None if entry["game"] == table.game.id else entry["score"]
    return Rank(rank=entry["rank"], listed=True, players=None, best=best)


def _beside_board(tx: Tx, ruleset: str, score: int) -> Rank | None:
    """For a guest, if there is anyone to stand beside."""
    entries = leaderboard.best_scores(tx, ruleset, "day", "everyone", None)["entries"]
    ahead = sum(entry["score"] >= score for entry in entries)
    if not entries or ahead == leaderboard.SHOWN:
        return None
    return Rank(rank=ahead + 1, listed=False, players=None, best=None)
