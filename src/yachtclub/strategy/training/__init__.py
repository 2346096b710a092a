"""Turns the solver into a trainer: habits, puzzles with their reasons, and grades.

Positions here have one sheet, and dice. Everything is synchronous and thread-safe. Only the names
in `__all__` are public.
"""

from yachtclub.strategy.coach.prospect import category_means
from yachtclub.strategy.training.grades import GRADES, Grade, grade_of, scale
from yachtclub.strategy.training.habit_names import HABITS, Habit, HabitInfo, habit_info
from yachtclub.strategy.training.habits import Slip, slips
from yachtclub.strategy.training.puzzle_ids import puzzle_from_id, puzzle_id
from yachtclub.strategy.training.puzzles import difficulty, is_puzzle, new_puzzle
from yachtclub.strategy.training.ratings import START_RATING, rating_after
from yachtclub.strategy.training.reasons import reason

__all__ = [
    "GRADES",
    "HABITS",
    "START_RATING",
    "Grade",
    "Habit",
    "HabitInfo",
    "Slip",
    "category_means",
    "difficulty",
    "grade_of",
    "habit_info",
    "is_puzzle",
    "new_puzzle",
    "puzzle_from_id",
    "puzzle_id",
    "rating_after",
    "reason",
    "scale",
    "slips",
]
