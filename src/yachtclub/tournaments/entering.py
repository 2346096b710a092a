"""Entering a tournament, and withdrawing before it starts."""

from yachtclub import players
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import tournament_entries, tournaments
from yachtclub.store.queries.tournament_entries import Entry
from yachtclub.store.queries.tournaments import Tournament
from yachtclub.tournaments import lookup

MAX_ENTRANTS = 500


def join(tx: Tx, tournament_id: str, user_id: str) -> None:
    tx.lock_players(user_id)
    players.require(tx, user_id)
    tournament = lookup.locked(tx, tournament_id, user_id)
    entry = tournament_entries.get(tx, tournament_id, user_id)
    if entry and entry.state == "entered":
        return
    if entry and entry.state == "removed":
        raise Refusal("removed_from_tournament")
    if refusal := why_shut(tx, tournament, is_host=user_id == tournament.host_id):
        raise refusal
    if entry:
        tournament_entries.change(tx, tournament_id, user_id, state="entered", entered_at=tx.now)
    else:
        tournament_entries.add(tx, [Entry(tournament_id, user_id, "entered", tx.now)])
    tournaments.change(tx, tournament_id)


def withdraw(tx: Tx, tournament_id: str, user_id: str) -> None:
    """The entry stays with its running total, in case the player comes back."""
    tournament = lookup.locked(tx, tournament_id, user_id)
    entry = tournament_entries.get(tx, tournament_id, user_id)
    if entry and entry.state == "entered":
        require_waiting(tournament)
        tournament_entries.change(tx, tournament_id, user_id, state="left")
        tournaments.change(tx, tournament_id)


def why_shut(tx: Tx, tournament: Tournament, is_host: bool = False) -> Refusal | None:
    """None if one more can enter."""
    if tournament.stage != "waiting":
        return _not_waiting(tournament)
    if tournament.entry_closed and not is_host:
        return Refusal("entry_closed")
    return Refusal("tournament_full") if count(tx, tournament) >= MAX_ENTRANTS else None


def count(tx: Tx, tournament: Tournament) -> int:
    return tournament_entries.count(
        tx, tournament.id, without=tournaments.unwelcome(tx, tournament)
    )


def require_waiting(tournament: Tournament) -> None:
    if tournament.stage != "waiting":
        raise _not_waiting(tournament)


def _not_waiting(tournament: Tournament) -> Refusal:
    return Refusal("tournament_called_off" if tournament.called_off else "tournament_started")
