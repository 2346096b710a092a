"""Who is in a tournament, and how far each has played."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

from sqlalchemy import bindparam, exists, func, insert, select, update

from yachtclub.store.queries.users import NOT_BANNED
from yachtclub.store.schema import attempts, tournaments, users
from yachtclub.store.schema import tournament_entries as entries
from yachtclub.store.transaction import Tx

EntryState = Literal["entered", "left", "removed"]


class Entry(NamedTuple):
    """The fields from `scored` on follow the player's moves, so they tell of the open round."""

    tournament_id: str
    user_id: str
    state: EntryState
    entered_at: int
    carried: int = 0
    """The sum of their scores in the earlier tournaments of the run."""
    score: int = 0
    """After the last round that closed."""
    previous_score: int = 0
    scored: int = 0
    """How many rounds."""
    total: int = 0
    missed: int = 0
    """How many rounds the server finished for them."""
    away: bool = False
    """It finished their last one, and they have not rolled since."""
    kept: str | None = None
    """The faces that they chose to keep of their last first roll."""
    made_yacht: bool = False


class Progress(TypedDict):
    """An entry's fields that follow its game."""

    tournament: str
    user: str
    scored: int
    total: int
    missed: int
    away: bool
    kept: str | None
    made_yacht: bool


class Entrant(NamedTuple):
    entry: Entry
    name: str
    game_id: str | None
    loss: float | None


_OF_TOURNAMENT = entries.c.tournament_id == bindparam("tournament")
_OWN = _OF_TOURNAMENT & (entries.c.user_id == bindparam("user"))
_ENTERED = entries.c.state == "entered"
_ITS_ATTEMPT = (attempts.c.deal_id == tournaments.c.deal_id) & (
    attempts.c.user_id == entries.c.user_id
)
_WITH_ATTEMPT = entries.join(tournaments).outerjoin(attempts, _ITS_ATTEMPT)
_ENTRANTS = (
    select(*entries.c[Entry._fields], users.c.name, *attempts.c["game_id", "loss"])
    .select_from(_WITH_ATTEMPT.join(users, users.c.id == entries.c.user_id))
    .where(_OF_TOURNAMENT, NOT_BANNED)
    .order_by(*entries.c["entered_at", "user_id"])
)
_UNSEATED = _ENTRANTS.where(_ENTERED, attempts.c.game_id.is_(None)).limit(bindparam("limit"))
_BEHIND = (
    select(attempts.c.game_id)
    .select_from(_WITH_ATTEMPT)
    .where(_OF_TOURNAMENT, attempts.c.game_id.is_not(None), attempts.c.finished_at.is_(None))
    .where(entries.c.scored < bindparam("round"))
    .limit(bindparam("limit"))
)
_CHANGE = update(entries).where(_OWN)


def add(tx: Tx, new: Sequence[Entry]) -> None:
    if new:
        tx.run(insert(entries), [entry._asdict() for entry in new])


def get(tx: Tx, tournament_id: str, user_id: str) -> Entry | None:
    own = select(*entries.c[Entry._fields]).where(_OWN)
    row = tx.row(own, tournament=tournament_id, user=user_id)
    return Entry(*row) if row else None


def change(tx: Tx, tournament_id: str, user_id: str, **values: Any) -> None:
    tx.run(_CHANGE, {"tournament": tournament_id, "user": user_id, **values})


def keep_out(tx: Tx, tournament_id: str, user_id: str) -> None:
    if not tx.insert_if_new(entries, Entry(tournament_id, user_id, "removed", tx.now)._asdict()):
        change(tx, tournament_id, user_id, state="removed")


def note_progress(tx: Tx, made: Sequence[Progress]) -> None:
    tx.run(_CHANGE, made)


def publish_totals(tx: Tx, tournament_id: str) -> None:
    published = {"previous_score": entries.c.score, "score": entries.c.total}
    tx.run(update(entries).filter_by(tournament_id=tournament_id).values(published))


def count(tx: Tx, tournament_id: str, without: Collection[str] = ()) -> int:
    entered = select(func.count()).where(_OF_TOURNAMENT, _ENTERED)
    return int(tx.value(entered.where(entries.c.user_id.not_in(without)), tournament=tournament_id))


def entrants(tx: Tx, tournament_id: str) -> list[Entrant]:
    """In any state, apart from banned players, in the order in which they entered."""
    return _entrants(tx.rows(_ENTRANTS, tournament=tournament_id))


def unseated(tx: Tx, tournament_id: str, limit: int) -> list[Entrant]:
    return _entrants(tx.rows(_UNSEATED, tournament=tournament_id, limit=limit))


def games_behind(tx: Tx, tournament_id: str, round: int, limit: int) -> list[str]:
    """The live games in which this round has not been scored."""
    return tx.values(_BEHIND, tournament=tournament_id, round=round, limit=limit)


def leave_unstarted(tx: Tx, user_id: str) -> None:
    """The tournaments in which the player has no game yet."""
    has_game = exists().where(tournaments.c.id == entries.c.tournament_id, _ITS_ATTEMPT)
    own = update(entries).where(entries.c.user_id == user_id, _ENTERED, ~has_game)
    tx.run(own.values(state="left"))


def of_player(tx: Tx, user_id: str) -> list[dict[str, Any]]:
    return tx.dicts(select(entries).filter_by(user_id=user_id).order_by(entries.c.entered_at))


def _entrants(rows: Sequence[Any]) -> list[Entrant]:
    return [Entrant(Entry(*row[:-3]), *row[-3:]) for row in rows]
