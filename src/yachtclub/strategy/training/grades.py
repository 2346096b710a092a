"""Grades (級位・段位) from the mean loss a game, in which luck plays no part."""

from typing import NamedTuple

from yachtclub.rules import Ruleset
from yachtclub.strategy.cpu.levels import Level

GRADES: tuple[str, ...] = (
    *(f"{number}級" for number in range(10, 0, -1)),
    *("初段", "二段", "三段", "四段", "五段", "名人"),
)
"""The names, lowest first. A grade's rank is its index."""

_LIMITS: dict[str, tuple[float, ...]] = {
    "yacht": (55, 44, 37, 31, 26, 22, 19, 15, 12, 9, 7, 5, 3.5, 2, 1),
    "yawn": (65, 52, 45, 39, 34, 29, 25, 19, 15, 12, 9, 6.5, 4.5, 2.5, 1.2),
}
"""By ruleset and rank: the mean loss to get below for the next grade."""

_LANDMARKS: dict[str, Level] = {"9級": "easy", "3級": "normal", "名人": "hard"}
"""The limits are set so that a level has the same grade in every ruleset."""


class Grade(NamedTuple):
    rank: int
    """From 0, rising with skill."""
    name: str
    next_name: str | None
    next_below: float | None
    """The next grade takes a mean loss below this. None at the top, as is `next_name`."""


def grade_of(ruleset: Ruleset, mean_loss: float) -> Grade:
    limits = _LIMITS[ruleset.id]
    rank = sum(mean_loss < limit for limit in limits)
    if rank == len(limits):
        return Grade(rank, GRADES[rank], None, None)
    return Grade(rank, GRADES[rank], GRADES[rank + 1], limits[rank])


def scale(ruleset: Ruleset) -> list[tuple[str, float | None, Level | None]]:
    """Every grade, best first: its name, the loss that it is below, and the CPU level in it."""
    rows = zip(GRADES, (None, *_LIMITS[ruleset.id]), strict=True)
    return [(name, below, _LANDMARKS.get(name)) for name, below in rows][::-1]
