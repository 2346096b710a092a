"""A scripted player: an HTTP client with a session, and its sockets."""

import json
import secrets
import time

import httpx
from websockets.sync.client import connect

PATIENCE = 30
RESIGN = {"type": "resign"}


def next_action(game):
    """Rolls once, then takes the best preview."""
    if game["dice"] is None:
        return {"type": "roll", "salt": secrets.token_hex(4)}
    return {"type": "score", "category": max(game["previews"], key=game["previews"].get)}


def worst_action(game):
    """Rolls once, then takes the lowest preview."""
    if game["dice"] is None:
        return next_action(game)
    return {"type": "score", "category": min(game["previews"], key=game["previews"].get)}


def ok(response):
    assert response.is_success, (response.status_code, response.text)
    return response.json() if response.content else None


def refusal(response):
    """The status and the code."""
    return response.status_code, response.json()["error"]["code"]


def news_of(player):
    return [(item["event"], item["name"]) for item in ok(player.get("/api/news"))["news"]]


def timeless(game):
    """A view without what an outage moves. A stall of a busy machine counts as one."""
    return {name: value for name, value in game.items() if name not in ("deadline", "revision")}


class Player(httpx.Client):
    def __init__(self, url, **options):
        # Loading certificates is slow, and loopback needs none.
        super().__init__(base_url=url, timeout=PATIENCE, verify=False, trust_env=False, **options)
        self._sockets = []

    def sign_in(self, name=None):
        name = name or f"p{secrets.token_hex(5)}"
        assert self.post("/auth/demo", data={"name": name}).status_code == 303
        me = ok(self.get("/api/me"))
        self.id, self.name, self.friend_code = me["id"], me["name"], me["friend_code"]
        return self

    def socket(self, url=None, path="/ws", **options):
        address = str(url or self.base_url).replace("http", "ws", 1).rstrip("/")
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookie} | options.pop("headers", {})
        options = {"proxy": None, "max_queue": None, "close_timeout": 1} | options
        opened = connect(address + path, additional_headers=headers, **options)
        self._sockets.append(Socket(opened.__enter__(), self))
        return self._sockets[-1]

    def close(self):
        while self._sockets:
            self._sockets.pop().close()
        super().close()

    def start(self, mode="solo", ruleset="yacht", **terms):
        return ok(self.post("/api/games", json={"ruleset": ruleset, "mode": mode, **terms}))

    def try_move(self, state, action):
        """`state` is any reply that has `game`, and `token` if the game is sealed."""
        game = state["game"]
        body = {"token": state.get("token"), "version": game["version"], "action": action}
        return self.post(f"/api/games/{game['id']}/moves", json=body)

    def move(self, state, action=None):
        return ok(self.try_move(state, action or next_action(state["game"])))

    def finish(self, state, choose=next_action):
        while state["game"]["status"] == "playing":
            state = self.move(state, choose(state["game"]))
        return state

    def game(self, game_id):
        return ok(self.get(f"/api/games/{game_id}"))

    def befriend(self, other):
        ok(self.post("/api/friends", json={"code": other.friend_code}))
        ok(other.post("/api/friends", json={"code": self.friend_code}))

    def today(self):
        return ok(self.get("/api/daily"))

    def challenge(self, ruleset="yacht", **terms):
        return ok(self.post("/api/challenges", json={"ruleset": ruleset, **terms}))

    def try_deal(self, deal, **terms):
        return self.post(f"/api/deals/{deal['id']}/games", json=terms)

    def attempt(self, deal, **terms):
        return ok(self.try_deal(deal, **terms))

    def try_claim(self, state):
        return self.post(f"/api/games/{state['game']['id']}/claim", json={"token": state["token"]})

    def open_room(self, ruleset="yacht", **terms):
        return ok(self.post("/api/rooms", json={"ruleset": ruleset, **terms}))["room_id"]

    def join(self, room_id):
        return self.post("/api/rooms/join", json={"room_id": room_id})


class Socket:
    def __init__(self, connection, player):
        self.connection = connection
        self.player = player

    def send(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def expect(self, type, where=lambda message: True, skipped=None):
        """The next such message. Those before it are skipped, into that list if one is given."""
        give_up = time.monotonic() + PATIENCE
        while True:
            message = json.loads(self.connection.recv(max(0, give_up - time.monotonic())))
            if message["type"] == type and where(message):
                return message
            if skipped is not None:
                skipped.append(message)

    def expect_game(self, **fields):
        """The next view with these values."""
        return self.expect("game", lambda m: fields.items() <= m["game"].items())["game"]

    def expect_error(self):
        return self.expect("error")["error"]["code"]

    def drain(self):
        """Everything that the server sent before it answered a ping."""
        self.send("ping")
        messages = []
        while (message := json.loads(self.connection.recv(PATIENCE)))["type"] != "pong":
            messages.append(message)
        return messages

    def move(self, game, action=None):
        action = action or next_action(game)
        self.send("move", game=game["id"], version=game["version"], action=action)

    def close(self):
        self.connection.close()


class Match:
    """Two sockets at one match. `sockets` are in seat order, and `game` is the latest view."""

    def __init__(self, *sockets, **fields):
        views = [socket.expect_game(status="playing", **fields) for socket in sockets]
        self.game = views[0]
        seated = [player["user"] for player in self.game["players"]]
        self.sockets = sorted(sockets, key=lambda socket: seated.index(socket.player.id))

    @classmethod
    def random(cls, first, second, ruleset="yacht"):
        sockets = first.socket(), second.socket()
        for socket in sockets:
            socket.send("queue", ruleset=ruleset)
        return cls(*sockets)

    @classmethod
    def in_room(cls, host, guest, **terms):
        sockets = host.socket(), guest.socket()
        host.befriend(guest)
        ok(guest.join(host.open_room(**terms)))
        return cls(*sockets)

    @property
    def id(self):
        return self.game["id"]

    @property
    def players(self):
        return [socket.player for socket in self.sockets]

    @property
    def mover(self):
        return self.sockets[self.game["turn"]]

    @property
    def waiter(self):
        return self.sockets[1 - self.game["turn"]]

    def move(self, action=None, by=None):
        """Makes a move, and waits until both have seen it."""
        (by or self.mover).move(self.game, action)
        version = self.game["version"] + 1
        views = [socket.expect_game(id=self.id, version=version) for socket in self.sockets]
        self.game = views[0]
        return self.game

    def finish(self):
        while self.game["status"] == "playing":
            self.move()
        return self.game
