"""Starting games, moving in them and reading them, whether they are in a token or stored."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import Field
from typing_extensions import TypedDict

from yachtclub.games.kinds import token_kind
from yachtclub.games.stored import rivals
from yachtclub.games.table import MAX_SEATS, Seat, Table
from yachtclub.games.token import token_games, token_owners, tokens
from yachtclub.games.token.lineup import check_lineup
from yachtclub.games.views import GameWithMoves, MoveView, View, move_views, view, with_moves
from yachtclub.refusals import Refusal
from yachtclub.rules import Leave
from yachtclub.services import Services
from yachtclub.strategy import Level, Verdict
from yachtclub.web import limits
from yachtclub.web.auth import identity
from yachtclub.web.auth.identity import AppServices, Player
from yachtclub.web.rulesets import RulesetInfo, catalogue, find_ruleset
from yachtclub.web.schemas import Body, PlayerAction, RivalId, RulesetId

router = APIRouter(prefix="/api", tags=["games"])

_LOCAL_NAMES = ["プレイヤー1", "プレイヤー2"]


class CpuSeat(Body):
    cpu: Level


class NewGame(Body):
    """`level` is for `cpu`, where the player starts. It is `normal` by default.

    `players` is for `local`: the seats in the order of play, of which at least one is a name.
    Names must differ by more than width, case or spaces.
    """

    ruleset: RulesetId
    mode: Literal["solo", "cpu", "local"]
    level: Level | None = None
    players: Annotated[list[str | CpuSeat], Field(min_length=2, max_length=MAX_SEATS)] | None = None
    practice: bool | None = None
    rival: RivalId | None = Field(None, description="For `solo`: a completed ranked game")
    ranked: bool | None = Field(None, description="For `solo`: false asks for a token game")


class Token(Body):
    token: str


class MaybeToken(Body):
    token: str | None = None


class MoveRequest(Body):
    token: str | None = None
    version: int | None = Field(None, description="Required, except to resign")
    action: PlayerAction


class Rulesets(TypedDict):
    rulesets: list[RulesetInfo]


class OpenGames(TypedDict):
    games: list[View]


class Started(TypedDict):
    """`token` is null for a stored game. `owner` is the account that a token game counts for."""

    game: View
    token: str | None
    owner: str | None


class Moved(Started):
    """`moves` has yours and, in a token game, the CPU's that follow. `verdict` is for practice.

    With `archive_pending` the game has yet to reach the history, so call `state` until it has.
    """

    moves: list[MoveView]
    verdict: Verdict | None
    archive_pending: bool


class GameState(GameWithMoves):
    token: str | None
    owner: str | None
    archive_pending: bool


@router.get("/rulesets")
async def list_rulesets(services: AppServices) -> Rulesets:
    return {"rulesets": catalogue(services.library)}


@router.post("/games")
async def start_game(request: Request, services: AppServices, body: NewGame) -> Started:
    """Starts a game. A signed-in solo game is ranked, and abandons the open one of its ruleset.

    `practice` or `ranked: false` makes it a token game, as all the others are.
    """
    await limits.spend(services, limits.NEW_GAMES, limits.address(request))
    ruleset, level = find_ruleset(body.ruleset), body.level or "normal"
    # With the database down, a player who expects a ranked game must not silently get another.
    rankable = body.mode == "solo" and not body.practice and body.ranked is not False
    if body.rival is not None and body.mode != "solo":
        raise Refusal("bad_request", field="body.rival")
    user = await (identity.signed_in if rankable else identity.visitor)(request)
    if user and rankable:
        start = services.games.start_solo
        return started(await services.database.write(start, user.id, ruleset, body.rival))
    typed = body.players or _LOCAL_NAMES
    local = check_lineup(
        [Seat(name=each) if isinstance(each, str) else Seat(cpu=each.cpu) for each in typed]
    )
    own = token_games.own_seat(user)
    seats = {"solo": (own,), "cpu": (own, Seat(cpu=level)), "local": local}[body.mode]
    if all(seat.cpu for seat in seats):
        raise Refusal("bad_request", field="body.players")
    if Seat(cpu="master") in seats and not services.library.master_ready(ruleset):
        raise Refusal("master_not_ready")
    kind = token_kind(body.mode, bool(body.practice))
    table = token_games.start(ruleset, kind, seats, user)
    if body.rival is not None:
        rival = await services.database.read(
            rivals.choose, services.repository, body.rival, table.owner, ruleset
        )
        table = table._replace(rival=rival)
    if table.cpu_to_move:
        table = await services.solver_pool.run(token_games.play_cpu_turns, table)
    return with_new_token(services, table)


@router.get("/games")
async def list_open_games(services: AppServices, user: Player) -> OpenGames:
    """Your open stored games, apart from any that you have left."""
    tables = await services.database.read(services.repository.load_live, user.id)
    return {"games": [view(table) for table in tables if table.seat_of(user.id) in table.people]}


@router.get("/games/{game_id}")
async def read_stored_game(request: Request, services: AppServices, game_id: str) -> GameWithMoves:
    """A stored game with all its moves, and the server's time."""
    return with_moves(await find_game(request, game_id, None), services.database.now())


@router.post("/games/{game_id}/state")
async def read_token_game(services: AppServices, game_id: str, body: Token) -> GameState:
    """A token game with all its moves, under its owner's current name.

    Reading a finished one copies it to its owner's history, if it is not there yet. There it is
    dated by its last move.
    """
    return await token_state(services, game_id, body.token)


@router.post("/games/{game_id}/abandon")
async def abandon_game(
    request: Request, services: AppServices, game_id: str, body: MaybeToken | None = None
) -> GameState:
    """Ends an open game as neither a win nor a loss. A match gets `bad_action`."""
    if body and body.token is not None:
        token, table = body.token, tokens.read(services.keyring, game_id, body.token)
        if not table.game.ended:
            _, token = _sealed(services, token, token_games.abandon(table))
        return await token_state(services, game_id, token)
    user = await identity.player(request)
    table = await services.games.read(game_id, user.id)
    table.require_seat(user.id)
    if table.match:
        # Leaving a match is a resignation, or it would be a way out of a loss.
        raise Refusal("bad_action")
    if not table.game.ended:
        table = await services.games.move(game_id, user.id, None, Leave("abandoned"))
    return {
        **with_moves(table, services.database.now()),
        "token": None,
        "owner": None,
        "archive_pending": False,
    }


@router.post("/games/{game_id}/moves")
async def make_move(
    request: Request, services: AppServices, game_id: str, body: MoveRequest
) -> Moved:
    """Makes a move. In a `local` game, `resign` is that of the seat to move."""
    action = body.action
    if body.version is None and not isinstance(action, Leave):
        raise Refusal("bad_request", field="body.version")
    if body.token is None:
        after = await services.games.move(
            game_id, await identity.viewer(request), body.version, action
        )
        moves = move_views(after.game.ruleset, after.game.moves[-1:])
        return {**started(after), "moves": moves, "verdict": None, "archive_pending": False}
    before = await _to_play(services, game_id, body.token)
    if before.kind.practice or before.is_large or any(seat.cpu for seat in before.seats):
        after, verdict = await services.solver_pool.run(
            token_games.move, before, body.version, action
        )
    else:
        after, verdict = token_games.move(services.library, before, body.version, action)
    after, token = _sealed(services, body.token, after)
    pending = not await token_owners.archive(services.database, services.repository, after)
    moves = move_views(after.game.ruleset, after.game.moves[before.game.version :])
    return {
        **started(after, token),
        "moves": moves,
        "verdict": verdict,
        "archive_pending": pending,
    }


@router.post("/games/{game_id}/undo")
async def undo_decision(services: AppServices, game_id: str, body: Token) -> Started:
    """A practice game as it stood before your last decision."""
    table = token_games.undo(await _to_play(services, game_id, body.token))
    return started(*_sealed(services, body.token, table))


async def find_game(request: Request, game_id: str, token: str | None) -> Table:
    services = identity.services_of(request)
    if token is not None:
        sealed = tokens.read(services.keyring, game_id, token)
        return await token_owners.refreshed(services.database, services.repository, sealed)
    return await services.games.read(game_id, await identity.viewer(request))


def with_new_token(services: Services, table: Table) -> Started:
    services.activity.note_game(table.sort)
    return started(table, tokens.write(services.keyring, table))


def started(table: Table, token: str | None = None) -> Started:
    return {"game": view(table), "token": token, "owner": table.owner}


def _sealed(services: Services, token: str, table: Table) -> tuple[Table, str]:
    """A table that has just been moved at, and its next token."""
    table = table._replace(moved_at=services.database.now())
    return table, tokens.with_moves_of(services.keyring, token, table)


async def _to_play(services: Services, game_id: str, token: str) -> Table:
    """Only a game with a deal or a rival reads the database for a move."""
    table = tokens.read(services.keyring, game_id, token)
    if not (table.deal or table.rival):
        return table
    return await token_owners.refreshed(services.database, services.repository, table)


async def token_state(services: Services, game_id: str, token: str) -> GameState:
    """Moves carry a token's names over, so this is where they are brought up to date."""
    sealed = tokens.read(services.keyring, game_id, token)
    table = await token_owners.refreshed(services.database, services.repository, sealed)
    if table.seats != sealed.seats:
        token = tokens.with_seats(services.keyring, token, table)
    archived = await token_owners.archive(services.database, services.repository, table)
    return {
        **with_moves(table, services.database.now()),
        "token": token,
        "owner": table.owner,
        "archive_pending": not archived,
    }
