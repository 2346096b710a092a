"""One socket as the game sees it: the games that it follows, and what it has yet to be sent."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from yachtclub.bus import Bus
from yachtclub.notices import Notice, encode, game_channel, user_channel
from yachtclub.refusals import Refusal
from yachtclub.telemetry import REFUSALS, SLOW_READERS

CommandId = int | float | str

MAX_BACKLOG = 256
_MAX_FOLLOWED = 4
_GREETING_FRESH_SECONDS = 3

SESSION_ENDED = 4401
TOO_MUCH = 4429
RESTARTING = 1012
TRY_AGAIN = 1013


@dataclass(slots=True)
class Seen:
    """What the socket was last sent of a game."""

    revision: int = -1
    version: int | None = None
    presence: str = ""
    watched: bool = False


class Connection:
    def __init__(
        self,
        bus: Bus,
        user_id: str | None,
        table: str | None,
        on_recheck: Callable[["Connection"], None],
    ) -> None:
        self.id = secrets.token_hex(8)
        self.user_id = user_id
        """None for a reader, who is not signed in and can change nothing."""
        self.address = ""
        """A reader's, which their limits go by."""
        self.table = table
        """The id of the game that its page shows, "" for none, and None for a script."""
        self.followed: dict[str, Seen] = {}
        self.backlog: deque[str] = deque()
        self.send_now: Callable[[str], bool] = lambda _: False
        """Sends unless that would mean waiting, and says whether it did."""
        self.expect_silence: Callable[[float], None] = lambda _: None
        self.closed: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self.close_reason = ""
        self._bus = bus
        self._on_recheck = on_recheck
        self._wanted: asyncio.Future[None] | None = None
        self._presence_before_greeting: dict[str, Notice] | None = {} if user_id else None
        self._greeting = ("", 0.0)
        if user_id:
            bus.subscribe(user_channel(user_id), self.hear)

    @property
    def player_id(self) -> str:
        if self.user_id is None:
            raise Refusal("sign_in_required")
        return self.user_id

    def greet(self, notices: list[Notice]) -> None:
        """Sends what the server read as the socket joined."""
        heard, self._presence_before_greeting = self._presence_before_greeting or {}, None
        for notice in notices:
            if notice.kind != "presence":
                self.hear(notice)
                continue
            # Each change is announced, so one that came meanwhile is the newer or will be followed.
            self.hear(heard.get(notice.game, notice))
            self._note_greeting(notice.game)

    def _note_greeting(self, game_id: str) -> None:
        self._greeting = (game_id, monotonic() + _GREETING_FRESH_SECONDS)

    def was_just_greeted_with(self, game_id: str) -> bool:
        greeted_with, fresh_until = self._greeting
        return greeted_with == game_id and monotonic() < fresh_until

    def hear(self, notice: Notice) -> None:
        """A notice may come twice, or after a newer one."""
        if notice.kind == "view":
            seen = self.follow(notice.game)
            if notice.revision > seen.revision:
                seen.revision, seen.version = notice.revision, notice.version
                self.send(notice.text)
        elif notice.kind == "presence":
            self._hear_presence(notice)
        elif notice.kind == "recheck":
            self._on_recheck(self)
        else:
            self.send(notice.text)

    def _hear_presence(self, notice: Notice) -> None:
        """It means nothing to a socket that has yet to be sent the game."""
        if self._presence_before_greeting is not None:
            self._presence_before_greeting[notice.game] = notice
        shown = self.followed.get(notice.game)
        if shown and shown.version is not None and shown.presence != notice.text:
            if shown.version == 0 and not shown.presence:
                self._note_greeting(notice.game)  # Its match has just been made.
            shown.presence = notice.text
            self.send(notice.text)

    def follow(self, game_id: str) -> Seen:
        """The game that has been quiet longest makes way, unless the page shows it."""
        seen = self.followed.pop(game_id, None) or Seen()
        self.followed[game_id] = seen
        if len(self.followed) > _MAX_FOLLOWED:
            self.unfollow(next(id for id in self.followed if id != self.table))
        return seen

    def watch(self, game_id: str) -> None:
        seen = self.follow(game_id)
        if not seen.watched and not self.closed.done():
            seen.watched = True
            self._bus.subscribe(game_channel(game_id), self.hear)

    def unfollow(self, game_id: str) -> None:
        seen = self.followed.pop(game_id, None)
        if seen and seen.watched:
            self._bus.unsubscribe(game_channel(game_id), self.hear)

    def send(self, text: str) -> None:
        """Never waits: a reader that falls behind is dropped, and catches up by reconnecting."""
        if self.closed.done() or (not self.backlog and self.send_now(text)):
            return
        if len(self.backlog) >= MAX_BACKLOG:
            SLOW_READERS.inc()
            self.close(TRY_AGAIN)
            return
        self.backlog.append(text)
        if self._wanted and not self._wanted.done():
            self._wanted.set_result(None)

    def send_refusal(self, refusal: Refusal, command_id: CommandId | None = None) -> None:
        REFUSALS.labels(refusal.code).inc()
        echo = {} if command_id is None else {"id": command_id}
        self.send(encode({"type": "error", **echo, **refusal.to_json()}))
        if refusal.code == "crowded":
            # Pinging all who wait for a seat would keep a full site full.
            self.expect_silence(refusal.details["seconds"])

    def more_to_send(self) -> asyncio.Future[None]:
        self._wanted = self.closed.get_loop().create_future()
        return self._wanted

    def close(self, code: int, reason: str = "") -> None:
        if not self.closed.done():
            self.close_reason = reason
            self.closed.set_result(code)
            if self.user_id:
                self._bus.unsubscribe(user_channel(self.user_id), self.hear)
            for game_id in list(self.followed):
                self.unfollow(game_id)
