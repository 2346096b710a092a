"""What each command from a socket does."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import structlog

from yachtclub.admission import give_way
from yachtclub.friends import friendships
from yachtclub.games import messages
from yachtclub.games.messages import HoldMessage, ReactionMessage
from yachtclub.games.views import view
from yachtclub.matches.lifecycle import arrive
from yachtclub.matchmaking.rematch import reachable_opponents, want_rematch
from yachtclub.notices import encode
from yachtclub.refusals import Refusal
from yachtclub.rules import Leave
from yachtclub.services import Services
from yachtclub.sockets.connection import Connection, Seen
from yachtclub.web import limits
from yachtclub.web.rulesets import find_ruleset
from yachtclub.web.socket.messages import (
    AckMessage,
    ArriveCommand,
    CountWaitingCommand,
    FollowCommand,
    HoldCommand,
    MoveCommand,
    PingCommand,
    PongMessage,
    QueueCommand,
    ReactCommand,
    RematchCommand,
    ShowCommand,
    UnqueueCommand,
    WatchCommand,
    id_of,
    read_command,
    read_frame,
)

log = structlog.get_logger(__name__)

_COSTLY = ("queue", "unqueue", "watch", "follow", "rematch", "show", "arrive", "count_waiting")
_FOR_READERS = ("watch", "follow", "show", "ping")
_REFUSED_PAUSE_SECONDS = 0.1


async def answer(
    services: Services, connection: Connection, text: str | None, rate: limits.MessageRate | None
) -> None:
    """Carries out one frame's command, and tells the sender of any failure."""
    frame = None
    try:
        try:
            frame = read_frame(text)
        finally:
            # Every frame counts, and a refusal for the rate still needs the frame's id.
            if rate:
                rate.spend()
        command = read_command(frame)
        if connection.user_id is None and command.type not in _FOR_READERS:
            raise Refusal("sign_in_required")
        if command.type in _COSTLY:
            limit = limits.COSTLY_COMMANDS if connection.user_id else limits.READERS_COMMANDS
            await limits.spend(services, limit, connection.user_id or connection.address)
        await _HANDLERS[command.type](services, connection, command)
        if command.id is not None:
            connection.send(encode(AckMessage(type="ack", id=command.id)))
    except Refusal as refusal:
        connection.send_refusal(refusal, id_of(frame))
        # A burst of refused frames would otherwise be read without a pause.
        if not await give_way():
            await asyncio.sleep(_REFUSED_PAUSE_SECONDS)
    except Exception:
        log.exception("socket message failed")
        connection.send_refusal(Refusal("server_error"), id_of(frame))


async def _move(services: Services, connection: Connection, command: MoveCommand) -> None:
    if command.version is None and not isinstance(command.action, Leave):
        raise Refusal("bad_message", field="version")
    after = await services.games.move(
        command.game, connection.player_id, command.version, command.action
    )
    if after.match is None:
        # Not every game is followed without asking, and the sender needs an answer.
        connection.hear(messages.of_game(after, after.game.version - 1, services.database.now()))


async def _hold(services: Services, connection: Connection, command: HoldCommand) -> None:
    last_sent = connection.followed.get(command.game, Seen()).version
    table = await services.games.read_as_player(command.game, connection.player_id, last_sent)
    seat, game = table.require_seat(connection.player_id), table.game
    if command.version != game.version:
        raise Refusal("stale", view(table))
    if game.ended:
        raise Refusal("game_over", view(table))
    if seat != game.position.turn or seat in game.leavers:
        raise Refusal("not_your_turn", view(table))
    if game.position.dice is None:
        raise Refusal("roll_first", view(table))
    held = list(command.held)
    hold = HoldMessage(type="hold", game=game.id, version=game.version, seat=seat, held=held)
    is_page = connection.table is not None
    services.bus.publish(
        messages.of_gesture(table, hold, [connection.player_id] if is_page else ())
    )


async def _react(services: Services, connection: Connection, command: ReactCommand) -> None:
    await limits.spend(services, limits.REACTIONS, connection.player_id)
    table = await services.games.read(command.game, connection.player_id)
    seat = table.require_seat(connection.player_id)
    if table.game.ended and not await services.database.read(
        reachable_opponents, table, connection.player_id
    ):
        raise Refusal("game_over")
    said = ReactionMessage(type="reaction", game=command.game, seat=seat, reaction=command.reaction)
    seated = table.accounts.values()
    blockers = await services.database.read(friendships.blockers, connection.player_id, seated)
    services.bus.publish(messages.of_gesture(table, said, hidden_from=blockers))


async def _queue(services: Services, connection: Connection, command: QueueCommand) -> None:
    ruleset = find_ruleset(command.ruleset)
    services.gate.refuse_if_crowded(services.hub.count_sockets())
    await services.database.write(services.queue.join, connection.id, connection.player_id, ruleset)


async def _unqueue(services: Services, connection: Connection, command: UnqueueCommand) -> None:
    await services.database.write(services.queue.leave, connection.player_id)


async def _watch(services: Services, connection: Connection, command: WatchCommand) -> None:
    await services.hub.watch(connection, command.game)


async def _follow(services: Services, connection: Connection, command: FollowCommand) -> None:
    await services.boards.follow(connection, command.tournament)


async def _show(services: Services, connection: Connection, command: ShowCommand) -> None:
    await services.hub.show(connection, command.game or "")


async def _arrive(services: Services, connection: Connection, command: ArriveCommand) -> None:
    await services.database.write(arrive, services.repository, connection.player_id)


async def _count_waiting(
    services: Services, connection: Connection, command: CountWaitingCommand
) -> None:
    if command.on:
        await services.waiting_counts.follow(connection)
    else:
        services.waiting_counts.unfollow(connection)


async def _rematch(services: Services, connection: Connection, command: RematchCommand) -> None:
    table = await services.games.read(command.game, connection.player_id)
    table.require_seat(connection.player_id)
    await services.database.write(
        want_rematch,
        services.repository,
        command.game,
        connection.player_id,
        command.want,
        command.now,
    )


async def _ping(services: Services, connection: Connection, command: PingCommand) -> None:
    connection.send(encode(PongMessage(type="pong", now=services.database.now())))


_HANDLERS: dict[str, Callable[[Services, Connection, Any], Awaitable[None]]] = {
    "move": _move,
    "hold": _hold,
    "react": _react,
    "queue": _queue,
    "unqueue": _unqueue,
    "watch": _watch,
    "follow": _follow,
    "rematch": _rematch,
    "show": _show,
    "arrive": _arrive,
    "count_waiting": _count_waiting,
    "ping": _ping,
}
