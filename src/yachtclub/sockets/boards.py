"""Sends each tournament's board to the sockets that follow it.

Each server reads the database for this, so no notice can be lost. One reading, encoded once, serves
all of a board's followers, and each is sent only a change.
"""

from dataclasses import dataclass, field
from time import monotonic
from typing import Literal

from typing_extensions import TypedDict

from yachtclub.admission import give_way
from yachtclub.games.deal import DealRepository
from yachtclub.notices import encode
from yachtclub.refusals import Refusal
from yachtclub.sockets.connection import Connection
from yachtclub.store import Database
from yachtclub.store.queries import tournaments
from yachtclub.tournaments import lookup, views
from yachtclub.tournaments.views import OwnEntry, Snapshot, TournamentBoard

BOARD_SECONDS = 0.5

_TOP = 20
_NEWEST = 40
# A rename, a block or a ban changes no tournament's row, and shows after this long.
_FRESH_SECONDS = 3
_SENT_AT_ONCE = 100


class BoardMessage(TypedDict):
    """Its lists have the first 20 entrants or, before the start, the newest 40."""

    type: Literal["board"]
    board: TournamentBoard
    now: int


class EntryMessage(TypedDict):
    """Your own part in the tournament that you follow. It comes before the board that it fits."""

    type: Literal["entry"]
    tournament: str
    entry: OwnEntry | None


@dataclass(slots=True)
class _Sent:
    board: TournamentBoard | None = None
    entry: OwnEntry | None = None


@dataclass(slots=True)
class _Feed:
    followers: dict[Connection, _Sent] = field(default_factory=dict)
    pulse: tuple[int, ...] = ()
    stale_at: float = 0
    snapshot: Snapshot | None = None
    board: TournamentBoard | None = None


class Boards:
    def __init__(self, database: Database, deals: DealRepository) -> None:
        self._database = database
        self._deals = deals
        self._feeds: dict[str, _Feed] = {}

    async def follow(self, connection: Connection, tournament_id: str | None) -> None:
        """A socket follows one at most. Its first board comes with the next push."""
        if tournament_id is not None:
            await self._database.read(lookup.find, tournament_id, connection.user_id)
        for feed in self._feeds.values():
            feed.followers.pop(connection, None)
        if tournament_id is not None:
            self._feeds.setdefault(tournament_id, _Feed()).followers[connection] = _Sent()

    async def push(self) -> None:
        for feed in self._feeds.values():
            feed.followers = {c: sent for c, sent in feed.followers.items() if not c.closed.done()}
        self._feeds = {id: feed for id, feed in self._feeds.items() if feed.followers}
        if not self._feeds:
            return
        pulses = await self._database.read(tournaments.pulses, list(self._feeds))
        for id, pulse in pulses.items():
            feed = self._feeds[id]
            if pulse != feed.pulse or monotonic() > feed.stale_at:
                feed.snapshot = await self._database.read(views.read, self._deals, id)
                feed.pulse, feed.stale_at = pulse, monotonic() + _FRESH_SECONDS
                if (board := shortened(feed.snapshot.board)) != feed.board:
                    feed.board = board
            elif all(sent.board for sent in feed.followers.values()):
                continue
            await self._send(id, feed)

    async def _send(self, tournament_id: str, feed: _Feed) -> None:
        snapshot, board = feed.snapshot, feed.board
        if snapshot is None or board is None:
            return
        text = encode(BoardMessage(type="board", board=board, now=self._database.now()))
        for count, (connection, sent) in enumerate(list(feed.followers.items()), 1):
            if connection not in feed.followers:
                continue
            if connection.user_id in snapshot.unwelcome:
                del feed.followers[connection]
                connection.send_refusal(Refusal("not_found", tournament_id=tournament_id))
                continue
            entry = snapshot.entry_of(connection.user_id)
            if entry != sent.entry or (connection.user_id and sent.board is None):
                message = EntryMessage(type="entry", tournament=tournament_id, entry=entry)
                connection.send(encode(message))
            if sent.board is not board:
                connection.send(text)
            sent.board, sent.entry = board, entry
            if count % _SENT_AT_ONCE == 0:
                await give_way()


def shortened(board: TournamentBoard) -> TournamentBoard:
    most = _NEWEST if board["status"] == "waiting" else _TOP
    return {
        **board,
        "standings": board["standings"][:most],
        "overall": board["overall"][:most],
        "least_loss": board["least_loss"][:most],
    }
