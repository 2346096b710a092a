"""Tables in the database: loading them, and the one way in which a change to one is saved."""

import asyncio
import re
from collections.abc import Collection, Sequence
from functools import partial
from itertools import compress
from typing import NamedTuple, cast, get_args

from yachtclub.activity import Activity
from yachtclub.friends import friendships
from yachtclub.games import codec, messages
from yachtclub.games.analysis import analyst
from yachtclub.games.deal import Deal, DealRepository, entries_of
from yachtclub.games.kinds import CLAIMED_ATTEMPT, KINDS
from yachtclub.games.stored import (
    challenge_results,
    end_news,
    over_days,
    results,
    tournament_progress,
)
from yachtclub.games.stored.cache import TableCache
from yachtclub.games.table import Match, Rival, Seat, Table
from yachtclub.keyring import Keyring
from yachtclub.refusals import Refusal
from yachtclub.rules import Game
from yachtclub.rules.dice import DiceScheme
from yachtclub.store import Conflict, Tx
from yachtclub.store.queries import deals, games, users
from yachtclub.store.queries.deals import AttemptEnd
from yachtclub.store.queries.games import GameRow, GameUpdate, SeatRow
from yachtclub.strategy import Level
from yachtclub.telemetry import GAMES_FINISHED

_GAME_ID = re.compile(r"x?[0-9a-f]{24}")


class Change(NamedTuple):
    before: Table
    after: Table


class TableRepository:
    """A live game's secret is stored sealed. A finished game's is public, and needs no key."""

    def __init__(self, keyring: Keyring, activity: Activity) -> None:
        self.cache = TableCache()
        self.deals = DealRepository(keyring)
        self.cpu_to_move: asyncio.Queue[Table] = asyncio.Queue()
        """Tables that were committed with the CPU to move. A running server plays them."""
        self._activity = activity
        self._keyring = keyring

    def find(self, tx: Tx, game_id: str) -> Table | None:
        return next(iter(self.load_all(tx, [game_id] if _GAME_ID.fullmatch(game_id) else [])), None)

    def load(self, tx: Tx, game_id: str) -> Table:
        table = self.find(tx, game_id)
        if table is None:
            raise Refusal("not_found")
        return table

    def load_all(self, tx: Tx, game_ids: Collection[str]) -> list[Table]:
        """Those that exist, in the order given."""
        found = games.get(tx, game_ids)
        deal_ids = {row.deal_id for row, _ in found.values()}
        dealt = {id: self.deals.find(tx, id) if id else None for id in deal_ids}
        rows = (found[id] for id in game_ids if id in found)
        return [self._table(tx, row, seated, dealt[row.deal_id]) for row, seated in rows]

    def load_live(self, tx: Tx, user_id: str) -> list[Table]:
        return self.load_all(tx, games.live_games(tx, user_id).values())

    def load_rival(self, tx: Tx, rival_id: str, deal: Deal | None) -> Rival:
        """`deal` is the one that both games are of, if any."""
        name, _, old_total = rival_id.partition(":")
        if name in get_args(Level):
            level = cast(Level, name)
            if old_total:
                return Rival(level, Seat(cpu=level), total=int(old_total))
            if not (deal and deal.cpu):
                return Rival(level)  # A deal that came back from a token has no CPU's sheets.
            entries = deal.cpu_sheet(level)
            return Rival(level, Seat(cpu=level), entries, deal.total(entries))
        row, seated = games.get(tx, [rival_id]).get(rival_id, (None, []))
        if row is None or seated[0].banned:
            return Rival(rival_id, gone=True)
        entries = () if _is_lost(row, deal) else entries_of(self._game(row, 1, deal))
        return Rival(rival_id, read_seat(seated[0]), entries, seated[0].total)

    def add(self, tx: Tx, table: Table, slot: str) -> None:
        """Stores a new game, which takes up this slot of each of its players. They are locked."""
        sealed = self._keyring.seal(table.game.secret, secret_purpose(table.game.id))
        games.add(tx, _game_row(table, sealed, tx.now), _seat_rows(table), slot)
        tx.announce(messages.of_game(table, 0, tx.now))
        tx.after_commit.append(partial(self.cache.put, table))
        if table.kind is not CLAIMED_ATTEMPT:  # It was counted as a guest's.
            tx.after_commit.append(partial(self._activity.note_game, table.sort))
        self.wake_cpu(tx, table)

    def wake_cpu(self, tx: Tx, table: Table) -> None:
        if table.cpu_to_move:
            tx.after_commit.append(partial(self.cpu_to_move.put_nowait, table))

    def archive(self, tx: Tx, table: Table, owner: str) -> None:
        """Copies a finished token game into its owner's history, dated by its last move."""
        tx.lock_players(owner)
        if not users.find(tx, id=owner):
            return
        if table.deal:
            self.deals.ensure(tx, table.deal)
        if is_archived(tx, table):
            return
        games.remove(tx, table.game.id)
        played_as_guest = table.owner is None
        table = table._replace(owner=owner, finished_at=min(table.moved_at or tx.now, tx.now))
        games.add(tx, _game_row(table, table.game.secret.hex(), tx.now), _seat_rows(table), None)
        results.enter(tx, [table], may_count=not played_as_guest)
        if table.analysis:
            analyst.store(tx, table.game, table.analysis)

    def save(self, tx: Tx, before: Table, after: Table) -> Table:
        """`save_all` for one change, in a transaction that has just loaded `before`."""
        (saved,) = self.save_all(tx, [Change(before, after)])
        if saved is None:
            raise Conflict
        return saved

    def save_all(self, tx: Tx, changes: Sequence[Change]) -> list[Table | None]:
        """Gives each table its next revision, and has everyone at it told after the commit.

        A change whose `before` is not the latest revision, or whose game another transaction
        holds, is not saved. It gives None, or else `Conflict` undoes them all, and the caller can
        then save each by itself.
        """
        updates = [_update(*change) for change in changes]
        is_made = games.change(tx, updates)
        made = [
            Change(before, after._replace(revision=before.revision + 1))
            for before, after in compress(changes, is_made)
        ]
        ending = [after for before, after in made if after.game.ended and not before.game.ended]
        finished = {table.game.id: table for table in self._finish(tx, ending)}
        saved = [finished.get(after.game.id, after) for _, after in made]
        for (before, _), after, update in zip(made, saved, compress(updates, is_made), strict=True):
            self._tell_of_change(tx, before, after, update)
        tournament_progress.note(tx, saved)
        tx.after_commit.append(partial(self.cache.put, *saved))
        in_order = iter(saved)
        return [next(in_order) if was_made else None for was_made in is_made]

    def _tell_of_change(self, tx: Tx, before: Table, after: Table, update: GameUpdate) -> None:
        if not after.game.ended:
            if after.game.leavers != before.game.leavers:
                _release_leaver(tx, after)
            elif after.started and not before.started:
                friendships.tell_of_status(tx, after.accounts.values())
        self.wake_cpu(tx, after)
        # An end, a leaving, a deal or a rename, which has no moves, changes more than the update.
        is_plain = update.more_moves != "" and not (after.game.ended or after.game.leavers)
        told = update if is_plain and not after.deal else None
        tx.announce(messages.of_game(after, before.game.version, tx.now, told))
        if after.over_days:
            over_days.note_change(tx, before, after)

    def _finish(self, tx: Tx, tables: list[Table]) -> list[Table]:
        """A last move and all that follows from it are one transaction."""
        if not tables:
            return []
        tx.lock_players(*(user_id for table in tables for user_id in table.accounts.values()))
        tables = results.enter(tx, [t._replace(deadline=None, finished_at=tx.now) for t in tables])
        games.finish(tx, list(map(_finish_row, tables)))
        for table in tables:
            tx.after_commit.append(GAMES_FINISHED.labels(table.kind.mode, table.game.ended).inc)
        if ends := [AttemptEnd(t.game.id, t.score, t.loss, tx.now) for t in tables if t.deal]:
            deals.finish_attempts(tx, ends)
        return [
            t._replace(deal=self._after_attempt(tx, t, t.deal)) if t.deal else t for t in tables
        ]

    def _after_attempt(self, tx: Tx, table: Table, deal: Deal) -> Deal:
        """The last attempt to end after the closing time reveals the deal."""
        if table.analysis:
            analyst.store(tx, table.game, table.analysis)
        if deal.challenge_id:
            challenge_results.enter(tx, table, deal.challenge_id)
        if deal.revealed or deal.is_open(tx.now):
            return deal
        return self.deals.reveal_if_due(tx, deal.id)

    def _table(self, tx: Tx, row: GameRow, seated: list[SeatRow], deal: Deal | None) -> Table:
        if _is_lost(row, deal):
            raise Refusal("dice_lost")
        return Table(
            self._game(row, len(seated), deal),
            KINDS[row.kind],
            tuple(map(read_seat, seated)),
            row.owner_id,
            Match.model_validate_json(row.match) if row.match else None,
            row.started,
            row.deadline,
            row.revision,
            row.personal_best,
            row.finished_at,
            deal,
            self.load_rival(tx, row.rival, deal) if row.rival else None,
        )

    def _game(self, row: GameRow, seats: int, deal: Deal | None) -> Game:
        """The cache saves playing all the moves again."""
        cached = self.cache.get(row.id)
        if cached and cached.revision <= row.revision:
            game = cached.game
        else:
            game = deal.new_game(row.id) if deal else self._unplayed_game(row, seats)
        return codec.play_written(game, row.moves)

    def _unplayed_game(self, row: GameRow, seats: int) -> Game:
        if row.finished_at is None:
            secret = self._keyring.open(row.secret, secret_purpose(row.id))
        else:
            secret = bytes.fromhex(row.secret)
        start = codec.Start.model_validate_json(row.start) if row.start else None
        position = codec.read_start(row.ruleset, seats, start)
        return Game.starting_at(row.id, position, secret, cast(DiceScheme, row.dice_scheme))


def is_archived(tx: Tx, table: Table) -> bool:
    """Whether the history has all that it will take of a finished token game.

    A token can be rewound and finished again. Of most kinds, the first finish is kept.
    """
    row, _ = games.get(tx, [table.game.id]).get(table.game.id, (None, []))
    if row is None or (row.deal_id and deals.get(tx, row.deal_id) is None):
        return False
    if not table.kind.keeps_latest_finish or table.owner not in (None, row.owner_id):
        return True
    is_later = (table.moved_at or 0) > (row.finished_at or 0)
    return not is_later or row.moves == codec.write_moves(table.game.moves)


def read_seat(row: SeatRow) -> Seat:
    if row.user_id and row.name is None:
        return Seat(deleted=True)
    if row.banned:
        return Seat(row.user_id, banned=True)
    return Seat(row.user_id, row.name, cast(Level | None, row.cpu))


def secret_purpose(game_id: str) -> str:
    return f"secret of {game_id}"


def _is_lost(row: GameRow, deal: Deal | None) -> bool:
    return row.secret == games.LOST_SECRET or (row.deal_id is not None and deal is None)


def _release_leaver(tx: Tx, table: Table) -> None:
    """They are free for another match at once. Their result is written when this one ends."""
    seat = table.game.leavers[-1]
    tx.lock_players(table.accounts[seat])
    games.free_seat(tx, table.game.id, seat)
    friendships.tell_of_status(tx, table.accounts.values())
    end_news.tell_leaver(tx, table, seat)


def _finish_row(table: Table) -> games.Finish:
    return games.Finish(
        table.game.id,
        _seat_rows(table),
        secret="" if table.deal else table.game.secret.hex(),
        personal_best=table.personal_best,
        match=table.match.model_dump_json() if table.match else None,
    )


def _game_row(table: Table, secret: str, now: int) -> GameRow:
    game, start = table.game, codec.write_start(table.game)
    return GameRow(
        id=game.id,
        ruleset=game.ruleset.id,
        kind=table.kind.id,
        dice_scheme=game.dice_scheme,
        owner_id=table.owner,
        start=start.model_dump_json() if start else None,
        secret="" if table.deal else secret,
        moves=codec.write_moves(game.moves),
        revision=table.revision,
        match=table.match.model_dump_json() if table.match else None,
        started=table.started,
        deadline=table.deadline,
        personal_best=table.personal_best,
        created_at=now,
        finished_at=table.finished_at,
        deal_id=game.deal_id,
        rival=table.rival.id if table.rival else None,
    )


def _seat_rows(table: Table) -> list[SeatRow]:
    """An account's name is not kept with the game, since it can change."""
    game = table.game
    totals = game.position.totals if game.ended else (None,) * len(table.seats)
    return [
        SeatRow(number, seat.user, None if seat.user else seat.name, seat.cpu, total, place)
        for number, (seat, total, place) in enumerate(
            zip(table.seats, totals, game.places, strict=True)
        )
    ]


def _update(before: Table, after: Table) -> GameUpdate:
    match = None if after.match is before.match else after.match
    return GameUpdate(
        before.game.id,
        before.revision,
        codec.write_moves(after.game.moves[before.game.version :]),
        match.model_dump_json() if match else None,
        after.started,
        after.deadline,
    )
