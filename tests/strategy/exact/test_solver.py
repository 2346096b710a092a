from dataclasses import replace

import numpy as np
import pytest

from tests.strategy import brute_force
from tests.strategy.brute_force import TINY
from tests.strategy.playing import only_empty
from yachtclub.rules import YACHT, YAWN, Ruleset
from yachtclub.rules.figures import five_alike_chance
from yachtclub.strategy import Library


@pytest.mark.parametrize(("ruleset", "published"), [(YACHT, 191.774369), (YAWN, 245.870775)])
def test_the_expected_total_is_the_published_one(library, ruleset, published):
    assert library.solver(ruleset).expected_total == pytest.approx(published, abs=1e-6)


@pytest.mark.parametrize(("ruleset", "deviation"), [(YACHT, 37.86), (YAWN, 39.82)])
def test_best_play_has_the_known_spread_and_bonus_rate(library, ruleset, deviation):
    start = library.solver(ruleset).space.state(ruleset.empty_sheet)
    outlook = library.outlook(ruleset)
    assert outlook.variance[start] ** 0.5 == pytest.approx(deviation, abs=0.01)
    assert outlook.bonus_chance[start] == pytest.approx(0.690, abs=0.001)


def test_a_last_turn_for_five_alike_is_worth_its_chance_of_fifty(library):
    sheet = only_empty(YACHT, "yacht")
    to_come = library.solver(YACHT).expected(sheet) - YACHT.total(sheet)
    assert to_come == pytest.approx(50 * float(five_alike_chance()))


@pytest.mark.slow
def test_every_sheet_of_a_tiny_ruleset_agrees_with_brute_force(tiny_library):
    solver = tiny_library.solver(TINY)
    for sheet in brute_force.every_sheet():
        assert solver.expected(sheet) == pytest.approx(brute_force.expected_total(sheet), abs=1e-9)


@pytest.mark.slow
def test_the_variance_of_every_tiny_sheet_agrees_with_brute_force(tiny_library):
    solver, outlook = tiny_library.solver(TINY), tiny_library.outlook(TINY)
    for sheet in brute_force.every_sheet():
        mean, totals = brute_force.expected_total(sheet), brute_force.final_totals(sheet)
        variance = sum(chance * (total - mean) ** 2 for (total, _), chance in totals.items())
        assert outlook.variance[solver.space.state(sheet)] == pytest.approx(variance, abs=1e-6)


@pytest.mark.slow
def test_the_distribution_of_every_tiny_sheet_agrees_with_brute_force(tiny_library):
    space, distributions = tiny_library.solver(TINY).space, tiny_library.distributions(TINY)
    sheets = brute_force.every_sheet()
    rows = distributions.points_to_come(np.array([space.state(sheet) for sheet in sheets]))
    for sheet, row in zip(sheets, rows, strict=True):
        exact = np.zeros(len(row))
        for (total, _), chance in brute_force.final_totals(sheet).items():
            exact[total - TINY.total(sheet)] += chance
        assert np.abs(row.cumsum() - exact.cumsum()).max() < 1 / 65535
        assert row.sum() == pytest.approx(1, abs=1e-12)


def test_a_ruleset_needs_no_number_section(tmp_path):
    only_choice = Ruleset("choice", "チョイス", (YACHT.categories[YACHT.index("choice")],))
    # One die is worth 3.5 with one roll, 4.25 with two and 14/3 with three.
    assert Library(tmp_path).solver(only_choice).expected_total == pytest.approx(5 * 14 / 3)


def test_a_ruleset_needs_nothing_but_a_number_section(tmp_path):
    only_ones = Ruleset("ones", "1の目", YACHT.categories[:1], bonus_threshold=5, bonus_points=100)
    each_die = 1 - (5 / 6) ** 3
    expected = 5 * each_die + 100 * each_die**5
    assert Library(tmp_path).solver(only_ones).expected_total == pytest.approx(expected)


def test_a_bonus_that_asks_for_nothing_is_counted_once(tmp_path):
    library = Library(tmp_path)
    certain = library.solver(replace(TINY, bonus_threshold=0)).expected_total
    impossible = library.solver(replace(TINY, bonus_threshold=999)).expected_total
    assert certain - impossible == pytest.approx(TINY.bonus_points)
