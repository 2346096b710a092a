"""How a visit to someone else's room stands: it goes on, or it has ended, and why."""

from typing import Literal

from yachtclub.rooms.views import RoomView, is_involved, room_view, status_for
from yachtclub.store import Tx
from yachtclub.store.queries import games, rooms
from yachtclub.store.queries.rooms import Closure, Exit

Ending = Literal[Exit, Closure, "removed", "invited", "hosting", "full", "played", "unknown"]
"""`played`: the room's match is over for the visitor. `unknown`: they were never in the room, or it
has gone with its host's account or with time."""


def visit(tx: Tx, room_id: str, user_id: str) -> RoomView | Ending:
    """The room, while the player sits or waits in it, or plays its match."""
    room = rooms.get(tx, room_id)
    if room is None:
        return "unknown"
    if rooms.was_removed(tx, room.id, user_id):
        return "removed"
    status = status_for(tx, room, user_id)
    if not is_involved(tx, room, user_id):
        return rooms.exit_of(tx, room.id, user_id) or "unknown"
    match room.status:
        case "open" if status == "expired":
            return "expired"
        case "open" if user_id == room.host_id:
            return "hosting"
        case "open":
            is_invited = user_id in rooms.invitees(tx, room)
            return "invited" if is_invited else room_view(tx, room, user_id)
        case "started" if status == "full":
            return "full"
        case "started":
            goes_on = games.plays_match(tx, user_id, room.game_id)
            return room_view(tx, room, user_id) if goes_on else "played"
        case closure:
            return closure
