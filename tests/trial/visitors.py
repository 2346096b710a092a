"""Players who come over HTTPS, and check the certificate."""

import ssl
import threading
import time
from contextlib import contextmanager, suppress

import httpx

from tests.support.nicknames import friend_link, signed_in, try_joining
from tests.support.players import Match, Player, ok, refusal
from tests.support.servers import eventually
from tests.trial.network import DOMAIN

SECRET = "not-for-any-log"
# However long a stage takes, no turn runs out.
LONG_TURNS = "YACHT_TURN_SECONDS=3600"


class Visitor(Player):
    def __init__(self, network, domain=DOMAIN):
        self.network, url = network, f"https://{domain}"
        self._tls = ssl.create_default_context(cafile=network.roots)
        # The threaded socket client now and then stalls under TLS 1.3.
        self._tls.maximum_version = ssl.TLSVersion.TLSv1_2
        # The proxy may have been restarted between any two requests.
        transport = httpx.HTTPTransport(self._tls, limits=httpx.Limits(max_keepalive_connections=0))
        super().__init__(url, transport=transport, headers={"Origin": url})

    def socket(self):
        return super().socket(ssl=self._tls, origin=self.headers["Origin"])

    def status(self, path="/readyz"):
        with suppress(httpx.TransportError):
            return self.get(path).status_code

    def wait_for_site(self):
        eventually(lambda: self.status() == 200 or time.sleep(0.2), 120)
        return self


def become_admin(network, output):
    admin, link = Visitor(network), output.split()[-1]
    assert link.startswith(f"https://{DOMAIN}/admin-link/"), output
    assert admin.post(link, data={"name": "せんちょう"}).status_code == 303
    assert admin.status("/admin") == 200
    return signed_in(admin)


def begin_match(host):
    """With a friend, who joins by invitation."""
    guest = Visitor(host.network)
    assert try_joining(guest, friend_link(host)).status_code == 303
    return played_a_little(Match.in_room(host, signed_in(guest)))


def played_a_little(match):
    for _ in range(2):
        match.move()
    return match


def resumed(match):
    """The same match over new sockets, with no move lost."""
    sockets = [player.wait_for_site().socket() for player in match.players]
    again = Match(*sockets, id=match.id)
    assert again.game["version"] == match.game["version"], (again.game, match.game)
    return played_a_little(again)


def assert_told_to_wait(visitor):
    for path in (f"/auth/callback?code={SECRET}", f"/r/1?k={SECRET}", f"/admin-link/{SECRET}"):
        page = visitor.get(path)
        assert (page.status_code, "少しお待ちください" in page.text) == (503, True)
    assert refusal(visitor.post("/api/games", json={})) == (503, "unavailable")


def assert_own_address_is_logged(visitor, read_log):
    ok(visitor.get("/api/me", headers={"X-Forwarded-For": "203.0.113.7"}))
    eventually(lambda: f'"client": "{visitor.network.here}"' in read_log())
    assert "203.0.113.7" not in read_log()


@contextmanager
def watching(network):
    """Asks five times a second. The proxy must always answer, and the outage is printed."""
    visitor, done, down = Visitor(network), threading.Event(), []

    def watch():
        while not done.wait(0.2):
            if (status := visitor.status("/healthz")) != 200:
                down.append((time.monotonic(), status))

    (thread := threading.Thread(target=watch)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()
    assert {status for _, status in down} <= {502, 503}, down
    print(f"down for {down[-1][0] - down[0][0]:.0f} s,", end=" ")
