"""What clients are shown of a game. The secret of a live game or an open deal is never in it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, cast

from typing_extensions import TypeAliasType, TypedDict

from yachtclub.games import endings
from yachtclub.games.deal import Deal
from yachtclub.games.endings import Leaving, SeatEnding
from yachtclub.games.kinds import Mode, RolledBy
from yachtclub.games.table import Match, Rival, Seat, Table, numbered
from yachtclub.rules import Ending, Game, Move, Mover, Ruleset, Sheet, commit
from yachtclub.rules.actions import LeaveAction, RollAction, ScoreAction
from yachtclub.rules.dice import DiceScheme
from yachtclub.scores.ratings import RatingChange
from yachtclub.strategy import Level


class ColumnView(TypedDict):
    """`subtotal` is that of the number section. A deleted or banned account has no `user`.

    `place` is from 1, and null until there is a result. Equal totals share one.
    """

    name: str
    user: str | None
    cpu: Level | None
    left: bool
    place: int | None
    sheet: dict[str, int | None]
    subtotal: int
    bonus: int
    bonus_reachable: bool
    total: int


class PlayerView(ColumnView):
    """A seat. It has an `ending` once it has `left` or the game has ended.

    Until then, `leaving` says what its resigning would do. `resign` loses or gives up a game of
    one or two. At a larger table the seat is placed last, and the CPU plays on for it (`hand_over`)
    or the one other seat wins (`last_place`). `abandon` and `void` end the game with no result, and
    a void one counts for nothing. A deleted or banned account has no `user`.
    """

    ending: SeatEnding | None
    leaving: Leaving | None


class Tally(TypedDict):
    """Over this run of rematches, with this game once it has ended."""

    wins: list[int]
    draws: int


class Rematch(TypedDict):
    """The seats that have asked, when the chance ends, and the id of the rematch once it exists."""

    wanted: list[int]
    until: int | None
    game: str | None


class MatchView(TypedDict):
    """What only an online game has. The lists are by seat.

    - `over_days` means that its room had the clock `days`.
    - `rating_capped` means not `rated`, since the pair has had three rated matches in 24 hours.
    - `started` means that the clock runs, and `timeouts` counts those in a row.
    - `host` is the player whose room it began in. With `watch_link`, anyone may watch.
    - `ratings_at_start` has null for a newcomer.
    """

    turn_ms: int
    over_days: bool
    rated: bool
    rating_capped: bool
    started: bool
    host: str | None
    watch_link: bool
    timeouts: list[int]
    tally: Tally
    rematch: Rematch
    ratings_at_start: list[int | None] | None
    ratings: list[RatingChange] | None


class DealView(TypedDict):
    """`revealed_by` is the latest time of the reveal.

    A daily deal has a `date`. A challenge's has its `challenge` and its `number` there, from 1.
    A tournament's has its `tournament`, and until that ends, both times lie far in the future.
    If the site lost the dice with a key, `secret` and `commitment` are empty.
    """

    id: str
    ruleset: str
    commitment: str
    closes_at: int
    revealed_by: int
    secret: str | None
    date: str | None
    challenge: str | None
    number: int | None
    tournament: str | None


class RivalView(ColumnView):
    """Only the rounds that the player has scored too. `latest` is the category of the last."""

    id: str
    latest: str | None


class View(TypedDict):
    """A whole game as it stands.

    - `version` counts moves, and `rolls` counts rolls. A stored game's `revision` grows with every
      change, so keep the view with the highest. Only a restored backup lowers it: believe a
      lower one that you asked for after you had the higher.
    - `turn` is the seat to move, and `round` its turn's number, from 1.
    - `dice` is null before a turn's first roll, and `held` is as at the last roll.
    - `previews` gives what each empty category would score.
    - `deadline` is when the turn times out, or null while no clock runs.
    - `secret` is null until the game is finished, or its deal is revealed.
    - `rolled_by` is `device` for an offline game, and `hand` for a score pad's real dice. Nothing
      vouches for their faces, and their secret is empty.
    - A `ranked` game counts for the leaderboard, and may be its player's `personal_best`.
    - `rival_gone` means that its rival's player has been deleted or banned.
    """

    id: str
    ruleset: str
    mode: Mode
    level: Level | None
    status: Literal["playing", "finished"]
    ended: Ending | None
    version: int
    revision: int
    ranked: bool
    practice: bool
    retried: bool
    turn: int
    round: int
    dice: list[int] | None
    held: list[int]
    rolls_left: int
    rolls: int
    previews: dict[str, int]
    players: list[PlayerView]
    winners: list[int]
    deadline: int | None
    dice_scheme: DiceScheme
    rolled_by: RolledBy
    commitment: str
    secret: str | None
    personal_best: bool
    match: MatchView | None
    deal: DealView | None
    rival: RivalView | None
    rival_gone: bool


class _Made(TypedDict):
    seat: int
    by: Mover


class RollMove(RollAction, _Made):
    """`dice` are all five, and `combination` is the rarest category that they make."""

    dice: list[int]
    combination: str | None


class ScoreMove(ScoreAction, _Made):
    points: int


class LeaveMove(LeaveAction, _Made):
    pass


MoveView = TypeAliasType("MoveView", RollMove | ScoreMove | LeaveMove)


class GameWithMoves(TypedDict):
    game: View
    moves: list[MoveView]
    now: int


def view(table: Table) -> View:
    game, match = table.game, table.match
    position, ruleset = game.position, game.ruleset
    leavers, places, seat_endings = _leavers(table), game.places, endings.of_table(table)
    revealed = table.deal.revealed if table.deal else game.ended
    return {
        "id": game.id,
        "ruleset": ruleset.id,
        "mode": table.kind.mode,
        "level": table.level,
        "status": "finished" if game.ended else "playing",
        "ended": game.ended,
        "version": game.version,
        "revision": table.revision,
        "ranked": table.kind.on_leaderboard,
        "practice": table.kind.practice,
        "retried": table.retried,
        "turn": position.turn,
        "round": position.round,
        "dice": list(position.dice) if position.dice else None,
        "held": list(position.held),
        "rolls_left": position.rolls_left,
        "rolls": game.rolls,
        "previews": {} if game.ended else position.previews(),
        "players": [
            {
                **_column(ruleset, seat, position.sheets[n], n in leavers, places[n]),
                "ending": seat_endings[n],
                "leaving": endings.leaving(table, n),
            }
            for n, seat in enumerate(numbered(table.seats))
        ],
        "winners": list(game.winners),
        "deadline": table.deadline if table.started and not table.cpu_to_move else None,
        "dice_scheme": game.dice_scheme,
        "rolled_by": table.kind.rolled_by,
        "commitment": game.commitment,
        "secret": game.secret.hex() if revealed else None,
        "personal_best": table.personal_best,
        "match": _match(table, match) if match else None,
        "deal": deal_view(table.deal) if table.deal else None,
        "rival": _rival(game, table.rival) if table.rival else None,
        "rival_gone": table.rival is not None and table.rival.gone,
    }


def with_moves(table: Table, now: int) -> GameWithMoves:
    moves = move_views(table.game.ruleset, table.game.moves)
    return {"game": view(table), "moves": moves, "now": now}


def deal_view(deal: Deal) -> DealView:
    return {
        "id": deal.id,
        "ruleset": deal.ruleset.id,
        "commitment": commit(deal.secret) if deal.secret else "",
        "closes_at": deal.closes_at,
        "revealed_by": deal.grace_ends_at,
        "secret": deal.secret.hex() if deal.revealed else None,
        "date": deal.day,
        "challenge": deal.challenge_id,
        "number": deal.number,
        "tournament": deal.tournament_id,
    }


def move_views(ruleset: Ruleset, moves: Iterable[Move]) -> list[MoveView]:
    return [_move(ruleset, move) for move in moves]


def tally(match: Match, game: Game) -> Tally:
    """The wins and draws over a run of rematches, with this game's once it has ended."""
    winners = game.winners
    wins = [earlier + (winners == (seat,)) for seat, earlier in enumerate(match.earlier_wins)]
    return {"wins": wins, "draws": match.earlier_draws + (len(winners) > 1)}


def _leavers(table: Table) -> tuple[int, ...]:
    """The last person to leave a large table does so by abandoning it."""
    game = table.game
    last = (game.moves[-1].seat,) if game.ended == "abandoned" and table.is_large else ()
    return game.leavers + last


# A sheet is shown with every move, and changes with about every seventh. Views share the result.
@lru_cache(maxsize=512)
def _column(
    ruleset: Ruleset, seat: Seat, sheet: Sheet, left: bool, place: int | None
) -> ColumnView:
    cells = dict(zip(ruleset.category_ids, sheet, strict=True))
    subtotal, bonus, bonus_reachable, total = ruleset.sums(sheet)
    return {
        "name": seat.label,
        "user": seat.shown_user,
        "cpu": seat.cpu,
        "left": left,
        "place": place,
        "sheet": cells,
        "subtotal": subtotal,
        "bonus": bonus,
        "bonus_reachable": bonus_reachable,
        "total": total,
    }


def _rival(game: Game, rival: Rival) -> RivalView | None:
    if rival.seat is None:
        return None
    own = game.position.sheets[0]
    shown = dict(rival.entries[: len(own) - own.count(None)])
    sheet = tuple(map(shown.get, game.ruleset.category_ids))
    column = _column(game.ruleset, rival.seat, sheet, False, None)
    return {**column, "id": rival.id, "latest": next(reversed(shown), None)}


def _match(table: Table, match: Match) -> MatchView:
    host = table.seat_of(match.host)
    return {
        "turn_ms": match.turn_ms,
        "over_days": match.over_days,
        "rated": table.kind.rated,
        "rating_capped": match.rating_capped,
        "started": table.started,
        "host": None if host is None else table.seats[host].shown_user,
        "watch_link": match.watch_link,
        "timeouts": list(match.timeouts),
        "tally": tally(match, table.game),
        "rematch": {
            "wanted": list(match.rematch_wanted),
            "until": table.rematch_until,
            "game": match.rematch_game,
        },
        "ratings_at_start": list(match.ratings_at_start) or None,
        "ratings": list(match.ratings) or None,
    }


def _move(ruleset: Ruleset, move: Move) -> MoveView:
    shown = {**move.action.to_json(), "seat": move.seat, "by": move.by}
    if move.dice is not None:
        shown |= {"dice": list(move.dice), "combination": ruleset.combination(move.dice)}
    if move.points is not None:
        shown["points"] = move.points
    return cast(MoveView, shown)
