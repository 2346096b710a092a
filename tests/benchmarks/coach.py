"""What the strategy tables cost, and how long the CPU and the coach take to answer.

uv run python -m tests.benchmarks.coach
"""

import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import numpy as np

from yachtclub.rules import RULESETS, Game, Ruleset
from yachtclub.strategy import Level, Library, accuracy, analyse, choose, judge, review

GAMES = 25
LARGEST_TABLE = 6


class Stopwatch:
    """Counts CPU time, so that other work on the machine does not."""

    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, label: str) -> Iterator[None]:
        start = time.process_time()
        yield
        self.seconds[label].append(time.process_time() - start)


def play(library: Library, game: Game, levels: list[Level], watch: Stopwatch) -> Game:
    rng = random.Random(game.id)
    while not game.ended:
        seat = game.position.turn
        with watch.timing(f"whole turn, {levels[seat]}, {len(levels)} seats"):
            while game.position.turn == seat:
                game = game.play(choose(library, levels[seat], game.position, rng))
    return game


def coach(library: Library, game: Game, watch: Stopwatch) -> None:
    for stage, move in zip(game.history(), game.moves, strict=False):
        if stage.position.dice:
            with watch.timing("analysis"):
                analyse(library, stage.position)
            with watch.timing("analysis, five reasons"):
                analyse(library, stage.position, explain=5)
            with watch.timing("verdict"):
                judge(library, stage.position, move.action)
    with watch.timing("review against master"):
        review(library, game, master_seats=[1])
    with watch.timing("accuracy"):
        accuracy(library, game, 0)


def measure(folder: Path, ruleset: Ruleset) -> None:
    library, builds, answers = Library(folder), Stopwatch(), Stopwatch()
    with builds.timing("solver"):
        states = len(library.solver(ruleset).space)
    with builds.timing("outlook"):
        library.outlook(ruleset)
    with builds.timing("master"):
        library.build(ruleset, progress=lambda share: None)
    print(f"{ruleset.id}: {states:,} states")
    for kind, (seconds,) in builds.seconds.items():
        (file,) = folder.glob(f"{kind}-*.table")
        print(f"  {kind + ' table':24}{seconds:6.1f} s {file.stat().st_size / 1e6:6.1f} MB")

    library.distributions(ruleset)
    for level in get_args(Level):
        for number in range(GAMES):
            game = Game.new(f"{level}{number}", ruleset, bytes(32), seats=2)
            coach(library, play(library, game, [level, "master"], answers), answers)
    for number in range(GAMES):
        game = Game.new(f"table{number}", ruleset, bytes(32), LARGEST_TABLE)
        game = play(library, game, ["master"] * LARGEST_TABLE, answers)
        with answers.timing(f"review of {LARGEST_TABLE} masters"):
            review(library, game, master_seats=range(LARGEST_TABLE))
    print(f"  {'milliseconds':32}{'median':>8}{'99%':>8}{'most':>8}")
    for label, seconds in sorted(answers.seconds.items()):
        figures = np.percentile(seconds, [50, 99, 100]) * 1000
        print(f"  {label:32}" + "".join(f"{figure:8.1f}" for figure in figures))


def main() -> None:
    for ruleset in RULESETS.values():
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), ruleset)


if __name__ == "__main__":
    main()
