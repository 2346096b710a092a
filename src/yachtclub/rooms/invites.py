"""The key in an invite link. Six digits can be guessed, so only the key shows whose room it is."""

import hmac

from yachtclub.friends import friendships
from yachtclub.keyring import Keyring
from yachtclub.rooms.views import RoomView, room_view
from yachtclub.store import Tx
from yachtclub.store.queries import rooms, users

_KEY_CHARACTERS = 24


def key_of(keyring: Keyring, room: RoomView) -> str:
    """An ID is used again later, so the key also depends on the host and the expiry."""
    message = f"{room['room_id']}:{room['host']['id']}:{room['expires_at']}"
    digest = hmac.digest(keyring.derive("invite").encode(), message.encode(), "sha256")
    return digest.hex()[:_KEY_CHARACTERS]


def room_for(
    tx: Tx, keyring: Keyring, room_id: str, key: str, viewer: str | None
) -> RoomView | None:
    """None for a wrong key, a banned host, or a block between the host and the viewer."""
    room = rooms.get(tx, room_id)
    if room is None or users.find_unbanned(tx, room.host_id) is None:
        return None
    if viewer and friendships.either_blocks(tx, viewer, room.host_id):
        return None
    view = room_view(tx, room, viewer or "")
    return view if hmac.compare_digest(key.encode(), key_of(keyring, view).encode()) else None
