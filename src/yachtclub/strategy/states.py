"""Sheets, reduced to what matters for the points still to come.

A *state* is the set of used categories and the number section's subtotal. An *outcome* is a way to
end a turn: a category and the points written in it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yachtclub.rules import Ruleset, Sheet
from yachtclub.rules.dice import DICE_COUNT
from yachtclub.rules.ruleset import HANDS
from yachtclub.strategy.keeps import Ints

BATCH = 96
"""States per sweep: enough to hide NumPy's overhead, few enough to stay in the CPU's cache."""


class Section(NamedTuple):
    """The number section: a bit per used category, and the subtotal while the bonus is open.

    Once the bonus is won or out of reach the subtotal is None, which merges those states.
    """

    used: int
    subtotal: int | None


class Steps(NamedTuple):
    """Where each outcome (row) leads from each state (column)."""

    allowed: NDArray[np.bool_]
    gain: Ints
    wins_bonus: NDArray[np.bool_]
    state: Ints


class StateSpace:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        rows = ruleset.categories
        self._faces = {index: row.face for index, row in enumerate(rows) if row.face}
        self._others = [index for index in range(len(rows)) if index not in self._faces]

        scores = [list(enumerate(ruleset.points(hand))) for hand in HANDS]
        outcomes = sorted({outcome for hand in scores for outcome in hand})
        row_of = {outcome: row for row, outcome in enumerate(outcomes)}
        self.category: Ints = np.array([category for category, _ in outcomes])
        self.points: Ints = np.array([points for _, points in outcomes])
        self.outcome: Ints = np.array([[row_of[each] for each in hand] for hand in scores]).T.copy()
        """By category and hand."""
        self.most_points = int(self.points[self.outcome].max(axis=1).sum()) + ruleset.bonus_points

        self._sections, self._next_section, self._wins_bonus = self._explore(outcomes)
        other_bit = {category: 1 << bit for bit, category in enumerate(self._others)}
        self._other_bit = np.array([[other_bit.get(category, 0)] for category, _ in outcomes])
        used_others = [
            sum(1 << category for category, bit in other_bit.items() if bits & bit)
            for bits in range(1 << len(self._others))
        ]
        self._used: Ints = np.add.outer(used_others, [used for used, _ in self._sections]).ravel()

    def __len__(self) -> int:
        return len(self._used)

    def state(self, sheet: Sheet) -> int:
        used = sum([1 << index for index in self._faces if sheet[index] is not None])
        section = self._sections[self._section(used, self.ruleset.subtotal(sheet))]
        others = sum([1 << bit for bit, at in enumerate(self._others) if sheet[at] is not None])
        return others * len(self._sections) + section

    def steps(self, states: Ints) -> Steps:
        others, section = np.divmod(states, len(self._sections))
        wins_bonus = self._wins_bonus[:, section]
        return Steps(
            allowed=self._used[states] >> self.category[:, None] & 1 == 0,
            gain=self.points[:, None] + wins_bonus * self.ruleset.bonus_points,
            wins_bonus=wins_bonus,
            state=(others | self._other_bit) * len(self._sections) + self._next_section[:, section],
        )

    def layers(self) -> list[Ints]:
        """States by turns left, from full sheets up. A turn leads into the layer before."""
        used = np.bitwise_count(self._used)
        counts = range(len(self.ruleset.categories), -1, -1)
        return [np.flatnonzero(used == count) for count in counts]

    def _section(self, used: int, subtotal: int) -> Section:
        missing = self.ruleset.bonus_threshold - subtotal
        open_faces = sum([face for index, face in self._faces.items() if not used >> index & 1])
        return Section(used, subtotal if 0 < missing <= open_faces * DICE_COUNT else None)

    def _explore(
        self, outcomes: list[tuple[int, int]]
    ) -> tuple[dict[Section, int], Ints, NDArray[np.bool_]]:
        """Numbers the reachable sections; by outcome and section, the next one and the bonus."""
        found = [self._section(0, 0)]
        numbers = {found[0]: 0}
        following, wins_bonus = [], []
        for section in found:
            for category, points in outcomes:
                after, wins = self._write(section, category, points)
                if after not in numbers:
                    numbers[after] = len(found)
                    found.append(after)
                following.append(numbers[after])
                wins_bonus.append(wins)
        shape = (len(found), len(outcomes))
        return numbers, np.reshape(following, shape).T, np.reshape(wins_bonus, shape).T

    def _write(self, section: Section, category: int, points: int) -> tuple[Section, bool]:
        """The section after a score, and whether that score wins the bonus."""
        if category not in self._faces or section.used >> category & 1:
            return section, False
        used = section.used | 1 << category
        if section.subtotal is None:
            return Section(used, None), False
        subtotal = section.subtotal + points
        return self._section(used, subtotal), subtotal >= self.ruleset.bonus_threshold


def batches(count: int) -> Iterator[slice]:
    return (slice(start, start + BATCH) for start in range(0, count, BATCH))
