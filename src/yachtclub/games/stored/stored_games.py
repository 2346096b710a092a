"""Reading stored games and moving in them. The database decides; the cache only saves reading."""

from collections.abc import Callable
from contextlib import suppress

from yachtclub import players
from yachtclub.games import turn_clock, turns
from yachtclub.games.analysis.summary import analyse
from yachtclub.games.kinds import CLAIMED_ATTEMPT, RANKED_SOLO
from yachtclub.games.stored import rivals
from yachtclub.games.stored.access import load_readable
from yachtclub.games.stored.repository import Change, TableRepository
from yachtclub.games.table import Seat, Table, new_game
from yachtclub.games.views import view
from yachtclub.refusals import Refusal
from yachtclub.rules import Action, Leave, Position, Roll, Ruleset
from yachtclub.solver_pool import SolverPool
from yachtclub.store import Conflict, Database, Tx
from yachtclub.store.database import retrying
from yachtclub.store.queries import games


class StoredGames:
    def __init__(self, database: Database, repository: TableRepository, pool: SolverPool) -> None:
        self._pool = pool
        self._database = database
        self._repository = repository
        self._cache = repository.cache
        self._save_in_group = database.group_commit(repository.save_all)

    def start_solo(
        self, tx: Tx, user_id: str, ruleset: Ruleset, rival_id: str | None = None
    ) -> Table:
        """Starts a ranked game, and abandons the player's open one of this ruleset."""
        tx.lock_players(user_id)
        user, slot = players.require(tx, user_id), f"solo:{ruleset.id}"
        rival = rivals.choose(tx, self._repository, rival_id, user_id, ruleset)
        if open_id := games.live_games(tx, user_id).get(slot):
            old = self._repository.load(tx, open_id)
            self._repository.save(tx, old, old._replace(game=old.game.play(Leave("abandoned"))))
        table = Table(
            new_game(Position.opening(ruleset)),
            RANKED_SOLO,
            (Seat(user.id, user.name),),
            rival=rival,
        )
        self._repository.add(tx, table, slot)
        return table

    async def read(
        self, game_id: str, viewer: str | None, finished_deal: str | None = None
    ) -> Table:
        table = await self._database.read(
            lambda tx: load_readable(tx, self._repository, game_id, viewer, finished_deal)
        )
        self._cache.put(table)
        if table.deal and table.deal.is_secret:
            self._cache.note_round(table.deal)
        return table

    async def read_as_player(self, game_id: str, user_id: str, version: int | None) -> Table:
        """For a hold, which is not stored: the cache will do, if it is at `version`."""
        cached = self._cache.get(game_id)
        is_current = cached and not cached.game.ended and version == cached.game.version
        if cached and is_current and cached.seat_of(user_id) is not None:
            return cached
        return await self.read(game_id, user_id)

    async def move(
        self, game_id: str, user_id: str | None, version: int | None, action: Action
    ) -> Table:
        """Returns once the move is committed, and everyone at the game has been told."""

        def play(table: Table) -> Change:
            seat = table.require_seat(user_id)
            now = self._database.now()
            if _is_too_late(table, now) and not table.game.ended:
                raise Refusal("deal_closed")
            if isinstance(action, Roll) and version == table.game.version and _is_too_early(table):
                raise Refusal("round_not_open", view(table))
            if table.match:
                return Change(
                    table, turn_clock.after_command(table, table.match, seat, version, action, now)
                )
            return Change(table, table._replace(game=turns.command(table, seat, version, action)))

        cached = self._cache.get(game_id)
        # A deal or a rival can change while the game's revision stays the same. A tournament's deal
        # only opens more rounds, so an old copy of it allows nothing that a new one refuses.
        fixed = cached and (cached.tournament_id or not (cached.deal or cached.rival))
        if guess := _unless_refused(play, cached if fixed else None):
            with suppress(Conflict):
                return await self.commit(guess)

        async def attempt() -> Table:
            before, after = play(await self.read(game_id, user_id))
            return await self.commit(Change(before, await with_analysis(self._pool, after)))

        return await retrying(attempt)

    async def commit(self, change: Change) -> Table:
        """Raises `Conflict` if the table has changed meanwhile."""
        game = change.after.game
        if (game.ended or game.leavers != change.before.game.leavers) and self._database.is_remote:
            # Its results take many round trips, which the other moves of a group would wait for.
            save = self._repository.save
            return await self._database.write_once(lambda tx: save(tx, *change), urgent=True)
        saved = await self._save_in_group(change)
        if saved is None:
            raise Conflict
        return saved


async def with_analysis(pool: SolverPool, table: Table) -> Table:
    """Analyses a completed attempt before its commit, so that no lock is held for the solver.

    A tournament's games all end at once and against a clock, so they are analysed afterwards.
    """
    if table.deal is None or table.score is None or table.tournament_id:
        return table
    return table._replace(analysis=await pool.run(analyse, table.game, ()))


def _is_too_late(table: Table, now: int) -> bool:
    """A claimed attempt is never listed, so as in its token, the reveal does not end it."""
    if table.deal is None:
        return False
    if table.kind is CLAIMED_ATTEMPT:
        return now >= table.deal.grace_ends_at
    return table.deal.is_over(now)


def _is_too_early(table: Table) -> bool:
    opened = table.deal.round if table.deal else None
    return opened is not None and not table.game.ended and table.game.position.round > opened


def _unless_refused(play: Callable[[Table], Change], cached: Table | None) -> Change | None:
    """The cache may be behind, so its refusal is not the last word."""
    try:
        return play(cached) if cached else None
    except Refusal:
        return None
