"""Says why the best move is best where no other was played, by the one that people would make."""

from collections import Counter
from collections.abc import Iterator

from yachtclub.rules import Dice, Position, Roll, Score
from yachtclub.rules.category import Run
from yachtclub.rules.dice import longest_run
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.coach.analysis import judge, verdict
from yachtclub.strategy.coach.schemas import Verdict
from yachtclub.strategy.exact.turn import holding
from yachtclub.strategy.training.study import Study

NO_BETTER_MOVE = "これよりよい手はありません。"


def tempting(library: Library, position: Position) -> Verdict | None:
    """The verdict on the best of the natural moves that lose points, or else on the runner-up."""
    if position.dice is None:
        return None
    study = Study(library, position.ruleset, position.sheet)
    natural = set(_natural_moves(position, position.dice))
    moves = sorted((move for move, _ in study.ranking(position)), key=lambda m: m not in natural)
    verdicts = (verdict(study, position, move, study.outlook) for move in moves)
    return next((each for each in verdicts if each["why"]), None)


def _natural_moves(position: Position, dice: Dice) -> Iterator[Roll | Score]:
    """What catches a person's eye: the most points, dice that are alike, and faces in a row."""
    previews, counts = position.previews(), Counter(dice)
    empty = [row for row in position.ruleset.categories if row.id in previews]
    made = [row.id for row in empty if previews[row.id] and row.is_combination]
    triples = [row.id for row in empty if counts[row.face or 0] > 2]
    if not position.rolls_left:
        pairs = [row.id for row in empty if counts[row.face or 0] == 2]
        yield from map(Score, [max(previews, key=previews.__getitem__), *made, *triples, *pairs])
        return
    yield from map(Score, made + triples)
    alike = [(face,) * count for face, count in counts.items() if count > 1]
    run = tuple(longest_run(dice))
    wants_run = len(run) > 2 and any(isinstance(row.pattern, Run) for row in empty)
    for faces in (*alike, sum(alike, ()), *([run] if wants_run else [])):
        yield holding(position, faces or (max(dice),))


def reason(library: Library, position: Position, wrong: Roll | Score | None = None) -> str:
    """Given a `wrong` move that was played, the best one is compared with that instead."""
    return text_of(judge(library, position, wrong) if wrong else tempting(library, position))


def text_of(judged: Verdict | None) -> str:
    return judged["why"]["text"] if judged and judged["why"] else NO_BETTER_MOVE
