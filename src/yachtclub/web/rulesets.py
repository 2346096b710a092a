"""The rulesets as pages and clients are told of them. The words follow from the rules."""

from functools import cache

from typing_extensions import TypedDict

from yachtclub.refusals import Refusal
from yachtclub.rules import RULESETS, Category, Ruleset
from yachtclub.rules.category import Alike, Anything, Face, FullHouse, Run
from yachtclub.rules.dice import DICE_COUNT, FACES
from yachtclub.rules.figures import highest_total
from yachtclub.rules.ruleset import HANDS
from yachtclub.strategy import Library

_OTHER_NAMES = {
    "yacht": {
        "ones": "エース",
        "twos": "デュース",
        "threes": "トレイ",
        "fours": "フォー",
        "fives": "ファイブ",
        "sixes": "シックス",
        "choice": "チョイス",
        "four_of_a_kind": "フォーダイス",
        "full_house": "フルハウス",
        "small_straight": "S.ストレート",
        "large_straight": "B.ストレート",
        "yacht": "ヨット",
    }
}


class CategoryInfo(TypedDict):
    """`face` is null below the number section. `possible` lists the points that it can hold.

    `other_name` is its name in the Switch's アソビ大全, and null in a ruleset that is not there.
    """

    id: str
    name: str
    other_name: str | None
    caption: str
    face: int | None
    help: str
    example: list[int]
    possible: list[int]


class RulesetInfo(TypedDict):
    id: str
    name: str
    bonus_threshold: int
    bonus_points: int
    highest_total: int
    master_ready: bool
    categories: list[CategoryInfo]


def find_ruleset(ruleset_id: str) -> Ruleset:
    if ruleset_id not in RULESETS:
        raise Refusal("unknown_ruleset")
    return RULESETS[ruleset_id]


def catalogue(library: Library) -> list[RulesetInfo]:
    return [_describe(id, library.master_ready(ruleset)) for id, ruleset in RULESETS.items()]


def hand_tables() -> dict[str, dict[str, tuple[tuple[int, ...], str | None]]]:
    """By ruleset and sorted faces, a hand's points and its rarest combination.

    A browser that plays by itself looks hands up here, and so holds no scoring rules.
    """
    return {
        id: {
            "".join(map(str, hand)): (rules.points(hand), rules.combination(hand)) for hand in HANDS
        }
        for id, rules in RULESETS.items()
    }


@cache
def _describe(ruleset_id: str, master_ready: bool) -> RulesetInfo:
    ruleset = RULESETS[ruleset_id]
    return {
        "id": ruleset.id,
        "name": ruleset.name,
        "bonus_threshold": ruleset.bonus_threshold,
        "bonus_points": ruleset.bonus_points,
        "highest_total": highest_total(ruleset),
        "master_ready": master_ready,
        "categories": [_describe_category(ruleset, category) for category in ruleset.categories],
    }


def _describe_category(ruleset: Ruleset, category: Category) -> CategoryInfo:
    help, example = _explain(category)
    return {
        "id": category.id,
        "name": category.name,
        "other_name": _OTHER_NAMES.get(ruleset.id, {}).get(category.id),
        "caption": category.caption,
        "face": category.face,
        "help": help,
        "example": example,
        "possible": ruleset.possible_points(category.id),
    }


def _explain(category: Category) -> tuple[str, list[int]]:
    fixed = category.fixed_points
    pays = "5個の目の合計が得点になります。" if fixed is None else f"{fixed}点になります。"
    match category.pattern:
        case Face(face):
            others = [other for other in (2, 5, 3) if other != face][:2]
            return f"{face}の目だけを合計した数が得点になります。", [face] * 3 + others
        case Anything():
            return f"どんな目でも、{pays}", [2, 3, 5, 5, 6]
        case Alike(count):
            needs = "5個すべて" if count == DICE_COUNT else f"{count}個以上"
            return f"同じ目が{needs}そろうと、{pays}", ([6] * count + [2, 4])[:DICE_COUNT]
        case FullHouse(five_alike_counts):
            five = "でも成立します" if five_alike_counts else "のときは成立しません"
            return f"同じ目が3個と2個そろうと、{pays}5個すべて同じ目{five}。", [5, 5, 5, 2, 2]
        case Run(length):
            example = [*FACES[1 : 1 + length], 5][:DICE_COUNT]
            needs = "5個すべて" if length == DICE_COUNT else f"{length}個以上"
            return f"{needs}の目が連続すると、{pays}", example
