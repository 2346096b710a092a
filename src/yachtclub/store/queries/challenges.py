"""Challenges, and the players on whose home page each one shows."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, exists, func, insert, literal, select, update

from yachtclub.store.queries.deals import ListedPlayer
from yachtclub.store.queries.relations import friends_of
from yachtclub.store.queries.users import NOT_BANNED, holds_one_of
from yachtclub.store.schema import attempts, bans, challenges, deals, entrants, users
from yachtclub.store.transaction import Tx


class Challenge(NamedTuple):
    id: str
    maker_id: str | None
    title: str | None
    hours: int
    created_at: int
    next_id: str | None = None
    returns_id: str | None = None


class Entrant(NamedTuple):
    challenge_id: str
    user_id: str
    removed: bool = False
    seen_at: int | None = None
    """None for someone who was invited, and has not looked yet."""
    games: str | None = None
    score: int = 0
    loss: float = 0


_CHALLENGES = select(*challenges.c[Challenge._fields])
_WITH_FIRST_DEAL = _CHALLENGES.join(
    deals, (deals.c.challenge_id == challenges.c.id) & (deals.c.number == 1)
)
_WITH_MAKER = _WITH_FIRST_DEAL.add_columns(users.c.name, deals.c.closes_at).join(
    users, users.c.id == challenges.c.maker_id
)


def add(tx: Tx, challenge: Challenge, entering: Sequence[Entrant]) -> None:
    tx.run(insert(challenges), challenge._asdict())
    tx.run(insert(entrants), [entrant._asdict() for entrant in entering])


def get(tx: Tx, challenge_id: str) -> Challenge | None:
    row = tx.row(_CHALLENGES.filter_by(id=challenge_id))
    return Challenge(*row) if row else None


def change(tx: Tx, challenge_id: str, **values: Any) -> None:
    tx.run(update(challenges).filter_by(id=challenge_id).values(values))


def made_by(tx: Tx, user_id: str, closing_after: int = 0) -> list[Challenge]:
    own = _WITH_FIRST_DEAL.where(challenges.c.maker_id == user_id)
    own = own.where(deals.c.closes_at > closing_after)
    return [Challenge(*row) for row in tx.rows(own.order_by(*challenges.c["created_at", "id"]))]


def forget_maker(tx: Tx, user_id: str) -> None:
    """A title is its maker's own text, so it goes with their account."""
    tx.run(update(challenges).filter_by(maker_id=user_id).values(maker_id=None, title=None))


def remove_title(tx: Tx, maker_id: str, title: str) -> None:
    """From all of the maker's challenges, since running one again copies its title."""
    tx.run(update(challenges).filter_by(maker_id=maker_id, title=title).values(title=None))


def newly_titled(tx: Tx, parts: Collection[str], offset: int, limit: int) -> Sequence[Any]:
    """Rows with the maker's `name` and `closes_at` too. Given `parts`, a title must hold one."""
    title = challenges.c.title
    found = _WITH_MAKER.where(holds_one_of(title, parts) if parts else title.is_not(None))
    found = found.order_by(challenges.c.created_at.desc(), challenges.c.id)
    return tx.rows(found.offset(offset).limit(limit))


def with_maker(tx: Tx, challenge_id: str) -> Sequence[Any]:
    """Its row as `newly_titled` gives one, if there is such a challenge and it has a maker."""
    return tx.rows(_WITH_MAKER.where(challenges.c.id == challenge_id))


def entered_by(
    tx: Tx, user_id: str, closing_after: int, limit: int
) -> list[tuple[Challenge, int | None]]:
    """Each with when the player last saw it. Those that close last come first."""
    found = (
        _WITH_FIRST_DEAL.add_columns(entrants.c.seen_at)
        .join(entrants, entrants.c.challenge_id == challenges.c.id)
        .where(entrants.c.user_id == user_id, ~entrants.c.removed)
        .where(deals.c.closes_at > closing_after)
        .order_by(deals.c.closes_at.desc(), challenges.c.id)
    )
    return [(Challenge(*row[:-1]), row.seen_at) for row in tx.rows(found.limit(limit))]


def unseen_by(tx: Tx, user_id: str) -> list[Challenge]:
    """The open ones that the player was invited to. Those that close first come first."""
    found = (
        _WITH_FIRST_DEAL.join(entrants, entrants.c.challenge_id == challenges.c.id)
        .where(entrants.c.user_id == user_id, entrants.c.seen_at.is_(None), ~entrants.c.removed)
        .where(deals.c.closes_at > tx.now)
    )
    return [Challenge(*row) for row in tx.rows(found.order_by(deals.c.closes_at, challenges.c.id))]


def returned(tx: Tx, challenge_id: str, maker_id: str, invited_id: str) -> str | None:
    """The id of the return challenge that one has sent the other for this one."""
    found = select(challenges.c.id).filter_by(maker_id=maker_id, returns_id=challenge_id)
    invited = found.join(entrants).where(entrants.c.user_id == invited_id)
    returned_id: str | None = tx.value(invited)
    return returned_id


def completed_by_both(tx: Tx, user_id: str, other_id: str) -> Sequence[Any]:
    """Rows of `id`, `ruleset`, `yours`, `theirs` and `at`, when the later of the two finished."""
    own, other, finish = entrants.alias(), entrants.alias(), attempts.alias()
    of_challenge = deals.c.challenge_id == own.c.challenge_id
    later = deals.alias()
    is_last = ~exists().where(
        later.c.challenge_id == deals.c.challenge_id, later.c.number > deals.c.number
    )
    return tx.rows(
        select(own.c.challenge_id.label("id"), deals.c.ruleset)
        .add_columns(own.c.score.label("yours"), other.c.score.label("theirs"))
        .add_columns(func.max(finish.c.finished_at).label("at"))
        .join_from(own, other, other.c.challenge_id == own.c.challenge_id)
        .join(deals, of_challenge & is_last)
        .join(finish, (finish.c.deal_id == deals.c.id) & finish.c.user_id.in_((user_id, other_id)))
        .where(own.c.user_id == user_id, own.c.games.is_not(None))
        .where(other.c.user_id == other_id, other.c.games.is_not(None))
        .group_by(own.c.challenge_id, deals.c.ruleset, own.c.score, other.c.score)
        .having(func.count(finish.c.score) == 2)
    )


def entrant(tx: Tx, challenge_id: str, user_id: str) -> Entrant | None:
    own = select(*entrants.c[Entrant._fields]).filter_by(challenge_id=challenge_id, user_id=user_id)
    row = tx.row(own)
    return Entrant(*row) if row else None


def entries_of(tx: Tx, user_id: str) -> list[dict[str, Any]]:
    return tx.dicts(select(entrants).filter_by(user_id=user_id).order_by(entrants.c.challenge_id))


def enter(tx: Tx, challenge_id: str, user_id: str) -> None:
    if not tx.insert_if_new(entrants, Entrant(challenge_id, user_id, seen_at=tx.now)._asdict()):
        unseen = update(entrants).filter_by(
            challenge_id=challenge_id, user_id=user_id, seen_at=None
        )
        tx.run(unseen.values(seen_at=tx.now))


def change_entrant(tx: Tx, challenge_id: str, user_id: str, **values: Any) -> bool:
    own = update(entrants).filter_by(challenge_id=challenge_id, user_id=user_id)
    return tx.run(own.values(values)).rowcount > 0


def add_game(
    tx: Tx, challenge_id: str, user_id: str, game_id: str, score: int, loss: float
) -> None:
    """Adds a completed game to the player's sums. A null `games` stays null."""
    sums = {"score": entrants.c.score + score, "loss": entrants.c.loss + loss}
    change_entrant(tx, challenge_id, user_id, games=entrants.c.games + f"{game_id} ", **sums)


def in_the_running(tx: Tx, challenge_id: str) -> list[ListedPlayer]:
    found = (
        select(users.c.id, users.c.name, *entrants.c["score", "loss", "games"])
        .join_from(entrants, users)
        .where(entrants.c.challenge_id == challenge_id, entrants.c.games.is_not(None), NOT_BANNED)
        .order_by(entrants.c.user_id)
    )
    return [
        ListedPlayer(id, name, score, loss, games.split())
        for id, name, score, loss, games in tx.rows(found)
    ]


def passed_by(tx: Tx, challenge_id: str, user_id: str, limit: int) -> Sequence[Any]:
    """Rows of the `user_id` and `score` of finishers whom this one has passed, highest first.

    Each also has the passer's `theirs`. It gives the nearest `limit`, and as many of their friends.
    """
    own = entrant(tx, challenge_id, user_id)
    count = select(func.count()).where(deals.c.challenge_id == challenge_id)
    if own is None or own.games is None or len(own.games.split()) < tx.value(count):
        return []
    lower = (
        select(entrants.c.user_id, entrants.c.score, literal(own.score).label("theirs"))
        .where(entrants.c.challenge_id == challenge_id, entrants.c.score < own.score)
        .where(func.length(entrants.c.games) == len(own.games))
        .order_by(entrants.c.score.desc(), entrants.c.user_id)
    )
    friends = lower.where(entrants.c.user_id.in_(friends_of(user_id)))
    return list(dict.fromkeys([*tx.rows(lower.limit(limit)), *tx.rows(friends.limit(limit))]))


def players_and_removed(tx: Tx, challenge_id: str, first_deal_id: str) -> dict[str, bool]:
    """By user id, whether each was removed. Those who were only invited are left out."""
    played = entrants.c.user_id.in_(select(attempts.c.user_id).filter_by(deal_id=first_deal_id))
    found = select(entrants.c.user_id, entrants.c.removed).filter_by(challenge_id=challenge_id)
    return dict(tx.rows(found.where(played | entrants.c.removed)))


def count_finishers(
    tx: Tx, last_deal_id: str, since: int = 0, without: Collection[str] = ()
) -> int:
    return int(tx.value(select(func.count()).where(_finished(last_deal_id, since, without))))


def best_finishers(
    tx: Tx, challenge_id: str, last_deal_id: str, since: int, without: Collection[str], limit: int
) -> Sequence[Any]:
    """Rows of an id, a name and the sum of that player's games, highest first."""
    found = (
        select(users.c.id, users.c.name, entrants.c.score)
        .join_from(entrants, users)
        .join(attempts, attempts.c.user_id == users.c.id)
        .where(entrants.c.challenge_id == challenge_id, _finished(last_deal_id, since, without))
        .order_by(entrants.c.score.desc(), attempts.c.finished_at, users.c.id)
    )
    return tx.rows(found.limit(limit))


def _finished(last_deal_id: str, since: int, without: Collection[str]) -> ColumnElement[bool]:
    return and_(
        attempts.c.deal_id == last_deal_id,
        attempts.c.listed,
        attempts.c.score.is_not(None),
        attempts.c.finished_at > since,
        attempts.c.user_id.not_in(without),
        attempts.c.user_id.not_in(select(bans.c.user_id)),
    )
