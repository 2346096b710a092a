"""The JSON routes under /api."""

from yachtclub.web.api import (
    account,
    admin,
    challenges,
    coach,
    deals,
    device_games,
    friends,
    games,
    push,
    queue,
    rooms,
    scores,
    tournaments,
    training,
)

ROUTERS = [
    module.router
    for module in (
        games,
        device_games,
        coach,
        deals,
        challenges,
        tournaments,
        account,
        friends,
        push,
        queue,
        rooms,
        training,
        scores,
        admin,
    )
]
