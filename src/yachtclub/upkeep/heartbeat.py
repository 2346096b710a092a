"""Each server's sign of life. A gap in all of them is an outage, which costs no player time."""

import asyncio

import structlog

from yachtclub.refusals import Refusal
from yachtclub.store import Database, Tx
from yachtclub.store.database import retrying
from yachtclub.store.queries import connections, games, tournaments, waits

log = structlog.get_logger(__name__)

_STEP_BACK_MS = 1000
_ANSWER_SECONDS = 3


def keep_time(tx: Tx, database: Database) -> None:
    """Comes before a beat. If the clock has stepped back, whatever is running goes back with it."""
    # Read before the clock is, so that no other server's beat in between seems to be in the future.
    last = connections.last_beat(tx)
    database.set_clock(tx)
    if last - tx.now > _STEP_BACK_MS:
        tx.lock("outage")
        if (step := connections.site_silence(tx)) < -_STEP_BACK_MS:
            tx.after_commit.append(
                lambda: log.warning("the clock stepped back", milliseconds=-step)
            )
            _postpone(tx, step)
            tx.attempt(lambda: waits.move(tx, step))


def beat(tx: Tx, server_id: str, outage_ms: int = connections.OUTAGE_MS) -> None:
    """A server writes only its own row, so no heartbeat waits for another."""
    if connections.site_silence(tx) > outage_ms:
        # Every server finds the gap, and only the first may make up for it.
        tx.lock("outage")
        if (gap := connections.site_silence(tx)) > outage_ms:
            tx.after_commit.append(
                lambda: log.info("deadlines moved after an outage", milliseconds=gap)
            )
            _postpone(tx, gap)
    connections.beat(tx, server_id)


def beat_as_only_server(tx: Tx, server_id: str) -> None:
    """At its start. Any other server on record has died, so the site was down until now."""
    beat(tx, server_id, outage_ms=0)
    connections.remove_other_servers(tx, server_id)


def _postpone(tx: Tx, by: int) -> None:
    games.postpone_deadlines(tx, by)
    tournaments.postpone_deadlines(tx, by)
    connections.postpone_servers(tx, by)


class Readiness:
    """Whether the database takes a heartbeat. It still answers reads when full or locked."""

    def __init__(self, database: Database, server_id: str) -> None:
        self._database = database
        self._server_id = server_id
        self._trial: asyncio.Task[bool] | None = None

    async def is_ready(self) -> bool:
        """Anyone may ask, so all who ask at once share one write."""
        if self._trial is None or self._trial.done():
            self._trial = asyncio.create_task(self._try_a_write())
        done, _ = await asyncio.wait([self._trial], timeout=_ANSWER_SECONDS)
        return any(trial.result() for trial in done)

    async def _try_a_write(self) -> bool:
        try:
            await retrying(lambda: self._database.write_once(self._beat, urgent=True))
        except Refusal:
            return False
        return True

    def _beat(self, tx: Tx) -> None:
        keep_time(tx, self._database)
        beat(tx, self._server_id)
