"""The strategy tables of every ruleset, kept in a cache folder that is safe to delete."""

from collections.abc import Callable, Iterable
from pathlib import Path

from yachtclub.rules import Ruleset
from yachtclub.strategy.background import BackgroundBuild
from yachtclub.strategy.distributions import Distributions
from yachtclub.strategy.outlook import Outlook
from yachtclub.strategy.shelf import Shelf
from yachtclub.strategy.solver import Solver


class Library:
    """Safe to share between threads, and its folder between processes."""

    def __init__(self, cache_dir: Path) -> None:
        self._cache_dir = cache_dir
        self._shelves: dict[Ruleset, Shelf] = {}
        self._background = BackgroundBuild(cache_dir, self._shelf)

    def solver(self, ruleset: Ruleset) -> Solver:
        """Blocks on first use, to load the table or to build it."""
        return self._shelf(ruleset).solver()

    def outlook(self, ruleset: Ruleset) -> Outlook:
        """Blocks on first use, to load the table or to build it."""
        return self._shelf(ruleset).outlook()

    def distributions(self, ruleset: Ruleset) -> Distributions | None:
        """Master's table, if it is built. Blocks on first use, to check it."""
        return self._shelf(ruleset).distributions()

    def master_ready(self, ruleset: Ruleset) -> bool:
        """Never waits and never builds, so an event loop may ask."""
        return self._shelf(ruleset).master_ready()

    def build(self, ruleset: Ruleset, progress: Callable[[float], None]) -> None:
        """Builds every missing table here and now. Raises OSError if one cannot be saved."""
        self._shelf(ruleset).build(progress)

    def build_in_background(self, rulesets: Iterable[Ruleset]) -> None:
        """Returns at once. Until `close`, any table that is missing or damaged gets built."""
        self._background.watch(rulesets)

    def close(self) -> None:
        self._background.stop()

    def _shelf(self, ruleset: Ruleset) -> Shelf:
        shelves = self._shelves
        return shelves.get(ruleset) or shelves.setdefault(ruleset, Shelf(self._cache_dir, ruleset))
