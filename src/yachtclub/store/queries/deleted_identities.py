"""The records of deleted accounts, and the rows that one is made from."""

from typing import Any

from sqlalchemy import delete, select

from yachtclub.store.schema import (
    attempts,
    deals,
    deleted_identities,
    entrants,
    relations,
    reports,
    seen_deals,
    tournament_entries,
)
from yachtclub.store.transaction import Tx, Upsert

_PUT = Upsert(deleted_identities)


def put(tx: Tx, identity_hash: str, record: str) -> None:
    tx.upsert(_PUT, {"identity_hash": identity_hash, "record": record, "created_at": tx.now})


def take(tx: Tx, identity_hash: str) -> str | None:
    removed = delete(deleted_identities).filter_by(identity_hash=identity_hash)
    return next(iter(tx.values(removed.returning(deleted_identities.c.record))), None)


def purge(tx: Tx, before: int) -> None:
    tx.run(delete(deleted_identities).where(deleted_identities.c.created_at < before))


def reports_of(tx: Tx, user_id: str) -> list[dict[str, Any]]:
    columns = reports.c["reporter_id", "reason", "name", "created_at"]
    return tx.dicts(select(*columns).filter_by(user_id=user_id))


def blockers_of(tx: Tx, user_id: str) -> list[str]:
    return tx.values(select(relations.c.user_id).filter_by(other_id=user_id, kind="blocked"))


def removals_of(tx: Tx, user_id: str) -> list[str]:
    """The challenges whose makers removed the player."""
    return tx.values(select(entrants.c.challenge_id).filter_by(user_id=user_id, removed=True))


def tournament_removals_of(tx: Tx, user_id: str) -> list[str]:
    removed = select(tournament_entries.c.tournament_id).filter_by(user_id=user_id, state="removed")
    return tx.values(removed)


def open_deals_seen_by(tx: Tx, user_id: str) -> list[str]:
    seen = [select(each.c.deal_id).filter_by(user_id=user_id) for each in (attempts, seen_deals)]
    still_open = select(deals.c.id).where(deals.c.closes_at > tx.now)
    return tx.values(still_open.where(deals.c.id.in_(seen[0].union(seen[1]))))


def add_seen_deal(tx: Tx, deal_id: str, user_id: str) -> None:
    tx.insert_if_new(seen_deals, {"deal_id": deal_id, "user_id": user_id})


def has_seen(tx: Tx, deal_id: str, user_id: str) -> bool:
    return tx.row(select(seen_deals).filter_by(deal_id=deal_id, user_id=user_id)) is not None
