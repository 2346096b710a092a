from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yachtclub.codes import new_friend_code, read_friend_code, read_room_id
from yachtclub.names.checking import check_name
from yachtclub.refusals import Refusal

FAMILY = "👨‍👩‍👧‍👦"
DASHES = "-‐‑‒–—―−ー－ｰ─"


@pytest.mark.parametrize(
    "name",
    [
        "𠮷田",
        "ﾊﾟﾝﾀﾞ",
        FAMILY * 16,
        "葛\U000e0100城",
        "\ufa19",
        "<b>x</b>",
        "=1+1",
        "か\u3099" * 16,
        "a　b",
    ],
)
def test_a_name_is_kept_as_typed(name):
    assert check_name(f" {name}　") == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *(
            (name, "name_empty")
            for name in ("", " 　", "\u200b\u200d", "\u3164", "\u2800", "\ufe0f")
        ),
        *((f"a{mark}b", "name_control") for mark in "\0\n\t\x1b\x85\u202e\u200f\u2066\u2028\ud800"),
        ("あ" * 17, "name_too_long"),
        (FAMILY * 17, "name_too_long"),
        ("a" + "\u0301" * 40, "name_marks"),
    ],
    ids=ascii,
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(Refusal, match=reason):
        check_name(name)


@pytest.mark.parametrize(
    "typed",
    [
        "１２３４５６",
        " 123 456 ",
        "123　456\n",
        *(f"123{dash}456" for dash in DASHES),
        "http://127.0.0.1:8000/r/123456?openExternalBrowser=1",
        "ヨットで対戦しよう！ https://yacht777777.example/r/123456 だよ",
        "「123456」",
        "【１２　３４　５６】。",
        "ルームID：123456",
        "ルームＩＤ１２３４５６です！",
        "Room ID: 123-456 (21時から)",
        "123456 21時に集合",
        "ルームID：123456\nhttps://a.test/r/123456。",
        "123456 https://a.test/654321",
    ],
)
def test_a_room_id_is_read_as_typed(typed):
    assert read_room_id(typed) == "123456"


@pytest.mark.parametrize("typed", ["", "12345", "1234567", "12345a", "/r/1234567", "١٢٣٤٥٦"])
def test_anything_else_is_no_room_id(typed):
    with pytest.raises(Refusal, match="bad_room_id"):
        read_room_id(typed)


@pytest.mark.parametrize("dash", DASHES)
def test_a_friend_code_is_read_in_any_case_and_width(dash):
    code = new_friend_code()
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for typed in (f"{wide[:4]}{dash}{wide[4:]}", f" {code.lower()} ", f"https://a.test/f/{code}?x"):
        assert read_friend_code(typed) == code


@pytest.mark.parametrize(
    "typed",
    [
        "「ABCD2345」",
        "フレンドコード：abcd 2345",
        "コードはＡＢＣＤー２３４５だよ。",
        "Let's play together! code ABCD 2345",
        "(https://a.test/f/ABCD2345)",
    ],
)
def test_a_friend_code_is_read_from_a_message(typed):
    assert read_friend_code(typed) == "ABCD2345"


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (read_room_id, "123456 か 654321", "複数あります（123456、654321）"),
        (read_room_id, "https://a.test/r/123456 https://a.test/r/654321", "複数"),
        (read_room_id, "123 456 789", "複数"),
        (read_room_id, "https://a.test/f/ABCD2345", "フレンドコードのようです"),
        (read_room_id, "ルームID：12345", "6桁"),
        (read_friend_code, "ABCD2345、EFGH6789", "複数"),
        (read_friend_code, "https://a.test/r/123456", "ルームIDのようです"),
        (read_friend_code, "ルームID：123456", "ルームIDのようです"),
    ],
)
def test_unclear_input_is_refused_with_its_cause(read, typed, cause):
    with pytest.raises(Refusal, match=r"bad_room_id|bad_friend_code") as refused:
        read(typed)
    assert cause in refused.value.to_json()["error"]["message"]


@given(st.text(max_size=12), st.sampled_from([check_name, read_room_id, read_friend_code]))
def test_what_is_accepted_once_is_accepted_unchanged_again(text, read):
    accepted = None
    with suppress(Refusal):
        accepted = read(text)
    assert accepted is None or read(accepted) == accepted
