from itertools import pairwise

import pytest

from yachtclub.rules import RULESETS
from yachtclub.strategy.training import GRADES, grade_of, scale


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_each_grade_begins_just_below_its_limit(ruleset):
    rows = scale(ruleset)
    assert [name for name, _, _ in rows] == list(GRADES[::-1])
    for (name, below, _), (lower, _, _) in pairwise(rows):
        assert grade_of(ruleset, below - 0.01).name == name
        assert grade_of(ruleset, below) == (GRADES.index(lower), lower, name, below)
    assert rows[-1] == ("10級", None, None)
    assert grade_of(ruleset, 0) == (len(GRADES) - 1, "名人", None, None)
