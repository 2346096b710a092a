"""Playing the games that travel in a token. Any server can, and a move needs no database."""

from yachtclub.games import turns
from yachtclub.games.kinds import GUEST_ATTEMPT, SOLO_PRACTICE, Kind
from yachtclub.games.table import Seat, Table, new_game
from yachtclub.refusals import Refusal
from yachtclub.rules import Action, Game, Leave, Position, Roll, Ruleset, Score
from yachtclub.store.queries.users import User
from yachtclub.strategy import Library, Verdict, judge


def own_seat(user: User | None) -> Seat:
    return Seat(user.id, user.name) if user else Seat()


def start(ruleset: Ruleset, kind: Kind, seats: tuple[Seat, ...], user: User | None) -> Table:
    game = new_game(Position.opening(ruleset, len(seats)))
    return Table(game, kind, seats, user.id if user else None)


def retry(earlier: Game, version: int, user: User | None) -> Table:
    """Practice from a position of an earlier game, with a new secret: the old one may be known."""
    stood = list(earlier.history())[version : version + 1]
    if not stood or stood[0].ended:
        raise Refusal("no_such_position")
    position = stood[0].position
    game = new_game(position._replace(sheets=(position.sheet,), turn=0, left=()))
    return Table(game, SOLO_PRACTICE, (own_seat(user),), user.id if user else None)


def move(
    library: Library, table: Table, version: int | None, action: Action
) -> tuple[Table, Verdict | None]:
    """The player's move and the CPU turns that follow; in practice, with a verdict on the move."""
    before = table.game.position
    table = play_cpu_turns(
        library, table._replace(game=turns.command(table, before.turn, version, action))
    )
    verdict = None
    if table.kind.practice and before.dice and isinstance(action, Roll | Score):
        verdict = judge(library, before, action)
    return table, verdict


def play_cpu_turns(library: Library, table: Table) -> Table:
    while table.cpu_to_move:
        table = table._replace(game=turns.cpu_turn(library, table))
    return table


def abandon(table: Table) -> Table:
    """Ends the game with no winner, unless it has ended already."""
    return table if table.game.ended else table._replace(game=table.game.play(Leave("abandoned")))


def end_if_overdue(table: Table, now: int) -> Table:
    """No reveal waits for a guest's attempt, so only the time ends one."""
    deal = table.deal
    if deal is None or table.kind is not GUEST_ATTEMPT or table.game.ended:
        return table
    if now < deal.grace_ends_at:
        return table
    return abandon(table)._replace(moved_at=deal.grace_ends_at)


def undo(table: Table) -> Table:
    """Back to the player's last decision. A turn's first roll is none, so undo is no reroll."""
    if not table.kind.practice:
        raise Refusal("not_practice")
    steps = zip(table.game.history(), table.game.moves, strict=False)
    decisions = [game for game, move in steps if move.by == "player" and game.position.dice]
    if not decisions:
        raise Refusal("nothing_to_undo")
    return table._replace(game=decisions[-1])
