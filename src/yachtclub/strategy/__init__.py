"""The exact solver, and what stands on it: the CPU's levels, hints, verdicts and the review.

Everything here is synchronous and thread-safe.
"""

from yachtclub.strategy.analysis import analyse, judge
from yachtclub.strategy.levels import Level, choose
from yachtclub.strategy.library import Library
from yachtclub.strategy.reviews import accuracy, review
from yachtclub.strategy.shapes import Option, Review, Verdict
from yachtclub.strategy.solver import Solver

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
    "judge",
    "review",
]
