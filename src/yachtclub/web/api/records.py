"""Leaderboards, history and stats."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request

from yachtclub.community import history, leaderboard, stats
from yachtclub.community.history import History
from yachtclub.community.leaderboard import Board, Period, Scope
from yachtclub.community.stats import Stats
from yachtclub.play.accuracy import AccuracyTrend, accuracy_trend
from yachtclub.play.sitting import Mode
from yachtclub.web import identity, limits
from yachtclub.web.catalogue import find_ruleset
from yachtclub.web.identity import Player, TheClub
from yachtclub.web.shapes import RulesetId

router = APIRouter(prefix="/api", tags=["records"])

StatsMode = Literal["all", "solo", "cpu", "random", "room"]


@router.get("/leaderboard")
async def read_leaderboard(
    request: Request,
    club: TheClub,
    ruleset: RulesetId,
    period: Period = "all",
    scope: Scope = "everyone",
) -> Board:
    ruleset_id, viewer = find_ruleset(ruleset).id, await _viewer(request, scope)
    return await club.database.read(leaderboard.best_scores, ruleset_id, period, scope, viewer)


@router.get("/ratings")
async def read_ratings(
    request: Request, club: TheClub, ruleset: RulesetId, scope: Scope = "everyone"
) -> Board:
    ruleset_id, viewer = find_ruleset(ruleset).id, await _viewer(request, scope)
    return await club.database.read(leaderboard.best_ratings, ruleset_id, scope, viewer)


@router.get("/history")
async def read_history(
    club: TheClub,
    user: Player,
    ruleset: RulesetId | None = None,
    mode: Mode | None = None,
    before: Annotated[int | None, Query(ge=0, le=2**53)] = None,
) -> History:
    ruleset_id = find_ruleset(ruleset).id if ruleset else None
    return await club.database.read(history.page, user.id, ruleset_id, mode, before)


@router.get("/stats")
async def read_stats(
    club: TheClub, user: Player, ruleset: RulesetId, mode: StatsMode = "all"
) -> Stats:
    return await club.database.read(stats.report, user.id, find_ruleset(ruleset).id, _only(mode))


@router.get("/stats/accuracy")
async def read_accuracy(
    request: Request, club: TheClub, user: Player, ruleset: RulesetId, mode: StatsMode = "all"
) -> AccuracyTrend:
    await limits.spend(club, limits.REVIEWS, limits.address(request))
    return await accuracy_trend(club, user.id, find_ruleset(ruleset).id, _only(mode))


def _only(mode: StatsMode) -> str | None:
    return None if mode == "all" else mode


async def _viewer(request: Request, scope: Scope) -> str | None:
    user = await (identity.player if scope == "friends" else identity.signed_in)(request)
    return user.id if user else None
