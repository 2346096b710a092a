"""What ties a token game to the database: current names, its deal and rival, and a history.

A token game goes on without the database, so nothing here waits long for it, or fails with it.
"""

import asyncio

import structlog

from yachtclub.games.stored.repository import TableRepository, is_archived
from yachtclub.games.table import Seat, Table
from yachtclub.games.token import token_games
from yachtclub.refusals import Refusal
from yachtclub.store import Database, Tx
from yachtclub.store.queries import users

log = structlog.get_logger(__name__)

_REFRESH_SECONDS = 1
_ARCHIVE_SECONDS = 2


async def refreshed(database: Database, repository: TableRepository, table: Table) -> Table:
    """A token holds names and its deal as they were when it was sealed, and only a rival's id."""

    def refresh(tx: Tx) -> Table:
        deal = repository.deals.current(tx, table.deal) if table.deal else None
        rival = repository.load_rival(tx, table.rival.id, deal) if table.rival else None
        current = table._replace(seats=_current_seats(tx, table.seats), deal=deal, rival=rival)
        return token_games.end_if_overdue(current, tx.now)

    if not (table.deal or table.rival or any(seat.user for seat in table.seats)):
        return table
    try:
        async with asyncio.timeout(_REFRESH_SECONDS):
            return await database.read(refresh)
    except Refusal as refusal:
        if refusal.code == "bad_token":
            raise
        return table
    except TimeoutError:
        return table


async def archive(database: Database, repository: TableRepository, table: Table) -> bool:
    """Copies a finished game into its owner's history. False if that is still to be done."""
    if not (table.owner and table.game.ended):
        return True
    try:
        async with asyncio.timeout(_ARCHIVE_SECONDS):
            # Reading an old game again must not wait for the write lock.
            if not await database.read(is_archived, table):
                await database.write(repository.archive, table, table.owner)
    except Exception as error:
        log.warning("finished game not copied", reason=repr(error))
        return False
    return True


def _current_seats(tx: Tx, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    def current(user_id: str) -> Seat:
        user = users.find(tx, id=user_id)
        return Seat(user.id, user.name) if user else Seat(deleted=True)

    return tuple(current(seat.user) if seat.user else seat for seat in seats)
