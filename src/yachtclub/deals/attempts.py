"""Starting a game at a deal, and claiming a guest's game after signing in."""

from yachtclub import players
from yachtclub.deals import challenges
from yachtclub.games.deal import Deal
from yachtclub.games.kinds import ATTEMPT, CLAIMED_ATTEMPT, GUEST_ATTEMPT, SOLO_PRACTICE, Kind
from yachtclub.games.stored import rivals
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Table, new_id
from yachtclub.games.token import token_games
from yachtclub.refusals import Refusal
from yachtclub.rules import Position
from yachtclub.rules.dice import ROLLS_PER_TURN
from yachtclub.store import Tx
from yachtclub.store.queries import deals, deleted_identities
from yachtclub.store.queries.deals import Attempt
from yachtclub.store.queries.users import User


def start(
    tx: Tx, repository: TableRepository, deal_id: str, user_id: str, rival_id: str | None
) -> Table:
    """The player's one attempt, which is new unless they have made it already."""
    tx.lock_players(user_id)
    user, deal = players.require(tx, user_id), repository.deals.load(tx, deal_id)
    challenges.require_welcome(tx, deal, user_id)
    if earlier := deals.attempt_of(tx, deal_id, user_id):
        return repository.load(tx, earlier.game_id)
    if not (deal.is_open(tx.now) and repository.deals.load_to_enter(tx, deal_id).is_open(tx.now)):
        raise Refusal("deal_closed")
    listed = challenges.enter(tx, deal, user_id)
    if deleted_identities.has_seen(tx, deal_id, user_id):
        listed = False
        challenges.enter_unlisted(tx, deal, user_id)
    table = _new_table(tx, repository, deal, ATTEMPT, user, rival_id)
    repository.add(tx, table, _slot(deal))
    deals.add_attempt(tx, Attempt(deal_id, user_id, table.game.id, listed))
    return table


def start_as_guest(
    tx: Tx, repository: TableRepository, deal_id: str, rival_id: str | None
) -> Table:
    deal = repository.deals.load(tx, deal_id)
    if not deal.is_open(tx.now):
        raise Refusal("deal_closed")
    return _new_table(tx, repository, deal, GUEST_ATTEMPT, None, rival_id)


def start_practice(
    tx: Tx, repository: TableRepository, deal_id: str, user: User | None, rival_id: str | None
) -> Table:
    deal = repository.deals.load(tx, deal_id)
    if deal.challenge_id and user:
        challenges.find(tx, deal.challenge_id, user.id)
    if not deal.revealed:
        raise Refusal("deal_not_revealed")
    table = _new_table(tx, repository, deal, SOLO_PRACTICE, user, rival_id)
    return table._replace(owner=user.id if user else None)


def claim(tx: Tx, repository: TableRepository, table: Table, user_id: str) -> Table:
    """Files a guest's game in the player's history, and returns it as it is stored.

    A guest's attempt becomes the player's, unless they have one. It is never listed, since a token
    can be rewound. If it is unfinished and its deal still allows moves, it goes on in the database.
    """
    tx.lock_players(user_id)
    tx.lock(f"claim:{table.game.id}")
    user, stored = players.require(tx, user_id), repository.find(tx, table.game.id)
    if any(owner != user_id for owner in (stored or table).accounts.values()):
        raise Refusal("already_claimed")
    if stored:
        return stored
    if table.deal and table.kind is GUEST_ATTEMPT:
        _claim_attempt(
            tx, repository, table, repository.deals.load_to_enter(tx, table.deal.id), user
        )
    elif table.game.ended:
        repository.archive(tx, table, user_id)
    else:
        raise Refusal("not_finished")
    return repository.load(tx, table.game.id)


def _claim_attempt(
    tx: Tx, repository: TableRepository, table: Table, deal: Deal, user: User
) -> None:
    earlier = deals.attempt_of(tx, deal.id, user.id)
    goes_on = not (earlier or table.game.ended) and tx.now < deal.grace_ends_at
    if goes_on and deal.revealed:
        raise Refusal("not_finished")  # It can go on in its token, but no longer in the database.
    table = table._replace(deal=deal, seats=(token_games.own_seat(user),))
    if goes_on:
        repository.add(tx, table._replace(kind=CLAIMED_ATTEMPT), _slot(deal))
    else:
        repository.archive(tx, token_games.abandon(table), user.id)
    if earlier:
        _unlist_if_scouted(tx, repository, earlier, table, deal)
        return
    challenges.enter_unlisted(tx, deal, user.id)
    deals.add_attempt(tx, Attempt(deal.id, user.id, table.game.id, listed=False))
    if not goes_on:
        deals.finish_attempt(tx, table.game.id, table.score, table.loss)


def _unlist_if_scouted(
    tx: Tx, repository: TableRepository, attempt: Attempt, as_guest: Table, deal: Deal
) -> None:
    """Starting an attempt and then playing ahead as a guest is scouting too."""
    own, guests = repository.load(tx, attempt.game_id).game, as_guest.game
    if not own.ended and _seen(guests.position) > _seen(own.position):
        deals.unlist(tx, [deal.id], attempt.user_id)
        challenges.enter_unlisted(tx, deal, attempt.user_id)


def _seen(position: Position) -> tuple[int, int]:
    """The last round and roll whose dice have shown."""
    if position.dice is None:
        return len(position.sheet) - position.sheet.count(None), ROLLS_PER_TURN
    return position.round, ROLLS_PER_TURN - position.rolls_left


def _new_table(
    tx: Tx,
    repository: TableRepository,
    deal: Deal,
    kind: Kind,
    user: User | None,
    rival_id: str | None,
) -> Table:
    rival = rivals.choose(tx, repository, rival_id, user.id if user else None, deal.ruleset, deal)
    seats = (token_games.own_seat(user),)
    return Table(deal.new_game(new_id()), kind, seats, deal=deal, rival=rival)


def _slot(deal: Deal) -> str:
    return f"deal:{deal.id}"
