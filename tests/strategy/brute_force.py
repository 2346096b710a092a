"""Tiny rulesets, and a slow, plain solver that shares nothing with the real one but the rules."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import combinations, product
from math import prod

from yachtclub.rules import Category, Dice, Ruleset, Sheet
from yachtclub.rules.category import Alike, Face, Run

TINY = Ruleset(
    "tiny",
    "小さなヨット",
    (
        Category("small_straight", "Sストレート", Run(4), 15),
        Category("twos", "2の目", Face(2)),
        Category("fours", "4の目", Face(4)),
        Category("four_of_a_kind", "フォーカード", Alike(4)),
    ),
    bonus_threshold=17,
    bonus_points=11,
)

Choice = Dice | int
"""The faces to keep, or the index of the category to score."""


@cache
def rolls(keep: Dice) -> dict[Dice, float]:
    thrown = product(range(1, 7), repeat=5 - len(keep))
    hands = Counter(tuple(sorted(keep + dice)) for dice in thrown)
    return {hand: ways / hands.total() for hand, ways in hands.items()}


@cache
def keeps(hand: Dice) -> list[Dice]:
    return list(dict.fromkeys(k for size in range(4, -1, -1) for k in combinations(hand, size)))


def written(sheet: Sheet, index: int, hand: Dice) -> Sheet:
    return (*sheet[:index], TINY.points(hand)[index], *sheet[index + 1 :])


class BruteTurn:
    """One turn, played for the highest mean of `worth(the sheet after it)`."""

    def __init__(self, sheet: Sheet, worth: Callable[[Sheet], float]) -> None:
        self.sheet, self.worth = sheet, cache(worth)
        self.keeping, self.best = cache(self._keeping), cache(self._best)

    def options(self, hand: Dice, rolls_left: int) -> dict[Choice, float]:
        empty = [index for index, points in enumerate(self.sheet) if points is None]
        scores = {index: self.worth(written(self.sheet, index, hand)) for index in empty}
        holds = {keep: self.keeping(keep, rolls_left) for keep in keeps(hand) if rolls_left}
        return scores | holds

    def endings(self, keep: Dice = (), rolls_left: int = 3) -> dict[tuple[Dice, int], float]:
        """The chance of each (last dice, category)."""
        endings, kept = defaultdict(float), {keep: 1.0}
        for left in reversed(range(rolls_left)):
            hands = defaultdict(float)
            for held, chance in kept.items():
                for hand, share in rolls(held).items():
                    hands[hand] += chance * share
            kept = defaultdict(float)
            for hand, chance in hands.items():
                choice, _ = self.best(hand, left)
                if isinstance(choice, int):
                    endings[hand, choice] += chance
                else:
                    kept[choice] += chance
        return endings

    def _keeping(self, keep: Dice, rolls_left: int) -> float:
        return sum(share * self.best(h, rolls_left - 1)[1] for h, share in rolls(keep).items())

    def _best(self, hand: Dice, rolls_left: int) -> tuple[Choice, float]:
        return max(self.options(hand, rolls_left).items(), key=lambda option: round(option[1], 9))


def plain(sheet: Sheet) -> Sheet:
    """Points outside the number section have no bearing on what follows."""
    cells = zip(TINY.categories, sheet, strict=True)
    return tuple(points if row.face or points is None else 0 for row, points in cells)


def expected_total(sheet: Sheet) -> float:
    return TINY.total(sheet) + _mean_to_come(plain(sheet))


@cache
def solo_turn(sheet: Sheet) -> BruteTurn:
    return BruteTurn(sheet, expected_total)


@cache
def _mean_to_come(sheet: Sheet) -> float:
    return solo_turn(sheet).keeping((), 3) - TINY.total(sheet) if None in sheet else 0.0


@cache
def _next_sheets(sheet: Sheet) -> dict[Sheet, float]:
    sheets = defaultdict(float)
    for (hand, index), chance in solo_turn(sheet).endings().items():
        sheets[written(sheet, index, hand)] += chance
    return sheets


@cache
def final_totals(sheet: Sheet) -> dict[tuple[int, bool], float]:
    """The chance of each (final total, has the bonus) under best solo play."""
    if None not in sheet:
        return {(TINY.total(sheet), bool(TINY.bonus(sheet))): 1.0}
    if banked := TINY.total(sheet) - TINY.total(plain(sheet)):
        return {(total + banked, won): p for (total, won), p in final_totals(plain(sheet)).items()}
    totals = defaultdict(float)
    for after, chance in _next_sheets(sheet).items():
        for result, share in final_totals(after).items():
            totals[result] += chance * share
    return totals


def bonus_chance(sheet: Sheet) -> float:
    return sum(chance for (_, won), chance in final_totals(sheet).items() if won)


def win_chance(sheet: Sheet, *rivals: Sheet) -> float:
    """When every sheet is finished by best solo play. A shared first place is split."""
    return sum(p * _share_of_first(own, rivals) for (own, _), p in final_totals(sheet).items())


@cache
def _share_of_first(own: int, rivals: tuple[Sheet, ...]) -> float:
    def chance(rival: Sheet, ties: bool) -> float:
        totals = final_totals(rival).items()
        return sum(p for (other, _), p in totals if (other == own if ties else other < own))

    return sum(
        prod(map(chance, rivals, ties)) / (1 + sum(ties))
        for ties in product([False, True], repeat=len(rivals))
    )


def every_sheet() -> list[Sheet]:
    cells = [[None, *(TINY.possible_points(r.id) if r.face else [0])] for r in TINY.categories]
    return list(product(*cells))
