"""What each message from a socket does."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from yachtclub.clock import now_ms
from yachtclub.notices import encode
from yachtclub.play import broadcasts
from yachtclub.play.club import Club
from yachtclub.play.connection import Connection, Seen
from yachtclub.play.matches import lingering_opponent
from yachtclub.play.stored import require_seat
from yachtclub.play.views import view
from yachtclub.refusals import Refusal
from yachtclub.rules import Leave, parse_action
from yachtclub.rules.actions import parse_held
from yachtclub.web import limits
from yachtclub.web.catalogue import find_ruleset
from yachtclub.web.json_input import MOST_MESSAGE_BYTES, read_json

T = TypeVar("T")
Message = dict[str, Any]

REACTIONS = ("hello", "nice", "wow", "close", "thanks", "good_game")


async def handle(club: Club, connection: Connection, text: str | None) -> None:
    """`text` is None for a binary message."""
    if text and len(text.encode()) > MOST_MESSAGE_BYTES:
        raise Refusal("too_large")
    try:
        message = read_json(text or "")
        handler = _HANDLERS[message["type"]]
    except (ValueError, KeyError, TypeError):
        raise Refusal("bad_message") from None
    if handler in (_queue, _unqueue, _watch, _rematch):
        await limits.spend(club, limits.LOBBY_MESSAGES, connection.user_id)
    await handler(club, connection, message)


async def _move(club: Club, connection: Connection, message: Message) -> None:
    game_id, action = _field(message, "game", str), parse_action(message.get("action"))
    version = None if isinstance(action, Leave) else _field(message, "version", int)
    after = await club.games.move(game_id, connection.user_id, version, action)
    if after.match is None:
        # Only a match is followed without asking, and the sender needs an answer.
        connection.hear(broadcasts.of_game(after, after.game.version - 1, now_ms()))


async def _hold(club: Club, connection: Connection, message: Message) -> None:
    version, held = _field(message, "version", int), parse_held(message.get("held"))
    game_id = _field(message, "game", str)
    last_sent = connection.followed.get(game_id, Seen()).version
    sitting = await club.games.read_as_player(game_id, connection.user_id, last_sent)
    seat, game = require_seat(sitting, connection.user_id), sitting.game
    for wrong, code in (
        (version != game.version, "stale"),
        (game.ended, "game_over"),
        (seat != game.position.turn, "not_your_turn"),
        (game.position.dice is None, "roll_first"),
    ):
        if wrong:
            raise Refusal(code, view(sitting))
    club.bus.publish(broadcasts.of_gesture(sitting, "hold", version=version, seat=seat, held=held))


async def _react(club: Club, connection: Connection, message: Message) -> None:
    game_id, reaction = _field(message, "game", str), _field(message, "reaction", str)
    if reaction not in REACTIONS:
        raise Refusal("bad_message", field="reaction")
    await limits.spend(club, limits.REACTIONS, connection.user_id)
    sitting = await club.games.read(game_id, connection.user_id)
    seat = require_seat(sitting, connection.user_id)
    if sitting.game.ended and not await club.database.read(
        lingering_opponent, sitting, connection.user_id
    ):
        raise Refusal("game_over")
    club.bus.publish(broadcasts.of_gesture(sitting, "reaction", seat=seat, reaction=reaction))


async def _queue(club: Club, connection: Connection, message: Message) -> None:
    ruleset = find_ruleset(_field(message, "ruleset", str))
    join = club.matchmaking.join
    for match in await club.database.write(join, connection.id, connection.user_id, ruleset):
        club.games.cache.put(match)


async def _unqueue(club: Club, connection: Connection, message: Message) -> None:
    await club.database.write(club.matchmaking.leave, connection.user_id)


async def _watch(club: Club, connection: Connection, message: Message) -> None:
    await club.hub.watch(connection, _field(message, "game", str))


async def _rematch(club: Club, connection: Connection, message: Message) -> None:
    game_id, want = _field(message, "game", str), _field({"want": True} | message, "want", bool)
    sitting = await club.games.read(game_id, connection.user_id)
    require_seat(sitting, connection.user_id)
    await club.database.write(club.matches.want_rematch, sitting.game, connection.user_id, want)


async def _ping(club: Club, connection: Connection, message: Message) -> None:
    connection.send(encode({"type": "pong", "now": now_ms()}))


def _field(message: Message, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if type(value) is not kind:
        raise Refusal("bad_message", field=name)
    return value


_HANDLERS: dict[str, Callable[[Club, Connection, Message], Awaitable[None]]] = {
    "move": _move,
    "hold": _hold,
    "react": _react,
    "queue": _queue,
    "unqueue": _unqueue,
    "watch": _watch,
    "rematch": _rematch,
    "ping": _ping,
}
