"""uvicorn's WebSocket protocol, less the work that thousands of calm sockets do not need."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_TIMER_SLACK_SECONDS = 0.01


class QuietProtocol(WebSocketsSansIOProtocol):
    """Pings only a peer that has gone silent."""

    _heard_at = 0.0

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        wait = self._heard_at + (self.ping_interval or 0) - self.loop.time()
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
