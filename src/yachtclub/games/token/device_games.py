"""Games that a browser played by itself, offline or as a score pad, replayed through the rules."""

from collections.abc import Iterable
from typing import NamedTuple

from yachtclub.refusals import Refusal
from yachtclub.rules import Dice, Game, Position, Roll, RuleError, Score


class Rolled(NamedTuple):
    held: tuple[int, ...]
    dice: Dice


def replay(game_id: str, start: Position, moves: Iterable[Rolled | Score]) -> Game:
    """Refuses all but a legal game that was played to its end."""
    game = Game.starting_at(game_id, start, b"", "given")
    for number, move in enumerate(moves, 1):
        try:
            game = _roll(game, move) if isinstance(move, Rolled) else game.play(move)
        except RuleError as error:
            reason = Refusal.of_rule(error).message
            raise Refusal("illegal_game", move=number, reason=reason) from None
    if not game.ended:
        raise Refusal("not_finished")
    return game


def _roll(game: Game, rolled: Rolled) -> Game:
    after = game.play(Roll(rolled.held, "".join(map(str, rolled.dice))))
    if after.position.dice != rolled.dice:  # A held die has changed its face.
        raise RuleError("bad_held")
    return after
