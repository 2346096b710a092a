"""The rulesets on offer. Stored games name them by id, so a released one never changes."""

from collections.abc import Mapping

from yachtclub.rules.category import Alike, Anything, Category, Face, FullHouse, Run
from yachtclub.rules.ruleset import Ruleset

_NUMBER_SECTION = tuple(
    Category(category_id, f"{face}の目", Face(face))
    for face, category_id in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), 1)
)

YACHT = Ruleset(
    "yacht",
    "ヨット",
    (
        *_NUMBER_SECTION,
        Category("choice", "チョイス", Anything()),
        Category("four_of_a_kind", "フォーカード", Alike(4)),
        Category("full_house", "フルハウス", FullHouse(five_alike_counts=True)),
        Category("small_straight", "Sストレート", Run(4), 15),
        Category("large_straight", "Lストレート", Run(5), 30),
        Category("yacht", "ヨット", Alike(5), 50),
    ),
)

YAWN = Ruleset(
    "yawn",
    "ヨーン",
    (
        *_NUMBER_SECTION,
        Category("three_of_a_kind", "トリス", Alike(3), caption="3つ同じ"),
        Category("four_of_a_kind", "ポーカー", Alike(4), caption="4つ同じ"),
        Category("full_house", "フルハウス", FullHouse(five_alike_counts=False), 25),
        Category("small_straight", "Sストレート", Run(4), 30),
        Category("large_straight", "ストレート", Run(5), 40),
        Category("yacht", "ヨーン", Alike(5), 50),
        Category("choice", "チャンス", Anything()),
    ),
)

RULESETS: Mapping[str, Ruleset] = {ruleset.id: ruleset for ruleset in (YACHT, YAWN)}
