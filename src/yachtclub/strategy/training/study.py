"""A turn under best solo play, with the tables that training needs beside each move's worth."""

from functools import cached_property

from yachtclub.rules import Ruleset, Sheet
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.exact.solver import Outlook
from yachtclub.strategy.exact.turn import Turn, plan_turn


class Study(Turn):
    def __init__(
        self, library: Library, ruleset: Ruleset, sheet: Sheet, turn: Turn | None = None
    ) -> None:
        """`turn` is the sheet's, if it has been planned already."""
        self._library = library
        self.sheet = sheet
        self.solver = library.solver(ruleset)
        turn = turn or plan_turn(self.solver.space, sheet, self.solver.worth)
        super().__init__(turn.space, turn.steps, turn.plan)

    @cached_property
    def outlook(self) -> Outlook:
        """Setting a puzzle does without it, and so need not wait for it to be built."""
        return self._library.outlook(self.space.ruleset)
