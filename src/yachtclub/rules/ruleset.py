"""A ruleset is a value: its categories in sheet order, and its bonus."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement

from yachtclub.rules.category import Category
from yachtclub.rules.dice import DICE_COUNT, FACES, Dice
from yachtclub.rules.errors import ImpossibleSheet, Malformed

Sheet = tuple[int | None, ...]
"""Points in the ruleset's category order. None is empty; 0 is used."""

HANDS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE_COUNT))
"""The 252 rolls that differ by more than order, each sorted."""


@dataclass(frozen=True)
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

    def subtotal(self, sheet: Sheet) -> int:
        """The number section, without its bonus."""
        return sum([sheet[index] or 0 for index, _ in self._number_section])

    def bonus(self, sheet: Sheet) -> int:
        return self.bonus_points if self.subtotal(sheet) >= self.bonus_threshold else 0

    def bonus_reachable(self, sheet: Sheet) -> bool:
        open_faces = sum([face for index, face in self._number_section if sheet[index] is None])
        return self.subtotal(sheet) + open_faces * DICE_COUNT >= self.bonus_threshold

    def total(self, sheet: Sheet) -> int:
        return sum(filter(None, sheet)) + self.bonus(sheet)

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
