"""Puzzles, drills from the player's own mistakes, leaks and the grade."""

from typing import Literal

from fastapi import APIRouter, Depends
from typing_extensions import TypedDict

from yachtclub.clock import japan_date
from yachtclub.refusals import Refusal
from yachtclub.strategy.training import Habit, category_means
from yachtclub.training import daily_five, grading, leaks, puzzles
from yachtclub.training.daily_five import DailySet
from yachtclub.training.grading import Grading
from yachtclub.training.leaks import Leaks
from yachtclub.training.puzzles import Answer, Progress, Puzzle
from yachtclub.training.recent_games import WINDOW
from yachtclub.web.api.coach import spend_on_coaching
from yachtclub.web.auth.identity import AppServices, Player, Viewer
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.schemas import Body, PlayerAction, RulesetId

router = APIRouter(prefix="/api", tags=["training"], dependencies=[Depends(spend_on_coaching)])


class GivenAnswer(Body):
    action: PlayerAction


class OfRuleset(Body):
    ruleset: RulesetId


class PuzzleView(TypedDict):
    id: str
    ruleset: str
    sheet: dict[str, int | None]
    dice: list[int]
    rolls_left: int


class Board(TypedDict):
    """What the table would show of the position, since a page holds no scoring rules."""

    round: int
    previews: dict[str, int]
    subtotal: int
    bonus: int
    bonus_reachable: bool
    total: int
    own: bool
    """It is one of the player's mistakes, which nobody else can open."""


class SetPuzzle(TypedDict):
    puzzle: PuzzleView | None
    board: Board | None


class BestPlay(TypedDict):
    categories: dict[str, float]


@router.get("/puzzles/next")
async def next_puzzle(
    services: AppServices,
    viewer: Viewer,
    ruleset: RulesetId,
    source: Literal["site", "mistakes"] = "site",
    habit: Habit | None = None,
) -> SetPuzzle:
    """A puzzle near your rating or, from `mistakes`, your drill that is due, if any.

    `habit` is a leak's `kind`.
    """
    rules = find_ruleset(ruleset)
    if source == "site":
        return _set(await services.puzzles.next(rules, viewer, habit))
    if viewer is None:
        raise Refusal("sign_in_required")
    await services.recent_games.of(viewer, rules.id)
    return _set(await services.puzzles.next_mistake(rules, viewer, habit))


@router.get("/puzzles/{puzzle_id}")
async def read_puzzle(services: AppServices, viewer: Viewer, puzzle_id: str) -> SetPuzzle:
    """Someone else's mistake is 404."""
    return _set(await services.puzzles.find(puzzle_id, viewer))


@router.post("/puzzles/{puzzle_id}/answer")
async def answer_puzzle(
    services: AppServices, viewer: Viewer, puzzle_id: str, body: GivenAnswer
) -> Answer:
    """An answer is correct if it loses under 0.1 points. An illegal one is refused as in a game."""
    return await services.puzzles.answer(puzzle_id, viewer, body.action)


@router.get("/daily-five", tags=["internal"])
async def read_daily_five(services: AppServices, user: Player, ruleset: RulesetId) -> DailySet:
    today = japan_date(services.database.now())
    return await services.database.read(daily_five.state, user.id, find_ruleset(ruleset), today)


@router.post("/daily-five", tags=["internal"])
async def begin_daily_five(services: AppServices, viewer: Viewer, body: OfRuleset) -> DailySet:
    """Its puzzles are read and answered as any others are."""
    ruleset = find_ruleset(body.ruleset)
    if viewer:
        await services.recent_games.of(viewer, ruleset.id)
    return await services.daily_five.begin(ruleset, viewer)


@router.get("/stats/puzzles")
async def read_progress(services: AppServices, user: Player, ruleset: RulesetId) -> Progress:
    """Your puzzle rating, and how many of your drills are due and learnt."""
    rules = find_ruleset(ruleset)
    await services.recent_games.of(user.id, rules.id)
    return await services.database.read(puzzles.progress, user.id, rules)


@router.get("/stats/leaks")
async def read_leaks(services: AppServices, user: Player, ruleset: RulesetId) -> Leaks:
    """The habits behind all that you lost in your latest 30 games, costliest first."""
    rules = find_ruleset(ruleset)
    return leaks.report(rules, await services.recent_games.of(user.id, rules.id))


@router.get("/stats/grade")
async def read_grade(services: AppServices, user: Player, ruleset: RulesetId) -> Grading:
    """Your grade, from the mean loss of your latest 30 games. It needs ten."""
    rules = find_ruleset(ruleset)
    return grading.report(
        rules, await services.recent_games.of(user.id, rules.id, count=WINDOW + 1)
    )


@router.get("/stats/best-play")
async def read_best_play(services: AppServices, ruleset: RulesetId) -> BestPlay:
    """Each category's mean under best play."""
    return {"categories": await services.review_pool.run(category_means, find_ruleset(ruleset))}


def _set(puzzle: Puzzle | None) -> SetPuzzle:
    if puzzle is None:
        return {"puzzle": None, "board": None}
    position, ruleset = puzzle.position, puzzle.position.ruleset
    subtotal, bonus, bonus_reachable, total = ruleset.sums(position.sheet)
    return {
        "puzzle": {
            "id": puzzle.id,
            "ruleset": ruleset.id,
            "sheet": dict(zip(ruleset.category_ids, position.sheet, strict=True)),
            "dice": list(position.dice or ()),
            "rolls_left": position.rolls_left,
        },
        "board": {
            "round": position.round,
            "previews": position.previews(),
            "subtotal": subtotal,
            "bonus": bonus,
            "bonus_reachable": bonus_reachable,
            "total": total,
            "own": puzzle.is_mistake,
        },
    }
