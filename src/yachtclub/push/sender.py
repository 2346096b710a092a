"""Sends the pushes that are due. A push stays a row until its service has taken it."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

import httpx2
import orjson
import structlog

from yachtclub.admission import give_way
from yachtclub.clock import HOUR, SECOND
from yachtclub.games.stored.repository import TableRepository
from yachtclub.push import protocol, wording
from yachtclub.push.endpoints import is_push_service, origin_of
from yachtclub.push.protocol import SiteKey
from yachtclub.refusals import Refusal
from yachtclub.settings import Settings
from yachtclub.store import Database, Tx
from yachtclub.store.queries import pushes
from yachtclub.store.queries.pushes import Push, Subscription

log = structlog.get_logger(__name__)

_LOOK_SECONDS = 0.5
_AT_ONCE = 100
_ANSWER_SECONDS = 8
# If its server dies with a push in hand, any server takes it up after this long.
_CLAIMED_FOR = (_ANSWER_SECONDS + 4) * SECOND
_PAUSES = tuple(seconds * SECOND for seconds in (4, 15, 60, 300, 1800, 7200, 21_600))
_GONE = (404, 410)


class _Ready(NamedTuple):
    subscription: Subscription
    content: bytes
    lasts: int


class Sender:
    def __init__(self, settings: Settings, database: Database, repository: TableRepository) -> None:
        self._settings = settings
        self._database = database
        self._repository = repository
        self._key: SiteKey | None = None
        self._http: httpx2.AsyncClient | None = None
        self._opening = asyncio.Lock()
        self._in_hand: set[str] = set()

    async def key(self) -> SiteKey:
        self._key = self._key or await self._database.write(SiteKey.of_site)
        return self._key

    async def run(self) -> None:
        """Until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            while True:
                with suppress(Refusal):
                    for push in await self._database.read(pushes.due, _AT_ONCE):
                        if push.id not in self._in_hand and len(self._in_hand) < _AT_ONCE:
                            self._in_hand.add(push.id)
                            group.create_task(self._handle(push))
                            await give_way()
                await asyncio.sleep(_LOOK_SECONDS)

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()

    async def _handle(self, push: Push) -> None:
        write = self._database.write
        try:
            if await write(lambda tx: pushes.claim(tx, push, tx.now + _CLAIMED_FOR)):
                ready = await self._database.read(self._prepare, push)
                await write(_settle, push, await self._post(ready) if ready else 200)
        except Refusal:
            pass  # The database is down. The claim runs out, and the push is due again.
        except Exception:
            log.exception("a push failed")
        finally:
            self._in_hand.remove(push.id)

    def _prepare(self, tx: Tx, push: Push) -> _Ready | None:
        subscription = pushes.subscription_for(tx, push)
        is_allowed = is_push_service(push.endpoint, self._settings.push_origins)
        if not (subscription and is_allowed) or push.tries > len(_PAUSES):
            return None
        if (words := wording.word(tx, self._repository, push)) is None:
            return None
        shown = {"title": words.title, "body": words.body, "url": words.url, "tag": push.subject}
        content = orjson.dumps({**shown, "badge": wording.badge(tx, push.user_id)})
        return _Ready(subscription, protocol.encrypt(content, subscription), words.lasts)

    async def _post(self, ready: _Ready) -> int | None:
        """The reply's status, or None if there was none. A redirect is not followed."""
        endpoint, key = ready.subscription.endpoint, await self.key()
        headers = {
            "Authorization": key.authorization(
                endpoint, self._contact(), self._database.now() // SECOND
            ),
            "Content-Encoding": "aes128gcm",
            "TTL": str(ready.lasts // SECOND),
            # A sleeping phone holds the others back, and these are about something that starts now.
            "Urgency": "high" if ready.lasts <= HOUR else "normal",
        }
        try:
            async with (
                asyncio.timeout(_ANSWER_SECONDS),
                (await self._client()).stream(
                    "POST", endpoint, headers=headers, content=ready.content
                ) as reply,
            ):
                status: int | None = reply.status_code
        except (httpx2.HTTPError, TimeoutError):
            status = None
        if status is None or (status >= 300 and status not in _GONE):
            log.warning("a push was not taken", service=origin_of(endpoint), status=status)
        return status

    async def _client(self) -> httpx2.AsyncClient:
        """Loading the certificates takes a while, and many sites never send a push."""
        async with self._opening:
            self._http = self._http or await asyncio.to_thread(httpx2.AsyncClient, timeout=None)
        return self._http

    def _contact(self) -> str:
        """Whom a push service can tell of trouble."""
        base_url, contact = self._settings.base_url or "", self._settings.contact or ""
        if base_url.startswith("https:"):
            return base_url
        return f"mailto:{contact}" if "@" in contact else "https://localhost"


def _settle(tx: Tx, push: Push, status: int | None) -> None:
    may_pass = status is None or status in (408, 429) or status >= 500
    if may_pass and push.tries < len(_PAUSES):
        pushes.postpone(tx, push.id, tx.now + _PAUSES[push.tries])
        return
    pushes.remove(tx, id=push.id)
    if status in _GONE:
        pushes.unsubscribe(tx, endpoint=push.endpoint)
