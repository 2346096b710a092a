"""What admins are shown: reports, players, titles and the log."""

import re
from collections.abc import Sequence
from contextlib import suppress

from typing_extensions import TypedDict

from yachtclub.codes import read_friend_code
from yachtclub.friends.friendships import Person
from yachtclub.moderation.admin import AdminAction
from yachtclub.moderation.reports import ShownReport
from yachtclub.names.spelling import variants
from yachtclub.refusals import Refusal
from yachtclub.settings import player_key
from yachtclub.store import Tx
from yachtclub.store.queries import admin_log, challenges, reports, tournaments, users
from yachtclub.store.queries.users import User

PAGE = 50
_MAX_REPORTED = 200

_LINK = re.compile(r"(?:^|/[ct]/)([0-9a-f]{20})(?![0-9a-f])")
# The site's own sentences put these around a name, and so does a mail about one.
_AROUND_A_NAME = re.compile(r"^[「『]|[」』]?(?:さん)?[」』]?$")


class ReportedPlayer(TypedDict):
    user: str
    name: str
    """As it was at the first report."""
    count: int


class AdminPlayer(TypedDict):
    id: str
    name: str
    friend_code: str
    created_at: int
    named_at: int | None
    locked: bool
    banned: bool
    nickname_only: bool
    limited: bool


class Complaint(ShownReport):
    count: int


class Party(TypedDict):
    id: str
    name: str | None
    """None once the account is deleted."""


class LogEntry(TypedDict):
    """`admin` is null for a command. `subject` and `outcome` are the text before and after."""

    id: str
    at: int
    admin: Party | None
    """None for a command."""
    action: AdminAction
    player: Party | None
    subject: str | None
    outcome: str | None


class PlayerFile(AdminPlayer):
    """`invited_by` is the player whose invitation made the account."""

    invited_by: Party | None
    reports: list[Complaint]
    log: list[LogEntry]


class TitledChallenge(TypedDict):
    id: str
    title: str | None
    """None only for one that was found by its link."""
    maker: Person
    created_at: int
    closed: bool


def reported(tx: Tx) -> list[ReportedPlayer]:
    return [
        ReportedPlayer(user=row.user_id, name=row.name, count=row.reporters)
        for row in reports.open_by_player(tx, _MAX_REPORTED)
    ]


def search(tx: Tx, text: str, offset: int = 0) -> list[AdminPlayer]:
    """By id, friend code or part of the name. With no text, the newest names."""
    if not text.strip():
        return _listed(tx, users.newly_named(tx, offset, PAGE))
    key = player_key(text)
    if users.find(tx, id=key) is None:
        with suppress(Refusal):
            key = read_friend_code(text)
    return _listed(tx, users.search(tx, key, _spellings(text), offset, PAGE))


def banned(tx: Tx, offset: int) -> list[AdminPlayer]:
    return _listed(tx, users.newly_banned(tx, offset, PAGE))


def player_file(tx: Tx, user_id: str) -> PlayerFile:
    user = users.find(tx, id=user_id)
    if user is None:
        raise Refusal("unknown_player")
    complaints = [
        Complaint(reason=row.reason, name=row.name, count=row.reporters, at=row.created_at)
        for row in reports.about(tx, user_id, PAGE)
    ]
    inviter = user.invited_by and users.find(tx, id=user.invited_by)
    invited_by = user.invited_by and Party(
        id=user.invited_by, name=inviter.name if inviter else None
    )
    return {
        **_listed(tx, [user])[0],
        "invited_by": invited_by or None,
        "reports": complaints,
        "log": log(tx, 0, user_id),
    }


def titles(tx: Tx, text: str, offset: int) -> list[TitledChallenge]:
    """By link or part of the title. With no text, the newest titles."""
    if linked := _LINK.search(text.strip()):
        found = challenges.with_maker(tx, linked[1])[offset:]
    else:
        found = challenges.newly_titled(tx, _spellings(text), offset, PAGE)
    return [
        TitledChallenge(
            id=row.id,
            title=row.title,
            maker=Person(id=row.maker_id, name=row.name),
            created_at=row.created_at,
            closed=row.closes_at <= tx.now,
        )
        for row in found
    ]


def tournament_titles(tx: Tx, text: str, offset: int) -> list[TitledChallenge]:
    """As `titles` gives them. A tournament's `maker` is its host."""
    if linked := _LINK.search(text.strip()):
        found = tournaments.with_host(tx, linked[1])[offset:]
    else:
        found = tournaments.newly_titled(tx, _spellings(text), offset, PAGE)
    return [
        TitledChallenge(
            id=row.id,
            title=row.title,
            maker=Person(id=row.host_id, name=row.name),
            created_at=row.created_at,
            closed=row.stage != "waiting",
        )
        for row in found
    ]


def log(tx: Tx, offset: int, user_id: str | None = None) -> list[LogEntry]:
    return [
        LogEntry(
            id=row.id,
            at=row.created_at,
            admin=Party(id=row.admin_id, name=row.admin_name) if row.admin_id else None,
            action=row.action,
            player=Party(id=row.user_id, name=row.user_name) if row.user_id else None,
            subject=row.subject,
            outcome=row.outcome,
        )
        for row in admin_log.latest(tx, offset, PAGE, user_id)
    ]


def _spellings(text: str) -> set[str]:
    unspaced = "".join(text.split())
    return variants(_AROUND_A_NAME.sub("", unspaced) or unspaced) - {""}


def _listed(tx: Tx, found: Sequence[User]) -> list[AdminPlayer]:
    barred = users.banned_among(tx, [user.id for user in found])
    return [
        AdminPlayer(
            id=user.id,
            name=user.name,
            friend_code=user.friend_code,
            created_at=user.created_at,
            named_at=user.named_at,
            locked=user.name_locked_at is not None,
            banned=user.id in barred,
            nickname_only=user.nickname_only,
            limited=user.limited,
        )
        for user in found
    ]
