"""The file that a player downloads of one game, and that `yachtclub verify` checks."""

from typing_extensions import TypedDict

from yachtclub.games.table import Table
from yachtclub.games.views import MoveView, View, move_views, view

FORMAT = 2


class FileStart(TypedDict):
    sheets: list[dict[str, int | None]]
    dice: list[int] | None
    rolls_left: int


class GameFile(TypedDict):
    format: int
    game: View
    moves: list[MoveView]
    start: FileStart | None
    finished_at: int | None


def game_file(table: Table) -> GameFile:
    game = table.game
    sheets = [dict(zip(game.ruleset.category_ids, s, strict=True)) for s in game.start.sheets]
    dice = list(game.start.dice) if game.start.dice else None
    start = FileStart(sheets=sheets, dice=dice, rolls_left=game.start.rolls_left)
    return {
        "format": FORMAT,
        "game": view(table),
        "moves": move_views(game.ruleset, game.moves),
        "start": start if table.retried else None,
        "finished_at": table.finished_at,
    }
