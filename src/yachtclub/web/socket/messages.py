"""The socket's messages, both ways. What a feature sends by itself is defined in that feature."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, GetPydanticSchema, TypeAdapter, ValidationError
from pydantic_core.core_schema import with_default_schema
from typing_extensions import TypeAliasType, TypedDict

from yachtclub.friends.awaited import AwaitedMessage
from yachtclub.friends.friendships import FriendsMessage
from yachtclub.friends.news import NewsMessage
from yachtclub.games.messages import (
    GameMessage,
    HoldMessage,
    PresenceMessage,
    Reaction,
    ReactionMessage,
)
from yachtclub.matchmaking.queue import QueuedMessage, UnqueuedMessage, WaitingMessage
from yachtclub.refusals import Refusal
from yachtclub.rooms.leaving import RoomMessage
from yachtclub.rules import RuleError
from yachtclub.sockets.boards import BoardMessage, EntryMessage
from yachtclub.sockets.connection import CommandId
from yachtclub.web.json_input import MAX_MESSAGE_BYTES, read_json
from yachtclub.web.schemas import Body, ErrorReply, Held, PlayerAction, RulesetId

# For a field that clients may fill with anything where it is not needed.
_OR_NONE = GetPydanticSchema(
    lambda type, handler: with_default_schema(handler(type), default=None, on_error="default")
)


class Command(Body):
    id: Annotated[CommandId | None, _OR_NONE] = Field(
        None, description="Echoed in the command's `ack` or `error`"
    )


class QueueCommand(Command):
    """Waits for a random match. The ticket ends with this socket."""

    type: Literal["queue"]
    ruleset: RulesetId


class UnqueueCommand(Command):
    """Stops waiting, on every socket of the player."""

    type: Literal["unqueue"]


class MoveCommand(Command):
    """Does what `POST /api/games/{game_id}/moves` does for a stored game."""

    type: Literal["move"]
    game: str
    action: PlayerAction
    version: Annotated[int | None, _OR_NONE] = Field(None, description="Required, except to resign")


class WatchCommand(Command):
    """Asks for this game now and at each change. Its players use it to catch up."""

    type: Literal["watch"]
    game: str


class FollowCommand(Command):
    """Asks for this tournament's `board` and your `entry` at each change. Null asks for no more."""

    type: Literal["follow"]
    tournament: str | None


class HoldCommand(Command):
    """Shows the others which dice you have tapped. It is not stored."""

    type: Literal["hold"]
    version: int
    held: Held
    game: str


class ReactCommand(Command):
    type: Literal["react"]
    game: str
    reaction: Reaction


class RematchCommand(Command):
    """Offers or accepts a rematch. `want: false` withdraws."""

    type: Literal["rematch"]
    game: str
    want: bool = True
    now: bool = Field(False, description="At three seats or more: start with those who want it")


class ShowCommand(Command):
    """Which table this socket's page shows now, if any."""

    type: Literal["show"]
    game: Annotated[str, Field(pattern=r"^[0-9A-Za-z_]{1,64}$")] | None


class ArriveCommand(Command):
    """The player is at the table of their match, so its clock may start."""

    type: Literal["arrive"]


class CountWaitingCommand(Command):
    """Asks for a `waiting` message soon and at each change, or for no more. It may come late."""

    type: Literal["count_waiting"]
    on: bool = True


class PingCommand(Command):
    """Answered with `pong`, since a page cannot see the protocol's own pings."""

    type: Literal["ping"]


class AckMessage(TypedDict):
    """The command with this `id` has been carried out."""

    type: Literal["ack"]
    id: CommandId


class ErrorMessage(ErrorReply):
    """The command changed nothing, and the socket stays open."""

    type: Literal["error"]
    id: NotRequired[CommandId]


class PongMessage(TypedDict):
    type: Literal["pong"]
    now: int


ClientMessage = TypeAliasType(
    "ClientMessage",
    Annotated[
        QueueCommand
        | UnqueueCommand
        | MoveCommand
        | WatchCommand
        | FollowCommand
        | HoldCommand
        | ReactCommand
        | RematchCommand
        | ShowCommand
        | ArriveCommand
        | CountWaitingCommand
        | PingCommand,
        Field(discriminator="type"),
    ],
)
ServerMessage = TypeAliasType(
    "ServerMessage",
    GameMessage
    | PresenceMessage
    | HoldMessage
    | ReactionMessage
    | QueuedMessage
    | UnqueuedMessage
    | WaitingMessage
    | FriendsMessage
    | RoomMessage
    | BoardMessage
    | EntryMessage
    | AwaitedMessage
    | NewsMessage
    | AckMessage
    | ErrorMessage
    | PongMessage,
)

_COMMAND: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


def read_frame(text: str | None) -> Any:
    """The JSON of a frame. `text` is None for a binary one."""
    if text and len(text.encode()) > MAX_MESSAGE_BYTES:
        raise Refusal("too_large")
    try:
        return read_json(text or "")
    except ValueError:
        raise Refusal("bad_message") from None


def id_of(frame: Any) -> CommandId | None:
    """The id to echo, which even a command that is wrong in other ways may have."""
    try:
        return Command.model_validate(frame).id
    except ValidationError:
        return None


def read_command(frame: Any) -> ClientMessage:
    try:
        return _COMMAND.validate_python(frame)
    except ValidationError as invalid:
        first = invalid.errors()[0]
    if isinstance(cause := first.get("ctx", {}).get("error"), RuleError):
        raise Refusal.of_rule(cause)
    match first["loc"]:
        case (_, "action"):
            raise Refusal("bad_action")
        case (_, "held"):
            raise Refusal("bad_held")
        case (_, field, *_):
            raise Refusal("bad_message", field=field)
    raise Refusal("bad_message")
