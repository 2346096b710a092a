"""A site with one of everything, and the samples of it that later releases must open.

uv run python -m tests.formats.samples FOLDER    writes a sample of today's formats
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select, text

from tests.support.days import DaysGame
from tests.support.nicknames import by_nickname, friend_link
from tests.support.offline import device_game
from tests.support.players import RESIGN, Match, ok, timeless
from tests.support.servers import Server
from tests.support.tables import LargeMatch
from tests.support.tournaments import Tournament
from tests.support.training import answer, next_puzzle, options
from yachtclub.resources import MIGRATIONS
from yachtclub.store.engine import migrating, open_engine

KEY = "the-key-of-the-format-samples"
PLAYER, FRIEND = "𠮷田", "ﾊﾟﾝﾀﾞ"


def populate(server):
    """Returns what PLAYER is shown, with their tokens. They are left in a match with FRIEND."""
    player, friend = server.player(PLAYER), server.player(FRIEND)
    _play_matches(server, player, friend)
    solo = player.finish(player.start())["game"]["id"]
    player.move(player.start(ruleset="yawn"))
    player.move(player.start(ruleset="yawn"))

    def token_games():
        yield player.start("cpu", "yawn", level="easy")
        yield player.start("cpu", level="hard", practice=True)
        yield player.start("local", players=['"太郎"\\', "CPU（ふつう）"])
        yield player.start("local", practice=True)
        yield player.start("solo", practice=True)
        yield ok(player.post(f"/api/games/{solo}/retry", json={"version": 5}))

    for started in token_games():
        player.finish(started)
    player.move(player.start("cpu"), RESIGN)
    ok(player.get("/api/stats/accuracy?ruleset=yacht"))
    guest = server.guest()
    saved = [guest.move(state) for state in (*token_games(), guest.start(), guest.start("cpu"))]
    newer_routes, transfer_codes = [], {}
    if not server.tree:
        LargeMatch([player, friend, leaver := server.player("leaver")], ["easy"]).play_without(
            leaver
        )
        saved.append(
            guest.move(guest.start("local", players=["母", {"cpu": "hard"}, "子"]), RESIGN)
        )
        saved += [
            guest.move(guest.start(rival=solo)),
            _play_deals(server, player, friend, newer_routes),
        ]
        relative = _play_with_a_relative(server, player, newer_routes)
        transfer_codes[relative.name] = ok(relative.post("/api/me/transfer-code"))["code"]
        for puzzle in (next_puzzle(player), next_puzzle(player, source="mistakes")):
            ok(answer(player, puzzle, options(player, puzzle)[0]["action"]))
            newer_routes.append(f"/api/puzzles/{puzzle['id']}")
        newer_routes.append("/api/stats/leaks?ruleset=yacht")
    live = Match.random(player, friend)
    live.move()
    live.move({"type": "roll", "held": [0, 3], "salt": "9f2c"})
    return {
        "secret_key": KEY,
        "player": PLAYER,
        "replies": _replies(player, newer_routes),
        "sealed": [{"game": state["game"], "token": state["token"]} for state in saved],
        "transfer_codes": transfer_codes,
    }


def _play_matches(server, player, friend):
    """Won, lost, void and played again, and some against a player who then deletes the account."""
    leaver = server.player("=1+1")
    player.befriend(friend)
    player.move(ok(player.join(friend.open_room())), RESIGN)
    rated = Match.random(player, friend)
    rated.finish()
    for socket in rated.sockets:
        socket.send("rematch", game=rated.id)
    Match(*rated.sockets).move(RESIGN)
    Match.in_room(player, friend, ruleset="yawn", clock="slow").finish()
    for loser in (player, leaver):
        match = Match.random(player, leaver)
        match.move(RESIGN, by=match.sockets[match.players.index(loser)])
    ok(leaver.delete("/api/me"))
    ok(player.put(f"/api/blocks/{server.player('blocked').id}"))


def _play_deals(server, player, friend, routes):
    """Release 1 has none. Adds the routes that show them, and returns a practice game's token."""
    challenge, guest = player.challenge(title="𠮷田杯", games=3), server.guest()
    first, second, _ = challenge["deals"]
    record = friend.finish(friend.attempt(first))["game"]["id"]
    player.finish(player.attempt(first, rival=record))
    ok(player.try_claim(guest.finish(guest.attempt(second, rival="hard"))))
    ok(player.post(f"/api/challenges/{challenge['id']}/close"))
    ok(player.post(f"/api/challenges/{challenge['id']}/again"))
    routes += [f"/api/deals/{deal['id']}" for deal in challenge["deals"]]
    return guest.move(guest.attempt(first, practice=True, rival=record))


def _play_with_a_relative(server, player, routes):
    """A tournament, games over days and a score pad. Returns the relative's nickname account."""
    relative = by_nickname(server, friend_link(player), "おばあちゃん")
    tournament = Tournament(server, player, player, relative).start()
    tournament.finish(player)
    routes.append(tournament.path)
    DaysGame(server, player, relative).finish()
    DaysGame(server, player, relative).take_turn()
    path, played = device_game(["母", "子"], rolled_by="hand", owner=player.id)
    ok(player.put(path, json=played))
    return relative


def _replies(player, more_routes):
    routes = ["/api/me", "/api/history", "/api/history?mode=cpu", *more_routes]
    for ruleset in ("yacht", "yawn"):
        kinds = ("stats", "stats/accuracy", "leaderboard", "ratings")
        routes += [f"/api/{kind}?ruleset={ruleset}" for kind in kinds]
    replies = {route: ok(player.get(route)) for route in routes}
    for reply in replies.values():
        for of_this_run in ("now", "link"):
            reply.pop(of_this_run, None)
    ids = [past["game"] for past in replies["/api/history"]["games"]]
    for id in ids + [game["id"] for game in ok(player.get("/api/games"))["games"]]:
        whole = player.game(id)
        replies[f"/api/games/{id}"] = {"game": timeless(whole["game"]), "moves": whole["moves"]}
    return replies


def assert_opens_whole(player, expected):
    for route, reply in expected["replies"].items():
        if route.startswith("/api/history"):
            reply = reply | {"games": [_corrected(past) for past in reply["games"]]}
        if route.startswith("/api/stats/leaks"):
            reply = _without_wording(reply)
        assert _known(ok(player.get(route)), reply) == reply, route
    for saved in expected["sealed"]:
        route = f"/api/games/{saved['game']['id']}/state"
        game = ok(player.post(route, json={"token": saved["token"]}))["game"]
        assert _known(game, saved["game"]) == saved["game"]
        assert player.finish(saved)["game"]["ended"] == "completed"


def _corrected(past):
    """Without the fields that `players` repeats. A shared device's first seat is nobody's own."""
    past = {name: value for name, value in past.items() if not name.startswith("opponent")}
    return past | {"outcome": None} if past["mode"] == "local" else past


def _without_wording(value):
    """A habit's name and advice are not stored, and may be put better."""
    if isinstance(value, dict):
        return {k: _without_wording(v) for k, v in value.items() if k not in ("name", "advice")}
    return list(map(_without_wording, value)) if isinstance(value, list) else value


def _known(actual, expected):
    """`actual` without the fields that later releases have added."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {key: _known(actual[key], expected[key]) for key in expected.keys() & actual.keys()}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return list(map(_known, actual, expected))
    return actual


def restore(sample, url):
    """Fills an empty database of either kind with a sample's rows, at the sample's migration."""
    source, target, tables = create_engine("sqlite://"), open_engine(url), MetaData()
    with source.connect() as rows, migrating(target) as connection:
        rows.connection.executescript((sample / "database.sql").read_text(encoding="utf-8"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, rows.scalar(text("SELECT version_num FROM alembic_version")))
        tables.reflect(connection)
        for table in tables.sorted_tables:
            found = rows.execute(select(table)).mappings().all()
            if found and table.name != "alembic_version":
                connection.execute(table.insert(), found)
        if target.name == "postgresql":
            connection.execute(text("SELECT setval('results_id_seq', max(id)) FROM results"))
    source.dispose()
    target.dispose()


def main(sample):
    with tempfile.TemporaryDirectory() as temporary:
        with Server(Path(temporary), Path(temporary), secret_key=KEY, turn_seconds=600) as server:
            expected = populate(server)
        with closing(sqlite3.connect(server.database_url.removeprefix("sqlite:///"))) as database:
            dump = "\n".join(database.iterdump())
    sample.mkdir(exist_ok=True)
    (sample / "database.sql").write_text(dump + "\n", encoding="utf-8")
    (sample / "expected.json").write_text(
        json.dumps(expected, ensure_ascii=False), encoding="utf-8"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
