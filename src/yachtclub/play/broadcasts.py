"""The notices that keep everyone at a stored game up to date."""

from collections.abc import Sequence
from typing import Any

from yachtclub.notices import Notice, encode, game_channel, user_channel
from yachtclub.play.sitting import Sitting
from yachtclub.play.views import move_views, view


def of_game(sitting: Sitting, since_version: int, now: int) -> list[Notice]:
    """The view, with the moves made since `since_version`."""
    game = sitting.game
    moves = move_views(game.ruleset, game.moves[since_version:])
    text = encode({"type": "game", "game": view(sitting), "moves": moves, "now": now})
    return [
        Notice(channel, "view", text, game.id, sitting.revision, game.version)
        for channel in _channels(sitting)
    ]


def of_gesture(sitting: Sitting, type: str, **fields: Any) -> list[Notice]:
    text = encode({"type": type, "game": sitting.game.id, **fields})
    return [Notice(channel, "message", text) for channel in _channels(sitting)]


def of_presence(game_id: str, user_ids: Sequence[str], online: Sequence[bool]) -> list[Notice]:
    text = encode({"type": "presence", "game": game_id, "online": list(map(bool, online))})
    channels = [game_channel(game_id), *map(user_channel, user_ids)]
    return [Notice(channel, "presence", text, game_id) for channel in channels]


def _channels(sitting: Sitting) -> list[str]:
    # A match's players hear on their own channels, which they hold from before it starts.
    players = sitting.user_ids if sitting.match else ()
    return [game_channel(sitting.game.id), *map(user_channel, players)]
