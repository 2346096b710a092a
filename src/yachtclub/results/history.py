"""A player's finished games, a page at a time."""

from typing import Any

from typing_extensions import TypedDict

from yachtclub.games import endings
from yachtclub.games.codec import read_leaves
from yachtclub.games.deal import Deal
from yachtclub.games.endings import Course, SeatEnding
from yachtclub.games.kinds import KINDS, Mode, RolledBy
from yachtclub.games.stored.repository import TableRepository, read_seat
from yachtclub.games.table import Match, Seat, numbered
from yachtclub.rules import Ending
from yachtclub.store import Tx
from yachtclub.store.queries import challenges, deals, games, results, tournaments, users
from yachtclub.store.queries.games import GameRow, SeatRow
from yachtclub.store.queries.results import Outcome
from yachtclub.strategy import Level

PAGE = 20


class PastRival(TypedDict):
    name: str
    user: str | None
    cpu: Level | None
    total: int


class PastPlayer(PastRival):
    place: int | None


class PastDeal(TypedDict):
    """`title` is its challenge's or its tournament's, and `games` is how many a challenge has."""

    id: str
    date: str | None
    challenge: str | None
    number: int | None
    tournament: str | None
    title: str | None
    games: int | None


class PastGame(TypedDict):
    """`outcome` and `place` are yours, and null for solo, same-device, void and abandoned games.

    `seat` is yours. `rival` is null if there was none, or if it is gone.
    """

    game: str
    ruleset: str
    mode: Mode
    level: Level | None
    practice: bool
    retried: bool
    rolled_by: RolledBy
    counted: bool
    personal_best: bool
    seat: int
    ending: SeatEnding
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
    rival: PastRival | None
    rival_gone: bool


class History(TypedDict):
    games: list[PastGame]
    next: int | None


def page(
    tx: Tx,
    repository: TableRepository,
    user_id: str,
    ruleset: str | None,
    mode: str | None,
    before: int | None,
) -> History:
    rows = results.page(tx, user_id, ruleset, mode, before, PAGE + 1)
    found = games.get(tx, [row.game_id for row in rows[:PAGE]])
    return {
        "games": [
            _past_game(tx, repository, row, *found[row.game_id])
            for row in rows[:PAGE]
            if row.game_id in found
        ],
        "next": rows[PAGE - 1].id if len(rows) > PAGE else None,
    }


def _past_game(
    tx: Tx, repository: TableRepository, result: Any, game: GameRow, seated: list[SeatRow]
) -> PastGame:
    kind, seats = KINDS[game.kind], numbered([read_seat(seat) for seat in seated])
    places, total = [seat.place for seat in seated], seated[result.seat].total or 0
    deal = repository.deals.find(tx, game.deal_id) if game.deal_id else None
    rival = repository.load_rival(tx, game.rival, deal) if game.rival else None
    to_beat = rival.total if rival and result.ended == "completed" else None
    leaves = read_leaves(game.moves)
    course = Course(
        seats,
        places,
        leaves,
        Match.model_validate_json(game.match) if game.match and leaves else None,
        game.started,
        overdue=endings.is_overdue(kind, deal, game.finished_at),
        lead=None if to_beat is None else total - to_beat,
    )
    ending = endings.of_seat(course, result.seat)
    # Nothing says which seat of a shared device, if any, was the account's owner.
    own_outcome = None if kind.mode == "local" else endings.outcome(places, result.seat)
    return PastGame(
        game=game.id,
        ruleset=game.ruleset,
        mode=kind.mode,
        level=seats[1].cpu if kind.mode == "cpu" else None,
        practice=kind.practice,
        retried=game.start is not None,
        rolled_by=kind.rolled_by,
        counted=result.counted,
        personal_best=game.personal_best,
        seat=result.seat,
        ending=ending,
        ended=result.ended,
        timed_out=result.ended == "forfeit" and ending["cause"] == "timed_out",
        outcome=own_outcome,
        place=places[result.seat] if own_outcome else None,
        total=total,
        players=[
            PastPlayer(**_named(seat, stored.total), place=stored.place)
            for seat, stored in zip(seats, seated, strict=True)
        ],
        rating_change=result.rating_change,
        finished_at=result.finished_at,
        deal=_past_deal(tx, deal) if deal else None,
        rival=_named(rival.seat, rival.total) if rival and rival.seat else None,
        rival_gone=rival is not None and rival.gone,
    )


def _named(seat: Seat, total: int | None) -> PastRival:
    return PastRival(name=seat.label, user=seat.shown_user, cpu=seat.cpu, total=total or 0)


def _past_deal(tx: Tx, deal: Deal) -> PastDeal:
    challenge = challenges.get(tx, deal.challenge_id) if deal.challenge_id else None
    title, author = (challenge.title, challenge.maker_id) if challenge else (None, None)
    if deal.tournament_id and (tournament := tournaments.get(tx, deal.tournament_id)):
        title, author = tournament.title, tournament.host_id
    return PastDeal(
        id=deal.id,
        date=deal.day,
        challenge=deal.challenge_id,
        number=deal.number,
        tournament=deal.tournament_id,
        title=title if title and not users.is_banned(tx, user_id=author or "") else None,
        games=len(deals.of_challenge(tx, challenge.id)) if challenge else None,
    )
