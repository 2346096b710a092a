"""One ruleset's two tables: loaded if sound, and otherwise built by one process only."""

import threading
from collections.abc import Callable
from pathlib import Path

import numpy as np
import structlog

from yachtclub.rules import Ruleset
from yachtclub.strategy.distributions import Distributions, build_distributions
from yachtclub.strategy.solver import Solver
from yachtclub.strategy.states import StateSpace
from yachtclub.strategy.table_file import MappedTable, Stamp, TableFile

log = structlog.get_logger()

_SOLVER_WAIT_SECONDS = 60
"""Players wait for the solver, so a process that hangs with its lock is not waited for forever."""


class Shelf:
    def __init__(self, folder: Path, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._solver_file = TableFile(folder, "solver", ruleset)
        self._master_file = TableFile(folder, "master", ruleset)
        self._solver: Solver | None = None
        self._master: tuple[MappedTable, Distributions] | None = None
        self._damaged: Stamp | None = None
        self._solving = threading.Lock()
        self._mapping = threading.Lock()

    def solver(self) -> Solver:
        with self._solving:
            if self._solver is None:
                space = StateSpace(self._ruleset)
                self._solver = self._read_solver(space) or self._build_solver(space)
            return self._solver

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
            self._master = mapped, Distributions(self.solver().space, mapped.content)
            return self._master[1]

    def build(self, progress: Callable[[float], None]) -> None:
        """Leaves both tables on disk, or raises OSError."""
        progress(0.0)
        solver = self.solver()
        if self._solver_file.read() is None:
            with self._solver_file.lock():
                self._solver_file.write([solver.table.tobytes()])
        if self._master_file.map() is None:
            with self._master_file.lock():
                if self._master_file.map() is None:
                    self._master_file.write(build_distributions(solver, progress))
        self._damaged = None
        progress(1.0)

    def _mapped(self) -> Distributions | None:
        master = self._master
        return master[1] if master and master[0].is_unchanged() else None

    def _read_solver(self, space: StateSpace) -> Solver | None:
        table = self._solver_file.read()
        return None if table is None else Solver(space, np.frombuffer(table))

    def _build_solver(self, space: StateSpace) -> Solver:
        solver = None
        try:
            with self._solver_file.lock(_SOLVER_WAIT_SECONDS):
                solver = self._read_solver(space)
                if solver is None:
                    solver = Solver.solve(space)
                    self._solver_file.write([solver.table.tobytes()])
        except OSError as error:
            log.warning("table_not_cached", path=str(self._solver_file.path), error=str(error))
        return solver or Solver.solve(space)
