"""What an account's name or a challenge's title may not say, since strangers see it."""

from collections.abc import Collection

import regex

from yachtclub.names.spelling import fold, plain, readings, spell, symbols
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import site

WORDS = "refused words"
"""The name of the operator's list among the site's texts."""

STARTING_WORDS = """
    死ね 氏ね タヒね 4ね しね しねしね 死んでしまえ 死んじゃえ 死んでくれ 死んでください くたばれ
    自殺しろ じさつしろ 殺す 殺してやる ころす ころしてやる ぶっ殺 *きちがい* 基地外 がいじ
    ちんこ ちんぽ おちんこ おちんぽ おちんちん まんこ *おまんこ* せっくす れいぷ 強姦
    *fuck* ファック shit cunt bitch nigger nigga faggot killyourself
""".split()  # noqa: SIM905
_STAFF = """
    運営 運営者 うんえい 公式 こうしき 管理者 かんりしゃ 管理人 かんりにん スタッフ モデレーター
    アドミン admin sysadmin administrator moderator official staff
"""
# Ordinary words that would be refused for one inside them, or for their last letter.
_INNOCENT = """
    死ねない 必死 彼氏 推し 楽し 嬉し 相殺 非公式 解の公式 公式戦 公式ルール 主人公 品質管理
    健康管理 体調管理 公式記録 こうしきテニス official髭男 スタッフ対抗 息を殺す 殺すな 秘密基地
    基地外れ ユニセックス 聞きちがい ききちがい 行きちがい いきちがい ゆきちがい 書きちがい
    引きちがい ひきちがい 履きちがい はきちがい 少し
"""


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(map(fold, words.split()))})"


_LEVEL = _any_of("やさしい ふつう つよい 最強 優しい 普通 強い さいきょう")
_GONE = _any_of("退会した たいかいした 退会済み ブロック中の") + _any_of("プレイヤ プレーヤ ユーザ")
_CPU = rf"cpu\d*{_LEVEL}?|{_LEVEL}cpu"
_LABEL = regex.compile(rf"(?:(?:あなた|貴方)(?:さん|さま|様)?|{_CPU})\d*|.*{_GONE}.*")
# These are ordinary in a longer name, and pose as the site only alone or together.
_SITE = _any_of("ヨットクラブ ヨット倶楽部 yachtclub")
_OFFICE = _any_of("事務局 システム system サポート support お知らせ 開発者 中の人")
_FILLER = _any_of(
    f"{_STAFF} ヨット の から より です チーム team 担当 係 管理 アカウント bot 戦 大会 tm"
)
_AS_SITE = regex.compile(
    rf"(?=.*(?:{_SITE}|{_OFFICE}))(?:{_SITE}|{_OFFICE}|{_FILLER}|\d)+|.*{_SITE}の?{_OFFICE}.*"
)
# A title may well be about someone's own staff, so it poses only when it speaks as ours.
_VOICE = f"(?:{_any_of(_STAFF)}|{_SITE}|{_OFFICE})"
_OF_VOICE = _any_of("ヨット サイト の チーム team 担当 係 一同 管理 アカウント bot tm")
_SPEAKER = rf"{_OF_VOICE}*{_VOICE}(?:{_VOICE}|{_OF_VOICE}|\d)*"
_SPEAKS = _any_of("から より です 公認 主催 告知 お知らせ 通知 連絡 警告 発表 プレゼント")
_OFFICIAL = _any_of("公式 こうしき official")
_EVENT = _any_of("大会 イベント トーナメント 選手権 杯 カップ 挑戦状 チャレンジ キャンペーン")
_TITLE_AS_SITE = regex.compile(
    rf"{_SPEAKER}(?:{_SPEAKS}.*)?"
    rf"|.*(?:{_SITE}の?{_VOICE}|{_VOICE}の?{_SITE}|(?<!非){_OFFICIAL}{_OF_VOICE}*{_EVENT}).*"
)
_SIGNED = regex.compile(r":|\bby\b")
_BRACKETED = regex.compile(r"\p{Ps}([^\p{Ps}\p{Pe}]+)\p{Pe}")


def screen_name(tx: Tx, name: str, may_be_staff: bool = False) -> None:
    if holds_any(name, refused_words(tx)):
        raise Refusal("name_refused")
    if is_label(name) or (poses_as_site(name) and not may_be_staff):
        raise Refusal("name_reserved")


def screen_title(tx: Tx, title: str) -> None:
    if holds_any(title, refused_words(tx)):
        raise Refusal("title_refused")
    if is_label(title) or title_poses_as_site(title):
        raise Refusal("title_reserved")


def is_fit_title(tx: Tx, title: str) -> bool:
    try:
        screen_title(tx, title)
    except Refusal:
        return False
    return True


def refused_words(tx: Tx) -> list[str]:
    """The starting list, until an admin changes it."""
    edited = site.get_text(tx, WORDS)
    return edited.text.splitlines() if edited else list(STARTING_WORDS)


def is_label(text: str) -> bool:
    """Also true of 太郎（あなた） and CPU（よわい）, which would pass for the site's own."""
    return any(_LABEL.fullmatch(fold(part)) for part in (text, *_BRACKETED.split(plain(text))))


def poses_as_site(text: str) -> bool:
    return bool(_AS_SITE.fullmatch(fold(text))) or holds_any(text, _STAFF.split())


def title_poses_as_site(title: str) -> bool:
    """True of 運営からのお知らせ and 【公式】年末大会, and not of スタッフ親睦会."""
    text = plain(title)
    parts = (title, *_BRACKETED.findall(text), *_SIGNED.split(text))
    return bool(_AS_SITE.fullmatch(fold(title))) or any(
        _TITLE_AS_SITE.fullmatch(fold(reading)) for part in parts for reading in readings(part)
    )


def holds_any(text: str, words: Collection[str]) -> bool:
    return any(_holds_any(reading, words) for reading in readings(text))


def _holds_any(text: str, words: Collection[str]) -> bool:
    spelling = spell(text)
    innocent = [set(span) for word in _INNOCENT.split() for span in spelling.spans(f"*{word}")]

    def holds(word: str) -> bool:
        if not fold(word):  # An emoji or another symbol.
            return symbols(word) in plain(text)
        # 主人公式 is innocent by its first half, so sharing a letter is enough.
        return any(all(each.isdisjoint(span) for each in innocent) for span in spelling.spans(word))

    return any(map(holds, words))
