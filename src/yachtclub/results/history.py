"""A player's finished games, a page at a time."""

from typing import Any

from typing_extensions import TypedDict

from yachtclub.games.codec import timed_out
from yachtclub.games.kinds import KINDS, Mode
from yachtclub.games.stored.repository import read_seat
from yachtclub.games.stored.results import outcome
from yachtclub.games.table import numbered
from yachtclub.rules import Ending
from yachtclub.store import Tx
from yachtclub.store.queries import deals, games, results
from yachtclub.store.queries.games import SeatRow
from yachtclub.store.queries.results import Outcome
from yachtclub.strategy import Level

PAGE = 20


class PastPlayer(TypedDict):
    name: str
    user: str | None
    cpu: Level | None
    total: int
    place: int | None


class PastDeal(TypedDict):
    id: str
    date: str | None
    challenge: str | None
    number: int | None


class PastGame(TypedDict):
    """`outcome` and `place` are yours, and null for solo, same-device, void and abandoned games."""

    game: str
    ruleset: str
    mode: Mode
    level: Level | None
    practice: bool
    counted: bool
    ended: Ending
    timed_out: bool
    """A forfeit was by the clock, and not because an account was banned or deleted."""
    outcome: Outcome | None
    place: int | None
    total: int
    players: list[PastPlayer]
    rating_change: int | None
    finished_at: int
    deal: PastDeal | None


class History(TypedDict):
    games: list[PastGame]
    next: int | None


def page(
    tx: Tx, user_id: str, ruleset: str | None, mode: str | None, before: int | None
) -> History:
    rows = results.page(tx, user_id, ruleset, mode, before, PAGE + 1)
    seats = games.seats_of(tx, [row.game_id for row in rows[:PAGE]])
    return {
        "games": [
            _past_game(tx, row, seats[row.game_id]) for row in rows[:PAGE] if row.game_id in seats
        ],
        "next": rows[PAGE - 1].id if len(rows) > PAGE else None,
    }


def _past_game(tx: Tx, row: Any, seated: list[SeatRow]) -> PastGame:
    kind, seats = KINDS[row.kind], numbered([read_seat(seat) for seat in seated])
    # Nothing says which seat of a shared device, if any, was the account's owner.
    places = [seat.place for seat in seated]
    own_outcome = None if kind.mode == "local" else outcome(places, row.seat)
    return PastGame(
        game=row.game_id,
        ruleset=row.ruleset,
        mode=kind.mode,
        level=seats[1].cpu if kind.mode == "cpu" else None,
        practice=kind.practice,
        counted=row.counted,
        ended=row.ended,
        timed_out=any(len(seats) == 2 or seat == row.seat for seat in timed_out(row.moves or "")),
        outcome=own_outcome,
        place=places[row.seat] if own_outcome else None,
        total=seated[row.seat].total or 0,
        players=[
            PastPlayer(
                name=seat.label,
                user=seat.user,
                cpu=seat.cpu,
                total=stored.total or 0,
                place=stored.place,
            )
            for seat, stored in zip(seats, seated, strict=True)
        ],
        rating_change=row.rating_change,
        finished_at=row.finished_at,
        deal=_past_deal(tx, row.deal_id) if row.deal_id else None,
    )


def _past_deal(tx: Tx, deal_id: str) -> PastDeal | None:
    row = deals.get(tx, deal_id)
    if row is None:
        return None
    return {"id": row.id, "date": row.day, "challenge": row.challenge_id, "number": row.number}
