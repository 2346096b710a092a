"""An immutable game: a move gives the next game, or a named refusal."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from yachtclub.rules.actions import Action, Ending, Leave, Mover, Roll
from yachtclub.rules.dice import (
    ROLLS_PER_TURN,
    Dice,
    DiceScheme,
    commit,
    deal_throw,
    given_throw,
    throw,
)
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
    dice_scheme: DiceScheme = "salted"
    deal_id: str | None = None
    """Under the `deal` scheme, it takes the place of the game's id in the formula."""

    @classmethod
    def new(cls, id: str, ruleset: Ruleset, secret: bytes, seats: int = 1) -> "Game":
        return cls.starting_at(id, Position.opening(ruleset, seats), secret)

    @classmethod
    def starting_at(
        cls,
        id: str,
        start: Position,
        secret: bytes,
        dice_scheme: DiceScheme = "salted",
        deal_id: str | None = None,
    ) -> "Game":
        return cls(id, secret, start, start, dice_scheme=dice_scheme, deal_id=deal_id)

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
    def leavers(self) -> tuple[int, ...]:
        """The seats that resigned or forfeited."""
        return self.position.left

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each seat's place, from 1. Equal totals share one, and leavers share the last.

        Every place is None while playing, and in a game that ended with no result.
        """
        count, leavers = len(self.position.sheets), self.position.left
        if self.ended in (None, "void", "abandoned") or len(leavers) == count:
            return (None,) * count
        seats, totals = range(count), self.position.totals
        stayed = [totals[seat] for seat in seats if seat not in leavers]
        return tuple(
            1 + sum(seat in leavers or other > totals[seat] for other in stayed) for seat in seats
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in place 1."""
        if not self.ended:
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def play(self, action: Action, seat: int | None = None, by: Mover = "player") -> "Game":
        """The game after `seat` (by default, whoever's turn it is) takes `action`."""
        position, rolls = self.position, self.rolls
        seat = position.turn if seat is None else seat
        ended: Ending | None = None
        if self.ended:
            raise IllegalMove("game_over")
        if isinstance(action, Leave) and 0 <= seat < len(position.sheets):
            move = Move(action, seat, by)
            position, ended = _leave(position, action, seat)
        elif isinstance(action, Leave) or seat != position.turn:
            raise IllegalMove("not_your_turn")
        elif isinstance(action, Roll):
            position = position.roll(action.held, _DICE_SCHEMES[self.dice_scheme](self, action))
            move, rolls = Move(action, seat, by, dice=position.dice), rolls + 1
        else:
            position = position.score(action.category)
            points = position.sheets[seat][self.ruleset.index(action.category)]
            move = Move(action, seat, by, points=points)
            ended = "completed" if position.is_complete else None
        moves = self.moves + (move,)  # noqa: RUF005 (unpacking would copy them twice)
        return Game(
            self.id,
            self.secret,
            self.start,
            position,
            moves,
            rolls,
            ended,
            self.dice_scheme,
            self.deal_id,
        )

    def positions(self) -> list[Position]:
        """Those of `history`, for a fraction of its work: no dice are thrown again."""
        found = [self.start]
        for action, seat, _, dice, _ in self.moves:
            if isinstance(action, Roll):
                found.append(found[-1].roll(action.held, dice or ()))
            elif isinstance(action, Leave):
                found.append(_leave(found[-1], action, seat)[0])
            else:
                found.append(found[-1].score(action.category))
        return found

    def history(self) -> Iterator["Game"]:
        """This game as it stood after 0, 1, ... and all of its moves."""
        game = Game.starting_at(self.id, self.start, self.secret, self.dice_scheme, self.deal_id)
        yield game
        for move in self.moves:
            game = game.play(move.action, move.seat, move.by)
            yield game


def _leave(position: Position, action: Leave, seat: int) -> tuple[Position, Ending | None]:
    if action.reason in ("void", "abandoned"):
        return position, action.reason
    if seat in position.left:
        raise IllegalMove("game_over")
    left = (*position.left, seat)
    return position._replace(left=left), None if len(position.sheets) - len(
        left
    ) > 1 else action.reason


# Each gives the faces that the game's next roll would show, for every slot.
_DICE_SCHEMES: dict[DiceScheme, Callable[[Game, Roll], Dice]] = {
    "salted": lambda game, roll: throw(game.secret, game.id, game.rolls, roll.salt),
    "deal": lambda game, roll: deal_throw(
        game.secret,
        str(game.deal_id),
        game.position.round,
        ROLLS_PER_TURN - game.position.rolls_left + 1,
        roll.held,
    ),
    "given": lambda _, roll: given_throw(roll.salt),
}
