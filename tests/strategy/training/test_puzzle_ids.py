import random
import re

import pytest

from tests.strategy.playing import random_position
from yachtclub.rules import RULESETS, YACHT, YAWN, Position
from yachtclub.strategy.training import puzzle_from_id, puzzle_id


@pytest.mark.parametrize(
    ("text", "ruleset", "cells"),
    [
        ("yacht-3x2xxxpxx1x0-22345-2", YACHT, {"choice": 30, "small_straight": 15}),
        ("yawn-3x2xxxqx1xx0x-22345-2", YAWN, {"three_of_a_kind": 30, "full_house": 25}),
    ],
)
def test_shared_ids_keep_their_meaning(text, ruleset, cells):
    sheet = ruleset.sheet({"ones": 3, "threes": 6, "yacht": 0, **cells})
    assert puzzle_from_id(text) == Position(ruleset, (sheet,), dice=(2, 2, 3, 4, 5), rolls_left=2)


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_an_id_gives_its_position_back_with_the_dice_sorted(ruleset):
    rng = random.Random(0)
    for _ in range(100):
        position = random_position(ruleset, rng, rng.randint(1, 12))
        text = puzzle_id(position)
        assert re.fullmatch("[0-9a-z-]{1,40}", text)
        assert puzzle_from_id(text) == position._replace(dice=tuple(sorted(position.dice)))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "0123456789abcdef",
        "poker-xxxxxxxxxxxx-22345-2",
        "yawn-xxxxxxxxxxxx-22345-2",
        "yacht-6xxxxxxxxxxx-22345-2",
        "yacht-000000000000-22345-2",
        "yacht-xxxxxxxxxxxx-52234-2",
        "yacht-xxxxxxxxxxxx-22347-2",
        "yacht-xxxxxxxxxxxx-2234５-2",
        "yacht-xxxxxxxxxxxx-22345-3",
        "yacht-xxxxxxxxxxxx-22345-2\n",
        "YACHT-xxxxxxxxxxxx-22345-2",
    ],
)
def test_anything_else_is_no_id(text):
    assert puzzle_from_id(text) is None
