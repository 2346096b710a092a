"""Checks a downloaded game against its own secret, with nothing but the rules."""

from datetime import UTC, datetime
from typing import Any

from yachtclub.clock import SECOND
from yachtclub.games.views import move_views
from yachtclub.rules import RULESETS, Game, Leave, Position, Roll, RuleError, commit, parse_action

_SERVER_ENDINGS = {
    "forfeit": Leave("forfeit"),
    "void": Leave("void"),
    "abandon": Leave("abandoned"),
}


class Unverifiable(Exception):
    """The file cannot be checked, or it does not hold up. The message says why."""


class Waiting(Unverifiable):
    """The game is of a deal that had not been revealed when the file was made."""

    def __init__(self, game_id: str, commitment: str, revealed_by: int) -> None:
        super().__init__("its deal is not revealed yet")
        self.game_id = game_id
        self.commitment = commitment
        self.revealed_by = datetime.fromtimestamp(revealed_by // SECOND, UTC)


class NotRolledHere(Unverifiable):
    def __init__(self, game_id: str) -> None:
        super().__init__("its dice were rolled offline or by hand, so nothing vouches for them")
        self.game_id = game_id


def verify(file: Any) -> Game:
    """Replays a game file, or any `{game, moves}` with all of a game's moves."""
    try:
        return _replay(file["game"], file["moves"], file.get("start"))
    except (AttributeError, IndexError, KeyError, OSError, OverflowError, TypeError, ValueError):
        raise Unverifiable("this is not the record of a game") from None


def _replay(shown: Any, moves: Any, start: Any) -> Game:
    deal, scheme = shown.get("deal"), shown.get("dice_scheme", "salted")
    if scheme == "given":
        raise NotRolledHere(shown["id"])
    if deal and shown["secret"] is None:
        raise Waiting(shown["id"], shown["commitment"], deal["revealed_by"])
    if shown["secret"] is None:
        raise Unverifiable("the game is not finished, so its secret is not known yet")
    secret = bytes.fromhex(shown["secret"])
    if commit(secret) != shown["commitment"]:
        raise Unverifiable("the secret does not match the commitment")
    game = Game.starting_at(shown["id"], _start(shown, start), secret, scheme, deal and deal["id"])
    for number, move in enumerate(moves, 1):
        game = _replay_move(game, move, f"move {number}")
    ruleset, position = game.ruleset, game.position
    sheets = tuple(ruleset.sheet(player["sheet"]) for player in shown["players"])
    totals = tuple(player["total"] for player in shown["players"])
    replayed = (position.sheets, position.totals, game.ended, list(game.winners))
    if replayed != (sheets, totals, shown["ended"], shown["winners"]):
        raise Unverifiable("the sheets or the result do not follow from the moves")
    return game


def _replay_move(game: Game, move: Any, label: str) -> Game:
    try:
        action = _SERVER_ENDINGS.get(move["type"]) or parse_action(move)
        after = game.play(action, move["seat"], move["by"])
    except RuleError as error:
        raise Unverifiable(f"{label} is not legal ({error.code})") from None
    if isinstance(action, Roll) and move["by"] != "player" and action.salt != game.latest_salt:
        raise Unverifiable(f"{label} was rolled by the server with a salt of its own choosing")
    (replayed,) = move_views(game.ruleset, after.moves[-1:])
    for field in ("dice", "points"):
        if move.get(field) != replayed.get(field):
            raise Unverifiable(
                f"{label} shows {field} {move.get(field)!r}, but should be {replayed.get(field)}"
            )
    return after


def _start(shown: Any, start: Any) -> Position:
    ruleset = RULESETS[shown["ruleset"]]
    if start is None:
        return Position.opening(ruleset, len(shown["players"]))
    sheets = tuple(ruleset.sheet(sheet) for sheet in start["sheets"])
    dice = tuple(start["dice"]) if start["dice"] else None
    return Position(ruleset, sheets, dice=dice, rolls_left=start["rolls_left"])
