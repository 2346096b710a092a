"""Taking in a game that the server did not roll."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Request
from pydantic import Field

from yachtclub.clock import DAY
from yachtclub.games.kinds import KINDS
from yachtclub.games.table import MAX_SEATS, Seat, Table
from yachtclub.games.token import device_games, token_games, tokens
from yachtclub.games.token.device_games import Rolled
from yachtclub.names.checking import check_name
from yachtclub.refusals import Refusal
from yachtclub.rules import RULESETS, Position, Score
from yachtclub.rules.dice import ROLLS_PER_TURN
from yachtclub.web import limits
from yachtclub.web.api.games import GameState, token_state
from yachtclub.web.auth import identity
from yachtclub.web.auth.identity import AppServices
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import Body, Faces, RulesetId, UserId

router = APIRouter(prefix="/api", tags=["internal"])

MAX_MOVES = MAX_SEATS * (ROLLS_PER_TURN + 1) * max(len(r.categories) for r in RULESETS.values())
# A device's clock may be anything.
_MAX_AGE = 365 * DAY

# The browser chooses it. No id of the server's begins with x.
GameId = Annotated[str, Path(pattern=r"^x[0-9a-f]{24}$")]


class GivenRoll(Body):
    type: Literal["roll"]
    held: list[int]
    dice: Faces


class GivenScore(Body):
    type: Literal["score"]
    category: str


class DeviceGame(Body):
    """`names` is empty for a game alone. `owner` is the account that began it, if any."""

    ruleset: RulesetId
    rolled_by: Literal["device", "hand"]
    names: list[str] = Field(max_length=MAX_SEATS)
    moves: list[Annotated[GivenRoll | GivenScore, Field(discriminator="type")]]
    moved_at: int
    owner: UserId | None


@router.put("/device-games/{game_id}")
async def take_device_game(
    request: Request, services: AppServices, game_id: GameId, body: DeviceGame
) -> GameState:
    """Makes a finished token game of it, which enters its owner's history once."""
    await limits.spend(services, limits.DEVICE_GAMES, limits.address(request))
    if len(body.moves) > MAX_MOVES:
        raise Refusal("too_large")
    user = await identity.player(request) if body.owner else None
    if user and user.id != body.owner:
        raise Refusal("player_changed")
    named = tuple(Seat(name=check_name(name)) for name in body.names)
    seats = named if len(named) > 1 else (token_games.own_seat(user),)
    kind = KINDS[f"{'local' if len(seats) > 1 else 'solo'}_by_{body.rolled_by}"]
    start = Position.opening(find_ruleset(body.ruleset), len(seats))
    moves = [
        Rolled(tuple(move.held), tuple(move.dice)) if move.type == "roll" else Score(move.category)
        for move in body.moves
    ]
    game = await services.solver_pool.run(lambda _: device_games.replay(game_id, start, moves))
    now = services.database.now()
    moved_at = min(max(body.moved_at, now - _MAX_AGE), now)
    table = Table(game, kind, seats, body.owner, moved_at=moved_at)
    return await token_state(services, game_id, tokens.write(services.keyring, table))
