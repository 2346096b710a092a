"""What a seat can do, and how that is read from and written as JSON."""

import re
from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.rules.dice import SLOTS
from yachtclub.rules.errors import Malformed

Mover = Literal["player", "cpu", "timeout"]
LeaveReason = Literal["resigned", "forfeit", "void", "abandoned"]
Ending = Literal["completed", LeaveReason]
LeaveType = Literal["resign", "forfeit", "void", "abandon"]

SALT_PATTERN = "[0-9a-f]{0,32}"
_SALT = re.compile(SALT_PATTERN)
_LEAVE_TYPES: dict[LeaveReason, LeaveType] = {
    "resigned": "resign",
    "forfeit": "forfeit",
    "void": "void",
    "abandoned": "abandon",
}


class RollAction(TypedDict):
    type: Literal["roll"]
    held: list[int]
    salt: str


class ScoreAction(TypedDict):
    type: Literal["score"]
    category: str


class LeaveAction(TypedDict):
    type: LeaveType


@dataclass(frozen=True, slots=True)
class Roll:
    held: tuple[int, ...] = ()
    salt: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "held", parse_held(self.held))
        if not isinstance(self.salt, str) or not _SALT.fullmatch(self.salt):
            raise Malformed("bad_salt")

    def to_json(self) -> RollAction:
        return {"type": "roll", "held": list(self.held), "salt": self.salt}


@dataclass(frozen=True, slots=True)
class Score:
    category: str

    def to_json(self) -> ScoreAction:
        return {"type": "score", "category": self.category}


@dataclass(frozen=True, slots=True)
class Leave:
    """Ends the game early, except that two seats or more play on after a resignation or forfeit.

    A player can only resign; the other reasons are the server's.
    """

    reason: LeaveReason = "resigned"

    def to_json(self) -> LeaveAction:
        return {"type": _LEAVE_TYPES[self.reason]}


Action = Roll | Score | Leave


def parse_held(value: object) -> tuple[int, ...]:
    """Distinct slots, in order."""
    if (
        not isinstance(value, list | tuple)
        or not all(type(slot) is int and slot in SLOTS for slot in value)
        or len(set(value)) != len(value)
    ):
        raise Malformed("bad_held")
    return tuple(sorted(value))


def parse_action(value: object) -> Action:
    """Reads an action that a player may send. Fields that it does not know are ignored."""
    if isinstance(value, dict):
        kind = value.get("type")
        if kind == "roll":
            return Roll(value.get("held", ()), value.get("salt", ""))
        if kind == "score" and isinstance(value.get("category"), str):
            return Score(value["category"])
        if kind == "resign":
            return Leave()
    raise Malformed("bad_action")
