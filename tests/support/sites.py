"""Debian's PostgreSQL and Redis on free loopback ports, and sites of several servers."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import psycopg
import redis
from sqlalchemy import create_engine, text

from tests.support.programs import require
from tests.support.servers import Server, eventually, free_port
from yachtclub.store.engine import open_engine, writing


class Postgres:
    def __init__(self, durable=False):
        """Only a power cut needs `durable`, so tests go without it and benchmarks do not."""
        folders = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        path = os.pathsep.join([*folders, os.environ["PATH"]])
        self._programs = Path(require("initdb", install="postgresql", path=path)).parent
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._durable = durable
        self.port = free_port()

    def __enter__(self):
        self._folder = tempfile.mkdtemp(prefix="yacht-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ["--username=yacht", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        assert self._run("initdb", *options).wait() == 0
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        fsync = f"--fsync={'on' if self._durable else 'off'}"
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._run("postgres", *where, fsync)
        eventually(lambda: _answers(self.url("postgres")))
        return self

    def stop(self):
        """At once, with no checkpoint, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(30)

    def new_database(self, encoding="UTF8", template="template0"):
        name = f"yacht_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE {template}")
        return self.url(name)

    def url(self, database):
        return f"postgresql://yacht@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder, *arguments]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, user=self._user, cwd=self._folder, **quiet)


@contextmanager
def pgbouncer(postgres, **settings):
    """Stands before every database of `postgres`. Gives a function that reroutes a URL."""
    program, port = require("pgbouncer", "/usr/sbin/pgbouncer", install="pgbouncer"), free_port()

    def through(url):
        return url.replace(f":{postgres.port}/", f":{port}/")

    with tempfile.NamedTemporaryFile("w", suffix=".ini") as config:
        config.write(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=yacht\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            "unix_socket_dir =\nauth_type = any\n"
        )
        config.writelines(f"{name} = {value}\n" for name, value in settings.items())
        config.flush()
        as_user = ["--user", "postgres"] if os.geteuid() == 0 else []  # It refuses to be root.
        process = subprocess.Popen([program, "--quiet", *as_user, config.name])
        try:
            eventually(lambda: _answers(through(postgres.url("postgres"))))
            yield through
        finally:
            process.kill()
            process.wait(30)


def _answers(url):
    try:
        psycopg.connect(url).close()
    except psycopg.OperationalError:
        return False
    return True


class Redis:
    def __init__(self):
        self._program = require("redis-server", install="redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(self._answers)
        return self

    def stop(self):
        self.process.kill()
        self.process.wait(30)

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class Site:
    """Servers that share a database. Each new player goes to the next server."""

    def __init__(self, servers):
        self.servers = servers
        self._next = itertools.cycle(servers)

    @classmethod
    @contextmanager
    def of_two(cls, folder, cache_dir, postgres, redis, **settings):
        shared = {
            "database_url": postgres.new_database(),
            "redis_url": redis.url,
            "secret_key": secrets.token_hex(16),
        }
        with ExitStack() as stack:
            servers = [Server(folder / name, cache_dir, **shared | settings) for name in "ab"]
            for server in servers:
                stack.callback(server.launch().close)
            yield cls([server.wait_until_up() for server in servers])

    def guest(self):
        return next(self._next).guest()

    def player(self, name=None):
        return next(self._next).player(name)

    def players(self, count):
        return [self.player() for _ in range(count)]

    def dismiss_players(self):
        for server in self.servers:
            server.dismiss_players()

    def sql(self, statement, **parameters):
        """For what a test cannot wait for or ask, such as a room's expiry."""
        with self.transaction() as connection:
            result = connection.execute(text(statement), parameters)
            return result.all() if result.returns_rows else None

    @contextmanager
    def transaction(self):
        """Unlike a server's, it waits for locks and may stay open."""
        url = self.servers[0].database_url
        with ExitStack() as stack:
            if url.startswith("sqlite:"):
                engine = open_engine(url)
                stack.callback(engine.dispose)
            else:
                engine = _kept_engine(url)
            yield stack.enter_context(writing(engine))


@cache
def _kept_engine(url):
    """Tests poll, and PostgreSQL starts a process for each connection."""
    return create_engine(
        url.replace("postgresql:", "postgresql+psycopg:"),
        connect_args={"options": "-c lock_timeout=30s", "prepare_threshold": None},
        pool_pre_ping=True,
    )
