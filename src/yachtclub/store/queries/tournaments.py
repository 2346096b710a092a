"""Tournaments, and how far each one has come."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, exists, func, insert, or_, select, update

from yachtclub.store.queries import relations
from yachtclub.store.queries.rooms import Pace
from yachtclub.store.queries.users import holds_one_of
from yachtclub.store.schema import attempts, deals, tournaments, users
from yachtclub.store.schema import tournament_entries as entries
from yachtclub.store.transaction import Tx

Stage = Literal["waiting", "seating", "open", "closing", "break", "judging", "stopping", "finished"]
"""tournaments/rounds.py leads from each to the next."""


class Tournament(NamedTuple):
    id: str
    deal_id: str
    host_id: str | None
    """None once that account is deleted."""
    title: str | None
    clock: Pace
    round_ms: int
    created_at: int
    starts_at: int | None
    """None while it waits for its host. From the start on, when that was."""
    entry_closed: bool = False
    number: int = 1
    """Its place in a run of tournaments that keep their entrants."""
    next_id: str | None = None
    stage: Stage = "waiting"
    due_at: int | None = None
    """When the wait, the round or the break ends. None during a pause."""
    paused_with: int | None = None
    """During a pause, the milliseconds that the round or the break has left."""
    called_off: bool = False
    fact: str | None = None
    """JSON about the last round that closed: see tournaments/facts.py."""
    revision: int = 0


_TOURNAMENTS = select(*tournaments.c[Tournament._fields])
_GET = _TOURNAMENTS.where(tournaments.c.id == bindparam("id"))
_WITH_DEAL = tournaments.join(deals)
_TIMED = tournaments.c.stage.in_(("open", "break"))
_UNDER_WAY = tournaments.c.stage.in_(("seating", "open", "closing", "break", "judging", "stopping"))
_IN_IT = (entries.c.tournament_id == tournaments.c.id) & (entries.c.state == "entered")
_THINKING = _IN_IT & (entries.c.scored < deals.c.round) & ~entries.c.away
_UNJUDGED = attempts.c.score.is_not(None) & attempts.c.loss.is_(None)
_DUE = (
    select(tournaments.c.id)
    .select_from(_WITH_DEAL)
    .where(_UNDER_WAY | (tournaments.c.stage == "waiting"))
    .where(
        or_(
            tournaments.c.due_at <= bindparam("now"),
            tournaments.c.stage.in_(("seating", "closing", "stopping")),
            (tournaments.c.stage == "judging")
            & ~exists().where(attempts.c.deal_id == deals.c.id, _UNJUDGED),
            (tournaments.c.stage == "open")
            & tournaments.c.paused_with.is_(None)
            & ~exists().where(_THINKING)
            & (exists().where(_IN_IT, entries.c.scored >= deals.c.round) | ~exists().where(_IN_IT)),
        )
    )
)
_IS_DUE = _DUE.where(tournaments.c.id == bindparam("id"))
_ANY_UNDER_WAY = select(exists().where(_UNDER_WAY))
_PULSES = (
    select(tournaments.c.id, tournaments.c.revision)
    .add_columns(select(func.count()).where(_THINKING).scalar_subquery())
    .add_columns(select(func.sum(entries.c.scored + 1)).where(_IN_IT).scalar_subquery())
    .select_from(_WITH_DEAL)
    .where(tournaments.c.id.in_(bindparam("ids")))
)
_TO_JUDGE = (
    select(attempts.c.game_id)
    .join_from(tournaments, attempts, attempts.c.deal_id == tournaments.c.deal_id)
    # While a round closes, its timeouts come first.
    .where(tournaments.c.stage.in_(("open", "judging")), _UNJUDGED)
)
_WITH_HOST = _TOURNAMENTS.add_columns(users.c.name).join(users, users.c.id == tournaments.c.host_id)


def add(tx: Tx, tournament: Tournament) -> None:
    tx.run(insert(tournaments), tournament._asdict())


def get(tx: Tx, tournament_id: str) -> Tournament | None:
    row = tx.row(_GET, id=tournament_id)
    return Tournament(*row) if row else None


def change(tx: Tx, tournament_id: str, **values: Any) -> None:
    """With no values, it only tells the boards that something about it has changed."""
    changed = update(tournaments).filter_by(id=tournament_id)
    tx.run(changed.values(revision=tournaments.c.revision + 1, **values))


def unwelcome(tx: Tx, tournament: Tournament) -> set[str]:
    """Those who have a block with its host."""
    return relations.blocked_either_way(tx, tournament.host_id) if tournament.host_id else set()


def due(tx: Tx) -> list[str]:
    """Those that can take a step now."""
    return tx.values(_DUE, now=tx.now)


def any_under_way(tx: Tx) -> bool:
    return bool(tx.value(_ANY_UNDER_WAY))


def is_due(tx: Tx, tournament_id: str) -> bool:
    return bool(tx.values(_IS_DUE, now=tx.now, id=tournament_id))


def pulses(tx: Tx, tournament_ids: Collection[str]) -> dict[str, tuple[int, ...]]:
    """By id, a value that changes with each step, each score, and who is waited for."""
    return {id: tuple(pulse) for id, *pulse in tx.rows(_PULSES, ids=list(tournament_ids))}


def to_judge(tx: Tx) -> list[str]:
    """The completed games whose loss is not known yet."""
    return tx.values(_TO_JUDGE)


def postpone_deadlines(tx: Tx, gap: int) -> None:
    """The start is an appointment, and stays. One that a stalled transaction holds is left out."""
    running = select(tournaments.c.id).where(_TIMED, tournaments.c.due_at.is_not(None))
    free = tournaments.c.id.in_(running.with_for_update(key_share=True, skip_locked=True))
    later = {"due_at": tournaments.c.due_at + gap, "revision": tournaments.c.revision + 1}
    tx.run(update(tournaments).where(free).values(later))


def hosted_by(tx: Tx, user_id: str, unfinished: bool = False) -> list[Tournament]:
    own = _TOURNAMENTS.filter_by(host_id=user_id).order_by(*tournaments.c["created_at", "id"])
    found = tx.rows(own.where(tournaments.c.stage != "finished") if unfinished else own)
    return [Tournament(*row) for row in found]


def of_player(tx: Tx, user_id: str, ended_after: int, limit: int) -> list[Tournament]:
    """Those that they host or are in. The unfinished ones come first, and then the newest."""
    entered = select(entries.c.tournament_id).filter_by(user_id=user_id, state="entered")
    hosted = select(tournaments.c.id).filter_by(host_id=user_id).correlate(None)
    found = (
        _TOURNAMENTS.select_from(_WITH_DEAL)
        .where(tournaments.c.id.in_(entered.union(hosted)), deals.c.closes_at > ended_after)
        .order_by(deals.c.closes_at.desc(), tournaments.c.created_at.desc(), tournaments.c.id)
    )
    return [Tournament(*row) for row in tx.rows(found.limit(limit))]


def forget_host(tx: Tx, user_id: str) -> None:
    """A title is its host's own text, so it goes with their account."""
    tx.run(update(tournaments).filter_by(host_id=user_id).values(host_id=None, title=None))


def remove_title(tx: Tx, host_id: str, title: str) -> None:
    """From all of the host's tournaments, since playing again copies the title."""
    tx.run(update(tournaments).filter_by(host_id=host_id, title=title).values(title=None))


def newly_titled(tx: Tx, parts: Collection[str], offset: int, limit: int) -> Sequence[Any]:
    """Rows with the host's `name` too. Given `parts`, a title must hold one."""
    title = tournaments.c.title
    found = _WITH_HOST.where(holds_one_of(title, parts) if parts else title.is_not(None))
    found = found.order_by(tournaments.c.created_at.desc(), tournaments.c.id)
    return tx.rows(found.offset(offset).limit(limit))


def with_host(tx: Tx, tournament_id: str) -> Sequence[Any]:
    """Its row as `newly_titled` gives one, if there is such a tournament and it has a host."""
    return tx.rows(_WITH_HOST.where(tournaments.c.id == tournament_id))
