"""Puts the parts of a loss into one or two Japanese sentences.

The first tells of the largest part, and ends on the best move. The second tells of what that move
gives up for it or, if that is little, of the next largest part.
"""

from yachtclub.rules import Position, Roll, Score
from yachtclub.strategy.coach.prospect import BONUS, Prospect
from yachtclub.strategy.exact.turn import kept

_SURE = 1 - 1e-9
_CLEAR_CHANCE = 0.1
"""A chance must differ by this much to be the reason, unless it is also half as large again."""
_SMALL_CHANCE = 0.02
_WORTH_TELLING = 0.25
"""The least size of a second part, as a share of the first."""
_VISIBLE = 0.15
"""A smaller difference in points might round away."""


def explain(position: Position, best: Prospect, other: Prospect, parts: dict[str, float]) -> str:
    words = _Words(position, best, other, parts)
    gain, runner_up, *_ = ranked = sorted(parts, key=lambda id: -parts[id])
    least = max(_VISIBLE, _WORTH_TELLING * parts[gain])
    # What is given up in a cell that a move fills is what a player minds most.
    filled = [move.action.category for move in (best, other) if isinstance(move.action, Score)]
    cost = min(filled or ranked, key=parts.__getitem__)
    if -parts[cost] >= (min(1, least) if filled else max(least, parts[runner_up] / 2)):
        return words.of_gain(gain) + words.of_cost(cost, parts[gain])
    return words.of_gain(gain) + (words.of_more(runner_up) if parts[runner_up] >= least else "")


class _Words:
    def __init__(
        self, position: Position, best: Prospect, other: Prospect, parts: dict[str, float]
    ) -> None:
        self._position, self._ruleset = position, position.ruleset
        self._best, self._other, self._parts = best, other, parts
        self._if_other, self._if_best = f"{self._doing(other)}と", f"{self._doing(best)}と"
        self._rather = f"{self._doing(other)}より、{self._doing(best)}ほうが"
        match best.action, other.action:
            case Roll(held=[_, *_]) as ours, Roll(held=[_, *_]) as theirs:
                self._if_best = f"{self._faces(ours)}なら"
                self._rather = f"{self._faces(theirs)}より{self._doing(best)}ほうが"
            case Roll(held=[_, *_]) as ours, Score():
                self._if_best = f"{self._faces(ours)}をキープして振り直すと"
        self._loss = best.worth - other.worth
        self._on_balance = f"全体では{self._loss:.1f}点の得です。"

    def of_gain(self, id: str) -> str:
        if id == BONUS:
            return self._of_bonus()
        index, name, best, other = self._ruleset.index(id), self._name(id), self._best, self._other
        ours, theirs = best.means[index], other.means[index]
        if self._parts[id] < _VISIBLE:
            return f"{self._rather}、わずかに{name}の得点を伸ばせます。"
        if other.action == Score(id):
            instead = "温存すれば" if isinstance(best.action, Score) else f"{self._if_best}、"
            now = f"いま記入すると{theirs:.0f}点ですが、" if theirs else "0点にせず"
            end = "" if isinstance(best.action, Score) else "最終的に"
            return f"{name}は、{now}{instead}{end}平均{ours:.1f}点を見込めます。"
        if best.action == Score(id):
            instead = "あとに回すと" if isinstance(other.action, Score) else "振り直すと"
            return f"{name}は、{instead}平均{theirs:.1f}点ですが、いまなら{ours:.0f}点を取れます。"
        chance, otherwise = best.scored[index], other.scored[index]
        is_likelier = chance - otherwise >= max(_SMALL_CHANCE, min(_CLEAR_CHANCE, otherwise / 2))
        if self._ruleset.categories[index].is_combination and is_likelier:
            return self._of_combination(name, chance, otherwise)
        if not theirs:
            return f"{self._if_other}{name}は取れなくなりますが、{self._if_best}望みが残ります。"
        if other.filled[index] - best.filled[index] >= _CLEAR_CHANCE:
            gain = f"見込める得点が{self._parts[id]:.1f}点増えます"
            return f"{self._rather}{name}を温存しやすく、{gain}。"
        return (
            f"{name}で見込める得点は、{self._if_other}平均{theirs:.1f}点ですが、"
            f"{self._if_best}{ours:.1f}点に伸びます。"
        )

    def _of_combination(self, name: str, chance: float, otherwise: float) -> str:
        if otherwise:
            return (
                f"このターンに{name}を取れる確率は、{self._if_other}{percent(otherwise)}ですが、"
                f"{self._if_best}{percent(chance)}です。"
            )
        surely = "確実に" if chance > _SURE else f"{percent(chance)}の確率で"
        if isinstance(self._other.action, Score):
            return f"{self._if_best}、{surely}{name}を取れます。"
        return (
            f"{self._if_other}、このターンに{name}は取れませんが、{self._if_best}{surely}取れます。"
        )

    def _of_bonus(self) -> str:
        ours, theirs = percent(self._best.bonus), percent(self._other.bonus)
        if ours == theirs:
            return f"{self._rather}、わずかにボーナスに近づきます。"
        is_sure = self._best.bonus > _SURE
        if not self._other.bonus:
            hope = "確実に取れます" if is_sure else f"{ours}の望みが残ります"
            return f"{self._if_other}ボーナスに届かなくなりますが、{self._if_best}{hope}。"
        rise = "確実になります" if is_sure else f"{ours}に上がります"
        return f"ボーナスを取れる確率は、{self._if_other}{theirs}ですが、{self._if_best}{rise}。"

    def of_cost(self, id: str, gain: float) -> str:
        # A reader who adds up the two parts must not find that they argue the other way.
        needs_rest = gain + self._parts[id] < self._loss / 4
        in_all = (
            f"ほかの欄も含めると{self._loss:.1f}点の得です。" if needs_rest else self._on_balance
        )
        if id == BONUS:
            return f"そのぶんボーナスは遠のきますが、{in_all}"
        index, name = self._ruleset.index(id), self._name(id)
        ours, theirs = self._best.means[index], self._other.means[index]
        if self._best.action == Score(id):
            using = f"いま{ours:.0f}点で使う" if ours else "ここで0点にする"
            so = "で、ほかの欄も含めると、" if needs_rest else "なので、"
            return f"{name}は温存しても平均{theirs:.1f}点{so}{using}ほうが得です。"
        if self._other.action == Score(id):
            return f"{name}の{theirs:.0f}点を見送ると平均{ours:.1f}点に下がりますが、{in_all}"
        return f"そのぶん{name}の見込みは{-self._parts[id]:.1f}点下がりますが、{in_all}"

    def of_more(self, id: str) -> str:
        if id == BONUS:
            return f"ボーナスにも近づくので、{self._on_balance}"
        if self._best.action == Score(id):
            points = self._position.previews()[id]
            return f"{self._name(id)}の{points}点も確保できるので、{self._on_balance}"
        if self._other.action == Score(id) and isinstance(self._best.action, Score):
            return f"{self._name(id)}も温存できるので、{self._on_balance}"
        return f"{self._name(id)}の見込みも上がり、{self._on_balance}"

    def _name(self, id: str) -> str:
        return self._ruleset.category(id).name

    def _faces(self, roll: Roll) -> str:
        return f"「{'・'.join(map(str, kept(self._position, roll)))}」"

    def _doing(self, move: Prospect) -> str:
        """The move as a verb phrase, in the plain form."""
        if isinstance(move.action, Score):
            points = self._position.previews()[move.action.category]
            return f"{self._name(move.action.category)}に{points}点を記入する"
        return f"{self._faces(move.action)}をキープする" if move.action.held else "すべて振り直す"


def percent(chance: float) -> str:
    """Rounded, but never to 0% or 100% unless it is so."""
    if 0 < chance < 0.01:
        return "1%未満"
    return "99%以上" if 0.99 < chance < _SURE else f"{chance:.0%}"
