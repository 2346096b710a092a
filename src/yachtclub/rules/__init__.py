"""The game itself: rulesets, scoring, positions, moves and the dice formula.

>>> game = Game.new("demo", YACHT, secret=bytes(32))
>>> game = game.play(Roll()).play(Roll(held=(0, 3))).play(Score("choice"))
>>> game.version
3
"""

from yachtclub.rules.actions import Action, Ending, Leave, Mover, Roll, Score, parse_action
from yachtclub.rules.category import Category
from yachtclub.rules.dice import Dice, commit, throw
from yachtclub.rules.errors import IllegalMove, ImpossibleSheet, Malformed, RuleError
from yachtclub.rules.game import Game, Move
from yachtclub.rules.position import Position
from yachtclub.rules.ruleset import Ruleset, Sheet
from yachtclub.rules.rulesets import RULESETS, YACHT, YAWN

__all__ = [
    "RULESETS",
    "YACHT",
    "YAWN",
    "Action",
    "Category",
    "Dice",
    "Ending",
    "Game",
    "IllegalMove",
    "ImpossibleSheet",
    "Leave",
    "Malformed",
    "Move",
    "Mover",
    "Position",
    "Roll",
    "RuleError",
    "Ruleset",
    "Score",
    "Sheet",
    "commit",
    "parse_action",
    "throw",
]
