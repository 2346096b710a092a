"""Downloads: the record of one game, and everything that is stored about one player."""

from collections.abc import AsyncIterator
from typing import Any

import orjson
from typing_extensions import TypedDict

from yachtclub.community import accounts, friends, stats
from yachtclub.play import rooms
from yachtclub.play.ledger import Ledger
from yachtclub.play.sitting import Sitting
from yachtclub.play.views import MoveView, View, move_views, view
from yachtclub.rules import RULESETS
from yachtclub.store import Database, Tx, boards, games, users

FORMAT = 1
_GAMES_PER_READ = 20


class Start(TypedDict):
    sheets: list[dict[str, int | None]]
    dice: list[int] | None
    rolls_left: int


class Record(TypedDict):
    format: int
    game: View
    moves: list[MoveView]
    start: Start | None
    finished_at: int | None


def record(sitting: Sitting) -> Record:
    game = sitting.game
    sheets = [dict(zip(game.ruleset.category_ids, s, strict=True)) for s in game.start.sheets]
    dice = list(game.start.dice) if game.start.dice else None
    start = Start(sheets=sheets, dice=dice, rolls_left=game.start.rolls_left)
    return {
        "format": FORMAT,
        "game": view(sitting),
        "moves": move_views(game.ruleset, game.moves),
        "start": start if sitting.retried else None,
        "finished_at": sitting.finished_at,
    }


async def export(database: Database, ledger: Ledger, user_id: str) -> AsyncIterator[bytes]:
    """One JSON object, in pieces: a long history is never in memory, or on a connection, whole."""
    account = orjson.dumps(await database.read(_account_data, ledger, user_id))

    async def pieces() -> AsyncIterator[bytes]:
        yield account.removesuffix(b"}") + b',"games":['
        cursor = 0
        while page := await database.read(_page_of_records, ledger, user_id, cursor):
            yield (b"," if cursor else b"") + b",".join(map(orjson.dumps, page.values()))
            cursor = max(page)
        yield b"]}"

    return pieces()


def _page_of_records(tx: Tx, ledger: Ledger, user_id: str, after: int) -> dict[int, Record]:
    page = games.finished_by(tx, user_id, after, _GAMES_PER_READ)
    return {cursor: record(ledger.from_row(row)) for cursor, row in page}


def _account_data(tx: Tx, ledger: Ledger, user_id: str) -> dict[str, Any]:
    hosting, _ = rooms.open_for(tx, user_id)
    return {
        "format": FORMAT,
        "exported_at": tx.now,
        "account": accounts.require(tx, user_id)._asdict(),
        "sessions": users.session_times(tx, user_id),
        "friends": friends.listing(tx, user_id),
        "rooms": hosting,
        "boards": boards.entries_of(tx, user_id),
        "stats": {id: stats.report(tx, user_id, id, None) for id in RULESETS},
        "open_games": [record(sitting) for sitting in ledger.load_open(tx, user_id)],
    }
