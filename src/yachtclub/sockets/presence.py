"""Who is connected, and telling opponents and friends when that changes."""

from yachtclub.clock import SECOND
from yachtclub.friends import friendships
from yachtclub.games import messages
from yachtclub.games.table import REMATCH_WINDOW
from yachtclub.notices import Notice
from yachtclub.refusals import Refusal
from yachtclub.rooms.leaving import tell_lobby
from yachtclub.store import Tx
from yachtclub.store.queries import connections, player_status, rooms
from yachtclub.store.queries.connections import ConnectionRow, GameStatus
from yachtclub.store.queries.player_status import PlayerStatus

# To friends, a player who is back within this time has only changed pages.
PAGE_CHANGE = 4 * SECOND


def connect(
    tx: Tx, connection: ConnectionRow, max_sockets: float
) -> tuple[PlayerStatus, list[Notice]]:
    """Returns the player's status from before, and who is at their match now."""
    user_id = connection.user_id
    tx.lock_players(user_id)
    found = player_status.read(tx, user_id, connection.session_hash)
    if not found.signed_in:
        raise Refusal("sign_in_required")
    if found.sockets >= max_sockets:
        raise Refusal("too_many_sockets")
    connections.add(tx, connection)
    if found.sockets:
        return found, notices_at(tx, found.match_id) if found.match_id else []
    if found.just_left:
        connections.remove_departure(tx, user_id)
    elif found.has_contacts_online:
        friendships.tell_of_status(tx, [user_id])
    return found, _announce(tx, user_id, found)


def disconnect(tx: Tx, connection_id: str, user_id: str) -> bool:
    """True if the player was in the queue."""
    tx.lock_players(user_id)
    found = player_status.read(tx, user_id)
    if connections.remove(tx, connection_id) and found.sockets == 1:
        connections.add_departure(tx, user_id, ends_at=tx.now + PAGE_CHANGE)
        _announce(tx, user_id, found)
    return found.searching


def end_departure(tx: Tx, user_id: str) -> None:
    tx.lock_players(user_id)
    if connections.remove_due_departure(tx, user_id):
        friendships.tell_of_status(tx, [user_id])


def notices_of(status: GameStatus, now: int) -> list[Notice]:
    """Who is at a match, for as long as it can be played or played again."""
    if status.match is None or now > (status.finished_at or now) + REMATCH_WINDOW:
        return []
    return [messages.of_presence(status.id, status.user_ids, status.online)]


def notices_at(tx: Tx, game_id: str) -> list[Notice]:
    status = connections.game_statuses(tx, [game_id]).get(game_id)
    return notices_of(status, tx.now) if status else []


def _announce(tx: Tx, user_id: str, found: PlayerStatus) -> list[Notice]:
    """Returns what the player's match is told."""
    if found.in_rooms:
        hosted = [room for room in rooms.hosted_by(tx, user_id) if room.seats > 2]
        for room in hosted + [room for room, _ in rooms.seating(tx, [user_id])]:
            if not room.over_days:
                tell_lobby(tx, room)
    if found.match_id is None:
        return []
    # Two players who came at the same moment would each announce the other as away.
    tx.lock(f"presence:{found.match_id}")
    notices = notices_at(tx, found.match_id)
    tx.announce(*notices)
    return notices
