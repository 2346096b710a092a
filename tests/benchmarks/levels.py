"""Each level's mean and its score against the others, and master's first places at larger tables.

A shared first place is split, and seats rotate.

uv run python -m tests.benchmarks.levels
"""

import argparse
import sys
import tempfile
from itertools import combinations
from pathlib import Path

import numpy as np

from tests.benchmarks.simulation import (
    draw_faces,
    first_place_shares,
    master_in_batches,
    master_totals_by_choose,
    record_by_choose,
    record_in_batches,
)
from yachtclub.rules import RULESETS, Ruleset
from yachtclub.strategy import Library

TWO_SEAT_TARGET = 51.0
TABLE_TARGETS = {4: 26.3, 6: 17.9}
"""By number of seats, the percentage of first places that master must take against hard."""
REPLAYED_GAMES = 300


def error(samples: np.ndarray) -> float:
    """Half the width of the mean's 95% interval."""
    return 1.96 * samples.std(ddof=1) / np.sqrt(len(samples))


def report(label: str, samples: np.ndarray) -> None:
    interval = f"{samples.mean():6.2f} ± {error(samples):.2f}"
    print(f"  {label:36}{interval}  ({len(samples):,} games)", flush=True)


def check_batches(
    library: Library,
    ruleset: Ruleset,
    faces: np.ndarray,
    hard_faces: list[np.ndarray],
    totals: np.ndarray,
) -> None:
    replayed = master_totals_by_choose(library, ruleset, faces[:REPLAYED_GAMES], hard_faces)
    if replayed != totals[:REPLAYED_GAMES].tolist():
        sys.exit("The batches do not play as choose() does.")
    print(f"  {len(replayed)} of those last games, played again through choose(), end the same")


def measure_pairs(library: Library, ruleset: Ruleset, games: int, weak_games: int) -> float:
    """Prints the figures for two seats, and returns master's score against hard."""
    hard_faces, master_faces = draw_faces(ruleset, games, 3), draw_faces(ruleset, games, 4)
    records = {
        "easy": record_by_choose(library, ruleset, "easy", draw_faces(ruleset, weak_games, 1)),
        "normal": record_by_choose(library, ruleset, "normal", draw_faces(ruleset, weak_games, 2)),
        "hard": record_in_batches(library, ruleset, hard_faces),
    }
    for level, record in records.items():
        report(f"{level}: mean", record.totals[-1])
    for weak, strong in combinations(records, 2):
        shares = first_place_shares(records[strong].totals[-1, :weak_games], [records[weak]])
        report(f"{strong} against {weak}: %", 100 * shares)
    for level, rival in records.items():
        faces = master_faces[: rival.totals.shape[1]]
        totals = master_in_batches(library, ruleset, faces, [rival]).totals
        scores = 100 * first_place_shares(totals, [rival])
        report(f"master against {level}: mean", totals)
        report(f"master against {level}: %", scores)
    check_batches(library, ruleset, master_faces, [hard_faces], totals)
    return scores.mean()


def measure_tables(library: Library, ruleset: Ruleset, games: int) -> dict[int, float]:
    """Prints master's share of first places against hard, and returns it by number of seats.

    Counting wins is too noisy to show a small edge, so the share is also worked out from gains.
    With hard in its seat, master's chance would be 1/seats. A turn played as hard leaves that
    chance unchanged on average, and one of master's adds its gain. So 1/seats plus the sum of the
    gains has the same mean as the count, without most of the luck of the dice.
    """
    faces = draw_faces(ruleset, games, 5)
    hard_faces = [draw_faces(ruleset, games, 6 + rival) for rival in range(max(TABLE_TARGETS) - 1)]
    records = [record_in_batches(library, ruleset, each) for each in hard_faces]
    shares = {}
    for seats in TABLE_TARGETS:
        rivals = records[: seats - 1]
        totals, gains = master_in_batches(library, ruleset, faces, rivals)
        counted, from_gains = 100 * first_place_shares(totals, rivals), 100 * (1 / seats + gains)
        report(f"master of {seats} seats: mean", totals)
        report(f"master of {seats} seats: % counted", counted)
        report(f"master of {seats} seats: % from gains", from_gains)
        if abs(counted.mean() - from_gains.mean()) > 2 * error(counted - from_gains):
            sys.exit("The gains do not agree with the count.")
        check_batches(library, ruleset, faces, hard_faces[: seats - 1], totals)
        shares[seats] = from_gains.mean()
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200_000, help="of master against hard")
    parser.add_argument("--weak-games", type=int, default=10_000, help="with easy or normal")
    parser.add_argument("--table-games", type=int, default=50_000, help="at each larger table")
    parser.add_argument("--only", choices=["pairs", "tables"], help="two seats, or more than two")
    parser.add_argument("--cache-dir", type=Path, help="reuse the strategy tables here")
    options = parser.parse_args()
    targets, misses = {2: TWO_SEAT_TARGET, **TABLE_TARGETS}, []
    with tempfile.TemporaryDirectory() as scratch:
        library = Library(options.cache_dir or Path(scratch))
        for ruleset in RULESETS.values():
            print(f"{ruleset.id}, with 95% intervals")
            library.build(ruleset, progress=lambda share: None)
            shares = {}
            if options.only != "tables":
                weak_games = min(options.weak_games, options.games)
                shares[2] = measure_pairs(library, ruleset, options.games, weak_games)
            if options.only != "pairs":
                shares |= measure_tables(library, ruleset, options.table_games)
            misses += [
                f"In {ruleset.id}, master takes under {targets[seats]}% at {seats} seats."
                for seats, share in shares.items()
                if share < targets[seats]
            ]
    if misses:
        sys.exit("\n".join(misses))


if __name__ == "__main__":
    main()
