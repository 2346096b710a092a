"""The chance of each number of points to come, from every state, under best solo play.

This is the strategy table that `master` needs: the seats' distributions give the chance that one
finishes ahead of the others.

A state's row holds 16-bit chances, without the zeros at either end. The stored bytes are every row,
then padding as long as a full row, then an index. The index has three 32-bit numbers for each
state: where its row starts, the points that its first chance is for, and the row's length.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from yachtclub.strategy.exact.keeps import Floats, Ints
from yachtclub.strategy.exact.opponents import Opponents, first_place_share
from yachtclub.strategy.exact.plan import Plan
from yachtclub.strategy.exact.solver import Solver
from yachtclub.strategy.exact.states import StateSpace, Steps

_CERTAIN = 2**16 - 1
"""A chance of 1, as it is stored."""
_CHANCE = np.dtype("<u2")
_INDEX = np.dtype("<u4")

_Rows = NDArray[np.float32]


class Distributions:
    """Reads the bytes that `build_distributions` made, in place, so that they can be shared."""

    def __init__(self, space: StateSpace, content: memoryview) -> None:
        self._width = space.most_points + 1
        index_at = len(content) - 3 * len(space) * _INDEX.itemsize
        self._index = np.frombuffer(content[index_at:], _INDEX).reshape(len(space), 3)
        self._windows = sliding_window_view(np.frombuffer(content[:index_at], _CHANCE), self._width)

    def points_to_come(self, states: Ints) -> Floats:
        """For each of `states` (row), the chance of each number of points to come (column)."""
        fewest, rows = self._rows(states)
        chances = np.zeros((len(states), self._width + rows.shape[1]))
        np.put_along_axis(chances, fewest[:, None] + np.arange(rows.shape[1]), rows, axis=1)
        return chances[:, : self._width] / _CERTAIN

    def win_chances(self, steps: Steps, opponents: Opponents) -> Floats:
        """The chance of finishing first after each outcome. A shared first place is split."""
        outcomes, columns = np.nonzero(steps.allowed)
        fewest, rows = self._rows(steps.state[outcomes, columns])
        beats = self._beats(opponents)
        windows = sliding_window_view(beats, rows.shape[1], axis=1)
        aligned = windows[columns, steps.gain[outcomes, columns] + fewest]
        chances = np.zeros(steps.allowed.shape)
        chances[outcomes, columns] = np.einsum("ij,ij->i", rows, aligned) / _CERTAIN
        return chances

    def _beats(self, opponents: Opponents) -> Floats:
        """By column and points gained from here: the chance that they are enough to win."""
        leads, states = opponents.leads.ravel(), opponents.states.ravel()
        # A window of `gains` starts at each lead. Margins of zeros hold the widest lead either way.
        width, gains = self._width, 2 * self._width
        exactly = np.zeros((len(states), 2 * width + gains))
        exactly[:, width : 2 * width] = self.points_to_come(states)
        at_most, exactly = (
            sliding_window_view(chances, gains, axis=1)[np.arange(len(leads)), width + leads]
            for chances in (exactly.cumsum(axis=1), exactly)
        )
        shape = (*opponents.leads.shape, gains)
        return first_place_share(at_most.reshape(shape), exactly.reshape(shape))

    def _rows(self, states: Ints) -> tuple[Ints, NDArray[np.uint16]]:
        """The fewest points of each state, and its row filled up with zeros to the longest."""
        starts, fewest, lengths = self._index[states].astype(np.int64).T
        longest = lengths.max()
        rows = self._windows[starts, :longest]
        rows *= np.arange(longest) < lengths[:, None]
        return fewest, rows


def build_distributions(solver: Solver, progress: Callable[[float], None]) -> Iterator[bytes]:
    """Computes the bytes to store, in pieces, so that little more than a layer is in memory."""
    index = np.zeros((len(solver.space), 3), _INDEX)
    written = done = 0
    for states, rows in _exact_rows(solver):
        fewest, lengths, chances = _trimmed(rows)
        index[states] = np.column_stack((written + lengths.cumsum() - lengths, fewest, lengths))
        yield chances.tobytes()
        written, done = written + len(chances), done + len(states)
        progress(done / len(solver.space))
    yield np.zeros(solver.space.most_points + 1, _CHANCE).tobytes()
    yield index.tobytes()


def _exact_rows(solver: Solver) -> Iterator[tuple[Ints, _Rows]]:
    """Batches of states with their unrounded distributions, working back from full sheets."""
    space = solver.space
    width = space.most_points + 1
    # Rows start with a margin of zeros: a window that begins in it is the row, shifted by a gain.
    margin = int(space.points.max()) + space.ruleset.bonus_points
    full, *_ = layers = space.layers()
    # New rows take the places of those that no state still to come leads to.
    ring = np.zeros((_most_rows_needed(layers), margin + width), np.float32)
    rows, shifted = ring[:, margin:], sliding_window_view(ring, width, axis=1)
    place = np.zeros(len(space), np.int64)
    place[np.concatenate(layers)] = np.arange(len(space)) % len(ring)
    rows[place[full], 0] = 1
    yield full, rows[place[full]]
    for states in space.backwards():
        steps = space.steps(states)
        plan = Plan(space, steps, solver.worth(steps))
        chances = plan.outcome_chances(plan.last_hands()).astype(np.float32)
        after = np.where(steps.allowed, place[steps.state], 0)
        made = np.zeros((len(states), width), np.float32)
        for outcome in np.flatnonzero(chances.any(axis=1)):
            later = shifted[after[outcome], margin - steps.gain[outcome]]
            made += chances[outcome, :, None] * later
        rows[place[states]] = made
        yield states, made


def _most_rows_needed(layers: list[Ints]) -> int:
    """A turn leads to a higher number, so a layer's lower rows can go as the next one is made."""
    return max(
        int((len(done) - done.searchsorted(layer) + np.arange(1, len(layer) + 1)).max())
        for done, layer in pairwise(layers)
    )


def _trimmed(rows: _Rows) -> tuple[Ints, Ints, NDArray[np.uint16]]:
    """Rounds rows to 16 bits, and drops the zeros at their ends.

    Returns each row's fewest points, each row's length, and all the rows joined together.
    """
    # Rounding the running sum keeps every row's total exact, and errors from adding up.
    running = rows.cumsum(axis=1, dtype=np.float64)
    rounded = np.rint(running * (_CERTAIN / running[:, -1:]))
    kept = rounded > 0
    kept[:, 1:] &= rounded[:, :-1] < _CERTAIN
    chances = np.diff(rounded, axis=1, prepend=0)
    return kept.argmax(axis=1), kept.sum(axis=1), chances[kept].astype(_CHANCE)
