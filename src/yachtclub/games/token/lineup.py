"""The seats of a game on one device, where only their names tell them apart."""

import unicodedata
from collections.abc import Sequence

import regex

from yachtclub.games.table import Seat, numbered
from yachtclub.names.checking import check_name
from yachtclub.refusals import Refusal

_BLANK = regex.compile(r"[\p{Z}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]")


def check_lineup(typed: Sequence[Seat]) -> tuple[Seat, ...]:
    """With the names trimmed. A refusal's `field` says which seat's name is at fault."""
    taken = {_as_read(seat.label) for seat in numbered(typed) if seat.cpu}
    seats = list(typed)
    for index, seat in enumerate(typed):
        if seat.cpu:
            continue
        field = f"body.players.{index}"
        try:
            name = check_name(seat.name or "")
        except Refusal as refusal:
            raise Refusal(refusal.code, field=field) from None
        if _as_read(name) in taken:
            raise Refusal("name_repeated", field=field, name=name)
        taken.add(_as_read(name))
        seats[index] = Seat(name=name)
    return tuple(seats)


def _as_read(name: str) -> str:
    """Whatever its width, case or spaces."""
    # A voicing mark that was typed apart becomes a space and a mark, which then joins its kana.
    apart = unicodedata.normalize("NFKD", name).casefold()
    return unicodedata.normalize("NFKC", _BLANK.sub("", apart))
