"""Befriending, unfriending and blocking, and the lists that a player sees of them."""

from collections.abc import Collection
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from yachtclub.notices import Notice, encode, recheck, user_channel
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import relations, users
from yachtclub.store.queries.users import User

MAX_FRIENDS = 500

Relationship = Literal["self", "none", "outgoing", "incoming", "friend", "blocked"]


class Person(TypedDict):
    id: str
    name: str


class Friend(Person):
    """`game` is the id of their started match, if you may watch it."""

    status: Literal["offline", "online", "playing"]
    game: str | None


class FriendList(TypedDict):
    friends: list[Friend]
    incoming: list[Person]
    outgoing: list[Person]
    blocked: list[Person]


class FriendsMessage(TypedDict):
    """The player's `GET /api/friends` has changed. With `statuses`, only in who is there."""

    type: Literal["friends"]
    statuses: NotRequired[Literal[True]]
    """Only in who is online or playing, which most pages do not show."""


_CHANGED = FriendsMessage(type="friends")


def find(tx: Tx, /, **columns: str) -> User:
    other = users.find(tx, **columns)
    if other is None or users.is_banned(tx, user_id=other.id):
        raise Refusal("unknown_player")
    return other


def owner_of_code(tx: Tx, friend_code: str, viewer: str) -> Person:
    """To someone whom the owner has blocked, the code is unknown."""
    owner = find(tx, friend_code=friend_code)
    if is_blocked_by(tx, viewer, owner.id):
        raise Refusal("unknown_player")
    return Person(id=owner.id, name=owner.name)


def are_friends(tx: Tx, user_id: str, other_id: str) -> bool:
    """A friendship rests while either player is banned."""
    friends = "friend" in relations.between(tx, user_id, other_id)
    return friends and not users.banned_among(tx, (user_id, other_id))


def relationship(tx: Tx, user_id: str, other_id: str) -> Relationship:
    """As the first player may know it: that the other has blocked them does not show."""
    if user_id == other_id:
        return "self"
    mine, theirs = relations.between(tx, user_id, other_id)
    if mine is None:
        return "incoming" if theirs == "asked" else "none"
    return "outgoing" if mine == "asked" else mine


def either_blocks(tx: Tx, user_id: str, other_id: str) -> bool:
    return "blocked" in relations.between(tx, user_id, other_id)


def is_blocked_by(tx: Tx, user_id: str, other_id: str) -> bool:
    return relations.between(tx, other_id, user_id)[0] == "blocked"


def blockers(tx: Tx, user_id: str, among: Collection[str]) -> list[str]:
    return [other for other in among if other != user_id and is_blocked_by(tx, user_id, other)]


def ask(tx: Tx, user_id: str, other_id: str, known: bool = False) -> bool:
    """Asks, or accepts if the other has asked. True if the two are now friends.

    If the other has blocked the asker, they seem not to exist. Someone who is `known` to exist
    seems never to answer instead, and does not see the request.
    """
    if user_id == other_id:
        raise Refusal("own_code")
    tx.lock_players(user_id, other_id)
    find(tx, id=other_id)
    mine, theirs = relations.between(tx, user_id, other_id)
    if mine == "blocked":
        raise Refusal("you_blocked")
    if theirs == "blocked" and not known:
        raise Refusal("unknown_player")  # So that they cannot tell.
    if mine is not None:
        return mine == "friend"
    if any(relations.count_friends(tx, id) >= MAX_FRIENDS for id in (user_id, other_id)):
        raise Refusal("too_many_friends")
    accepting = theirs == "asked"
    relations.put(tx, user_id, other_id, "friend" if accepting else "asked")
    if accepting:
        relations.put(tx, other_id, user_id, "friend")
    _tell(tx, [user_id] if theirs == "blocked" else [user_id, other_id])
    return accepting


def unfriend(tx: Tx, user_id: str, other_id: str) -> None:
    """Declines, cancels or removes, whichever applies."""
    tx.lock_players(user_id, other_id)
    mine = relations.remove(tx, user_id, other_id, "asked", "friend")
    theirs = relations.remove(tx, other_id, user_id, "asked", "friend")
    if mine or theirs:
        _tell(tx, (user_id, other_id))
        tx.announce(recheck(user_id), recheck(other_id))


def block(tx: Tx, user_id: str, other_id: str) -> None:
    tx.lock_players(user_id, other_id)
    if user_id == other_id or users.find(tx, id=other_id) is None:
        raise Refusal("unknown_player")
    unfriend(tx, user_id, other_id)
    relations.put(tx, user_id, other_id, "blocked")
    _tell(tx, [user_id])


def unblock(tx: Tx, user_id: str, other_id: str) -> None:
    """A request that the other made while blocked is declined."""
    tx.lock_players(user_id, other_id)
    if relations.remove(tx, user_id, other_id, "blocked"):
        unfriend(tx, user_id, other_id)
    _tell(tx, [user_id])


def listing(tx: Tx, user_id: str) -> FriendList:
    made = relations.made_by(tx, user_id)
    return {
        "friends": [
            Friend(
                id=row.id,
                name=row.name,
                status="playing" if row.game else "online" if row.online else "offline",
                game=None if row.barred else row.game,
            )
            for row in made
            if row.kind == "friend"
        ],
        "incoming": [Person(id=row.id, name=row.name) for row in relations.askers(tx, user_id)],
        "outgoing": [Person(id=row.id, name=row.name) for row in made if row.kind == "asked"],
        "blocked": [Person(id=row.id, name=row.name) for row in made if row.kind == "blocked"],
    }


def tell_contacts(tx: Tx, user_ids: Collection[str]) -> None:
    """These players have changed their names, or are gone."""
    _tell(tx, relations.online_contacts(tx, user_ids))


def tell_of_status(tx: Tx, user_ids: Collection[str]) -> None:
    """These players have come or gone, or have begun or ended a match."""
    message = FriendsMessage(type="friends", statuses=True)
    _tell(tx, relations.online_contacts(tx, user_ids), message)


def _tell(tx: Tx, user_ids: Collection[str], message: FriendsMessage = _CHANGED) -> None:
    if user_ids:
        tx.announce(Notice([user_channel(id) for id in user_ids], "message", encode(message)))
