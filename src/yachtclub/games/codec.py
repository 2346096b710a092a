"""How a game's start and moves are written, in tokens and rows.

What is written must stay readable. Moves are words of `{seat}{mover}:{kind}:{detail}`, each
followed by a space. For instance `0p:r03:9f2c ` is a roll by the player in seat 0 that holds
slots 0 and 3, with salt 9f2c; `1c:s:ones ` is a score by the CPU; `0t:x:forfeit ` ends
the game after a timeout.
"""

from collections.abc import Iterable
from typing import cast

from yachtclub.rules import (
    RULESETS,
    Action,
    Dice,
    Game,
    Leave,
    Move,
    Mover,
    Position,
    Roll,
    Score,
    Sheet,
)
from yachtclub.rules.actions import LeaveReason
from yachtclub.store.stored_json import StoredJson

_MOVERS: dict[str, Mover] = {"p": "player", "c": "cpu", "t": "timeout"}


class Start(StoredJson):
    """The position that a retried game began at. Other games have none."""

    sheets: tuple[Sheet, ...]
    turn: int
    dice: Dice | None
    held: tuple[int, ...]
    rolls_left: int


def write_start(game: Game) -> Start | None:
    ruleset, sheets, turn, dice, held, rolls_left, _ = game.start
    if game.start == Position.opening(ruleset, len(sheets)):
        return None
    return Start(sheets=sheets, turn=turn, dice=dice, held=held, rolls_left=rolls_left)


def read_start(ruleset_id: str, seats: int, start: Start | None) -> Position:
    ruleset = RULESETS[ruleset_id]
    if start is None:
        return Position.opening(ruleset, seats)
    return Position(ruleset, start.sheets, start.turn, start.dice, start.held, start.rolls_left)


def write_moves(moves: Iterable[Move]) -> str:
    return "".join([f"{move.seat}{move.by[0]}:{_write_action(move.action)} " for move in moves])


def play_written(game: Game, written: str) -> Game:
    """Plays those of the written moves that `game` has not made yet."""
    return play_more(game, written.split()[game.version :])


def play_more(game: Game, words: Iterable[str]) -> Game:
    for word in words:
        who, kind, detail = word.split(":")
        game = game.play(_read_action(kind, detail), int(who[0]), _MOVERS[who[1]])
    return game


def read_leaves(written: str) -> list[Move]:
    """The moves that are a `Leave`, without playing the others."""
    words = (word.split(":") for word in written.split() if ":x:" in word)
    return [Move(_read_action(*action), int(who[0]), _MOVERS[who[1]]) for who, *action in words]


def _write_action(action: Action) -> str:
    if isinstance(action, Roll):
        return f"r{''.join(map(str, action.held))}:{action.salt}"
    return f"s:{action.category}" if isinstance(action, Score) else f"x:{action.reason}"


def _read_action(kind: str, detail: str) -> Action:
    if kind[0] == "r":
        return Roll(tuple(map(int, kind[1:])), detail)
    return Score(detail) if kind == "s" else Leave(cast(LeaveReason, detail))
