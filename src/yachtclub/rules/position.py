"""Everything that an onlooker can see. The CPU and the coach get this, never the secret."""

from typing import NamedTuple

from yachtclub.rules.dice import DICE_COUNT, ROLLS_PER_TURN, SLOTS, Dice
from yachtclub.rules.errors import IllegalMove
from yachtclub.rules.ruleset import Ruleset, Sheet


class Position(NamedTuple):
    ruleset: Ruleset
    sheets: tuple[Sheet, ...]
    turn: int = 0
    dice: Dice | None = None
    held: tuple[int, ...] = ()
    rolls_left: int = ROLLS_PER_TURN
    left: tuple[int, ...] = ()
    """The seats that resigned or forfeited. They still take their turns, and are placed last."""

    @classmethod
    def opening(cls, ruleset: Ruleset, seats: int = 1) -> "Position":
        return cls(ruleset, (ruleset.empty_sheet,) * seats)

    @property
    def sheet(self) -> Sheet:
        """The sheet of the seat whose turn it is."""
        return self.sheets[self.turn]

    @property
    def round(self) -> int:
        """The turn that the seat to move is in, from 1. It stays at the last once all is filled."""
        return min(len(self.sheet), len(self.sheet) - self.sheet.count(None) + 1)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self.ruleset.total(sheet) for sheet in self.sheets)

    @property
    def is_complete(self) -> bool:
        # Seats take turns in order, so the turn reaches a full sheet only when all are full.
        return None not in self.sheet

    def previews(self) -> dict[str, int]:
        """What the dice would score in each empty category."""
        if self.dice is None:
            return {}
        rows = zip(
            self.ruleset.category_ids, self.sheet, self.ruleset.points(self.dice), strict=True
        )
        return {category: points for category, written, points in rows if written is None}

    def roll(self, held: tuple[int, ...], thrown: Dice) -> "Position":
        """Every slot that is not held takes its face from `thrown`."""
        if self.rolls_left == 0:
            raise IllegalMove("no_rolls_left")
        if self.dice is None and held:
            raise IllegalMove("roll_first")
        if len(held) == DICE_COUNT:
            raise IllegalMove("all_held")
        before = self.dice or thrown
        dice = tuple([before[slot] if slot in held else thrown[slot] for slot in SLOTS])
        return Position(
            self.ruleset, self.sheets, self.turn, dice, held, self.rolls_left - 1, self.left
        )

    def score(self, category_id: str) -> "Position":
        index = self.ruleset.index(category_id)
        if self.dice is None:
            raise IllegalMove("roll_first")
        if self.sheet[index] is not None:
            raise IllegalMove("category_used")
        points = self.ruleset.points(self.dice)[index]
        sheet = (*self.sheet[:index], points, *self.sheet[index + 1 :])
        sheets = (*self.sheets[: self.turn], sheet, *self.sheets[self.turn + 1 :])
        return Position(self.ruleset, sheets, (self.turn + 1) % len(sheets), left=self.left)
