"""Who may read a game that is in the database."""

from collections.abc import Collection

from yachtclub.friends import friendships
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Match, Table
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import deals


def load_readable(
    tx: Tx,
    repository: TableRepository,
    game_id: str,
    viewer: str | None,
    finished_deal: str | None = None,
) -> Table:
    """To someone who may not read a game, it does not exist."""
    table = repository.load(tx, game_id)
    if not may_read(tx, table, viewer, finished_deal):
        raise Refusal("not_found")
    return table


def may_read(tx: Tx, table: Table, viewer: str | None, finished_deal: str | None = None) -> bool:
    """`finished_deal` is one that the viewer has shown, by a token, that they completed."""
    if viewer in table.accounts.values():
        return True
    if not table.kind.stored or table.kind.private or (table.deal and table.deal.is_secret):
        return False
    if table.deal and not table.deal.revealed and table.deal.id != finished_deal:
        own = deals.attempt_of(tx, table.deal.id, viewer)
        if own is None or own.score is None:
            return False
    if table.game.ended:
        return True
    return may_watch(tx, table.accounts.values(), viewer, table.match)


def may_watch(tx: Tx, player_ids: Collection[str], viewer: str | None, match: Match | None) -> bool:
    """A live game is for its players and their friends or, with a watch link, for anyone.

    A block between the viewer and any player rules the viewer out.
    """
    invited = match is not None and (match.watch_link or viewer in match.left_out)
    if viewer is None:
        return invited
    if viewer in player_ids:
        return True
    welcome = invited or any(friendships.are_friends(tx, viewer, id) for id in player_ids)
    return welcome and not any(friendships.either_blocks(tx, viewer, id) for id in player_ids)
