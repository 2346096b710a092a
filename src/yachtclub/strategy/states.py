"""Sheets, reduced to what matters for the points still to come.

A *state* is the set of used categories and what the bonus still asks for. An *outcome* is a way to
end a turn: a category and the points written in it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yachtclub.rules import Ruleset, Sheet
from yachtclub.strategy.keeps import FIRST_HAND, KEEPS, Ints, Numbers
from yachtclub.strategy.sections import Sections

_BATCH = 128
"""States per sweep: enough to hide NumPy's overhead, few enough to stay in the CPU's cache."""


class Steps(NamedTuple):
    """Where each outcome (row) leads from each state (column)."""

    allowed: NDArray[np.bool_]
    gain: Ints
    wins_bonus: NDArray[np.bool_]
    state: Ints


class StateSpace:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        scores = [list(enumerate(ruleset.points(hand))) for hand in KEEPS[FIRST_HAND:]]
        outcomes = sorted({outcome for hand in scores for outcome in hand})
        row_of = {outcome: row for row, outcome in enumerate(outcomes)}
        self.category: Ints = np.array([category for category, _ in outcomes])
        self.points: Ints = np.array([points for _, points in outcomes])
        self.outcome: Ints = np.array([[row_of[each] for each in hand] for hand in scores]).T.copy()
        """By category and hand."""
        self.most_points = int(self.points[self.outcome].max(axis=1).sum()) + ruleset.bonus_points

        # A state's number is its section's, plus a bit for each used row outside the section.
        self._sections = Sections(ruleset, outcomes)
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
        bits = sum([bit for category, bit in self._bits.items() if sheet[category] is not None])
        return bits * len(self._sections) + self._sections.number(sheet)

    def steps(self, states: Ints) -> Steps:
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
        """For each hand, the highest entry among its allowed outcomes. No entry is negative."""
        entries = np.where(steps.allowed, by_outcome, -1)
        empty_somewhere = steps.allowed[self.outcome[:, 0]].any(axis=1)
        first, *others = self.outcome[empty_somewhere]
        best: Numbers = entries.take(first, axis=0)
        for outcomes in others:
            np.maximum(best, entries.take(outcomes, axis=0), out=best)
        return best

    def layers(self) -> list[Ints]:
        """States by turns left, from full sheets up. A turn leads into the layer before."""
        used = np.bitwise_count(self._used)
        counts = range(len(self.ruleset.categories), -1, -1)
        return [np.flatnonzero(used == count) for count in counts]

    def backwards(self) -> Iterator[Ints]:
        """Batches of the states with a turn left, each after all the states that it leads to."""
        return (layer[batch] for layer in self.layers()[1:] for batch in batches(len(layer)))


def batches(count: int) -> Iterator[slice]:
    return (slice(start, start + _BATCH) for start in range(0, count, _BATCH))
