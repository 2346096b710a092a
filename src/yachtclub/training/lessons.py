"""The lessons: each tells one of the rules of thumb, costliest habit first."""

from typing import NamedTuple


class Measured(NamedTuple):
    """In a beginner's games of Yacht, by `tests/benchmarks/lessons.py`."""

    right: int
    """The percentage of its positions in which the rule gives a best move."""
    saves: float
    """Points a game."""


class Lesson(NamedTuple):
    title: str
    rule: str
    because: str
    exceptions: str
    example: str
    """This and the `positions` are puzzles' ids. The last of those is an exception to the rule."""
    positions: tuple[str, ...]
    measured: Measured


LESSONS = {
    "three-alike": Lesson(
        "3個そろっても、まだ振る",
        "同じ目が3個そろい、その目の欄が空いていたら、3個をキープして残りを振り直します。",
        "キープした3個は減らないので、振り直しても損をしません。"
        "4個目が出ればボーナスに近づき、5個そろえばヨットです。",
        "フルハウスができているときは、そのまま記入する手とも比べましょう。"
        "また、1や2の目は集めても点が小さいので、ヨットの欄がもうなければ、ほかの役をねらうこともあります。",
        "yacht-x3xxxxxxxxxx-44456-1",
        (
            "yacht-xxxx3xaxlxxx-12333-1",
            "yacht-xxxxxxkxxxxx-11125-2",
            "yacht-xxxxxxa2a1x1-11166-2",
        ),
        Measured(right=99, saves=9.4),
    ),
    "zero": Lesson(
        "困ったら、ヨットに0点",
        "役もペアも記入できず、1の目もチョイスも使ったあとなら、ヨットに0点を記入します。",
        "ヨットは50点ですが、めったにそろわないので、温存しても平均すると数点にしかなりません。"
        "フルハウスやLストレート、大きい目の欄を捨てるより、ずっと小さな損で済みます。",
        "2の目が空いていて、ボーナスに響かないなら、先に2の目を使うほうが得なこともあります。",
        "yacht-2322219jx11x-34444-0",
        (
            "yacht-213021la01xx-13445-0",
            "yacht-1202x2hmf1xx-22226-0",
            "yacht-2x4234h7jxxx-11233-0",
        ),
        Measured(right=92, saves=6.0),
    ),
    "number-first": Lesson(
        "3個以上は、その目の欄へ",
        "振り終えて同じ目が3個か4個あれば、チョイスやフォーカードの点が高くても、その目の欄に記入します。",
        "1〜6の目は、3個ずつでちょうどボーナスの63点になります。"
        "4個で記入できれば、ほかの目が2個で終わったときの埋め合わせもできます。",
        "ボーナスにほぼ届かなくなったあとは、4・5・6の目が4個そろったら、フォーカードに記入します。"
        "フルハウスができているときは、そちらとも比べましょう。",
        "yacht-xxxxx3jxb11x-45555-0",
        (
            "yacht-xxxxxxxxixxx-34445-0",
            "yacht-x333x3gxi11x-11114-0",
            "yacht-x23x12gxx11x-44446-0",
        ),
        Measured(right=99, saves=4.9),
    ),
    "four-alike": Lesson(
        "4個そろったら、5個目をねらう",
        "同じ目が4個そろっても、まだ振れるなら、4個をキープして残りの1個を振ります。",
        "外れても4個は残るので、フォーカードにも、その目の欄にも記入できます。"
        "5個目が出る確率は、1回で17%、2回なら31%もあります。",
        "ヨットの欄がもうなく、ボーナスを取れるかどうかもほぼ決まっていて、残りの1個が5か6なら、"
        "そのままフォーカードに記入するほうが得なこともあります。",
        "yacht-xxxxxxdxxxxx-36666-2",
        (
            "yacht-xxxxxxxxx1xx-44446-1",
            "yacht-0x233x4x411x-15555-1",
            "yacht-xxx3x5cxj111-55556-1",
        ),
        Measured(right=100, saves=4.4),
    ),
    "four-in-a-row": Lesson(
        "4つ並んだら、もう1つ伸ばす",
        "目が4つ並び、ストレートの欄が2つとも空いていたら、4つをキープして残りの1個を振ります。"
        "2・3・4・5なら、Sストレートを使ったあとでも同じです。",
        "外れてもSストレートは残ります。2・3・4・5は1でも6でもLストレートになるので、"
        "2回振れば56%の確率でそろいます。",
        "序盤の1投目で、並びが1・2・3・4か3・4・5・6のときは、4・5・6の目のペアを優先します。"
        "この並びは、片側にしか伸びないからです。",
        "yacht-3xxx3x9x9xxx-22345-2",
        (
            "yacht-xxxx33xxjxxx-34566-1",
            "yacht-xx3332b5dxxx-12334-1",
            "yacht-xxxxxxcxxxxx-34566-2",
        ),
        Measured(right=88, saves=2.8),
    ),
    "low-pair": Lesson(
        "ペアは、小さい目から使う",
        "役ができず、チョイスも使ったあとなら、1・2・3の目のペアを、小さいほうから記入します。",
        "ボーナスのめやすは3個ずつです。1個足りなくても、1の目なら1点、2の目なら2点の遅れで済みます。"
        "6の目を2個で使うと、6点も遅れます。",
        "終盤、その遅れでボーナスが苦しくなるときは、ヨットに0点を記入して数字の欄を温存します。",
        "yacht-xxxxxxdix1xx-11345-0",
        (
            "yacht-xxxxxxmxhx11-11556-0",
            "yacht-x3xx31ixx1xx-11223-0",
            "yacht-x3x414hi911x-23345-0",
        ),
        Measured(right=93, saves=2.7),
    ),
    "high-pair": Lesson(
        "3つの並びより、ペア",
        "欄が空いている目のペアがあれば、その2個だけをキープします。2組あれば、大きいほうです。",
        "ペアからは、数字の欄とボーナス、フルハウス、フォーカード、ヨットのどれにも伸ばせます。"
        "3つの並びは、ストレートにしか使えません。",
        "1のペアには、こだわりません。目が4つ並んでいるときも、たいていは並びを優先します。"
        "また、最後の1回でペアが2組あり、フルハウスが空いていれば、2組ともキープするほうが得なこともあります。",
        "yacht-xxxxxxxx4xxx-23466-2",
        (
            "yacht-xxxxxxxxexxx-14456-2",
            "yacht-xxxxxxxxmxxx-11466-2",
            "yacht-xxxxxxxxxxxx-45566-1",
        ),
        Measured(right=92, saves=2.2),
    ),
    "choice": Lesson(
        "チョイスは、20点から",
        "役ができなかったとき、合計が20点以上ならチョイスに記入します。"
        "届かなければ、1・2・3の目のペアか、1の目で済ませます。",
        "チョイスは、どんな目でも記入できる保険で、温存すれば平均22点ほどになります。"
        "小さい目の欄なら、失うのは数点だけです。",
        "合計が20点か21点なら、2のペアを先に使うほうが得です。1の目で済ませるほうがよいこともあります。",
        "yacht-xxxxxxxxxx1x-11566-0",
        (
            "yacht-3xxxxxx9xxxx-22344-0",
            "yacht-xxxxxxxxx1xx-23346-0",
            "yacht-xxxxxxxxxxx1-22566-0",
        ),
        Measured(right=85, saves=2.1),
    ),
    "ones": Lesson(
        "大きい目を守って、1の目へ",
        "役も小さい目のペアもなく、チョイスも使ったあとなら、1が1個だけでも1の目に記入します。",
        "4・5・6の目を1個や2個で使うと、ボーナスが一気に遠のきます。"
        "1の目は3個そろえても3点なので、いちばん安く済む欄です。",
        "終盤、ボーナスまであと数点で、1の目が頼りのときは、ヨットなどに0点を記入して温存します。",
        "yacht-xxxxxxkjexxx-14466-0",
        (
            "yacht-xxxx2xgm81xx-12566-0",
            "yacht-x4xxxxgxg11x-13446-0",
            "yacht-x41433efx11x-12466-0",
        ),
        Measured(right=90, saves=1.9),
    ),
    "gap": Lesson(
        "終盤は、1つ抜けでもLストレート",
        "残りが4ターン以下でLストレートが空いていたら、あと1つでそろう4個をキープします。"
        "欄を使い終えた目のペアは、崩してかまいません。",
        "足りない目が出る確率は、1回で17%、2回なら31%です。"
        "ペアからヨットをねらうより、ずっと見込みがあります。",
        "Sストレートも空いているときは、1や6も振り直して3個だけをキープすると、両方をねらえます。",
        "yacht-113203lad1xx-23556-1",
        (
            "yacht-3132x2e8e1xx-23466-1",
            "yacht-x21121dp51x1-13345-1",
            "yacht-133321hf7xx1-24456-2",
        ),
        Measured(right=86, saves=1.1),
    ),
}
