"""Says in one sentence why the best move is best, by comparing it with the most tempting other."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from yachtclub.rules import Position, Roll, Score
from yachtclub.strategy.cache.library import Library
from yachtclub.strategy.exact.keeps import Floats
from yachtclub.strategy.training.study import Study, kept
from yachtclub.strategy.training.survey import Survey

_CLEAR_CHANCE = 0.05
"""The least difference between two chances that is worth giving as a reason."""
_CLEAR_POINTS = 0.1
"""The least difference in points that shows when they are rounded."""


class _Prospect(NamedTuple):
    """What a move leads to, if best play follows."""

    phrase: str
    """The move as a verb phrase, in the plain form."""
    held: Counter[int] | None
    """The faces that it holds, or None if it scores."""
    worth: float
    now: float
    """The mean points written this turn, without the bonus."""
    later: float
    """The mean points from the next turn on."""
    bonus: float
    used: Floats
    """By category, the chance that this turn fills it."""
    scored: Floats
    """By category, the chance that this turn writes more than 0 in it."""
    points: Floats
    """By category, the mean points that this turn writes in it."""

    @property
    def rolls(self) -> bool:
        return self.held is not None


def reason(library: Library, position: Position, wrong: Roll | Score | None = None) -> str:
    """Given a `wrong` move that was played, the best one is compared with that instead."""
    study = Study(library, position.ruleset, position.sheet)
    played = _prospect(study, position, wrong) if wrong else None
    position = position._replace(dice=tuple(sorted(position.dice or ())), held=())
    best = _prospect(study, position, study.best(position))
    temptations = [] if played else Survey(study).temptations(position)
    if not (played or temptations):
        return f"{best.phrase}よりよい手はありません。"
    other = played or _prospect(study, position, temptations[0])
    return (
        _for_the_bonus(position, best, other)
        or _for_a_combination(position, best, other)
        or _for_points_now(best, other)
        or _for_later(position, best, other)
        or _for_the_total(best, other)
    )


def _for_the_bonus(position: Position, best: _Prospect, other: _Prospect) -> str | None:
    gain, bonus = best.bonus - other.bonus, position.ruleset.bonus_points
    if gain < _CLEAR_CHANCE or gain * bonus < best.worth - other.worth:
        return None
    if best.bonus > 1 - 1e-9:
        return f"{best.phrase}と、ボーナス{bonus}点が確実になります。"
    if other.bonus == 0:
        return (
            f"{other.phrase}とボーナスの望みが消えますが、"
            f"{best.phrase}と{_percent(best.bonus)}の見込みが残ります。"
        )
    return (
        f"ボーナスの見込みが、{other.phrase}と{_percent(other.bonus)}なのに対して、"
        f"{best.phrase}と{_percent(best.bonus)}になります。"
    )


def _for_a_combination(position: Position, best: _Prospect, other: _Prospect) -> str | None:
    """Applies if the category that gains most from the best hold is a combination."""
    index = int(np.argmax(best.points - other.points))
    category = position.ruleset.categories[index]
    chance, otherwise = best.scored[index], other.scored[index]
    if not best.rolls or not category.is_combination or chance - otherwise < _CLEAR_CHANCE:
        return None
    if not other.rolls:
        return (
            f"ここで{other.phrase}より、{best.phrase}ほうが、"
            f"{_percent(chance)}の確率で{category.name}を取れるぶん有利です。"
        )
    ending = f"{_percent(otherwise)}にとどまります" if otherwise else "取れません"
    return (
        f"{best.phrase}と{_percent(chance)}の確率で{category.name}を取れますが、"
        f"{other.phrase}と{ending}。"
    )


def _for_points_now(best: _Prospect, other: _Prospect) -> str | None:
    """Applies if this turn's points make up at least half of the lead."""
    gain = best.now - other.now
    if gain < max(_CLEAR_POINTS, (best.worth - other.worth) / 2):
        return None
    if best.rolls and other.rolls:
        return (
            f"このターンの得点が、{other.phrase}と平均{other.now:.1f}点なのに対して、"
            f"{best.phrase}と平均{best.now:.1f}点になります。"
        )
    if best.rolls:
        return (
            f"{best.phrase}とこのターンの得点は平均{best.now:.1f}点になるので、"
            f"ここで{other.phrase}のはもったいない手です。"
        )
    if other.rolls:
        return (
            f"{other.phrase}とこのターンの得点は平均{other.now:.1f}点に下がるので、"
            f"いま{best.phrase}のが得です。"
        )
    return (
        f"{other.phrase}と{gain:.0f}点少なく、その差はあとのターンでも取り返せない見込みなので、"
        f"{best.phrase}のが得です。"
    )


def _for_later(position: Position, best: _Prospect, other: _Prospect) -> str | None:
    """Names the cell that the best move is likeliest to save."""
    later = best.later - other.later
    saved = other.used - best.used
    index = int(np.argmax(saved))
    if later < _CLEAR_POINTS or saved[index] < _CLEAR_CHANCE:
        return None
    name = position.ruleset.categories[index].name
    gain = f"残りのターンの合計が平均{later:.1f}点増えます。"
    if best.rolls and not other.rolls:
        return f"ここで{other.phrase}より、{best.phrase}ほうが、{name}を温存しやすく、{gain}"
    if other.rolls:
        return f"{best.phrase}と、{other.phrase}より{name}を温存しやすく、{gain}"
    if best.now < other.now:
        cost = f"{name}に記入するより{other.now - best.now:.0f}点少ないものの"
        return f"{best.phrase}と、{cost}、{name}を温存できるので、{gain}"
    return f"{best.phrase}と、{name}を温存できるので、{other.phrase}より{gain}"


def _for_the_total(best: _Prospect, other: _Prospect) -> str:
    """For a lead that is made of several small gains."""
    lead = best.worth - other.worth
    by = f"{lead:.1f}点" if lead >= _CLEAR_POINTS else "わずかに"
    if best.held is not None and other.held is not None and other.held > best.held:
        return (
            f"{other.phrase}と振れるサイコロが減るので、"
            f"{best.phrase}ほうが、合計点の見込みが{by}高くなります。"
        )
    return f"{best.phrase}ほうが、{other.phrase}より、合計点の見込みが{by}高くなります。"


def _prospect(study: Study, position: Position, action: Roll | Score) -> _Prospect:
    space, outcomes = study.space, study.ending(position, action).outcomes
    used, scored, points = (
        np.bincount(space.category, outcomes * weight).astype(np.float64)
        for weight in (1, space.points > 0, space.points)
    )
    return _Prospect(
        phrase=_phrase(position, action),
        held=Counter(kept(position, action)) if isinstance(action, Roll) else None,
        worth=study.worth(position, action),
        now=float(points.sum()),
        later=float(outcomes @ study.solver.mean[study.steps.state[:, 0]]),
        bonus=study.bonus_chance(position, action),
        used=used,
        scored=scored,
        points=points,
    )


def _phrase(position: Position, action: Roll | Score) -> str:
    if isinstance(action, Score):
        category = position.ruleset.categories[position.ruleset.index(action.category)]
        return f"{category.name}に{position.previews()[category.id]}点を記入する"
    faces = "・".join(map(str, kept(position, action)))
    return f"「{faces}」をキープする" if faces else "すべて振り直す"


def _percent(chance: float) -> str:
    """Rounded, but never to 0% or 100% unless it is so."""
    if 0 < chance < 0.01:
        return "1%未満"
    return "99%以上" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"
