"""A device's subscription to pushes, and which kinds a player wants."""

from fastapi import APIRouter, Request
from pydantic import Field
from typing_extensions import TypedDict

from yachtclub.push import protocol
from yachtclub.push.endpoints import is_push_service
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import pushes, users
from yachtclub.store.queries.pushes import PushKind, Subscription
from yachtclub.web import limits
from yachtclub.web.auth.identity import AppServices, Player, session_hash, session_mark
from yachtclub.web.schemas import Body

router = APIRouter(prefix="/api/push", tags=["push"])

MAX_DEVICES = 10


class PushEndpoint(Body):
    endpoint: str = Field(max_length=2000, pattern=r"^[!-~]*$")


class PushKeys(Body):
    p256dh: str = Field(max_length=100, pattern=r"^[\w+/=-]*$")
    auth: str = Field(max_length=100, pattern=r"^[\w+/=-]*$")


class NewSubscription(PushEndpoint):
    keys: PushKeys


class PushWanted(Body):
    on: bool


class PushKey(TypedDict):
    key: str


class PushDevice(PushKey):
    player: str
    session: str
    endpoints: list[str]


class MutedPushes(TypedDict):
    muted: list[PushKind]


@router.get("/key")
async def read_push_key(services: AppServices) -> PushKey:
    """The site's VAPID public key."""
    return {"key": (await services.push_sender.key()).public}


@router.get("/device", tags=["internal"])
async def read_device(request: Request, services: AppServices, user: Player) -> PushDevice:
    """The subscriptions that were made in this session, for the browser to compare with its own."""
    endpoints = await services.database.read(pushes.endpoints_of, session_hash(request))
    key, session = await services.push_sender.key(), session_mark(request)
    return {"player": user.id, "session": session, "key": key.public, "endpoints": endpoints}


@router.post("/subscriptions", status_code=204)
async def subscribe(
    request: Request, services: AppServices, user: Player, body: NewSubscription
) -> None:
    """Takes what `PushSubscription.toJSON()` gives. It lasts as long as this session does."""
    await limits.spend(services, limits.PUSH_SETTINGS, user.id)
    if not is_push_service(body.endpoint, services.settings.push_origins):
        raise Refusal("unknown_push_service")
    keys = body.keys.p256dh, body.keys.auth
    if not protocol.are_keys(*keys):
        raise Refusal("bad_request", field="body.keys")

    def store(tx: Tx) -> None:
        tx.lock_players(user.id)
        if users.by_session(tx, session_hash(request)) is None:
            raise Refusal("sign_in_required")
        device = Subscription(body.endpoint, session_hash(request), user.id, *keys, tx.now)
        pushes.subscribe(tx, device, MAX_DEVICES)

    await services.database.write(store)


@router.delete("/subscriptions", status_code=204)
async def unsubscribe(services: AppServices, user: Player, body: PushEndpoint) -> None:
    await limits.spend(services, limits.PUSH_SETTINGS, user.id)
    await services.database.write(pushes.unsubscribe, endpoint=body.endpoint, user_id=user.id)


@router.get("/kinds")
async def read_muted(services: AppServices, user: Player) -> MutedPushes:
    """The kinds that you have turned off, on all of your devices."""
    return {"muted": await services.database.read(pushes.muted, user.id)}


@router.put("/kinds/{kind}", status_code=204)
async def set_wanted(services: AppServices, user: Player, kind: PushKind, body: PushWanted) -> None:
    """`turn` covers a game's end too, and `invitation` covers rooms, rematches and challenges."""
    await limits.spend(services, limits.PUSH_SETTINGS, user.id)
    await services.database.write(pushes.set_muted, user.id, kind, not body.on)
