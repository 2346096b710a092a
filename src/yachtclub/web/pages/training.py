"""The pages of lessons and of puzzles. A lesson is whole in its HTML, for search engines too."""

from fastapi import APIRouter, Request, Response

from yachtclub.refusals import Refusal
from yachtclub.rules import RULESETS, YACHT
from yachtclub.strategy.training import HABITS, habit_info, puzzle_from_id
from yachtclub.strategy.training.reasons import tempting
from yachtclub.training.lessons import LESSONS
from yachtclub.web.auth.identity import AppServices, visitor
from yachtclub.web.pages.addresses import PageRoute
from yachtclub.web.pages.rendering import render

router = APIRouter(include_in_schema=False, route_class=PageRoute)


@router.get("/lessons")
async def lessons(request: Request) -> Response:
    await visitor(request)
    return render(request, "lessons.html", lessons=LESSONS)


@router.get("/lessons/{lesson_id}")
async def lesson(request: Request, services: AppServices, lesson_id: str) -> Response:
    found = LESSONS.get(lesson_id)
    if found is None or (example := puzzle_from_id(found.example)) is None:
        raise Refusal("not_found")
    await visitor(request)
    return render(
        request,
        "lesson.html",
        lessons=LESSONS,
        lesson_id=lesson_id,
        next_id=_after(lesson_id),
        example=example,
        verdict=await services.solver_pool.run(tempting, example),
    )


@router.get("/puzzles/{puzzle_id}")
async def puzzle(
    request: Request, puzzle_id: str, ruleset: str = "", habit: str = "", lesson: str = ""
) -> Response:
    await visitor(request)
    rules = RULESETS.get(ruleset, YACHT)
    name = next((habit_info(rules, known).name for known in HABITS if known == habit), "")
    taught = LESSONS.get(lesson)
    about = taught and {
        "id": lesson,
        "next": _after(lesson),
        "rule": taught.rule,
        "exceptions": taught.exceptions,
        "positions": taught.positions,
    }
    return render(request, "puzzle.html", puzzle_id=puzzle_id, habit_name=name, lesson=about)


def _after(lesson_id: str) -> str | None:
    ids = [*LESSONS, None]
    return ids[ids.index(lesson_id) + 1]
