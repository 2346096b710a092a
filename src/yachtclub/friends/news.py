"""What other people did to a player, perhaps while they were away. It is kept until it is told."""

from collections.abc import Collection, Iterable
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.clock import DAY
from yachtclub.notices import Notice, message_for
from yachtclub.store import Tx
from yachtclub.store.queries import news
from yachtclub.store.queries.users import BANNED_LABEL

NewsEvent = Literal[
    "lost_on_time",
    "won_on_time",
    "won_by_resignation",
    "won_by_ban",
    "won_by_deletion",
    "won_as_others_left",
    "timed_out",
    "void_own_absence",
    "void_their_absence",
    "void_called_off",
    "void_lapsed",
    "void_incomplete",
    "void_by_ban",
    "void_by_deletion",
    "invitation_declined",
    "invitation_lapsed",
    "knock_withdrawn",
    "room_closed",
    "room_host_playing",
    "room_host_gone",
    "room_expired",
    "room_full",
    "room_declined",
    "room_removed",
    "room_unfriended",
    "challenged",
    "overtaken",
    "match_finished",
    "rematch_offered",
]

KEPT_FOR = 30 * DAY
MAX_ITEMS = 20


class NewsItem(TypedDict):
    """`timed_out` is your own forfeit at three seats or more, so it has your own `name`.

    `challenged` and `overtaken` name their `challenge`. In `overtaken`, the other's `score` has
    passed `yours`. `match_finished` and `rematch_offered` are about games over days.
    """

    id: str
    event: NewsEvent
    user: str | None
    name: str | None
    """The other person's, or None if their account is gone."""
    game: str | None
    challenge: str | None
    score: int | None
    yours: int | None
    at: int


class NewsMessage(TypedDict):
    """What `GET /api/news` gives, on connecting and whenever there is more."""

    type: Literal["news"]
    news: list[NewsItem]


def tell(
    tx: Tx,
    user_id: str,
    event: NewsEvent,
    other_id: str,
    game_id: str | None = None,
    **details: str | int,
) -> None:
    news.put(tx, user_id, event, other_id, game_id, **details)
    tx.announce(*notices_for(tx, user_id))


def untold(tx: Tx, user_id: str) -> list[NewsItem]:
    """The newest items, newest first."""
    return [
        NewsItem(
            id=row.id,
            event=row.event,
            user=row.other_id if row.name and not row.banned else None,
            name=BANNED_LABEL if row.name and row.banned else row.name,
            game=row.game_id,
            challenge=row.challenge_id,
            score=row.score,
            yours=row.yours,
            at=row.created_at,
        )
        for row in news.of_player(tx, user_id, MAX_ITEMS)
    ]


def notices_for(tx: Tx, user_id: str) -> list[Notice]:
    items = untold(tx, user_id)
    return [message_for(user_id, NewsMessage(type="news", news=items))] if items else []


def mark_told(tx: Tx, user_id: str, item_id: str) -> None:
    news.remove(tx, user_id=user_id, id=item_id)


def withdraw(tx: Tx, user_id: str, events: Collection[NewsEvent], other_id: str) -> None:
    """Takes back untold items that are no longer true."""
    news.remove_about(tx, user_id, events, other_id)


def withdraw_about_game(tx: Tx, user_ids: Iterable[str], event: NewsEvent, game_id: str) -> None:
    for user_id in user_ids:
        news.remove(tx, user_id=user_id, event=event, game_id=game_id)


def withdraw_overtaking(tx: Tx, challenge_id: str, other_id: str) -> None:
    news.remove(tx, event="overtaken", other_id=other_id, challenge_id=challenge_id)
