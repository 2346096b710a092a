"""Leaderboards, history and stats."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request

from yachtclub.games.kinds import Mode
from yachtclub.results import history
from yachtclub.results.history import History
from yachtclub.scores import cards, leaderboard, stats
from yachtclub.scores.cards import PlayerCard
from yachtclub.scores.leaderboard import Leaderboard, Period, Scope
from yachtclub.scores.stats import Stats
from yachtclub.training.recent_games import AccuracyTrend, accuracy_trend
from yachtclub.web import limits
from yachtclub.web.auth import identity
from yachtclub.web.auth.identity import AppServices, Player, Viewer
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import RulesetId, UserId

router = APIRouter(prefix="/api", tags=["scores"])

StatsMode = Literal["all", "solo", "cpu", "random", "room"]


@router.get("/leaderboard")
async def read_leaderboard(
    request: Request,
    services: AppServices,
    ruleset: RulesetId,
    period: Period = "all",
    scope: Scope = "everyone",
) -> Leaderboard:
    """The top 100 players' best scores, and your entry. Of equal scores the earlier is first.

    Days, and weeks from Monday, are in Japan time.
    """
    ruleset_id, viewer = find_ruleset(ruleset).id, await _viewer(request, scope)
    return await services.database.read(leaderboard.best_scores, ruleset_id, period, scope, viewer)


@router.get("/ratings")
async def read_ratings(
    request: Request, services: AppServices, ruleset: RulesetId, scope: Scope = "everyone"
) -> Leaderboard:
    """As the leaderboard, with the rating as `score`."""
    ruleset_id, viewer = find_ruleset(ruleset).id, await _viewer(request, scope)
    return await services.database.read(leaderboard.best_ratings, ruleset_id, scope, viewer)


@router.get("/players/{user_id}")
async def read_card(services: AppServices, viewer: Viewer, user_id: UserId) -> PlayerCard:
    """A player's card, for anyone. A deleted or banned account has none."""
    return await services.database.read(cards.card, user_id, viewer)


@router.get("/history")
async def read_history(
    services: AppServices,
    user: Player,
    ruleset: RulesetId | None = None,
    mode: Mode | None = None,
    before: Annotated[int | None, Query(ge=0, le=2**53)] = None,
) -> History:
    """Your games, 20 at a time and newest first. Pass `next` as `before`."""
    ruleset_id = find_ruleset(ruleset).id if ruleset else None
    return await services.database.read(
        history.page, services.repository, user.id, ruleset_id, mode, before
    )


@router.get("/stats")
async def read_stats(
    services: AppServices, user: Player, ruleset: RulesetId, mode: StatsMode = "all"
) -> Stats:
    return await services.database.read(
        stats.report, user.id, find_ruleset(ruleset).id, _only(mode)
    )


@router.get("/stats/accuracy")
async def read_accuracy(
    request: Request,
    services: AppServices,
    user: Player,
    ruleset: RulesetId,
    mode: StatsMode = "all",
) -> AccuracyTrend:
    """Your last 30 completed games, oldest first. Analysing new ones can take a second."""
    await limits.spend(services, limits.REVIEWS, limits.address(request))
    return accuracy_trend(
        await services.recent_games.of(user.id, find_ruleset(ruleset).id, _only(mode))
    )


def _only(mode: StatsMode) -> str | None:
    return None if mode == "all" else mode


async def _viewer(request: Request, scope: Scope) -> str | None:
    user = await (identity.player if scope == "friends" else identity.signed_in)(request)
    return user.id if user else None
