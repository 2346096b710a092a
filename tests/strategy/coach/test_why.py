"""Why a move is best: the parts of a loss, and the sentences about them."""

import random
import re

import pytest

from tests.strategy.playing import action_of, only_empty, random_action, random_position
from yachtclub.rules import RULESETS, YACHT, Position, Roll, Score
from yachtclub.strategy import judge
from yachtclub.strategy.coach.prospect import prospect
from yachtclub.strategy.coach.wording import percent
from yachtclub.strategy.exact.turn import plan_turn

FIGURE = r"(?:\d+\.\d点|\d+%(?:未満|以上)?)"


def test_a_zero_in_yacht_is_explained_by_the_bonus_and_the_cell_that_it_saves(library):
    sheet = YACHT.sheet({"ones": 1, "twos": 6, "four_of_a_kind": 18})
    position = Position(YACHT, (sheet,), dice=(1, 1, 1, 1, 5), rolls_left=0)
    verdict = judge(library, position, Score("fives"))
    parts = {id: round(points, 1) for id, points in verdict["why"]["parts"].items()}
    assert (action_of(verdict["best"]), round(verdict["loss"], 1)) == (Score("yacht"), 12.2)
    assert parts.items() >= {"bonus": 14.7, "fives": 9.7, "yacht": -7.5}.items()
    assert re.fullmatch(r"ボーナス.*。ヨットは温存しても平均7\.5点.*。", verdict["why"]["text"])


def test_a_chance_is_the_one_that_can_be_counted_by_hand(library):
    sheet = only_empty(YACHT, "full_house")
    position = Position(YACHT, (sheet,), dice=(4, 4, 5, 5, 6), rolls_left=1)
    # Either of two faces completes it.
    assert "33%" in judge(library, position, Roll((0, 1)))["why"]["text"]


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_the_parts_add_up_to_the_loss_and_each_sentence_has_its_own_figures(library, ruleset):
    rng, solver, outlook = random.Random(0), library.solver(ruleset), library.outlook(ruleset)
    for _ in range(300):
        position = random_position(ruleset, rng, rng.randint(1, 12))
        verdict = judge(library, position, played := random_action(position, rng))
        why, loss = verdict["why"], verdict["loss"]
        assert (why is None) == (loss < 0.1)
        if why is None:
            continue
        parts = why["parts"]
        assert parts.keys() == {*position.previews(), "bonus"}
        assert sum(parts.values()) == pytest.approx(loss, abs=1e-3)

        turn = plan_turn(solver.space, position.sheet, solver.worth)
        best = action_of(verdict["best"])
        both = [prospect(outlook, turn, position, move) for move in (best, played)]
        # `parts_of` makes the parts add up, so the means must be shown to do so unaided.
        for move in both:
            whole = sum(move.means) + ruleset.bonus_points * move.bonus
            assert whole == pytest.approx(move.worth, abs=1e-4)
        names = {row.id: row.name for row in ruleset.categories} | {"bonus": "ボーナス"}
        *sentences, rest = why["text"].split("。")
        assert (rest, len(sentences) in (1, 2)) == ("", True)
        assert names[max(parts, key=parts.get)] in sentences[0]
        told = [points for id, points in parts.items() if any(names[id] in s for s in sentences)]
        assert sum(told) > 0 or "ほかの欄も含めると" in why["text"]
        for sentence in sentences:
            true = {f"{loss:.1f}点"}
            for id in (id for id in parts if names[id] in sentence):
                true.add(f"{abs(parts[id]):.1f}点")
                for move in both:
                    if id == "bonus":
                        true.add(percent(move.bonus))
                    else:
                        index = ruleset.index(id)
                        true |= {f"{move.means[index]:.1f}点", percent(move.scored[index])}
            assert set(re.findall(FIGURE, sentence)) <= true, sentence
            assert "-" not in sentence
