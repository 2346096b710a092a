"""How fast the records answer on a large site, and on one a tenth of its size.

uv run python -m tests.benchmarks.records [sqlite|postgresql]
"""

import random
import secrets
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from sqlalchemy import delete, insert, select

from tests.support.direct import DirectServices
from tests.support.players import ok
from tests.support.servers import Server
from tests.support.sites import Postgres
from tests.support.training import answer, next_puzzle
from yachtclub.clock import end_of_japan_date, japan_date
from yachtclub.deals import challenges
from yachtclub.deals.dealing import new_deal
from yachtclub.friends import friendships
from yachtclub.games import turns
from yachtclub.games.kinds import KINDS
from yachtclub.games.table import Match, Seat, Table, new_game
from yachtclub.rules import RULESETS, YACHT, Position
from yachtclub.scores import leaderboard
from yachtclub.settings import Settings
from yachtclub.store import schema
from yachtclub.store.queries.challenges import Entrant
from yachtclub.strategy import Library

PLAYERS, GAMES, OWN_GAMES, FRIENDS = 100_000, 1_000_000, 10_000, 50
ENTRANTS, CHALLENGE_GAMES = 1000, 5
ROUNDS = 200
ROUTES = {
    "leaderboard, all time": "/api/leaderboard?ruleset=yacht",
    "leaderboard, today": "/api/leaderboard?ruleset=yacht&period=day",
    "leaderboard, friends": "/api/leaderboard?ruleset=yacht&scope=friends",
    "ratings": "/api/ratings?ruleset=yacht",
    "stats": "/api/stats?ruleset=yacht",
    "history, first page": "/api/history",
    "history, a late page": "/api/history?before={middle}",
    "a day and its streak": "/api/daily",
    "a day's results": "/api/deals/{deal}",
    "a challenge": "/api/challenges/{challenge}",
    "one's challenges": "/api/challenges",
    "a record for the queue": "/api/lobby/record?ruleset=yacht",
    "leaks, once analysed": "/api/stats/leaks?ruleset=yacht",
    "the next puzzle": "/api/puzzles/next?ruleset=yacht",
    "the next mistake": "/api/puzzles/next?ruleset=yacht&source=mistakes",
}
KEY = secrets.token_hex(16)


def bulk(tx, table, rows):
    rows = iter(rows)
    while chunk := list(islice(rows, 10_000)):
        tx.run(insert(table), chunk)


def add_players(tx, count):
    """Each is on every board, today's included, which is the worst case for a rank."""
    rng, ids = random.Random(0), [secrets.token_hex(8) for _ in range(count)]
    account = {"issuer": "bulk", "named": True, "created_at": 0, "no_shows": 0, "queue_after": 0}
    people = ({"id": i, "subject": i, "name": i, "friend_code": i, **account} for i in ids)
    bulk(tx, schema.users, people)
    periods = [leaderboard._board("yacht", period, tx.now) for period in ("all", "week", "day")]
    for board, mean in [*((period, 220) for period in periods), ("rating:yacht", 1500)]:
        scores = {id: round(rng.gauss(mean, 30)) for id in ids}
        entry = {"board": board, "achieved_at": 0, "game_id": "0" * 24, "hidden": False}
        bulk(
            tx,
            schema.board_entries,
            (entry | {"user_id": i, "score": s} for i, s in scores.items()),
        )
        counts = Counter(scores.values()).items()
        bulk(
            tx, schema.board_counts, ({"board": board, "score": s, "players": n} for s, n in counts)
        )
    rating = {"ruleset": "yacht", "mu": 1500, "sigma": 60, "games": 10}
    bulk(tx, schema.ratings, (rating | {"user_id": id} for id in ids))
    return ids


def add_own_games(tx, services, me, others, count):
    """Played out and concluded by the product's own code: solo, against the CPU, and online."""
    for _ in range(count):
        kind = KINDS[random.choice(["ranked_solo", "cpu", "rated_random", "room"])]
        rival = Seat(random.choice(others[:FRIENDS] if kind.id == "room" else others), "rival")
        rivals = {"solo": (), "cpu": (Seat(cpu="easy"),)}.get(kind.mode, (rival,))
        seats = (Seat(me, "me"), *rivals)
        game = new_game(Position.opening(YACHT, len(seats)))
        match = Match.new(1, seats=2).changed(arrived=(0, 1))
        opening = Table(game, kind, seats, match=match if kind.mode in ("random", "room") else None)
        while not game.ended:
            game = turns.finish_turn(services.library, game, "easy", "player")
        if kind.stored:
            services.repository.add(tx, opening, "benchmark")
            services.repository.save(tx, opening, opening._replace(game=game))
        else:
            services.repository.archive(tx, opening._replace(game=game, owner=me), me)


def add_other_games(tx, others, count):
    """Copies of a real solo game's rows, under new ids and players."""
    game = tx.dicts(select(schema.games).filter_by(kind="ranked_solo").limit(1))[0]
    result = tx.dicts(select(schema.results).filter_by(game_id=game["id"]))[0]
    seat = tx.dicts(select(schema.seats).filter_by(game_id=game["id"]))[0]
    del result["id"]
    played = [(secrets.token_hex(12), random.choice(others)) for _ in range(count)]
    bulk(tx, schema.games, (game | {"id": id} for id, _ in played))
    bulk(tx, schema.seats, (seat | {"game_id": id, "user_id": user} for id, user in played))
    bulk(tx, schema.results, (result | {"game_id": id, "user_id": user} for id, user in played))


def add_attempts(tx, deal, players):
    """Completed ones. They point at games that are there already, since no route here opens one."""
    game_ids = tx.values(select(schema.games.c.id).limit(len(players)))
    done = {"deal_id": deal.id, "listed": True, "loss": 20.0, "finished_at": tx.now}
    rows = (
        done | {"user_id": user, "game_id": game, "score": round(random.gauss(170, 35))}
        for user, game in zip(players, game_ids, strict=True)
    )
    bulk(tx, schema.attempts, rows)


def entrant_row(challenge_id, user_id):
    games = " ".join(secrets.token_hex(12) for _ in range(CHALLENGE_GAMES))
    sums = round(random.gauss(850, 80)), random.uniform(20, 200)
    return Entrant(challenge_id, user_id, False, 0, games, *sums)._asdict()


def add_deals(tx, services, players, entrants):
    """Everyone has played today's game, and the first `entrants` a challenge. Returns their ids."""
    daily, *dealt = (new_deal(services.library, YACHT) for _ in range(1 + CHALLENGE_GAMES))
    today, deals = japan_date(tx.now), services.repository.deals
    deals.add(tx, daily._replace(day=str(today), closes_at=end_of_japan_date(today)))
    add_attempts(tx, daily, players)
    challenge = challenges.make(tx, deals, players[0], dealt, "benchmark", 24, None)
    for deal in dealt:
        add_attempts(tx, deal, players[:entrants])
    tx.run(delete(schema.entrants))
    bulk(tx, schema.entrants, (entrant_row(challenge, user) for user in players[:entrants]))
    return {"deal": daily.id, "challenge": challenge}


def fill(url, cache_dir, share):
    with DirectServices(
        Settings(database_url=url, cache_dir=cache_dir, secret_key=KEY)
    ) as services:
        (me,) = services.sign_up("me")
        others = services.write(add_players, PLAYERS // share - 1)
        for friend in others[:FRIENDS]:
            services.write(friendships.ask, me, friend)
            services.write(friendships.ask, friend, me)
        for _ in range(100 // share):  # The player's games lie scattered among the others.
            services.write(add_own_games, services, me, others, OWN_GAMES // 100)
            services.write(add_other_games, others, (GAMES - OWN_GAMES) // 100)
        return services.write(add_deals, services, [me, *others], ENTRANTS // share)


def median_answer_ms(player):
    times = []
    for puzzle in (next_puzzle(player) for _ in range(ROUNDS)):
        empty = next(id for id, points in puzzle["sheet"].items() if points is None)
        started = time.perf_counter()
        ok(answer(player, puzzle, {"type": "score", "category": empty}))
        times.append((time.perf_counter() - started) * 1000)
    return statistics.median(times)


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres()) if sys.argv[1:] == ["postgresql"] else None
        for ruleset in RULESETS.values():
            Library(folder).outlook(ruleset)
        sites, ids = {}, {}
        for share in (10, 1):
            url = postgres.new_database() if postgres else f"sqlite:///{folder}/{share}.sqlite3"
            ids[share] = fill(url, folder, share)
            server = Server(folder / str(share), folder, database_url=url, secret_key=KEY)
            sites[share] = stack.enter_context(server).player("me")
        for share, player in sites.items():
            place = ok(player.get(ROUTES["leaderboard, all time"]))["me"]["rank"]
            games = ok(player.get(ROUTES["stats"]))["games"]
            print(f"1/{share} size: the player has {games} games, and place {place}")
        print(f"{'median ms':24}{'tenth':>8}{'full':>8}{'ratio':>8}")
        for name, route in ROUTES.items():
            times = {share: [] for share in sites}
            for _ in range(ROUNDS):
                for share, player in sites.items():
                    started = time.perf_counter()
                    ok(player.get(route.format(middle=GAMES // share // 2, **ids[share])))
                    times[share].append((time.perf_counter() - started) * 1000)
            small, large = (statistics.median(times[share]) for share in sites)
            print(f"{name:24}{small:8.1f}{large:8.1f}{large / small:8.2f}")
        print(f"{'an answer to a puzzle':32}{median_answer_ms(sites[1]):8.1f}")


if __name__ == "__main__":
    main()
