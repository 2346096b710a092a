"""Kills the server again and again under every sort of stored game, and counts what is lost.

uv run python -m tests.benchmarks.crashes [--kills 1000] [--database postgresql]
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from tests.benchmarks.load import running_site
from tests.support.audit import assert_ratings_follow_from_games, assert_records_follow_from_games
from tests.support.days import DaysGame
from tests.support.deals import pass_midnight
from tests.support.players import ok
from tests.support.push_service import PushService
from tests.support.servers import eventually
from tests.support.tournaments import Tournament
from tests.support.traffic import Traffic
from yachtclub.rules import RULESETS
from yachtclub.strategy import Library

# A push that dies with its server is sent again after 12 s, and may die again.
PUSH_SECONDS = 120


class Party:
    """Plays its open games over HTTP, and calls `begin` when it has none."""

    def __init__(self, site, size):
        self.site, self.players = site, site.players(size)
        self.everyone = list(self.players)
        self.seen = []
        self.wants_more = True

    def run(self):
        while True:
            try:
                if not sum(map(self._play_turn, self.players)):
                    if not self.wants_more:
                        return
                    self.begin()
            except httpx.TransportError:
                time.sleep(0.02)

    def _play_turn(self, player):
        games = ok(player.get("/api/games"))["games"]
        for game in games:
            self.seen.append(game)
            while not game["ended"] and game["players"][game["turn"]]["user"] == player.id:
                self.seen.append(game := player.move({"game": game})["game"])
        return len(games)


class LargeTable(Party):
    def __init__(self, site):
        super().__init__(site, 4)
        for guest in self.players[1:]:
            self.players[0].befriend(guest)

    def begin(self):
        host, *guests = self.players
        room_id = host.open_room(seats=6)
        for level in ("easy", "hard"):
            ok(host.post(f"/api/rooms/{room_id}/cpu", json={"level": level}))
        for guest in guests:
            ok(guest.join(room_id))


class Challenge(Party):
    def __init__(self, site):
        super().__init__(site, 2)
        self._open = None

    def begin(self):
        if self._open:
            ok(self.players[0].post(f"/api/challenges/{self._open['id']}/close"))
        self._open = self.players[0].challenge()
        for player in self.players:
            self.seen.append(player.attempt(self._open["deals"][0])["game"])


class Daily(Party):
    def __init__(self, site):
        super().__init__(site, 0)

    def begin(self):
        player = self.site.player()
        self.players, self.everyone = [player], [*self.everyone, player]
        self.seen.append(player.attempt(player.today()["deal"])["game"])


class Hall(Party):
    def __init__(self, site):
        super().__init__(site, 3)

    def _tournament(self):
        listed = ok(self.players[0].get("/api/tournaments"))["tournaments"]
        id = next((each["id"] for each in listed if each["status"] != "finished"), None)
        return id and Tournament(self.site, self.players[0], id=id)

    def begin(self):
        tournament = self._tournament() or Tournament(self.site, self.players[0])
        for player in self.players:
            tournament.try_join(player)
        tournament.host.post(f"{tournament.path}/start")

    def _play_turn(self, player):
        tournament = self._tournament()
        if not tournament or (state := tournament.read(player))["status"] == "waiting":
            return 0
        if state["phase"] != "round":
            tournament.run_out("break")
            time.sleep(0.05)
            return 1
        game = player.game(state["game"])["game"]
        while not game["ended"] and game["round"] <= state["round"]:
            self.seen.append(game := player.move({"game": game})["game"])
        return 1


class OverDays(Party):
    """Nobody takes a turn until they have been told of it."""

    def __init__(self, site, push_service):
        super().__init__(site, 2)
        self.pushes = Counter()
        self._devices = {player: push_service.subscribe(player) for player in self.players}

    def begin(self):
        DaysGame(self.site, *self.players)

    def _play_turn(self, player):
        games = ok(player.get("/api/games"))["games"]
        for game in games:
            if game["players"][game["turn"]]["user"] != player.id:
                continue
            if game["version"] and game["dice"] is None:
                self._wait_for_push(player)
            while not game["ended"] and game["players"][game["turn"]]["user"] == player.id:
                self.seen.append(game := player.move({"game": game})["game"])
        return len(games)

    def _wait_for_push(self, player):
        give_up = time.monotonic() + PUSH_SECONDS
        while not self._devices[player].unread and time.monotonic() < give_up:
            time.sleep(0.05)
        self.pushes["arrived" if self._devices[player].unread else "lost"] += 1
        for other in self._devices.keys() - {player}:
            self._devices[other].unread.clear()


def count_lost(site, views):
    """Asked while no server runs, so that no resend can have made up for a lost move."""
    seen = {}
    for view in views:
        seen[view["id"]] = max(view["version"], seen.get(view["id"], 0))
    ids = ", ".join(f"'{id}'" for id in seen) or "''"
    stored = dict(site.sql(f"SELECT id, moves FROM games WHERE id IN ({ids})"))
    return sum(
        max(0, version - len(stored[id].split())) if id in stored else 1 + version
        for id, version in seen.items()
    )


def audit(site, party):
    """Every view that was shown is in its game's replay, and every total follows from the games."""
    views = {}
    for view in party.seen:
        views.setdefault(view["id"], []).append(view)
    for game_id, shown in views.items():
        reader = next(p for p in party.everyone if p.id in {s["user"] for s in shown[0]["players"]})
        replayed = ok(reader.post(f"/api/games/{game_id}/replay"))["views"]
        assert replayed[-1]["ended"] == "completed"
        for view in shown:
            then = replayed[view["version"]]
            assert (then["dice"], then["turn"]) == (view["dice"], view["turn"])
    for player in party.everyone:
        assert_records_follow_from_games(site, player)
    return len(views)


def reveal_deals(site):
    pass_midnight(site)
    site.sql("UPDATE deals SET closes_at = 0")
    eventually(lambda: not site.sql("SELECT id FROM deals WHERE NOT revealed AND closes_at = 0"))
    scores = "SELECT a.score, s.total FROM attempts a JOIN seats s ON s.game_id = a.game_id"
    assert all(score == total for score, total in site.sql(scores))


def wait_for_play(seer, views):
    goal = len(seer.seen) + views
    eventually(lambda: len(seer.seen) >= goal, seconds=90)


def crash(site, push_service, kills):
    over_days = OverDays(site, push_service)
    parties = [LargeTable(site), Challenge(site), Daily(site), Hall(site), over_days]
    rng, lost, checked = random.Random(0), 0, Counter()

    def news(seer):
        fresh = seer.seen[checked[seer] :]
        checked[seer] += len(fresh)
        return [each.get("game", each) for each in fresh]

    with ThreadPoolExecutor(len(parties)) as threads, Traffic(site) as traffic:
        runs = [threads.submit(party.run) for party in parties]
        seers = [*parties, *traffic.regulars]
        quick = [seer for seer in seers if seer is not over_days]
        try:
            for number in range(1, kills + 1):
                wait_for_play(rng.choice(quick), rng.randint(1, 6))
                time.sleep(rng.uniform(0, 0.05))
                for server in site.servers:
                    server.kill()
                lost += count_lost(site, [view for seer in seers for view in news(seer)])
                if number % 100 == 0:
                    print(f"{number} kills, {lost} moves lost", flush=True)
                for server in site.servers:
                    server.launch()
                for server in site.servers:
                    server.wait_until_up()
                assert not any(run.done() and run.result() is None for run in runs)
        finally:
            for party in parties:
                party.wants_more = False
    for run in runs:
        run.result()
    reveal_deals(site)
    games = {type(party).__name__: audit(site, party) for party in parties}
    assert_ratings_follow_from_games(site, [regular.player for regular in traffic.regulars])
    stored = site.sql("SELECT moves FROM games")
    moves = sum(len(written.split()) for (written,) in stored)
    print(f"{kills} kills, {len(stored)} games ({games}, the rest random matches), {moves} moves")
    print(f"{lost} moves that a player had seen were lost; pushes: {dict(over_days.pushes)}")
    return lost + over_days.pushes["lost"]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--database", default="sqlite", choices=["sqlite", "postgresql"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary, PushService() as push_service:
        folder = Path(temporary)
        for ruleset in RULESETS.values():
            Library(folder / "tables").outlook(ruleset)
        where = (arguments.database, folder, folder / "tables")
        with running_site(*where, forked=True, push_origins=push_service.origin) as (site, _):
            sys.exit(1 if crash(site, push_service, arguments.kills) else 0)


if __name__ == "__main__":
    main()
