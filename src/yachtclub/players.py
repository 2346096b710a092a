"""Accounts and their sessions."""

import hashlib
import secrets

from yachtclub import codes, deleted_identities
from yachtclub.clock import DAY
from yachtclub.friends import friendships
from yachtclub.names.screening import screen_name
from yachtclub.notices import recheck
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import admin_log, leaderboards, news, users
from yachtclub.store.queries.users import User

DEMO_ISSUER = "demo"
SESSION_LIFETIME = 90 * DAY


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def sign_in(tx: Tx, issuer: str, subject: str, name: str | None = None) -> tuple[User, str]:
    """Returns the player, new or not, and a session token, of which only a hash is kept."""
    identity_hash = _lock_identity(tx, issuer, subject)
    if users.is_banned(tx, identity_hash=identity_hash):
        raise Refusal("banned")
    user = users.find(tx, issuer=issuer, subject=subject)
    if user is None:
        earlier = deleted_identities.take(tx, identity_hash)
        user = _register(tx, issuer, subject, name, locked=earlier.name_locked)
        deleted_identities.pass_on(tx, earlier, user)
    token = secrets.token_urlsafe(32)
    users.add_session(tx, hash_token(token), user.id, tx.now + SESSION_LIFETIME)
    return user, token


def sign_out(tx: Tx, user_id: str, token_hash: str) -> None:
    users.end_sessions(tx, token_hash=token_hash)
    tx.announce(recheck(user_id))


def sign_out_everywhere(tx: Tx, user_id: str) -> None:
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
    news.remove(tx, other_id=user.id, game_id=None)
    friendships.tell_contacts(tx, [user.id])
    sign_out_everywhere(tx, user.id)


def unban(tx: Tx, user_id: str) -> bool:
    """Also works by the id that a deleted account had."""
    tx.lock_players(user_id)
    leaderboards.set_hidden(tx, user_id, False)
    friendships.tell_contacts(tx, [user_id])
    return users.unban(tx, user_id)


def keep_record(tx: Tx, user_id: str) -> None:
    """Before any of an account is deleted."""
    if user := users.find(tx, id=user_id):
        deleted_identities.keep(tx, _lock_identity(tx, user.issuer, user.subject), user)


def erase(tx: Tx, user_id: str) -> None:
    tx.lock_players(user_id)
    friendships.tell_contacts(tx, [user_id])
    leaderboards.set_hidden(tx, user_id, True)  # Takes the entries out of the boards' counts.
    news.remove(tx, user_id=user_id)
    admin_log.forget_texts(tx, user_id)
    users.remove(tx, user_id)
    tx.announce(recheck(user_id))


def _register(tx: Tx, issuer: str, subject: str, name: str | None, locked: bool) -> User:
    """A player whose last account had a locked name does not choose this one's."""
    user_id, shown = secrets.token_hex(8), f"プレイヤー{secrets.randbelow(10_000):04}"
    if name and not locked:
        screen_name(tx, name)
        shown = name
    named = bool(name) or locked
    while True:
        user = User(user_id, issuer, subject, shown, named, codes.new_friend_code(), tx.now)
        user = user._replace(
            named_at=tx.now if named else None, name_locked_at=tx.now if locked else None
        )
        if users.add(tx, user):
            return user


def _lock_identity(tx: Tx, issuer: str, subject: str) -> str:
    """Keeps a sign-in apart from another, a ban or a deletion. Returns the identity's hash."""
    identity_hash = hash_token(f"{issuer}\n{subject}")
    tx.lock(f"identity:{identity_hash}")
    return identity_hash
