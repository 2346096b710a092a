"""One thing has one word on every page: see docs/frontend.md."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = ("src/yachtclub/**/*.py", "static/js/*/**/*.js", "templates/**/*.html")
ALTERNATIVES = re.compile(
    "検索|狙|スコア|タップ|1回の番|この番で|正確さ|好手|この端末での?対戦|振り直しなし"
    r"|探[さしすせそ]|あと(?:\d|\$\{rolls\w*\})回"
    "|最善の一?手|いちばん良い手|全部振り|取ってお[きくけい]|その欄"
    "|[にを点ら、]書[かきくけこい]|0点で埋め"
    r"|(?:サイコロ|目|欄|形|何|[」}`])を残[さしすせそ]|残[すし](?:たい)?(?:サイコロ|方)|、残して、"
)


def test_no_page_or_message_uses_a_second_word_for_the_same_thing():
    found = {}
    for pattern in SOURCES:
        paths = list(ROOT.glob(pattern))
        assert paths, pattern
        found |= {path: ALTERNATIVES.findall(path.read_text("utf-8")) for path in paths}
    assert {path: words for path, words in found.items() if words} == {}
