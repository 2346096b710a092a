"""The links that make an admin, and the admins that they have made."""

from sqlalchemy import delete, insert, select

from yachtclub.store.queries.users import User
from yachtclub.store.schema import admin_links, users
from yachtclub.store.transaction import Tx


def add(tx: Tx, token_hash: str, expires_at: int) -> None:
    tx.run(delete(admin_links).where(admin_links.c.expires_at <= tx.now))
    tx.run(insert(admin_links), {"token_hash": token_hash, "expires_at": expires_at})


def is_live(tx: Tx, token_hash: str) -> bool:
    found = select(admin_links).filter_by(token_hash=token_hash)
    return tx.row(found.where(admin_links.c.expires_at > tx.now)) is not None


def use(tx: Tx, token_hash: str) -> bool:
    """False if it was not live."""
    found = delete(admin_links).filter_by(token_hash=token_hash)
    return tx.run(found.where(admin_links.c.expires_at > tx.now)).rowcount > 0


def admins(tx: Tx) -> list[User]:
    found = select(users).where(users.c.admin_since.is_not(None))
    return [User(*row) for row in tx.rows(found.order_by(users.c.admin_since, users.c.id))]
