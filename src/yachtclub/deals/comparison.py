"""Two games of one deal side by side: where their choices parted, and what each cost."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from yachtclub import strategy
from yachtclub.games.table import Table
from yachtclub.games.views import DealView, deal_view
from yachtclub.refusals import Refusal
from yachtclub.strategy import Library
from yachtclub.strategy.coach.schemas import Decision


class ComparedPlayer(TypedDict):
    game: str
    user: str | None
    name: str
    total: int
    loss: float


class ComparedTurn(TypedDict):
    """`decisions` has a list for each game, and `parted` is the index of the first that differs."""

    round: int
    decisions: list[list[Decision]]
    """For each of the two games, this turn's decisions. The last is its score."""
    parted: int | None
    """The index of the first decision that the two made differently. They had equal dice there."""


class Comparison(TypedDict):
    deal: DealView
    players: list[ComparedPlayer]
    turns: list[ComparedTurn]


def compare(library: Library, tables: Sequence[Table]) -> Comparison:
    deal = tables[0].deal
    if deal is None or any(table.game.deal_id != deal.id for table in tables):
        raise Refusal("different_deals")
    if deal.is_secret or any(table.game.ended != "completed" for table in tables):
        raise Refusal("not_finished")
    judged = [strategy.decisions(library, table.game, 0) for table in tables]
    players = [
        ComparedPlayer(
            game=table.game.id,
            user=table.seats[0].user,
            name=table.seats[0].label,
            total=table.game.position.totals[0],
            loss=sum(decision["loss"] for decision in decisions),
        )
        for table, decisions in zip(tables, judged, strict=True)
    ]
    rounds = range(1, len(deal.ruleset.categories) + 1)
    return {
        "deal": deal_view(deal),
        "players": players,
        "turns": [_turn(judged, n) for n in rounds],
    }


def _turn(judged: Sequence[list[Decision]], round: int) -> ComparedTurn:
    sides = [[each for each in decisions if each["round"] == round] for decisions in judged]
    steps = enumerate(zip(*sides, strict=False))
    parted = next((step for step, (one, other) in steps if _choice(one) != _choice(other)), None)
    return {"round": round, "decisions": sides, "parted": parted}


def _choice(decision: Decision) -> str | list[int]:
    """Keeping one or the other of two equal dice is the same choice."""
    action = decision["played"]["action"]
    if action["type"] == "score":
        return action["category"]
    return sorted(decision["dice"][slot] for slot in action["held"])
