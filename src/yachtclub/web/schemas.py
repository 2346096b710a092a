"""Types that several routes and socket commands take or give."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainValidator,
    StringConstraints,
)
from typing_extensions import TypeAliasType, TypedDict

from yachtclub.games.views import View
from yachtclub.refusals import Error
from yachtclub.rules import RULESETS, Action, parse_action
from yachtclub.rules.actions import SALT_PATTERN, ScoreAction, parse_held
from yachtclub.rules.dice import DICE_COUNT
from yachtclub.store.queries.users import User

UserId = Annotated[str, StringConstraints(pattern=r"^[0-9A-Za-z_-]{1,64}$")]
RivalId = Annotated[str, StringConstraints(max_length=64)]
RulesetId = Annotated[str, Field(json_schema_extra={"enum": [*RULESETS]})]
Faces = Annotated[
    list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=DICE_COUNT, max_length=DICE_COUNT)
]

_Slots = Annotated[
    list[Annotated[int, Field(ge=0, lt=DICE_COUNT)]], Field(json_schema_extra={"uniqueItems": True})
]


class RollRequest(TypedDict):
    type: Literal["roll"]
    held: NotRequired[_Slots]
    salt: NotRequired[Annotated[str, StringConstraints(pattern=f"^{SALT_PATTERN}$")]]


class ResignRequest(TypedDict):
    type: Literal["resign"]


ActionRequest = TypeAliasType("ActionRequest", RollRequest | ScoreAction | ResignRequest)

# The rules read these two, so that every way in gives the same error codes.
PlayerAction = Annotated[
    Action,
    GetPydanticSchema(lambda _, handler: handler(Any)),  # Keeps the rules' classes undescribed.
    PlainValidator(parse_action, json_schema_input_type=ActionRequest),
]
Held = Annotated[tuple[int, ...], PlainValidator(parse_held, json_schema_input_type=_Slots)]


class Body(BaseModel):
    """True is not 1, and "1" is not either."""

    model_config = ConfigDict(strict=True)


class Me(TypedDict):
    """Until the player is `named`, the name is a placeholder.

    A `nickname_only` account has no Google identity. If it is `limited`, it cannot queue, and is on
    no leaderboard.
    """

    id: str
    name: str
    friend_code: str
    named: bool
    nickname_only: bool
    limited: bool
    has_transfer_code: bool


class ErrorReply(TypedDict):
    error: Error
    game: NotRequired[View]


def me_of(user: User) -> Me:
    return {
        "id": user.id,
        "name": user.name,
        "friend_code": user.friend_code,
        "named": user.named,
        "nickname_only": user.nickname_only,
        "limited": user.limited,
        "has_transfer_code": user.transfer_hash is not None,
    }
