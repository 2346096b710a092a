"""One ruleset's tables: loaded if sound, and otherwise built by one process only."""

import threading
from collections.abc import Callable
from pathlib import Path

import structlog

from yachtclub.rules import Ruleset
from yachtclub.strategy.distributions import Distributions, build_distributions
from yachtclub.strategy.outlook import Outlook, build_outlook
from yachtclub.strategy.small_table import SmallTable
from yachtclub.strategy.solver import Solver, solve
from yachtclub.strategy.states import StateSpace
from yachtclub.strategy.table_file import MappedTable, Stamp, TableFile

log = structlog.get_logger()


class Shelf:
    def __init__(self, folder: Path, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._space: StateSpace | None = None
        self._means = SmallTable(
            TableFile(folder, "solver", ruleset), lambda: solve(self._states())
        )
        self._outlook = SmallTable(
            TableFile(folder, "outlook", ruleset), lambda: build_outlook(self.solver())
        )
        self._master_file = TableFile(folder, "master", ruleset)
        self._master: tuple[MappedTable, Distributions] | None = None
        self._damaged: Stamp | None = None
        self._mapping = threading.Lock()

    def solver(self) -> Solver:
        means = self._means.values()
        return Solver(self._states(), means)

    def outlook(self) -> Outlook:
        return Outlook(*self._outlook.values().reshape(len(Outlook._fields), -1))

    def master_ready(self) -> bool:
        """A file of the right length counts until `distributions` has found it damaged."""
        return bool(self._mapped()) or self._master_file.stamp() not in (None, self._damaged)

    def distributions(self) -> Distributions | None:
        with self._mapping:
            if distributions := self._mapped():
                return distributions
            self._master = None
            stamp = self._master_file.stamp()
            if stamp in (None, self._damaged):
                return None
            mapped = self._master_file.map()
            if mapped is None:
                log.warning("table_damaged", path=str(self._master_file.path))
                self._damaged = stamp
                return None
            self._master = mapped, Distributions(self._states(), mapped.content)
            return self._master[1]

    def recheck(self) -> bool:
        """Whether master's table is sound now, whatever an earlier look found."""
        self._damaged = None
        return self.distributions() is not None

    def build(self, progress: Callable[[float], None]) -> None:
        """Leaves every table on disk, or raises OSError."""
        progress(0.0)
        self._means.save()
        self._outlook.save()
        if self._master_file.map() is None:
            with self._master_file.lock():
                if self._master_file.map() is None:
                    self._master_file.write(build_distributions(self.solver(), progress))
        self._damaged = None
        progress(1.0)

    def _mapped(self) -> Distributions | None:
        master = self._master
        return master[1] if master and master[0].is_unchanged() else None

    def _states(self) -> StateSpace:
        # Threads that race here make equal spaces, so no lock is needed.
        if self._space is None:
            self._space = StateSpace(self._ruleset)
        return self._space
