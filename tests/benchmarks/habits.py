"""Where the CPU's levels lose their points, and what puzzles are like and cost to make.

uv run python -m tests.benchmarks.habits [CACHE_DIR]
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from tests.benchmarks.coach import Stopwatch
from tests.strategy.playing import new_game, play
from yachtclub.rules import RULESETS, Position, Ruleset, Score
from yachtclub.strategy import Level, Library, training
from yachtclub.strategy.training.drills import tempted_habits
from yachtclub.strategy.training.study import Study
from yachtclub.strategy.training.survey import Survey, place
from yachtclub.training.leaks import trend_of
from yachtclub.training.recent_games import WINDOW

GAMES = 300
PUZZLES = 200
DRILLS = 50


def report_habits(library: Library, ruleset: Ruleset, level: Level, watch: Stopwatch) -> None:
    by_habit: Counter[str] = Counter()
    losses, by_game = [], {habit: [0.0] * GAMES for habit in training.HABITS}
    for seed in range(GAMES):
        game = play(library, new_game(ruleset, f"habits {seed}"), level)
        with watch.timing("slips"):
            slips = training.slips(library, game, 0)
        losses.append(sum(slip.loss for slip in slips))
        for slip in slips:
            by_habit[slip.habit] += slip.loss
            by_game[slip.habit][seed] += slip.loss
    mean, interval = np.mean(losses), 1.96 * np.std(losses) / GAMES**0.5
    print(f"{level}: loses {mean:.1f} ± {interval:.1f}, {training.grade_of(ruleset, mean).name}")
    print(" ", *(f"{habit} {loss / sum(losses):.1%}" for habit, loss in by_habit.most_common()))
    reports = [each[n : n + WINDOW] for each in by_game.values() for n in range(0, GAMES, WINDOW)]
    trends = [trend_of(each) is not None for each in reports if any(each)]
    print(f"  a trend shows on {sum(trends)} of {len(trends)} habits")


def survey_of(library: Library, puzzle: Position) -> Survey:
    return Survey(Study(library, puzzle.ruleset, puzzle.sheet))


def report_puzzles(library: Library, ruleset: Ruleset, watch: Stopwatch) -> None:
    rng, seen = random.Random(0), []
    for rating in range(600, 2201, 400):
        rows = []
        for _ in range(PUZZLES):
            with watch.timing("new_puzzle"):
                puzzle = training.new_puzzle(library, ruleset, rating, rng)
            with watch.timing("difficulty"):
                gap = abs(training.difficulty(library, puzzle) - rating)
            with watch.timing("reason"):
                training.reason(library, puzzle)
            survey = survey_of(library, puzzle)
            scores = isinstance(survey.study.best(puzzle), Score)
            rows.append((gap, survey.fooled[place(puzzle)] > 0, scores))
            seen.append(puzzle)
        gap, traps, scores = np.mean(rows, axis=0)
        print(f"rating {rating}: mean gap {gap:.0f}, traps {traps:.0%}, scores {scores:.0%}")
    print(f"repeats: {len(seen) - len(set(seen))} of {len(seen)}")


def report_drills(library: Library, ruleset: Ruleset, watch: Stopwatch) -> None:
    rng, found = random.Random(0), Counter()
    for habit in training.HABITS:
        for _ in range(DRILLS):
            with watch.timing("new_puzzle with a habit"):
                puzzle = training.new_puzzle(library, ruleset, 1200, rng, habit)
            found[habit] += habit in tempted_habits(survey_of(library, puzzle), puzzle)
    print("drills found:", *(f"{habit} {count / DRILLS:.0%}" for habit, count in found.items()))


def main(cache_dir: Path) -> None:
    library = Library(cache_dir)
    for ruleset in RULESETS.values():
        print(f"\n{ruleset.id}")
        library.outlook(ruleset)
        watch = Stopwatch()
        for level in ("easy", "normal"):
            report_habits(library, ruleset, level, watch)
        report_puzzles(library, ruleset, watch)
        report_drills(library, ruleset, watch)
        for label, seconds in watch.seconds.items():
            median, slow = np.percentile(seconds, [50, 99]) * 1000
            print(f"{label}: median {median:.1f} ms, 99th percentile {slow:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1] if sys.argv[1:] else folder))
