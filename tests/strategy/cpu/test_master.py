import hashlib
import random

import numpy as np
import pytest

from tests.benchmarks.simulation import (
    draw_faces,
    first_place_shares,
    master_in_batches,
    master_totals_by_choose,
    record_in_batches,
)
from tests.strategy import brute_force
from tests.strategy.brute_force import TINY, BruteTurn
from tests.strategy.playing import as_choice, new_game, play, random_position
from yachtclub.rules import Position, Roll, Score
from yachtclub.strategy import Library, choose
from yachtclub.strategy.exact.opponents import opponents_in

RESOLUTION = 1 / 65535


def master(library, position):
    return choose(library, "master", position, random.Random(0))


def win_chances(position):
    """Of every legal move, by brute force."""
    turn = BruteTurn(position.sheet, lambda own: brute_force.win_chance(own, *position.sheets[1:]))
    return turn.options(tuple(sorted(position.dice)), position.rolls_left)


def last_turn(lead, dice, rolls_left):
    """Only four alike is empty, and the rival has finished `lead` points behind."""
    sheet, rival = (15, 10, 0, None), (0, 0, 0, 25 - lead)
    return Position(TINY, (sheet, rival), dice=dice, rolls_left=rolls_left)


@pytest.mark.parametrize("empty", [(1, 0), (1, 1), (2, 1), (2, 2), (2, 2, 1), (2, 2, 2, 1, 1, 1)])
@pytest.mark.slow
def test_master_takes_the_best_chance_of_winning_that_brute_force_finds(tiny_library, empty):
    rng = random.Random(4)
    for _ in range(15):
        position = random_position(TINY, rng, *empty)
        chances = win_chances(position)
        played = chances[as_choice(position, master(tiny_library, position))]
        assert played == pytest.approx(max(chances.values()), abs=len(empty) * RESOLUTION)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_master_weighs_each_score_against_every_rival_as_brute_force_does(tiny_library, seats):
    # These rivals often tie with master and with each other.
    rivals = [(15, 4, None, 0), (15, 8, 0, 0), (15, None, 4, 0), (15, 4, None, 0), (15, 8, 0, 0)]
    position = Position(TINY, ((15, None, None, 0), *rivals[: seats - 1]))
    space = tiny_library.solver(TINY).space
    steps = space.steps(np.array([space.state(position.sheet)]))
    chances = tiny_library.distributions(TINY).win_chances(steps, opponents_in(space, position))
    for outcome in np.flatnonzero(steps.allowed):
        sheet = list(position.sheet)
        sheet[space.category[outcome]] = int(space.points[outcome])
        expected = brute_force.win_chance(tuple(sheet), *position.sheets[1:])
        assert chances[outcome, 0] == pytest.approx(expected, abs=seats * RESOLUTION)


def test_at_two_seats_master_plays_the_moves_that_it_was_released_with(tiny_library):
    games = [play(tiny_library, new_game(TINY, seed, 2), "master", "master") for seed in range(30)]
    moves = repr([[move.action.to_json() for move in game.moves] for game in games])
    assert hashlib.sha256(moves.encode()).hexdigest().startswith("226b6884aa930ac7")


@pytest.mark.parametrize(
    ("left", "move"),
    [((), Roll((4,))), ((1,), Roll((4,))), ((2,), Score("four_of_a_kind"))],
)
def test_master_gambles_to_catch_the_leader_unless_the_leader_has_left(tiny_library, left, move):
    close = last_turn(lead=-2, dice=(1, 1, 1, 1, 6), rolls_left=1)
    position = close._replace(sheets=(*close.sheets, (15, 0, 0, 22)), left=left)
    assert master(tiny_library, position) == move


def test_in_a_seat_that_has_left_master_takes_the_most_points(tiny_library):
    behind = last_turn(lead=-12, dice=(1, 1, 1, 1, 6), rolls_left=1)
    position = behind._replace(sheets=(*behind.sheets, behind.sheets[1]), left=(0,))
    assert master(tiny_library, position) == Score("four_of_a_kind")


def test_master_breaks_up_a_sure_score_that_would_lose(tiny_library):
    position = last_turn(lead=-12, dice=(1, 1, 1, 1, 6), rolls_left=1)
    assert choose(tiny_library, "hard", position, random.Random(0)) == Score("four_of_a_kind")
    assert master(tiny_library, position) == Roll((4,))


def test_master_takes_the_likelier_of_two_wins_although_it_pays_less(tiny_library):
    position = last_turn(lead=-2, dice=(1, 1, 1, 6, 6), rolls_left=2)
    assert choose(tiny_library, "hard", position, random.Random(0)) == Roll((3, 4))
    assert master(tiny_library, position) == Roll((0, 1, 2))


@pytest.mark.parametrize(
    "sheets", [((15, 10, 20, None), (0,) * 4), ((0, 0, 0, None), (15, 10, 20, 30))]
)
def test_when_the_result_is_certain_master_takes_the_most_points(tiny_library, sheets):
    rng = random.Random(5)
    for _ in range(30):
        position = random_position(TINY, rng, 1)._replace(sheets=sheets)
        assert master(tiny_library, position) == choose(tiny_library, "hard", position, rng)


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.slow
def test_master_wins_more_than_hard_against_the_same_rivals_and_by_its_gains(tiny_library, seats):
    faces, *rival_faces = (draw_faces(TINY, 6000, seed) for seed in range(1, seats + 1))
    rivals = [record_in_batches(tiny_library, TINY, each) for each in rival_faces]
    by_hard = record_in_batches(tiny_library, TINY, faces).totals[-1]
    by_master, gains = master_in_batches(tiny_library, TINY, faces, rivals)
    replayed = master_totals_by_choose(tiny_library, TINY, faces[:30], rival_faces)
    assert replayed == by_master[:30].tolist()
    edge = first_place_shares(by_master, rivals) - first_place_shares(by_hard, rivals)
    assert edge.mean() > 0
    assert edge.mean() == pytest.approx(gains.mean(), abs=3 * edge.std() / np.sqrt(len(edge)))
    assert by_master.mean() < by_hard.mean()


def test_without_its_table_master_plays_as_hard(tmp_path):
    library = Library(tmp_path)
    for game in (new_game(TINY, seed, seats=2) for seed in range(10)):
        assert play(library, game, "master", "master") == play(library, game, "hard", "hard")
    assert not library.master_ready(TINY)


def test_without_a_rival_master_plays_as_hard(tiny_library):
    game = new_game(TINY, 0)
    assert play(tiny_library, game, "master") == play(tiny_library, game, "hard")
