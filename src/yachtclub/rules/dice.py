"""Dice, and the formula that lets a player check them."""

import hashlib
import hmac
import re
from itertools import product
from typing import Literal

from yachtclub.rules.errors import Malformed

Dice = tuple[int, ...]
DiceScheme = Literal["salted", "deal", "given"]
"""The name of a formula for dice. Stored games keep it, so a released formula never changes."""

DICE_COUNT = 5
FACES = range(1, 7)
SLOTS = range(DICE_COUNT)
ROLLS_PER_TURN = 3
SECRET_BYTES = 32

_FIVE_FACES = re.compile("[1-6]{5}")
# The n-th throw shows `n // 6**slot % 6 + 1` in each slot.
_THROWS = [faces[::-1] for faces in product(FACES, repeat=DICE_COUNT)]


def longest_run(dice: Dice) -> range:
    runs = (range(low, high + 1) for low in FACES for high in range(low, FACES.stop))
    return max((run for run in runs if all(face in dice for face in run)), key=len)


def commit(secret: bytes) -> str:
    """What a game shows from the start in place of its secret."""
    return hashlib.sha256(secret).hexdigest()


def throw(secret: bytes, game_id: str, rolls_so_far: int, salt: str) -> Dice:
    """The `salted` scheme: a face for every slot. A held slot ignores its own."""
    return _faces(secret, f"{game_id}:{rolls_so_far}:{salt}")


def deal_throw(secret: bytes, deal_id: str, round: int, roll: int, held: tuple[int, ...]) -> Dice:
    """The `deal` scheme. The faces go to the slots that are not held, from the left.

    So skipping a roll shifts no later turn, and it never matters which of two equal dice was kept.
    """
    faces = _faces(secret, f"{deal_id}:{round}:{roll}")
    return tuple(faces[slot - sum(kept < slot for kept in held)] for slot in SLOTS)


def given_throw(salt: str) -> Dice:
    """The `given` scheme, for dice that were rolled elsewhere. The salt spells out their faces."""
    if not _FIVE_FACES.fullmatch(salt):
        raise Malformed("bad_salt")
    return tuple(map(int, salt))


def _faces(secret: bytes, message: str) -> Dice:
    # `hmac.digest` would give up the GIL, and a server would switch threads on every roll.
    digest = hmac.new(secret, message.encode(), "sha256").digest()
    return _THROWS[int.from_bytes(digest, "big") % len(_THROWS)]
