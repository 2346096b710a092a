"""The notices that keep everyone at a stored game up to date."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.games.table import Table
from yachtclub.games.views import MoveView, View, move_views, view
from yachtclub.notices import Notice, encode, game_channel, user_channel
from yachtclub.store.queries.games import GameUpdate

Reaction = Literal["hello", "nice", "wow", "close", "thanks", "good_game"]


class GameMessage(TypedDict):
    """The view is the truth. `moves` are the last that led to it, and may leave a gap.

    `now` is the server's time, from which to count down to the deadline.
    """

    type: Literal["game"]
    game: View
    moves: list[MoveView]
    now: int


class PresenceMessage(TypedDict):
    """Who has a socket open, by seat. It follows a match's first view, and each change."""

    type: Literal["presence"]
    game: str
    online: list[bool]


class HoldMessage(TypedDict):
    """The dice that a player has tapped.

    Every socket at the table gets it. If the sender has named its table, as pages do, its own
    player's sockets do not.
    """

    type: Literal["hold"]
    game: str
    version: int
    seat: int
    held: list[int]


class ReactionMessage(TypedDict):
    """Everyone at the table gets it, except a player who has blocked its sender."""

    type: Literal["reaction"]
    game: str
    seat: int
    reaction: Reaction


def of_game(table: Table, since_version: int, now: int, update: GameUpdate | None = None) -> Notice:
    """The view, with the moves made since `since_version`."""
    game = table.game
    moves = move_views(game.ruleset, game.moves[since_version:])
    message: GameMessage = {"type": "game", "game": view(table), "moves": moves, "now": now}
    text, row = encode(message), tuple(update or ())
    return Notice(_audience(table), "view", text, game.id, table.revision, game.version, row)


def of_gesture(
    table: Table, message: HoldMessage | ReactionMessage, hidden_from: Collection[str] = ()
) -> Notice:
    """A gesture is shown to everyone at the table, and never stored."""
    hidden = list(map(user_channel, hidden_from))
    return Notice(
        [each for each in _audience(table) if each not in hidden], "message", encode(message)
    )


def of_presence(game_id: str, user_ids: Iterable[str], online: Sequence[bool]) -> Notice:
    text = encode(PresenceMessage(type="presence", game=game_id, online=list(online)))
    return Notice(_channels(game_id, user_ids), "presence", text, game_id)


def _audience(table: Table) -> list[str]:
    # These players hear on their own channels, which they hold from before the game starts.
    seats = table.seats if table.match or table.tournament_id else ()
    return _channels(table.game.id, [seat.user for seat in seats if seat.user])


def _channels(game_id: str, user_ids: Iterable[str]) -> list[str]:
    return [game_channel(game_id), *map(user_channel, user_ids)]
