"""The signed-in player's own account."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from yachtclub.community.names import check_name
from yachtclub.play import membership, records
from yachtclub.web import identity, limits
from yachtclub.web.identity import Player, TheClub
from yachtclub.web.shapes import Body, Me, me_of

router = APIRouter(prefix="/api/me", tags=["account"])


class Rename(Body):
    name: str


@router.get("")
async def read_account(user: Player) -> Me:
    return me_of(user)


@router.patch("")
async def rename(club: TheClub, user: Player, body: Rename) -> Me:
    name = check_name(body.name)
    await limits.spend(club, limits.RENAMES, user.id)
    await club.database.write(membership.rename, club.ledger, user.id, name)
    return me_of(user._replace(name=name, named=True))


@router.delete("", status_code=204)
async def delete_account(request: Request, response: Response, club: TheClub, user: Player) -> None:
    await club.database.write(membership.delete, club.ledger, user.id)
    identity.set_session(request, response, None)


@router.get("/export")
async def export(club: TheClub, user: Player) -> Response:
    await limits.spend(club, limits.EXPORTS, user.id)
    data = await records.export(club.database, club.ledger, user.id)
    download = {"Content-Disposition": 'attachment; filename="yachtclub-data.json"'}
    return StreamingResponse(data, media_type="application/json", headers=download)
