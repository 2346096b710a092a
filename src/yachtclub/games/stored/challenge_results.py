"""What a finished attempt adds to its challenge, and the news for those whom it passes."""

from yachtclub.friends import news
from yachtclub.games.table import Table
from yachtclub.store import Tx
from yachtclub.store.queries import challenges, pushes, relations
from yachtclub.store.queries import news as untold

# In a challenge of thousands, each finisher passes hundreds who have never heard of them.
_MOST_TOLD = 10


def enter(tx: Tx, table: Table, challenge_id: str) -> None:
    user_id = table.accounts[0]
    if table.score is None:
        challenges.change_entrant(tx, challenge_id, user_id, games=None)
    else:
        challenges.add_game(tx, challenge_id, user_id, table.game.id, table.score, table.loss or 0)
        _tell_the_passed(tx, challenge_id, user_id)


def _tell_the_passed(tx: Tx, challenge_id: str, user_id: str) -> None:
    passed = challenges.passed_by(tx, challenge_id, user_id, _MOST_TOLD)
    challenge = challenges.get(tx, challenge_id) if passed else None
    if challenge is None:
        return
    unwelcome = relations.blocked_either_way(tx, challenge.maker_id or "")
    apart = unwelcome | relations.blocked_either_way(tx, user_id)
    for other_id, yours, score in () if user_id in unwelcome else passed:
        if other_id in apart:
            continue
        # One push is enough until they have come and heard.
        if not untold.has(tx, user_id=other_id, event="overtaken", challenge_id=challenge_id):
            pushes.add(tx, [other_id], "overtaken", challenge_id, user_id)
        details = {"challenge_id": challenge_id, "score": score, "yours": yours}
        news.tell(tx, other_id, "overtaken", user_id, None, **details)
