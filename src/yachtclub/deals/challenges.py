"""Making a challenge, entering it, and what its maker can do to it."""

import re
import secrets
from collections.abc import Mapping, Sequence

from yachtclub import players
from yachtclub.clock import HOUR
from yachtclub.friends import awaited, friendships, news
from yachtclub.games.deal import Deal, DealRepository
from yachtclub.names.screening import is_fit_title
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import challenges, deals, pushes, relations, users
from yachtclub.store.queries.challenges import Challenge, Entrant

MAX_ENTRANTS = 2000
MAX_OPEN = 20
"""For one maker."""

_CHALLENGE_ID = re.compile(r"[0-9a-f]{20}")


def find(tx: Tx, challenge_id: str, viewer: str | None) -> Challenge:
    return find_with_unwelcome(tx, challenge_id, viewer)[0]


def find_with_unwelcome(
    tx: Tx, challenge_id: str, viewer: str | None
) -> tuple[Challenge, set[str]]:
    """With a block between the viewer and its maker, it does not exist."""
    found = challenges.get(tx, challenge_id) if _CHALLENGE_ID.fullmatch(challenge_id) else None
    if found is None or viewer in (hidden := unwelcome(tx, found)):
        raise Refusal("not_found")
    return found, hidden


def unwelcome(tx: Tx, challenge: Challenge) -> set[str]:
    return relations.blocked_either_way(tx, challenge.maker_id) if challenge.maker_id else set()


def is_removed(tx: Tx, challenge_id: str, user_id: str | None) -> bool:
    entrant = challenges.entrant(tx, challenge_id, user_id) if user_id else None
    return entrant is not None and entrant.removed


def make(
    tx: Tx,
    repository: DealRepository,
    maker_id: str,
    dealt: Sequence[Deal],
    title: str | None,
    hours: int,
    friend_id: str | None,
) -> str:
    """Returns its id. The friend, if there is one, is told."""
    tx.lock_players(maker_id, *filter(None, [friend_id]))
    if friend_id and not friendships.are_friends(tx, maker_id, friend_id):
        raise Refusal("not_friends")
    invited = {friend_id: False} if friend_id else {}
    challenge_id = _add(tx, repository, maker_id, dealt, title, hours, invited)
    if friend_id:
        _tell_challenged(tx, challenge_id, maker_id, friend_id)
    return challenge_id


def send_back(
    tx: Tx,
    repository: DealRepository,
    challenge_id: str,
    user_id: str,
    other_id: str,
    dealt: Sequence[Deal],
) -> str:
    """A return challenge on the same terms. If both send one, the second gets the first's."""
    tx.lock_players(user_id, other_id)
    old = find(tx, challenge_id, user_id)
    met = any(row.id == old.id for row in challenges.completed_by_both(tx, user_id, other_id))
    # Strangers who only followed the same link cannot reach each other by it.
    known = old.maker_id in (user_id, other_id) or friendships.are_friends(tx, user_id, other_id)
    reachable = users.find_unbanned(tx, other_id) and not friendships.either_blocks(
        tx, user_id, other_id
    )
    if not (met and known and reachable):
        raise Refusal("no_return_challenge")
    for pair in ((user_id, other_id), (other_id, user_id)):
        if earlier := challenges.returned(tx, old.id, *pair):
            return earlier
    new_id = _add(tx, repository, user_id, dealt, None, old.hours, {other_id: False})
    challenges.change(tx, new_id, returns_id=old.id)
    _tell_challenged(tx, new_id, user_id, other_id)
    return new_id


def run_again(
    tx: Tx, repository: DealRepository, challenge_id: str, maker_id: str, dealt: Sequence[Deal]
) -> str:
    """The same terms with new dice, once. Its players are invited, and the removed stay out."""
    tx.lock_players(maker_id)
    old = own(tx, challenge_id, maker_id)
    if old.next_id:
        return old.next_id
    others = challenges.players_and_removed(tx, old.id, deals.of_challenge(tx, old.id)[0].id)
    title = old.title if old.title and is_fit_title(tx, old.title) else None
    next_id = _add(tx, repository, maker_id, dealt, title, old.hours, others)
    challenges.change(tx, old.id, next_id=next_id)
    invited = [id for id, is_out in others.items() if not is_out and id != maker_id]
    pushes.add(tx, invited, "challenge", next_id, maker_id)
    return next_id


def own(tx: Tx, challenge_id: str, user_id: str) -> Challenge:
    challenge = find(tx, challenge_id, user_id)
    if challenge.maker_id != user_id:
        raise Refusal("not_the_maker")
    return challenge


def close(tx: Tx, repository: DealRepository, challenge_id: str, maker_id: str) -> None:
    for deal in deals.of_challenge(tx, own(tx, challenge_id, maker_id).id):
        if deal.closes_at > tx.now:
            deals.change(tx, deal.id, closes_at=tx.now)
            repository.reveal_if_due(tx, deal.id)


def close_all(tx: Tx, repository: DealRepository, maker_id: str) -> None:
    for challenge in challenges.made_by(tx, maker_id, closing_after=tx.now):
        close(tx, repository, challenge.id, maker_id)


def remove_entrant(tx: Tx, challenge_id: str, maker_id: str, user_id: str) -> None:
    own(tx, challenge_id, maker_id)
    tx.lock_players(user_id)
    if user_id == maker_id or not challenges.change_entrant(
        tx, challenge_id, user_id, removed=True, games=None
    ):
        raise Refusal("unknown_player")
    deals.unlist(tx, [deal.id for deal in deals.of_challenge(tx, challenge_id)], user_id)
    news.withdraw_overtaking(tx, challenge_id, user_id)


def mark_seen(tx: Tx, challenge_id: str, user_id: str) -> None:
    challenges.change_entrant(tx, find(tx, challenge_id, user_id).id, user_id, seen_at=tx.now)
    tx.announce(awaited.notice_for(tx, user_id))


def require_welcome(tx: Tx, deal: Deal, user_id: str) -> None:
    if deal.challenge_id and is_removed(tx, find(tx, deal.challenge_id, user_id).id, user_id):
        raise Refusal("removed_entrant")


def enter(tx: Tx, deal: Deal, user_id: str) -> bool:
    """Lets a player start this deal. True if the attempt may be listed.

    That takes every earlier one to be completed, and none to be unlisted, not even a later one.
    """
    if deal.challenge_id is None:
        return True
    deal_ids = [row.id for row in deals.of_challenge(tx, deal.challenge_id)]
    own, earlier_ids = deals.attempts_of(tx, deal_ids, user_id), deal_ids[: deal_ids.index(deal.id)]
    if any(id not in own or own[id].finished_at is None for id in earlier_ids):
        raise Refusal("earlier_game_first")
    if not earlier_ids and deals.count_listed(tx, deal.id) >= MAX_ENTRANTS:
        raise Refusal("challenge_full")
    challenges.enter(tx, deal.challenge_id, user_id)
    if not earlier_ids:
        challenges.change_entrant(tx, deal.challenge_id, user_id, games="")
    all_listed = all(attempt.listed for attempt in own.values())
    return all_listed and all(own[id].score is not None for id in earlier_ids)


def enter_unlisted(tx: Tx, deal: Deal, user_id: str) -> None:
    """The deal's challenge, if it has one, shows on the player's home page but cannot rank them."""
    if deal.challenge_id:
        challenges.enter(tx, deal.challenge_id, user_id)
        challenges.change_entrant(tx, deal.challenge_id, user_id, games=None)


def _tell_challenged(tx: Tx, challenge_id: str, maker_id: str, user_id: str) -> None:
    news.tell(tx, user_id, "challenged", maker_id, challenge_id=challenge_id)
    pushes.add(tx, [user_id], "challenge", challenge_id, maker_id)
    tx.announce(awaited.notice_for(tx, user_id))


def _add(
    tx: Tx,
    repository: DealRepository,
    maker_id: str,
    dealt: Sequence[Deal],
    title: str | None,
    hours: int,
    others: Mapping[str, bool],
) -> str:
    """`others` says, by user id, whether each is kept out or else invited."""
    players.require(tx, maker_id)
    if len(challenges.made_by(tx, maker_id, closing_after=tx.now)) >= MAX_OPEN:
        raise Refusal("too_many_challenges")
    id, closes_at = secrets.token_hex(10), tx.now + hours * HOUR
    entering = [Entrant(id, other, out) for other, out in others.items() if other != maker_id]
    maker = Entrant(id, maker_id, seen_at=tx.now)
    challenges.add(tx, Challenge(id, maker_id, title, hours, tx.now), [maker, *entering])
    for number, deal in enumerate(dealt, 1):
        repository.add(tx, deal._replace(challenge_id=id, number=number, closes_at=closes_at))
    return id
