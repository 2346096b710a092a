"""Challenges: their terms, standings, and what makers, entrants and blocks can do to them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.deals import page_of, results, total
from tests.support.players import RESIGN, ok, refusal, worst_action
from tests.support.servers import eventually
from yachtclub.clock import HOUR
from yachtclub.deals import attempts, challenges
from yachtclub.deals.dealing import new_deal
from yachtclub.refusals import Refusal
from yachtclub.rules import YACHT

pytestmark = pytest.mark.slow


def play_all(player, challenge, **how):
    return [player.finish(player.attempt(deal), **how) for deal in challenge["deals"]]


def news_of(player):
    return [
        (c["news"], c["new_finishers"]) for c in ok(player.get("/api/challenges"))["challenges"]
    ]


def test_standings_sum_the_games_and_rank_only_those_who_complete_all(site):
    maker, equal, careless, partway, quitter = site.players(5)
    challenge = maker.challenge(title="  部内戦 <b>  ", games=3, hours=168)
    first, second, third = challenge["deals"]
    assert (challenge["title"], len({d["commitment"] for d in challenge["deals"]})) == (
        "部内戦 <b>",
        3,
    )
    assert first["closes_at"] - challenge["now"] == pytest.approx(168 * HOUR, abs=60_000)
    assert refusal(partway.try_deal(second)) == (409, "earlier_game_first")
    state = partway.attempt(first)
    assert refusal(partway.try_deal(second)) == (409, "earlier_game_first")
    partway.finish(state)
    quitter.move(quitter.attempt(first), RESIGN)
    for deal in (second, third):
        quitter.finish(quitter.attempt(deal))
    games = play_all(maker, challenge)
    play_all(equal, challenge)
    play_all(careless, challenge, choose=worst_action)

    page = page_of(site.guest(), challenge)
    rows = {row["user"]: row for row in page["standings"]}
    assert {user: row["rank"] for user, row in rows.items()} == {
        maker.id: 1,
        equal.id: 1,
        careless.id: 3,
    }
    assert rows[maker.id]["games"] == [state["game"]["id"] for state in games]
    assert rows[maker.id]["score"] == sum(map(total, games))
    assert rows[maker.id]["loss"] == pytest.approx(
        sum(a["loss"] for a in page_of(maker, challenge)["attempts"])
    )
    assert [(row["user"], row["completed"]) for row in page["partway"]] == [(partway.id, 1)]
    assert len(results(site.guest(), first)["standings"]) == 4
    assert page["rivals"][0]["role"] == "leader"
    assert partway.attempt(second, rival=page["rivals"][0]["games"][1])["game"]["rival"]
    assert refusal(site.player().try_deal(first, rival=rows[maker.id]["games"][1])) == (
        404,
        "no_such_rival",
    )


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"title": "あ" * 31}, "title_too_long"),
        ({"title": "a\u202eb"}, "title_control"),
        ({"title": "a\x00"}, "title_control"),
        ({"title": "\u200b"}, "title_empty"),
        ({"title": "a" + "\u0301" * 20}, "name_marks"),
        ({"games": 2}, "bad_request"),
        ({"games": True}, "bad_request"),
        ({"hours": 0}, "bad_request"),
        ({"hours": 169}, "bad_request"),
        ({"ruleset": "poker"}, "unknown_ruleset"),
        ({"invite": "nobody"}, "not_friends"),
    ],
)
def test_bad_terms_are_refused_and_make_nothing(server, terms, code):
    player = server.player()
    assert refusal(player.post("/api/challenges", json={"ruleset": "yacht"} | terms))[1] == code
    assert news_of(player) == []


def test_a_title_counts_characters_may_be_blank_and_stays_text_in_the_preview(server):
    maker = server.player()
    assert maker.challenge(title="👨‍👩‍👧" * 30)["title"] == "👨‍👩‍👧" * 30
    assert maker.challenge(title="　 ")["title"] is None
    page = server.guest().get(maker.challenge(title='"><i>杯')["link"]).text
    assert f'og:title" content="&#34;&gt;&lt;i&gt;杯（{maker.name}さんからの挑戦状）' in page
    assert "<i>杯" not in page
    assert refusal(server.guest().post("/api/challenges", json={"ruleset": "yacht"}))[0] == 401


def test_only_the_maker_closes_removes_and_runs_again(site):
    maker, entrant, cheat, newcomer = site.players(4)
    challenge = maker.challenge("yawn", title="杯", hours=5)
    (deal,), path = challenge["deals"], f"/api/challenges/{challenge['id']}"
    play_all(entrant, challenge)
    play_all(cheat, challenge)
    for response in (
        entrant.post(f"{path}/close"),
        entrant.post(f"{path}/again"),
        entrant.delete(f"{path}/entrants/{cheat.id}"),
    ):
        assert refusal(response) == (403, "not_the_maker")

    ok(maker.delete(f"{path}/entrants/{cheat.id}"))
    assert [row["user"] for row in page_of(cheat, challenge)["standings"]] == [entrant.id]
    assert refusal(cheat.try_deal(deal)) == (403, "removed_entrant")
    assert news_of(cheat) == []
    closed = ok(maker.post(f"{path}/close"))
    assert closed["closed"] and closed["deals"][0]["secret"]
    assert ok(maker.post(f"{path}/close"))["closes_at"] == closed["closes_at"]
    assert refusal(newcomer.try_deal(deal)) == (409, "deal_closed")

    again = ok(maker.post(f"{path}/again"))
    assert (again["title"], again["ruleset"], again["hours"], again["standings"]) == (
        "杯",
        "yawn",
        5,
        [],
    )
    assert again["deals"][0]["commitment"] != deal["commitment"]
    assert (
        ok(maker.post(f"{path}/again"))["id"] == again["id"] == page_of(entrant, challenge)["next"]
    )
    assert news_of(entrant) == [("invited", 0), ("closed", 0)]
    assert refusal(cheat.try_deal(again["deals"][0])) == (403, "removed_entrant")


def test_a_start_that_races_the_close_never_plays_revealed_dice(site):
    maker, *entrants = site.players(4)
    for _ in range(6):
        challenge = maker.challenge()
        (deal,) = challenge["deals"]
        with ThreadPoolExecutor(4) as threads:
            starts = [threads.submit(entrant.try_deal, deal) for entrant in entrants]
            ok(maker.post(f"/api/challenges/{challenge['id']}/close"))
        began = [
            (e, s.result().json())
            for e, s in zip(entrants, starts, strict=True)
            if s.result().is_success
        ]
        assert (results(maker, deal)["deal"]["secret"] is None) == bool(began)
        with ThreadPoolExecutor(3) as threads:
            list(threads.map(lambda each: each[0].move(each[1], RESIGN), began))
        assert results(maker, deal)["deal"]["secret"]


def test_home_says_what_is_new_until_it_has_been_seen(server):
    maker, friend = server.player(), server.player()
    maker.befriend(friend)
    socket = friend.socket()
    challenge = maker.challenge(invite=friend.id)
    assert socket.expect("news")["news"][0]["event"] == "challenged"
    assert (news_of(maker), news_of(friend)) == ([(None, 0)], [("invited", 0)])

    ok(friend.post(f"/api/challenges/{challenge['id']}/seen"))
    play_all(friend, challenge)
    assert (news_of(maker), news_of(friend)) == ([("finishers", 1)], [(None, 0)])
    ok(maker.post(f"/api/challenges/{challenge['id']}/seen"))
    assert news_of(maker) == [(None, 0)]


def test_the_news_gives_the_best_sums_of_those_whom_the_reader_may_hear_of(site):
    maker, reader, removed, blocked, blocker, banned, *others = site.players(9)
    challenge = maker.challenge(games=3)
    reader.attempt(challenge["deals"][0])
    for player in (removed, blocked, blocker, banned):
        play_all(player, challenge)
    sums = [sum(map(total, play_all(others[0], challenge)))]
    sums += [sum(map(total, play_all(p, challenge, choose=worst_action))) for p in others[1:]]
    ok(maker.delete(f"/api/challenges/{challenge['id']}/entrants/{removed.id}"))
    ok(reader.put(f"/api/blocks/{blocked.id}"))
    ok(blocker.put(f"/api/blocks/{reader.id}"))
    assert site.servers[0].command("players", "ban", banned.id).returncode == 0

    (listed,) = ok(reader.get("/api/challenges"))["challenges"]
    assert listed["new_finishers"] == 3
    assert listed["best_new_finishers"] == [
        {"user": player.id, "name": player.name, "score": score}
        for player, score in zip(others[:2], sums, strict=False)
    ]


def test_blocks_keep_players_from_the_makers_challenge_and_from_each_others_records(server):
    maker, blocked, leader, entrant = (server.player() for _ in range(4))
    challenge = maker.challenge()
    (deal,) = challenge["deals"]
    play_all(blocked, challenge)
    (record,) = play_all(leader, challenge)
    ok(maker.put(f"/api/blocks/{blocked.id}"))
    ok(entrant.put(f"/api/blocks/{leader.id}"))

    for response in (
        blocked.get(f"/api/challenges/{challenge['id']}"),
        blocked.get(f"/api/deals/{deal['id']}"),
        blocked.try_deal(deal),
    ):
        assert refusal(response) == (404, "not_found")
    assert news_of(blocked) == []
    page = page_of(entrant, challenge)
    assert [(row["user"], row["blocked"]) for row in page["standings"]] == [(leader.id, True)]
    assert page["rivals"] == []
    assert refusal(entrant.try_deal(deal, rival=record["game"]["id"])) == (404, "no_such_rival")


@pytest.mark.parametrize("how", ["delete", "ban"])
def test_a_maker_who_is_gone_closes_the_challenge_and_leaves_no_name(site, how):
    maker, entrant = site.players(2)
    challenge = maker.challenge(title="私の大会")
    (deal,) = challenge["deals"]
    (record,) = play_all(maker, challenge)
    state = entrant.move(entrant.attempt(deal, rival=record["game"]["id"]))
    if how == "delete":
        ok(maker.delete("/api/me"))
    else:
        assert site.servers[0].command("players", "ban", maker.id).returncode == 0

    ended = entrant.finish(state)
    assert (ended["game"]["ended"], ended["game"]["rival"]) == ("completed", None)
    page = page_of(entrant, challenge)
    assert (page["closed"], page["title"], page["maker"]) == (True, None, None)
    assert [row["user"] for row in page["standings"]] == [entrant.id]
    assert results(entrant, deal)["histogram"] == [{"score": total(ended), "count": 1}]
    assert eventually(lambda: results(entrant, deal)["deal"]["secret"])


def test_a_comparison_finds_where_the_choices_parted_and_what_each_cost(server):
    one, other = server.player(), server.player()
    challenge = one.challenge()
    (deal,) = challenge["deals"]
    ids = []
    for player, last_hold in ((one, [0]), (other, [0, 1])):
        state = player.move(player.move(player.attempt(deal)), {"type": "roll", "held": [4]})
        state = player.move(state, {"type": "roll", "held": last_hold})
        ids.append(player.finish(state)["game"]["id"])

    compared = ok(one.post("/api/comparison", json={"games": ids}))
    assert [p["name"] for p in compared["players"]] == [one.name, other.name]
    assert compared["turns"][0]["parted"] == 1
    for turn in compared["turns"][1:]:
        (mine,), (theirs,) = turn["decisions"]
        assert mine["dice"] == theirs["dice"]
        assert (turn["parted"] is None) == (mine["played"]["action"] == theirs["played"]["action"])
    losses = {row["games"][0]: row["loss"] for row in page_of(one, challenge)["standings"]}
    for side, game_id in enumerate(ids):
        costs = [d["loss"] for turn in compared["turns"] for d in turn["decisions"][side]]
        assert sum(costs) == pytest.approx(losses[game_id])
    solo = one.finish(one.start())["game"]["id"]
    assert refusal(one.post("/api/comparison", json={"games": [ids[0], solo]})) == (
        422,
        "different_deals",
    )


def test_a_maker_has_only_so_many_open_challenges(server):
    maker = server.player()
    made = [maker.challenge() for _ in range(challenges.MAX_OPEN)]
    assert refusal(maker.post("/api/challenges", json={"ruleset": "yacht"})) == (
        409,
        "too_many_challenges",
    )
    ok(maker.post(f"/api/challenges/{made[0]['id']}/close"))
    assert maker.challenge()["id"]


def test_a_full_challenge_takes_nobody_new(services, monkeypatch):
    monkeypatch.setattr(challenges, "MAX_ENTRANTS", 1)
    maker, late = services.sign_up("maker", "late")
    deal, repository = new_deal(services.library, YACHT), services.repository
    services.write(challenges.make, repository.deals, maker, [deal], None, 1, None)
    services.write(attempts.start, repository, deal.id, maker, None)
    with pytest.raises(Refusal, match="challenge_full"):
        services.write(attempts.start, repository, deal.id, late, None)


def test_an_open_deal_survives_a_new_key(new_server):
    server = new_server(secret_key="a" * 32)
    maker = server.player("maker")
    challenge = maker.challenge()
    state = maker.move(maker.attempt(challenge["deals"][0]))
    play_all(server.player(), challenge)
    server.stop()
    server.settings["secret_key"] = "b" * 32
    assert "another secret key" in server.command("reseal").stderr
    server.settings["old_secret_keys"] = "a" * 32
    assert "resealed: 1." in server.command("reseal").stdout
    del server.settings["old_secret_keys"]
    server.start()
    assert {row["score"] for row in page_of(maker, challenge)["standings"]} == {
        total(maker.finish(state))
    }
