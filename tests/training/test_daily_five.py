"""今日の5問."""

from datetime import date, timedelta

from tests.support.players import ok
from tests.support.review import play_ranked
from tests.support.training import answer, daily_five, options


def read(player, ruleset="yacht"):
    return ok(player.get("/api/daily-five", params={"ruleset": ruleset}))


def solve(player, id, rank=0):
    puzzle = ok(player.get(f"/api/puzzles/{id}"))["puzzle"]
    ok(answer(player, puzzle, options(player, puzzle)[rank]["action"]))


def ids_of(day):
    return [each["id"] for each in day["puzzles"]]


def test_due_drills_come_first_and_five_answers_a_day_make_a_streak(site):
    player = site.player()

    def pass_a_day():
        own = "SELECT DISTINCT day FROM daily_puzzles WHERE user_id = :id ORDER BY day"
        for (day,) in site.sql(own, id=player.id):
            earlier = str(date.fromisoformat(day) - timedelta(days=1))
            move = "UPDATE daily_puzzles SET day = :earlier WHERE day = :day AND user_id = :id"
            site.sql(move, earlier=earlier, day=day, id=player.id)

    play_ranked(player)
    ok(player.get("/api/stats/puzzles?ruleset=yacht"))
    drills = [id for (id,) in site.sql("SELECT id FROM mistakes WHERE user_id = :u", u=player.id)]
    for id in drills[2:]:
        site.sql("UPDATE mistakes SET due_at = NULL WHERE id = :id", id=id)
    assert read(player)["puzzles"] == []
    ids = ids_of(daily_five(player))
    assert (set(ids[:2]), len(set(ids)), ids_of(daily_five(player))) == (set(drills[:2]), 5, ids)

    solve(player, ids[0], rank=-1)
    for id in ids[:4]:
        solve(player, id)
    assert [each["correct"] for each in read(player)["puzzles"]] == [False, True, True, True, None]
    assert read(player)["streak"] == 0
    solve(player, ids[4])
    assert (read(player)["streak"], read(player, "yawn")["streak"]) == (1, 1)

    pass_a_day()
    assert read(player)["streak"] == 1
    for id in ids_of(daily_five(player)):
        assert id not in ids[2:]
        solve(player, id)
    assert read(player)["streak"] == 2
    pass_a_day()
    pass_a_day()
    assert read(player)["streak"] == 0


def test_guests_get_the_same_five_and_nothing_is_stored(server):
    first, second = (daily_five(server.guest()) for _ in range(2))
    assert (first, len(set(ids_of(first)))) == (second, 5)
    solve(server.guest(), ids_of(first)[0])
    assert daily_five(server.guest()) == first
