"""Recomputes a site's running totals from its games, to find any update that a race has lost."""

from collections import Counter, defaultdict

from tests.support.players import ok
from yachtclub.games.verification import verify
from yachtclub.scores import ratings


def assert_records_follow_from_games(site, player):
    """The player's history, stats and seats, against the replayed games."""
    history, before = [], {}
    while before is not None:
        page = ok(player.get("/api/history", params=before))
        history += page["games"]
        before = page["next"] and {"before": page["next"]}
    outcomes = defaultdict(Counter)
    for past in history:
        game = verify(ok(player.post(f"/api/games/{past['game']}/record")))
        seats = "SELECT total, place FROM seats WHERE game_id = :id ORDER BY seat"
        replayed = list(zip(game.position.totals, game.places, strict=True))
        assert site.sql(seats, id=game.id) == replayed
        if past["counted"]:
            # A larger game counts by its place, and as no win or loss.
            outcomes[past["ruleset"]][past["outcome"] if len(game.places) <= 2 else None] += 1
    for ruleset, counts in outcomes.items():
        stats = ok(player.get("/api/stats", params={"ruleset": ruleset}))
        expected = counts.total(), counts["win"], counts["draw"], counts["loss"]
        assert (stats["games"], stats["wins"], stats["draws"], stats["losses"]) == expected
    finished = "SELECT game_id FROM seats WHERE user_id = :id AND total IS NOT NULL"
    assert {id for (id,) in site.sql(finished, id=player.id)} <= {past["game"] for past in history}
    assert_board_counts_match_entries(site)


def assert_board_counts_match_entries(site):
    counted = site.sql("SELECT board, score, players FROM board_counts WHERE players <> 0")
    entries = site.sql("SELECT board, score FROM board_entries WHERE NOT hidden")
    assert {(board, score): n for board, score, n in counted} == Counter(map(tuple, entries))


def assert_ratings_follow_from_games(site, players):
    """Replays every rated match of these players, who have met nobody else, in its order."""
    rows = site.sql(
        "SELECT r.game_id, r.user_id, s.place FROM results r "
        "JOIN seats s ON s.game_id = r.game_id AND s.seat = r.seat "
        "WHERE r.rating_change IS NOT NULL ORDER BY r.id"
    )
    current, matches = {player.id: ratings.NEWCOMER for player in players}, defaultdict(dict)
    for game_id, user_id, place in rows:
        if user_id in current:
            matches[game_id][user_id] = place
    for places in matches.values():
        after = ratings.after_match([current[id] for id in places], list(places.values()))
        current |= zip(places, after, strict=True)
    for player in players:
        shown = ok(player.get("/api/stats?ruleset=yacht"))["rating"]
        assert (shown or ratings.summary(ratings.NEWCOMER)) == ratings.summary(current[player.id])
    return len(matches)
