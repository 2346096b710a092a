"""A tournament's course, in steps that are each a short transaction, so that moves get in between.

    waiting → seating → open → closing → break → open → … → closing → judging → finished

One that is called off goes through `stopping` to `judging`. The stage is in the database, so any
server can take the next step, also after a crash.
"""

from collections.abc import Callable

from yachtclub.clock import DAY, MINUTE, SECOND
from yachtclub.games import turns
from yachtclub.games.deal import Deal
from yachtclub.games.kinds import ATTEMPT
from yachtclub.games.stored.repository import Change, TableRepository
from yachtclub.games.table import Seat, Table, new_id
from yachtclub.notices import encode
from yachtclub.rules import Game, Leave
from yachtclub.store import Conflict, Tx
from yachtclub.store.queries import connections, deals, pushes, tournament_entries, tournaments
from yachtclub.store.queries.deals import Attempt
from yachtclub.store.queries.tournaments import Stage, Tournament
from yachtclub.strategy import Library
from yachtclub.tournaments import entering, facts, lookup

BREAK = 4 * SECOND
WAITS_FOR_HOST = 7 * DAY
PAUSABLE: tuple[Stage, ...] = ("seating", "open", "closing", "break")

# After a longer outage, nobody is waiting for the start any more.
_MAX_LATE_START = 10 * MINUTE
_REMINDED_BEFORE = 5 * MINUTE
_TURNS_AT_ONCE = 20
# Beginning a game takes several statements.
_SEATED_AT_ONCE = 8


def first_due(now: int, starts_at: int | None) -> int:
    """When a new tournament reminds its entrants or, with no start time, lapses."""
    if starts_at is None:
        return now + WAITS_FOR_HOST
    return max(starts_at - _REMINDED_BEFORE, (now + starts_at) // 2)


def begin(tx: Tx, tournament: Tournament) -> None:
    if tournament.starts_at is None or tournament.due_at != tournament.starts_at:
        _remind(tx, tournament)
    for user_id in tournaments.unwelcome(tx, tournament):
        entry = tournament_entries.get(tx, tournament.id, user_id)
        if entry and entry.state == "entered":
            tournament_entries.change(tx, tournament.id, user_id, state="left")
    tournaments.change(tx, tournament.id, stage="seating", starts_at=tx.now, due_at=None)


def call_off(tx: Tx, tournament: Tournament) -> None:
    tournaments.change(
        tx, tournament.id, stage="stopping", called_off=True, due_at=None, paused_with=None
    )


def pause(tx: Tx, tournament: Tournament) -> None:
    """Only the clock stops, so whoever is still thinking can finish the open round."""
    if tournament.paused_with is None:
        left = max(0, (tournament.due_at or 0) - tx.now)
        tournaments.change(tx, tournament.id, paused_with=left, due_at=None)


def resume(tx: Tx, tournament: Tournament) -> None:
    if tournament.paused_with is not None:
        due_at = tx.now + tournament.paused_with if tournament.stage in ("open", "break") else None
        tournaments.change(tx, tournament.id, paused_with=None, due_at=due_at)


class Rounds:
    def __init__(self, repository: TableRepository, library: Library) -> None:
        self._repository = repository
        self._library = library

    def step(self, tx: Tx, tournament_id: str) -> bool:
        """False if there was nothing to do yet."""
        # Until a heartbeat has given an outage's time back, every deadline seems to have passed.
        if connections.site_silence(tx) > connections.OUTAGE_MS:
            return False
        tournament = lookup.locked(tx, tournament_id)
        deal = self._repository.deals.find(tx, tournament.deal_id)
        if deal is None or not tournaments.is_due(tx, tournament_id):
            return False
        match tournament.stage:
            case "waiting":
                _end_wait(tx, tournament)
            case "seating":
                self._seat(tx, tournament, deal)
            case "open" if not tournament_entries.count(tx, tournament_id):
                call_off(tx, tournament)
            case "open":
                tournaments.change(tx, tournament_id, stage="closing", due_at=None)
            case "closing":
                self._close_round(tx, tournament, deal)
            case "break":
                _open_round(tx, tournament, deal)
            case "stopping":
                self._stop(tx, tournament, deal)
            case "judging":
                self._finish(tx, tournament, deal)
        return True

    def _seat(self, tx: Tx, tournament: Tournament, deal: Deal) -> None:
        found = tournament_entries.unseated(tx, tournament.id, _SEATED_AT_ONCE)
        tx.lock_players(*(entrant.entry.user_id for entrant in found))
        # A ban or a deletion may have come before the locks.
        if tx.concurrent and found != tournament_entries.unseated(tx, tournament.id, len(found)):
            raise Conflict
        for entry, name, _, _ in found:
            table = Table(deal.new_game(new_id()), ATTEMPT, (Seat(entry.user_id, name),), deal=deal)
            self._repository.add(tx, table, deal.slot)
            deals.add_attempt(tx, Attempt(deal.id, entry.user_id, table.game.id, listed=True))
        if not found:
            _open_round(tx, tournament, deal)

    def _close_round(self, tx: Tx, tournament: Tournament, deal: Deal) -> None:
        round = deal.round or 0

        def finish_turn(game: Game) -> Game:
            if game.position.round > round:  # The player's own score has just come.
                return game
            return turns.finish_turn(self._library, game, "easy", "timeout")

        if behind := tournament_entries.games_behind(tx, tournament.id, round, _TURNS_AT_ONCE):
            self._play(tx, behind, finish_turn)
            return
        tournament_entries.publish_totals(tx, tournament.id)
        fact = encode(facts.of_round(tx, tournament, deal))
        if round == len(deal.ruleset.categories):
            tournaments.change(tx, tournament.id, stage="judging", fact=fact, paused_with=None)
        else:
            tournaments.change(tx, tournament.id, fact=fact)
            _enter(tx, tournament, "break", BREAK)

    def _stop(self, tx: Tx, tournament: Tournament, deal: Deal) -> None:
        last = len(deal.ruleset.categories)
        if live := tournament_entries.games_behind(tx, tournament.id, last, _TURNS_AT_ONCE):
            self._play(tx, live, lambda game: game.play(Leave("void"), by="timeout"))
        else:
            tournaments.change(tx, tournament.id, stage="judging")

    def _finish(self, tx: Tx, tournament: Tournament, deal: Deal) -> None:
        deals.change(tx, deal.id, closes_at=tx.now)
        self._repository.deals.reveal_if_due(tx, deal.id)
        tournaments.change(tx, tournament.id, stage="finished")

    def _play(self, tx: Tx, game_ids: list[str], move: Callable[[Game], Game]) -> None:
        """A game that changes meanwhile is passed over, and the next step looks at it again."""
        live = [table for table in self._repository.load_all(tx, game_ids) if not table.game.ended]
        changes = [Change(table, table._replace(game=move(table.game))) for table in live]
        self._repository.save_all(tx, changes)


def _end_wait(tx: Tx, tournament: Tournament) -> None:
    """If its time has come and nobody is there, it waits for its host instead."""
    if tournament.starts_at is None:
        call_off(tx, tournament)
    elif tx.now < tournament.starts_at:
        _remind(tx, tournament)
        tournaments.change(tx, tournament.id, due_at=tournament.starts_at)
    elif tx.now < tournament.starts_at + _MAX_LATE_START and entering.count(tx, tournament):
        begin(tx, tournament)
    else:
        tournaments.change(tx, tournament.id, starts_at=None, due_at=tx.now + WAITS_FOR_HOST)


def _remind(tx: Tx, tournament: Tournament) -> None:
    """Once: shortly before its time, or else as it starts."""
    entries = (each.entry for each in tournament_entries.entrants(tx, tournament.id))
    user_ids = [entry.user_id for entry in entries if entry.state == "entered"]
    pushes.add(tx, user_ids, "tournament", tournament.id, tournament.host_id)


def _open_round(tx: Tx, tournament: Tournament, deal: Deal) -> None:
    deals.change(tx, deal.id, round=(deal.round or 0) + 1)
    _enter(tx, tournament, "open", tournament.round_ms)


def _enter(tx: Tx, tournament: Tournament, stage: Stage, length: int) -> None:
    if tournament.paused_with is None:
        tournaments.change(tx, tournament.id, stage=stage, due_at=tx.now + length)
    else:
        tournaments.change(tx, tournament.id, stage=stage, paused_with=length)
