"""How a tournament's entrants stand after the rounds that have closed."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from yachtclub.store.queries.tournament_entries import Entrant


class TournamentStanding(TypedDict):
    """Equal scores share a rank. `previous_rank` is from before the last round that closed.

    `done` means that they have scored the open round. `overall` adds the earlier tournaments of the
    run. `loss`, `missed` and `game` are null until the end. `missed` counts the rounds that the
    server finished for them.
    """

    rank: int
    user: str
    name: str
    score: int
    gained: int
    previous_rank: int
    done: bool
    overall: int
    overall_rank: int
    loss: float | None
    missed: int | None
    game: str | None


class Neighbour(TypedDict):
    user: str
    name: str
    rank: int
    gap: int


class OwnPlace(TournamentStanding):
    """`ahead` is the nearest with a higher score, and `behind` the nearest with a lower one."""

    ahead: Neighbour | None
    behind: Neighbour | None


def standings(
    entrants: Sequence[Entrant], open_round: int | None, ended: bool
) -> list[TournamentStanding]:
    """Best first. Equal scores stay in the order given, or at the end go by the loss."""
    ranks = _ranks(each.entry.score for each in entrants)
    previous_ranks = _ranks(each.entry.previous_score for each in entrants)
    overall_ranks = _ranks(each.entry.carried + each.entry.score for each in entrants)
    rows = [
        TournamentStanding(
            rank=ranks[entry.score],
            user=entry.user_id,
            name=name,
            score=entry.score,
            gained=entry.score - entry.previous_score,
            previous_rank=previous_ranks[entry.previous_score],
            done=entry.scored == open_round,
            overall=entry.carried + entry.score,
            overall_rank=overall_ranks[entry.carried + entry.score],
            loss=loss if ended else None,
            missed=entry.missed if ended else None,
            game=game_id if ended else None,
        )
        for entry, name, game_id, loss in entrants
    ]
    return sorted(rows, key=lambda row: (row["rank"], row["loss"] or 0))


def least_loss(rows: Sequence[TournamentStanding]) -> list[TournamentStanding]:
    """Losses are shown to a tenth of a point, so those that look equal share the prize."""
    own = [
        (round(row["loss"], 1), row)
        for row in rows
        if row["loss"] is not None and not row["missed"]
    ]
    least = min((loss for loss, _ in own), default=None)
    return [row for loss, row in own if loss == least]


def own_place(rows: Sequence[TournamentStanding], index: int) -> OwnPlace:
    own = rows[index]
    first_equal = own["rank"] - 1
    first_lower = bisect_right(rows, own["rank"], key=lambda row: row["rank"])

    def neighbour(at: int) -> Neighbour | None:
        if not 0 <= at < len(rows):
            return None
        row = rows[at]
        gap = abs(row["score"] - own["score"])
        return Neighbour(user=row["user"], name=row["name"], rank=row["rank"], gap=gap)

    return OwnPlace(**own, ahead=neighbour(first_equal - 1), behind=neighbour(first_lower))


def _ranks(scores: Iterable[int]) -> dict[int, int]:
    ranks: dict[int, int] = {}
    for rank, score in enumerate(sorted(scores, reverse=True), 1):
        ranks.setdefault(score, rank)
    return ranks
