"""The blocks around the queue, for the chores that would read them several times a second."""

from collections.abc import Collection

from yachtclub.clock import SECOND
from yachtclub.store import Tx
from yachtclub.store.queries import relations

_KEPT_FOR = 3 * SECOND


class RecentBlocks:
    """They may be a few seconds old, so a pairing reads them anew. Threads may share this."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[int, set[str]]] = {}

    def around(self, tx: Tx, user_ids: Collection[str]) -> dict[str, set[str]]:
        """As `relations.blocks_around`, but it may name other players too.

        Players with no blocks cost little to ask about, so a first block counts at once.
        """
        known = {id: each for id, each in self._known.items() if 0 <= tx.now - each[0] < _KEPT_FOR}
        read = relations.blocks_around(tx, [id for id in user_ids if id not in known])
        self._known = known = known | {id: (tx.now, others) for id, others in read.items()}
        return {id: others for id, (_, others) in known.items()}
