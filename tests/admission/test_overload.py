"""The gate and the limits on a request's arrival, on a real server in this process."""

import asyncio
import socket
import threading

import pytest
import uvicorn
from websockets.exceptions import InvalidStatus

from tests.support.players import Match, Player, ok, refusal
from tests.support.servers import eventually, free_port
from yachtclub.admission import gate
from yachtclub.app import create_app
from yachtclub.settings import Settings
from yachtclub.web import http_protocol
from yachtclub.web.auth import identity
from yachtclub.web.socket_protocol import SocketProtocol

HANDSHAKE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    "Sec-WebSocket-Protocol: yachtclub, table.\r\n"
)


class LocalServer:
    def __init__(self, app):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.gate = app.state.services.gate
        self.uvicorn = uvicorn.Server(uvicorn.Config(app, port=self.port, log_config=None))

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=30)


@pytest.fixture(scope="module")
def local(tmp_path_factory, cache_dir):
    folder = tmp_path_factory.mktemp("overload")
    settings = Settings(data_dir=folder, cache_dir=cache_dir, demo=True, build_tables=False)
    server = LocalServer(create_app(settings))
    thread = threading.Thread(target=server.uvicorn.run)
    thread.start()
    eventually(lambda: server.uvicorn.started)
    yield server
    server.uvicorn.should_exit = True
    thread.join()


def received(connection):
    """All that comes until the server lets go."""
    data = b""
    try:
        while chunk := connection.recv(65536):
            data += chunk
    except ConnectionResetError:
        pass
    return data


def test_a_match_goes_on_while_everything_else_is_refused(local, monkeypatch):
    with Player(local.url) as first, Player(local.url) as second:
        match = Match.random(first.sign_in(), second.sign_in())
        monkeypatch.setattr(gate, "MAX_WAITING_PER_CLIENT", 0)
        reply, page = first.get("/api/friends"), first.get("/ranking")
        assert refusal(reply) == (503, "busy")
        assert reply.headers["Retry-After"] == str(reply.json()["error"]["seconds"])
        assert page.status_code == 503
        assert "混み合っています" in page.text
        with pytest.raises(InvalidStatus, match="503"):
            first.socket()
        match.finish()
        assert match.game["status"] == "finished"


def test_a_static_file_outwaits_a_stall_that_refuses_a_request(local, monkeypatch):
    monkeypatch.setattr(gate, "MAX_WAIT_SECONDS", 0)
    monkeypatch.setattr(gate, "give_way", lambda: asyncio.sleep(0.05))
    with Player(local.url) as visitor:
        assert refusal(visitor.get("/api/session")) == (503, "busy")
        assert visitor.get("/static/any/icons/icon.svg").status_code == 200


def test_a_crowded_site_turns_new_searches_and_rooms_away_until_there_is_room(local, monkeypatch):
    with Player(local.url) as player:
        tab = player.sign_in().socket()
        monkeypatch.setattr(local.gate, "_crowded_until", float("inf"))
        tab.send("queue", ruleset="yacht")
        error = tab.expect("error")["error"]
        assert (error["code"], error["retryable"]) == ("crowded", True)
        assert f"{error['seconds']}秒" in error["message"]
        assert refusal(player.post("/api/rooms", json={"ruleset": "yacht"})) == (503, "crowded")
        ok(player.get("/api/friends"))
        monkeypatch.undo()
        tab.send("queue", ruleset="yacht")
        tab.expect("queued")


def test_a_socket_that_is_turned_away_is_spared_pings_until_it_speaks_again(local, monkeypatch):
    with Player(local.url) as player:
        tab = player.sign_in().socket()
        monkeypatch.setattr(local.gate, "_crowded_until", float("inf"))
        monkeypatch.setattr(gate.random, "randint", lambda *_: 3600)
        tab.send("queue", ruleset="yacht")
        tab.expect("error")

        def excused():
            return [
                each
                for each in list(local.uvicorn.server_state.connections)
                if isinstance(each, SocketProtocol) and each._heard_at > each.loop.time()
            ]

        assert len(eventually(excused)) == 1
        tab.send("ping")
        tab.expect("pong")
        assert not excused()


@pytest.mark.parametrize("upgrade", [False, True])
def test_no_work_is_done_for_a_client_that_left_while_it_waited(local, monkeypatch, upgrade):
    with Player(local.url) as player:
        cookie = player.sign_in().cookies["yacht_session"]
        looked_up, session_user = [], identity.session_user
        monkeypatch.setattr(
            identity, "session_user", lambda asker: looked_up.append(1) or session_user(asker)
        )
        permits = local.gate._permits
        monkeypatch.setattr(local.gate, "_permits", 0)
        head = f"GET /{'ws' if upgrade else 'api/me'} HTTP/1.1\r\nHost: localhost\r\n"
        with local.connect() as connection:
            others = set(local.uvicorn.server_state.tasks)
            more = HANDSHAKE if upgrade else ""
            connection.sendall(f"{head}Cookie: yacht_session={cookie}\r\n{more}\r\n".encode())
            eventually(lambda: local.gate._waiting)
            connection.shutdown(socket.SHUT_WR)
            assert received(connection) == b""
        monkeypatch.setattr(local.gate, "_permits", permits)
        ok(player.get("/api/me"))
        eventually(lambda: local.uvicorn.server_state.tasks <= others)
        assert len(looked_up) == 1


def test_endless_headers_are_refused_long_before_their_end(local):
    with local.connect() as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n")
        with pytest.raises(ConnectionError):
            connection.sendall((b"X-Padding: " + b"x" * 1000 + b"\r\n") * 32_000)


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: loc",
        b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{",
    ],
)
def test_a_request_that_never_finishes_is_let_go(local, monkeypatch, sent):
    monkeypatch.setattr(http_protocol, "REQUEST_SECONDS", 0.05)
    with local.connect() as connection:
        connection.sendall(sent)
        assert received(connection) == b""


def test_so_is_a_later_request_on_a_kept_connection_but_not_a_socket(local, monkeypatch):
    with Player(local.url) as player, local.connect() as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 200"
        player.sign_in()
        monkeypatch.setattr(http_protocol, "REQUEST_SECONDS", 1)
        tab = player.socket()
        connection.sendall(b"GET /healthz HT")
        assert received(connection).endswith(b'{"status":"ok"}')
        tab.send("ping")
        tab.expect("pong")
