"""A table: a game together with its seats and its terms. Token games and stored games share it."""

import itertools
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from yachtclub.activity import GameSort
from yachtclub.clock import DAY, MINUTE
from yachtclub.games.analysis.summary import Analysis
from yachtclub.games.deal import Deal, Entries
from yachtclub.games.kinds import Kind
from yachtclub.refusals import Refusal
from yachtclub.rules import Game, Position
from yachtclub.rules.dice import SECRET_BYTES
from yachtclub.scores.ratings import RatingChange
from yachtclub.store.queries.users import BANNED_LABEL
from yachtclub.store.stored_json import StoredJson
from yachtclub.strategy import Level

MAX_SEATS = 6
REMATCH_WINDOW = 10 * MINUTE
_REMATCH_WINDOW_OVER_DAYS = 7 * DAY
_LEVEL_NAMES: dict[Level, str] = {
    "easy": "やさしい",
    "normal": "ふつう",
    "hard": "つよい",
    "master": "最強",
}


class Seat(NamedTuple):
    """An account, a named person at this device, or the CPU. With nothing set, it is a guest."""

    user: str | None = None
    name: str | None = None
    cpu: Level | None = None
    deleted: bool = False
    """It was an account's, and the account is gone."""
    banned: bool = False
    """Its account's name is not shown while the ban lasts."""
    number: int | None = None
    """Tells a CPU from the others at its table. It is only ever shown."""

    @property
    def shown_user(self) -> str | None:
        return None if self.deleted or self.banned else self.user

    @property
    def label(self) -> str:
        """What is shown as its name."""
        if self.cpu:
            return f"CPU{self.number or ''}（{_LEVEL_NAMES[self.cpu]}）"
        if self.banned:
            return BANNED_LABEL
        return self.name or ("退会したプレイヤー" if self.deleted else "あなた")


def numbered(seats: Sequence[Seat]) -> Sequence[Seat]:
    """Numbers the CPU seats, if there are several."""
    if len(seats) < 3 or sum(seat.cpu is not None for seat in seats) < 2:
        return seats
    numbers = itertools.count(1)
    return [seat._replace(number=next(numbers)) if seat.cpu else seat for seat in seats]


class Rival(NamedTuple):
    """A finished sheet that is shown beside a solo game. Only its id is kept with that game."""

    id: str
    """A game's id or, at a deal, a CPU level."""
    seat: Seat | None = None
    """None if it has not been loaded, or is gone."""
    entries: Entries = ()
    total: int | None = None
    gone: bool = False
    """It was looked for, and its player is deleted or banned."""


class Match(StoredJson, frozen=True):
    """What only an online game has, beside its clock."""

    turn_ms: int
    timeouts: tuple[int, ...]
    """By seat, how many turns in a row have timed out."""
    earlier_wins: tuple[int, ...]
    """By seat, in the run of rematches that led to this game."""
    earlier_draws: int = 0
    over_days: bool = False
    """Its turns take days, so nobody need be there, and it keeps nobody from another match."""
    arrived: tuple[int, ...] = ()
    """The seats that have come to the table, whether or not they are still there."""
    removed: tuple[int, ...] = ()
    """The seats that a ban or a deletion took out."""
    lapses_at: int | None = None
    """When it becomes void if it has not started."""
    host: str | None = None
    """The player whose room it, or the first of its run of rematches, began in."""
    watch_link: bool = False
    """Anyone who has its address may watch."""
    left_out: tuple[str, ...] = ()
    """The players of the game before this rematch who are not in it. They may watch."""
    rating_capped: bool = False
    """The queue made it, but its players have had their rated matches for the day."""
    rematch_wanted: tuple[int, ...] = ()
    rematch_game: str | None = None
    ratings_at_start: tuple[int | None, ...] = ()
    """By seat, in a rated match. A newcomer has none."""
    ratings: tuple[RatingChange, ...] = ()
    """By seat, once a rated match has ended."""

    @classmethod
    def new(cls, turn_ms: int, seats: int) -> Self:
        return cls(turn_ms=turn_ms, timeouts=(0,) * seats, earlier_wins=(0,) * seats)

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)


class Table(NamedTuple):
    game: Game
    kind: Kind
    seats: tuple[Seat, ...]
    owner: str | None = None
    """The signed-in player who started a token game."""
    match: Match | None = None
    started: bool = True
    """False while a match waits for its players. No clock runs then, and leaving is free."""
    deadline: int | None = None
    """When a match's turn times out or, before the start, when the match lapses."""
    revision: int = 0
    personal_best: bool = False
    finished_at: int | None = None
    deal: Deal | None = None
    rival: Rival | None = None
    analysis: Analysis | None = None
    """A completed attempt's, for the save that ends it: the standings need its loss at once."""
    moved_at: int | None = None
    """When a token game was last moved in. Tokens of releases 1 and 2 do not say."""

    @property
    def loss(self) -> float | None:
        return self.analysis[0].figures["loss"] if self.analysis else None

    @property
    def master_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.cpu == "master")

    @property
    def retried(self) -> bool:
        """It began at a position from another game."""
        start = self.game.start
        return start.dice is not None or start.sheets[0] != start.ruleset.empty_sheet

    @property
    def level(self) -> Level | None:
        """The opponent's, in a game against the CPU."""
        return self.seats[1].cpu if self.kind.mode == "cpu" else None

    @property
    def sort(self) -> GameSort:
        """What the site's daily counts take it for."""
        if self.kind.practice:
            return "practice"
        if self.tournament_id:
            return "tournament"
        if self.deal:
            return "challenge" if self.deal.challenge_id else "daily"
        return self.kind.mode

    @property
    def tournament_id(self) -> str | None:
        """Practice with a tournament's dice is no part of it."""
        return self.deal.tournament_id if self.deal and self.kind.stored else None

    @property
    def over_days(self) -> bool:
        return self.match is not None and self.match.over_days

    @property
    def rematch_until(self) -> int | None:
        window = _REMATCH_WINDOW_OVER_DAYS if self.over_days else REMATCH_WINDOW
        return self.finished_at and self.finished_at + window

    @property
    def is_large(self) -> bool:
        """It has three seats or more, so it goes on when someone leaves."""
        return len(self.seats) > 2

    @property
    def people(self) -> list[int]:
        """The seats that a person still plays."""
        return [seat for seat in range(len(self.seats)) if self.has_person(seat)]

    @property
    def cpu_to_move(self) -> bool:
        """The turn is a CPU's, or that of someone who has left."""
        return not (self.has_person(self.game.position.turn) or self.game.ended)

    @property
    def accounts(self) -> dict[int, str]:
        """By seat, the players whose history this game enters."""
        if self.owner:
            return {0: self.owner}
        return {number: seat.user for number, seat in enumerate(self.seats) if seat.user}

    @property
    def score(self) -> int | None:
        """A solo game's total, once it is completed."""
        return self.game.position.totals[0] if self.game.ended == "completed" else None

    def has_person(self, seat: int) -> bool:
        return not (self.seats[seat].cpu or seat in self.game.position.left)

    def seat_of(self, user_id: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if user_id and seat.user == user_id:
                return number
        return None

    def require_match(self) -> Match:
        if self.match is None:
            raise Refusal("bad_action")
        return self.match

    def require_seat(self, user_id: str | None) -> int:
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refusal("not_a_player")
        return seat


def new_id() -> str:
    """For a game or a deal."""
    return secrets.token_hex(12)


def new_game(start: Position) -> Game:
    return Game.starting_at(new_id(), start, secrets.token_bytes(SECRET_BYTES))
