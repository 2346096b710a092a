"""The kinds of game: where each is kept, what it counts for, and who may read it.

Rows and tokens hold a kind's id, so a released id keeps its meaning.
"""

from typing import Literal, NamedTuple

Mode = Literal["solo", "cpu", "local", "random", "room"]
RolledBy = Literal["server", "device", "hand"]


class Kind(NamedTuple):
    id: str
    mode: Mode
    """What clients call it. Several kinds share a mode."""
    stored: bool = False
    """Played in the database. Friends may watch it, and anyone may read it once it has ended.

    Any other game is played in a token. That can be rewound, so only its owner may read it, and it
    never counts for anything public.
    """
    private: bool = False
    """It is stored, but began in a token, so still only its player may read it."""
    practice: bool = False
    """Offers hints, verdicts and undo."""
    in_stats: bool = False
    on_leaderboard: bool = False
    rated: bool = False
    rolled_by: RolledBy = "server"
    """Any other is played in the browser, and reaches the server only once it has ended."""

    @property
    def keeps_latest_finish(self) -> bool:
        """Practice is meant to be rewound and finished again, and a score pad to be corrected."""
        return self.practice or self.rolled_by == "hand"


RANKED_SOLO = Kind("ranked_solo", "solo", stored=True, in_stats=True, on_leaderboard=True)
RATED_RANDOM = Kind("rated_random", "random", stored=True, in_stats=True, rated=True)
RANDOM = Kind("random", "random", stored=True, in_stats=True)
ROOM = Kind("room", "room", stored=True, in_stats=True)
SOLO_PRACTICE = Kind("solo_practice", "solo", practice=True)
ATTEMPT = Kind("attempt", "solo", stored=True, in_stats=True)
GUEST_ATTEMPT = Kind("guest_attempt", "solo")
CLAIMED_ATTEMPT = Kind("claimed_attempt", "solo", stored=True, private=True)

KINDS = {
    kind.id: kind
    for kind in (
        RANKED_SOLO,
        RATED_RANDOM,
        RANDOM,
        ROOM,
        ATTEMPT,
        GUEST_ATTEMPT,
        CLAIMED_ATTEMPT,
        Kind("solo", "solo", in_stats=True),
        Kind("cpu", "cpu", in_stats=True),
        Kind("local", "local"),
        SOLO_PRACTICE,
        Kind("cpu_practice", "cpu", practice=True),
        Kind("local_practice", "local", practice=True),
        Kind("solo_by_device", "solo", rolled_by="device"),
        Kind("local_by_device", "local", rolled_by="device"),
        Kind("solo_by_hand", "solo", rolled_by="hand"),
        Kind("local_by_hand", "local", rolled_by="hand"),
    )
}


def token_kind(mode: Mode, practice: bool) -> Kind:
    return KINDS[f"{mode}_practice" if practice else mode]
