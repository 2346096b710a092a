"""The code that signs another browser in to a nickname account. Only its hash is stored."""

from yachtclub import codes, players
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import users
from yachtclub.store.queries.users import User


def make(tx: Tx, user_id: str) -> str:
    """The account's earlier code stops working."""
    tx.lock_players(user_id)
    if not players.require(tx, user_id).nickname_only:
        raise Refusal("nickname_account_only")
    code = codes.new_transfer_code()
    users.change(tx, user_id, transfer_hash=players.hash_token(code))
    return code


def owner(tx: Tx, code: str) -> User:
    user = users.find(tx, transfer_hash=players.hash_token(code))
    if user is None:
        raise Refusal("unknown_transfer_code")
    if users.is_banned(tx, user_id=user.id):
        raise Refusal("banned")
    return user


def sign_in(tx: Tx, code: str) -> tuple[User, str]:
    """The code goes on working, since it may be all that its player has."""
    tx.lock_players(owner(tx, code).id)
    user = owner(tx, code)
    return user, players.start_session(tx, user)
