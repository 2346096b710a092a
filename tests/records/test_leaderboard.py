import random
from datetime import datetime
from itertools import pairwise

from yachtclub.community import accounts, friends, leaderboard, ratings
from yachtclub.store import users


def at(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


def enter(club, user_id, score, when, ruleset="yacht"):
    return club.write(leaderboard.enter, ruleset, user_id, score, f"game-{score}", at=when)


def board(club, period="all", scope="everyone", viewer=None, when=0):
    return club.read(leaderboard.best_scores, "yacht", period, scope, viewer, at=when)


def shown(club, *arguments, **keywords):
    entries = board(club, *arguments, **keywords)["entries"]
    return [(entry["name"], entry["score"]) for entry in entries]


def test_each_player_has_their_best_and_the_earlier_of_equal_scores_ranks_first(club):
    a, b = club.sign_up("a", "b")
    bests = [enter(club, *game) for game in ((a, 150, 1), (b, 200, 2), (a, 200, 3), (b, 200, 4))]
    assert bests == [True, True, True, False]
    enter(club, a, 300, 5, "yawn")
    assert shown(club) == [("b", 200), ("a", 200)]


def test_a_day_ends_at_midnight_and_a_week_on_sunday_night_in_japan(club):
    a, b = club.sign_up("a", "b")
    sunday_night, monday = at("2026-12-27T14:59:59.999Z"), at("2026-12-27T15:00:00Z")
    enter(club, a, 250, at("2026-12-20T15:00:00Z") - 1)
    enter(club, a, 200, at("2026-12-20T15:00:00Z"))
    enter(club, b, 180, at("2026-12-26T15:00:00Z") - 1)
    enter(club, b, 120, at("2026-12-26T15:00:00Z"))
    assert shown(club, "day", when=sunday_night) == [("b", 120)]
    assert shown(club, "week", when=sunday_night) == [("a", 200), ("b", 180)]
    assert shown(club, "day", when=monday) == shown(club, "week", when=monday) == []
    enter(club, b, 100, at("2026-12-31T14:00:00Z"))
    assert shown(club, "week", when=at("2027-01-03T14:00:00Z")) == [("b", 100)]
    club.write(leaderboard.purge_past_periods, at=at("2027-01-03T14:00:00Z"))
    assert shown(club, "week", when=at("2027-01-03T14:00:00Z")) == [("b", 100)]
    assert shown(club, "week", when=sunday_night) == []
    assert shown(club) == [("a", 250), ("b", 180)]


def test_ones_own_place_is_right_beyond_the_top_100_through_bans_and_deletions(club):
    rng = random.Random(1)
    players = club.sign_up(*map(str, range(125)))
    best = {}
    for when, user_id in enumerate(players + rng.choices(players, k=60)):
        score = rng.randrange(150, 170)
        enter(club, user_id, score, when)
        best[user_id] = min(best.get(user_id, (0, 0)), (-score, when))
    for user_id in players[:10]:
        club.write(accounts.ban, club.read(lambda tx, id=user_id: users.find(tx, id=id)))
    for user_id in players[:3]:
        club.write(accounts.unban, user_id)
    for user_id in players[8:13]:
        club.write(accounts.erase, user_id)
    expected = sorted(players[:3] + players[13:], key=best.get)
    assert [entry["user"] for entry in board(club)["entries"]] == expected[:100]
    for rank, user_id in list(enumerate(expected, 1))[97:]:
        assert board(club, viewer=user_id)["me"]["rank"] == rank


def test_the_friends_board_holds_oneself_and_ones_friends(club):
    me, friend, asked, stranger = players = club.sign_up("me", "friend", "asked", "stranger")
    for pair in ((me, friend), (friend, me), (me, asked), (stranger, me)):
        club.write(friends.ask, *pair)
    for score, user_id in enumerate(players, 100):
        enter(club, user_id, score, score)
    assert shown(club, scope="friends", viewer=me) == [("friend", 101), ("me", 100)]
    assert board(club, scope="friends", viewer=me)["me"]["rank"] == 2


def test_ratings_are_provisional_for_ten_games_and_have_a_board_per_ruleset(club):
    players = club.sign_up("winner", "loser")
    changes = [club.write(ratings.rate, "yacht", "game", players, [0]) for _ in range(10)]
    assert changes[0][0] == {"before": 1500, "after": 1524, "provisional": True}
    assert [winner["provisional"] for winner, _ in changes] == [True] * 9 + [False]
    entries = club.read(leaderboard.best_ratings, "yacht", "everyone", None)["entries"]
    assert [(entry["name"], entry["score"], entry["games"]) for entry in entries] == [
        ("winner", changes[-1][0]["after"], 10),
        ("loser", changes[-1][1]["after"], 10),
    ]
    assert club.read(leaderboard.best_ratings, "yawn", "everyone", None)["entries"] == []


def test_ratings_find_the_better_player_through_the_luck():
    rng, pair = random.Random(1), [ratings.NEWCOMER] * 2
    assert [round(rating.mu) for rating in ratings.after_match(pair, (0, 1))] == [1500, 1500]
    gaps = []
    for _ in range(1000):
        pair = ratings.after_match(pair, [rng.random() >= 0.64])
        gaps.append(pair[0].mu - pair[1].mu)
    assert min(gaps[100:]) > 0
    assert max(abs(a - b) for a, b in pairwise(gaps[100:])) < 20
