"""A deal: the same dice for everyone who plays it, and how it is kept until its reveal."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from yachtclub.clock import MINUTE
from yachtclub.keyring import Keyring
from yachtclub.refusals import Refusal
from yachtclub.rules import RULESETS, Game, Position, Ruleset, Score
from yachtclub.store import Tx
from yachtclub.store.queries import deals
from yachtclub.store.queries.deals import DealRow
from yachtclub.store.stored_json import StoredJson
from yachtclub.strategy import Level

GRACE = 30 * MINUTE
"""How long after the closing time the attempts under way may go on."""

_DEAL_ID = re.compile(r"[0-9a-f]{24}")

Entries = tuple[tuple[str, int], ...]
"""A solo sheet in the order in which it was filled: a category and its points for each round."""


class Deal(NamedTuple):
    id: str
    ruleset: Ruleset
    secret: bytes
    """Empty if it was lost with its key. Such a deal counts as revealed."""
    closes_at: int
    revealed: bool = False
    day: str | None = None
    """A daily deal's date in Japan."""
    challenge_id: str | None = None
    number: int | None = None
    """Which of its challenge's games it is, from 1."""
    cpu: Mapping[Level, Entries] = {}
    tournament_id: str | None = None
    round: int | None = None
    """The last round that its tournament has opened, or 0."""

    def __repr__(self) -> str:
        return f"Deal({self.id})"  # The secret must reach no log.

    def new_game(self, game_id: str) -> Game:
        start = Position.opening(self.ruleset)
        return Game.starting_at(game_id, start, self.secret, "deal", self.id)

    def cpu_sheet(self, level: Level) -> Entries:
        """With no opponent at the table, `master` plays as `hard` does."""
        return self.cpu["hard" if level == "master" else level]

    def total(self, entries: Entries) -> int:
        return self.ruleset.total(self.ruleset.sheet(dict(entries)))

    @property
    def slot(self) -> str:
        return f"deal:{self.id}"

    @property
    def is_secret(self) -> bool:
        """Until its tournament ends, only that leads to it, and only to one's own game."""
        return self.tournament_id is not None and not self.revealed

    def is_open(self, now: int) -> bool:
        return now < self.closes_at and not self.revealed

    @property
    def grace_ends_at(self) -> int:
        """The time by which it is revealed, even if attempts are still under way."""
        return self.closes_at + GRACE

    def is_over(self, now: int) -> bool:
        """No attempt that began in the database may move any more."""
        return self.revealed or now >= self.grace_ends_at


class _CpuSheets(StoredJson):
    entries: dict[Level, Entries]


class DealRepository:
    """A deal's secret is stored sealed until the reveal, and plainly from then on."""

    def __init__(self, keyring: Keyring) -> None:
        self._keyring = keyring

    def add(self, tx: Tx, deal: Deal) -> bool:
        """False if it is there already, or its day has another."""
        return deals.add(tx, self._row(deal))

    def replace(self, tx: Tx, deal: Deal) -> None:
        deals.change(tx, deal.id, **self._row(deal)._asdict())

    def find(self, tx: Tx, deal_id: str) -> Deal | None:
        row = deals.get(tx, deal_id)
        return self._found(row) if row else None

    def load(self, tx: Tx, deal_id: str) -> Deal:
        """For an id that a client gave."""
        deal = self._found(deals.get(tx, deal_id) if _DEAL_ID.fullmatch(deal_id) else None)
        if deal.is_secret:
            raise Refusal("not_found")
        return deal

    def load_terms(self, tx: Tx, deal_id: str) -> Deal:
        """Without its secret, so no key is needed."""
        row = deals.get(tx, deal_id)
        if row is None:
            raise Refusal("not_found")
        return _deal(row, b"")

    def current(self, tx: Tx, sealed: Deal) -> Deal:
        """A token's deal as it stands now.

        The database may have gone back to a backup from before it. The deal then belongs to no day
        or challenge, and nobody is left to keep its secret from.
        """
        deal = self.find(tx, sealed.id)
        if deal is None:
            return sealed._replace(revealed=True, day=None, challenge_id=None, number=None)
        if deal.secret != sealed.secret:
            raise Refusal("bad_token")  # Its dice were lost with a key.
        return deal

    def ensure(self, tx: Tx, sealed: Deal) -> None:
        """A token's game can be stored only beside its deal, which has the secret."""
        self.add(tx, self.current(tx, sealed))

    def load_to_enter(self, tx: Tx, deal_id: str) -> Deal:
        """It is neither closed early nor revealed until this transaction ends."""
        return self._found(deals.lock(tx, deal_id, shared=True))

    def of_day(self, tx: Tx, day: str) -> Deal | None:
        return next(map(self._found, deals.of_days(tx, day, day)), None)

    def of_challenge(self, tx: Tx, challenge_id: str) -> list[Deal]:
        return list(map(self._found, deals.of_challenge(tx, challenge_id)))

    def reveal_if_due(self, tx: Tx, deal_id: str) -> Deal:
        """A closed deal is revealed once nobody is playing it, or their time is up."""
        deal = self._found(deals.lock(tx, deal_id, shared=False))
        if deal.revealed or deal.is_open(tx.now):
            return deal
        if not deal.is_over(tx.now) and deals.is_being_played(tx, deal_id):
            return deal
        deals.change(tx, deal_id, revealed=True, secret=deal.secret.hex())
        return deal._replace(revealed=True)

    def _row(self, deal: Deal) -> DealRow:
        if deal.revealed:
            secret = deal.secret.hex()
        else:
            secret = self._keyring.seal(deal.secret, deal_purpose(deal.id))
        return DealRow(
            id=deal.id,
            ruleset=deal.ruleset.id,
            secret=secret,
            cpu=_CpuSheets(entries=dict(deal.cpu)).model_dump_json(),
            closes_at=deal.closes_at,
            revealed=deal.revealed,
            day=deal.day,
            challenge_id=deal.challenge_id,
            number=deal.number,
            tournament_id=deal.tournament_id,
            round=deal.round,
        )

    def _found(self, row: DealRow | None) -> Deal:
        if row is None:
            raise Refusal("not_found")
        if row.revealed:
            secret = bytes.fromhex(row.secret)
        else:
            secret = self._keyring.open(row.secret, deal_purpose(row.id))
        return _deal(row, secret)


def _deal(row: DealRow, secret: bytes) -> Deal:
    return Deal(
        id=row.id,
        ruleset=RULESETS[row.ruleset],
        secret=secret,
        closes_at=row.closes_at,
        revealed=row.revealed,
        day=row.day,
        challenge_id=row.challenge_id,
        number=row.number,
        tournament_id=row.tournament_id,
        round=row.round,
        cpu=_CpuSheets.model_validate_json(row.cpu).entries,
    )


def deal_purpose(deal_id: str) -> str:
    return f"secret of deal {deal_id}"


def entries_of(game: Game) -> Entries:
    return tuple(
        (move.action.category, move.points or 0)
        for move in game.moves
        if isinstance(move.action, Score)
    )
