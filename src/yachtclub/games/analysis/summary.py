"""What the coach finds in a finished game: each seat's figures, and the habits behind its slips."""

from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from typing_extensions import TypedDict

from yachtclub.rules import Game, Score
from yachtclub.store.stored_json import StoredJson
from yachtclub.strategy import Library, Option
from yachtclub.strategy.coach.analysis import mark
from yachtclub.strategy.coach.review import Reviewer
from yachtclub.strategy.coach.schemas import Decision, Mark, PlayerReview
from yachtclub.strategy.training import Habit, Slip
from yachtclub.strategy.training.habits import slips_among


class Figures(PlayerReview):
    """As in the review. Each of `turns` has the mark of one move that lost as much as that turn."""

    turns: list[Mark]


class Example(TypedDict):
    move: int
    round: int
    dice: list[int]
    rolls_left: int
    played: Option
    best: Option
    loss: float


class HabitInGame(StoredJson):
    loss: float
    count: int
    costliest: Example


class Summary(StoredJson):
    habits: dict[Habit, HabitInGame]
    played: float = 1
    """The share of the turns that did not time out."""
    figures: Figures | None = None
    """None in a summary that was stored before migration 0003."""

    @property
    def own_loss(self) -> float:
        """Without what the clock or the CPU lost in the player's place."""
        return sum(habit.loss for habit in self.habits.values())


class SeatAnalysis(NamedTuple):
    summary: Summary
    figures: Figures
    slips: list[Slip]


Analysis = tuple[SeatAnalysis, ...]


# A guest's game has no row to be stored in.
@lru_cache(maxsize=32)
def analyse(library: Library, game: Game, master_seats: tuple[int, ...]) -> Analysis:
    reviewer, seats = Reviewer(library, game), range(len(game.start.sheets))
    # Without the reasons and the chances of winning, which are most of a review's work.
    decisions = list(reviewer.decisions(seats, master_seats))
    players = reviewer.players(decisions, list(reviewer.rolls()))

    def of_seat(seat: int) -> SeatAnalysis:
        own = [each for each in decisions if each["seat"] == seat]
        found, marks = slips_among(reviewer, own), _marks_by_turn(own)
        figures: Figures = {**players[seat], "turns": marks}
        summary = Summary(habits=_habits(found), played=_played(game, seat), figures=figures)
        return SeatAnalysis(summary, figures, found)

    return tuple(map(of_seat, seats))


def _marks_by_turn(decisions: Iterable[Decision]) -> list[Mark]:
    losses: dict[int, float] = {}
    for decision in decisions:
        losses[decision["round"]] = losses.get(decision["round"], 0.0) + decision["loss"]
    return list(map(mark, losses.values()))


def _played(game: Game, seat: int) -> float:
    scores = (move for move in game.moves if move.seat == seat and isinstance(move.action, Score))
    return fmean([move.by == "player" for move in scores] or [1])


def _habits(found: list[Slip]) -> dict[Habit, HabitInGame]:
    habits = {}
    for habit in sorted({slip.habit for slip in found}):
        own = [slip for slip in found if slip.habit == habit]
        costliest = _example(max(own, key=lambda slip: slip.loss))
        loss = sum(slip.loss for slip in own)
        habits[habit] = HabitInGame(loss=loss, count=len(own), costliest=costliest)
    return habits


def _example(slip: Slip) -> Example:
    position = slip.position
    return {
        "move": slip.move,
        "round": position.round,
        "dice": list(position.dice or ()),
        "rolls_left": position.rolls_left,
        "played": slip.played,
        "best": slip.best,
        "loss": slip.loss,
    }
