import random
from datetime import datetime
from itertools import pairwise

from yachtclub import players
from yachtclub.friends import friendships
from yachtclub.scores import leaderboard, ratings
from yachtclub.store.queries import users


def at(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


def enter(services, user_id, score, when, ruleset="yacht"):
    return services.write(leaderboard.enter, ruleset, user_id, score, f"game-{score}", at=when)


def board(services, period="all", scope="everyone", viewer=None, when=0):
    return services.read(leaderboard.best_scores, "yacht", period, scope, viewer, at=when)


def shown(services, *arguments, **keywords):
    entries = board(services, *arguments, **keywords)["entries"]
    return [(entry["name"], entry["score"]) for entry in entries]


def test_each_player_has_their_best_and_the_earlier_of_equal_scores_ranks_first(services):
    a, b = services.sign_up("a", "b")
    bests = [
        enter(services, *game) for game in ((a, 150, 1), (b, 200, 2), (a, 200, 3), (b, 200, 4))
    ]
    assert bests == [True, True, True, False]
    enter(services, a, 300, 5, "yawn")
    assert shown(services) == [("b", 200), ("a", 200)]


def test_a_day_ends_at_midnight_and_a_week_on_sunday_night_in_japan(services):
    a, b = services.sign_up("a", "b")
    sunday_night, monday = at("2026-12-27T14:59:59.999Z"), at("2026-12-27T15:00:00Z")
    enter(services, a, 250, at("2026-12-20T15:00:00Z") - 1)
    enter(services, a, 200, at("2026-12-20T15:00:00Z"))
    enter(services, b, 180, at("2026-12-26T15:00:00Z") - 1)
    enter(services, b, 120, at("2026-12-26T15:00:00Z"))
    assert shown(services, "day", when=sunday_night) == [("b", 120)]
    assert shown(services, "week", when=sunday_night) == [("a", 200), ("b", 180)]
    assert shown(services, "day", when=monday) == shown(services, "week", when=monday) == []
    enter(services, b, 100, at("2026-12-31T14:00:00Z"))
    assert shown(services, "week", when=at("2027-01-03T14:00:00Z")) == [("b", 100)]
    services.write(leaderboard.purge_past_periods, at=at("2027-01-03T14:00:00Z"))
    assert shown(services, "week", when=at("2027-01-03T14:00:00Z")) == [("b", 100)]
    assert shown(services, "week", when=sunday_night) == []
    assert shown(services) == [("a", 250), ("b", 180)]


def test_ones_own_place_is_right_beyond_the_top_100_through_bans_and_deletions(services):
    rng = random.Random(1)
    ids = services.sign_up(*map(str, range(125)))
    best = {}
    for when, user_id in enumerate(ids + rng.choices(ids, k=60)):
        score = rng.randrange(150, 170)
        enter(services, user_id, score, when)
        best[user_id] = min(best.get(user_id, (0, 0)), (-score, when))
    for user_id in ids[:10]:
        services.write(players.ban, services.read(lambda tx, id=user_id: users.find(tx, id=id)))
    for user_id in ids[:3]:
        services.write(players.unban, user_id)
    for user_id in ids[8:13]:
        services.write(players.erase, user_id)
    expected = sorted(ids[:3] + ids[13:], key=best.get)
    assert [entry["user"] for entry in board(services)["entries"]] == expected[:100]
    for rank, user_id in list(enumerate(expected, 1))[97:]:
        assert board(services, viewer=user_id)["me"]["rank"] == rank


def test_the_friends_board_holds_oneself_and_ones_friends(services):
    me, friend, asked, stranger = ids = services.sign_up("me", "friend", "asked", "stranger")
    for pair in ((me, friend), (friend, me), (me, asked), (stranger, me)):
        services.write(friendships.ask, *pair)
    for score, user_id in enumerate(ids, 100):
        enter(services, user_id, score, score)
    assert shown(services, scope="friends", viewer=me) == [("friend", 101), ("me", 100)]
    assert board(services, scope="friends", viewer=me)["me"]["rank"] == 2


def test_ratings_are_provisional_for_ten_games_and_have_a_board_per_ruleset(services):
    ids = services.sign_up("winner", "loser")
    changes = [services.write(ratings.rate, "yacht", "game", ids, [1, 2]) for _ in range(10)]
    assert changes[0][0] == {"before": 1500, "after": 1524, "provisional": True}
    assert [winner["provisional"] for winner, _ in changes] == [True] * 9 + [False]
    entries = services.read(leaderboard.best_ratings, "yacht", "everyone", None)["entries"]
    assert [(entry["name"], entry["score"], entry["games"]) for entry in entries] == [
        ("winner", changes[-1][0]["after"], 10),
        ("loser", changes[-1][1]["after"], 10),
    ]
    assert services.read(leaderboard.best_ratings, "yawn", "everyone", None)["entries"] == []


def test_ratings_find_the_better_player_through_the_luck():
    rng, pair = random.Random(1), [ratings.NEWCOMER] * 2
    assert [round(rating.mu) for rating in ratings.after_match(pair, (1, 1))] == [1500, 1500]
    gaps = []
    for _ in range(1000):
        pair = ratings.after_match(pair, (1, 2) if rng.random() < 0.64 else (2, 1))
        gaps.append(pair[0].mu - pair[1].mu)
    assert min(gaps[100:]) > 0
    assert max(abs(a - b) for a, b in pairwise(gaps[100:])) < 20
