"""The links that make a nickname account: to a room, a challenge, a tournament or a friend."""

import re
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from yachtclub.codes import read_friend_code, read_room_key
from yachtclub.keyring import Keyring
from yachtclub.refusals import Refusal
from yachtclub.rooms import invites
from yachtclub.rooms.views import status_for
from yachtclub.store import Tx
from yachtclub.store.queries import challenges, deals, rooms, tournaments, users
from yachtclub.tournaments.entering import why_shut

_INVITATION = re.compile(
    r"/r/(?P<room>[0-9]{6})|/c/(?P<challenge>[0-9a-f]{20})|/t/(?P<tournament>[0-9a-f]{20})"
    r"|/f/(?P<code>.+)"
)


def is_invitation(address: str) -> bool:
    """By its form alone."""
    return _INVITATION.fullmatch(urlsplit(address).path) is not None


def tournament_of(address: str) -> str | None:
    link = _INVITATION.fullmatch(urlsplit(address).path)
    return link["tournament"] if link else None


def inviter(tx: Tx, keyring: Keyring, address: str) -> str | None:
    """The id of the player whose invitation this is, if it is still live."""
    link = _INVITATION.fullmatch(urlsplit(address).path)
    if link is None:
        return None
    if link["room"]:
        owner = _host(tx, keyring, link["room"], read_room_key(address))
    elif link["challenge"]:
        owner = _maker(tx, link["challenge"])
    elif link["tournament"]:
        found = tournaments.get(tx, link["tournament"])
        owner = found.host_id if found and not why_shut(tx, found) else None
    else:
        owner = _owner(tx, unquote(link["code"]))
    return owner if owner and users.find_unbanned(tx, owner) else None


def _host(tx: Tx, keyring: Keyring, room_id: str, key: str) -> str | None:
    room = rooms.get(tx, room_id)
    if room is None or status_for(tx, room, room.host_id) != "open" or room.is_private:
        return None
    return room.host_id if invites.opens(keyring, room, key) else None


def _maker(tx: Tx, challenge_id: str) -> str | None:
    challenge = challenges.get(tx, challenge_id)
    if challenge and any(deal.closes_at > tx.now for deal in deals.of_challenge(tx, challenge_id)):
        return challenge.maker_id
    return None


def _owner(tx: Tx, code: str) -> str | None:
    with suppress(Refusal):
        user = users.find(tx, friend_code=read_friend_code(code))
        return user and user.id
    return None
