"""Going on without a lost key. Only what it sealed goes: live games, and unrevealed deals' dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import get_args

from yachtclub.games.deal import Deal, DealRepository
from yachtclub.keyring import Keyring
from yachtclub.store import Tx
from yachtclub.store.queries import deals, games, tournaments
from yachtclub.strategy import Level


@dataclass
class Losses:
    deleted_games: list[str] = field(default_factory=list)
    unreplayable_games: list[str] = field(default_factory=list)
    dealt_again: list[Deal] = field(default_factory=list)
    closed_early: list[Deal] = field(default_factory=list)
    closed_before: list[Deal] = field(default_factory=list)


def unreadable_deals(tx: Tx, keyring: Keyring, repository: DealRepository) -> list[Deal]:
    """Each with an empty secret."""
    found = [repository.load_terms(tx, id) for id in deals.secrets_without(tx, keyring.prefixes)]
    return sorted(
        found, key=lambda deal: (deal.closes_at, deal.challenge_id or "", deal.number or 0)
    )


def discard(
    tx: Tx, keyring: Keyring, repository: DealRepository, new_dice: Mapping[str, Deal]
) -> Losses:
    """`new_dice` has the open deals dealt again, by id, since no lock may wait for the solver."""
    losses = Losses()
    for game_id, sealed in sorted(games.live_secrets_without(tx, keyring.prefixes).items()):
        if games.remove(tx, game_id, secret=sealed):
            losses.deleted_games.append(game_id)
    unreadable = unreadable_deals(tx, keyring, repository)
    unfair = _challenges_with_scores(tx, unreadable)
    for deal in unreadable:
        losses.deleted_games += games.remove_live_of_deal(tx, deal.id)
        losses.unreplayable_games += games.mark_lost(tx, deal.id)
        spoilt = deal.challenge_id in unfair or _call_off_if_begun(tx, deal)
        if deal.is_open(tx.now) and deal.id in new_dice and not spoilt:
            repository.replace(tx, new_dice[deal.id])
            _keep_cpu_totals(tx, deal)
            losses.dealt_again.append(deal)
        else:
            repository.replace(
                tx, deal._replace(revealed=True, closes_at=min(deal.closes_at, tx.now))
            )
            (losses.closed_early if deal.is_open(tx.now) else losses.closed_before).append(deal)
    for challenge_id in unfair:
        _close_the_rest(tx, challenge_id)
    return losses


def _challenges_with_scores(tx: Tx, unreadable: Sequence[Deal]) -> set[str]:
    """New dice would be unfair in these, which rank their players.

    A day goes on regardless, or everyone who has yet to play would lose their streak.
    """
    return {
        deal.challenge_id
        for deal in unreadable
        if deal.challenge_id and deals.has_scores(tx, deal.id)
    }


def _call_off_if_begun(tx: Tx, deal: Deal) -> bool:
    """A tournament cannot go on without its games."""
    tournament = tournaments.get(tx, deal.tournament_id) if deal.tournament_id else None
    if tournament is None or tournament.stage == "waiting":
        return False
    called_off = tournament.called_off or tournament.stage != "judging"
    ended = {"stage": "finished", "called_off": called_off, "due_at": None, "paused_with": None}
    tournaments.change(tx, tournament.id, **ended)
    deals.unlist_unjudged(tx, deal.id)
    return True


def _keep_cpu_totals(tx: Tx, old: Deal) -> None:
    """New dice bring new sheets of the CPU, and a finished game must keep the one that it met."""
    for level in get_args(Level):
        games.replace_rival(tx, old.id, level, f"{level}:{old.total(old.cpu_sheet(level))}")


def _close_the_rest(tx: Tx, challenge_id: str) -> None:
    """A key that is still at hand may have sealed some of its deals."""
    for row in deals.of_challenge(tx, challenge_id):
        if row.closes_at > tx.now:
            deals.change(tx, row.id, closes_at=tx.now)
