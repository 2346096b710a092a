"""What anyone is shown of a tournament. Of an open round, that is only who has finished it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from yachtclub.clock import DAY
from yachtclub.friends.friendships import Person
from yachtclub.games.deal import Deal, DealRepository
from yachtclub.games.views import DealView, deal_view
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import deals, relations, tournament_entries, tournaments, users
from yachtclub.store.queries.rooms import Pace
from yachtclub.store.queries.tournament_entries import Entrant, EntryState
from yachtclub.store.queries.tournaments import Stage, Tournament
from yachtclub.tournaments import entering, facts, lookup
from yachtclub.tournaments.facts import Fact
from yachtclub.tournaments.standings import (
    OwnPlace,
    TournamentStanding,
    least_loss,
    own_place,
    standings,
)

LISTED_FOR = 7 * DAY
MAX_LISTED = 20

Status = Literal["waiting", "playing", "finished"]
Phase = Literal["waiting", "starting", "round", "break", "judging", "finished"]

_PHASES: dict[Stage, Phase] = {
    "waiting": "waiting",
    "seating": "starting",
    "open": "round",
    "closing": "round",
    "break": "break",
    "judging": "judging",
    "finished": "finished",
}
_STATUSES: dict[Phase, Status] = {
    "waiting": "waiting",
    "starting": "waiting",
    "finished": "finished",
}


class TournamentTerms(TypedDict):
    """`phase` is finer than `status`. In `judging`, all have played and the losses are worked out.

    - `starts_at` is null while it waits for its host, and from the start on says when that was.
    - `round` is the open one, and `rounds_closed` of `rounds` are in the scores.
    - `deadline` ends the open round, and `next_round_at` a break. During a pause both are null,
      and `paused_with` has the milliseconds that are left.
    - `number` is its place in a run of tournaments with a running total, and `next` is the id of
      the one that follows.
    - `host` and `title` are null if the host is banned or deleted.
    """

    id: str
    title: str | None
    ruleset: str
    host: Person | None
    clock: Pace
    round_ms: int
    status: Status
    phase: Phase
    called_off: bool
    starts_at: int | None
    entry_closed: bool
    entrants: int
    max_entrants: int
    round: int | None
    rounds_closed: int
    rounds: int
    deadline: int | None
    next_round_at: int | None
    paused_with: int | None
    number: int
    next: str | None


class TournamentBoard(TournamentTerms):
    """`thinking` counts those whom the open round waits for. `fact` is about the last closed one.

    At the end, `least_loss` has whoever lost least among those who played every round themselves.
    After the first of a run, `overall` ranks the same entrants by their running total.
    """

    deal: DealView
    thinking: int
    fact: Fact | None
    standings: list[TournamentStanding]
    overall: list[TournamentStanding]
    least_loss: list[TournamentStanding]


class OwnEntry(TypedDict):
    """`left` means that you withdrew or resigned. `place` is null unless you are `entered`."""

    state: EntryState
    game: str | None
    place: OwnPlace | None


class ListedTournament(TournamentTerms):
    """`game` is the id of yours."""

    entered: bool
    game: str | None


class Snapshot(NamedTuple):
    """One reading of a tournament, which serves all of its readers."""

    board: TournamentBoard
    entrants: dict[str, Entrant]
    positions: dict[str, int]
    """By user id, the index in the standings."""
    unwelcome: set[str]

    def entry_of(self, user_id: str | None) -> OwnEntry | None:
        if user_id is None or (entrant := self.entrants.get(user_id)) is None:
            return None
        at = self.positions.get(user_id)
        place = None if at is None else own_place(self.board["standings"], at)
        return OwnEntry(state=entrant.entry.state, game=entrant.game_id, place=place)


def read(tx: Tx, repository: DealRepository, tournament_id: str) -> Snapshot:
    """Each statement sees what is committed, so a step in between makes it read again."""
    while True:
        tournament = lookup.find(tx, tournament_id)
        deal, entrants = (
            _deal(tx, repository, tournament),
            tournament_entries.entrants(tx, tournament_id),
        )
        after = lookup.find(tx, tournament_id)
        if (after.stage, after.fact) == (tournament.stage, tournament.fact):
            return _snapshot(tx, tournament, deal, entrants)


def listing(tx: Tx, repository: DealRepository, user_id: str) -> list[ListedTournament]:
    blocked, listed = relations.blocked_either_way(tx, user_id), []
    found = tournaments.of_player(tx, user_id, tx.now - LISTED_FOR, MAX_LISTED)
    attempts = deals.attempts_of(tx, [tournament.deal_id for tournament in found], user_id)
    for tournament in (each for each in found if each.host_id not in blocked):
        entry = tournament_entries.get(tx, tournament.id, user_id)
        own = attempts.get(tournament.deal_id)
        listed.append(
            ListedTournament(
                **terms(tx, repository, tournament),
                entered=entry is not None and entry.state == "entered",
                game=own.game_id if own else None,
            )
        )
    return listed


def terms(tx: Tx, repository: DealRepository, tournament: Tournament) -> TournamentTerms:
    return _terms(tx, tournament, _deal(tx, repository, tournament), entering.count(tx, tournament))


def _deal(tx: Tx, repository: DealRepository, tournament: Tournament) -> Deal:
    deal = repository.find(tx, tournament.deal_id)
    if deal is None:
        raise Refusal("not_found")
    return deal


def _snapshot(tx: Tx, tournament: Tournament, deal: Deal, entrants: Sequence[Entrant]) -> Snapshot:
    unwelcome = tournaments.unwelcome(tx, tournament)
    playing = [
        e for e in entrants if e.entry.state == "entered" and e.entry.user_id not in unwelcome
    ]
    shown = _terms(tx, tournament, deal, len(playing))
    ended = shown["status"] == "finished"
    # Before the start, the newest come first, so that each sees their name appear.
    rows = standings(
        playing[::-1] if shown["status"] == "waiting" else playing, shown["round"], ended
    )
    overall = sorted(rows, key=lambda row: row["overall_rank"]) if tournament.number > 1 else []
    board = TournamentBoard(
        **shown,
        deal=deal_view(deal),
        thinking=sum(not e.entry.away and e.entry.scored < (shown["round"] or 0) for e in playing),
        fact=facts.read(tournament.fact),
        standings=rows,
        overall=overall,
        least_loss=least_loss(rows) if ended and not tournament.called_off else [],
    )
    by_user = {entrant.entry.user_id: entrant for entrant in entrants}
    return Snapshot(board, by_user, {row["user"]: n for n, row in enumerate(rows)}, unwelcome)


def _terms(tx: Tx, tournament: Tournament, deal: Deal, entrants: int) -> TournamentTerms:
    host = users.find_unbanned(tx, tournament.host_id) if tournament.host_id else None
    phase = _PHASES["finished" if tournament.called_off else tournament.stage]
    fact = facts.read(tournament.fact)
    return {
        "id": tournament.id,
        "title": tournament.title if host else None,
        "ruleset": deal.ruleset.id,
        "host": Person(id=host.id, name=host.name) if host else None,
        "clock": tournament.clock,
        "round_ms": tournament.round_ms,
        "status": _STATUSES.get(phase, "playing"),
        "phase": phase,
        "called_off": tournament.called_off,
        "starts_at": tournament.starts_at,
        "entry_closed": tournament.entry_closed,
        "entrants": entrants,
        "max_entrants": entering.MAX_ENTRANTS,
        "round": deal.round if phase == "round" else None,
        "rounds_closed": fact["round"] if fact else 0,
        "rounds": len(deal.ruleset.categories),
        "deadline": tournament.due_at if phase == "round" else None,
        "next_round_at": tournament.due_at if phase == "break" else None,
        "paused_with": tournament.paused_with,
        "number": tournament.number,
        "next": tournament.next_id,
    }
