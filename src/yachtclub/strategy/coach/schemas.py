"""What the coach returns: plain values, ready to be sent as JSON.

These types appear in the OpenAPI document, with their docstrings.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from yachtclub.rules.actions import Mover, RollAction, ScoreAction

Mark = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class Reason(TypedDict):
    """What a move is likely to make, if best play follows.

    By category id, `chances` is the chance of scoring above 0 there this turn, and `combinations`
    that of the last dice making it. `bonus` is the chance of ending the game with the bonus.
    """

    chances: dict[str, float]
    combinations: dict[str, float]
    bonus: float


class Why(TypedDict):
    """Why the best move beats another, in one or two Japanese sentences and exactly.

    `parts` has each empty category and `bonus`: its mean final points after the best move, less
    those after the other, if best play follows. They add up to the other move's loss.
    """

    parts: dict[str, float]
    text: str


class Option(TypedDict):
    """A legal move, and the final total to expect after it.

    Only a score has `points`. `mark` is the one that playing it would get.
    """

    action: RollAction | ScoreAction
    points: NotRequired[int]
    expected: float
    mark: Mark
    reason: NotRequired[Reason]


class Verdict(TypedDict):
    """A move beside the best one. `loss` is in expected points; `forced` means no other choice.

    `why` is null where the loss is under 0.1.
    """

    played: Option
    best: Option
    loss: float
    mark: Mark
    forced: bool
    why: Why | None


class Decision(Verdict):
    """The verdict on one move of a game, whose index among the moves is `move`.

    `win_gain` is the chance of winning that the `master` level bought with its loss, if any.
    `lesson` is the one about this mistake, if any, whose page is `/lessons/{lesson}`.
    """

    move: int
    seat: int
    by: Mover
    round: int
    dice: list[int]
    rolls_left: int
    win_gain: float | None
    lesson: str | None


class RollLuck(TypedDict):
    """How far one roll moved the expected total of its seat."""

    move: int
    seat: int
    luck: float


class PlayerReview(TypedDict):
    """One seat's figures. For a completed sheet, `total = expected + luck - loss`."""

    luck: float
    loss: float
    accuracy: float | None
    expected: float
    total: int


class Review(TypedDict):
    """A game split into luck and skill.

    `chances` has a row at the start and after each move, with every seat's chance of winning. It is
    null in solo.
    """

    players: list[PlayerReview]
    decisions: list[Decision]
    rolls: list[RollLuck]
    chances: list[list[float]] | None
