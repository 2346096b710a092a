"""Master's table: for each state, the chance of each number of points to come under best solo play.

A row holds 16-bit chances, without the zeros at either end. The table is every row, then padding
as long as a full row, then an index of three 32-bit numbers for each state.
"""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from yachtclub.strategy.keeps import Floats, Ints
from yachtclub.strategy.plan import Plan
from yachtclub.strategy.solver import Solver
from yachtclub.strategy.states import StateSpace, Steps, batches

_CERTAIN = 2**16 - 1
_CHANCE = np.dtype("<u2")
_INDEX = np.dtype("<u4")

_Rows = NDArray[np.float32]


class Distributions:
    def __init__(self, space: StateSpace, table: memoryview) -> None:
        self._width = space.most_points + 1
        index_at = len(table) - 3 * len(space) * _INDEX.itemsize
        self._index = np.frombuffer(table[index_at:], _INDEX).reshape(len(space), 3)
        self._from = sliding_window_view(np.frombuffer(table[:index_at], _CHANCE), self._width)

    def points_to_come(self, states: Ints) -> Floats:
        """By state and number of points."""
        fewest, rows = self._rows(states)
        chances = np.zeros((len(states), self._width + rows.shape[1]))
        np.put_along_axis(chances, fewest[:, None] + np.arange(rows.shape[1]), rows, axis=1)
        return chances[:, : self._width] / _CERTAIN

    def win_chances(self, steps: Steps, leads: Ints, rivals: Ints) -> Floats:
        """After each outcome, the chance of finishing ahead of the rival. A draw is half."""
        outcomes, columns = np.nonzero(steps.allowed)
        fewest, rows = self._rows(steps.state[outcomes, columns])
        beats = self._beats(leads, rivals)
        windows = sliding_window_view(beats, rows.shape[1], axis=1)
        aligned = windows[columns, steps.gain[outcomes, columns] + fewest]
        chances = np.zeros(steps.allowed.shape)
        chances[outcomes, columns] = np.einsum("ij,ij->i", rows, aligned) / _CERTAIN
        return chances

    def _beats(self, leads: Ints, rivals: Ints) -> Floats:
        """By column and points gained from here: the chance that they are enough to win."""
        exactly = np.zeros((len(rivals), self._width + 2))
        exactly[:, 1:-1] = self.points_to_come(rivals)
        below = exactly.cumsum(axis=1) - exactly / 2
        margins = leads[:, None] + np.arange(2 * self._width)
        return np.take_along_axis(below, margins.clip(-1, self._width) + 1, axis=1)

    def _rows(self, states: Ints) -> tuple[Ints, NDArray[np.uint16]]:
        """The fewest points of each state, and its row filled up with zeros to the longest."""
        starts, fewest, lengths = self._index[states].astype(np.int64).T
        longest = lengths.max()
        rows = self._from[starts, :longest]
        rows *= np.arange(longest) < lengths[:, None]
        return fewest, rows


def build_distributions(solver: Solver, progress: Callable[[float], None]) -> Iterator[bytes]:
    """The table in pieces, so that no more than two layers are ever in memory."""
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
    space = solver.space
    width = space.most_points + 1
    # Rows start with a margin of zeros: a window that begins in it is the row, shifted by a gain.
    margin = int(space.points.max()) + space.ruleset.bonus_points
    place = np.zeros(len(space), np.int64)
    full, *layers = space.layers()
    layer_rows = np.zeros((len(full), margin + width), np.float32)
    layer_rows[:, margin] = 1
    place[full] = np.arange(len(full))
    yield full, layer_rows[:, margin:]
    for layer in layers:
        shifted = sliding_window_view(layer_rows, width, axis=1)
        layer_rows = np.zeros((len(layer), margin + width), np.float32)
        place[layer] = np.arange(len(layer))
        for batch in batches(len(layer)):
            steps = space.steps(layer[batch])
            plan = Plan(space, steps, solver.worth(steps))
            chances = plan.outcome_chances(plan.last_hands()).astype(np.float32)
            likely = chances.any(axis=1)
            after = np.where(steps.allowed, place[steps.state], 0)
            rows_after = shifted[after[likely], margin - steps.gain[likely]]
            layer_rows[batch, margin:] = np.einsum("os,osp->sp", chances[likely], rows_after)
            yield layer[batch], layer_rows[batch, margin:]


def _trimmed(rows: _Rows) -> tuple[Ints, Ints, NDArray[np.uint16]]:
    # Rounding the running sum keeps every row's total exact, and errors from adding up.
    running = rows.cumsum(axis=1, dtype=np.float64)
    rounded = np.rint(running * (_CERTAIN / running[:, -1:]))
    kept = rounded > 0
    kept[:, 1:] &= rounded[:, :-1] < _CERTAIN
    chances = np.diff(rounded, axis=1, prepend=0)
    return kept.argmax(axis=1), kept.sum(axis=1), chances[kept].astype(_CHANCE)
