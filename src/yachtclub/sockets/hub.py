"""This server's sockets: letting them in and out, and making up for notices that were lost."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial

from yachtclub.activity import Activity
from yachtclub.bus import Bus
from yachtclub.friends import awaited, news
from yachtclub.games import messages
from yachtclub.games.stored.access import may_watch
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.stored.stored_games import StoredGames
from yachtclub.games.table import Match
from yachtclub.matches.lifecycle import arrive_at
from yachtclub.notices import Notice
from yachtclub.refusals import Refusal
from yachtclub.sockets import presence
from yachtclub.sockets.connection import RESTARTING, SESSION_ENDED, TRY_AGAIN, Connection
from yachtclub.store import Database, Tx
from yachtclub.store.queries import connections
from yachtclub.store.queries.connections import ConnectionRow, GameStatus
from yachtclub.telemetry import SOCKETS

# Thousands at once, or in quick succession, would hold up every move.
_RECONCILED_AT_ONCE = 100
_RECONCILE_PAUSE_SECONDS = 0.25


class Hub:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        games: StoredGames,
        repository: TableRepository,
        activity: Activity,
    ) -> None:
        self.server_id = secrets.token_hex(8)
        self.unsaved_departures: dict[str, str] = {}
        """User ids by connection id, of closed sockets that the database still lists."""
        self._database = database
        self._activity = activity
        self._bus = bus
        self._games = games
        self._repository = repository
        self._connections: dict[str, Connection] = {}
        self._readers: set[Connection] = set()
        self._to_recheck: asyncio.Queue[Connection] = asyncio.Queue()

    def count_sockets(self) -> int:
        return len(self._connections)

    async def join(
        self, user_id: str, session_hash: str, at_table: str | None, max_sockets: float
    ) -> Connection:
        """The connection listens before the match is read, so no move falls between the two.

        A page gives `at_table`: the id of the game that it shows, or "".
        """
        connection = Connection(self._bus, user_id, at_table, self._to_recheck.put_nowait)
        row = ConnectionRow(connection.id, self.server_id, user_id, session_hash, at_table)
        SOCKETS.inc()

        def register(tx: Tx) -> list[Notice]:
            status, present = presence.connect(tx, row, max_sockets)
            notices = news.notices_for(tx, user_id) if status.has_news else []
            # A page elsewhere may have slept through the start.
            if status.tournament_game and at_table not in (None, status.tournament_game):
                with suppress(Refusal):  # Its dice may have been lost with a key.
                    table = self._repository.load(tx, status.tournament_game)
                    notices.append(messages.of_game(table, table.game.version, tx.now))
            if status.may_be_awaited:
                notices.append(awaited.notice_for(tx, user_id))
            if status.match_id is None:
                return notices
            match = arrive_at(tx, self._repository, user_id, status.match_id)
            tx.after_commit.append(partial(self._repository.cache.put, match))
            view = messages.of_game(match, match.game.version, tx.now)
            return [view, *present, *notices]

        try:
            notices = await self._database.write(register)
        except BaseException:
            await self.leave(connection)
            raise
        self._connections[connection.id] = connection
        connection.greet(notices)
        return connection

    def join_as_reader(self, address: str, most_of_address: float, most: float) -> Connection:
        """A reader has no row, so their limits are this process's own."""
        of_address = sum(reader.address == address for reader in self._readers)
        if len(self._readers) >= most or of_address >= most_of_address:
            raise Refusal("too_many_readers")
        connection = Connection(self._bus, None, "", self._to_recheck.put_nowait)
        connection.address = address
        self._readers.add(connection)
        self._connections[connection.id] = connection
        SOCKETS.inc()
        return connection

    async def leave(self, connection: Connection) -> None:
        connection.close(TRY_AGAIN)
        self._connections.pop(connection.id, None)
        SOCKETS.dec()
        if connection.user_id is None:
            self._readers.remove(connection)
            return
        if connection.closed.result() == RESTARTING:
            # A write for each would hold up the stop. `save_stop` removes them all at once.
            self.unsaved_departures[connection.id] = connection.user_id
            return
        try:
            if await self._database.write(presence.disconnect, connection.id, connection.user_id):
                self._activity.note_dropped_search(connection.user_id)
        except Refusal:
            self.unsaved_departures[connection.id] = connection.user_id

    async def save_stop(self) -> None:
        """If the database is down, this server's sockets expire with its heartbeat."""
        await self._database.write(connections.remove_of_server, self.server_id)

    async def show(self, connection: Connection, game_id: str) -> None:
        """The page has gone to this game's table or, with "", away from any."""
        if connection.user_id:
            await self._database.write(connections.set_table, connection.id, game_id)
        if connection.table and connection.table != game_id:
            connection.unfollow(connection.table)
        connection.table = game_id

    async def watch(self, connection: Connection, game_id: str) -> None:
        """Sends the game as it stands, even to a socket that has had it."""
        if self._repeat_greeting(connection, game_id):
            return
        table = await self._games.read(game_id, connection.user_id)
        if table.match is None or table.seat_of(connection.user_id) is None:
            # Access came first. Now subscribe, and read again so that nothing falls between.
            connection.watch(game_id)
            table = await self._games.read(game_id, connection.user_id)
        seen = connection.follow(game_id)
        seen.presence = ""
        if seen.revision == table.revision:
            seen.revision -= 1
        connection.hear(messages.of_game(table, table.game.version, self._database.now()))
        if table.match:
            for notice in await self._database.read(presence.notices_at, game_id):
                connection.hear(notice)

    def _repeat_greeting(self, connection: Connection, game_id: str) -> bool:
        """A page asks for its match on connecting or being paired, when it has just been sent."""
        seen, table = connection.followed.get(game_id), self._repository.cache.get(game_id)
        if not (connection.was_just_greeted_with(game_id) and seen and seen.presence):
            return False
        if table is None or table.revision != seen.revision:
            return False
        connection.send(messages.of_game(table, table.game.version, self._database.now()).text)
        connection.send(seen.presence)
        return True

    async def reconcile(self) -> None:
        """Compares what each socket was sent with the database."""
        everyone = list(self._connections.values())
        for start in range(0, len(everyone), _RECONCILED_AT_ONCE):
            if start:
                await asyncio.sleep(_RECONCILE_PAUSE_SECONDS)
            await self._check(everyone[start : start + _RECONCILED_AT_ONCE])

    async def recheck(self) -> None:
        """Waits for sockets that may have lost a right, which `reconcile` would come to later."""
        some = {await self._to_recheck.get()}
        while len(some) < _RECONCILED_AT_ONCE and not self._to_recheck.empty():
            some.add(self._to_recheck.get_nowait())
        await self._check([each for each in some if each.id in self._connections])

    async def _check(self, some: list[Connection]) -> None:
        await self._check_sessions([each for each in some if each.user_id])
        await self._check_games(some)

    async def _check_sessions(self, some: list[Connection]) -> None:
        sessions = await self._database.read(connections.sessions_of, [c.id for c in some])
        for connection in some:
            session = sessions.get(connection.id)
            if session is None:
                # The others took this server for dead, and struck its sockets off.
                connection.close(TRY_AGAIN)
            elif not session.signed_in:
                connection.close(SESSION_ENDED, "banned" if session.banned else "")
            elif session.match_id and session.match_id not in connection.followed:
                connection.follow(session.match_id)

    async def _check_games(self, some: list[Connection]) -> None:
        following = [
            (connection, game_id, seen, seen.presence)
            for connection in some
            for game_id, seen in connection.followed.items()
        ]
        watching = {(c.user_id, game_id) for c, game_id, seen, _ in following if seen.watched}
        game_ids = {game_id for _, game_id, _, _ in following}
        statuses, barred = await self._database.read(_statuses, game_ids, watching)
        for connection, game_id, seen, presence_before in following:
            status = statuses.get(game_id)
            if status is None or (connection.user_id, game_id) in barred:
                connection.unfollow(game_id)
                connection.send_refusal(Refusal("not_found", game_id=game_id))
                continue
            if status.revision > seen.revision:
                await self._catch_up(connection, game_id, seen.version)
            # A presence notice that came during the read is newer than what was read.
            if seen.presence == presence_before:
                for notice in presence.notices_of(status, self._database.now()):
                    connection.hear(notice)

    async def _catch_up(self, connection: Connection, game_id: str, version: int | None) -> None:
        with suppress(Refusal):
            table = await self._games.read(game_id, connection.user_id)
            since = table.game.version if version is None else version
            connection.hear(messages.of_game(table, since, self._database.now()))


def _statuses(
    tx: Tx, game_ids: set[str], watching: set[tuple[str | None, str]]
) -> tuple[dict[str, GameStatus], set[tuple[str | None, str]]]:
    """The games, and the watchers who may no longer watch."""
    statuses = connections.game_statuses(tx, game_ids)
    barred = {
        (user_id, game_id)
        for user_id, game_id in watching
        if (game := statuses.get(game_id))
        and game.finished_at is None
        and not may_watch(tx, game.user_ids, user_id, _match_of(game))
    }
    return statuses, barred


def _match_of(game: GameStatus) -> Match | None:
    return Match.model_validate_json(game.match) if game.match else None
