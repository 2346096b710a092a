"""Live matches under real pages, beside what might jam them. Loopback only.

uv run python -m tests.benchmarks.trials [TRIAL ...] [--database postgresql] [--matches N] [--pin]
"""

import argparse
import asyncio
import gc
import itertools
import re
import resource
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import uvloop

from tests.benchmarks import records
from tests.benchmarks.crowd import Crowd, few_at_once
from tests.benchmarks.load import running_site
from tests.benchmarks.tabs import Tally, new_address
from tests.benchmarks.tournament import ENTRANTS, tournament
from tests.benchmarks.visitors import Competitor, browse, view_page
from tests.support.direct import DirectServices
from yachtclub.rules import RULESETS
from yachtclub.settings import Settings
from yachtclub.strategy import Library

P99_MS = 100
LONGEST_PAUSE_MS = 250
BACK_WITHIN_SECONDS = 20
BYSTANDER_MATCHES = 300
SUSTAINED_MATCHES = 2000
TRIAL_SECONDS = 900


async def matches(crowd, count=SUSTAINED_MATCHES, minutes=1):
    """Matches end and begin, beside a tenth as many players in the rest of the site."""
    idle = crowd.memory
    # Some players are always between two matches.
    await crowd.seat(round(count * 1.05))
    await crowd.start(alone=count // 10)
    held, sizes = [], []
    for _ in range(minutes):
        p99 = await crowd.measure(f"{count} matches", asyncio.sleep(60))
        held.append(p99 < P99_MS and crowd.longest < LONGEST_PAUSE_MS and not crowd.tally.failures)
        sizes.append(crowd.memory)
        print(f"    {sizes[-1] >> 20} MiB, {(sizes[-1] - idle) // count >> 11} KiB a player")
    return all(held) and sizes[-1] < 1.05 * sizes[minutes // 2]


async def lasting(crowd, count=SUSTAINED_MATCHES):
    """As `matches`, for ten minutes. No pause of the server is longer than the longest wait."""
    return await matches(crowd, count, minutes=10)


async def restart(crowd, count=1000):
    """SIGTERM and a new start."""
    await crowd.seat(count)
    await crowd.start()
    playing = [tab for tab in crowd.competitors if tab.is_at_table]
    gc.disable()  # The bots' collections would count as the server's time.
    stopped = time.monotonic()
    await asyncio.gather(*(asyncio.to_thread(crowd.replace, each) for each in crowd.site.servers))
    crowd.note_new_servers()
    away, most_back = set(playing), None
    while away and time.monotonic() - stopped < 60:
        await asyncio.sleep(0.1)
        away = {tab for tab in away if not tab.is_connected}
        if most_back is None and len(away) <= len(playing) / 100:
            print(f"  99% back after {(most_back := time.monotonic() - stopped):.1f} s")
    seconds = time.monotonic() - stopped
    print(f"  {len(playing) - len(away)} of {len(playing)} back {seconds:.1f} s after SIGTERM")
    print(f"    failures: {dict(crowd.tally.failures)}")
    await asyncio.sleep(10)
    await crowd.measure("from 10 s later", asyncio.sleep(10))
    return not away and seconds < BACK_WITHIN_SECONDS


async def greedy(crowd, count=BYSTANDER_MATCHES):
    """One client keeps 100 requests open on one route, for each costly route in turn."""
    await crowd.seat(count)
    await crowd.start()
    guest = crowd.site.guest()
    six = ["私", *[{"cpu": "hard"}] * 5]
    ended = await asyncio.to_thread(guest.finish, guest.start("local", "yawn", players=six))
    game, token = f"/api/games/{ended['game']['id']}", {"token": ended["token"]}
    question = {"ruleset": "yawn", "dice": [1, 2, 2, 4, 6], "rolls_left": 2, "explain": 5}
    scripts = re.findall(r'"(/static/[^"]+\.js)"', guest.get("/").text)
    of_game = ("replay", "review", "record", "state", "result")
    routes = {f"POST {game}/{name}": token for name in of_game} | {
        "POST /api/games": {"ruleset": "yawn", "mode": "local", "players": six[::-1]},
        "POST /api/analysis": question,
        "GET /api/puzzles/next?ruleset=yawn": None,
        "GET /api/leaderboard?ruleset=yacht": None,
        "GET /openapi.json": None,
        "GET /rules/yawn": None,
        f"GET {max(scripts, key=lambda path: len(guest.get(path).content))}": None,
        "GET /healthz": None,
    }

    worst = 0
    for route, body in routes.items():
        tab, label = crowd.tab(tally=Tally()), route.replace(game, "…")
        worst = max(worst, await crowd.measure(label, lean_on(tab, route, body)))
        print(f"    it asked {tab.tally.requests.total()} times: {dict(tab.tally.failures)}")
    (player,) = await crowd.players(1, tally=Tally())
    ranked = lean_on(player, "POST /api/games", {"ruleset": "yawn", "mode": "solo"})
    worst = max(worst, await crowd.measure("POST /api/games, ranked", ranked))
    worst = max(worst, await crowd.measure("refused moves on 20 sockets", babble(crowd)))
    return worst < P99_MS


async def lean_on(tab, route, body=None):
    async def again_and_again():
        while time.monotonic() < ends:
            await tab.request(route, body, retry=False)

    ends = time.monotonic() + 10
    await asyncio.gather(*(again_and_again() for _ in range(100)))


async def reader(crowd, count=BYSTANDER_MATCHES):
    """A visitor keeps reading a challenge of 2,000 entrants, and then a tournament of 500."""
    host, *entrants = await crowd.players(1 + ENTRANTS, tally=Tally())
    hall = await host.request("POST /api/tournaments", {"ruleset": "yacht"})
    join = "POST /api/tournaments/{id}/join"
    await few_at_once(lambda tab: tab.request(join, retry=True, id=hall["id"]), entrants)

    def fill(tx, services):
        players = records.add_players(tx, 2000)
        records.add_own_games(tx, services, players[0], players[1:], 40)
        records.add_other_games(tx, players, len(players))
        return records.add_deals(tx, services, players, len(players))["challenge"]

    challenge = await write_directly(crowd.site, fill)
    await crowd.seat(count)
    await crowd.start()
    worst = 0
    for route in (f"GET /api/challenges/{challenge}", f"GET /api/tournaments/{hall['id']}"):
        tab = crowd.tab(tally=Tally())
        worst = max(worst, await crowd.measure(route, lean_on(tab, route)))
        print(f"    it asked {tab.tally.requests.total()} times: {dict(tab.tally.failures)}")
    return worst < P99_MS


async def babble(crowd):
    """One player's every socket sends as much as its limit allows, for 10 s."""
    tabs = [await crowd.tab(tally=Tally()).sign_in("おしゃべり") for _ in range(20)]
    await asyncio.gather(*(tab.open_page("/ranking") for tab in tabs))
    for _ in range(10):
        for tab in tabs * 55:
            await tab.send(type="move", game="0" * 24, version=0, action={"type": "resign"})
        await asyncio.sleep(1)


async def popular(crowd, count=BYSTANDER_MATCHES):
    """A player with 500 friends online opens a page every 3 s."""
    await crowd.seat(count)
    tally = Tally()
    star, *friends = await crowd.players(501, tally=tally)
    relate(crowd.site, "friend", [(star, friend) for friend in friends])
    await few_at_once(lambda friend: view_page(friend, "/ranking"), friends)
    crowd.run(browse(star, 3))
    await crowd.start()
    tally.requests.clear()
    p99 = await crowd.measure("beside them", asyncio.sleep(60))
    print(f"    the 501 made {tally.requests.total() / 60:.0f} requests a second, polls included")
    return p99 < P99_MS


async def classroom(crowd, count=BYSTANDER_MATCHES):
    """Forty mutual friends on one address open a page every 15 s each."""
    await crowd.seat(count)
    tally = Tally()
    pupils = await crowd.players(40, tally=tally, address=new_address())
    relate(crowd.site, "friend", itertools.combinations(pupils, 2))
    for pupil in pupils:
        crowd.run(browse(pupil, 15))
    await crowd.start()
    p99 = await crowd.measure("beside them", asyncio.sleep(90))
    print(f"    the class made {tally.requests.total()} requests: {dict(tally.failures)}")
    return p99 < P99_MS and not tally.failures


async def export(crowd, count=BYSTANDER_MATCHES):
    """A player downloads 10,000 games."""
    tab, *others = await crowd.players(1 + records.FRIENDS, tally=Tally())
    ids = [other.id for other in others]

    def fill(tx, services):
        records.add_own_games(tx, services, tab.id, ids, 10)

    await write_directly(crowd.site, fill, times=1000)
    await crowd.seat(count)
    await crowd.start()

    def download():
        started = time.monotonic()
        reply = crowd.site.servers[0].player(tab.me["name"]).get("/api/me/export", timeout=60)
        games = reply.content.count(b'"commitment"')
        print(f"  {games} games in {time.monotonic() - started:.0f} s")

    return await crowd.measure("beside it", asyncio.to_thread(download)) < P99_MS


async def blockers(crowd, count=BYSTANDER_MATCHES):
    """Two hundred players who all block each other join the queue, and stay in it."""
    await crowd.seat(count)
    tally = Tally()
    # In the other ruleset, or the bystanders would take them out of the queue.
    hermits = await crowd.players(200, Competitor, tally=tally, waits=crowd.waits, ruleset="yawn")
    relate(crowd.site, "blocked", itertools.combinations(hermits, 2))
    await crowd.start()
    for hermit in hermits:
        crowd.run(hermit.find_match())
    p99 = await crowd.measure("beside them", asyncio.sleep(30))
    print(f"    {len(crowd.site.sql('SELECT 1 FROM tickets'))} are in the queue")
    return p99 < P99_MS


async def overload(crowd, count=SUSTAINED_MATCHES):
    """As many players again arrive at a site that is full, and keep trying for seven minutes."""
    regulars = await crowd.seat(count)
    tally = Tally()
    newcomers = await crowd.players(2 * count, Competitor, tally=tally, waits=crowd.waits)
    await crowd.start()
    games = {tab.game["id"] for tab in regulars if tab.is_playing}

    async def come(tab):
        await asyncio.sleep(tab.rng.uniform(0, 30))
        await tab.play()

    visits = {tab: crowd.run(come(tab)) for tab in newcomers}
    crowd.competitors += newcomers
    for _ in range(7):
        await crowd.measure("with twice the players", asyncio.sleep(60))
    seated = sum(tab.is_playing for tab in newcomers)
    print(f"    {seated} of {len(newcomers)} newcomers play; they met {dict(tally.failures)}")
    for tab, visit in visits.items():
        if not tab.is_playing:
            visit.cancel()
            await tab.close()
    await asyncio.sleep(15)
    p99 = await crowd.measure("from 15 s after the rest have left", asyncio.sleep(20))
    spoilt = crowd.site.sql("SELECT game_id FROM results WHERE ended <> 'completed'")
    lost = games.intersection(id for (id,) in spoilt)
    print(f"  {len(lost)} of the {len(games)} matches that it had were lost")
    return not lost and p99 < P99_MS


async def unfinished(crowd, count=BYSTANDER_MATCHES):
    """One client sends 32 MiB of headers, and begins 1,000 requests that it never finishes."""
    await crowd.seat(count)
    await crowd.start()
    server = crowd.site.servers[0]
    before, held = crowd.memory, []

    async def send(headers):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        started = time.monotonic()
        with closing(writer), suppress(ConnectionError, TimeoutError):
            writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n" + headers)
            await asyncio.wait_for(reader.read(), 30)
        held.append(time.monotonic() - started)

    long = send((b"X-Padding: " + b"x" * 1011 + b"\r\n") * 32 * 1024)
    p99 = await crowd.measure("beside it", asyncio.gather(long, *(send(b"") for _ in range(1000))))
    grown = (crowd.memory - before) / 2**20
    print(f"    let go after {min(held):.2f} to {max(held):.1f} s; {grown:.0f} MiB more memory")
    return p99 < P99_MS and max(held) < 30


async def write_directly(site, work, times=1):
    server = site.servers[0]
    given = {name: server.settings[name] for name in ("cache_dir", "secret_key")}

    def write():
        with DirectServices(Settings(database_url=server.database_url, **given)) as services:
            return [services.write(work, services) for _ in range(times)][-1]

    return await asyncio.to_thread(write)


def relate(site, kind, pairs):
    """Both ways, by SQL, since the rate limits would make this take hours."""
    rows = [f"('{a.id}', '{b.id}', '{kind}', 0)" for pair in pairs for a, b in (pair, pair[::-1])]
    site.sql(f"INSERT INTO relations (user_id, other_id, kind, created_at) VALUES {','.join(rows)}")


TRIALS = {
    trial.__name__: trial
    for trial in (
        restart,
        greedy,
        reader,
        popular,
        classroom,
        export,
        blockers,
        unfinished,
        matches,
        lasting,
        overload,
        tournament,
    )
}


async def run(trial, crowd, count):
    try:
        async with asyncio.timeout(TRIAL_SECONDS):
            return await (trial(crowd, count) if count else trial(crowd))
    finally:
        await crowd.close()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=", ".join(TRIALS))
    parser.add_argument("--database", default="sqlite", choices=["sqlite", "postgresql"])
    parser.add_argument("--matches", type=int, help="instead of each trial's own number")
    parser.add_argument("--cache-dir", type=Path, help="reuse the strategy tables here")
    parser.add_argument("--pin", action="store_true", help="keep the SQLite server to one core")
    arguments = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    failed = []
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        cache_dir = arguments.cache_dir or folder / "tables"
        for ruleset in RULESETS.values():
            Library(cache_dir).outlook(ruleset)
        for name in arguments.trials or TRIALS:
            print(f"{name}: {TRIALS[name].__doc__}", flush=True)
            where = (arguments.database, folder / name, cache_dir)
            with running_site(*where, rate_limits="on", secret_key=records.KEY) as running:
                crowd = Crowd(*running, arguments.pin)
                if not uvloop.run(run(TRIALS[name], crowd, arguments.matches)):
                    failed.append(name)
    sys.exit(f"Short of the aim: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
