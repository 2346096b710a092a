import random

import pytest

from tests.strategy.playing import action_of, only_empty, random_position
from yachtclub.rules import RULESETS, YACHT, Position
from yachtclub.strategy import analyse
from yachtclub.strategy.training import puzzle_from_id, reason
from yachtclub.strategy.training.study import Study, kept


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        # Either of two faces fills the full house: 1 - (2/3)**2.
        (
            "yawn-1x3433m3x11xi-11445-2",
            "「1・1・4・4」をキープすると56%の確率でフルハウスを取れますが、",
        ),
        (
            "yawn-344321ex11xxi-23556-1",
            "「2・3・5・6」をキープすると17%の確率でストレートを取れますが、",
        ),
        # Two more fives make 50 points: 50/36.
        ("yacht-423323ffe11x-11555-1", "「5・5・5」をキープすると平均1.4点になります。"),
        (
            "yacht-x3x34xxxx1xx-12366-0",
            "1の目に1点を記入すると、チョイスに記入するより17点少ないものの、",
        ),
        ("yacht-33333xxxx11x-26666-0", "6の目に24点を記入すると、ボーナス35点が確実になります。"),
        ("yawn-3x2144ax111xc-12246-0", "2の目に4点を記入するとボーナスの望みが消えますが、"),
    ],
)
def test_the_reason_fits_the_position(library, text, sentence):
    assert sentence in reason(library, puzzle_from_id(text))


def test_a_saved_cell_is_named_and_its_gain_is_over_the_rest_of_the_game(library):
    sentence = reason(library, puzzle_from_id("yacht-x3x34xxxx1xx-12366-0"))
    assert "チョイスを温存できるので、残りのターンの合計が平均" in sentence


def test_a_forced_move_has_a_reason_too(library):
    position = Position(YACHT, (only_empty(YACHT, "ones"),), dice=(1, 1, 2, 3, 4), rolls_left=0)
    assert reason(library, position) == "1の目に2点を記入するよりよい手はありません。"


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_one_sentence_names_the_best_move_and_agrees_with_the_coach(library, ruleset):
    rng = random.Random(0)
    for _ in range(80):
        position = random_position(ruleset, rng, rng.randint(1, 12))
        sentence = reason(library, position)
        assert sentence.index("。") == len(sentence) - 1
        assert "-" not in sentence
        assert "その欄" not in sentence

        best = analyse(library, position, explain=1)[0]
        action, bonus = action_of(best), best["reason"]["bonus"]
        if "points" in best:
            name = ruleset.categories[ruleset.index(action.category)].name
            assert f"{name}に{best['points']}点を記入する" in sentence
        else:
            assert ("・".join(map(str, kept(position, action))) or "すべて振り直す") in sentence
        if not ruleset.bonus(position.sheet):
            study = Study(library, ruleset, position.sheet)
            assert study.bonus_chance(position, action) == pytest.approx(bonus)
        if "ボーナスの見込み" in sentence and 0.01 <= bonus <= 0.99:
            assert sentence.endswith(f"{bonus:.0%}になります。")
