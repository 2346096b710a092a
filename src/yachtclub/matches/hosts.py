"""What the host of a room's match can do at its table."""

from yachtclub.games import turn_clock
from yachtclub.games.stored.access import load_readable
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Table
from yachtclub.games.views import view
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import connections


def start_clock(tx: Tx, repository: TableRepository, game_id: str, user_id: str) -> Table:
    """Starts a table of three or more without those who have not come. They can still join in.

    While the host is one of them, any player can.
    """
    before = load_readable(tx, repository, game_id, user_id)
    match = before.require_match()
    if before.started or before.game.ended:
        return before
    host_plays = before.seat_of(match.host) in before.people
    host_decides = host_plays and connections.at_table(tx, match.host or "", game_id)
    if before.seat_of(user_id) not in before.people or (host_decides and user_id != match.host):
        raise Refusal("not_the_host")
    if not before.is_large:
        raise Refusal("bad_action", view(before))
    return repository.save(tx, before, turn_clock.start(before, match, tx.now))


def set_watch_link(
    tx: Tx, repository: TableRepository, game_id: str, user_id: str, on: bool
) -> Table:
    before = load_readable(tx, repository, game_id, user_id)
    match = before.require_match()
    if user_id != match.host:
        raise Refusal("not_the_host")
    if on == match.watch_link:
        return before
    return repository.save(tx, before, before._replace(match=match.changed(watch_link=on)))
