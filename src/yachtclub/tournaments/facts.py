"""What the entrants made of a round. It names nobody, so no ban or deletion can outdate it."""

from collections import Counter

import orjson
from typing_extensions import TypedDict

from yachtclub.games.deal import Deal
from yachtclub.rules.dice import deal_throw
from yachtclub.store import Tx
from yachtclub.store.queries import tournament_entries
from yachtclub.store.queries.tournaments import Tournament

_KEEPS_SHOWN = 3


class Keep(TypedDict):
    faces: list[int]
    count: int


class Fact(TypedDict):
    """`dice` is the round's first roll, and `players` is how many answered it themselves.

    `keeps` has their commonest answers, where all five faces mean that they scored at once.
    `yachts` is how many scored a Yacht.
    """

    round: int
    dice: list[int]
    players: int
    keeps: list[Keep]
    yachts: int


def of_round(tx: Tx, tournament: Tournament, deal: Deal) -> Fact:
    """Of the round that has just closed."""
    round, entrants = deal.round or 0, tournament_entries.entrants(tx, tournament.id)
    entries = [each.entry for each in entrants if each.entry.state == "entered"]
    keeps = Counter(entry.kept for entry in entries if entry.kept is not None)
    return Fact(
        round=round,
        dice=list(deal_throw(deal.secret, deal.id, round, 1, ())),
        players=keeps.total(),
        keeps=[
            Keep(faces=list(map(int, faces)), count=count)
            for faces, count in keeps.most_common(_KEEPS_SHOWN)
        ],
        yachts=sum(entry.made_yacht for entry in entries),
    )


def read(stored: str | None) -> Fact | None:
    return orjson.loads(stored) if stored else None
