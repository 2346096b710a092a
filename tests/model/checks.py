"""Works out from the games alone what every copy of them should say, and compares."""

from collections import Counter

import pytest

from tests.support.deals import results
from tests.support.players import ok
from yachtclub.games.verification import verify


def check(world, accounts):
    for account in accounts:
        played = {g.id: g for g in world.games if account in g.seats and g.finished_as}
        check_history(account, played)
        check_stats(account, played.values())
        check_export(world, account, played)
        check_streak(world, account)
        check_turns(world, account)
    check_leaderboard(world)
    check_day(world)
    for challenge in world.challenges[-3:]:
        check_standings(world, challenge)


def check_history(account, played):
    rows, before = [], {}
    while before is not None:
        page = ok(account.client.get("/api/history", params=before))
        rows += page["games"]
        before = page["next"] and {"before": page["next"]}
    assert sorted(row["game"] for row in rows) == sorted(played)
    times = [row["finished_at"] for row in rows]
    assert times == sorted(times, reverse=True)
    for row in rows:
        game = played[row["game"]]
        view, seat = game.finished_as, game.seats[account]
        assert [(each["total"], each["place"]) for each in row["players"]] == [
            (each["total"], each["place"]) for each in view["players"]
        ]
        assert (row["seat"], row["counted"]) == (seat, _counts(game))
        assert row["ending"]["outcome"] == view["players"][seat]["ending"]["outcome"]
        if view["match"] and view["ended"] != "void":
            assert row["ending"]["cause"] in _causes(game, seat)
        for other, number in game.seats.items():
            gone = other.banned or other.deleted
            assert (row["players"][number]["user"] is None) == gone or not game.counts
            assert not gone or row["players"][number]["name"] != other.name


def _causes(game, seat):
    """What may be said, from what the players did. A banned one may have been deleted since."""
    ways, count = game.ways_out, len(game.finished_as["players"])
    way = ways.get(seat) or (count == 2 and ways.get(1 - seat))
    if way:
        return {way, "deleted"} if way == "banned" else {way}
    return {"others_left" if len(ways) == count - 1 else "completed"}


def _counts(game):
    return game.counts and game.finished_as["ended"] != "void"


def _score(game, seat=0):
    """None unless the player completed the sheet."""
    view = game.finished_as
    completed = view and view["ended"] == "completed" and not view["players"][seat]["left"]
    return view["players"][seat]["total"] if completed else None


def check_stats(account, played):
    counted = [(game, game.seats[account]) for game in played if _counts(game)]
    scores = [score for game, seat in counted if (score := _score(game, seat)) is not None]
    duels = [(game.finished_as["players"], seat) for game, seat in counted]
    duels = [(both, both[seat]["ending"]["outcome"]) for both, seat in duels if len(both) == 2]
    outcomes = Counter(outcome for _, outcome in duels)
    stats = ok(account.client.get("/api/stats?ruleset=yacht"))
    assert (stats["games"], stats["completed"]) == (len(counted), len(scores))
    assert [stats[key] for key in ("wins", "draws", "losses")] == [
        outcomes[key] for key in ("win", "draw", "loss")
    ]
    assert stats["best"] == max(scores, default=None)
    assert not scores or stats["mean"] == pytest.approx(sum(scores) / len(scores), abs=0.06)
    assert len(stats["trend"]) == min(len(scores), 50)
    against_the_cpu = sum(
        level[key] for level in stats["levels"] for key in ("wins", "draws", "losses")
    )
    assert against_the_cpu == sum(
        bool(outcome) for both, outcome in duels if any(each["cpu"] for each in both)
    )


def check_export(world, account, played):
    files = ok(account.client.get("/api/me/export"))["games"]
    assert sorted(file["game"]["id"] for file in files) == sorted(played)
    for file in files:
        view = played[file["game"]["id"]].finished_as
        assert _sheets(file["game"]) == _sheets(view)
        if file["game"]["secret"] and view["id"] not in world.verified:
            assert list(verify(file).position.totals) == [each["total"] for each in view["players"]]
            check_result(account, view)
            world.verified.add(view["id"])


def check_result(account, view):
    if view["winners"] and view["rolls"]:
        result = ok(account.client.post(f"/api/games/{view['id']}/result"))
        for figures, player in zip(result["players"], view["players"], strict=True):
            assert view["ended"] != "completed" or figures["total"] == player["total"]


def _sheets(view):
    return [player["sheet"] for player in view["players"]]


def check_streak(world, account):
    streak = 0
    for day in reversed(world.days):
        (game,) = day.attempts.get(account, [None])
        if game and _score(game) is not None:
            streak += 1
        elif day is not world.days[-1] or (game and game.finished_as):
            break
    assert account.client.today()["streak"] == streak


def check_turns(world, account):
    over_days = [g for g in world.games if g.view["match"] and g.view["match"]["over_days"]]
    own = {
        g.id for g in over_days if not g.view["ended"] and g.seats.get(account) == g.view["turn"]
    }
    assert set(ok(account.client.get("/api/awaited"))["turns"]) == own


def _shown(world):
    return [account for account in world.accounts if not account.banned]


def _meets_strangers(account):
    return account.transfer_code is None


def check_leaderboard(world):
    best = {}
    for account in filter(_meets_strangers, _shown(world)):
        ranked = [game for game in world.games if account in game.seats and game.view["ranked"]]
        if scores := [score for score in map(_score, ranked) if score is not None]:
            best[account.id] = max(scores)
    entries = ok(world.admin.get("/api/leaderboard?ruleset=yacht"))["entries"]
    assert {entry["user"]: entry["score"] for entry in entries} == best


def _ranked_scores(world, contest):
    scores = {}
    for account in _shown(world):
        each = [_score(game) for game in contest.attempts.get(account, [])]
        if len(each) == len(contest.deals) and None not in each and account not in contest.unranked:
            scores[account] = sum(each)
    return scores


def check_day(world):
    histogram = results(world.admin, world.days[-1].deals[0])["histogram"]
    scores = _ranked_scores(world, world.days[-1])
    expected = Counter(scores[account] for account in filter(_meets_strangers, scores))
    assert {each["score"]: each["count"] for each in histogram} == expected


def check_standings(world, challenge):
    maker = challenge.maker
    expected = {
        account.id: score
        for account, score in _ranked_scores(world, challenge).items()
        if maker.deleted or not world.blocked(account, maker)
    }
    standings = ok(world.admin.get(f"/api/challenges/{challenge.id}"))["standings"]
    assert {each["user"]: each["score"] for each in standings} == expected
    for each in standings:
        assert each["rank"] == 1 + sum(score > each["score"] for score in expected.values())
