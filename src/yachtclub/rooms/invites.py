"""The key in an invite link. Six digits can be guessed, so only the key seats a stranger."""

import hmac

from yachtclub.friends import friendships
from yachtclub.keyring import Keyring
from yachtclub.rooms.views import RoomView, room_view
from yachtclub.store import Tx
from yachtclub.store.queries import rooms, users
from yachtclub.store.queries.rooms import Room

_KEY_CHARACTERS = 24


def key_of(keyring: Keyring, room_id: str, host_id: str, expires_at: int, number: int) -> str:
    """An ID is used again later, so the key also depends on the host and the expiry.

    It changes when a guest is turned out, since a private window would give them a new account.
    """
    message = f"{room_id}:{host_id}:{expires_at}" + (f":{number}" if number else "")
    digest = hmac.digest(keyring.derive("invite").encode(), message.encode(), "sha256")
    return digest.hex()[:_KEY_CHARACTERS]


def opens(keyring: Keyring, room: Room, key: str) -> bool:
    right = key_of(keyring, room.id, room.host_id, room.expires_at, room.key_number)
    return hmac.compare_digest(key.encode(), right.encode())


def room_for(
    tx: Tx, keyring: Keyring, room_id: str, key: str, viewer: str | None
) -> RoomView | None:
    """None for a wrong key, a banned host, or a block between the host and the viewer."""
    room = rooms.get(tx, room_id)
    if room is None or users.find_unbanned(tx, room.host_id) is None:
        return None
    if viewer and friendships.either_blocks(tx, viewer, room.host_id):
        return None
    return room_view(tx, room, viewer or "") if opens(keyring, room, key) else None
