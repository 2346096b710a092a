"""Keeps a tournament's entries level with their games, so that a round needs no game replayed."""

from collections.abc import Iterable

from yachtclub.games.table import Table
from yachtclub.rules import Game, Move, Roll, Score
from yachtclub.store import Tx
from yachtclub.store.queries import tournament_entries
from yachtclub.store.queries.tournament_entries import Progress


def note(tx: Tx, saved: Iterable[Table]) -> None:
    made = []
    for table in saved:
        if table.tournament_id is None:
            continue
        if table.game.ended in ("resigned", "abandoned"):
            tournament_entries.change(tx, table.tournament_id, table.accounts[0], state="left")
        elif table.game.moves:
            made.append(_progress(table.tournament_id, table.accounts[0], table.game))
    if made:
        tournament_entries.note_progress(tx, made)


def _progress(tournament_id: str, user_id: str, game: Game) -> Progress:
    scores = [n for n, move in enumerate(game.moves) if isinstance(move.action, Score)]
    began = scores[-2] + 1 if len(scores) > 1 else 0
    turn = game.moves[began : scores[-1] + 1] if scores else ()
    return Progress(
        tournament=tournament_id,
        user=user_id,
        scored=len(scores),
        total=game.position.totals[0],
        missed=sum(game.moves[n].by == "timeout" for n in scores),
        away=game.moves[-1].by == "timeout",
        kept=_kept(*turn[:2]) if turn else None,
        made_yacht=bool(turn and turn[-1].action == Score("yacht") and turn[-1].points),
    )


def _kept(first_roll: Move, answer: Move) -> str | None:
    """Scoring at once keeps all five."""
    if answer.by != "player":
        return None
    dice = first_roll.dice or ()
    held = answer.action.held if isinstance(answer.action, Roll) else range(len(dice))
    return "".join(sorted(str(dice[slot]) for slot in held))
