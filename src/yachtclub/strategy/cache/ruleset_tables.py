"""Loads the three strategy tables of one ruleset, and builds any that is missing or damaged."""

import threading
from collections.abc import Callable
from pathlib import Path

import numpy as np
import structlog

from yachtclub.rules import Ruleset
from yachtclub.strategy.cache.table_file import MappedTable, Stamp, TableFile
from yachtclub.strategy.exact.distributions import Distributions, build_distributions
from yachtclub.strategy.exact.keeps import Floats
from yachtclub.strategy.exact.solver import Outlook, Solver, build_outlook, solve
from yachtclub.strategy.exact.states import state_space

log = structlog.get_logger()

_MAX_LOCK_WAIT_SECONDS = 60
"""How long to wait for another process that is building `solver` or `outlook`: it may have hung."""


class RulesetTables:
    """One ruleset's strategy tables. File locks see that only one process builds each."""

    def __init__(self, folder: Path, ruleset: Ruleset) -> None:
        self._folder = folder
        self._ruleset = ruleset
        self._means = _SmallTable(
            TableFile(folder, "solver", ruleset), lambda: solve(state_space(ruleset))
        )
        self._outlook = _SmallTable(
            TableFile(folder, "outlook", ruleset), lambda: build_outlook(self.solver())
        )
        self._master_file = TableFile(folder, "master", ruleset)
        self._master: tuple[MappedTable, Distributions] | None = None
        self._damaged_stamp: Stamp | None = None
        self._master_lock = threading.Lock()

    def solver(self) -> Solver:
        means = self._means.values()
        return Solver(state_space(self._ruleset), means)

    def outlook(self) -> Outlook:
        return Outlook.within(self._outlook.values(), state_space(self._ruleset))

    def master_ready(self) -> bool:
        """Whether master's file is there, judged without reading it all.

        A file of the right length counts until `distributions` has found it damaged.
        """
        return bool(self._still_mapped()) or self._master_file.stamp() not in (
            None,
            self._damaged_stamp,
        )

    def distributions(self) -> Distributions | None:
        """Maps master's file into memory. None if it is missing or damaged; this never builds it.

        A damaged file is remembered by its stamp, so that it is not hashed again for every move.
        """
        with self._master_lock:
            if master := self._still_mapped():
                master[0].note_use()
                return master[1]
            self._master = None
            stamp = self._master_file.stamp()
            if stamp in (None, self._damaged_stamp):
                return None
            mapped = self._master_file.map()
            if mapped is None:
                log.warning("table_damaged", path=str(self._master_file.path))
                self._damaged_stamp = stamp
                return None
            self._master = mapped, Distributions(state_space(self._ruleset), mapped.content)
            return self._master[1]

    def recheck(self) -> bool:
        """Whether master's file is sound now, whatever an earlier look found."""
        self._damaged_stamp = None
        return self.distributions() is not None

    def unbuilt(self) -> list[str]:
        kinds = ("solver", "outlook", "master")
        return [k for k in kinds if TableFile(self._folder, k, self._ruleset).map() is None]

    def build(self, progress: Callable[[float], None]) -> None:
        """Leaves all three files on disk, or raises OSError."""
        progress(0.0)
        self._means.save()
        self._outlook.save()
        if self._master_file.map() is None:
            with self._master_file.lock():
                if self._master_file.map() is None:
                    self._master_file.write(build_distributions(self.solver(), progress))
        self._damaged_stamp = None
        progress(1.0)

    def _still_mapped(self) -> tuple[MappedTable, Distributions] | None:
        """The distributions already in memory, unless their file has been written to since."""
        master = self._master
        return master if master and master[0].is_unchanged() else None


class _SmallTable:
    """A strategy table that is read into memory, or built in this process, on first use.

    Players wait for it, so it is built even if the cache folder cannot be written.
    """

    def __init__(self, file: TableFile, build: Callable[[], Floats]) -> None:
        self._file = file
        self._build = build
        self._values: Floats | None = None
        self._lock = threading.Lock()

    def values(self) -> Floats:
        """The numbers as a flat array, which is the same array every time."""
        with self._lock:
            if self._values is None:
                self._values = self._read_or_build()
            return self._values

    def save(self) -> None:
        """Leaves a sound copy on disk, or raises OSError. One that is there is not loaded."""
        if self._file.map() is not None:
            return
        values = self.values()
        if self._file.map() is None:
            with self._file.lock():
                self._file.write([values.data.cast("B")])

    def _read_or_build(self) -> Floats:
        content = self._file.read()
        try:
            if content is None:
                with self._file.lock(_MAX_LOCK_WAIT_SECONDS):
                    content = self._file.read()
                    if content is None:
                        content = self._build().data.cast("B")
                        self._file.write([content])
        except OSError as error:
            log.warning("table_not_cached", path=str(self._file.path), error=str(error))
        return self._build() if content is None else np.frombuffer(content)
