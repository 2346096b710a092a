"""What stays true after a restored backup, a lost key, or a clock that steps back."""

import shutil

import pytest
from sqlalchemy import text

from tests.support.deals import page_of, pass_midnight, results, total
from tests.support.players import Match, ok, refusal
from tests.support.servers import eventually
from tests.support.sites import Site
from yachtclub.clock import HOUR, MINUTE, SECOND, now_ms
from yachtclub.games.verification import verify
from yachtclub.store import Database, Tx, database
from yachtclub.store.backup import back_up
from yachtclub.store.engine import open_engine


def history(player):
    return ok(player.get("/api/history"))["games"]


def test_games_at_a_deal_that_a_backup_lacks_reach_the_history_and_the_export(new_server, tmp_path):
    server, restored = new_server(secret_key="a" * 32), new_server(start=False, secret_key="a" * 32)
    player, guest = server.player("はなこ"), server.guest()
    restored.settings["data_dir"].mkdir()
    back_up(open_engine(server.database_url), tmp_path / "backup")
    shutil.copy(tmp_path / "backup", restored.settings["data_dir"] / "demo.sqlite3")
    challenge = player.challenge(games=3)
    as_guest = guest.move(guest.attempt(challenge["deals"][1], rival="easy"))
    ok(player.post(f"/api/challenges/{challenge['id']}/close"))
    practice = player.attempt(challenge["deals"][0], practice=True, rival="hard")

    player = restored.start().player("はなこ")
    played = [player.finish(practice), player.finish(ok(player.try_claim(as_guest)))]
    assert [past["total"] for past in history(player)] == [total(each) for each in played[::-1]]
    files = ok(player.get("/api/me/export"))["games"]
    assert [verify(file).id for file in files] == [each["game"]["id"] for each in played]

    # Release 2 stored such a game without its deal.
    Site([restored]).sql("DELETE FROM deals WHERE id = :id", id=challenge["deals"][0]["id"])
    export = ok(player.get("/api/me/export"))
    assert (len(history(player)), len(export["games"])) == (2, 1)
    assert [lost["total"] for lost in export["lost_games"]] == [total(played[0])]
    game_id = practice["game"]["id"]
    ok(player.post(f"/api/games/{game_id}/state", json={"token": played[0]["token"]}))
    assert verify(player.game(game_id)).ended == "completed"


def test_a_lost_key_takes_only_live_games_and_dice(new_server, empty_database):
    server = new_server(database_url=empty_database, secret_key="a" * 32)
    site, player, other = Site([server]), server.player(), server.player()
    player.befriend(other)
    yesterday = player.today()["deal"]
    finished = [player.finish(player.attempt(yesterday, rival="hard"))]
    live = [other.attempt(yesterday), player.start()]
    pass_midnight(site)
    today, scored, unscored = player.today()["deal"], player.challenge(), player.challenge()
    finished += [
        player.finish(player.attempt(deal, rival="master")) for deal in (today, scored["deals"][0])
    ]
    finished += [other.finish(other.attempt(scored["deals"][0], rival=finished[-1]["game"]["id"]))]
    live += [other.move(other.attempt(deal)) for deal in (today, unscored["deals"][0])]

    def records():
        paths = ("history", "stats?ruleset=yacht", "stats/accuracy?ruleset=yacht")
        return (
            [ok(each.get(f"/api/{path}")) for path in paths for each in (player, other)],
            [results(player, deal)["standings"] for deal in (yesterday, today)],
            page_of(player, scored)["standings"],
            [player.today()[field] for field in ("streak", "attempt")],
        )

    before = records()
    server.stop()
    server.settings["secret_key"] = "b" * 32
    told = server.command("reseal", "--discard-unreadable").stdout
    server.start()

    counts = [line.rpartition(": ")[2] for line in told.splitlines() if line[0] != " "]
    assert counts[:5] == ["4", "4", "2", "1", "1"]
    assert all(state["game"]["id"] in told for state in live + finished)
    assert records() == before
    export = ok(player.get("/api/me/export"))
    assert [(lost["id"], lost["total"]) for lost in export["lost_games"]] == [
        (state["game"]["id"], total(state)) for state in finished[:3]
    ]
    review = player.post(f"/api/games/{finished[1]['game']['id']}/review")
    assert (
        refusal(review) == refusal(other.try_deal(yesterday, practice=True)) == (410, "dice_lost")
    )
    assert page_of(player, scored)["closed"]
    for deal in (today, unscored["deals"][0]):
        again = other.finish(other.attempt(deal, rival="hard"))
        assert again["game"]["commitment"] != deal["commitment"]
    assert ": 0" in server.command("reseal", "--discard-unreadable").stdout.splitlines()[0]


def test_sqlites_time_steps_back_only_when_it_is_set(monkeypatch, tmp_path):
    opened = Database(f"sqlite:///{tmp_path}/clock.sqlite3", publish=print)
    before = opened.now()
    monkeypatch.setattr(database, "now_ms", lambda: before - HOUR)
    assert opened.now() >= before
    with opened.engine.connect() as connection:
        opened.set_clock(Tx(connection, before))
    assert opened.now() < before - HOUR + MINUTE


@pytest.mark.parametrize(
    ("empty_database", "restarts"),
    [("sqlite", False), ("sqlite", True), ("postgresql", True)],
    indirect=["empty_database"],
)
def test_a_turn_keeps_its_length_when_the_clock_steps_back(new_server, empty_database, restarts):
    server = new_server(database_url=empty_database, secret_key="a" * 32)
    site, host = Site([server]), server.player()
    match = Match.in_room(server.player(), server.player())
    match.move()
    room_id = host.open_room()
    if restarts:
        server.kill()
    # As the rows stand once the clock has gone back an hour.
    with site.transaction() as connection:
        for table, time in (("servers", "beat_at"), ("games", "deadline"), ("rooms", "expires_at")):
            connection.execute(text(f"UPDATE {table} SET {time} = {time} + {HOUR}"))
    if restarts:
        server.start()

    def left():
        state = match.players[0].game(match.id)
        return state["game"]["deadline"] - state["now"]

    eventually(lambda: left() <= MINUTE + SECOND)
    assert left() > 0
    assert 0 < ok(host.get(f"/api/rooms/{room_id}"))["expires_at"] - now_ms() < HOUR
