"""Analysis of a position, and what can be done with a finished game."""

import asyncio
from contextlib import suppress
from typing import NotRequired

import orjson
from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from yachtclub import strategy
from yachtclub.games.game_file import GameFile, game_file
from yachtclub.games.table import Table
from yachtclub.games.token import token_games
from yachtclub.games.views import MoveView, View, move_views, view
from yachtclub.refusals import Refusal
from yachtclub.results import result
from yachtclub.results.result import Result
from yachtclub.rules import Action, ImpossibleSheet, Leave, Position, RuleError
from yachtclub.rules.dice import ROLLS_PER_TURN
from yachtclub.strategy import Library, Option, Review, Verdict
from yachtclub.strategy.coach.schemas import Why
from yachtclub.strategy.training.reasons import tempting
from yachtclub.web import limits
from yachtclub.web.api.games import MaybeToken, Started, find_game, with_new_token
from yachtclub.web.auth import identity
from yachtclub.web.auth.identity import AppServices
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import Body, Faces, PlayerAction, RulesetId


async def spend_on_coaching(request: Request, services: AppServices) -> None:
    await limits.spend(services, limits.COACHING, limits.address(request))


router = APIRouter(prefix="/api", tags=["coach"], dependencies=[Depends(spend_on_coaching)])

# A token game has its result while the database is down, without the parts that need one.
_RESULT_PATIENCE_SECONDS = 3


class Question(Body):
    """A category left out of `sheet` is empty. The first `explain` options get a `reason`.

    `played` is a move to compare with the best one.
    """

    ruleset: RulesetId
    sheet: dict[str, int | None] = Field(default_factory=dict)
    dice: Faces | None
    rolls_left: int = Field(ge=0, le=ROLLS_PER_TURN)
    explain: int = Field(0, ge=0, le=5)
    played: PlayerAction | None = None


class Retry(MaybeToken):
    version: int = Field(ge=0)


class Analysis(TypedDict):
    """Given `played`, `why` says why the best move beats it, and is null if it loses under 0.1.

    Given `explain`, `tempting` is the verdict on the wrong move that people would likeliest make.
    """

    options: list[Option]
    why: NotRequired[Why | None]
    tempting: NotRequired[Verdict | None]


class Replay(TypedDict):
    views: list[View]
    moves: list[MoveView]


@router.post("/analysis")
async def analyse(services: AppServices, body: Question) -> Analysis:
    """Every legal score and distinct hold, best first."""
    return await services.solver_pool.run(_analysis, _position(body), body.explain, body.played)


@router.post("/games/{game_id}/review")
async def review(
    request: Request, services: AppServices, game_id: str, body: MaybeToken | None = None
) -> Review:
    """Judges every decision and roll of a finished game."""
    await limits.spend(services, limits.REVIEWS, limits.address(request))
    table = await _to_judge(request, game_id, body)
    return await services.review_pool.run(strategy.review, table.game, table.master_seats)


@router.post("/games/{game_id}/result")
async def read_result(
    request: Request, services: AppServices, game_id: str, body: MaybeToken | None = None
) -> Result:
    """A finished game's figures for each seat, its rank, and any promotion that it earned."""
    table, database = await _to_judge(request, game_id, body), services.database
    figures = await services.analyst.figures(table.game, table.master_seats)
    found = Result(players=figures, rank=None, promotion=None)
    with suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_RESULT_PATIENCE_SECONDS):
            viewer = await identity.viewer(request)
            found["rank"] = await result.rank(database, table, viewer)
            found["promotion"] = await result.promotion(
                database, services.recent_games, table, viewer
            )
    return found


@router.post("/games/{game_id}/replay", response_model=Replay)
async def replay(
    request: Request, services: AppServices, game_id: str, body: MaybeToken | None = None
) -> Response:
    """`views[n]` is a finished game after `n` moves."""
    table = await _finished(request, game_id, body)
    # It is too large to build, or to check against its model, on the event loop.
    encoded = await services.review_pool.run(lambda _: orjson.dumps(_replay_of(table)))
    return Response(encoded, media_type="application/json")


@router.post("/games/{game_id}/retry")
async def retry(request: Request, services: AppServices, game_id: str, body: Retry) -> Started:
    """Starts solo practice, with new dice, from a finished game's position after `version` moves.

    A retried game can be retried at `version` 0 before it has ended.
    """
    table = await find_game(request, game_id, body.token)
    starts_over = table.retried and body.version == 0
    if not (table.game.ended or starts_over):
        raise Refusal("not_finished")
    user = await identity.visitor(request)
    return with_new_token(services, token_games.retry(table.game, body.version, user))


@router.post("/games/{game_id}/record")
async def download(request: Request, game_id: str, body: MaybeToken | None = None) -> GameFile:
    """A finished game as the file that `yachtclub verify` checks."""
    return game_file(await _finished(request, game_id, body))


async def _finished(request: Request, game_id: str, body: MaybeToken | None) -> Table:
    table = await find_game(request, game_id, body.token if body else None)
    if not table.game.ended:
        raise Refusal("not_finished")
    return table


async def _to_judge(request: Request, game_id: str, body: MaybeToken | None) -> Table:
    table = await _finished(request, game_id, body)
    if table.kind.rolled_by == "hand":
        raise Refusal("no_review")
    return table


def _replay_of(table: Table) -> Replay:
    game = table.game
    views = [view(table._replace(game=stood)) for stood in game.history()]
    return {"views": views, "moves": move_views(game.ruleset, game.moves)}


def _analysis(
    library: Library, position: Position, explain: int, played: Action | None
) -> Analysis:
    found = Analysis(options=strategy.analyse(library, position, explain))
    if explain:
        found["tempting"] = tempting(library, position)
    if isinstance(played, Leave):
        raise Refusal("bad_action")
    if played:
        try:
            found["why"] = strategy.judge(library, position, played)["why"]
        except RuleError as error:
            raise Refusal.of_rule(error) from None
    return found


def _position(question: Question) -> Position:
    ruleset = find_ruleset(question.ruleset)
    try:
        sheet = ruleset.sheet(question.sheet)
    except ImpossibleSheet as cell:
        name = ruleset.category(cell.category).name
        raise Refusal(
            "impossible_sheet", category=cell.category, name=name, points=cell.points
        ) from None
    if None not in sheet:
        raise Refusal("full_sheet")
    if (question.dice is None) != (question.rolls_left == ROLLS_PER_TURN):
        raise Refusal("impossible_rolls")
    dice = tuple(question.dice) if question.dice else None
    return Position(ruleset, (sheet,), dice=dice, rolls_left=question.rolls_left)
