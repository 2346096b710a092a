"""A ruleset: its categories in sheet order, and its bonus."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple

from yachtclub.rules.category import Category
from yachtclub.rules.dice import DICE_COUNT, FACES, Dice
from yachtclub.rules.errors import ImpossibleSheet, Malformed

Sheet = tuple[int | None, ...]
"""Points in the ruleset's category order. None is empty; 0 is used."""

HANDS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE_COUNT))
"""The 252 rolls that differ by more than order, each sorted."""


class Sums(NamedTuple):
    subtotal: int
    """The number section, without its bonus."""
    bonus: int
    bonus_reachable: bool
    total: int


# Each exists once, and comparing every category would slow the caches that it is a key of.
@dataclass(frozen=True, eq=False)
class Ruleset:
    id: str
    name: str
    categories: tuple[Category, ...]
    bonus_threshold: int = 63
    bonus_points: int = 35

    def __repr__(self) -> str:
        return f"<Ruleset {self.id}>"

    @cached_property
    def category_ids(self) -> tuple[str, ...]:
        return tuple(category.id for category in self.categories)

    @cached_property
    def empty_sheet(self) -> Sheet:
        return (None,) * len(self.categories)

    def index(self, category_id: str) -> int:
        try:
            return self.category_ids.index(category_id)
        except ValueError:
            raise Malformed("unknown_category") from None

    def category(self, category_id: str) -> Category:
        return self.categories[self.index(category_id)]

    def points(self, dice: Dice) -> tuple[int, ...]:
        """What these dice score in each category."""
        return self._points[tuple(sorted(dice))]

    def combination(self, dice: Dice) -> str | None:
        """The rarest combination that these dice make."""
        return self._combinations[tuple(sorted(dice))]

    def possible_points(self, category_id: str) -> list[int]:
        index = self.index(category_id)
        return sorted({points[index] for points in self._points.values()})

    def sheet(self, cells: Mapping[str, int | None]) -> Sheet:
        """Checks a sheet given by category id. A category that is left out is empty."""
        for category_id, points in cells.items():
            possible = self.possible_points(category_id)
            if points is not None and points not in possible:
                raise ImpossibleSheet(category_id, points)
        return tuple(cells.get(category_id) for category_id in self.category_ids)

    def sums(self, sheet: Sheet) -> Sums:
        subtotal = most_to_come = 0
        for index, face in self._number_section:
            points = sheet[index]
            if points is None:
                most_to_come += face * DICE_COUNT
            else:
                subtotal += points
        bonus = self.bonus_points if subtotal >= self.bonus_threshold else 0
        reachable = subtotal + most_to_come >= self.bonus_threshold
        return Sums(subtotal, bonus, reachable, sum(filter(None, sheet)) + bonus)

    def subtotal(self, sheet: Sheet) -> int:
        return self.sums(sheet).subtotal

    def bonus(self, sheet: Sheet) -> int:
        return self.sums(sheet).bonus

    def total(self, sheet: Sheet) -> int:
        return self.sums(sheet).total

    @cached_property
    def _number_section(self) -> tuple[tuple[int, int], ...]:
        return tuple((i, row.face) for i, row in enumerate(self.categories) if row.face)

    @cached_property
    def _points(self) -> dict[Dice, tuple[int, ...]]:
        return {hand: tuple(row.points(hand) for row in self.categories) for hand in HANDS}

    @cached_property
    def _combinations(self) -> dict[Dice, str | None]:
        made_by = {
            row.id: {hand for hand in HANDS if row.points(hand)}
            for row in self.categories
            if row.is_combination
        }
        rarest_first = sorted(made_by, key=lambda row: len(made_by[row]))
        return {
            hand: next((row for row in rarest_first if hand in made_by[row]), None)
            for hand in HANDS
        }
