"""The short waits other than turns: in the queue, in a room, and before a player seems offline."""

from sqlalchemy import update

from yachtclub.store.schema import departures, rooms, tickets, users
from yachtclub.store.transaction import Tx


def move(tx: Tx, by: int) -> None:
    """For a clock that has stepped back, which leaves them in the future."""
    for time in (tickets.c.since, rooms.c.expires_at, departures.c.ends_at, users.c.queue_after):
        tx.run(update(time.table).where(time > tx.now).values({time: time + by}))
