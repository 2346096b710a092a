import pytest

from tests.strategy.brute_force import TINY
from yachtclub.rules import YACHT
from yachtclub.strategy.coach.prospect import category_means


@pytest.mark.parametrize("ruleset", [TINY, pytest.param(YACHT, marks=pytest.mark.slow)], ids=str)
def test_the_means_and_the_bonus_add_up_to_the_expected_total(library, ruleset):
    means, solver = category_means(library, ruleset), library.solver(ruleset)
    bonus_chance = library.outlook(ruleset).bonus_chance[solver.space.state(ruleset.empty_sheet)]
    assert tuple(means) == ruleset.category_ids
    assert all(0 < mean < ruleset.possible_points(id)[-1] for id, mean in means.items())
    total = sum(means.values()) + bonus_chance * ruleset.bonus_points
    assert total == pytest.approx(solver.expected_total, abs=1e-5)
