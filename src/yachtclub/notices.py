"""What one part of the site tells the sockets, once a change is committed."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import orjson


class Notice(NamedTuple):
    channels: list[str]
    kind: Literal["message", "view", "presence", "recheck"]
    text: str = ""
    """The socket message, encoded once for all its readers."""
    game: str = ""
    revision: int = 0
    version: int = 0
    update: Sequence[Any] = ()
    """The `GameUpdate` that led to this revision, if it is all that has changed."""


def user_channel(user_id: str) -> str:
    return f"user:{user_id}"


def game_channel(game_id: str) -> str:
    return f"game:{game_id}"


def encode(message: Mapping[str, object]) -> str:
    return orjson.dumps(message).decode()


def message_for(user_id: str, message: Mapping[str, object]) -> Notice:
    return Notice([user_channel(user_id)], "message", encode(message))


def recheck(user_id: str) -> Notice:
    """The player may have lost a session, or the right to watch a game."""
    return Notice([user_channel(user_id)], "recheck")
