"""Accounts that have a nickname and no credentials: making, upgrading and sweeping them.

One is an ordinary player. While it is `limited`, it may not meet strangers or appear before them.
"""

from yachtclub import deleted_identities, players
from yachtclub.accounts import account_changes, invitations
from yachtclub.clock import DAY, japan_date
from yachtclub.games.stored.repository import TableRepository
from yachtclub.keyring import Keyring
from yachtclub.names.screening import screen_name
from yachtclub.refusals import Refusal
from yachtclub.rooms.joining import unfriend_and_turn_away
from yachtclub.settings import Settings
from yachtclub.store import Tx
from yachtclub.store.queries import nicknames, users
from yachtclub.store.queries.users import User
from yachtclub.tournaments import entering

ABANDONED_AFTER = 30 * DAY


def join(
    tx: Tx, settings: Settings, keyring: Keyring, invitation: str, name: str, enter: bool = False
) -> tuple[User, str]:
    """Returns the new player and a session token. With `enter`, they enter a tournament too."""
    inviter = invitations.inviter(tx, keyring, invitation)
    if inviter is None:
        raise Refusal("invitation_required")
    screen_name(tx, name)
    user = players.register_nickname(tx, name, inviter, settings.limits_nicknames)
    if enter and (tournament_id := invitations.tournament_of(invitation)):
        entering.join(tx, tournament_id, user.id)
    return user, players.start_session(tx, user)


def attach(tx: Tx, repository: TableRepository, user_id: str, issuer: str, subject: str) -> None:
    """The account keeps all that it has, and is signed in to by this identity from now on."""
    tx.lock_players(user_id)
    user = players.require(tx, user_id)
    if (user.issuer, user.subject) == (issuer, subject):
        return
    if not user.nickname_only:
        raise Refusal("nickname_account_only")
    earlier = players.attach_identity(tx, user, issuer, subject)
    if earlier.name_locked and not user.name_locked_at:
        account_changes.rename(tx, repository, user_id, players.placeholder_name())
        users.change(tx, user_id, name_locked_at=tx.now)
    deleted_identities.pass_on(tx, earlier, user)
    for blocker in earlier.blocked_by:
        if blocker != user_id and users.find(tx, id=blocker):
            unfriend_and_turn_away(tx, blocker, user_id, block=True)


def apply_limits(tx: Tx, settings: Settings) -> None:
    """At a start, since the settings may have changed. One that was made full stays so."""
    for user_id in nicknames.limitable(tx, limited=not settings.limits_nicknames):
        players.set_limited(tx, user_id, settings.limits_nicknames)


def abandoned(tx: Tx, settings: Settings, only: str | None = None) -> list[str]:
    """Those that have long been unused, and hold nothing that their player could miss."""
    since = tx.now - ABANDONED_AFTER
    return nicknames.abandoned(tx, since, japan_date(since).isoformat(), settings.admins, only)


def sweep(tx: Tx, settings: Settings, repository: TableRepository, user_id: str) -> None:
    tx.lock_players(user_id)
    if abandoned(tx, settings, only=user_id):
        account_changes.delete(tx, repository, user_id)
