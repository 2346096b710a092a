"""How a game ended for each seat. Results, histories, news and previews all put this into words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypeAliasType, TypedDict

from yachtclub.games.deal import Deal
from yachtclub.games.kinds import Kind
from yachtclub.games.table import Match, Seat, Table
from yachtclub.rules import Leave, Move
from yachtclub.store.queries.results import Outcome

Cause = TypeAliasType(
    "Cause",
    Literal[
        "completed",
        "resigned",
        "timed_out",
        "banned",
        "deleted",
        "others_left",
        "no_show",
        "called_off",
        "lapsed",
        "abandoned",
        "too_late",
        "removed",
    ],
)
Leaving = TypeAliasType("Leaving", Literal["resign", "hand_over", "last_place", "abandon", "void"])


class SeatEnding(TypedDict):
    """How it ended for one seat. `by` is the seat that caused it, if one did.

    `outcome` is against the other seats or a rival, and null if there is no result.

    | `cause` | What happened |
    |---|---|
    | `completed` | The game was played to its end |
    | `resigned`, `timed_out`, `banned`, `deleted` | This seat left so, or its one opponent did |
    | `others_left` | Of three seats or more, only this one stayed |
    | `no_show` | `by` never moved, and timed out three times |
    | `called_off` | It was left before all the players had come, or its tournament was called off |
    | `lapsed` | Its players did not come in time |
    | `abandoned` | It was given up for another game, or no person was left in it |
    | `too_late` | Its deal closed first |
    | `removed` | Its tournament's host removed the player |
    """

    outcome: Outcome | None
    cause: Cause
    by: int | None


class Course(NamedTuple):
    """What an ending follows from. A history has all this without playing the moves again."""

    seats: Sequence[Seat]
    places: Sequence[int | None]
    leaves: Sequence[Move]
    """The moves that are a `Leave`, in order."""
    match: Match | None
    started: bool
    overdue: bool
    """It is an attempt whose deal's time had run out."""
    lead: int | None
    """Over the rival, in a completed game that has one."""


def of_table(table: Table) -> list[SeatEnding | None]:
    """None for a seat that is still in the game."""
    game, seats = table.game, range(len(table.seats))
    if not (game.ended or game.leavers):
        return [None] * len(table.seats)
    rival = table.rival.total if table.rival else None
    course = Course(
        table.seats,
        game.places,
        [move for move in game.moves if isinstance(move.action, Leave)],
        table.match,
        table.started,
        overdue=is_overdue(table.kind, table.deal, table.finished_at),
        lead=None if rival is None or table.score is None else table.score - rival,
    )
    return [of_seat(course, n) if game.ended or n in game.leavers else None for n in seats]


def is_overdue(kind: Kind, deal: Deal | None, finished_at: int | None) -> bool:
    if deal is None or kind.practice:
        return False
    return finished_at is None or finished_at >= deal.grace_ends_at


def of_seat(course: Course, seat: int) -> SeatEnding:
    cause, by = _cause(course, seat)
    came_out = outcome(course.places, seat)
    if course.lead is not None:
        came_out = "win" if course.lead > 0 else "loss" if course.lead < 0 else "draw"
    return SeatEnding(outcome=came_out, cause=cause, by=by)


def outcome(places: Sequence[int | None], seat: int) -> Outcome | None:
    """None with nobody to beat, or with no result."""
    if len(places) == 1 or places[seat] is None:
        return None
    if places[seat] != 1:
        return "loss"
    return "draw" if places.count(1) > 1 else "win"


def leaving(table: Table, seat: int) -> Leaving | None:
    """What it would do if this seat left now. None if there is no person in it to leave."""
    if table.game.ended or not table.has_person(seat):
        return None
    if not table.is_large:
        return "resign" if table.started else "void"
    others = [other for other in table.people if other != seat]
    one_stays = len(table.seats) - len(table.game.leavers) == 2
    if not table.started:
        return "void" if one_stays or not others else "hand_over"
    if not others:
        return "abandon"
    if one_stays:
        return "last_place" if _has_come(table, others[0]) else "void"
    return "hand_over"


def _has_come(table: Table, seat: int) -> bool:
    if table.match is None or seat in table.match.arrived:
        return True
    return any(move.seat == seat and move.by == "player" for move in table.game.moves)


def _cause(course: Course, seat: int) -> tuple[Cause, int | None]:
    if not course.leaves:
        return "completed", None
    last, count = course.leaves[-1], len(course.seats)
    if last.action == Leave("void"):
        return _why_void(course, last)
    if last.action == Leave("forfeit") and count == 1:
        return "removed", None
    if last.action == Leave("abandoned") and not (course.match or count > 2):
        return "too_late" if course.overdue else "abandoned", None
    # In a token game, whoever is to move gives it up for all.
    leaves = [move for move in course.leaves if course.match or move.action != Leave("abandoned")]
    for move in leaves:
        if move.seat == seat or count == 2:
            return _way_out(course, move), move.seat
    if last.action == Leave("abandoned"):
        return "abandoned", None
    return "others_left" if len(leaves) == count - 1 else "completed", None


def _why_void(course: Course, last: Move) -> tuple[Cause, int | None]:
    if last.by == "timeout" and not course.started:
        return "lapsed", None
    if len(course.seats) != 2:
        return "called_off", None
    way = _way_out(course, last)
    if way == "timed_out":
        return "no_show", last.seat
    return "called_off" if way == "resigned" else way, last.seat


def _way_out(course: Course, move: Move) -> Cause:
    if move.by == "timeout":
        return "timed_out"
    if move.action == Leave("forfeit") or (course.match and move.seat in course.match.removed):
        return "deleted" if course.seats[move.seat].deleted else "banned"
    return "resigned"
