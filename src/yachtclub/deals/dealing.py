"""Making a new deal, and ending one whose time is up."""

import secrets

from yachtclub.games import turns
from yachtclub.games.deal import Deal, Entries, entries_of
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import new_id
from yachtclub.rules import Leave, Ruleset
from yachtclub.rules.dice import SECRET_BYTES
from yachtclub.store import Tx
from yachtclub.strategy import Level, Library

_LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")


def new_deal(library: Library, ruleset: Ruleset) -> Deal:
    """With the CPU's games played. The caller gives it a closing time, and a day or a challenge."""
    return with_new_dice(library, Deal(new_id(), ruleset, b"", closes_at=0))


def with_new_dice(library: Library, deal: Deal) -> Deal:
    deal = deal._replace(secret=secrets.token_bytes(SECRET_BYTES))
    return deal._replace(cpu={level: _played_by(library, deal, level) for level in _LEVELS})


def cpu_totals(deal: Deal) -> dict[Level, int]:
    return {level: deal.total(entries) for level, entries in deal.cpu.items()}


def abandon_attempt(tx: Tx, repository: TableRepository, game_id: str) -> None:
    before = repository.load(tx, game_id)
    if not before.game.ended:
        game = before.game.play(Leave("abandoned"), by="timeout")
        repository.save(tx, before, before._replace(game=game))


def _played_by(library: Library, deal: Deal, level: Level) -> Entries:
    game = deal.new_game(deal.id)
    while not game.ended:
        game = turns.finish_turn(library, game, level, "cpu")
    return entries_of(game)
