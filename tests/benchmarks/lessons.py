"""How often each lesson's rule is right, and what it saves a beginner. Fails if a lesson differs.

uv run python -m tests.benchmarks.lessons [CACHE_DIR]
"""

import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from tests.strategy.playing import new_game
from yachtclub.rules import RULESETS, YACHT, Roll
from yachtclub.strategy import Library, choose
from yachtclub.strategy.coach.rules_of_thumb import advice
from yachtclub.strategy.exact.turn import plan_turn
from yachtclub.strategy.training import grade_of
from yachtclub.training.lessons import LESSONS, Measured

GAMES = 2000
RIGHT_WITHIN = 0.1
LEAST = Measured(right=80, saves=1)


def decisions(library, ruleset, games, follows_rules=False):
    """In `easy`'s games: the rule that speaks, if any, its loss, and the loss of the move made."""
    solver = library.solver(ruleset)
    for seed in range(games):
        game, rng = new_game(ruleset, f"lessons {seed}"), random.Random(seed)
        while not game.ended:
            if (position := game.position).dice is None:
                turn, game = (
                    plan_turn(solver.space, position.sheet, solver.worth),
                    game.play(Roll()),
                )
                continue
            own = choose(library, "easy", position, rng)
            name, advised = advice(position) or (None, own)
            made, best = (
                advised if follows_rules else own,
                turn.worth(position, turn.best(position)),
            )
            yield name, best - turn.worth(position, advised), best - turn.worth(position, made)
            game = game.play(made)


def measure(library, ruleset, games):
    by_rule = defaultdict(list)
    for name, *losses in decisions(library, ruleset, games):
        by_rule[name].append(losses)
    return {
        name: Measured(
            right=round(100 * fmean(loss < RIGHT_WITHIN for loss, _ in by_rule[name])),
            saves=round(sum(own - loss for loss, own in by_rule[name]) / games, 1),
        )
        for name in LESSONS
    }


def main(folder):
    library, faults = Library(Path(folder)), []
    for ruleset in RULESETS.values():
        print(ruleset.id)
        for name, found in measure(library, ruleset, GAMES).items():
            print(f"  {name}: {found}")
            is_told = ruleset is not YACHT or found == LESSONS[name].measured
            if not is_told or found.right < LEAST.right or found.saves < LEAST.saves:
                faults.append(f"{ruleset.id} {name}")
        for follows in (False, True):
            loss = sum(made for *_, made in decisions(library, ruleset, GAMES, follows)) / GAMES
            who = "with all the rules" if follows else "by itself"
            print(f"  easy {who} loses {loss:.1f}: {grade_of(ruleset, loss).name}")
    sys.exit(f"Not as the lesson says, or too weak: {', '.join(faults)}" if faults else 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(sys.argv[1] if sys.argv[1:] else temporary)
