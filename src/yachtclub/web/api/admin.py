"""The routes behind /admin."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import Field
from typing_extensions import TypedDict

from yachtclub.activity import ActiveDay, recent_days
from yachtclub.moderation import admin_views
from yachtclub.moderation.admin_views import (
    AdminPlayer,
    LogEntry,
    PlayerFile,
    ReportedPlayer,
    TitledChallenge,
)
from yachtclub.moderation.reports import ReportReason, ShownReport
from yachtclub.names.screening import refused_words
from yachtclub.web.auth.admins import Acting, admin
from yachtclub.web.auth.identity import AppServices
from yachtclub.web.schemas import Body, UserId

router = APIRouter(prefix="/api/admin", tags=["admin"], dependencies=[Depends(admin)])

_Text = Annotated[str, Query(max_length=200, pattern=r"^[^\x00]*$")]
_Offset = Annotated[int, Query(ge=0, le=1_000_000)]
_BETWEEN_WORDS = re.compile(r"[\r\n\t,、，､]")


class AdminRename(Body):
    name: str
    lock: bool = False


class DismissedReport(Body):
    reason: ReportReason
    name: Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
    at: Annotated[int, Field(ge=0, le=2**53)]


class Dismissal(Body):
    reports: Annotated[list[DismissedReport], Field(max_length=admin_views.PAGE)] | None = None


class AdminText(Body):
    text: str


class OpenReports(TypedDict):
    reports: list[ReportedPlayer]


class AdminPlayers(TypedDict):
    players: list[AdminPlayer]


class TitledChallenges(TypedDict):
    challenges: list[TitledChallenge]


class TitledTournaments(TypedDict):
    tournaments: list[TitledChallenge]


class RefusedWords(TypedDict):
    words: list[str]


class CurrentAnnouncement(TypedDict):
    text: str


class AdminLog(TypedDict):
    entries: list[LogEntry]


class ActiveDays(TypedDict):
    days: list[ActiveDay]


@router.get("/reports")
async def list_reports(services: AppServices) -> OpenReports:
    """The 200 players with the most reporters, named as at their first open report."""
    return {"reports": await services.database.read(admin_views.reported)}


@router.get("/players")
async def search_players(services: AppServices, q: _Text = "", offset: _Offset = 0) -> AdminPlayers:
    """Finds 50 at a time by id, friend code or link, or name. With no `q`, the newest names."""
    return {"players": await services.database.read(admin_views.search, q, offset)}


@router.get("/bans")
async def list_banned_players(services: AppServices, offset: _Offset = 0) -> AdminPlayers:
    return {"players": await services.database.read(admin_views.banned, offset)}


@router.get("/players/{user_id}")
async def read_player_file(services: AppServices, user_id: UserId) -> PlayerFile:
    """A player with their open reports, and what admins have done about them."""
    return await services.database.read(admin_views.player_file, user_id)


@router.post("/players/{user_id}/rename", status_code=204)
async def rename_player(
    services: AppServices, admin: Acting, user_id: UserId, body: AdminRename
) -> None:
    await services.database.write(admin.rename, user_id, body.name, body.lock)


@router.post("/players/{user_id}/unlock", status_code=204)
async def unlock_name(services: AppServices, admin: Acting, user_id: UserId) -> None:
    await services.database.write(admin.unlock, user_id)


@router.post("/players/{user_id}/ban", status_code=204)
async def ban_player(services: AppServices, admin: Acting, user_id: UserId) -> None:
    await services.database.write(admin.ban, user_id)


@router.post("/players/{user_id}/unban", status_code=204)
async def unban_player(services: AppServices, admin: Acting, user_id: UserId) -> None:
    await services.database.write(admin.unban, user_id)


@router.post("/players/{user_id}/dismiss", status_code=204)
async def dismiss_reports(
    services: AppServices, admin: Acting, user_id: UserId, body: Dismissal | None = None
) -> None:
    """Deletes the `reports` that the player's file showed or, without that field, all of them."""
    shown = None
    if body and body.reports is not None:
        shown = [ShownReport(reason=r.reason, name=r.name, at=r.at) for r in body.reports]
    await services.database.write(admin.dismiss, user_id, shown)


@router.get("/challenges")
async def list_titles(
    services: AppServices, q: _Text = "", offset: _Offset = 0
) -> TitledChallenges:
    """Those with a title, newest first, or the one whose link or id is `q`."""
    return {"challenges": await services.database.read(admin_views.titles, q, offset)}


@router.post("/challenges/{challenge_id}/close", status_code=204)
async def take_down_challenge(services: AppServices, admin: Acting, challenge_id: str) -> None:
    """Closes it, and removes its title."""
    await services.database.write(admin.close_challenge, challenge_id)


@router.get("/tournaments")
async def list_tournament_titles(
    services: AppServices, q: _Text = "", offset: _Offset = 0
) -> TitledTournaments:
    """Those with a title, newest first, or the one whose link or id is `q`."""
    return {"tournaments": await services.database.read(admin_views.tournament_titles, q, offset)}


@router.post("/tournaments/{tournament_id}/close", status_code=204)
async def take_down_tournament(services: AppServices, admin: Acting, tournament_id: str) -> None:
    """Removes its title, and calls it off unless it has started."""
    await services.database.write(admin.close_tournament, tournament_id)


@router.get("/words")
async def list_words(services: AppServices) -> RefusedWords:
    return {"words": await services.database.read(refused_words)}


@router.post("/words")
async def add_words(services: AppServices, admin: Acting, body: AdminText) -> RefusedWords:
    """`text` has a word on each line, or commas between them."""
    typed = [word for word in _BETWEEN_WORDS.split(body.text) if word.strip()]
    return {"words": await services.database.write(admin.add_words, typed or [""])}


@router.delete("/words")
async def remove_word(
    services: AppServices, admin: Acting, word: Annotated[str, Query(max_length=400)]
) -> RefusedWords:
    return {"words": await services.database.write(admin.remove_word, word)}


@router.get("/announcement")
async def read_announcement(services: AppServices) -> CurrentAnnouncement:
    await services.announcement.refresh()
    current = services.announcement.current
    return {"text": current.text if current else ""}


@router.put("/announcement")
async def announce(services: AppServices, admin: Acting, body: AdminText) -> CurrentAnnouncement:
    """A blank `text` withdraws it."""
    await services.database.write(admin.announce, body.text)
    return await read_announcement(services)


@router.get("/log")
async def read_log(services: AppServices, offset: _Offset = 0) -> AdminLog:
    return {"entries": await services.database.read(admin_views.log, offset)}


@router.get("/activity")
async def read_activity(services: AppServices) -> ActiveDays:
    """The last 30 days, today first."""
    await services.activity.save()
    return {"days": await services.database.read(recent_days)}
