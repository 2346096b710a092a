"""The signed-in player's own account."""

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from typing_extensions import TypedDict

from yachtclub import players
from yachtclub.accounts import account_changes, export, transfer_codes
from yachtclub.names.checking import check_name
from yachtclub.refusals import Refusal
from yachtclub.web import limits
from yachtclub.web.auth import identity
from yachtclub.web.auth.identity import AppServices, Player
from yachtclub.web.pages.rendering import chat_link
from yachtclub.web.schemas import Body, Me, me_of

router = APIRouter(prefix="/api", tags=["account"])


class Rename(Body):
    name: str


class TransferCode(TypedDict):
    """`qr` is a `data:` address of the link's QR code."""

    code: str
    link: str
    qr: str


class Session(TypedDict):
    player: str


@router.get("/session")
async def read_session(request: Request) -> Session:
    """The id of whoever is signed in, or `guest`."""
    return {"player": identity.player_id(await identity.session_user(request))}


@router.get("/me")
async def read_account(user: Player) -> Me:
    return me_of(user)


@router.patch("/me")
async def rename(services: AppServices, user: Player, body: Rename) -> Me:
    """The new name reaches live games, old games and boards. Names need not be unique."""
    name = check_name(body.name)
    await limits.spend(services, limits.RENAMES, user.id)
    await services.database.write(account_changes.choose_name, services.repository, user.id, name)
    return me_of(user._replace(name=name, named=True))


@router.post("/me/friend-code")
async def replace_friend_code(services: AppServices, user: Player) -> Me:
    """The old code and its link stop working. Friendships stay."""
    if user.friend_code in services.settings.admins:
        raise Refusal("code_names_admin")
    await limits.spend(services, limits.NEW_CODES, user.id)
    return me_of(await services.database.write(players.replace_friend_code, user.id))


@router.post("/me/transfer-code")
async def make_transfer_code(request: Request, services: AppServices, user: Player) -> TransferCode:
    """For a nickname account. It replaces the earlier code, and is never shown again."""
    await limits.spend(services, limits.NEW_CODES, user.id)
    code = await services.database.write(transfer_codes.make, user.id)
    # A fragment reaches no server, and so no log.
    link = f"{chat_link(request, '/transfer')}#{code}"
    picture = segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
    return {"code": code, "link": link, "qr": picture}


@router.delete("/me", status_code=204)
async def delete_account(
    request: Request, response: Response, services: AppServices, user: Player
) -> None:
    """Forfeits a live match, and deletes all but the matches in other players' histories."""
    await services.database.write(account_changes.delete, services.repository, user.id)
    identity.set_session(request, response)


@router.get("/me/export")
async def export_account(services: AppServices, user: Player, player: str = "") -> Response:
    """All that is stored about you, apart from others' reports. `player` is as `Yacht-Player`."""
    identity.check_named(user, player)  # A link cannot send the header.
    await limits.spend(services, limits.EXPORTS, user.id)
    data = await export.export(services.database, services.repository, user.id)
    download = {"Content-Disposition": 'attachment; filename="yachtclub-data.json"'}
    return StreamingResponse(data, media_type="application/json", headers=download)
