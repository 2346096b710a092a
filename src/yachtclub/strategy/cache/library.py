"""Hands out the strategy tables of every ruleset, from a cache folder that is safe to delete."""

from collections.abc import Callable, Iterable
from pathlib import Path

from yachtclub.rules import Ruleset
from yachtclub.strategy.cache.background import BackgroundBuild
from yachtclub.strategy.cache.ruleset_tables import RulesetTables
from yachtclub.strategy.exact.distributions import Distributions
from yachtclub.strategy.exact.solver import Outlook, Solver


class Library:
    """The strategy tables in one cache folder.

    Threads may share a library, and processes may share its folder.
    """

    def __init__(self, cache_dir: Path) -> None:
        self._cache_dir = cache_dir
        self._by_ruleset: dict[Ruleset, RulesetTables] = {}
        self._background = BackgroundBuild(cache_dir, self._tables_of)

    def solver(self, ruleset: Ruleset) -> Solver:
        """The ruleset's expected points. Blocks on first use, to load or build them."""
        return self._tables_of(ruleset).solver()

    def outlook(self, ruleset: Ruleset) -> Outlook:
        """What best play leads to in the ruleset. Blocks on first use, to load or build it."""
        return self._tables_of(ruleset).outlook()

    def distributions(self, ruleset: Ruleset) -> Distributions | None:
        """Master's strategy table, or None if it is not built. Blocks on first use, to check it."""
        return self._tables_of(ruleset).distributions()

    def master_ready(self, ruleset: Ruleset) -> bool:
        """Whether master's strategy table is there. It never waits, so an event loop may ask."""
        return self._tables_of(ruleset).master_ready()

    def unbuilt(self, ruleset: Ruleset) -> list[str]:
        """The kinds of strategy table that are missing or damaged. It builds nothing."""
        return self._tables_of(ruleset).unbuilt()

    def build(self, ruleset: Ruleset, progress: Callable[[float], None]) -> None:
        """Builds every missing strategy table now. Raises OSError if one cannot be saved.

        `progress` is called with the share that is done, from 0 to 1.
        """
        self._tables_of(ruleset).build(progress)

    def build_in_background(self, rulesets: Iterable[Ruleset]) -> None:
        """Keeps building any missing or damaged strategy table until `close`. Returns at once."""
        self._background.watch(rulesets)

    def close(self) -> None:
        """Stops the background build. The strategy tables can still be read."""
        self._background.stop()

    def _tables_of(self, ruleset: Ruleset) -> RulesetTables:
        known = self._by_ruleset
        return known.get(ruleset) or known.setdefault(
            ruleset, RulesetTables(self._cache_dir, ruleset)
        )
