"""Everything that is stored about one player, as one JSON download."""

from collections.abc import AsyncIterator
from typing import Any, NamedTuple

import orjson

from yachtclub import players
from yachtclub.admission import give_way
from yachtclub.friends import friendships, news
from yachtclub.games.game_file import game_file
from yachtclub.games.stored.repository import TableRepository
from yachtclub.refusals import Refusal
from yachtclub.rooms.views import joined_rooms, open_rooms
from yachtclub.rules import RULESETS, RuleError
from yachtclub.scores import stats
from yachtclub.store import Database, Tx
from yachtclub.store.queries import (
    admin_log,
    challenges,
    deals,
    games,
    leaderboards,
    pushes,
    reports,
    results,
    rooms,
    tournament_entries,
    tournaments,
    training,
    users,
)
from yachtclub.store.queries.users import User

FORMAT = 1
_GAMES_PER_READ = 5


class _Page(NamedTuple):
    files: list[dict[str, Any]]
    lost: list[dict[str, Any]]
    last: Any
    """The result that the next page follows."""


async def export(
    database: Database, repository: TableRepository, user_id: str
) -> AsyncIterator[bytes]:
    """One JSON object, in pieces: a long history is never in memory, or on a connection, whole."""
    account = orjson.dumps(await database.read(_account_data, repository, user_id))

    async def pieces() -> AsyncIterator[bytes]:
        yield account.removesuffix(b"}") + b',"games":['
        lost: list[dict[str, Any]] = []
        separator, last = b"", None
        while page := await database.read(_page_after, repository, user_id, last):
            lost, last = lost + page.lost, page.last
            if page.files:
                yield separator + b",".join(map(orjson.dumps, page.files))
                separator = b","
            await give_way()
        yield b'],"lost_games":' + orjson.dumps(lost) + b"}"

    return pieces()


def _page_after(tx: Tx, repository: TableRepository, user_id: str, last: Any) -> _Page | None:
    rows = results.after(tx, user_id, last, _GAMES_PER_READ)
    if not rows:
        return None
    page, game_ids = _Page([], [], rows[-1]), [row.game_id for row in rows]
    summaries = results.summaries_of(tx, game_ids, user_id)
    for result in rows:
        analysis = {"analysis": orjson.Fragment(summaries.get(result.game_id, "null"))}
        try:
            page.files.append({**game_file(repository.load(tx, result.game_id)), **analysis})
        except (Refusal, RuleError, LookupError, ValueError):
            # The reply has begun, so one game that cannot be replayed would cut off all the rest.
            page.lost.extend(each | analysis for each in _remains(tx, result))
    return page


def _remains(tx: Tx, result: Any) -> list[dict[str, Any]]:
    """What is known of a game without playing it again. Nothing if it has just been deleted."""
    return [
        {
            "id": game.id,
            "ruleset": game.ruleset,
            "deal": game.deal_id,
            "ended": result.ended,
            "total": seated[result.seat].total,
            "finished_at": result.finished_at,
        }
        for game, seated in games.get(tx, [result.game_id]).values()
    ]


def _account_data(tx: Tx, repository: TableRepository, user_id: str) -> dict[str, Any]:
    hosted, invited = open_rooms(tx, user_id)
    return {
        "format": FORMAT,
        "exported_at": tx.now,
        "account": _account(players.require(tx, user_id)),
        "sessions": users.session_times(tx, user_id),
        "friends": friendships.listing(tx, user_id),
        "rooms": hosted,
        "invited_rooms": invited,
        "joined_rooms": joined_rooms(tx, user_id),
        "left_rooms": rooms.exits_of(tx, user_id),
        "news": news.untold(tx, user_id),
        "push": {
            "devices": pushes.subscriptions_of(tx, user_id),
            "muted": pushes.muted(tx, user_id),
        },
        "reports": reports.made_by(tx, user_id),  # Those about them would expose reporters.
        "admin_actions": admin_log.about(tx, user_id),
        "boards": leaderboards.entries_of(tx, user_id),
        "attempts": deals.all_attempts_of(tx, user_id),
        "challenges": [made._asdict() for made in challenges.made_by(tx, user_id)],
        "entered": challenges.entries_of(tx, user_id),
        "tournaments": [hosted._asdict() for hosted in tournaments.hosted_by(tx, user_id)],
        "tournament_entries": tournament_entries.of_player(tx, user_id),
        "training": training.all_of(tx, user_id),
        "stats": {id: stats.report(tx, user_id, id, None) for id in RULESETS},
        "open_games": [game_file(table) for table in repository.load_live(tx, user_id)],
    }


def _account(user: User) -> dict[str, Any]:
    """The hash of a transfer code is a credential's, and stays on the server."""
    fields = user._asdict()
    return {"has_transfer_code": fields.pop("transfer_hash") is not None, **fields}
