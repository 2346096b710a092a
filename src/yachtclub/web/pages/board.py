"""A tournament's big screen. Its script finds the tournament, or says that there is none."""

from fastapi import APIRouter, Request, Response

from yachtclub.web.auth.identity import visitor
from yachtclub.web.pages import previews
from yachtclub.web.pages.addresses import PageRoute
from yachtclub.web.pages.rendering import render

router = APIRouter(include_in_schema=False, route_class=PageRoute)


@router.get("/t/{tournament_id}/board")
async def big_screen(request: Request, tournament_id: str) -> Response:
    await visitor(request)
    title = await previews.of_tournament(request, tournament_id)
    return render(request, "board.html", tournament_id=tournament_id, preview_title=title)
