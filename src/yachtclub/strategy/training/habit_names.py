"""The habits that cost points, and what a player is told about each."""

from typing import Literal, NamedTuple

from yachtclub.rules import Ruleset

Habit = Literal[
    "early_choice",
    "neglected_bonus",
    "chased_straight",
    "missed_straight",
    "wrong_zero",
    "cheap_score",
    "early_stop",
    "needless_roll",
    "wrong_face",
    "kept_too_many",
    "kept_too_few",
    "other",
]
"""Stored analyses keep these ids, so a released one never changes."""


class HabitInfo(NamedTuple):
    name: str
    advice: str


_BOTH_CHOICES = "チョイス（チャンス）"

HABITS: dict[Habit, HabitInfo] = {
    "early_choice": HabitInfo(
        f"{_BOTH_CHOICES}を早く使いすぎる",
        f"{_BOTH_CHOICES}は困ったときの保険なので、小さい目の欄などで済むうちは温存しましょう。",
    ),
    "neglected_bonus": HabitInfo(
        "ボーナスを軽く見る",
        "1〜6の目は3個ずつでボーナスに届くので、大きい目ほど3個以上そろえて記入しましょう。",
    ),
    "chased_straight": HabitInfo(
        "ストレートを追いすぎる",
        "並びかけた目に飛びつく前に、同じ目を集める手や、いま記入できる点と比べましょう。",
    ),
    "missed_straight": HabitInfo(
        "ストレートの好機を逃す",
        "ストレートの欄が空いているうちは、同じ目だけでなく、目の並びにも注目しましょう。",
    ),
    "wrong_zero": HabitInfo(
        "0点を記入する欄を間違える",
        "0点は、温存してもいちばん点になりにくい欄に記入しましょう。",
    ),
    "cheap_score": HabitInfo(
        "目先の点で欄を使う",
        "いまの点が少し減っても、あとで高い点をねらえる欄は温存しましょう。",
    ),
    "early_stop": HabitInfo(
        "振り直せるのに止める",
        "振り直しが残っていたら、記入する前に、そろった目をキープしてもっと上をねらえないか考えましょう。",
    ),
    "needless_roll": HabitInfo(
        "欲張って振り直す",
        "十分な役ができていたら、崩さずにそのまま記入しましょう。",
    ),
    "wrong_face": HabitInfo(
        "集める目を間違える",
        "個数だけで決めず、その目の欄が空いているか、何点になるかも見て選びましょう。",
    ),
    "kept_too_many": HabitInfo(
        "キープしすぎる",
        "ねらいに要らないサイコロは手放して、振る数を増やしましょう。",
    ),
    "kept_too_few": HabitInfo(
        "使える目まで振り直す",
        "2組目のペアや大きい目など、役や点の足しになるサイコロは一緒にキープしましょう。",
    ),
    "other": HabitInfo(
        "その他",
        "決まった型のないミスは、最善手と見比べて、ねらいの違いを確かめましょう。",
    ),
}
"""The wording fits every ruleset. `habit_info` narrows it to one."""


def habit_info(ruleset: Ruleset, habit: Habit) -> HabitInfo:
    choice = ruleset.category("choice").name
    return HabitInfo(*(text.replace(_BOTH_CHOICES, choice) for text in HABITS[habit]))
