"""Finding nickname accounts: those whose limits must change, and those that nobody would miss."""

from collections.abc import Collection

from sqlalchemy import exists, func, or_, select

from yachtclub.store import schema
from yachtclub.store.queries.users import NICKNAME_ISSUER, in_rooms
from yachtclub.store.schema import relations, seats, users
from yachtclub.store.transaction import Tx

_NICKNAMES = select(users.c.id).where(users.c.issuer == NICKNAME_ISSUER)
_ENTRIES = schema.tournament_entries.c
_HAS_SOMETHING = or_(
    *(
        exists().where(table.c.user_id == users.c.id)
        for table in (schema.results, schema.attempts, schema.entrants, schema.puzzle_answers)
    ),
    exists().where(_ENTRIES.user_id == users.c.id, _ENTRIES.state == "entered"),
    exists().where(schema.tournaments.c.host_id == users.c.id),
    exists().where(seats.c.user_id == users.c.id, seats.c.slot.is_not(None)),
    exists().where(relations.c.user_id == users.c.id, relations.c.kind == "friend"),
    in_rooms(users.c.id),
    users.c.admin_since.is_not(None),
)


def limitable(tx: Tx, limited: bool) -> list[str]:
    return tx.values(_NICKNAMES.filter_by(limitable=True, limited=limited))


def abandoned(
    tx: Tx, made_before: int, seen_before: str, kept: Collection[str], only: str | None = None
) -> list[str]:
    """At most 100. `kept` has ids and friend codes, and `only` is the one id to look at."""
    found = _NICKNAMES.where(
        users.c.created_at < made_before,
        func.coalesce(users.c.seen_on, "") < seen_before,
        users.c.id.not_in(kept),
        users.c.friend_code.not_in(kept),
        ~_HAS_SOMETHING,
    )
    return tx.values(found.filter_by(id=only) if only else found.limit(100))
