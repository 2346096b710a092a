"""Names the habit behind each decision that lost points, from what was played and what was best."""

from collections.abc import Iterable
from typing import NamedTuple

from yachtclub.rules import Category, Dice, Game, Leave, Position, Roll, Score
from yachtclub.rules.category import Anything, Run
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.coach.prospect import bonus_chance
from yachtclub.strategy.coach.review import Reviewer
from yachtclub.strategy.coach.schemas import Decision, Option
from yachtclub.strategy.exact.turn import kept
from yachtclub.strategy.training.habit_names import Habit
from yachtclub.strategy.training.study import Study


class Slip(NamedTuple):
    move: int
    """The index in the game's moves."""
    position: Position
    """What the player faced, with their own sheet alone."""
    loss: float
    habit: Habit
    played: Option
    best: Option


def slips(library: Library, game: Game, seat: int) -> list[Slip]:
    """Every decision that lost points, of those that this seat's player made in person."""
    reviewer = Reviewer(library, game)
    return slips_among(reviewer, reviewer.decisions([seat]))


def slips_among(reviewer: Reviewer, decisions: Iterable[Decision]) -> list[Slip]:
    found, study = [], None
    for decision in decisions:
        index, loss = decision["move"], decision["loss"]
        action, faced = reviewer.game.moves[index].action, reviewer.positions[index]
        if loss <= 0 or decision["by"] != "player" or isinstance(action, Leave):
            continue
        ruleset, sheet = faced.ruleset, faced.sheet
        position = Position(ruleset, (sheet,), 0, faced.dice, faced.held, faced.rolls_left)
        if study is None or study.sheet != sheet:
            study = Study(reviewer.library, ruleset, sheet, reviewer.turn(sheet))
        habit = habit_of(study, position, action, study.best(position))
        found.append(Slip(index, position, loss, habit, decision["played"], decision["best"]))
    return found


def habit_of(study: Study, position: Position, played: Roll | Score, best: Roll | Score) -> Habit:
    """The habit that a losing move shows. Where several fit, the most specific is named."""
    if isinstance(played, Roll):
        return _hold_habit(study, position, played, best)
    # A score with rolls left can be wrong twice: in stopping, and in its cell. The dearer counts.
    best_score = study.best(position._replace(rolls_left=0))
    assert isinstance(best_score, Score)
    top, middle, bottom = (study.worth(position, each) for each in (best, best_score, played))
    if top - middle >= middle - bottom:
        return "early_stop"
    return _cell_habit(study, position, played, best_score)


def _cell_habit(study: Study, position: Position, played: Score, best: Score) -> Habit:
    points = position.previews()
    if isinstance(_category(position, played).pattern, Anything):
        return "early_choice"
    if points[played.category] == 0:
        return "wrong_zero"
    if _costs_the_bonus(study, position, played, best):
        return "neglected_bonus"
    if points[played.category] >= points[best.category]:
        return "cheap_score"
    return "missed_straight" if isinstance(_category(position, best).pattern, Run) else "other"


def _hold_habit(study: Study, position: Position, played: Roll, best: Roll | Score) -> Habit:
    held = kept(position, played)
    if isinstance(best, Score):
        return "needless_roll"
    wanted = kept(position, best)
    chases, should_chase = _is_straight_draw(position, held), _is_straight_draw(position, wanted)
    if chases != should_chase:
        return "chased_straight" if chases else "missed_straight"
    if _has_more(held, wanted):
        return "kept_too_many"
    if _has_more(wanted, held):
        return "kept_too_few"
    if _costs_the_bonus(study, position, played, best):
        return "neglected_bonus"
    return "wrong_face" if len(set(held)) == len(set(wanted)) == 1 else "other"


def _has_more(dice: Dice, part: Dice) -> bool:
    return len(dice) > len(part) and all(dice.count(face) >= part.count(face) for face in part)


def _costs_the_bonus(
    study: Study, position: Position, played: Roll | Score, best: Roll | Score
) -> bool:
    """Whether the whole loss is explained by a lower chance of the bonus."""
    ours, theirs = (
        bonus_chance(study.outlook, study, study.ending(position, each).outcomes)
        for each in (best, played)
    )
    loss = study.worth(position, best) - study.worth(position, played)
    return (ours - theirs) * position.ruleset.bonus_points >= loss


def _is_straight_draw(position: Position, held: Dice) -> bool:
    """Whether these are different faces, most of which belong to one straight that is still open.

    Two dice count only from the middle: a 5 and a 6 are kept for their sum.
    """
    faces = set(held)
    if len(faces) != len(held) or len(faces) < 2 or (len(faces) == 2 and faces & {1, 6}):
        return False
    rows = zip(position.ruleset.categories, position.sheet, strict=True)
    return any(
        sum(low <= face < low + row.pattern.length for face in faces) >= min(len(faces), 3)
        for row, written in rows
        if written is None and isinstance(row.pattern, Run)
        for low in faces
    )


def _category(position: Position, score: Score) -> Category:
    return position.ruleset.category(score.category)
