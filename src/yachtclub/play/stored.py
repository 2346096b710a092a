"""Moves in stored games. The database is the only authority; the cache only saves reading it."""

from collections.abc import Callable

from yachtclub.clock import now_ms
from yachtclub.community import accounts
from yachtclub.play import broadcasts, clocks, turns
from yachtclub.play.cache import Cache
from yachtclub.play.ledger import Ledger, change
from yachtclub.play.sitting import Seat, Sitting, new_game
from yachtclub.refusals import Refusal
from yachtclub.rules import Action, Game, Leave, Position, Ruleset
from yachtclub.store import Database, Tx, games

Step = Callable[[Sitting], Sitting]


class StoredGames:
    def __init__(self, database: Database, ledger: Ledger) -> None:
        self._database = database
        self._ledger = ledger
        self.cache = Cache()

    async def start_solo(self, user_id: str, ruleset: Ruleset) -> Sitting:
        return self.cache.put(await self._database.write(self._start_solo, user_id, ruleset))

    async def read(self, game_id: str, viewer: str | None) -> Sitting:
        cached = self.cache.get(game_id)
        known = cached.game if cached else None
        return self.cache.put(
            await self._database.read(self._ledger.load_for, game_id, viewer, known)
        )

    async def read_as_player(self, game_id: str, user_id: str, version: int | None) -> Sitting:
        """For a hold, which is not stored: the cache will do, if it is at `version`."""
        cached = self.cache.get(game_id)
        if cached and user_id in cached.user_ids and version == cached.game.version:
            return cached
        return await self.read(game_id, user_id)

    async def move(
        self, game_id: str, user_id: str | None, version: int | None, action: Action
    ) -> Sitting:
        """Returns once the move is committed, and everyone at the game has been told."""

        def step(sitting: Sitting) -> Sitting:
            seat = require_seat(sitting, user_id)
            if sitting.match:
                return clocks.after_command(sitting, sitting.match, seat, version, action, now_ms())
            return sitting._replace(game=turns.command(sitting, seat, version, action))

        before = self.cache.get(game_id)
        after = _unless_refused(step, before) if before else None
        if before is None or after is None:
            before = await self.read(game_id, user_id)
            after = step(before)
        return self.cache.put(
            await self._advance(before, after)
            or await self._database.write(self._step_under_lock, before.game, step)
        )

    async def _advance(self, before: Sitting, after: Sitting) -> Sitting | None:
        """The quick way: one conditional write. A game's last move needs a whole transaction."""
        if after.game.ended:
            return None
        after = after._replace(revision=before.revision + 1)
        notice = broadcasts.of_game(after, before.game.version, now_ms())
        saved = await self._database.advance(change(before, after), notice)
        return after if saved else None

    def _step_under_lock(self, tx: Tx, known: Game, step: Step) -> Sitting:
        before = self._ledger.load(tx, known.id, known, lock=True)
        return self._ledger.save(tx, before, step(before))

    def _start_solo(self, tx: Tx, user_id: str, ruleset: Ruleset) -> Sitting:
        user = accounts.require(tx, user_id)
        slot = f"solo:{ruleset.id}"
        if open_id := games.live_games(tx, user_id).get(slot):
            old = self._ledger.load(tx, open_id, lock=True)
            self._ledger.save(tx, old, old._replace(game=old.game.play(Leave("abandoned"))))
        game = new_game(Position.opening(ruleset))
        sitting = Sitting(game, "solo", (Seat(user.name, user.id),), ranked=True)
        self._ledger.open(tx, sitting, slot)
        return sitting


def require_seat(sitting: Sitting, user_id: str | None) -> int:
    seat = sitting.seat_of(user_id)
    if seat is None:
        raise Refusal("not_a_player")
    return seat


def _unless_refused(step: Step, cached: Sitting) -> Sitting | None:
    """The cache may be behind, so its refusal is not the last word."""
    try:
        return step(cached)
    except Refusal:
        return None
