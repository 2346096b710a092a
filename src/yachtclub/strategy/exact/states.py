"""Numbers the states of a sheet, and says which state each way of ending a turn leads to.

A *state* is the set of used categories and what the bonus still asks for, because nothing else on a
sheet affects the points to come. An *outcome* is a category and the points written in it.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yachtclub.rules import Ruleset, Sheet
from yachtclub.rules.dice import DICE_COUNT
from yachtclub.strategy.exact.keeps import FIRST_HAND, KEEPS, Ints, Numbers

_BATCH_SIZE = 128
"""States per batch: enough to hide NumPy's overhead, few enough to stay in the CPU's cache."""


class Steps(NamedTuple):
    """Where each outcome (row) leads from each state (column)."""

    allowed: NDArray[np.bool_]
    """Whether the outcome's category is still empty."""
    gain: Ints
    """The points written, and the bonus if they win it."""
    wins_bonus: NDArray[np.bool_]
    state: Ints
    """The state afterwards."""


class StateSpace:
    """Every state and outcome of one ruleset, each numbered from 0 so that it can index arrays."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        scores = [list(enumerate(ruleset.points(hand))) for hand in KEEPS[FIRST_HAND:]]
        outcomes = sorted({outcome for hand in scores for outcome in hand})
        row_of = {outcome: row for row, outcome in enumerate(outcomes)}
        self.category: Ints = np.array([category for category, _ in outcomes])
        self.points: Ints = np.array([points for _, points in outcomes])
        self.outcome: Ints = np.array([[row_of[each] for each in hand] for hand in scores]).T.copy()
        """The outcome of scoring a hand (column) in a category (row)."""
        self.most_points = int(self.points[self.outcome].max(axis=1).sum()) + ruleset.bonus_points

        # A state's number is its section's, plus a bit for each used row outside the section.
        self._sections = _Sections(ruleset, outcomes)
        others = [index for index, row in enumerate(ruleset.categories) if not row.face]
        self._bits = {category: 1 << place for place, category in enumerate(others)}
        self._outcome_bits = np.array([[self._bits.get(category, 0)] for category, _ in outcomes])
        used_others = [
            sum(1 << category for category, bit in self._bits.items() if bits & bit)
            for bits in range(1 << len(others))
        ]
        self._used: Ints = np.add.outer(used_others, self._sections.used).ravel()

    def __len__(self) -> int:
        return len(self._used)

    def state(self, sheet: Sheet) -> int:
        """The number of this sheet's state."""
        bits = sum([bit for category, bit in self._bits.items() if sheet[category] is not None])
        return bits * len(self._sections) + self._sections.number(sheet)

    def steps(self, states: Ints) -> Steps:
        """Where every outcome leads from each of `states`."""
        sections = self._sections
        bits, section = np.divmod(states, len(sections))
        wins_bonus = sections.wins_bonus.take(section, axis=1)
        following = sections.following.take(section, axis=1)
        return Steps(
            allowed=self._used[states] & (1 << self.category[:, None]) == 0,
            gain=self.points[:, None] + wins_bonus * self.ruleset.bonus_points,
            wins_bonus=wins_bonus,
            state=(bits | self._outcome_bits) * len(sections) + following,
        )

    def best_score(self, steps: Steps, by_outcome: Numbers) -> Numbers:
        """For each hand, the highest entry of `by_outcome` among the outcomes that it may score.

        No entry may be negative, because -1 stands for an outcome that is not allowed.
        """
        entries = np.where(steps.allowed, by_outcome, -1)
        empty_somewhere = steps.allowed[self.outcome[:, 0]].any(axis=1)
        first, *others = self.outcome[empty_somewhere]
        best: Numbers = entries.take(first, axis=0)
        for outcomes in others:
            np.maximum(best, entries.take(outcomes, axis=0), out=best)
        return best

    def layers(self) -> list[Ints]:
        """The states grouped by turns left, full sheets first. A turn leads to the layer before."""
        used = np.bitwise_count(self._used)
        counts = range(len(self.ruleset.categories), -1, -1)
        return [np.flatnonzero(used == count) for count in counts]

    def backwards(self) -> Iterator[Ints]:
        """Batches of the states with a turn left, each after all the states that it leads to."""
        return (layer[batch] for layer in self.layers()[1:] for batch in batches(len(layer)))


def batches(count: int) -> Iterator[slice]:
    """Slices that cut `count` columns into batches."""
    return (slice(start, start + _BATCH_SIZE) for start in range(0, count, _BATCH_SIZE))


class _Section(NamedTuple):
    """The state of the number section (`ones` to `sixes`), which alone decides the bonus."""

    used: int
    """A bit for each used row, at the row's place on the sheet."""
    needed: int | None
    """The lowest sum of the empty rows that wins the bonus. None once it is won or out of reach."""


class _Sections:
    """Numbers every state of the number section that a game can reach.

    Subtotals with the same future share a number, which keeps the strategy tables small.
    """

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
        """The section that each outcome (row) leads to from each section (column)."""
        self.wins_bonus = np.reshape(wins_bonus, (len(found), -1)).T.copy()
        """Whether that outcome wins the bonus, in the same shape."""

    def __len__(self) -> int:
        return len(self.used)

    def number(self, sheet: Sheet) -> int:
        used = sum([1 << index for index in self._faces if sheet[index] is not None])
        missing = self._ruleset.bonus_threshold - self._ruleset.subtotal(sheet)
        return self._numbers[self._section(used, missing)]

    def _write(self, section: _Section, category: int, points: int) -> tuple[_Section, bool]:
        """The section after a score, and whether that score wins the bonus."""
        if category not in self._faces or section.used >> category & 1:
            return section, False
        used = section.used | 1 << category
        if section.needed is None:
            return _Section(used, None), False
        return self._section(used, section.needed - points), points >= section.needed

    def _section(self, used: int, missing: int) -> _Section:
        sums = self._sums_left.get(used) or self._sums_left.setdefault(used, self._sums(used))
        return _Section(used, sums[bisect_left(sums, missing)] if 0 < missing <= sums[-1] else None)

    def _sums(self, used: int) -> list[int]:
        """All that the empty rows can add up to, in order."""
        sums = {0}
        for index, face in self._faces.items():
            if not used >> index & 1:
                sums = {total + face * dice for total in sums for dice in range(DICE_COUNT + 1)}
        return sorted(sums)


@cache
def state_space(ruleset: Ruleset) -> StateSpace:
    """It never changes, so every library in a process shares one."""
    return StateSpace(ruleset)
