"""Writes a position as an id, and reads it back. Links are shared, so the format never changes.

An id is `ruleset-sheet-dice-rolls left`, such as `yacht-3x2xxxxxx1xx-22345-2`. The sheet has a
character for each category: `x` if it is empty, or else the place of its points among those that
it can score, from 0, in base 36.
"""

import re
from functools import cache
from string import ascii_lowercase, digits

from yachtclub.rules import RULESETS, Position, Ruleset

_ID = re.compile(r"([a-z]+)-([0-9a-z]+)-([1-6]{5})-([0-2])")
_EMPTY = "x"


def puzzle_id(position: Position) -> str:
    cells = zip(_characters(position.ruleset), position.sheet, strict=True)
    sheet = "".join(characters[points] for characters, points in cells)
    dice = "".join(map(str, sorted(position.dice or ())))
    return f"{position.ruleset.id}-{sheet}-{dice}-{position.rolls_left}"


def puzzle_from_id(text: str) -> Position | None:
    """The position that has exactly this id, with its dice sorted, or None if there is none."""
    match = _ID.fullmatch(text)
    if not match or match[1] not in RULESETS:
        return None
    ruleset, cells, dice = RULESETS[match[1]], match[2], tuple(sorted(map(int, match[3])))
    if len(cells) != len(ruleset.categories) or _EMPTY not in cells:
        return None
    # An unknown character is read as an empty cell, which then gives another id.
    sheet = tuple(
        next((points for points, character in characters.items() if character == cell), None)
        for characters, cell in zip(_characters(ruleset), cells, strict=True)
    )
    position = Position(ruleset, (sheet,), dice=dice, rolls_left=int(match[4]))
    return position if puzzle_id(position) == text else None


@cache
def _characters(ruleset: Ruleset) -> list[dict[int | None, str]]:
    """For each category, the character for everything that its cell can hold."""
    return [
        dict(zip((None, *possible), _EMPTY + digits + ascii_lowercase, strict=False))
        for possible in map(ruleset.possible_points, ruleset.category_ids)
    ]
