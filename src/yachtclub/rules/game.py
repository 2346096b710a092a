"""An immutable game: a move gives the next game, or a named refusal."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from yachtclub.rules.actions import Action, Ending, Leave, Mover, Roll
from yachtclub.rules.dice import Dice, commit, throw
from yachtclub.rules.errors import IllegalMove
from yachtclub.rules.position import Position
from yachtclub.rules.ruleset import Ruleset


class Move(NamedTuple):
    action: Action
    seat: int
    by: Mover
    dice: Dice | None = None
    points: int | None = None


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    secret: bytes = field(repr=False)
    start: Position = field(repr=False)
    position: Position
    moves: tuple[Move, ...] = field(default=(), repr=False)
    rolls: int = 0
    ended: Ending | None = None

    @classmethod
    def new(cls, id: str, ruleset: Ruleset, secret: bytes, seats: int = 1) -> "Game":
        return cls.starting_at(id, Position.opening(ruleset, seats), secret)

    @classmethod
    def starting_at(cls, id: str, start: Position, secret: bytes) -> "Game":
        return cls(id, secret, start, start)

    @property
    def ruleset(self) -> Ruleset:
        return self.start.ruleset

    @property
    def version(self) -> int:
        return len(self.moves)

    @property
    def commitment(self) -> str:
        return commit(self.secret)

    @property
    def latest_salt(self) -> str:
        """The salt of a roll that the server makes, for the CPU or after a timeout."""
        rolls = (move.action for move in reversed(self.moves) if isinstance(move.action, Roll))
        return next((roll.salt for roll in rolls), "")

    @property
    def winners(self) -> tuple[int, ...]:
        """Both seats in a draw; none while playing, or when the game is void."""
        if self.ended == "completed":
            totals = self.position.totals
            return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
        if self.ended in ("resigned", "forfeit"):
            seats = range(len(self.position.sheets))
            return tuple(seat for seat in seats if seat != self.moves[-1].seat)
        return ()

    def play(self, action: Action, seat: int | None = None, by: Mover = "player") -> "Game":
        """The game after `seat` (by default, whoever's turn it is) takes `action`."""
        position, rolls = self.position, self.rolls
        seat = position.turn if seat is None else seat
        ended: Ending | None = None
        if self.ended:
            raise IllegalMove("game_over")
        if isinstance(action, Leave) and 0 <= seat < len(position.sheets):
            move, ended = Move(action, seat, by), action.reason
        elif isinstance(action, Leave) or seat != position.turn:
            raise IllegalMove("not_your_turn")
        elif isinstance(action, Roll):
            position = position.roll(action.held, throw(self.secret, self.id, rolls, action.salt))
            move, rolls = Move(action, seat, by, dice=position.dice), rolls + 1
        else:
            position = position.score(action.category)
            points = position.sheets[seat][self.ruleset.index(action.category)]
            move = Move(action, seat, by, points=points)
            ended = "completed" if position.is_complete else None
        return Game(self.id, self.secret, self.start, position, (*self.moves, move), rolls, ended)

    def history(self) -> Iterator["Game"]:
        """This game as it stood after 0, 1, ... and all of its moves."""
        game = Game.starting_at(self.id, self.start, self.secret)
        yield game
        for move in self.moves:
            game = game.play(move.action, move.seat, move.by)
            yield game
