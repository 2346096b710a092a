"""What an operator does: other ways to start a server, and reading its metrics, logs and docs."""

import json
import re
import secrets
import shlex
import sys
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.players import Player
from tests.support.servers import Server
from yachtclub import players
from yachtclub.clock import now_ms
from yachtclub.store import Tx
from yachtclub.store.engine import open_engine, writing
from yachtclub.web.auth.identity import COOKIE

ROOT = Path(__file__).parents[2]
METRICS_TOKEN = "token-of-the-scraper"


class CustomServer(Server):
    """Started by `program`, which takes `--port`, with these other environment `variables`."""

    def __init__(self, folder, cache_dir, program, variables=None, **settings):
        super().__init__(folder, cache_dir, **settings)
        self._program = program
        self._variables = variables or {}

    def launch(self):
        log = self.folder / "server.log"
        self.process = self._run([*self._program, "--port", self.port], log, log, **self._variables)
        return self


def documented(beginning):
    """The code block of the operator's pages that begins like this."""
    names = ("deployment", "settings", "operating")
    page = "".join((ROOT / f"docs/{name}.md").read_text() for name in names)
    blocks = re.findall(r"^```\w*\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    (block,) = (block for block in blocks if block.startswith(beginning))
    return block


def plain_uvicorn(python=sys.executable):
    """The command that the settings page gives."""
    return [python, "-m", *shlex.split(documented("uvicorn ").replace("\\\n", " "))]


def metric(server, name, **labels):
    """The sum of the samples with these labels, over a new connection."""
    with Player(server.url) as scraper:
        page = scraper.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
    page.raise_for_status()
    samples = (s for family in text_string_to_metric_families(page.text) for s in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def events(server):
    """The log, which but for the address that `serve` prints must be JSON lines."""
    whole_lines = server.log.split("\n")[:-1]
    return [json.loads(line) for line in whole_lines if not line.startswith("ヨットクラブ: ")]


def new_address():
    """A loopback address that no other test uses, and that no server trusts as a proxy."""
    return "127." + ".".join(str(1 + secrets.randbelow(254)) for _ in range(3))


def client_at(address, url):
    return Player(url, transport=httpx.HTTPTransport(local_address=address, verify=False))


def enrol(server, client):
    """Gives `client` a session as Google's would be, which unlike a demo one passes a proxy."""
    engine, name = open_engine(server.database_url), secrets.token_hex(4)
    with writing(engine) as connection:
        user, token = players.sign_in(
            Tx(connection, now_ms()), "https://issuer.invalid", name, name
        )
    engine.dispose()
    client.cookies.set(COOKIE, token)
    client.id, client.name, client.friend_code = user.id, user.name, user.friend_code
    return client
