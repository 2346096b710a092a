"""What a guest played becomes their account's, and is never a way to scout."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.deals import close_deal, page_of, pass_midnight, results, total
from tests.support.players import RESIGN, ok, refusal
from tests.support.servers import eventually
from tests.support.sites import Site


def history(player):
    return [(past["game"], past["counted"]) for past in ok(player.get("/api/history"))["games"]]


def test_a_guests_daily_game_keeps_its_streak_and_uses_up_the_attempt_unlisted(site):
    guest, player, friend = site.guest(), site.player(), site.player()
    player.befriend(friend)
    deal = guest.today()["deal"]
    histogram = results(guest, deal)["histogram"]
    played = guest.finish(guest.attempt(deal, rival="hard"))
    game_id = played["game"]["id"]

    assert ok(player.try_claim(played)) == ok(player.try_claim(played))
    assert history(player) == [(game_id, False)]
    assert player.attempt(deal)["game"]["id"] == game_id
    day = player.today()
    assert (day["streak"], day["attempt"]["score"], day["attempt"]["listed"]) == (
        1,
        total(played),
        False,
    )
    friend.finish(friend.attempt(deal))
    assert [row["user"] for row in results(friend, deal)["standings"]] == [friend.id]
    assert sum(h["count"] for h in results(guest, deal)["histogram"]) == 1 + sum(
        h["count"] for h in histogram
    )
    assert friend.get(f"/api/games/{game_id}").status_code == 404


def test_an_unfinished_attempt_goes_on_in_the_account_and_is_never_ranked(site):
    guest, player = site.guest(), site.player()
    challenge = site.player().challenge(games=3)
    rolled = guest.move(guest.attempt(challenge["deals"][0]))

    claimed = ok(player.try_claim(rolled))
    assert (claimed["token"], claimed["game"]["dice"]) == (None, rolled["game"]["dice"])
    for deal in challenge["deals"]:
        player.finish(player.attempt(deal))
    page = page_of(player, challenge)
    assert page["attempts"][0]["game"] == rolled["game"]["id"]
    assert (page["standings"], page["partway"]) == ([], [])


def test_a_claim_leaves_an_earlier_attempt_alone(server):
    guest, player = server.guest(), server.player()
    challenge = player.challenge()
    own = player.finish(player.attempt(challenge["deals"][0]))["game"]["id"]
    claimed = ok(player.try_claim(guest.move(guest.attempt(challenge["deals"][0]))))

    assert claimed["game"]["ended"] == "abandoned"
    assert page_of(player, challenge)["standings"][0]["games"] == [own]


@pytest.mark.parametrize(("own_moves", "listed"), [(1, False), (2, False), (3, True)])
def test_playing_ahead_as_a_guest_unlists_an_attempt_under_way(server, own_moves, listed):
    guest, player = server.guest(), server.player()
    (deal,) = player.challenge()["deals"]
    own, ahead = player.attempt(deal), guest.move(guest.move(guest.move(guest.attempt(deal))))
    for _ in range(own_moves):
        own = player.move(own)
    ok(player.try_claim(ahead))
    assert (
        results(player, deal)["attempt"].items()
        >= {"game": own["game"]["id"], "listed": listed}.items()
    )


def test_a_game_claimed_after_the_reveal_goes_on_until_its_time_is_up(new_server):
    site = Site([new_server()])
    guest, (player, slow) = site.guest(), site.players(2)
    deal = guest.today()["deal"]
    rolled, dawdling = (guest.move(guest.attempt(deal)) for _ in range(2))
    yesterday = pass_midnight(site, minutes_ago=16)
    eventually(lambda: results(guest, deal)["deal"]["secret"])

    claimed, late = ok(player.try_claim(rolled)), ok(slow.try_claim(dawdling))
    assert player.today()["unfinished"] == rolled["game"]["id"]
    assert player.finish(claimed)["game"]["ended"] == "completed"
    player.finish(player.attempt(player.today()["deal"]))
    day = ok(player.get("/api/daily", params={"date": yesterday}))
    assert (day["streak_then"], day["streak"]) == (1, 2)

    late = slow.move(late)
    close_deal(site, deal, minutes_ago=30)
    assert slow.try_move(late, {"type": "roll"}).is_error
    ended = eventually(lambda: ok(slow.get("/api/history"))["games"])
    assert ended[0]["ending"]["cause"] == "too_late"


@pytest.mark.parametrize("own", ["open", "given_up"])
@pytest.mark.parametrize("finished", [True, False])
def test_a_guests_game_takes_the_place_of_an_attempt_with_no_roll(site, own, finished):
    guest, player = site.guest(), site.player()
    (deal,) = player.challenge()["deals"]
    untouched, played = player.attempt(deal), guest.move(guest.attempt(deal))
    if own == "given_up":
        player.move(untouched, RESIGN)
    if finished:
        played = guest.finish(played)

    played = player.finish(ok(player.try_claim(played)))
    found = results(player, deal)
    stands = {"game": played["game"]["id"], "listed": False, "score": total(played)}
    assert (found["attempt"].items() >= stands.items(), found["standings"]) == (True, [])
    assert ok(player.get("/api/games"))["games"] == []
    counted = [id for id, counts in history(player) if counts]
    assert len(counted) == ok(player.get("/api/stats?ruleset=yacht"))["games"] == (own != "open")


@pytest.mark.parametrize("claimed", [[1, 2], [2], [1]])
@pytest.mark.parametrize("claims_first", [True, False])
def test_one_unlisted_game_unlists_all_that_are_begun_after_it(server, claimed, claims_first):
    guest, player = server.guest(), server.player()
    challenge = player.challenge(games=3)
    deals = challenge["deals"]
    if not claims_first:
        player.finish(player.attempt(deals[0]))
    for number in claimed:
        ok(player.try_claim(guest.move(guest.attempt(deals[number]))))
    for deal in deals:
        player.finish(player.attempt(deal))

    page = page_of(player, challenge)
    assert [attempt["listed"] for attempt in page["attempts"]] == [not claims_first, False, False]
    assert (page["standings"], page["partway"]) == ([], [])
    assert ok(player.get("/api/challenges"))["challenges"][0]["finishers"] == 0


def test_claimed_games_are_dated_and_ordered_by_when_they_were_played(site):
    guest, player = site.guest(), site.player()
    (deal,) = player.challenge()["deals"]
    as_guest = [guest.move(guest.move(guest.attempt(deal)), RESIGN)]
    as_guest += [guest.move(guest.start("cpu"), RESIGN) for _ in range(20)]
    own = player.move(player.start(), RESIGN)
    for state in reversed(as_guest):
        ok(player.try_claim(state))

    first = ok(player.get("/api/history"))
    listed = first["games"] + ok(player.get(f"/api/history?before={first['next']}"))["games"]
    played = [state["game"]["id"] for state in (*as_guest, own)]
    assert [past["game"] for past in reversed(listed)] == played
    export = ok(player.get("/api/me/export"))
    assert [file["game"]["id"] for file in export["games"]] == played
    assert export["attempts"][0]["finished_at"] == listed[-1]["finished_at"]


def test_an_unfinished_attempt_whose_time_is_up_is_claimed_as_abandoned(site):
    guest, player = site.guest(), site.player()
    (deal,) = player.challenge()["deals"]
    rolled = guest.move(guest.attempt(deal))
    close_deal(site, deal, minutes_ago=31)
    (seat,) = ok(player.try_claim(rolled))["game"]["players"]
    assert seat["ending"]["cause"] == "too_late"


def test_the_first_account_to_claim_a_game_has_it(site):
    guest, claimers = site.guest(), site.players(4)
    played = guest.finish(guest.start("cpu", level="easy"))
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda player: player.try_claim(played), claimers))

    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert sorted(map(history, claimers)) == [[], [], [], [(played["game"]["id"], False)]]
    assert {ok(player.get("/api/stats?ruleset=yacht"))["games"] for player in claimers} == {0}


def test_what_is_not_a_guests_finished_game_cannot_be_claimed(server):
    guest, owner, player = server.guest(), server.player(), server.player()
    unfinished = guest.move(guest.start())
    assert refusal(player.try_claim(unfinished)) == (409, "not_finished")
    assert refusal(player.try_claim(owner.start("cpu"))) == (409, "already_claimed")
    assert refusal(player.try_claim(unfinished | {"token": "v1.x.y"})) == (400, "bad_token")
    assert refusal(guest.try_claim(unfinished)) == (401, "sign_in_required")
