"""A visit that calls every route and socket command, for the soak benchmark to repeat."""

import re
import secrets
import threading
from contextlib import ExitStack, closing, contextmanager

from tests.support.days import DaysGame
from tests.support.nicknames import try_joining
from tests.support.offline import device_game
from tests.support.operating import METRICS_TOKEN, client_at, new_address
from tests.support.players import RESIGN, Match, ok
from tests.support.provider import Provider
from tests.support.push_service import PushService
from tests.support.servers import Server, eventually, free_port
from tests.support.tournaments import Tournament

PAGES = (
    "/ /daily /training /position /fair /ranking /terms /privacy /match /rooms /challenges "
    "/tournaments /lessons /lessons/zero "
    "/friends /stats /history /account /transfer /manifest.webmanifest /robots.txt /sitemap.xml "
    "/openapi.json /service-worker.js /offline"
)


class Tour:
    """Its players sign in as on a real site, through a stand-in for Google."""

    def __init__(self, server, provider, push_service):
        self.server = server
        self.requested = set()
        """The method and path of each request of the latest visit to begin."""
        self._provider, self._push_service = provider, push_service
        self._signing_in = threading.Lock()
        with closing(self._sign_in(client_at(new_address(), server.start().url), "admin")) as admin:
            server.settings["admins"] = admin.id
        server.restart()

    def visit(self, ruleset):
        """Three new players, from a new address, do a little of everything."""
        self.requested, address = set(), new_address()
        with ExitStack() as stack:
            host, guest, admin, relative = (
                stack.enter_context(closing(client_at(address, self.server.url))) for _ in range(4)
            )
            for client in (host, guest, admin, relative):
                client.event_hooks["request"].append(self._note)
            as_guest = _play_signed_out(guest, ruleset)
            self._sign_in(host), self._sign_in(guest), self._sign_in(admin, "admin")
            ok(guest.try_claim(as_guest))
            _befriend(host, guest)
            sockets = [player.socket(source_address=(address, 0)) for player in (host, guest)]
            _play_in_a_room(sockets, ruleset)
            _play_at_random(sockets, ruleset)
            challenge = _play_a_challenge(host, guest, ruleset)
            _play_over_days(self.server, self._push_service, host, guest, ruleset)
            _hold_a_tournament(self.server, admin, sockets, ruleset)
            _read_everything(host, guest, ruleset)
            _moderate(admin, host, guest, challenge)
            self._join_by_nickname(relative, host)
            ok(host.delete("/api/me"))
            assert admin.post("/auth/logout").status_code == 303

    def _note(self, request):
        self.requested.add((request.method, request.url.path))

    def _join_by_nickname(self, relative, host):
        invitation = f"/f/{ok(host.post('/api/me/friend-code'))['friend_code']}"
        assert try_joining(relative, invitation).status_code == 303
        code = {"code": ok(relative.post("/api/me/transfer-code"))["code"]}
        ok(relative.post("/api/transfer-codes/owner", json=code))
        assert relative.post("/auth/transfer", data=code).status_code == 303
        with self._signing_in:
            self._provider.subject = secrets.token_hex(8)
            assert relative.post("/auth/link", follow_redirects=True).is_success
        # Only a command makes a live one, and that would start a process for each visit.
        for method in ("GET", "POST"):
            assert relative.request(method, "/admin-link/spent").status_code == 403
        ok(relative.delete("/api/me"))

    def _sign_in(self, client, subject=None):
        with self._signing_in:
            self._provider.subject = subject or secrets.token_hex(8)
            assert client.get("/auth/login", follow_redirects=True).is_success
        me = ok(client.get("/api/me"))
        if not me["named"]:
            _show(client, "/welcome")
            ok(client.patch("/api/me", json={"name": f"p{secrets.token_hex(5)}"}))
        client.id, client.friend_code = me["id"], me["friend_code"]
        return client


@contextmanager
def open_tour(folder, cache_dir, **settings):
    provider, port = Provider().start(), free_port()
    site = {"port": port, "base_url": f"http://127.0.0.1:{port}", "metrics_token": METRICS_TOKEN}
    try:
        with PushService() as push_service:
            site |= provider.settings | {"push_origins": push_service.origin}
            with closing(Server(folder, cache_dir, **site | settings)) as server:
                yield Tour(server, provider, push_service)
    finally:
        provider.stop()


def _show(player, *paths, **query):
    replies = [player.get(path, params=query) for path in paths]
    assert all(reply.is_success for reply in replies), [(r.url, r.status_code) for r in replies]
    return replies[0]


def _ask(player, state, *routes, **fields):
    body = {"token": state["token"], **fields}
    return [ok(player.post(f"/api/games/{state['game']['id']}/{r}", json=body)) for r in routes]


def _play_signed_out(guest, ruleset):
    """Returns a finished game."""
    practice = guest.move(guest.move(guest.start("cpu", ruleset, practice=True)))
    _ask(guest, practice, "undo", "state", "abandon")
    large = guest.finish(guest.start("local", ruleset, players=["あ", *[{"cpu": "easy"}] * 5]))
    _ask(guest, large, "review", "result", "replay", "record")
    _ask(guest, large, "retry", version=0)
    path, played = device_game(["あ", "い"], ruleset)
    ok(guest.put(path, json=played))
    question = {"ruleset": ruleset, "dice": [1, 2, 3, 3, 6], "rolls_left": 2, "explain": 3}
    ok(guest.post("/api/analysis", json=question))
    script = re.search(r'src="(/static/[^"]+\.js)"', _show(guest, "/signin").text)[1]
    _show(guest, script, "/healthz", "/readyz", "/api/rulesets", "/api/session")
    assert guest.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).is_success
    assert guest.get("/favicon.ico").has_redirect_location
    assert (guest.get("/ws").status_code, guest.post("/auth/demo").status_code) == (426, 404)
    return large


def _befriend(host, guest):
    ok(host.put(f"/api/blocks/{guest.id}"))
    ok(host.delete(f"/api/blocks/{guest.id}"))
    ok(host.put(f"/api/friend-requests/{guest.id}"))
    ok(guest.delete(f"/api/friends/{host.id}"))
    _show(guest, f"/api/friend-codes/{host.friend_code}", f"/f/{host.friend_code}")
    host.befriend(guest)


def _play_in_a_room(sockets, ruleset):
    host, guest = (socket.player for socket in sockets)
    ok(host.delete(f"/api/rooms/{host.open_room(ruleset)}"))
    room_id = host.open_room(ruleset, seats=4)
    room = f"/api/rooms/{room_id}"
    cpu = ok(host.post(f"{room}/cpu", json={"level": "easy"}))["room"]["seated"][-1]
    ok(host.delete(f"{room}/seats/{cpu['key']}"))
    ok(host.put(f"{room}/invitations/{guest.id}"))
    ok(host.delete(f"{room}/invitations/{guest.id}"))
    ok(guest.join(room_id))
    _show(guest, f"{room}/visit")
    _show(host, room, f"{room}/qr.svg", f"/r/{room_id}")
    ok(host.post(f"{room}/start"))
    match = Match(*sockets)
    ok(host.post(f"/api/games/{match.id}/start"))
    ok(host.put(f"/api/games/{match.id}/watch-link", json={"on": True}))
    match.move()
    match.mover.send("hold", game=match.id, version=1, held=[0])
    match.waiter.send("watch", game=match.id)
    match.waiter.send("react", game=match.id, reaction="nice")
    match.move(RESIGN)
    for socket in sockets:
        socket.send("rematch", game=match.id)
    Match(*sockets, version=0).move(RESIGN)


def _play_at_random(sockets, ruleset):
    for command in ("count_waiting", "unqueue", "arrive"):
        sockets[0].send(command)
    for socket in sockets:
        socket.send("queue", ruleset=ruleset)
    game_id = Match(*sockets, mode="random").finish()["id"]
    sockets[0].send("show", game=game_id)
    sockets[0].drain()
    ok(sockets[0].player.post(f"/api/games/{game_id}/result"))
    _show(sockets[0].player, f"/api/games/{game_id}", f"/games/{game_id}")
    _show(sockets[1].player, f"/games/{game_id}/review")


def _play_a_challenge(host, guest, ruleset):
    challenge = host.challenge(ruleset, title="ためし", invite=guest.id)
    path, (deal,) = f"/api/challenges/{challenge['id']}", challenge["deals"]
    games = [player.finish(player.attempt(deal))["game"]["id"] for player in (host, guest)]
    ok(host.post("/api/comparison", json={"games": games}))
    _show(
        guest, path, f"/c/{challenge['id']}", f"/api/deals/{deal['id']}", f"/compare/{deal['id']}"
    )
    ok(guest.post(f"{path}/seen"))
    ok(guest.post(f"{path}/return", json={"user": host.id}))
    ok(host.delete(f"{path}/entrants/{guest.id}"))
    ok(host.post(f"{path}/close"))
    ok(host.post(f"{path}/again"))
    return challenge


def _play_over_days(server, push_service, host, guest, ruleset):
    game = DaysGame(server, host, guest, ruleset=ruleset)
    device = push_service.subscribe(waiter := game.waiter)
    ok(waiter.put("/api/push/kinds/overtaken", json={"on": False}))
    game.take_turn()
    _show(waiter, "/api/awaited", "/api/push/kinds", "/api/push/device")
    device.next()
    ok(waiter.request("DELETE", "/api/push/subscriptions", json={"endpoint": device.endpoint}))


def _hold_a_tournament(server, admin, sockets, ruleset):
    host, guest = (socket.player for socket in sockets)
    cup = Tournament(server, host, host, guest, ruleset=ruleset, title="ためし")
    for socket in (sockets[1], guest.socket(path="/ws/read")):
        socket.send("follow", tournament=cup.id)
    _show(guest, cup.page, f"{cup.page}/board", f"{cup.path}/qr.svg", "/api/tournaments")
    ok(guest.post(f"{cup.path}/withdraw"))
    ok(host.delete(f"{cup.path}/entrants/{guest.id}"))
    ok(host.put(f"{cup.path}/entry", json={"closed": True}))
    cup.start().pause()
    cup.take_turn(host)
    ok(host.post(f"{cup.path}/call-off"))
    eventually(lambda: cup.read()["deal"]["secret"])
    _show(admin, "/api/admin/tournaments")
    ok(admin.post(f"/api/admin/tournaments/{cup.again().id}/close"))


def _read_everything(host, guest, ruleset):
    day = host.today()["date"]
    _show(host, *PAGES.split(), f"/rules/{ruleset}", f"/daily/{day}", f"/api/players/{guest.id}")
    lists = "me me/export games friends rooms challenges lobby news"
    _show(host, *(f"/api/{name}" for name in lists.split()))
    _show(host, "/api/daily/calendar", month=day[:7])
    figures = "lobby/record leaderboard ratings history stats stats/accuracy stats/puzzles"
    figures += " stats/leaks stats/grade stats/best-play daily-five"
    ok(host.post("/api/daily-five", json={"ruleset": ruleset}))
    _show(host, *(f"/api/{name}" for name in figures.split()), ruleset=ruleset)
    ok(guest.delete(f"/api/news/{secrets.token_hex(8)}"))
    puzzle = _show(host, "/api/puzzles/next", ruleset=ruleset).json()
    path = f"/puzzles/{puzzle['puzzle']['id']}"
    _show(host, path, f"/api{path}")
    score = {"type": "score", "category": min(puzzle["board"]["previews"])}
    ok(host.post(f"/api{path}/answer", json={"action": score}))


def _moderate(admin, host, guest, challenge):
    ok(host.post("/api/reports", json={"user": guest.id, "reason": "name"}))
    lists = f"reports players players/{guest.id} bans challenges words announcement log activity"
    _show(admin, "/admin", *(f"/api/admin/{name}" for name in lists.split()))
    player = f"/api/admin/players/{guest.id}"
    ok(admin.post(f"{player}/rename", json={"name": "べつの名前", "lock": True}))
    for action in ("unlock", "dismiss", "ban", "unban"):
        ok(admin.post(f"{player}/{action}"))
    ok(admin.post(f"/api/admin/challenges/{challenge['id']}/close"))
    ok(admin.post("/api/admin/words", json={"text": "だめ"}))
    ok(admin.delete("/api/admin/words", params={"word": "だめ"}))
    ok(admin.put("/api/admin/announcement", json={"text": ""}))
