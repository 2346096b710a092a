"""uvicorn's h11 protocol, with the limits that uvicorn has no setting for."""

import asyncio
import socket
import sys
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

REQUEST_SECONDS = 10
_STALLED_PEER_MS = 30_000


class TimedProtocol(H11Protocol):
    """Closes a connection on which a request has begun, or none ever has, and does not arrive."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._time(True)
        peer = transport.get_extra_info("socket")
        if sys.platform == "linux" and peer.family != socket.AF_UNIX:
            # Closing a connection waits for its unsent data, which a peer may never read.
            peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_PEER_MS)

    def handle_events(self) -> None:
        super().handle_events()
        # uvicorn stops its keep-alive timer at the first byte.
        between_requests = self.conn.their_state is h11.IDLE and self.timeout_keep_alive_task
        arriving = self.conn.their_state in (h11.IDLE, h11.SEND_BODY)
        self._time(arriving and not between_requests and self in self.connections)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._time(False)

    def _time(self, running: bool) -> None:
        if running and not self._deadline:
            self._deadline = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)
        elif self._deadline and not running:
            self._deadline.cancel()
            self._deadline = None
