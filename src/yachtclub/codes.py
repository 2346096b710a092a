"""Room IDs, friend codes and transfer codes: making them, and reading them as typed or pasted."""

import secrets
import unicodedata
from typing import NamedTuple

import regex

from yachtclub.refusals import ErrorCode, Refusal

# Without 0, O, 1, I and L, which are misread.
_FRIEND_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_FRIEND_CODE_LENGTH = 8
# That is 99 bits.
_TRANSFER_GROUPS, _TRANSFER_GROUP_LENGTH = 5, 4

# In kana mode an IME turns "-" into the long-vowel mark, and offers box-drawing lines for it.
_SEPARATOR = r"[\s\p{Dash}\u30fc\u30fb\u2500\u2501\u2043\u02d7_]"
_ADDRESS = r"HTTPS?://[!-~]*|/[RF]/[!-~]*"
_LABEL = r"(?<![0-9A-Z])(?:ID|CODE(?![0-9A-Z]))"
_MAX_CHARACTERS = 2000


class _Kind(NamedTuple):
    name: str
    link_path: str
    length: int
    typed_character: str
    issued_character: str
    """Stricter, so that a word in the message around a code is not taken for one."""
    refusal: ErrorCode


_ROOM_ID = _Kind("ルームID", "/r/", 6, "[0-9]", "[0-9]", "bad_room_id")
_FRIEND_CODE = _Kind(
    "フレンドコード",
    "/f/",
    _FRIEND_CODE_LENGTH,
    "[0-9A-Z]",
    f"[{_FRIEND_ALPHABET}]",
    "bad_friend_code",
)


class _Unclear(Refusal):
    """The usual refusal of a bad code, with a message that names the cause."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(code)
        self.message = message


def new_room_id() -> str:
    return str(100_000 + secrets.randbelow(900_000))


def new_friend_code() -> str:
    return "".join(secrets.choice(_FRIEND_ALPHABET) for _ in range(_FRIEND_CODE_LENGTH))


def new_transfer_code() -> str:
    length = _TRANSFER_GROUPS * _TRANSFER_GROUP_LENGTH
    return _grouped("".join(secrets.choice(_FRIEND_ALPHABET) for _ in range(length)))


def read_transfer_code(typed: str) -> str:
    """By itself, in its link, or among other words."""
    text = _capitals(typed) if len(typed) <= _MAX_CHARACTERS else ""
    length = _TRANSFER_GROUPS * _TRANSFER_GROUP_LENGTH
    alone = regex.fullmatch(rf"\W*([0-9A-Z]{{{length}}})\W*", regex.sub(_SEPARATOR, "", text))
    groups = f"{_SEPARATOR}*".join([f"[0-9A-Z]{{{_TRANSFER_GROUP_LENGTH}}}"] * _TRANSFER_GROUPS)
    runs = regex.findall(f"(?<![0-9A-Z]){groups}(?![0-9A-Z])", text, overlapped=True)
    found = {alone[1]} if alone else {regex.sub(_SEPARATOR, "", run) for run in runs}
    issued = [code for code in found if set(code) <= set(_FRIEND_ALPHABET)]
    if len(issued) == 1:
        return _grouped(issued[0])
    if issued:
        raise _Unclear(
            "bad_transfer_code", "引き継ぎコードが複数あります。1つだけ入力してください。"
        )
    if found:
        message = "引き継ぎコードに 0、1、I、L、O は使われていません。見直してください。"
        raise _Unclear("bad_transfer_code", message)
    for kind in (_FRIEND_CODE, _ROOM_ID):
        if _in_links(text, kind) or _alone(text, kind):
            message = f"これは{kind.name}のようです。引き継ぎコードは英数字20文字です。"
            raise _Unclear("bad_transfer_code", message)
    raise Refusal("bad_transfer_code")


def _grouped(code: str) -> str:
    return "-".join(regex.findall(f".{{{_TRANSFER_GROUP_LENGTH}}}", code))


def read_room_key(typed: str) -> str:
    """The key by itself or in a link, or "" if there is none."""
    text = _capitals(typed[:_MAX_CHARACTERS]).lower()
    found = regex.search(r"(?:^\s*|[?&;]key=)([0-9a-f]{24})(?![0-9a-f])", text)
    return found[1] if found else ""


def read_room_id(typed: str) -> str:
    return _read(typed, _ROOM_ID, other=_FRIEND_CODE)


def read_friend_code(typed: str) -> str:
    return _read(typed, _FRIEND_CODE, other=_ROOM_ID)


CODE_LINKS = {_ROOM_ID.link_path: read_room_id, _FRIEND_CODE.link_path: read_friend_code}


def _read(typed: str, kind: _Kind, other: _Kind) -> str:
    if len(typed) > _MAX_CHARACTERS:
        raise Refusal(kind.refusal)
    text = _capitals(typed)
    found = _find(text, kind)
    if len(found) == 1:
        return found[0]
    if found:
        both = "、".join(found[:2])
        raise _Unclear(
            kind.refusal, f"{kind.name}が複数あります（{both}）。1つだけ入力してください。"
        )
    if _find(text, other):
        raise _Unclear(
            kind.refusal, f"これは{other.name}のようです。{kind.name}を入力してください。"
        )
    raise Refusal(kind.refusal)


def _capitals(typed: str) -> str:
    text = regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFKC", typed))
    return regex.sub("[a-z]+", lambda letters: letters[0].upper(), text)


def _find(text: str, kind: _Kind) -> list[str]:
    """The different codes in the text, by the surest reading that gives any."""
    return list(dict.fromkeys(_in_links(text, kind) or _alone(text, kind) or _in_words(text, kind)))


def _in_links(text: str, kind: _Kind) -> list[str]:
    code = f"{kind.typed_character}{{{kind.length}}}"
    return regex.findall(f"{kind.link_path.upper()}({code})(?![0-9A-Z])", text)


def _alone(text: str, kind: _Kind) -> list[str]:
    """With any separators inside it, and any brackets or punctuation around it."""
    code = f"{kind.typed_character}{{{kind.length}}}"
    found = regex.fullmatch(rf"\W*({code})\W*", regex.sub(_SEPARATOR, "", text))
    return [found[1]] if found else []


def _in_words(text: str, kind: _Kind) -> list[str]:
    """Whole, or in the two halves that the pages show."""
    words = regex.sub(f"{_ADDRESS}|{_LABEL}", "。", text)
    half = f"({kind.issued_character}{{{kind.length // 2}}})"
    code = f"(?<![0-9A-Z]){half}{_SEPARATOR}*{half}(?![0-9A-Z])"
    return ["".join(halves) for halves in regex.findall(code, words, overlapped=True)]
