import doctest
import hashlib
import hmac
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yachtclub import rules
from yachtclub.rules import (
    YACHT,
    YAWN,
    Game,
    IllegalMove,
    Leave,
    Malformed,
    Position,
    Roll,
    RuleError,
    Score,
    parse_action,
    throw,
)

SECRET = bytes(range(32))


def game_after(*actions, seats=1):
    game = Game.new("g", YACHT, SECRET, seats)
    for action in actions:
        game = game.play(action)
    return game


def by_the_formula(k, salt):
    n = int(hmac.new(SECRET, f"g:{k}:{salt}".encode(), hashlib.sha256).hexdigest(), 16)
    return [n // 6**slot % 6 + 1 for slot in range(5)]


def test_the_example_in_the_package_runs():
    assert doctest.testmod(rules)[:2] == (0, 3)


def test_dice_follow_the_committed_formula_and_held_ones_stay():
    first, second = by_the_formula(0, "9f2c"), by_the_formula(1, "")
    game = game_after(Roll(salt="9f2c"), Roll(held=(3, 0)))
    assert game.moves[0].dice == tuple(first)
    assert game.position.dice == (first[0], second[1], second[2], first[3], second[4])
    assert game.commitment == hashlib.sha256(SECRET).hexdigest()


def test_rolls_are_numbered_through_the_whole_game():
    game = game_after(Roll(), Roll(), Score("ones"), Roll(salt="ab"), seats=2)
    assert list(game.position.dice) == by_the_formula(2, "ab")


def test_every_face_is_equally_likely_in_every_slot():
    counts = Counter(pair for k in range(6000) for pair in enumerate(throw(SECRET, "g", k, "")))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 30
    assert chi_square < 52.6  # The 99.9th percentile at 25 degrees of freedom.


def test_a_die_held_before_can_be_released():
    game = game_after(Roll(), Roll(held=(0, 1)), Roll(held=(4,)))
    assert list(game.position.dice[:4]) == by_the_formula(2, "")[:4]


@pytest.mark.parametrize(
    ("before", "action", "code"),
    [
        ([Roll()] * 3, Roll(), "no_rolls_left"),
        ([], Score("ones"), "roll_first"),
        ([], Roll(held=(1,)), "roll_first"),
        ([Roll()], Roll(held=(0, 1, 2, 3, 4)), "all_held"),
        ([Leave()], Roll(), "game_over"),
        ([Leave()], Leave(), "game_over"),
    ],
)
def test_an_illegal_move_is_refused_by_name(before, action, code):
    with pytest.raises(IllegalMove, match=code):
        game_after(*before).play(action)


def test_a_category_that_holds_0_is_used():
    game = game_after(Roll(), Score("yacht"), Roll())
    assert game.moves[1].points == 0
    assert "yacht" not in game.position.previews()
    with pytest.raises(IllegalMove, match="category_used"):
        game.play(Score("yacht"))


def test_the_empty_category_is_no_category():
    with pytest.raises(Malformed, match="unknown_category"):
        game_after(Roll()).play(Score(""))


def test_out_of_turn_a_seat_can_only_resign():
    game = game_after(seats=2)
    with pytest.raises(IllegalMove, match="not_your_turn"):
        game.play(Roll(), seat=1)
    resigned = game.play(Leave(), seat=1)
    assert (resigned.ended, resigned.winners) == ("resigned", (0,))


def test_equal_totals_draw():
    full = (*[0] * 6, 20, *[0] * 5)
    last_turn = Position(YACHT, (full, (*full[:-1], None)), 1, (1, 2, 3, 4, 6), (), 0)
    game = Game.starting_at("g", last_turn, SECRET).play(Score("yacht"))
    assert (game.ended, game.winners) == ("completed", (0, 1))


@pytest.mark.parametrize(
    ("totals", "last_move", "places"),
    [
        ((5, 9, 5, 1), None, (2, 1, 2, 4)),
        ((9, 9, 1), None, (1, 1, 3)),
        ((7,), None, (1,)),
        ((20, 5), Leave("forfeit"), (2, 1)),
        ((20,), Leave("resigned"), (None,)),
        ((20, 5), Leave("void"), (None, None)),
    ],
)
def test_places_go_by_total_and_whoever_left_is_last(totals, last_move, places):
    sheets = tuple((total, *[0] * 11) for total in totals)
    game = Game.starting_at("g", rules.Position(YACHT, sheets), bytes(32))
    assert game.places == (None,) * len(totals)
    game = game.play(last_move, seat=0) if last_move else replace(game, ended="completed")
    assert game.places == places
    assert game.winners == tuple(seat for seat, place in enumerate(places) if place == 1)


def test_a_game_never_prints_its_secret():
    assert repr(SECRET) not in repr(game_after(Roll()))


@given(st.sampled_from([YACHT, YAWN]), st.sampled_from([1, 2]), st.integers(0, 2**32))
def test_random_legal_and_illegal_actions_always_end_in_a_sound_game(ruleset, seats, seed):
    rng = random.Random(seed)
    game = Game.new("g", ruleset, rng.randbytes(32), seats)
    while not game.ended:
        roll = Roll(tuple(rng.sample(range(5), rng.choice([0, 0, 1, 2, 3, 4, 5]))))
        score = Score(rng.choice([*ruleset.category_ids, "", "bonus"]))
        action, seat, now = rng.choice([roll, score]), rng.randrange(seats), game.position
        if action is roll:
            legal = now.rolls_left > 0 and len(roll.held) < (5 if now.dice else 1)
        else:
            empty = [c for c, p in zip(ruleset.category_ids, now.sheet, strict=True) if p is None]
            legal = now.dice is not None and score.category in empty
        try:
            game = game.play(action, seat)
        except RuleError:
            assert not (legal and seat == now.turn)
            continue
        assert legal and seat == now.turn
        for old, new in zip(now.sheets, game.position.sheets, strict=True):
            assert all(was in (None, points) for was, points in zip(old, new, strict=True))
    for seat, total in enumerate(game.position.totals):
        scores = [move for move in game.moves if move.seat == seat and move.points is not None]
        numbers = sum(m.points for m in scores if ruleset.index(m.action.category) < 6)
        assert len(scores) == len(ruleset.categories)
        assert total == sum(move.points for move in scores) + 35 * (numbers >= 63)
    assert list(game.history())[-1] == game


@pytest.mark.parametrize(
    "value",
    [
        None,
        "roll",
        {},
        {"type": "forfeit"},
        {"type": ["roll"]},
        {"type": "score"},
        {"type": "score", "category": 1},
        *(
            {"type": "roll", "held": held}
            for held in ([5], [-1], [0, 0], [True], [1.0], "01", [[]])
        ),
        *({"type": "roll", "salt": salt} for salt in ("9F", "g", "a" * 33, "a\n", "１", 1, None)),
    ],
)
def test_a_malformed_action_is_refused(value):
    with pytest.raises(Malformed):
        parse_action(value)


@given(st.sets(st.integers(0, 4)), st.text("0123456789abcdef", max_size=32))
def test_an_action_reads_back_as_it_was_written(held, salt):
    for action in (Roll(tuple(held), salt), Score("ones"), Leave()):
        assert parse_action(action.to_json()) == action
