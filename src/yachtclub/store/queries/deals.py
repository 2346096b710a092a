"""Deals, and each player's one attempt at a deal."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    CompoundSelect,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    select,
    true,
    update,
)

from yachtclub.store.queries.users import NOT_BANNED
from yachtclub.store.schema import attempts, bans, deals, users
from yachtclub.store.transaction import Tx


class DealRow(NamedTuple):
    id: str
    ruleset: str
    secret: str
    cpu: str
    closes_at: int
    revealed: bool
    day: str | None
    challenge_id: str | None
    number: int | None
    tournament_id: str | None
    round: int | None


class Attempt(NamedTuple):
    deal_id: str
    user_id: str
    game_id: str
    listed: bool
    score: int | None = None
    """None unless the game was completed."""
    loss: float | None = None
    finished_at: int | None = None


class ListedPlayer(NamedTuple):
    """What one player's attempts at some deals add up to."""

    user_id: str
    name: str
    score: int
    loss: float
    games: list[str]
    """The completed ones, in the order of their deals."""


class AttemptEnd(NamedTuple):
    game: str
    score: int | None
    loss: float | None
    finished_at: int


_DEALS = select(*deals.c[DealRow._fields])
_GET = _DEALS.where(deals.c.id == bindparam("id"))
_ATTEMPTS = select(*attempts.c[Attempt._fields])
_CHANGE_ATTEMPT = update(attempts).where(attempts.c.game_id == bindparam("game"))
_UNDER_WAY = attempts.c.finished_at.is_(None)
_ANY_UNDER_WAY = exists().where(attempts.c.deal_id == deals.c.id, _UNDER_WAY)
_LISTED = attempts.c.listed == true()
_CLOSED_LONG_AGO = deals.c.closes_at <= bindparam("long_ago")
_DUE = (
    select(deals.c.id)
    .where(deals.c.revealed == false(), deals.c.closes_at <= bindparam("now"))
    .where(_CLOSED_LONG_AGO | ~_ANY_UNDER_WAY)
    .limit(bindparam("limit"))
)
_OVERDUE = (
    select(attempts.c.game_id)
    .where(
        _UNDER_WAY,
        exists().where(deals.c.id == attempts.c.deal_id, deals.c.revealed, _CLOSED_LONG_AGO),
    )
    .limit(bindparam("limit"))
)


def add(tx: Tx, deal: DealRow) -> bool:
    """False if it is there already, or its day has another."""
    return tx.insert_if_new(deals, deal._asdict())


def get(tx: Tx, deal_id: str) -> DealRow | None:
    return _deal(tx.row(_GET, id=deal_id))


def lock(tx: Tx, deal_id: str, shared: bool) -> DealRow | None:
    """Starting an attempt shares this lock, and a reveal takes it alone."""
    return _deal(tx.row(_GET.with_for_update(read=shared, key_share=not shared), id=deal_id))


def of_days(tx: Tx, first: str, last: str) -> list[DealRow]:
    found = _DEALS.where(deals.c.day.between(first, last)).order_by(deals.c.day)
    return [DealRow(*row) for row in tx.rows(found)]


def of_challenge(tx: Tx, challenge_id: str) -> list[DealRow]:
    found = _DEALS.filter_by(challenge_id=challenge_id).order_by(deals.c.number)
    return [DealRow(*row) for row in tx.rows(found)]


def first_day(tx: Tx) -> str | None:
    day: str | None = tx.value(select(func.min(deals.c.day)))
    return day


def change(tx: Tx, deal_id: str, **values: Any) -> None:
    tx.run(update(deals).filter_by(id=deal_id).values(values))


def due(tx: Tx, grace: int, limit: int) -> list[str]:
    """Closed deals that can be revealed: nobody is playing, or `grace` has passed."""
    return tx.values(_DUE, now=tx.now, long_ago=tx.now - grace, limit=limit)


def secrets_without(tx: Tx, prefixes: Sequence[str]) -> dict[str, str]:
    """By deal id, the sealed secrets that begin with none of these."""
    others = [~deals.c.secret.startswith(prefix) for prefix in prefixes]
    return dict(
        tx.rows(select(deals.c.id, deals.c.secret).where(deals.c.revealed == false(), *others))
    )


def replace_secret(tx: Tx, deal_id: str, old: str, new: str) -> None:
    """Does nothing if the deal has been revealed meanwhile."""
    tx.run(update(deals).filter_by(id=deal_id, secret=old).values(secret=new))


def add_attempt(tx: Tx, attempt: Attempt) -> None:
    tx.run(insert(attempts), attempt._asdict())


def remove_attempt(tx: Tx, deal_id: str, user_id: str) -> None:
    tx.run(delete(attempts).filter_by(deal_id=deal_id, user_id=user_id))


def attempt_of(tx: Tx, deal_id: str, user_id: str | None) -> Attempt | None:
    return attempts_of(tx, [deal_id], user_id).get(deal_id)


def attempts_of(tx: Tx, deal_ids: Collection[str], user_id: str | None) -> dict[str, Attempt]:
    """By deal id. A guest has none."""
    own = _ATTEMPTS.where(attempts.c.deal_id.in_(deal_ids), attempts.c.user_id == user_id)
    return {row.deal_id: Attempt(*row) for row in (tx.rows(own) if user_id else ())}


def all_attempts_of(tx: Tx, user_id: str) -> list[dict[str, Any]]:
    own = _ATTEMPTS.filter_by(user_id=user_id).join_from(attempts, deals)
    return tx.dicts(own.order_by(deals.c.closes_at, deals.c.id))


def days_of(tx: Tx, user_id: str) -> Sequence[Any]:
    """Rows of `day`, `game_id`, `score` and `finished_at`, for the player's daily attempts."""
    own = select(deals.c.day, *attempts.c["game_id", "score", "finished_at"]).join_from(
        attempts, deals
    )
    return tx.rows(own.where(attempts.c.user_id == user_id, deals.c.day.is_not(None)))


def finish_attempts(tx: Tx, ends: Sequence[AttemptEnd]) -> None:
    tx.run(_CHANGE_ATTEMPT, [end._asdict() for end in ends])


def set_loss(tx: Tx, game_id: str, loss: float) -> None:
    tx.run(_CHANGE_ATTEMPT, {"game": game_id, "loss": loss})


def unlist(tx: Tx, deal_ids: Collection[str], user_id: str) -> None:
    own = update(attempts).where(attempts.c.deal_id.in_(deal_ids), attempts.c.user_id == user_id)
    tx.run(own.values(listed=False))


def unlist_unjudged(tx: Tx, deal_id: str) -> None:
    tx.run(update(attempts).filter_by(deal_id=deal_id, loss=None).values(listed=False))


def is_being_played(tx: Tx, deal_id: str) -> bool:
    return bool(tx.value(select(_ANY_UNDER_WAY).select_from(deals).filter_by(id=deal_id)))


def has_scores(tx: Tx, deal_id: str) -> bool:
    """Whether anyone has completed it with a listed attempt."""
    scored = exists().where(attempts.c.deal_id == deal_id, _LISTED, attempts.c.score.is_not(None))
    return bool(tx.value(select(scored)))


def overdue_attempts(tx: Tx, grace: int, limit: int) -> list[str]:
    """The games that are still under way at a revealed deal, though `grace` has passed."""
    return tx.values(_OVERDUE, long_ago=tx.now - grace, limit=limit)


def count_listed(tx: Tx, deal_id: str) -> int:
    return int(tx.value(select(func.count()).where(attempts.c.deal_id == deal_id, _LISTED)))


def finishers(tx: Tx, deal_id: str, among: CompoundSelect[Any] | None = None) -> list[ListedPlayer]:
    """Those, other than banned players, whose attempt is completed and listed."""
    found = (
        select(users.c.id, users.c.name, *attempts.c["score", "loss", "game_id", "listed"])
        .join_from(attempts, users)
        .where(attempts.c.deal_id == deal_id, NOT_BANNED)
    )
    rows = tx.rows(found if among is None else found.where(attempts.c.user_id.in_(among)))
    # Given these as conditions, SQLite would walk a whole day's attempts to find a few friends.
    return [
        ListedPlayer(id, name, score, loss, [game_id])
        for id, name, score, loss, game_id, listed in rows
        if listed and score is not None
    ]


def score_counts(tx: Tx, deal_id: str) -> Counter[int]:
    """How many listed players have each score."""
    counts = (
        select(attempts.c.score, func.count())
        .where(attempts.c.deal_id == deal_id, attempts.c.score.is_not(None))
        .group_by(attempts.c.score)
    )
    # Counting everyone needs only an index. Those whom strangers may not see are then taken off.
    unseen = select(bans.c.user_id).union_all(select(users.c.id).filter_by(limited=True))
    to_hide = select(attempts.c.score, attempts.c.listed).where(
        attempts.c.deal_id == deal_id, attempts.c.user_id.in_(unseen)
    )
    hidden = Counter(score for score, is_listed in tx.rows(to_hide) if is_listed)
    return Counter(dict(tx.rows(counts.where(_LISTED)))) - hidden


def _deal(row: Any) -> DealRow | None:
    return DealRow(*row) if row else None
