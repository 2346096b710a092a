"""A client whose network has gone, so that it answers no ping."""

import socket
from contextlib import closing

from websockets.client import ClientProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.uri import parse_uri

from tests.support.operating import CustomServer, plain_uvicorn


def test_a_client_that_has_spoken_and_then_falls_silent_is_pinged_and_let_go(tmp_path, cache_dir):
    command = [*plain_uvicorn(), "--ws-ping-interval", "0.2", "--ws-ping-timeout", "0.2"]
    with closing(CustomServer(tmp_path, cache_dir, command)) as server:
        client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.start().port}/ws/read"))
        client.send_request(client.connect())
        events = []
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as link:
            link.sendall(b"".join(client.data_to_send()))
            # An unasked pong is a sign of life that needs no reply, whenever it arrives.
            sign_of_life = Frame(Opcode.PONG, b"").serialize(mask=True)
            while client.close_rcvd is None and (data := link.recv(4096)):
                client.receive_data(data)
                events += client.events_received()
                if len(events) == 1:
                    link.sendall(sign_of_life)
    assert [frame.opcode for frame in events[1:]] == [Opcode.PING, Opcode.CLOSE]
    assert client.close_rcvd.code == CloseCode.INTERNAL_ERROR
