"""Who a seat has to beat, and its chance of finishing ahead of them all.

Seats cannot affect each other's points, so their final totals are independent.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.polynomial.legendre import leggauss

from yachtclub.rules import Position
from yachtclub.strategy.exact.keeps import Floats, Ints
from yachtclub.strategy.exact.states import StateSpace


class Opponents(NamedTuple):
    """How each opponent (row) stands before each turn (column)."""

    leads: Ints
    """The points by which the seat to move is ahead of the opponent."""
    states: Ints


def contenders(position: Position) -> list[int]:
    """The seats that can still win. One that has left is placed last, whatever it scores."""
    return [seat for seat in range(len(position.sheets)) if seat not in position.left]


def opponent_seats(position: Position) -> list[int]:
    """The seats that the seat to move has to beat. It has none if it has left."""
    seats = contenders(position)
    return [seat for seat in seats if seat != position.turn] if position.turn in seats else []


def opponents_in(space: StateSpace, position: Position) -> Opponents:
    """The opponents of the seat to move, as a single column."""
    seats, totals = opponent_seats(position), position.totals
    return Opponents(
        leads=np.array([[totals[position.turn] - totals[seat]] for seat in seats]),
        states=np.array([[space.state(position.sheets[seat])] for seat in seats]),
    )


def first_place_share(at_most: Floats, exactly: Floats) -> Floats:
    """The chance of winning with some total, where `n` seats that tie for first get `1/n` each.

    Along their first axis, the arguments give each opponent's chance of finishing with at most that
    total, and with exactly that total.
    """
    # Splitting a tie is the same as drawing lots. If `t` is the chance that the other has a better
    # lot, the chance of winning is a polynomial in `t`, and a few points give its exact mean.
    share = np.zeros(at_most.shape[1:])
    for t, weight in _quadrature(len(at_most)):
        share += weight * (at_most - t * exactly).prod(axis=0)
    return share


@cache
def _quadrature(degree: int) -> list[tuple[float, float]]:
    """Points and weights that give the mean, from 0 to 1, of any polynomial of this degree."""
    points, weights = leggauss(degree // 2 + 1)
    return list(zip((points + 1) / 2, weights / 2, strict=True))
