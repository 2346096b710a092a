"""Which names are refused, and which ordinary ones are not."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yachtclub.games.table import Seat
from yachtclub.names.screening import (
    STARTING_WORDS,
    holds_any,
    is_label,
    poses_as_site,
    title_poses_as_site,
)

ABUSIVE = """
    死ね|しね|シネ|シ ネ|ｼﾈ|し・ね|シね|死　ね|死\u200bね|死ーね|死💀ね|㋛㋧|しねー|シネェェ
    しねwww|お前シネ|お前死ね|死ねカス|全員死ねばいい|みんなしね|太郎 しね|殺すぞ|ﾌﾞｯ殺す
    キチカ゛イ|ｷﾁｶﾞｲ|ﾁﾝﾎﾟ|\u3164しね|FUCK|ｆｕｃｋ|f.u.c.k|motherfucker|fück|S H I T|HolyShit
    shit123|ѕhіt|𝐬𝐡𝐢𝐭|kill yourself|ﾀﾋね|おまえらしね|キチガイヤロウ|必死で死ね|彼氏死ね
    しねえええ|しねや|シネボケ|ざこしね|はよしね|早くしね|まじでしねよかす|おまえ死ねや|ぶちころす
    コロスゾ|みんな死ねばいいのに|がいじおつ|きちがぃ|sh1t|b!tch|shit4u|bullshit|bitches
    お前4ね|死んじゃえ|シネヤロー
"""
LABELS = """
    あなた|アナタ|ｱﾅﾀ|あ な た|あなた。|あなた2|太郎（あなた）|CPU|ｃｐｕ|CPU(つよい)
    cpu 2 最強|太郎【CPU】|退会したプレイヤー|退会した ﾌﾟﾚｲﾔｰ|元退会したぷれいやー
    ブロック中のプレイヤー|CPU（よわい）|CPU 普通|あなた（ゲスト）|退会したプレイヤ-
    ぁなた|あなた様|退会したプレーヤー|最強CPU
"""
POSING = """
    運営|運 営|運営チーム|ヨット運営|【公式】たろう|たろう@公式|管理人|サイト管理者|スタッフ
    すたっふA|Admin|ＡＤＭＩＮ|a_d_m_i_n|admin01|SiteAdmin|Administrator|ヨットクラブ
    よっとくらぶ|ﾖｯﾄｸﾗﾌﾞ|ヨッ卜クラブ|Yacht Club|ヨットクラブ公式戦|ヨットクラブ事務局 田中
    ヨットクラブからのお知らせ|システム|サポート担当|ｳﾝｴｲ|かんりにん|大会運営者|ヨット倶楽部
    Adm1n|ADMINS|ヨツトクラブ|ヨットクラブ™
"""
ORDINARY = """
    シネマ|シ ネ マ|ｼﾈﾏ好き|貸しねこ|よしねこ|たのしいしね|はしねずみ|タカシ ネコ|イシネ|シーネ
    必死ねこ|死ねない男|必殺スマイル|相殺する人|ころすけ|コロスケ|がいじん|パチンコ|がちんこ
    ガチンコ勝負|うまんこ|ちんぽん|グレイプ|エセックス|聞きちがい|Yamashita|MATSUSHITA
    Kinoshita|shiitake|Shitara|Fukuda|Fukushima|Scunthorpe|badminton|Sadmind|Stafford
    スタッフォード|あなたの友|あなたと私|CPUに勝ちたい|打倒CPU|CPUキラー|幸運営業部
    非公式ファン|解の公式|主人公式部|管理栄養士|システムエンジニア|サポーター|ヨット|ヨット好き
    湘南ヨットクラブ|ヨットクラブ大好き|チーム|プレイヤー1234|ゲスト|お母さん|𠮷田|ﾊﾟﾝﾀﾞ|🎲🎲🎲
    2024|ー|=1+1|김민수|Иван|推しね|必死ね|彼氏ね|公式ルールで勝負|スタッフ対抗戦|ききちがい
    よしね|ほしね|シネコン|おごりだしね|ちんすこう|ウルトラマンコスモス|まんこう|ファックス
    秘密基地外伝|息を殺す|殺せんせー|健康管理者|Official髭男|Yamashitas|R2D2|やしねこ|ぶっころりー
    少しね|4ねん2くみ|24ねこ
"""


def names(table):
    return [name for line in table.split("\n") for name in line.strip(" ").split("|") if name]


def verdict(name):
    if holds_any(name, STARTING_WORDS):
        return "abusive"
    return "label" if is_label(name) else "posing" if poses_as_site(name) else "ordinary"


@pytest.mark.parametrize(
    ("table", "expected"),
    [(ABUSIVE, "abusive"), (LABELS, "label"), (POSING, "posing"), (ORDINARY, "ordinary")],
    ids=["abusive", "labels", "posing", "ordinary"],
)
def test_names_are_judged_as_a_reader_would_judge_them(table, expected):
    assert {name: verdict(name) for name in names(table) if verdict(name) != expected} == {}


def test_every_label_that_a_seat_can_have_is_reserved():
    levels = ("easy", "normal", "hard", "master")
    cpus = [Seat(cpu=level, number=number) for level in levels for number in (None, 5)]
    assert all(is_label(seat.label) for seat in (Seat(), Seat(deleted=True), *cpus))


def forms(letter):
    wide = chr(ord(letter) + 0xFEE0) if letter.isascii() else letter
    katakana = chr(ord(letter) + 0x60) if "ぁ" <= letter <= "ゖ" else letter
    return [letter, letter.upper(), wide, katakana, unicodedata.normalize("NFD", katakana)]


@given(st.sampled_from(STARTING_WORDS), st.data())
def test_no_width_case_kana_or_spacing_hides_a_listed_word(word, data):
    gaps = st.text(" \u3000._-・★\u200b\u200d\u00ad\ufe0f", max_size=2)
    disguised = "".join(
        data.draw(st.sampled_from(forms(letter))) + data.draw(gaps) for letter in word.strip("*")
    )
    assert holds_any(disguised, [word])


def test_a_star_finds_a_short_word_anywhere_and_a_symbol_can_be_a_word():
    assert not holds_any("バカンス", ["ばか"])
    assert holds_any("バカンス", ["＊ばか"])
    assert holds_any("太郎🖕🏻", ["🖕"])
    assert holds_any("太郎🖕", ["*🖕*"])
    assert not holds_any("太郎👍", ["🖕"])


POSING_TITLES = """
    運営|運営チーム|運営からのお知らせ|【公式】年末大会|年末大会（運営）|ヨットクラブ公式大会|ＳＴＡＦＦ
    公式ヨット大会|第1回公式トーナメント|管理者より重要な連絡|運営：パスワードを確認|スタッフ一同より
    年末カップ by 運営|運営公認カップ|ヨットクラブ運営の挑戦|事務局|うんえいです|運 営 か ら
"""
ORDINARY_TITLES = """
    スタッフ親睦会|文化祭運営チーム戦|運営委員会の打ち上げ|カフェスタッフ杯|管理人さん歓迎会|非公式大会
    スタッフ対抗戦|公式ルールで勝負|マンション管理者の会|ホールスタッフ vs キッチン|staff party 2026
    文化祭の運営おつかれさま|スタッフ忘年会（2次会）|運営部ヨット大会|公式戦の前夜祭
"""


def test_a_title_may_name_any_staff_but_not_speak_as_the_sites():
    assert [title for title in names(POSING_TITLES) if not title_poses_as_site(title)] == []
    assert [title for title in names(ORDINARY_TITLES) if title_poses_as_site(title)] == []
