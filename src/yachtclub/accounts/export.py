"""Everything that is stored about one player, as one JSON download."""

from collections.abc import AsyncIterator
from typing import Any

import orjson

from yachtclub import players
from yachtclub.admission import give_way
from yachtclub.friends import friendships, news
from yachtclub.games.game_file import game_file
from yachtclub.games.stored.repository import TableRepository
from yachtclub.rooms.views import joined_rooms, open_rooms
from yachtclub.rules import RULESETS
from yachtclub.scores import stats
from yachtclub.store import Database, Tx
from yachtclub.store.queries import (
    admin_log,
    challenges,
    deals,
    leaderboards,
    reports,
    results,
    rooms,
    training,
    users,
)

FORMAT = 1
_GAMES_PER_READ = 5


async def export(
    database: Database, repository: TableRepository, user_id: str
) -> AsyncIterator[bytes]:
    """One JSON object, in pieces: a long history is never in memory, or on a connection, whole."""
    account = orjson.dumps(await database.read(_account_data, repository, user_id))

    def page_after(tx: Tx, cursor: int) -> tuple[list[dict[str, Any]], int]:
        game_ids = results.game_ids_after(tx, user_id, cursor, _GAMES_PER_READ)
        tables = repository.load_all(tx, game_ids.values())
        summaries = results.summaries_of(tx, game_ids.values(), user_id)
        files = [
            {**game_file(table), "analysis": orjson.Fragment(summaries.get(table.game.id, "null"))}
            for table in tables
        ]
        return files, max(game_ids, default=cursor)

    async def pieces() -> AsyncIterator[bytes]:
        yield account.removesuffix(b"}") + b',"games":['
        separator, (files, cursor) = b"", await database.read(page_after, 0)
        while files:
            yield separator + b",".join(map(orjson.dumps, files))
            await give_way()
            separator, (files, cursor) = b",", await database.read(page_after, cursor)
        yield b"]}"

    return pieces()


def _account_data(tx: Tx, repository: TableRepository, user_id: str) -> dict[str, Any]:
    hosted, invited = open_rooms(tx, user_id)
    return {
        "format": FORMAT,
        "exported_at": tx.now,
        "account": players.require(tx, user_id)._asdict(),
        "sessions": users.session_times(tx, user_id),
        "friends": friendships.listing(tx, user_id),
        "rooms": hosted,
        "invited_rooms": invited,
        "joined_rooms": joined_rooms(tx, user_id),
        "left_rooms": rooms.exits_of(tx, user_id),
        "news": news.untold(tx, user_id),
        "reports": reports.made_by(tx, user_id),  # Those about them would expose reporters.
        "admin_actions": admin_log.about(tx, user_id),
        "boards": leaderboards.entries_of(tx, user_id),
        "attempts": deals.all_attempts_of(tx, user_id),
        "challenges": [made._asdict() for made in challenges.made_by(tx, user_id)],
        "entered": challenges.entries_of(tx, user_id),
        "training": training.all_of(tx, user_id),
        "stats": {id: stats.report(tx, user_id, id, None) for id in RULESETS},
        "open_games": [game_file(table) for table in repository.load_live(tx, user_id)],
    }
