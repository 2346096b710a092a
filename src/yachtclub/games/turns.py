"""Taking a turn: a player's command, and the turns that the server plays."""

import random

from yachtclub.games import endings
from yachtclub.games.table import Table
from yachtclub.games.views import view
from yachtclub.refusals import Refusal
from yachtclub.rules import Action, Game, Leave, Mover, Roll, RuleError
from yachtclub.rules.actions import LeaveReason
from yachtclub.strategy import Level, Library, choose


def command(table: Table, seat: int, version: int | None, action: Action) -> Game:
    """The game after a player's action, which was made against `version`."""
    if seat in table.game.leavers and not table.game.ended:
        raise Refusal("not_a_player", view(table))
    if version != table.game.version and not isinstance(action, Leave):
        raise Refusal("stale", view(table))
    try:
        if isinstance(action, Leave):
            return leave(table, seat, action.reason)
        return table.game.play(action, seat)
    except RuleError as error:
        raise Refusal.of_rule(error, view(table)) from None


def leave(table: Table, seat: int, reason: LeaveReason, by: Mover = "player") -> Game:
    """Does what the seat's view said that it would."""
    effect = endings.leaving(table, seat)
    if reason in ("resigned", "forfeit") and effect in ("void", "abandon"):
        reason = "void" if effect == "void" else "abandoned"
    return table.game.play(Leave(reason), seat, by)


def cpu_turn(library: Library, table: Table) -> Game:
    """A leaver is placed last whatever their seat scores, so the quickest level plays it."""
    level = table.seats[table.game.position.turn].cpu or "easy"
    return finish_turn(library, table.game, level, "cpu")


def finish_turn(library: Library, game: Game, level: Level, by: Mover) -> Game:
    """Plays until a category is scored."""
    # Seeded from what is public, so that a resent move gets the same answer.
    rng = random.Random(f"{game.id}:{game.version}")
    while True:
        action = choose(library, level, game.position, rng)
        if not isinstance(action, Roll):
            return game.play(action, by=by)
        game = game.play(Roll(action.held, game.latest_salt), by=by)
