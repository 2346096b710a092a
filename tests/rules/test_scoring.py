from itertools import product

import pytest

from yachtclub.rules import YACHT, YAWN, ImpossibleSheet, Malformed, figures

NUMBERS = ("ones", "twos", "threes", "fours", "fives", "sixes")


def points(ruleset, category, dice):
    return ruleset.points(tuple(map(int, dice)))[ruleset.index(category)]


@pytest.mark.parametrize(
    ("dice", "category", "in_yacht", "in_yawn"),
    [
        ("12334", "small_straight", 15, 30),
        ("12346", "small_straight", 15, 30),
        ("65432", "small_straight", 15, 30),
        ("34466", "small_straight", 0, 0),
        ("13456", "large_straight", 0, 0),
        ("53142", "large_straight", 30, 40),
        ("14444", "full_house", 0, 0),
        ("25252", "full_house", 16, 25),
        ("66666", "full_house", 30, 0),
        ("66664", "four_of_a_kind", 28, 28),
        ("66644", "four_of_a_kind", 0, 0),
        ("11111", "four_of_a_kind", 5, 5),
        ("11111", "yacht", 50, 50),
        ("11112", "yacht", 0, 0),
        ("13346", "choice", 17, 17),
        ("13346", "threes", 6, 6),
        ("13346", "twos", 0, 0),
    ],
)
def test_dice_score_as_the_rules_say(dice, category, in_yacht, in_yawn):
    assert (points(YACHT, category, dice), points(YAWN, category, dice)) == (in_yacht, in_yawn)


def test_only_yawn_has_three_alike():
    assert points(YAWN, "three_of_a_kind", "44412") == 15
    assert points(YAWN, "three_of_a_kind", "44112") == 0
    with pytest.raises(Malformed, match="unknown_category"):
        YACHT.index("three_of_a_kind")


@pytest.mark.parametrize("ruleset", [YACHT, YAWN])
def test_a_number_section_of_63_earns_35_and_one_of_62_nothing(ruleset):
    par = {category: 3 * face for face, category in enumerate(NUMBERS, 1)}
    assert ruleset.total(ruleset.sheet(par)) == 63 + 35
    assert ruleset.total(ruleset.sheet(par | {"ones": 2})) == 62


def test_the_bonus_is_out_of_reach_once_five_of_each_open_face_fall_short():
    assert YACHT.sums(YACHT.sheet({"sixes": 0, "fives": 15})).bonus_reachable
    assert not YACHT.sums(YACHT.sheet({"sixes": 0, "fives": 10})).bonus_reachable


def test_the_highest_totals_are_325_and_375():
    assert (figures.highest_total(YACHT), figures.highest_total(YAWN)) == (325, 375)


@pytest.mark.parametrize(("ruleset", "full_houses"), [(YACHT, 306), (YAWN, 300)])
def test_first_rolls_make_each_combination_as_often_as_published(ruleset, full_houses):
    published = {
        "small_straight": 1200,
        "large_straight": 240,
        "four_of_a_kind": 156,
        "yacht": 6,
        "full_house": full_houses,
    }
    rolls = [ruleset.points(dice) for dice in product(range(1, 7), repeat=5)]
    assert len(rolls) == figures.FIRST_ROLLS == 7776
    for category, count in published.items():
        index = ruleset.index(category)
        assert sum(scores[index] > 0 for scores in rolls) == count
        assert figures.first_rolls_making(ruleset.categories[index]) == count


def test_five_alike_comes_within_three_rolls_in_4_6_percent_of_turns():
    assert round(100 * float(figures.five_alike_chance()), 1) == 4.6


@pytest.mark.parametrize(
    ("dice", "rarest"),
    [((6, 6, 6, 6, 6), "yacht"), ((5, 4, 3, 2, 1), "large_straight"), ((1, 2, 2, 4, 6), None)],
)
def test_dice_are_named_for_their_rarest_combination(dice, rarest):
    assert YACHT.combination(dice) == rarest


@pytest.mark.parametrize("cell", [("twos", 3), ("choice", 0), ("yacht", 49), ("full_house", 6)])
def test_an_impossible_cell_is_named(cell):
    with pytest.raises(ImpossibleSheet) as refused:
        YACHT.sheet({"ones": 0} | dict([cell]))
    assert (refused.value.category, refused.value.points) == cell
