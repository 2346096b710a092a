"""Accounts and their sessions."""

import hashlib
import secrets

from yachtclub import codes, deleted_identities
from yachtclub.clock import DAY
from yachtclub.deleted_identities import Record
from yachtclub.friends import friendships
from yachtclub.names.screening import screen_name
from yachtclub.notices import recheck
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import admin_log, leaderboards, news, pushes, users
from yachtclub.store.queries.users import NICKNAME_ISSUER, User

DEMO_ISSUER = "demo"
SESSION_LIFETIME = 90 * DAY
NICKNAME_SESSION_LIFETIME = 400 * DAY
"""From its last use. It is the longest that a browser keeps a cookie."""


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def sign_in(tx: Tx, issuer: str, subject: str, name: str | None = None) -> tuple[User, str]:
    """Returns the player, new or not, and a session token."""
    identity_hash = _admit_identity(tx, issuer, subject)
    user = users.find(tx, issuer=issuer, subject=subject)
    if user is None:
        earlier = deleted_identities.take(tx, identity_hash)
        if name and not earlier.name_locked:
            screen_name(tx, name)
        user = _new_user(tx, issuer, subject, None if earlier.name_locked else name)
        if earlier.name_locked:
            user = user._replace(named=True, named_at=tx.now, name_locked_at=tx.now)
        user = _register(tx, user)
        deleted_identities.pass_on(tx, earlier, user)
    return user, start_session(tx, user)


def register_nickname(tx: Tx, name: str, invited_by: str | None, limited: bool) -> User:
    """The caller has screened the name."""
    user = _new_user(tx, NICKNAME_ISSUER, secrets.token_hex(16), name)
    return _register(tx, user._replace(invited_by=invited_by, limitable=limited, limited=limited))


def attach_identity(tx: Tx, user: User, issuer: str, subject: str) -> Record:
    """Returns what an earlier account of that identity left, for the caller to pass on."""
    identity_hash = _admit_identity(tx, issuer, subject)
    if users.find(tx, issuer=issuer, subject=subject):
        raise Refusal("identity_taken")
    users.change(tx, user.id, issuer=issuer, subject=subject, limitable=False, transfer_hash=None)
    set_limited(tx, user.id, False)
    return deleted_identities.take(tx, identity_hash)


def set_limited(tx: Tx, user_id: str, limited: bool) -> None:
    tx.lock_players(user_id)
    users.change(tx, user_id, limited=limited)
    leaderboards.set_hidden(tx, user_id, limited or users.is_banned(tx, user_id=user_id))


def start_session(tx: Tx, user: User) -> str:
    """Returns its token, of which only a hash is kept."""
    token = secrets.token_urlsafe(32)
    users.add_session(tx, hash_token(token), user.id, tx.now + session_lifetime(user))
    return token


def session_lifetime(user: User) -> int:
    return NICKNAME_SESSION_LIFETIME if user.nickname_only else SESSION_LIFETIME


def replace_friend_code(tx: Tx, user_id: str) -> User:
    tx.lock_players(user_id)
    user = require(tx, user_id)
    while users.find(tx, friend_code=(code := codes.new_friend_code())):
        pass
    users.change(tx, user_id, friend_code=code)
    return user._replace(friend_code=code)


def placeholder_name() -> str:
    return f"プレイヤー{secrets.randbelow(10_000):04}"


def sign_out(tx: Tx, user_id: str, token_hash: str) -> None:
    users.end_sessions(tx, token_hash=token_hash)
    tx.announce(recheck(user_id))


def sign_out_everywhere(tx: Tx, user_id: str) -> None:
    users.change(tx, user_id, transfer_hash=None)
    users.end_sessions(tx, user_id=user_id)
    tx.announce(recheck(user_id))


def require(tx: Tx, user_id: str) -> User:
    """The player of a request, who may have been banned or deleted since it began."""
    user = users.find_unbanned(tx, user_id)
    if user is None:
        raise Refusal("sign_in_required")
    return user


def rename(tx: Tx, user_id: str, name: str) -> None:
    tx.lock_players(user_id)
    users.change(tx, user_id, name=name, named=True, named_at=tx.now)
    friendships.tell_contacts(tx, [user_id])


def ban(tx: Tx, user: User) -> None:
    tx.lock_players(user.id)
    users.ban(tx, _lock_identity(tx, user.issuer, user.subject), user.id)
    leaderboards.set_hidden(tx, user.id, True)
    friendships.tell_contacts(tx, [user.id])
    pushes.unsubscribe(tx, user_id=user.id)
    # A session may be a nickname account's only way in, and a ban can be lifted.
    if not user.nickname_only:
        users.end_sessions(tx, user_id=user.id)
    tx.announce(recheck(user.id))


def unban(tx: Tx, user_id: str) -> bool:
    """Also works by the id that a deleted account had."""
    tx.lock_players(user_id)
    user = users.find(tx, id=user_id)
    leaderboards.set_hidden(tx, user_id, bool(user and user.limited))
    friendships.tell_contacts(tx, [user_id])
    return users.unban(tx, user_id)


def keep_record(tx: Tx, user_id: str) -> None:
    """Before any of an account is deleted. A nickname has no identity that could come back."""
    if (user := users.find(tx, id=user_id)) and not user.nickname_only:
        deleted_identities.keep(tx, _lock_identity(tx, user.issuer, user.subject), user)


def erase(tx: Tx, user_id: str) -> None:
    tx.lock_players(user_id)
    friendships.tell_contacts(tx, [user_id])
    leaderboards.set_hidden(tx, user_id, True)  # Takes the entries out of the boards' counts.
    news.remove(tx, user_id=user_id)
    pushes.remove(tx, user_id=user_id)
    admin_log.forget_texts(tx, user_id)
    users.remove(tx, user_id)
    tx.announce(recheck(user_id))


def _new_user(tx: Tx, issuer: str, subject: str, name: str | None) -> User:
    user = User(
        secrets.token_hex(8), issuer, subject, name or placeholder_name(), False, "", tx.now
    )
    return user._replace(named=True, named_at=tx.now) if name else user


def _register(tx: Tx, user: User) -> User:
    while not users.add(tx, user := user._replace(friend_code=codes.new_friend_code())):
        pass
    return user


def _admit_identity(tx: Tx, issuer: str, subject: str) -> str:
    identity_hash = _lock_identity(tx, issuer, subject)
    if users.is_banned(tx, identity_hash=identity_hash):
        raise Refusal("banned")
    return identity_hash


def _lock_identity(tx: Tx, issuer: str, subject: str) -> str:
    """Keeps a sign-in apart from another, a ban or a deletion. Returns the identity's hash."""
    identity_hash = hash_token(f"{issuer}\n{subject}")
    tx.lock(f"identity:{identity_hash}")
    return identity_hash
