"""Who is an admin: the players whom the settings name, and those who have used an admin's link."""

import secrets

from yachtclub import players
from yachtclub.clock import MINUTE
from yachtclub.names.checking import check_name
from yachtclub.names.screening import screen_name
from yachtclub.refusals import Refusal
from yachtclub.settings import Settings
from yachtclub.store import Tx
from yachtclub.store.queries import admin_links, admin_log, users
from yachtclub.store.queries.users import User

LINK_LIFETIME = 15 * MINUTE


def is_admin(settings: Settings, user: User | None) -> bool:
    return user is not None and (user.admin_since is not None or is_named(settings, user))


def is_named(settings: Settings, user: User) -> bool:
    return user.id in settings.admins or user.friend_code in settings.admins


def new_link(tx: Tx) -> str:
    """Returns its token."""
    token = secrets.token_hex(16)
    admin_links.add(tx, players.hash_token(token), tx.now + LINK_LIFETIME)
    return token


def require_live(tx: Tx, token: str) -> None:
    if not admin_links.is_live(tx, players.hash_token(token)):
        raise Refusal("admin_link_spent")


def appoint(tx: Tx, token: str, user_id: str) -> None:
    tx.lock_players(user_id)
    user = players.require(tx, user_id)
    if not admin_links.use(tx, players.hash_token(token)):
        raise Refusal("admin_link_spent")
    if user.admin_since is None:
        users.change(tx, user_id, admin_since=tx.now)
        _log(tx, "appoint", user)


def appoint_newcomer(tx: Tx, settings: Settings, token: str, typed: str) -> tuple[User, str]:
    """Returns a new nickname account, and a session token."""
    require_live(tx, token)
    name = check_name(typed)
    screen_name(tx, name, may_be_staff=True)
    user = players.register_nickname(tx, name, None, settings.limits_nicknames)
    appoint(tx, token, user.id)
    return user, players.start_session(tx, user)


def remove(tx: Tx, user: User) -> None:
    tx.lock_players(user.id)
    users.change(tx, user.id, admin_since=None)
    _log(tx, "remove_admin", user)


def _log(tx: Tx, action: str, user: User) -> None:
    admin_log.add(
        tx, admin_id=None, action=action, user_id=user.id, subject=user.name, outcome=None
    )
