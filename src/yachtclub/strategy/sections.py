"""The number section, reduced to the rows that are used and what the bonus still asks for."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from yachtclub.rules import Ruleset, Sheet
from yachtclub.rules.dice import DICE_COUNT


class Section(NamedTuple):
    used: int
    """A bit for each used row, at the row's place on the sheet."""
    needed: int | None
    """The lowest sum of the empty rows that wins the bonus. None once it is won or out of reach."""


class Sections:
    """Numbers every section that a game can reach. Subtotals with the same future share one."""

    def __init__(self, ruleset: Ruleset, outcomes: list[tuple[int, int]]) -> None:
        self._ruleset = ruleset
        self._faces = {index: row.face for index, row in enumerate(ruleset.categories) if row.face}
        self._sums_left: dict[int, list[int]] = {}

        found = [self._section(0, ruleset.bonus_threshold)]
        self._numbers = {found[0]: 0}
        following, wins_bonus = [], []
        for section in found:
            for category, points in outcomes:
                after, wins = self._write(section, category, points)
                if after not in self._numbers:
                    self._numbers[after] = len(found)
                    found.append(after)
                following.append(self._numbers[after])
                wins_bonus.append(wins)

        self.used = [section.used for section in found]
        self.following = np.reshape(following, (len(found), -1)).T.copy()
        """By outcome and section."""
        self.wins_bonus = np.reshape(wins_bonus, (len(found), -1)).T.copy()
        """By outcome and section."""

    def __len__(self) -> int:
        return len(self.used)

    def number(self, sheet: Sheet) -> int:
        used = sum([1 << index for index in self._faces if sheet[index] is not None])
        missing = self._ruleset.bonus_threshold - self._ruleset.subtotal(sheet)
        return self._numbers[self._section(used, missing)]

    def _write(self, section: Section, category: int, points: int) -> tuple[Section, bool]:
        """The section after a score, and whether that score wins the bonus."""
        if category not in self._faces or section.used >> category & 1:
            return section, False
        used = section.used | 1 << category
        if section.needed is None:
            return Section(used, None), False
        return self._section(used, section.needed - points), points >= section.needed

    def _section(self, used: int, missing: int) -> Section:
        sums = self._sums_left.get(used) or self._sums_left.setdefault(used, self._sums(used))
        return Section(used, sums[bisect_left(sums, missing)] if 0 < missing <= sums[-1] else None)

    def _sums(self, used: int) -> list[int]:
        """All that the empty rows can add up to, in order."""
        sums = {0}
        for index, face in self._faces.items():
            if not used >> index & 1:
                sums = {total + face * dice for total in sums for dice in range(DICE_COUNT + 1)}
        return sorted(sums)
