"""What others decided about a player outlasts the account, and passes to the identity's next one.

Otherwise deleting an account would shed its reports, blocks and removals, and give a second try at
dice that its player has seen.
"""

from typing_extensions import TypedDict

from yachtclub.clock import DAY
from yachtclub.friends import friendships
from yachtclub.store import Tx
from yachtclub.store.queries import (
    challenges,
    deals,
    deleted_identities,
    reports,
    tournament_entries,
    tournaments,
    users,
)
from yachtclub.store.queries.users import User
from yachtclub.store.stored_json import StoredJson

KEPT_FOR = 365 * DAY


class Report(TypedDict):
    reporter_id: str
    reason: str
    name: str | None
    """Kept only if it is what was reported."""
    created_at: int


class Record(StoredJson):
    name_locked: bool = False
    reports: tuple[Report, ...] = ()
    blocked_by: tuple[str, ...] = ()
    removed_from: tuple[str, ...] = ()
    """Challenges."""
    removed_from_tournaments: tuple[str, ...] = ()
    seen_deals: tuple[str, ...] = ()


def keep(tx: Tx, identity_hash: str, user: User) -> None:
    """An account with nothing to pass on leaves no record."""
    record = Record(
        name_locked=user.name_locked_at is not None,
        reports=[
            report if report["reason"] == "name" else report | {"name": None}
            for report in deleted_identities.reports_of(tx, user.id)
        ],
        blocked_by=deleted_identities.blockers_of(tx, user.id),
        removed_from=deleted_identities.removals_of(tx, user.id),
        removed_from_tournaments=deleted_identities.tournament_removals_of(tx, user.id),
        seen_deals=deleted_identities.open_deals_seen_by(tx, user.id),
    )
    if record != Record():
        deleted_identities.put(tx, identity_hash, record.model_dump_json())


def purge(tx: Tx) -> None:
    deleted_identities.purge(tx, tx.now - KEPT_FOR)


def take(tx: Tx, identity_hash: str) -> Record:
    return Record.model_validate_json(deleted_identities.take(tx, identity_hash) or "{}")


def pass_on(tx: Tx, record: Record, user: User) -> None:
    """What was decided by someone who is gone, or about something that is gone, lapses."""
    tx.lock_players(*record.blocked_by, *(report["reporter_id"] for report in record.reports))
    for report in record.reports:
        reporter, name = report["reporter_id"], report["name"] or user.name
        if reporter != user.id and users.find(tx, id=reporter):
            reports.add(tx, user.id, reporter, report["reason"], name, report["created_at"])
    for blocker in record.blocked_by:
        if blocker != user.id and users.find(tx, id=blocker):
            friendships.block(tx, blocker, user.id)
    for challenge_id in record.removed_from:
        if (challenge := challenges.get(tx, challenge_id)) and challenge.maker_id != user.id:
            challenges.enter(tx, challenge_id, user.id)
            challenges.change_entrant(tx, challenge_id, user.id, removed=True, games=None)
            deals.unlist(tx, [deal.id for deal in deals.of_challenge(tx, challenge_id)], user.id)
    for tournament_id in record.removed_from_tournaments:
        if (tournament := tournaments.get(tx, tournament_id)) and tournament.host_id != user.id:
            tournament_entries.keep_out(tx, tournament_id, user.id)
            deals.unlist(tx, [tournament.deal_id], user.id)
    for deal_id in record.seen_deals:
        if deal := deals.get(tx, deal_id):
            deleted_identities.add_seen_deal(tx, deal_id, user.id)
            # A nickname account may have played it already.
            deals.unlist(tx, [deal_id], user.id)
            if deal.challenge_id:
                challenges.change_entrant(tx, deal.challenge_id, user.id, games=None)
