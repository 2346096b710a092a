"""The exact solver and what is built on it: the CPU's levels, hints, verdicts and the review.

`coach` and `cpu` answer questions about positions and games. They get their strategy tables (a
number, or a row of numbers, for every state of a sheet) from `cache`, and `exact` computes those.
Everything here is synchronous and thread-safe. Only the names in `__all__` are public.
"""

from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.coach.analysis import analyse, judge
from yachtclub.strategy.coach.review import accuracy, decisions, review
from yachtclub.strategy.coach.schemas import Option, Review, Verdict
from yachtclub.strategy.cpu.levels import Level, choose
from yachtclub.strategy.exact.solver import Solver

__all__ = [
    "Level",
    "Library",
    "Option",
    "Review",
    "Solver",
    "Verdict",
    "accuracy",
    "analyse",
    "choose",
    "decisions",
    "judge",
    "review",
]
