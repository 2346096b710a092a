"""How long one match holds PostgreSQL's site-wide write lock, which bounds matches per second.

uv run python -m tests.benchmarks.write_lock
"""

import statistics
import tempfile
import time

from tests.support.clubs import DirectClub
from tests.support.services import Postgres
from yachtclub.play import turns
from yachtclub.rules import YACHT
from yachtclub.settings import Settings
from yachtclub.store import presence

MATCHES = 100


def locked_milliseconds(club, number):
    """Two players queue and are paired, and the match ends. Its other moves take no lock."""

    def timed(work, *arguments):
        started = time.perf_counter()
        club.write(work, *arguments)
        return (time.perf_counter() - started) * 1000

    def end(tx, game):
        before = club.ledger.load(tx, game.id, lock=True)
        club.ledger.save(tx, before, before._replace(game=game))

    players = club.sign_up(f"a{number}", f"b{number}")
    club.write(presence.beat_server, "server")
    for player in players:
        club.write(presence.connect, player, "server", player, "session")
    pairing = sum(timed(club.matchmaking.join, player, player, YACHT) for player in players)
    game = club.read(club.ledger.load_open, players[0])[0].game
    while not game.ended:
        game = turns.finish_turn(club.library, game, "easy", "player")
    return pairing + timed(end, game)


def main():
    with Postgres(durable=True) as postgres, tempfile.TemporaryDirectory() as folder:
        url = postgres.new_database()
        with DirectClub(Settings(database_url=url, cache_dir=folder, secret_key="k" * 32)) as club:
            median = statistics.median(locked_milliseconds(club, n) for n in range(MATCHES))
    print(f"{median:.1f} ms a match: at most {1000 / median:.0f} matches a second")


if __name__ == "__main__":
    main()
