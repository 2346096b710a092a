"""A client that stays connected and reads nothing."""

import socket
from contextlib import closing

from tests.support.operating import METRICS_TOKEN, CustomServer, metric, plain_uvicorn
from tests.support.players import Match
from tests.support.servers import eventually


def test_a_client_that_stops_reading_is_dropped_and_never_delays_its_opponent(tmp_path, cache_dir):
    # With no pings to miss, only its backlog can give the client away.
    command = [*plain_uvicorn(), "--ws-ping-interval", "3600"]
    with closing(CustomServer(tmp_path, cache_dir, command, metrics_token=METRICS_TOKEN)) as server:
        server.start()
        match = Match.in_room(server.player(), server.player())
        mover, idler = match.mover, match.waiter.player
        match.waiter.close()
        stalled = idler.socket(sock=narrow_connection(server.port), max_queue=1, ping_interval=None)

        def is_dropped():
            for _ in range(20):
                stalled.send("watch", game=match.id)
            mover.send("watch", game=match.id)
            mover.expect_game(id=match.id)
            return metric(server, "yacht_slow_readers_total")

        eventually(is_dropped, seconds=120)
        mover.move(match.game)
        moved = mover.expect_game(version=1)
        eventually(lambda: metric(server, "yacht_sockets") == 1)
        assert idler.socket().expect_game(version=1)["dice"] == moved["dice"]


def narrow_connection(port):
    """Small segments and a small window keep the kernel from buffering megabytes."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1024)
    connection.connect(("127.0.0.1", port))
    return connection
