"""A row of the sheet: the dice that it asks for, and what it pays."""

from collections import Counter
from dataclasses import dataclass

from yachtclub.rules.dice import DICE_COUNT, FACES, Dice


@dataclass(frozen=True)
class Face:
    """Counts the dice that show one face. These rows make up the number section."""

    face: int

    def matches(self, dice: Dice) -> bool:
        return self.face in dice


@dataclass(frozen=True)
class Anything:
    def matches(self, dice: Dice) -> bool:
        return True


@dataclass(frozen=True)
class Alike:
    count: int

    def matches(self, dice: Dice) -> bool:
        return max(Counter(dice).values()) >= self.count


@dataclass(frozen=True)
class FullHouse:
    five_alike_counts: bool

    def matches(self, dice: Dice) -> bool:
        shape = sorted(Counter(dice).values())
        return shape == [2, 3] or (self.five_alike_counts and shape == [DICE_COUNT])


@dataclass(frozen=True)
class Run:
    length: int

    def matches(self, dice: Dice) -> bool:
        return any(set(range(low, low + self.length)) <= set(dice) for low in FACES)


Pattern = Face | Anything | Alike | FullHouse | Run


@dataclass(frozen=True)
class Category:
    id: str
    name: str
    pattern: Pattern
    fixed_points: int | None = None
    caption: str = ""

    @property
    def face(self) -> int | None:
        """The face that this row counts, if it is in the number section."""
        return self.pattern.face if isinstance(self.pattern, Face) else None

    @property
    def is_combination(self) -> bool:
        return not isinstance(self.pattern, Face | Anything)

    def points(self, dice: Dice) -> int:
        if not self.pattern.matches(dice):
            return 0
        if self.face is not None:
            return self.face * dice.count(self.face)
        return sum(dice) if self.fixed_points is None else self.fixed_points
