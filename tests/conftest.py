"""Fixtures for every test: real servers and a real browser."""

import gc
import hashlib
import itertools
import os
import shutil
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright
from xdist.scheduler import LoadFileScheduling

from tests.support import releases
from tests.support.browsers import Contexts, fresh_page
from tests.support.direct import DirectServices, upgraded
from tests.support.programs import require
from tests.support.servers import Server, eventually
from tests.support.sites import Postgres, Redis, Site
from tests.support.table import unguard
from yachtclub.clock import SECOND, end_of_japan_date, japan_date, now_ms
from yachtclub.rules import RULESETS
from yachtclub.settings import Settings
from yachtclub.strategy import Library

pytest.register_assert_rewrite("tests.model")
# Tests make many objects and few cycles.
gc.set_threshold(50_000)
# Every worker would otherwise compile every test anew.
sys.dont_write_bytecode = False
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

_CHROMIUM_OPTIONS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    # A kept context's pages then share one warm process.
    "--process-per-site",
    # Fewer processes, and no optimising of scripts that run for seconds, save an eighth of the CPU.
    "--renderer-process-limit=1",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--num-raster-threads=1",
    "--js-flags=--no-turbofan,--no-maglev",
]


_MEMORY = Path("/dev/shm")
_SLOW_FIXTURES = {"browser", "postgres", "redis", "new_server", "provider", "site"}
_LONG_FOLDERS = {"deals", "formats", "layout", "matches", "model", "operation", "table", "webkit"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the tests that start little")
    parser.addoption("--model-steps", type=int, default=50, help="for tests/model")
    parser.addoption("--model-seed", type=int, default=4, help="for tests/model")


def pytest_xdist_auto_num_workers(config):
    """The slow tests often wait, which leaves room for two more workers than there are cores."""
    return min(os.cpu_count() or 1, 4) + (0 if config.getoption("quick") else 2)


class _Scheduling(LoadFileScheduling):
    """One worker passes over the browser's files, so that its waits fall beside their work."""

    def _assign_work_unit(self, node):
        others = (file for file in self.workqueue if not file.startswith("tests/browser/"))
        if node.gateway.id == "gw0" and (file := next(others, None)):
            self.workqueue.move_to_end(file, last=False)
        super()._assign_work_unit(node)


def pytest_xdist_make_scheduler(config, log):
    return _Scheduling(config, log) if config.getoption("dist") == "loadfile" else None


def pytest_collection_modifyitems(config, items):
    # Files that take `site` come last, because its servers use the processor from then on.
    # Long ones come early, so that no worker is left with one while the others idle.
    late = {item.path for item in items if "site" in item.fixturenames}
    items.sort(
        key=lambda item: (
            item.path in late,
            not item.nodeid.startswith("tests/browser/"),
            item.path.parent.name not in _LONG_FOLDERS,
        )
    )
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]


def pytest_collection_finish():
    """The collector would otherwise go through every imported module again and again."""
    gc.freeze()


def _is_slow(item):
    return bool(
        item.get_closest_marker("slow")
        or _SLOW_FIXTURES.intersection(item.fixturenames)
        or "postgresql" in item.name
        or item.path.parent.name == "operation"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skip means that something went unchecked."""
    report = yield
    in_ci = os.environ.get("CI") == "true"
    if report.skipped and in_ci and releases.NO_HISTORY not in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"skipped under CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def cache_dir(pytestconfig):
    """Holds every table but master's, for all workers and runs, until what builds them changes."""
    root, digest = pytestconfig.rootpath, hashlib.sha256()
    for pattern in ("src/yachtclub/rules/**/*.py", "src/yachtclub/strategy/**/*.py", "uv.lock"):
        for file in sorted(root.glob(pattern)):
            digest.update(file.read_bytes())
    folder = pytestconfig.cache.mkdir("tables") / digest.hexdigest()[:16]
    for outdated in set(folder.parent.iterdir()) - {folder}:
        shutil.rmtree(outdated, ignore_errors=True)
    rulesets = list(RULESETS.values())
    # The first worker builds them in the other order, so that two are built at once.
    for ruleset in rulesets[:: -1 if os.environ.get("PYTEST_XDIST_WORKER") == "gw0" else 1]:
        Library(folder).outlook(ruleset)
    return folder


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, cache_dir):
    folder = tmp_path_factory.mktemp("server")
    # In memory, where there is room: syncing to a disk is a fifth of a stored move.
    has_room = _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > 2**30
    with (
        TemporaryDirectory(dir=_MEMORY if has_room else folder) as data,
        Server(folder, cache_dir, data_dir=Path(data)) as running,
    ):
        yield running


@pytest.fixture
def server(shared_server):
    """A demo server that other tests use too: make your own players, and never stop it."""
    yield shared_server
    shared_server.dismiss_players()


@pytest.fixture
def new_server(tmp_path, cache_dir, sqlite_template):
    """Starts servers of this test's own: `new_server(turn_seconds=1)`."""
    numbers = itertools.count()
    with ExitStack() as stack:

        def make(start=True, **settings):
            made = Server(
                tmp_path / f"server{next(numbers)}", **{"cache_dir": cache_dir} | settings
            )
            stack.callback(made.close)
            if start and not {"data_dir", "database_url", "tree"} & settings.keys():
                made.begin_with(sqlite_template)
            return made.start() if start else made

        yield make


@pytest.fixture(autouse=True)
def same_day(request):
    """Waits out midnight in Japan if it is near, so that every test sees one day."""
    long = request.node.get_closest_marker("timeout")
    left = (end_of_japan_date(japan_date(now_ms())) - now_ms()) / SECOND
    if left < (long.args[0] / 3 if long else 90):
        time.sleep(left + 1)


@pytest.fixture(scope="session")
def release_1(tmp_path_factory):
    """The folder to give a server as its `tree`."""
    return releases.unpack(releases.RELEASE_1, tmp_path_factory.mktemp("release"))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database(request, tmp_path):
    """The URL of one, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/empty.sqlite3"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "site.sqlite3"
    upgraded(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def postgres_template(postgres):
    return upgraded(postgres.new_database()).rpartition("/")[2]


@pytest.fixture(params=["sqlite", "postgresql"])
def migrated_database(request, tmp_path):
    """As `empty_database`, with the tables made. A copy is far quicker than the migrations."""
    if request.param == "sqlite":
        return f"sqlite:///{shutil.copy(request.getfixturevalue('sqlite_template'), tmp_path)}"
    postgres, template = map(request.getfixturevalue, ("postgres", "postgres_template"))
    return postgres.new_database(template=template)


@pytest.fixture
def services(migrated_database, cache_dir):
    given = Settings(database_url=migrated_database, cache_dir=cache_dir, secret_key="k" * 32)
    with DirectServices(given) as connected:
        yield connected


@pytest.fixture(scope="session")
def shared_pair(tmp_path_factory, cache_dir, postgres, redis):
    with Site.of_two(tmp_path_factory.mktemp("site"), cache_dir, postgres, redis) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request):
    """Each set-up in turn: one server on SQLite, then two on PostgreSQL and Redis."""
    if request.param == "sqlite":
        shared = Site([request.getfixturevalue("shared_server")])
    else:
        shared = request.getfixturevalue("shared_pair")
    yield shared
    shared.dismiss_players()
    if request.param == "postgresql":
        # The next test could queue at one server before the other has seen its sockets close.
        eventually(lambda: not shared.sql("SELECT 1 FROM tickets"))


@pytest.fixture(scope="session")
def browser():
    """While this lives, Playwright owns the thread's event loop: tests use `run_async`."""
    # The headless shell is the same engine without the windows, and needs half the CPU.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    chromium = require(*names, install="chromium-headless-shell fonts-noto-cjk")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=_CHROMIUM_OPTIONS)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def kept_contexts(browser, shared_server):
    return Contexts(browser, shared_server.url)


@pytest.fixture
def new_page(request, browser):
    """Opens a phone-sized browser of its own on a server, signed in if given a player or a name.

    Its cache may be warm, unless it is `fresh`. Its controls take a tap at once, unless it is to
    `guard_taps`. Other keywords go to Playwright's `new_context`.
    """
    with ExitStack() as stack:

        def make(server, player=None, fresh=False, guard_taps=False, **options):
            is_plain = not fresh and options.keys() <= {"viewport"}
            if is_plain and server is request.getfixturevalue("shared_server"):
                opened = request.getfixturevalue("kept_contexts").page(**options)
            else:
                opened = fresh_page(browser, server.url, **options)
            page = stack.enter_context(opened)
            if not guard_taps:
                unguard(page)
            if player:
                cookies = (server.player(player) if isinstance(player, str) else player).cookies
                page.context.add_cookies(
                    [{"name": k, "value": v, "url": server.url} for k, v in cookies.items()]
                )
            return page

        yield make
