"""Players' reports of one another. The reported player is never told."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from yachtclub import players
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import reports, users

ReportReason = TypeAliasType("ReportReason", Literal["name", "stalling", "cheating"])


class ShownReport(TypedDict):
    """The reports of one reason under one name. `at` is the time of the latest."""

    reason: ReportReason
    name: str
    at: int


def file(tx: Tx, reporter_id: str, user_id: str, reason: ReportReason) -> None:
    """Repeating one changes nothing, and neither does reporting a player who is banned already."""
    if user_id == reporter_id:
        raise Refusal("own_report")
    tx.lock_players(reporter_id, user_id)
    players.require(tx, reporter_id)
    user = users.find(tx, id=user_id)
    if user is None:
        raise Refusal("unknown_player")
    if not users.is_banned(tx, user_id=user_id):
        reports.add(tx, user_id, reporter_id, reason, user.name, tx.now)
