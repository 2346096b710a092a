"""What a finished game adds to its players' records. The caller makes it happen exactly once."""

from yachtclub.clock import MINUTE
from yachtclub.community import friends, leaderboard, ratings, stats
from yachtclub.play.sitting import Match, Sitting
from yachtclub.store import Tx, results, users
from yachtclub.store.results import Outcome, Result

_NO_SHOW_WAIT = MINUTE
_LONGEST_NO_SHOW_WAIT = 5 * MINUTE


def conclude(tx: Tx, sitting: Sitting) -> Sitting:
    """Returns the sitting with its rating changes and personal best."""
    game = sitting.game
    sitting = sitting._replace(finished_at=tx.now)
    if sitting.match:
        sitting = sitting._replace(match=_conclude_match(tx, sitting, sitting.match))
    if sitting.ranked and game.ended == "completed":
        (user_id,), (total,) = sitting.user_ids, game.position.totals
        best = leaderboard.enter(tx, game.ruleset.id, user_id, total, game.id)
        sitting = sitting._replace(personal_best=best)
    for seat, user_id in enumerate([sitting.owner] if sitting.owner else sitting.user_ids):
        result = _result(sitting, seat, user_id, tx.now)
        results.add(tx, result)
        if result.counted:
            stats.count(tx, result, game)
    return sitting


def _conclude_match(tx: Tx, sitting: Sitting, match: Match) -> Match:
    game = sitting.game
    friends.tell_contacts(tx, sitting.user_ids)
    if game.ended != "void":
        users.forgive_no_shows(tx, *sitting.user_ids)
        if match.rated:
            rated = ratings.rate(tx, game.ruleset.id, game.id, sitting.user_ids, game.winners)
            match = match._replace(ratings=rated)
    elif match.started and (absent := users.find(tx, id=sitting.user_ids[game.moves[-1].seat])):
        # The first time is free: anyone can be called away.
        wait = min(absent.no_shows * _NO_SHOW_WAIT, _LONGEST_NO_SHOW_WAIT)
        users.change(tx, absent.id, no_shows=absent.no_shows + 1, queue_after=tx.now + wait)
    return match._replace(deadline=None)


def _result(sitting: Sitting, seat: int, user_id: str, now: int) -> Result:
    game, totals = sitting.game, sitting.game.position.totals
    opponent = sitting.seats[1 - seat] if len(sitting.seats) > 1 else None
    rated = sitting.match.ratings[seat] if sitting.match and sitting.match.ratings else None
    return Result(
        user_id=user_id,
        game_id=game.id,
        seat=seat,
        ruleset=game.ruleset.id,
        mode=sitting.mode,
        level=sitting.level,
        practice=sitting.practice,
        counted=not (sitting.practice or sitting.mode == "local" or game.ended == "void"),
        ended=str(game.ended),
        outcome=_outcome(game.winners, seat) if opponent else None,
        total=totals[seat],
        opponent_id=opponent.user if opponent else None,
        opponent_name=opponent.name if opponent and not opponent.user else None,
        opponent_total=totals[1 - seat] if opponent else None,
        rating_change=rated["after"] - rated["before"] if rated else None,
        finished_at=now,
    )


def _outcome(winners: tuple[int, ...], seat: int) -> Outcome | None:
    if not winners:
        return None
    return "draw" if len(winners) > 1 else "win" if seat in winners else "loss"
