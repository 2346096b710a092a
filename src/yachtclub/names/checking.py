"""The form of what people type: names, titles and the like. Each is kept as typed, but trimmed."""

from typing import NamedTuple

import regex

from yachtclub.refusals import ErrorCode, Refusal

# The longest emoji has 10 code points; a taller pile of marks spills over its neighbours.
_MAX_CODE_POINTS = 12

_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u206a-\u206f\ufff9-\ufffb]")
# U+2800 and U+1D159 are symbols that draw nothing.
_VISIBLE = regex.compile(r"[^\p{Z}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\U0001d159]")
_CHARACTER = regex.compile(r"\X")


class _Limits(NamedTuple):
    max_length: int
    empty: ErrorCode
    too_long: ErrorCode
    control: ErrorCode


_NAME = _Limits(16, "name_empty", "name_too_long", "name_control")
_TITLE = _Limits(30, "title_empty", "title_too_long", "title_control")
_WORD = _Limits(30, "bad_word", "bad_word", "bad_word")
_ANNOUNCEMENT = _Limits(140, "bad_announcement", "bad_announcement", "bad_announcement")


def check_name(typed: str) -> str:
    return _check(typed, _NAME)


def check_title(typed: str) -> str | None:
    """None for a field that was left blank."""
    return _check(typed, _TITLE) if typed.strip() else None


def check_word(typed: str) -> str:
    return _check(typed, _WORD)


def check_announcement(typed: str) -> str:
    """As one line, which is empty for a field that was left blank."""
    line = " ".join(typed.replace("\t", " ").strip().splitlines())
    return line and _check(line, _ANNOUNCEMENT)


def politely(name: str) -> str:
    """Adds さん, unless the name has such an ending."""
    return name if name.endswith(("さん", "ちゃん", "くん", "さま", "様")) else f"{name}さん"


def _check(typed: str, limits: _Limits) -> str:
    if _CONTROL.search(typed):
        raise Refusal(limits.control)
    text = typed.strip()
    if not _VISIBLE.search(text):
        raise Refusal(limits.empty)
    characters = _CHARACTER.findall(text)
    if len(characters) > limits.max_length:
        raise Refusal(limits.too_long)
    if max(map(len, characters)) > _MAX_CODE_POINTS:
        raise Refusal("name_marks")
    return text
