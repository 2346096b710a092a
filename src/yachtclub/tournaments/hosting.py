"""Making a tournament, and what its host can do to it."""

import secrets

from yachtclub import players
from yachtclub.clock import DAY
from yachtclub.games.deal import Deal, DealRepository
from yachtclub.games.stored.repository import TableRepository
from yachtclub.names.screening import is_fit_title
from yachtclub.refusals import Refusal
from yachtclub.rules import Leave
from yachtclub.store import Tx
from yachtclub.store.queries import deals, tournament_entries, tournaments
from yachtclub.store.queries.rooms import Pace
from yachtclub.store.queries.tournament_entries import Entry
from yachtclub.store.queries.tournaments import Tournament
from yachtclub.tournaments import entering, lookup, rounds

MAX_UNFINISHED = 10
"""For one host."""
MAX_AHEAD = 30 * DAY

# A deal is revealed after it closes, and a pause may last any time. This is in the year 9987.
_NO_CLOSING_TIME = 253 * 10**12


def make(
    tx: Tx,
    repository: DealRepository,
    host_id: str,
    deal: Deal,
    title: str | None,
    clock: Pace,
    round_ms: int,
    starts_at: int | None,
) -> str:
    """Returns its id."""
    tx.lock_players(host_id)
    players.require(tx, host_id)
    if starts_at is not None and not tx.now < starts_at <= tx.now + MAX_AHEAD:
        raise Refusal("bad_start_time")
    if len(tournaments.hosted_by(tx, host_id, unfinished=True)) >= MAX_UNFINISHED:
        raise Refusal("too_many_tournaments")
    id = secrets.token_hex(10)
    repository.add(tx, deal._replace(tournament_id=id, round=0, closes_at=_NO_CLOSING_TIME))
    made = Tournament(id, deal.id, host_id, title, clock, round_ms, tx.now, starts_at)
    tournaments.add(tx, made._replace(due_at=rounds.first_due(tx.now, starts_at)))
    return id


def play_again(
    tx: Tx, repository: DealRepository, tournament_id: str, host_id: str, deal: Deal
) -> str:
    """The same terms and entrants with new dice, once. It waits for its host."""
    old = _own(tx, tournament_id, host_id)
    if old.next_id:
        return old.next_id
    if old.stage != "finished":
        raise Refusal("not_finished")
    title = old.title if old.title and is_fit_title(tx, old.title) else None
    id = make(tx, repository, host_id, deal, title, old.clock, old.round_ms, None)
    entrants = tournament_entries.entrants(tx, old.id)
    tournament_entries.add(tx, [_carried_over(old, each.entry, id) for each in entrants])
    number = old.number + (not old.called_off)
    tournaments.change(tx, id, number=number, entry_closed=old.entry_closed)
    tournaments.change(tx, old.id, next_id=id)
    return id


def start(tx: Tx, tournament_id: str, host_id: str) -> None:
    """A second tap changes nothing."""
    tournament = _own(tx, tournament_id, host_id)
    if tournament.called_off:
        raise Refusal("tournament_called_off")
    if tournament.stage == "waiting":
        if not entering.count(tx, tournament):
            raise Refusal("no_entrants")
        rounds.begin(tx, tournament)


def set_entry_closed(tx: Tx, tournament_id: str, host_id: str, closed: bool) -> None:
    entering.require_waiting(_own(tx, tournament_id, host_id))
    tournaments.change(tx, tournament_id, entry_closed=closed)


def set_paused(tx: Tx, tournament_id: str, host_id: str, paused: bool) -> None:
    tournament = _own(tx, tournament_id, host_id)
    if tournament.stage not in rounds.PAUSABLE:
        raise Refusal("tournament_not_playing")
    (rounds.pause if paused else rounds.resume)(tx, tournament)


def call_off(tx: Tx, tournament_id: str, host_id: str) -> None:
    tournament = _own(tx, tournament_id, host_id)
    if not tournament.called_off:
        if tournament.stage in ("judging", "finished"):
            raise Refusal("tournament_not_playing")
        rounds.call_off(tx, tournament)


def remove_entrant(
    tx: Tx, repository: TableRepository, tournament_id: str, host_id: str, user_id: str
) -> None:
    """At any time. It ends their game, and keeps them out of the tournaments that follow."""
    tournament = _own(tx, tournament_id, host_id)
    tx.lock_players(user_id)
    if user_id == host_id or tournament_entries.get(tx, tournament_id, user_id) is None:
        raise Refusal("unknown_player")
    attempt = deals.attempt_of(tx, tournament.deal_id, user_id)
    if attempt and attempt.finished_at is None:
        _end_game(tx, repository, attempt.game_id, Leave("forfeit"))
    deals.unlist(tx, [tournament.deal_id], user_id)
    tournament_entries.keep_out(tx, tournament_id, user_id)
    tournaments.change(tx, tournament_id)
    if tournament.next_id and tournament_entries.get(tx, tournament.next_id, user_id):
        remove_entrant(tx, repository, tournament.next_id, host_id, user_id)


def part(tx: Tx, repository: TableRepository, one_id: str, other_id: str) -> None:
    """After a block between them, neither can see the other's rounds, so none may wait for them."""
    for host_id, user_id in ((one_id, other_id), (other_id, one_id)):
        for hosted in tournaments.hosted_by(tx, host_id, unfinished=True):
            entry = tournament_entries.get(tx, hosted.id, user_id)
            if entry is None or entry.state != "entered":
                continue
            if lookup.locked(tx, hosted.id).stage == "waiting":
                continue  # The block may be lifted before the start.
            attempt = deals.attempt_of(tx, hosted.deal_id, user_id)
            if attempt is None:
                tournament_entries.change(tx, hosted.id, user_id, state="left")
            elif attempt.finished_at is None:
                _end_game(tx, repository, attempt.game_id, Leave("abandoned"))


def go_on_without_host(tx: Tx, tournament_id: str) -> None:
    """One that has not started is called off. Any other is played to its end."""
    tournament = lookup.locked(tx, tournament_id)
    if tournament.stage == "waiting":
        rounds.call_off(tx, tournament)
    else:
        rounds.resume(tx, tournament)


def leave_tournaments(tx: Tx, user_id: str) -> None:
    """For a ban or a deletion, which also gives up the games under way."""
    tournament_entries.leave_unstarted(tx, user_id)
    for tournament in tournaments.hosted_by(tx, user_id, unfinished=True):
        go_on_without_host(tx, tournament.id)


def _own(tx: Tx, tournament_id: str, user_id: str) -> Tournament:
    tournament = lookup.locked(tx, tournament_id, user_id)
    if tournament.host_id != user_id:
        raise Refusal("not_the_host")
    return tournament


def _end_game(tx: Tx, repository: TableRepository, game_id: str, leave: Leave) -> None:
    before = repository.load(tx, game_id)
    repository.save(tx, before, before._replace(game=before.game.play(leave, by="timeout")))


def _carried_over(old: Tournament, entry: Entry, next_id: str) -> Entry:
    """Whoever was carried over before and never came is let go, or a host could keep them."""
    counts = entry.state == "entered" and not old.called_off
    never_came = counts and old.number > 1 and entry.missed == entry.scored
    state = "left" if never_came else entry.state
    carried = entry.carried + (entry.score if counts else 0)
    return Entry(next_id, entry.user_id, state, entry.entered_at, carried)
