"""Many games at once, decided by the same plans that `choose` consults.

Only `master` looks at its rivals, so every other level's games are recorded alone and then serve as
rivals. Dice are drawn ahead of time, which lets `play_by_choose` repeat any game move by move.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from yachtclub.rules import Position, Roll, Ruleset
from yachtclub.rules.dice import DICE_COUNT, FACES, ROLLS_PER_TURN, SLOTS
from yachtclub.strategy import Level, Library, choose
from yachtclub.strategy.cpu.levels import master_worth
from yachtclub.strategy.exact.keeps import FIRST_HAND, WITH_FACE
from yachtclub.strategy.exact.opponents import Opponents
from yachtclub.strategy.exact.plan import Plan
from yachtclub.strategy.exact.states import Steps, batches


class Record(NamedTuple):
    """One seat's sheets, by turns taken and by game."""

    states: np.ndarray
    totals: np.ndarray


class MasterGames(NamedTuple):
    """What became of `master`, by game."""

    totals: np.ndarray
    gains: np.ndarray
    """The chance of winning that its plans had over those of `hard`, summed over its turns."""


def draw_faces(ruleset: Ruleset, games: int, seed: int) -> np.ndarray:
    """By game, turn and roll. A roll uses as many of its five faces as it has dice to throw."""
    shape = (games, len(ruleset.categories), ROLLS_PER_TURN, DICE_COUNT)
    return np.random.default_rng(seed).integers(FACES.start, FACES.stop, shape, np.int8)


def play_by_choose(
    library: Library, ruleset: Ruleset, seats: list[tuple[Level, np.ndarray]], rng: random.Random
) -> Iterator[Position]:
    """One game between (level, faces) pairs: the opening, then the position after each turn."""
    position = Position.opening(ruleset, len(seats))
    yield position
    while not position.is_complete:
        level, faces = seats[position.turn]
        rolls = iter(faces[-position.sheet.count(None)].tolist())
        while isinstance(action := choose(library, level, position, rng), Roll):
            fresh = iter(next(rolls))
            thrown = tuple(0 if slot in action.held else next(fresh) for slot in SLOTS)
            position = position.roll(action.held, thrown)
        position = position.score(action.category)
        yield position


def record_by_choose(library: Library, ruleset: Ruleset, level: Level, faces: np.ndarray) -> Record:
    space, rng = library.solver(ruleset).space, random.Random(0)
    games = [
        [
            (space.state(position.sheet), position.totals[0])
            for position in play_by_choose(library, ruleset, [(level, game)], rng)
        ]
        for game in faces
    ]
    return Record(*np.array(games).T)


def record_in_batches(library: Library, ruleset: Ruleset, faces: np.ndarray) -> Record:
    """The games of `hard`."""
    solver = library.solver(ruleset)
    record = _new_record(library, ruleset, len(faces))
    for turn, batch in product(range(faces.shape[1]), batches(len(faces))):
        steps = solver.space.steps(record.states[turn, batch])
        plan = Plan(solver.space, steps, solver.worth(steps))
        _record_turn(record, turn, batch, steps, _play_turn(plan, faces[batch, turn]))
    return record


def master_in_batches(
    library: Library, ruleset: Ruleset, faces: np.ndarray, rivals: Sequence[Record]
) -> MasterGames:
    """The games of `master`, whose seat is the game's number modulo the number of seats."""
    solver, distributions = library.solver(ruleset), library.distributions(ruleset)
    space, games = solver.space, len(faces)
    record, gains = _new_record(library, ruleset, games), np.zeros(games)
    states, totals = np.stack(rivals, axis=1)
    order = np.arange(len(rivals))[:, None]
    for turn, batch in product(range(faces.shape[1]), batches(games)):
        numbers = np.arange(*batch.indices(games))
        sits_earlier = order < numbers % (len(rivals) + 1)
        seen = (order, turn + sits_earlier, numbers)
        steps = space.steps(record.states[turn, batch])
        leads = record.totals[turn, batch] - totals[seen]
        chances = distributions.win_chances(steps, Opponents(leads, states[seen]))
        to_win = Plan(space, steps, master_worth(solver, steps, chances))
        for_points = Plan(space, steps, solver.worth(steps))
        gains[batch] += _mean_over_turn(to_win, chances) - _mean_over_turn(for_points, chances)
        _record_turn(record, turn, batch, steps, _play_turn(to_win, faces[batch, turn]))
    return MasterGames(record.totals[-1], gains)


def first_place_shares(totals: np.ndarray, rivals: Sequence[Record]) -> np.ndarray:
    """By game: 1 for a win, `1/n` for a first place that `n` seats share, and otherwise 0."""
    others = np.array([rival.totals[-1, : len(totals)] for rival in rivals])
    return (totals >= others.max(axis=0)) / (1 + (others == totals).sum(axis=0))


def _new_record(library: Library, ruleset: Ruleset, games: int) -> Record:
    record = Record(*np.zeros((2, len(ruleset.categories) + 1, games), np.int64))
    record.states[0] = library.solver(ruleset).space.state(ruleset.empty_sheet)
    record.totals[0] = ruleset.total(ruleset.empty_sheet)
    return record


def _record_turn(
    record: Record, turn: int, batch: slice, steps: Steps, ending: tuple[np.ndarray, np.ndarray]
) -> None:
    record.states[turn + 1, batch] = steps.state[ending]
    record.totals[turn + 1, batch] = record.totals[turn, batch] + steps.gain[ending]


def _mean_over_turn(plan: Plan, by_outcome: np.ndarray) -> np.ndarray:
    return (plan.outcome_chances(plan.last_hands()) * by_outcome).sum(axis=0)


def _play_turn(plan: Plan, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The outcome and the column of each game."""
    columns = np.arange(len(faces))
    hands = _roll(np.zeros_like(columns), faces[:, 0])
    scoring = np.zeros(len(faces), bool)
    for roll in range(1, ROLLS_PER_TURN):
        keeps = plan.best_keep[ROLLS_PER_TURN - roll][hands, columns]
        scoring |= keeps >= FIRST_HAND
        hands = np.where(scoring, hands, _roll(keeps, faces[:, roll]))
    return plan.best_outcome[hands, columns], columns


def _roll(keeps: np.ndarray, faces: np.ndarray) -> np.ndarray:
    for face in faces.T:
        short = keeps < FIRST_HAND
        keeps[short] = WITH_FACE[face[short] - 1, keeps[short]]
    return keeps - FIRST_HAND


def master_totals_by_choose(
    library: Library, ruleset: Ruleset, faces: np.ndarray, hard_faces: Sequence[np.ndarray]
) -> list[int]:
    """What `master_in_batches` should give, with `hard` in every other seat."""
    totals = []
    for number, own in enumerate(faces):
        seats: list[tuple[Level, np.ndarray]] = [("hard", other[number]) for other in hard_faces]
        seat = number % (len(seats) + 1)
        seats.insert(seat, ("master", own))
        *_, end = play_by_choose(library, ruleset, seats, random.Random(0))
        totals.append(end.totals[seat])
    return totals
