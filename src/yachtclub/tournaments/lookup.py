"""Finding a tournament as a player may know it, and locking it for a change."""

import re

from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import tournaments
from yachtclub.store.queries.tournaments import Tournament

_TOURNAMENT_ID = re.compile(r"[0-9a-f]{20}")


def find(tx: Tx, tournament_id: str, viewer: str | None = None) -> Tournament:
    """With a block between the viewer and its host, it does not exist."""
    found = tournaments.get(tx, tournament_id) if _TOURNAMENT_ID.fullmatch(tournament_id) else None
    if found is None or (viewer and viewer in tournaments.unwelcome(tx, found)):
        raise Refusal("not_found")
    return found


def locked(tx: Tx, tournament_id: str, viewer: str | None = None) -> Tournament:
    if _TOURNAMENT_ID.fullmatch(tournament_id):
        tx.lock(f"tournament:{tournament_id}")
    return find(tx, tournament_id, viewer)
