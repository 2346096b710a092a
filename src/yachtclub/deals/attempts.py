"""Starting a game at a deal, and claiming a guest's game after signing in."""

from yachtclub import players
from yachtclub.deals import challenges
from yachtclub.games import codec
from yachtclub.games.deal import Deal
from yachtclub.games.kinds import ATTEMPT, CLAIMED_ATTEMPT, GUEST_ATTEMPT, SOLO_PRACTICE, Kind
from yachtclub.games.stored import rivals
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Table, new_id
from yachtclub.games.token import token_games
from yachtclub.refusals import Refusal
from yachtclub.rules import Position
from yachtclub.rules.dice import ROLLS_PER_TURN
from yachtclub.store import Conflict, Tx
from yachtclub.store.queries import deals, deleted_identities, games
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
    if not listed or deleted_identities.has_seen(tx, deal_id, user_id):
        listed = False
        challenges.enter_unlisted(tx, deal, user_id)
    table = _new_table(tx, repository, deal, ATTEMPT, user, rival_id)
    repository.add(tx, table, deal.slot)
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
    if not deal.secret:
        raise Refusal("dice_lost")
    table = _new_table(tx, repository, deal, SOLO_PRACTICE, user, rival_id)
    return table._replace(owner=user.id if user else None)


def claim(tx: Tx, repository: TableRepository, table: Table, user_id: str) -> Table:
    """Files a guest's game in the player's history, and returns it as it is stored.

    A guest's attempt becomes the player's, unless they have rolled in one. It is never listed,
    since a token can be rewound. If it is unfinished with time left, it goes on in the database.
    """
    tx.lock_players(user_id)
    tx.lock(f"claim:{table.game.id}")
    user, stored = players.require(tx, user_id), repository.find(tx, table.game.id)
    if any(owner != user_id for owner in (stored or table).accounts.values()):
        raise Refusal("already_claimed")
    if table.deal and table.kind is GUEST_ATTEMPT:
        if stored is None:
            repository.deals.ensure(tx, table.deal)
            deal = repository.deals.load_to_enter(tx, table.deal.id)
            _claim_attempt(tx, repository, table, deal, user)
    elif table.game.ended:
        repository.archive(tx, table, user_id)
    elif stored is None:
        raise Refusal("not_finished")
    return repository.load(tx, table.game.id)


def _claim_attempt(
    tx: Tx, repository: TableRepository, table: Table, deal: Deal, user: User
) -> None:
    # A token of release 2 does not say when it was played, but that was while its deal was open.
    moved_at = table.moved_at or min(tx.now, deal.closes_at - 1)
    table = table._replace(deal=deal, seats=(token_games.own_seat(user),), moved_at=moved_at)
    table = token_games.end_if_overdue(table, tx.now)
    earlier = deals.attempt_of(tx, deal.id, user.id)
    if earlier and not _gives_way(tx, earlier, table):
        repository.archive(tx, token_games.abandon(table), user.id)
        _unlist_if_scouted(tx, repository, earlier, table, deal)
        return
    if table.game.ended:
        repository.archive(tx, table, user.id)
    else:
        repository.add(tx, table._replace(kind=CLAIMED_ATTEMPT), deal.slot)
    challenges.enter_unlisted(tx, deal, user.id)
    deals.add_attempt(tx, Attempt(deal.id, user.id, table.game.id, listed=False))
    if table.game.ended:
        end = deals.AttemptEnd(table.game.id, table.score, table.loss, table.moved_at or tx.now)
        deals.finish_attempts(tx, [end])


def _gives_way(tx: Tx, own: Attempt, as_guest: Table) -> bool:
    """Removes an attempt in which nothing was rolled, for a guest's that has or may get a score.

    If it has ended already, its game stays in the history, since the stats have counted it.
    """
    row, _ = games.get(tx, [own.game_id])[own.game_id]
    has_rolled = len(row.moves.split()) > len(codec.read_leaves(row.moves))
    if has_rolled or not as_guest.game.rolls or as_guest.game.ended not in (None, "completed"):
        return False
    deals.remove_attempt(tx, own.deal_id, own.user_id)
    if row.finished_at is None and not games.remove(tx, row.id, revision=row.revision):
        raise Conflict
    return True


def _unlist_if_scouted(
    tx: Tx, repository: TableRepository, attempt: Attempt, as_guest: Table, deal: Deal
) -> None:
    """Starting an attempt and then playing ahead as a guest is scouting too."""
    if attempt.finished_at is not None:
        return
    if _seen(as_guest.game.position) > _seen(repository.load(tx, attempt.game_id).game.position):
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
