"""Changes to an account that reach the player's games: renaming, banning and deleting."""

from collections.abc import Collection

from yachtclub import players
from yachtclub.deals.challenges import close_all
from yachtclub.games import turn_clock, turns
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Seat
from yachtclub.names.screening import screen_name
from yachtclub.refusals import Refusal
from yachtclub.rooms.leaving import leave_for_good
from yachtclub.rules import Leave
from yachtclub.store import Tx
from yachtclub.store.queries import challenges, games, news, rooms, tickets, tournaments
from yachtclub.store.queries.users import User
from yachtclub.tournaments.hosting import leave_tournaments


def choose_name(tx: Tx, repository: TableRepository, user_id: str, name: str) -> None:
    """The player's own choice. The name that they have is never refused."""
    tx.lock_players(user_id)
    user = players.require(tx, user_id)
    if user.named and name == user.name:
        return
    if user.name_locked_at:
        raise Refusal("name_locked")
    screen_name(tx, name)
    rename(tx, repository, user_id, name)


def rename(tx: Tx, repository: TableRepository, user_id: str, name: str) -> None:
    players.rename(tx, user_id, name)
    _show_current_names(tx, repository, games.live_games(tx, user_id).values())


def ban(tx: Tx, repository: TableRepository, user: User) -> None:
    tx.lock_players(user.id)
    # What they did is no longer news, but what their going does to others' rooms is.
    news.remove(tx, other_id=user.id, game_id=None)
    for room, _ in rooms.seating(tx, [user.id]):
        rooms.change_key(tx, room.id)  # Or its link would give them another account.
    _leave_everything(tx, repository, Seat(user.id, banned=True))
    players.ban(tx, user)
    _show_current_names(tx, repository, games.live_games(tx, user.id).values())


def unban(tx: Tx, repository: TableRepository, user_id: str) -> bool:
    """False if there was no ban."""
    lifted = players.unban(tx, user_id)
    _show_current_names(tx, repository, games.live_games(tx, user_id).values())
    return lifted


def delete(tx: Tx, repository: TableRepository, user_id: str) -> None:
    """A match stays for as long as it is in another player's history."""
    tx.lock_players(user_id)
    players.keep_record(tx, user_id)
    _leave_everything(tx, repository, Seat(user_id, deleted=True))
    games.remove_played_only_by(tx, user_id)
    challenges.forget_maker(tx, user_id)
    tournaments.forget_host(tx, user_id)
    going_on = games.live_games(tx, user_id).values()
    players.erase(tx, user_id)
    _show_current_names(tx, repository, going_on)


def _show_current_names(tx: Tx, repository: TableRepository, game_ids: Collection[str]) -> None:
    """A new revision shows them at once, and outdates every cache that has the old ones."""
    for table in repository.load_all(tx, game_ids):
        repository.save(tx, table, table)


def _leave_everything(tx: Tx, repository: TableRepository, gone: Seat) -> None:
    """`gone` is the player's seat as it is to be shown from now on."""
    user_id = gone.user or ""
    tx.lock_players(user_id)
    tickets.remove(tx, [user_id])
    leave_for_good(tx, user_id)
    close_all(tx, repository.deals, user_id)
    leave_tournaments(tx, user_id)
    for before in repository.load_live(tx, user_id):
        seat = before.require_seat(user_id)
        if before.match is None:
            repository.save(
                tx, before, before._replace(game=turns.leave(before, seat, "abandoned"))
            )
        elif seat in before.people:
            seats = (*before.seats[:seat], gone, *before.seats[seat + 1 :])
            match = before.match.changed(removed=(*before.match.removed, seat))
            table, leave = before._replace(seats=seats), Leave("forfeit")
            after = turn_clock.after_command(table, match, seat, None, leave, tx.now)
            repository.save(tx, before, after)
