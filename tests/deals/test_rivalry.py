"""Being passed in a challenge, sending one back, and the record between two players."""

from tests.support.deals import total
from tests.support.players import RESIGN, Match, next_action, ok, refusal, worst_action


def play(player, challenge, choose=next_action):
    return sum(total(player.finish(player.attempt(deal), choose)) for deal in challenge["deals"])


def overtakings(player):
    items = (each for each in ok(player.get("/api/news"))["news"] if each["event"] == "overtaken")
    return [(item["user"], item["score"], item["yours"], item["challenge"]) for item in items]


def send_back(player, challenge, other):
    return player.post(f"/api/challenges/{challenge['id']}/return", json={"user": other.id})


def test_whoever_is_passed_hears_both_totals_and_the_card_keeps_the_score(site):
    maker, winner, blocker, partway = site.players(4)
    challenge = maker.challenge(games=3, hours=24)
    low, _ = (play(each, challenge, worst_action) for each in (maker, blocker))
    partway.finish(partway.attempt(challenge["deals"][0]), worst_action)
    ok(blocker.put(f"/api/blocks/{winner.id}"))
    high = play(winner, challenge)
    assert overtakings(maker) == [(winner.id, high, low, challenge["id"])]
    assert overtakings(winner) == overtakings(blocker) == overtakings(partway) == []

    for asker, other in ((winner, blocker), (maker, partway), (maker, maker)):
        assert refusal(send_back(asker, challenge, other)) == (409, "no_return_challenge")
    back = ok(send_back(maker, challenge, winner))
    assert (back["games"], back["hours"], back["maker"]["id"]) == (3, 24, maker.id)
    assert {
        ok(send_back(*each))["id"]
        for each in ((maker, challenge, winner), (winner, challenge, maker))
    } == {back["id"]}
    assert ok(winner.get("/api/awaited"))["challenges"] == [back["id"]]
    winner.attempt(back["deals"][0])
    assert ok(winner.get("/api/awaited"))["challenges"] == []

    match = Match.in_room(maker, winner)
    winner.move(winner.game(match.id), RESIGN)
    card = ok(maker.get(f"/api/players/{winner.id}"))
    assert card["rulesets"]["yacht"]["record"] == {"wins": 1, "draws": 0, "losses": 1}
    assert [
        (each["game"] or each["challenge"], each["outcome"], each["yours"], each["theirs"])
        for each in card["latest"]
    ] == [(match.id, "win", 0, 0), (challenge["id"], "loss", low, high)]
    card = ok(maker.get(f"/api/players/{partway.id}"))
    assert (card["rulesets"]["yacht"]["record"], card["latest"]) == (None, [])
