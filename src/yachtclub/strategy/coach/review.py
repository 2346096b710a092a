"""Reviews a game, by splitting each player's result into luck and skill.

Under best play a seat has an expected final total at every moment. A decision can only lower it
(loss) and a roll moves it either way (luck), so the two add up to the result.
"""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from statistics import fmean

import numpy as np

from yachtclub.rules import Game, Leave, Position, Roll, Score, Sheet
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.coach.analysis import verdict
from yachtclub.strategy.coach.schemas import Decision, PlayerReview, Review, RollLuck
from yachtclub.strategy.exact.distributions import lead_and_rival
from yachtclub.strategy.exact.keeps import Floats
from yachtclub.strategy.exact.states import Steps
from yachtclub.strategy.exact.turn import Turn

_MIN_VARIANCE = 1e-9
"""With nothing left to roll, this turns the bell curve into a step: a win, a draw or a loss."""


def review(library: Library, game: Game, master_seats: Collection[int] = ()) -> Review:
    """Judges every decision and roll of a game.

    `master_seats` are those that the `master` level played. It gives up points on purpose, so its
    decisions are also credited with the chance of winning that they gained.
    """
    reviewer = _Reviewer(library, game)
    seats = range(len(game.start.sheets))
    decisions = list(reviewer.decisions(seats, master_seats))
    rolls = list(reviewer.rolls())
    players = [
        PlayerReview(
            luck=sum((roll["luck"] for roll in rolls if roll["seat"] == seat), 0.0),
            loss=sum((each["loss"] for each in decisions if each["seat"] == seat), 0.0),
            accuracy=_accuracy(each for each in decisions if each["seat"] == seat),
            expected=reviewer.expected(game.start, seat),
            total=game.position.totals[seat],
        )
        for seat in seats
    ]
    win_chances = reviewer.win_chances() if len(seats) == 2 else None
    return Review(players=players, decisions=decisions, rolls=rolls, win_chances=win_chances)


def accuracy(library: Library, game: Game, seat: int) -> float | None:
    """The review's figure for one seat, without the rest of the review."""
    return _accuracy(decisions(library, game, seat))


def decisions(library: Library, game: Game, seat: int) -> list[Decision]:
    """The review's verdicts for one seat, without the rest of the review."""
    return list(_Reviewer(library, game).decisions([seat]))


def _accuracy(decisions: Iterable[Decision]) -> float | None:
    """100 for no loss, halved by each point lost per decision. None if no decision counts."""
    losses = [
        0.0 if decision["win_gain"] else decision["loss"]
        for decision in decisions
        if not decision["forced"] and decision["by"] != "timeout"
    ]
    return 100 * 0.5 ** fmean(losses) if losses else None


class _Reviewer:
    """Works out the figures of one game, planning each turn only once."""

    def __init__(self, library: Library, game: Game) -> None:
        self._library = library
        self._game = game
        self._solver = solver = library.solver(game.ruleset)
        self._positions = [stage.position for stage in game.history()]

        @cache
        def turn(sheet: Sheet) -> Turn:
            return Turn(solver.space, sheet, solver.worth)

        self._turn = turn

    def expected(self, position: Position, seat: int) -> float:
        """The final total that `seat` can expect from this position, under best solo play."""
        if seat != position.turn or position.dice is None:
            return self._solver.expected(position.sheets[seat])
        return self._expected_after(position, self._turn(position.sheet).best(position))

    def decisions(
        self, seats: Collection[int], master_seats: Collection[int] = ()
    ) -> Iterator[Decision]:
        for index, (action, seat, by, *_) in enumerate(self._game.moves):
            position = self._positions[index]
            if seat not in seats or position.dice is None or isinstance(action, Leave):
                continue
            judged = verdict(self._turn(position.sheet), position, action)
            traded = seat in master_seats and judged["loss"] > 0 and len(position.sheets) == 2
            yield Decision(
                **judged,
                move=index,
                seat=seat,
                by=by,
                round=position.round,
                dice=list(position.dice),
                rolls_left=position.rolls_left,
                win_gain=self._win_gain(position, action) if traded else None,
            )

    def rolls(self) -> Iterator[RollLuck]:
        for index, (action, seat, *_) in enumerate(self._game.moves):
            if isinstance(action, Roll):
                before, after = self._positions[index : index + 2]
                luck = self.expected(after, seat) - self._expected_after(before, action)
                yield RollLuck(move=index, seat=seat, luck=luck)

    def win_chances(self) -> list[float]:
        """Seat 0's chance of winning at the start and after each move, ending on any result."""
        winners = self._game.winners
        if not winners:
            return [self._win_chance(position) for position in self._positions]
        result = winners.count(0) / len(winners)
        return [*(self._win_chance(position) for position in self._positions[:-1]), result]

    def _expected_after(self, position: Position, action: Roll | Score) -> float:
        worth = self._turn(position.sheet).worth(position, action)
        return position.ruleset.total(position.sheet) + worth

    def _win_chance(self, position: Position) -> float:
        turn = self._turn(position.sheet)
        outcomes = turn.ending(position, turn.best(position)).outcomes
        after = self._estimated_win_chances(position, turn.steps)[:, 0]
        chance = min(float((outcomes * after).sum()), 1.0)
        return chance if position.turn == 0 else 1 - chance

    def _estimated_win_chances(self, position: Position, steps: Steps) -> Floats:
        """Estimates the chance that the seat to move wins, after each outcome of its turn.

        The final margin is taken to be normally distributed, with the exact mean and variance of
        best solo play, so this works without master's strategy table. A draw counts half.
        """
        solver, outlook = self._solver, self._library.outlook(position.ruleset)
        lead, rival = lead_and_rival(solver.space, position)
        margin = lead + solver.worth(steps) - solver.mean[rival]
        variance = outlook.variance[steps.state] + outlook.variance[rival]
        scaled = margin / np.sqrt(2 * np.maximum(variance, _MIN_VARIANCE))
        return np.array([[math.erfc(-each) / 2] for each in scaled[:, 0].tolist()])

    def _win_gain(self, position: Position, played: Roll | Score) -> float | None:
        """The chance of winning that `played` has over the move with the most expected points."""
        solver = self._solver
        distributions = self._library.distributions(position.ruleset)
        lead, rival = lead_and_rival(solver.space, position)
        for_the_win = Turn(
            solver.space,
            position.sheet,
            lambda steps: (
                distributions.win_chances(steps, lead, rival)
                if distributions
                else self._estimated_win_chances(position, steps)
            ),
        )
        for_points = self._turn(position.sheet).best(position)
        gain = for_the_win.worth(position, played) - for_the_win.worth(position, for_points)
        return gain if gain > 0 else None
