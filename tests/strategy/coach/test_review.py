import gc
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from tests.strategy import brute_force
from tests.strategy.brute_force import TINY
from tests.strategy.playing import (
    action_of,
    new_game,
    only_empty,
    play,
    random_action,
    random_position,
)
from yachtclub.rules import YACHT, YAWN, Game, Leave, Position, Roll, Score
from yachtclub.strategy import Library, Review, accuracy, analyse, review

quickly = settings(max_examples=30, deadline=None, derandomize=True, database=None)
seeds = st.integers(0, 2**32)


def play_at_random(game, rng, moves=999):
    while not game.ended and game.version < moves:
        game = game.play(random_action(game.position, rng), by=rng.choice(["player", "timeout"]))
    return game


def starting_at(position):
    return Game.starting_at("retried", position, bytes(32))


@quickly
@given(st.sampled_from([YACHT, YAWN]), st.integers(1, 2), seeds)
def test_a_total_is_the_expected_total_plus_luck_less_loss(library, ruleset, seats, seed):
    game = play_at_random(new_game(ruleset, seed, seats), random.Random(seed))
    players = review(library, game)["players"]
    start = library.solver(ruleset).expected_total
    for player, total in zip(players, game.position.totals, strict=True):
        assert (player["expected"], player["total"]) == (start, total)
        assert start + player["luck"] - player["loss"] == pytest.approx(total, abs=1e-6)


@quickly
@given(st.sampled_from([YACHT, YAWN]), st.integers(1, 6), seeds)
def test_the_sum_also_holds_from_the_middle_of_a_turn(library, ruleset, empty, seed):
    rng = random.Random(seed)
    start = random_position(ruleset, rng, empty)
    result = review(library, play_at_random(starting_at(start), rng))
    (player,) = result["players"]
    assert player["expected"] == analyse(library, start)[0]["expected"]
    assert player["expected"] + player["luck"] - player["loss"] == pytest.approx(player["total"])
    assert result["decisions"][0]["round"] == len(ruleset.categories) - empty + 1


@quickly
@given(st.integers(0, 20), seeds)
def test_a_resigned_game_adds_up_to_what_was_expected_when_it_ended(library, moves, seed):
    game = play_at_random(new_game(YACHT, seed, 2), random.Random(seed), moves)
    result = review(library, game.play(Leave(), seat=0))
    player = result["players"][game.position.turn]
    at_the_end = analyse(library, game.position)[0]["expected"]
    assert player["expected"] + player["luck"] - player["loss"] == pytest.approx(at_the_end)
    assert result["chances"][moves + 1 :] == [[0, 1]]


def test_a_review_lists_every_decision_and_every_roll(library):
    game = play(library, new_game(YAWN, 1, 2), "easy", "hard")
    result, stages = review(library, game), list(game.history())
    rolled = [index for index, move in enumerate(game.moves) if isinstance(move.action, Roll)]
    decided = [index for index in range(game.version) if stages[index].position.dice]
    assert [roll["move"] for roll in result["rolls"]] == rolled
    assert [decision["move"] for decision in result["decisions"]] == decided
    for decision in result["decisions"]:
        move, position = game.moves[decision["move"]], stages[decision["move"]].position
        assert decision["played"]["action"] == move.action.to_json()
        assert (decision["seat"], decision["dice"]) == (move.seat, list(position.dice))
    assert repr(json.loads(json.dumps(result))) == repr(result)
    assert TypeAdapter(Review).validate_python(result, strict=True) == result


def test_perfect_play_loses_nothing_and_weaker_levels_are_less_accurate(library):
    games = [play(library, new_game(YACHT, 2), level) for level in ("easy", "normal", "hard")]
    easy, normal, hard = (review(library, game)["players"][0] for game in games)
    assert (hard["loss"], hard["accuracy"]) == (0, 100)
    assert 0 < easy["accuracy"] < normal["accuracy"] < 100


def test_accuracy_halves_with_each_point_lost_per_free_decision(library):
    game = play_at_random(new_game(YACHT, 3, 2), random.Random(3))
    result = review(library, game)
    for seat, player in enumerate(result["players"]):
        own = [
            each for each in result["decisions"] if (each["seat"], each["by"]) == (seat, "player")
        ]
        losses = [each["loss"] for each in own if not each["forced"]]
        assert player["accuracy"] == pytest.approx(100 / 2 ** (sum(losses) / len(losses)))
        assert accuracy(library, game, seat) == player["accuracy"]


def test_a_timeout_counts_in_the_loss_but_not_in_the_accuracy(library):
    game = starting_at(Position(YACHT, (YACHT.empty_sheet,), dice=(6,) * 5, rolls_left=2))
    game = game.play(Score("ones"), by="timeout")
    (alone,) = review(library, game.play(Leave()))["players"]
    (then_perfect,) = review(library, play(library, game, "hard"))["players"]
    assert alone["loss"] == then_perfect["loss"] > 40
    assert (alone["accuracy"], then_perfect["accuracy"]) == (None, 100)


def test_the_chance_of_winning_runs_from_even_to_the_result(library):
    game = play(library, new_game(YACHT, 4, 2), "hard", "easy")
    chances, others = zip(*review(library, game)["chances"], strict=True)
    assert others == pytest.approx([1 - chance for chance in chances])
    assert len(chances) == game.version + 1
    assert chances[0] == pytest.approx(0.5, abs=0.01)
    assert all(0 <= chance <= 1 for chance in chances)
    assert (game.winners, chances[-1]) == ((0,), 1)
    assert review(library, play(library, new_game(YACHT, 4), "easy"))["chances"] is None


def test_the_chance_of_winning_is_exact_in_the_last_turn(tiny_library):
    sheet, rival = (15, 4, None, 0), (0, 6, 8, 13)
    game = starting_at(Position(TINY, (rival, sheet), turn=1)).play(Leave("void"))
    chance = 1 - brute_force.win_chance(sheet, rival)
    assert 0.1 < chance < 0.9
    assert [row[0] for row in review(tiny_library, game)["chances"]] == pytest.approx(
        [chance, chance]
    )


@settings(quickly, max_examples=12)
@given(st.integers(3, 6), seeds)
def test_a_larger_table_is_reviewed_whoever_leaves(tiny_library, seats, seed):
    rng, game = random.Random(seed), new_game(TINY, seed, seats)
    for leaver in rng.sample(range(seats), rng.randrange(seats)):
        game = play_at_random(game, rng, game.version + rng.randrange(20))
        game = game if game.ended else game.play(Leave(), seat=leaver)
    game = play_at_random(game, rng)
    result = review(tiny_library, game, master_seats=[0])
    for stage, row in zip(game.history(), result["chances"], strict=True):
        assert sum(row) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in row)
        assert all(row[seat] == 0 for seat in stage.leavers)
    assert tuple(seat for seat, chance in enumerate(row) if chance) == game.winners
    if game.ended == "completed":
        for each in result["players"]:
            total = each["expected"] + each["luck"] - each["loss"]
            assert total == pytest.approx(each["total"], abs=1e-6)
    assert repr(json.loads(json.dumps(result))) == repr(result)


def test_a_larger_table_starts_even(library):
    game = new_game(YACHT, 6, 6).play(Leave(), seat=2).play(Leave("abandoned"))
    without_one = pytest.approx([0.2, 0.2, 0, 0.2, 0.2, 0.2])
    assert review(library, game)["chances"] == [pytest.approx([1 / 6] * 6), *[without_one] * 2]


def test_a_larger_table_has_exact_chances_in_the_last_round(tiny_library):
    sheets = ((15, 8, 0, 0), (15, 4, None, 0), (15, None, 4, 0), (15, 4, None, 0))
    game = starting_at(Position(TINY, sheets, turn=1)).play(Leave("void"))
    exact = [
        brute_force.win_chance(sheet, *sheets[:seat], *sheets[seat + 1 :])
        for seat, sheet in enumerate(sheets)
    ]
    assert review(tiny_library, game)["chances"][0] == pytest.approx(exact)


def test_a_shared_first_place_is_split_and_a_leaver_gets_none_of_it(tiny_library):
    sheets = (*[(15, 0, 0, 0)] * 3, (15, 0, 0, None))
    start = Position(TINY, sheets, turn=3, dice=(6, 1, 3, 1, 4), rolls_left=0)
    game = starting_at(start).play(Leave(), seat=1).play(Score("four_of_a_kind"))
    of_three = pytest.approx([1 / 3, 0, 1 / 3, 1 / 3])
    assert review(tiny_library, game)["chances"] == [pytest.approx([1 / 4] * 4), *[of_three] * 2]


def test_a_leaver_is_accurate_by_the_decisions_made_before_leaving(tiny_library):
    game = new_game(TINY, 7, 4).play(Roll())
    game = game.play(action_of(analyse(tiny_library, game.position)[0]))
    game = game.play(Leave(), seat=0).play(Leave("forfeit"), seat=1)
    game = play(tiny_library, game, *["easy"] * 4)
    perfect, never_moved, *_ = review(tiny_library, game)["players"]
    assert min(perfect["loss"], never_moved["loss"]) > 0
    assert (perfect["accuracy"], never_moved["accuracy"]) == (100, None)
    assert accuracy(tiny_library, game, 0) == 100


def test_a_draw_ends_at_one_half(library):
    sheets = (only_empty(YACHT), only_empty(YACHT, "yacht"))
    game = starting_at(Position(YACHT, sheets, turn=1, dice=(6, 1, 3, 1, 4), rolls_left=0))
    assert review(library, game.play(Score("yacht")))["chances"] == [[0.5, 0.5]] * 2


@pytest.mark.parametrize("seats", [2, 5])
@pytest.mark.parametrize("has_table", [True, False])
def test_master_is_credited_with_the_chance_that_its_loss_bought(
    tiny_library, tmp_path, has_table, seats
):
    sheets = ((15, 0, 0, None), *[(0, 0, 0, 0)] * (seats - 2), (15, 0, 12, 0))
    start = Position(TINY, sheets, dice=(1, 1, 1, 1, 6), rolls_left=1)
    game = play(tiny_library, starting_at(start), "master")
    library = tiny_library if has_table else Library(tmp_path)
    as_master, as_person = review(library, game, master_seats=[0]), review(library, game)
    gamble = as_master["decisions"][0]
    # With a six kept: three or four more sixes, or four alike from twos to fives.
    assert gamble["win_gain"] == pytest.approx((21 + 4) / 6**4)
    assert gamble["loss"] == as_master["players"][0]["loss"] > 9
    assert as_master["players"][0]["accuracy"] == 100
    assert as_person["decisions"][0]["win_gain"] is None
    assert as_person["players"][0]["accuracy"] < 1


@pytest.mark.parametrize(("seats", "count"), [(2, 30), (4, 8)])
def test_every_point_that_master_gives_up_buys_some_chance(tiny_library, seats, count):
    levels = ["hard", "master", *["hard"] * (seats - 2)]
    games = [play(tiny_library, new_game(TINY, seed, seats), *levels) for seed in range(count)]
    decisions = [each for game in games for each in review(tiny_library, game, [1])["decisions"]]
    costly = [each for each in decisions if each["loss"] > 0.01]
    assert costly
    assert all(each["seat"] == 1 and each["win_gain"] > 0 for each in costly)
    assert all(each["win_gain"] is None for each in decisions if each["loss"] == 0)


@pytest.mark.parametrize("seats", [1, 2, 6])
def test_a_review_leaves_nothing_for_the_garbage_collector(library, seats):
    game = play_at_random(new_game(YACHT, "cycles", seats), random.Random(0))
    review(library, game)
    gc.collect()
    gc.disable()
    try:
        review(library, game, master_seats=[seats - 1])
        assert gc.collect() == 0
    finally:
        gc.enable()
