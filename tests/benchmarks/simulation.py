"""Many games at once, decided by the same plans that `choose` consults.

Only `master` looks at its rival, so every other level's games are recorded alone and then serve as
rivals. Dice are drawn ahead of time, which lets `play_by_choose` repeat any game move by move.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from yachtclub.rules import Position, Roll, Ruleset
from yachtclub.rules.dice import DICE_COUNT, FACES, ROLLS_PER_TURN, SLOTS
from yachtclub.strategy import Level, Library, choose
from yachtclub.strategy.cpu.levels import master_worth
from yachtclub.strategy.exact.keeps import FIRST_HAND, WITH_FACE
from yachtclub.strategy.exact.plan import Plan
from yachtclub.strategy.exact.rivals import Rivals
from yachtclub.strategy.exact.states import batches


class Record(NamedTuple):
    """One seat's sheets, by turns taken and by game."""

    states: np.ndarray
    totals: np.ndarray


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


def record_in_batches(
    library: Library, ruleset: Ruleset, faces: np.ndarray, rival: Record | None = None
) -> Record:
    """The games of `hard`; with a rival, those of `master`, who goes second in odd games."""
    solver = library.solver(ruleset)
    space, (games, turns) = solver.space, faces.shape[:2]
    record = Record(*np.zeros((2, turns + 1, games), np.int64))
    record.states[0] = space.state(ruleset.empty_sheet)
    record.totals[0] = ruleset.total(ruleset.empty_sheet)
    for turn in range(turns):
        for batch in batches(games):
            steps = space.steps(record.states[turn, batch])
            if rival is None:
                worth = solver.worth(steps)
            else:
                numbers = np.arange(*batch.indices(games))
                seen = (turn + numbers % 2, numbers)
                leads = record.totals[turn, batch] - rival.totals[seen]
                distributions = library.distributions(ruleset)
                rivals = Rivals(leads[None], rival.states[seen][None])
                worth = master_worth(solver, steps, distributions.win_chances(steps, rivals))
            ending = _play_turn(Plan(space, steps, worth), faces[batch, turn])
            record.states[turn + 1, batch] = steps.state[ending]
            record.totals[turn + 1, batch] = record.totals[turn, batch] + steps.gain[ending]
    return record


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
    library: Library, ruleset: Ruleset, faces: np.ndarray, hard_faces: np.ndarray
) -> list[int]:
    """What `record_in_batches` should give for `master` against `hard`."""
    totals = []
    for number, (own, other) in enumerate(zip(faces, hard_faces, strict=True)):
        seats: list[tuple[Level, np.ndarray]] = [("hard", other)]
        seats.insert(number % 2, ("master", own))
        *_, end = play_by_choose(library, ruleset, seats, random.Random(0))
        totals.append(end.totals[number % 2])
    return totals
