"""What waits for a player: their turn in games over days, and challenges they have not seen."""

from typing import Literal

from typing_extensions import TypedDict

from yachtclub.notices import Notice, message_for
from yachtclub.store import Tx
from yachtclub.store.queries import challenges, games, relations


class Awaited(TypedDict):
    """Ids: of the games over days in which it is your `turn`, and of unseen `challenges` to you.

    The most urgent come first.
    """

    turns: list[str]
    challenges: list[str]


class AwaitedMessage(Awaited):
    """What `GET /api/awaited` gives, at each change, and on connecting if anything may wait."""

    type: Literal["awaited"]


def of_player(tx: Tx, user_id: str) -> Awaited:
    unseen = challenges.unseen_by(tx, user_id)
    blocked = relations.blocked_either_way(tx, user_id) if unseen else set()
    return Awaited(
        turns=games.waiting_for(tx, user_id),
        challenges=[each.id for each in unseen if each.maker_id not in blocked],
    )


def notice_for(tx: Tx, user_id: str) -> Notice:
    return message_for(user_id, AwaitedMessage(type="awaited", **of_player(tx, user_id)))
