"""uvicorn's WebSocket protocol, less the work that thousands of calm sockets do not need."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

EXTENSION = "yachtclub.socket"
"""An ASGI extension, which offers the functions `send_now` and `expect_silence`."""

_TIMER_SLACK_SECONDS = 0.01


class SocketProtocol(WebSocketsSansIOProtocol):
    """Offers `EXTENSION`, and pings only a peer that has gone silent."""

    _heard_at = 0.0

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {
            "send_now": self._send_now,
            "expect_silence": self._expect_silence,
        }
        try:
            await super().run_asgi()
        finally:
            del self.scope["extensions"][EXTENSION]  # It would keep this in a cycle.

    def _send_now(self, text: str) -> bool:
        """False if the socket is not open, or its peer is behind.

        Waking a task for each message would cost an eighth of a whole move.
        """
        if (
            self.conn.state is not State.OPEN
            or self.transport.is_closing()
            or not self.writable.is_set()
        ):
            return False
        frame = Frame(Opcode.TEXT, text.encode())
        self.transport.write(frame.serialize(mask=False, extensions=self.conn.extensions))
        return True

    def _expect_silence(self, seconds: float) -> None:
        """Puts the next ping off by this long, unless the peer speaks first."""
        self._heard_at = self.loop.time() + seconds

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would lengthen every full garbage collection."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        interval = self.ping_interval or 0
        wait = min(self._heard_at + interval - self.loop.time(), interval)
        if wait > _TIMER_SLACK_SECONDS:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def send_receive_event_to_app(self) -> None:
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        # uvicorn stops and restarts reading for every message. It need do so only for a backlog.
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # It is in a cycle, which only a full collection would free.
