"""Who may reach the admin's page and routes. For everyone else they do not exist."""

import re
from typing import Annotated

from fastapi import Depends, Request

from yachtclub.moderation.admin import Admin
from yachtclub.moderation.admin_role import is_admin
from yachtclub.refusals import Refusal
from yachtclub.web.auth.identity import player, services_of, session_user

_ADMIN_PATH = re.compile(r"(/api)?/admin(/|$)")


async def is_hidden(request: Request) -> bool:
    """Asked before routing, so that no method or body gets another answer than 404."""
    if not _ADMIN_PATH.match(request.scope["path"]):
        return False
    return not is_admin(services_of(request).settings, await session_user(request))


async def admin(request: Request) -> Admin:
    services, user = services_of(request), await player(request)
    if not is_admin(services.settings, user):
        raise Refusal("not_found")
    return Admin(services.repository, user.id)


Acting = Annotated[Admin, Depends(admin)]
