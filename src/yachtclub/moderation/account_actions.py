"""Changes to an account that reach the player's games: renaming, banning and deleting."""

from yachtclub.accounts import players
from yachtclub.deals.challenges import close_all
from yachtclub.games.kinds import ONLINE_MODES
from yachtclub.games.repository import TableRepository
from yachtclub.matches.waiting import close_room, leave_rooms
from yachtclub.rules import Leave
from yachtclub.rules.actions import LeaveReason
from yachtclub.store import Tx, challenges, games, rooms, tickets
from yachtclub.store.users import User


def rename(tx: Tx, repository: TableRepository, user_id: str, name: str) -> None:
    players.rename(tx, user_id, name)
    # A new revision shows the name at once, and outdates every cache that has the old one.
    for renamed in repository.load_live(tx, user_id):
        repository.save(tx, renamed, renamed)


def ban(tx: Tx, repository: TableRepository, user: User) -> None:
    _leave_everything(tx, repository, user.id)
    players.ban(tx, user)


def delete(tx: Tx, repository: TableRepository, user_id: str) -> None:
    """Online matches stay, for the opponents' histories."""
    _leave_everything(tx, repository, user_id)
    games.remove_finished_by(tx, user_id, keep_modes=ONLINE_MODES)
    challenges.forget_maker(tx, user_id)
    players.erase(tx, user_id)


def _leave_everything(tx: Tx, repository: TableRepository, user_id: str) -> None:
    tx.lock_players(user_id)
    tickets.remove(tx, [user_id])
    leave_rooms(tx, [user_id])
    for room in rooms.inviting(tx, user_id):
        close_room(tx, room, "declined")
    close_all(tx, repository.deals, user_id)
    for before in repository.load_live(tx, user_id):
        reason: LeaveReason = "abandoned"
        if before.match:
            reason = "forfeit" if before.started else "void"
        game = before.game.play(Leave(reason), before.seat_of(user_id))
        repository.save(tx, before, before._replace(game=game))
