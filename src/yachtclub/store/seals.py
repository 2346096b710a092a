"""The sealed secrets of live games."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update

from yachtclub.store.schema import games, live_seats
from yachtclub.store.transaction import Tx


def without_prefix(tx: Tx, prefixes: Sequence[str]) -> dict[str, str]:
    """By game id, the secrets that begin with none of these."""
    live = games.c.id.in_(select(live_seats.c.game_id))
    others = [~games.c.secret.startswith(prefix) for prefix in prefixes]
    return dict(tx.rows(select(games.c.id, games.c.secret).where(live, *others)))


def replace(tx: Tx, game_id: str, secret: str) -> None:
    tx.run(update(games).filter_by(id=game_id).values(secret=secret))


def remove_game(tx: Tx, game_id: str) -> None:
    tx.run(delete(games).filter_by(id=game_id))
