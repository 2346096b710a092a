"""Who may read a game that is in the database."""

from collections.abc import Collection

from yachtclub.friends import friendships
from yachtclub.games.table import Table
from yachtclub.store import Tx, deals


def may_read(tx: Tx, table: Table, viewer: str | None, finished_deal: str | None = None) -> bool:
    """`finished_deal` is one that the viewer has shown, by a token, that they completed."""
    if viewer in table.accounts.values():
        return True
    if not table.kind.stored or table.kind.private:
        return False
    if table.deal and not table.deal.revealed and table.deal.id != finished_deal:
        own = deals.attempt_of(tx, table.deal.id, viewer)
        if own is None or own.score is None:
            return False
    return bool(table.game.ended) or may_watch(tx, table.accounts.values(), viewer)


def may_watch(tx: Tx, player_ids: Collection[str], viewer: str | None) -> bool:
    """A live game is for its players and their friends, unless one of them is blocked."""
    if viewer is None or viewer in player_ids:
        return viewer is not None
    return any(friendships.are_friends(tx, viewer, id) for id in player_ids) and not any(
        friendships.either_blocks(tx, viewer, id) for id in player_ids
    )
