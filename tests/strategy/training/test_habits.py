import random
from collections import Counter

import pytest

from tests.strategy.playing import new_game, play
from yachtclub.rules import RULESETS, YACHT, YAWN, Game, Roll, Score
from yachtclub.strategy import choose, decisions
from yachtclub.strategy.exact.turn import kept, plan_turn
from yachtclub.strategy.training import HABITS, grade_of, habit_info, scale, slips
from yachtclub.strategy.training.study import Study

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)


def loss_by_habit(library, games):
    losses = Counter()
    for game in games:
        for slip in slips(library, game, 0):
            losses[slip.habit] += slip.loss
    return losses


@each_ruleset
def test_slips_are_the_reviews_losses_on_the_seats_own_sheet(library, ruleset):
    game = play(library, new_game(ruleset, "slips", seats=2), "normal", "easy")
    stages = list(game.history())
    found = slips(library, game, 1)
    assert [(slip.move, slip.loss) for slip in found] == [
        (each["move"], each["loss"]) for each in decisions(library, game, 1) if each["loss"] > 0
    ]
    assert found
    for slip in found:
        faced = stages[slip.move].position
        assert slip.position == faced._replace(sheets=(faced.sheets[1],), turn=0)


@pytest.mark.parametrize("by", ["cpu", "timeout"])
def test_moves_made_for_a_player_are_no_slips(library, by):
    game = new_game(YACHT, "absent")
    while not game.ended:
        game = game.play(choose(library, "easy", game.position, random.Random(0)), by=by)
    assert slips(library, game, 0) == []


@pytest.mark.slow
@each_ruleset
@pytest.mark.parametrize(("level", "count"), [("easy", 50), ("normal", 50), ("hard", 2)])
def test_levels_have_their_grades_and_little_of_their_loss_is_other(library, ruleset, level, count):
    losses = loss_by_habit(
        library, (play(library, new_game(ruleset, seed), level) for seed in range(count))
    )
    assert losses["other"] <= 0.15 * losses.total()
    (landmark,) = [name for name, _, its_level in scale(ruleset) if its_level == level]
    assert grade_of(ruleset, losses.total() / count).name == landmark


def test_the_wording_names_each_rulesets_own_choice():
    assert habit_info(YACHT, "early_choice").name == "チョイスを早く使いすぎる"
    assert habit_info(YAWN, "early_choice").name == "チャンスを早く使いすぎる"
    assert not any("チョイス" in "".join(habit_info(YAWN, habit)) for habit in HABITS)


# Each planted habit gives its own move, or nothing where it agrees with the solver.


def holding(position, *faces):
    return Roll(tuple(slot for slot, face in enumerate(position.dice) if face in faces)[:4])


def commonest(position):
    return max(position.dice, key=lambda face: (position.dice.count(face), face))


def faces_held(position, action):
    return set(kept(position, action)) if isinstance(action, Roll) else set()


def planned(library, position, worth):
    """The best move for one who values an outcome at `worth(points, later, bonus)`."""
    solver, outlook = library.solver(position.ruleset), library.outlook(position.ruleset)
    prize = position.ruleset.bonus_points

    def by_outcome(steps):
        now, to_come = prize * steps.wins_bonus, prize * outlook.bonus_chance[steps.state]
        later = (solver.mean[steps.state] - to_come).clip(0)
        return worth(steps.gain - now, later, now + to_come)

    return plan_turn(solver.space, position.sheet, by_outcome).best(position)


def early_choice(library, position, best):
    return isinstance(best, Score) and "choice" in position.previews() and Score("choice")


def neglected_bonus(library, position, best):
    return planned(library, position, lambda points, later, bonus: points + later)


def cheap_score(library, position, best):
    if not position.rolls_left:
        move = planned(library, position, lambda points, later, bonus: points + bonus)
        return move != Score("choice") and position.previews()[move.category] and move
    return None


def chased_straight(library, position, best):
    middle = {face: slot for slot, face in enumerate(position.dice) if 1 < face < 6}
    if isinstance(best, Roll) and "large_straight" in position.previews() and len(middle) > 1:
        return Roll(tuple(middle.values()))
    return None


def missed_straight(library, position, best):
    return len(faces_held(position, best)) > 2 and holding(position, commonest(position))


def wrong_zero(library, position, best):
    points = position.previews()
    if isinstance(best, Score) and points[best.category] == 0:
        return Score(next(name for name in points if not points[name]))
    return None


def early_stop(library, position, best):
    last_roll = position._replace(rolls_left=0)
    return position.rolls_left == 1 and choose(library, "hard", last_roll, random.Random(0))


def needless_roll(library, position, best):
    content = isinstance(best, Score) and position.rolls_left
    return content and holding(position, commonest(position))


def wrong_face(library, position, best):
    if len(faces_held(position, best)) == 1:
        return holding(position, min(position.dice, key=lambda f: (-position.dice.count(f), f)))
    return None


def kept_too_many(library, position, best):
    if len(faces_held(position, best)) == 1 and len(best.held) in (2, 3):
        spare = max(set(range(5)) - set(best.held), key=position.dice.__getitem__)
        return Roll((*best.held, spare))
    return None


def kept_too_few(library, position, best):
    return len(faces_held(position, best)) == 2 and holding(position, max(kept(position, best)))


PLANTED = [
    early_choice,
    neglected_bonus,
    chased_straight,
    missed_straight,
    wrong_zero,
    cheap_score,
    early_stop,
    needless_roll,
    wrong_face,
    kept_too_many,
    kept_too_few,
]


def play_with(library, game: Game, habit) -> Game:
    while not game.ended:
        study = Study(library, game.ruleset, game.position.sheet)
        game = game.play(Roll())
        while (position := game.position).dice:
            best = study.best(position)
            game = game.play(habit(library, position, best) or best)
    return game


@each_ruleset
@pytest.mark.parametrize("habit", PLANTED)
def test_a_planted_habit_is_named_first(library, ruleset, habit):
    games = (play_with(library, new_game(ruleset, seed), habit) for seed in range(10))
    losses = loss_by_habit(library, games)
    assert losses.most_common(1)[0][0] == habit.__name__, losses


def test_every_habit_is_planted():
    assert {habit.__name__ for habit in PLANTED} == set(HABITS) - {"other"}
