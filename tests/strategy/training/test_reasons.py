import pytest

from tests.strategy.playing import action_of, only_empty
from yachtclub.rules import YACHT, Position, Roll, Score
from yachtclub.strategy.training import puzzle_from_id, reason
from yachtclub.strategy.training.reasons import tempting


@pytest.mark.parametrize(
    ("puzzle", "natural"),
    [
        ("yacht-x3x34xxxx1xx-12366-0", Score("choice")),
        ("yacht-xxxxxxxx4xxx-23466-2", Roll((0, 1, 2))),
        ("yacht-xxxxxxdxxxxx-36666-2", Score("sixes")),
    ],
)
def test_the_best_move_is_compared_with_the_one_that_catches_the_eye(library, puzzle, natural):
    verdict = tempting(library, puzzle_from_id(puzzle))
    assert action_of(verdict["played"]) == natural
    assert reason(library, puzzle_from_id(puzzle)) == verdict["why"]["text"]


def test_a_forced_move_has_a_reason_too(library):
    position = Position(YACHT, (only_empty(YACHT, "ones"),), dice=(1, 1, 2, 3, 4), rolls_left=0)
    assert reason(library, position) == "これよりよい手はありません。"
