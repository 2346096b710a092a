"""Reviews a game, by splitting each player's result into luck and skill.

Under best play a seat has an expected final total at every moment. A decision can only lower it
(loss) and a roll moves it either way (luck), so the two add up to the result.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from statistics import fmean

from yachtclub.rules import Game, Leave, Position, Roll, Score
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.coach.analysis import verdict
from yachtclub.strategy.coach.chances import ManySeatEstimate, TwoSeatEstimate
from yachtclub.strategy.coach.rules_of_thumb import lesson_for
from yachtclub.strategy.coach.schemas import Decision, PlayerReview, Review, RollLuck
from yachtclub.strategy.exact.opponents import opponent_seats, opponents_in
from yachtclub.strategy.exact.turn import plan_turn, plan_turns


def review(library: Library, game: Game, master_seats: Collection[int] = ()) -> Review:
    """Judges every decision and roll of a game.

    `master_seats` are those that the `master` level played. It gives up points on purpose, so its
    decisions are also credited with the chance of winning that they gained.
    """
    reviewer = Reviewer(library, game)
    seats = range(len(game.start.sheets))
    decisions = list(reviewer.decisions(seats, master_seats, explained=True))
    rolls = list(reviewer.rolls())
    return Review(
        players=reviewer.players(decisions, rolls),
        decisions=decisions,
        rolls=rolls,
        chances=reviewer.chances() if len(seats) > 1 else None,
    )


def accuracy(library: Library, game: Game, seat: int) -> float | None:
    """The review's figure for one seat, without the rest of the review."""
    reviewer = Reviewer(library, game)
    return reviewer.accuracy(reviewer.decisions([seat]))


def decisions(library: Library, game: Game, seat: int) -> list[Decision]:
    """The review's verdicts for one seat, without the rest of the review."""
    return list(Reviewer(library, game).decisions([seat], explained=True))


class Reviewer:
    """Works out the figures of one game, planning each turn only once."""

    def __init__(self, library: Library, game: Game) -> None:
        self.library = library
        self.game = game
        self.positions = game.positions()
        self._solver = library.solver(game.ruleset)
        sheets = (sheet for position in self.positions for sheet in position.sheets)
        self.turn = plan_turns(self._solver.space, sheets, self._solver.worth).__getitem__

    def players(self, decisions: list[Decision], rolls: list[RollLuck]) -> list[PlayerReview]:
        return [
            PlayerReview(
                luck=sum((roll["luck"] for roll in rolls if roll["seat"] == seat), 0.0),
                loss=sum((each["loss"] for each in decisions if each["seat"] == seat), 0.0),
                accuracy=self.accuracy(each for each in decisions if each["seat"] == seat),
                expected=self.expected(self.game.start, seat),
                total=total,
            )
            for seat, total in enumerate(self.game.position.totals)
        ]

    def expected(self, position: Position, seat: int) -> float:
        """The final total that `seat` can expect from this position, under best solo play."""
        if seat != position.turn or position.dice is None:
            return self._solver.expected(position.sheets[seat])
        return self._expected_after(position, self.turn(position.sheet).best(position))

    def decisions(
        self, seats: Collection[int], master_seats: Collection[int] = (), explained: bool = False
    ) -> Iterator[Decision]:
        outlook = self.library.outlook(self.game.ruleset) if explained else None
        for index, (action, seat, by, *_) in enumerate(self.game.moves):
            position = self.positions[index]
            if seat not in seats or position.dice is None or isinstance(action, Leave):
                continue
            turn = self.turn(position.sheet)
            judged = verdict(turn, position, action, outlook)
            traded = seat in master_seats and judged["loss"] > 0 and opponent_seats(position)
            yield Decision(
                **judged,
                move=index,
                seat=seat,
                by=by,
                round=position.round,
                dice=list(position.dice),
                rolls_left=position.rolls_left,
                win_gain=self._win_gain(position, action) if traded else None,
                lesson=lesson_for(position, action, turn.best(position)) if judged["why"] else None,
            )

    def accuracy(self, decisions: Iterable[Decision]) -> float | None:
        """100 for no loss, halved by each point lost per decision. None if no decision counts."""
        losses = [
            0.0 if decision["win_gain"] else decision["loss"]
            for decision in decisions
            if not decision["forced"]
            and decision["by"] != "timeout"
            and decision["seat"] not in self.positions[decision["move"]].left
        ]
        return 100 * 0.5 ** fmean(losses) if losses else None

    def rolls(self) -> Iterator[RollLuck]:
        for index, (action, seat, *_) in enumerate(self.game.moves):
            if isinstance(action, Roll):
                before, after = self.positions[index : index + 2]
                luck = self.expected(after, seat) - self._expected_after(before, action)
                yield RollLuck(move=index, seat=seat, luck=luck)

    def chances(self) -> list[list[float]]:
        """Each seat's chance of winning at the start and after each move, ending on any result."""
        winners, seats = self.game.winners, range(len(self.game.start.sheets))
        if not winners:
            return [self._estimate.by_seat(position) for position in self.positions]
        result = [winners.count(seat) / len(winners) for seat in seats]
        return [*(self._estimate.by_seat(position) for position in self.positions[:-1]), result]

    @cached_property
    def _estimate(self) -> TwoSeatEstimate | ManySeatEstimate:
        kind = TwoSeatEstimate if len(self.game.start.sheets) == 2 else ManySeatEstimate
        return kind(self._solver, self.library.outlook(self.game.ruleset), self.turn)

    def _expected_after(self, position: Position, action: Roll | Score) -> float:
        worth = self.turn(position.sheet).worth(position, action)
        return position.ruleset.total(position.sheet) + worth

    def _win_gain(self, position: Position, played: Roll | Score) -> float | None:
        """The chance of winning that `played` has over the move with the most expected points."""
        solver = self._solver
        distributions = self.library.distributions(position.ruleset)
        for_the_win = plan_turn(
            solver.space,
            position.sheet,
            lambda steps: (
                distributions.win_chances(steps, opponents_in(solver.space, position))
                if distributions
                else self._estimate.by_outcome(position)
            ),
        )
        for_points = self.turn(position.sheet).best(position)
        gain = for_the_win.worth(position, played) - for_the_win.worth(position, for_points)
        return gain if gain > 0 else None
