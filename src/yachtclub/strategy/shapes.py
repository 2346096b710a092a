"""What the coach returns: plain values, ready to be sent as JSON."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from yachtclub.rules import Mover

Mark = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class Reason(TypedDict):
    chances: dict[str, float]
    combinations: dict[str, float]
    bonus: float


class Option(TypedDict):
    action: dict[str, Any]
    points: NotRequired[int]
    expected: float
    reason: NotRequired[Reason]


class Verdict(TypedDict):
    played: Option
    best: Option
    loss: float
    mark: Mark
    forced: bool


class Decision(Verdict):
    move: int
    seat: int
    by: Mover
    round: int
    dice: list[int]
    rolls_left: int
    win_gain: float | None


class RollLuck(TypedDict):
    move: int
    seat: int
    luck: float


class PlayerReview(TypedDict):
    luck: float
    loss: float
    accuracy: float | None
    expected: float
    total: int


class Review(TypedDict):
    players: list[PlayerReview]
    decisions: list[Decision]
    rolls: list[RollLuck]
    win_chances: list[float] | None
