"""Real server processes on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import httpx
import psutil

from tests.support.forking import Forked, run_to_end
from tests.support.players import Player

YACHTCLUB = (sys.executable, "-m", "yachtclub")
_SEEDED = (sys.executable, "-m", "tests.support.seeded_server")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(check, seconds=30):
    """Returns the first true value of `check`. The limit only keeps a failure from hanging."""
    give_up, pause = time.monotonic() + seconds, 0.02
    while not (value := check()):
        assert time.monotonic() < give_up, f"never became true: {check}"
        time.sleep(pause)
        pause = min(1.25 * pause, 0.15)  # Asking takes the processor from what is awaited.
    return value


def environment(**settings):
    """This process's environment with only these settings: `demo=True` sets YACHT_DEMO."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("YACHT_")}
    # Compiling every library anew would take most of each start.
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)
    given = {f"YACHT_{name.upper()}": str(v) for name, v in settings.items() if v is not None}
    return inherited | given


class Server:
    """`yachtclub serve` in demo mode without rate limits, unless `settings` say otherwise.

    With `tree`, it runs the code in that folder, such as an earlier release. A `forked` one,
    as all are in tests, starts quicker. A `seed` fixes its dice and seats.
    """

    def __init__(
        self,
        folder: Path,
        cache_dir: Path,
        arguments=(),
        port=None,
        tree=None,
        forked=False,
        seed=None,
        **settings,
    ):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = arguments
        self.tree = tree
        self.seed, self._starts = seed, 0
        self.forked = forked or "PYTEST_CURRENT_TEST" in os.environ
        self.settings = {
            "data_dir": folder / "data",
            "cache_dir": cache_dir,
            "demo": True,
            "rate_limits": "off",
            "build_tables": "off",
        } | settings
        self.process = None
        self._players = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    @property
    def database_url(self):
        name = "demo" if self.settings["demo"] else "yachtclub"
        default = f"sqlite:///{self.settings['data_dir']}/{name}.sqlite3"
        return self.settings.get("database_url") or default

    def begin_with(self, sqlite_file):
        """A copy of a migrated database is far quicker than the migrations."""
        self.settings["data_dir"].mkdir(mode=0o700)
        shutil.copy(sqlite_file, self.database_url.removeprefix("sqlite:///"))

    def launch(self):
        self._starts += 1
        program = YACHTCLUB if self.seed is None else (*_SEEDED, f"{self.seed}:{self._starts}")
        log = self.folder / "server.log"
        self.process = self._run(
            [*program, "serve", "--port", self.port, *self.arguments], log, log
        )
        return self

    def wait_until_up(self):
        eventually(self._answers, seconds=90)
        return self

    def start(self):
        return self.launch().wait_until_up()

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            children = psutil.Process(self.process.pid).children(recursive=True)
            self.process.send_signal(how)
            self.process.wait(30)
            for child in psutil.wait_procs(children, timeout=0)[1]:
                child.kill()

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        """As after a crash."""
        self.kill()
        return self.start()

    def close(self):
        self.dismiss_players()
        self.kill()

    def command(self, *arguments):
        """Runs `yachtclub ...` with this server's settings."""
        return run_to_end(partial(self._run, [*YACHTCLUB, *arguments]))

    def guest(self):
        self._players.append(Player(self.url))
        return self._players[-1]

    def player(self, name=None):
        """A demo account. The same name gives the same account, as on a second device."""
        return self.guest().sign_in(name)

    def dismiss_players(self):
        while self._players:
            self._players.pop().close()

    def _run(self, command, stdout, stderr, **variables):
        command, env = list(map(str, command)), environment(**self.settings) | variables
        stdout.touch()
        # Another release or environment has its own code, and a fork cannot start workers.
        same_code = not self.tree and command[0] == sys.executable
        if self.forked and same_code and "--workers" not in command:
            return Forked(command[1:], env, self.folder, stdout, stderr)
        env |= {"PYTHONPATH": str(self.tree / "src")} if self.tree else {}
        with stdout.open("a") as out, stderr.open("a") as err:
            return subprocess.Popen(command, env=env, cwd=self.folder, stdout=out, stderr=err)

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            return httpx.get(f"{self.url}/healthz", verify=False, trust_env=False).is_success
        except httpx.TransportError:
            return False
