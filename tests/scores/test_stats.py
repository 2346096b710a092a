"""Stats over games with chosen dice, whose totals are worked out in the comments."""

import pytest

from tests.support.players import ok, worst_action
from tests.support.tables import LargeMatch
from yachtclub.friends import friendships
from yachtclub.games.kinds import KINDS
from yachtclub.games.table import Match, Seat, Table, new_game
from yachtclub.results import history
from yachtclub.rules import YACHT, Game, Leave, Move, Position, Roll, Score
from yachtclub.scores import stats

# In sheet order: 63 and the bonus, then 26 + 25 + 28 + 15 + 30 + 50.
GREAT = "11123 22213 33312 44412 55512 66612 66554 66661 66655 12346 23456 44444"
GREAT_TOTAL = 272
# 1 + 2 + 3 + 4 + 0 + 6, then 16 + 0 + 0 + 15 + 0 + 0.
POOR = " ".join(["12346"] * 12)
POOR_TOTAL = 47


def played(*sheets):
    """A completed game in which each seat rolls its dice once a turn, in sheet order."""
    start = position = Position.opening(YACHT, len(sheets))
    moves = []
    for turn, category in enumerate(YACHT.category_ids):
        for seat, sheet in enumerate(sheets):
            dice = tuple(map(int, sheet.split()[turn]))
            position = position.roll((), dice).score(category)
            moves += [Move(Roll(), seat, "player", dice), Move(Score(category), seat, "player")]
    return Game(new_game(start).id, bytes(32), start, position, tuple(moves), ended="completed")


def conclude(services, game, kind_id, user_ids):
    """A seat with no user id is the CPU's, at the level `hard`."""
    kind, repository = KINDS[kind_id], services.repository
    seats = tuple(Seat(id, "name") if id else Seat(cpu="hard") for id in user_ids)
    match = (
        Match.new(1000, seats=2).changed(arrived=(0, 1))
        if kind.mode in ("random", "room")
        else None
    )
    finished = Table(game, kind, seats, match=match)
    if kind.stored:
        opening = finished._replace(game=Game.starting_at(game.id, game.start, game.secret))
        services.write(repository.add, opening, game.id)
        services.write(repository.save, opening, finished)
    else:
        services.write(repository.archive, finished._replace(owner=user_ids[0]), user_ids[0])


def test_stats_agree_with_totals_worked_out_independently(services):
    me, friend, stranger = services.sign_up("me", "friend", "stranger")
    services.write(friendships.ask, me, friend)
    services.write(friendships.ask, friend, me)
    two_seats = Position.opening(YACHT, 2)
    for game, kind, user_ids in [
        (played(GREAT, POOR), "room", [me, friend]),
        (played(POOR), "ranked_solo", [me]),
        (played(POOR, GREAT), "rated_random", [stranger, me]),
        (new_game(two_seats).play(Leave("void")), "rated_random", [me, stranger]),
        (new_game(two_seats).play(Leave(), seat=1), "rated_random", [me, friend]),
        (played(POOR, POOR), "room", [friend, me]),
        (played(POOR, GREAT), "cpu", [me, None]),
        (played(GREAT), "solo_practice", [me]),
        (played(GREAT, POOR), "cpu", [me, None]),
    ]:
        conclude(services, game, kind, user_ids)

    report = services.read(stats.report, me, "yacht", None)
    totals = [GREAT_TOTAL, POOR_TOTAL, GREAT_TOTAL, POOR_TOTAL, POOR_TOTAL, GREAT_TOTAL]
    assert {
        "games": 7,
        "completed": 6,
        "wins": 4,
        "draws": 1,
        "losses": 1,
        "streak": 1,
        "best_streak": 3,
        "best": GREAT_TOTAL,
        "mean": (GREAT_TOTAL + POOR_TOTAL) / 2,
        "bonus_rate": 0.5,
        "five_alike_rate": 0.5,
        "faces": [3 * (GREAT + POOR).count(face) for face in "123456"],
        "friends": [{"id": friend, "name": "friend", "wins": 2, "draws": 1, "losses": 0}],
        "levels": [{"level": "hard", "wins": 1, "draws": 0, "losses": 1}],
    }.items() <= report.items()
    assert [point["total"] for point in report["trend"]] == totals
    assert (report["categories"]["sixes"], report["categories"]["yacht"]) == (12, 25)
    assert {b["low"]: b["count"] for b in report["histogram"] if b["count"]} == {40: 3, 270: 3}
    assert report["rating"]["games"] == 2

    in_rooms = services.read(stats.report, me, "yacht", "room")
    assert (in_rooms["games"], in_rooms["wins"], in_rooms["friends"][0]["wins"]) == (2, 1, 1)
    assert services.read(stats.report, me, "yawn", None)["games"] == 0
    assert len(services.read(history.page, services.repository, me, None, None, None)["games"]) == 9


@pytest.mark.parametrize("held", [(), (0, 1, 2)])
def test_a_held_die_is_not_counted_as_coming_up_again(services, held):
    (me,) = services.sign_up("me")
    game = new_game(Position.opening(YACHT)).play(Roll()).play(Roll(held)).play(Leave("abandoned"))
    conclude(services, game, "ranked_solo", [me])
    assert sum(services.read(stats.report, me, "yacht", "solo")["faces"]) == 10 - len(held)


def test_a_room_of_two_counts_against_its_cpus_level_and_a_larger_one_does_not(server):
    player = server.player()
    for cpus in (["hard"], ["easy", "normal"]):
        LargeMatch([player], cpus).play()
    (pair,) = [
        past for past in ok(player.get("/api/history"))["games"] if len(past["players"]) == 2
    ]
    record = {"wins": "win", "draws": "draw", "losses": "loss"}
    expected = {"level": "hard"} | {key: int(pair["outcome"] == way) for key, way in record.items()}
    for mode in ("all", "room"):
        assert ok(player.get(f"/api/stats?ruleset=yacht&mode={mode}"))["levels"] == [expected]


def test_the_leaderboards_best_leaves_out_deals_and_lists_have_one_order(site):
    player = site.player()
    ranked = player.finish(player.start(), worst_action)
    attempt = player.finish(player.attempt(player.challenge()["deals"][0]))
    totals = [state["game"]["players"][0]["total"] for state in (ranked, attempt)]
    stats = ok(player.get("/api/stats?ruleset=yacht&mode=solo"))
    assert (stats["ranked_best"], stats["best"]) == (totals[0], max(totals))

    begun = [
        player.start(),
        player.attempt(player.challenge()["deals"][0]),
        player.start("solo", "yawn"),
    ]
    player.move(begun[0])
    listed = [game["id"] for game in ok(player.get("/api/games"))["games"]]
    assert listed == [state["game"]["id"] for state in reversed(begun)]
    boards = [entry["board"] for entry in ok(player.get("/api/me/export"))["boards"]]
    assert boards == sorted(boards)
