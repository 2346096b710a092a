"""Finding a word in a name, whatever its width, case, kana or spacing."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import regex

ANYWHERE = "*"
"""In a word, it asks for a match inside other words too."""

# Words up to this long turn up inside ordinary ones: しね in シネマ, and shit in Yamashita.
_SHORT_KANA = 4
_SHORT_OTHER = 5

_UNSEEN = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}]|(?![\u3099\u309a])\p{M}")
# After anything but kana, the long-vowel mark is only a dash.
_RUN = regex.compile(r"(?:(?!ー)[\p{L}\p{N}]|(?<=[ぁ-ゖァ-ヺ]ー*)ー)+")
_SCRIPT = regex.compile(r"[ぁ-ゖー]+|[ァ-ヺー]+|\p{Han}+|\p{N}+|\p{Lu}+\p{Ll}*|\p{Ll}+|.")
_KANA = regex.compile(r"[ぁ-ゖー]+")
_KANJI = regex.compile(r"\p{Han}")
# What abuse is dressed in. Nothing else between a short word and a break leaves it standing apart.
_INSULT = "かす|くず|ごみ|ぼけ|ばか|あほ|ざこ|くそ|やろ[うー]"
_LEAD_IN = regex.compile(
    f"(?:{_INSULT}|おまえら?|てめえ|みんな|ぜんいん|まじで?|はよ|はやく|早く|さっさと|ぶっ|ぶち|bull)*"
)
_TAIL = regex.compile(f"(?:{_INSULT}|[ーぁぃぅぇぉっえよやぞ]|ば(?:いい(?:のに)?)?|おつ)*|head|e?s")
_DIGIT_IN_WORD = regex.compile(r"(?<=[A-Za-z])[01345!@$](?=[A-Za-z])")
_DIGITS_AS_LETTERS = str.maketrans("01345!@$", "oieasias")

_VOICING_MARKS = str.maketrans("゛゜", "\u3099\u309a")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_TO_KATAKANA = {hiragana: katakana for katakana, hiragana in _TO_HIRAGANA.items()}
_HALF_WIDTH = [chr(code) + mark for code in range(0xFF61, 0xFF9E) for mark in ("", "ﾞ", "ﾟ")]
_TO_HALF_WIDTH = {
    ord(full): half for half in _HALF_WIDTH if len(full := unicodedata.normalize("NFKC", half)) == 1
}
_TO_FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
_FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎ", "あいうえおつやゆよわ")
# Cyrillic and Greek letters, and kanji, that pass for others.
_LOOKALIKES = str.maketrans(
    "аеіорсѕухкмнтαιορυκ力口夕卜工",
    "aeiopcsyxkmhtaiopukかろたとえ",
)


class Spelling(NamedTuple):
    """A text's letters and digits in one form, and the places where a word may begin or end."""

    letters: str
    breaks: frozenset[int]

    def spans(self, word: str) -> Iterator[range]:
        """Where the word is. A short one counts only if it stands apart from its neighbours."""
        letters = fold(word)
        needed = 0 if ANYWHERE in unicodedata.normalize("NFKC", word) else _breaks_needed(letters)
        text = self.letters.translate(_FULL_SIZE)
        start = text.find(letters) if letters else -1
        while start >= 0:
            end = start + len(letters)
            if self._begins_word(start) + self._ends_word(end) >= needed:
                yield range(start, end)
            start = text.find(letters, start + 1)

    def _begins_word(self, at: int) -> bool:
        return any(_LEAD_IN.fullmatch(self.letters[b:at]) for b in self.breaks if b <= at)

    def _ends_word(self, at: int) -> bool:
        return any(_TAIL.fullmatch(self.letters[at:b]) for b in self.breaks if b >= at)


def spell(text: str) -> Spelling:
    """Words break at spaces and symbols, where the script changes, and before a capital."""
    runs: list[str] = _RUN.findall(plain(text))
    words = runs[:1]
    for before, run in pairwise(runs):
        if len(before) == len(run) == 1:  # シ ネ マ is one word, spaced out.
            words[-1] += run
        else:
            words.append(run)
    letters, breaks = "", {0}
    for word in words:
        for part in _SCRIPT.findall(word):
            letters += part.casefold().translate(_TO_HIRAGANA).translate(_LOOKALIKES)
            breaks.add(len(letters))
    return Spelling(letters, frozenset(breaks))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    return spell(text).letters.translate(_FULL_SIZE)


def readings(text: str) -> set[str]:
    """The text, and the same with a digit inside a word read as a letter, as in adm1n."""
    usual = plain(text)
    return {usual, _DIGIT_IN_WORD.sub(lambda digit: digit[0].translate(_DIGITS_AS_LETTERS), usual)}


def plain(text: str) -> str:
    """In the usual widths, without accents or invisible characters."""
    apart = unicodedata.normalize("NFKD", text.translate(_VOICING_MARKS))
    return unicodedata.normalize("NFC", _UNSEEN.sub("", apart))


def symbols(word: str) -> str:
    """What a word without letters looks for, such as an emoji."""
    return plain(word).replace(ANYWHERE, "").strip()


def variants(text: str) -> set[str]:
    """The text as typed, and in each width and kana. A database folds only ASCII's case."""
    usual = unicodedata.normalize("NFKC", text)
    katakana = usual.translate(_TO_KATAKANA)
    half_width = (each.translate(_TO_HALF_WIDTH) for each in (usual, katakana))
    cases = (usual, usual.lower(), usual.upper(), usual.title())
    full_width = (each.translate(_TO_FULL_WIDTH) for each in cases)
    return {text, usual, usual.translate(_TO_HIRAGANA), katakana, *half_width, *full_width}


def _breaks_needed(letters: str) -> int:
    """At how many of its two ends. Kanji say more than other letters, so fewer of them will do."""
    if _KANJI.search(letters):
        return max(0, 3 - len(letters))
    short = _SHORT_KANA if _KANA.fullmatch(letters) else _SHORT_OTHER
    return 2 if len(letters) <= short else 0
