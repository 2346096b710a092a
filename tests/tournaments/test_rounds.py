"""A tournament from its first round to its end."""

import pytest

from tests.support.deals import dealt, results, total
from tests.support.players import RESIGN, next_action, ok, refusal, worst_action
from tests.support.servers import eventually
from tests.support.tournaments import Tournament

ROLL = {"type": "roll"}


def scores(tournament):
    return {row["user"]: row["score"] for row in tournament["standings"]}


def test_everyone_plays_a_round_with_the_same_dice_and_then_all_see_the_scores(site):
    host, first, second = site.players(3)
    cup = Tournament(site, host, first, second, title="忘年会").start()
    opened = cup.read(site.guest())
    assert (opened["status"], opened["round"], opened["entrants"]) == ("playing", 1, 2)
    assert opened["deadline"] - opened["starts_at"] >= opened["round_ms"] == 180_000
    assert (opened["game"], cup.read()["game"]) == (None, None)

    rolled = [player.move(cup.game_of(player)) for player in (first, second)]
    dice = rolled[0]["game"]["dice"]
    assert rolled[1]["game"]["dice"] == dice
    ahead = first.move(rolled[0])
    assert refusal(first.try_move(ahead, ROLL)) == (409, "round_not_open")
    shown = cup.read(second)
    assert shown["thinking"] == 1 and set(scores(shown).values()) == {0}
    assert {row["user"] for row in shown["standings"] if row["done"]} == {first.id}

    second.move(rolled[1], {"type": "roll", "held": [0]})
    behind = cup.take_turn(second, worst_action)
    closed = cup.until(rounds_closed=1)
    assert scores(closed) == {first.id: total(ahead), second.id: total(behind)}
    assert {row["loss"] for row in closed["standings"]} == {None}
    assert (closed["fact"]["dice"], closed["fact"]["players"]) == (dice, 2)
    assert sorted(keep["faces"] for keep in closed["fact"]["keeps"]) == sorted(
        [dice[:1], sorted(dice)]
    )
    place = cup.read(second)["entry"]["place"]
    assert (place["rank"], place["ahead"]["gap"]) == (2, total(ahead) - total(behind))

    cup.run_out("break")
    cup.until(round=2)
    assert first.move(ahead)["game"]["round"] == 2


def test_someone_who_drops_out_is_played_for_is_not_waited_for_and_can_come_back(site):
    host, absent = site.players(2)
    cup = Tournament(site, host, host, absent).start()
    assert cup.next_round(2)["thinking"] == 0
    assert {move["by"] for move in cup.game_of(absent)["moves"]} == {"timeout"}
    # Both missed round 1, and it stays open since nobody has scored.
    cup.take_turn(host)
    cup.until(rounds_closed=2)
    cup.run_out("break")
    cup.until(round=3)
    back = absent.move(cup.game_of(absent))
    cup.take_turn(host)
    assert cup.read()["thinking"] == 1
    absent.move(back)
    cup.until(rounds_closed=3)


def test_a_pause_stops_the_clock_and_lets_the_round_be_finished(site):
    host, entrant = site.players(2)
    cup = Tournament(site, host, entrant).start()
    assert refusal(entrant.put(f"{cup.path}/pause", json={"paused": True})) == (403, "not_the_host")
    left = cup.pause()["paused_with"]
    assert (cup.pause()["paused_with"], cup.read()["deadline"]) == (left, None)
    resumed = cup.pause(False)
    assert 0 < resumed["deadline"] - resumed["now"] <= left
    cup.pause()
    cup.take_turn(entrant)
    assert cup.pause()["round"] == 1
    cup.pause(False)
    cup.until(rounds_closed=1)


@pytest.mark.parametrize("ruleset", ["yacht", "yawn"])
def test_the_end_has_losses_a_second_prize_comparisons_and_dice_that_verify(server, ruleset):
    host, careful, careless, absent = (server.player() for _ in range(4))
    cup = Tournament(server, host, careful, careless, absent, ruleset=ruleset, title="決勝").start()
    cup.skip_to(rounds := cup.read()["rounds"], careless, choose=worst_action)
    cup.take_turn(careless, worst_action)
    end = cup.finish(careful)
    rows = {row["user"]: row for row in end["standings"]}
    assert [rows[each.id]["missed"] for each in cup.entrants] == [0, 0, rounds]
    assert [row["user"] for row in end["least_loss"]] == [careful.id]
    listed = results(server.guest(), end["deal"])["standings"]
    assert [(row["user"], row["rank"], row["score"], row["loss"]) for row in listed] == [
        (row["user"], row["rank"], row["score"], row["loss"]) for row in end["standings"]
    ]

    game = careless.game(rows[careful.id]["game"])
    secret = bytes.fromhex(game["game"]["secret"])
    assert game["moves"][-2]["dice"] == dealt(secret, end["deal"]["id"], rounds, 1)
    compared = {"games": [rows[careless.id]["game"], rows[careful.id]["game"]]}
    losses = [
        each["loss"] for each in ok(careless.post("/api/comparison", json=compared))["players"]
    ]
    assert losses == pytest.approx([rows[careless.id]["loss"], rows[careful.id]["loss"]])

    for player, counted in ((careful, True), (absent, False)):
        (past,) = ok(player.get("/api/history"))["games"]
        assert (past["deal"]["tournament"], past["deal"]["title"]) == (cup.id, "決勝")
        assert (past["counted"], past["total"]) == (counted, rows[player.id]["score"])
        card = ok(host.get(f"/api/players/{player.id}"))["rulesets"][ruleset]
        assert (card["best"], card["rating"]) == (None, None)
    assert refusal(host.try_deal(end["deal"])) == (409, "deal_closed")
    practice = host.attempt(end["deal"], practice=True)
    assert host.finish(practice)["game"]["ended"] == "completed"


def test_nothing_of_an_open_round_or_a_later_one_can_be_read(server):
    host, done, thinking, quitter = (server.player() for _ in range(4))
    thinking.befriend(done)
    cup = Tournament(server, host, done, thinking, quitter).start()
    deal, guest = cup.read()["deal"], server.guest()
    resigned = quitter.move(cup.game_of(quitter), RESIGN)["game"]
    cup.skip_to(12, done, thinking)
    ended = cup.take_turn(done)["game"]
    cup.pause()
    assert (ended["status"], ended["secret"], resigned["secret"]) == ("finished", None, None)
    assert cup.read(done)["deal"]["secret"] is None
    assert ok(done.post(f"/api/games/{ended['id']}/result"))["rank"] is None
    assert ok(done.post(f"/api/games/{ended['id']}/record"))["game"]["secret"] is None
    own = {"games": [ended["id"]] * 2}
    assert refusal(done.post("/api/comparison", json=own)) == (409, "not_finished")
    live = cup.read(thinking)["game"]
    for reader in (host, thinking, quitter, guest):
        asked = [
            reader.get(f"/api/deals/{deal['id']}"),
            reader.try_deal(deal),
            reader.try_deal(deal, practice=True),
            reader.try_deal(deal, rival="hard"),
            reader.get(f"/api/games/{ended['id']}"),
            reader.post("/api/comparison", json=own),
            *(reader.post(f"/api/games/{ended['id']}/{each}") for each in ("review", "record")),
        ]
        assert {reply.status_code for reply in asked} == {404}
        assert ended["id"] not in reader.get(cup.path).text
    assert done.get(f"/api/games/{live}").status_code == 404
    assert f"大会で{total({'game': ended})}点" not in guest.get(f"/games/{ended['id']}").text
    socket = done.socket()
    socket.send("watch", game=live)
    assert socket.expect_error() == "not_found"
    assert scores(cup.read(guest)) == {done.id: 0, thinking.id: 0}


def test_playing_again_keeps_the_entrants_and_a_running_total(server):
    host, steady, absent, removed, late = (server.player() for _ in range(5))
    first = Tournament(server, host, steady, absent, removed, title="月例").start()
    assert refusal(host.post(f"{first.path}/again")) == (409, "not_finished")
    ok(host.delete(f"{first.path}/entrants/{removed.id}"))
    before = scores(first.finish(steady))
    second = first.again()
    assert first.again().id == first.read()["next"] == second.id
    assert refusal(second.try_join(removed)) == (403, "removed_from_tournament")
    ok(second.try_join(late))
    end = second.start().finish(steady, late)
    assert (end["title"], end["number"]) == ("月例", 2)
    assert end["deal"]["secret"] != first.read()["deal"]["secret"]
    sums = {id: score + before.get(id, 0) for id, score in scores(end).items()}
    assert [row["overall"] for row in end["overall"]] == sorted(sums.values(), reverse=True)
    third = second.again()
    assert scores(third.read()).keys() == {steady.id, late.id}
    assert ok(third.try_join(absent))["entry"]["place"]["overall"] == sums[absent.id]


def test_calling_it_off_voids_the_games_and_the_last_to_resign_ends_it(site):
    host, entrant = site.players(2)
    cup = Tournament(site, host, entrant).start()
    entrant.move(cup.game_of(entrant))
    for _ in range(2):
        off = ok(host.post(f"{cup.path}/call-off"))
    assert (off["status"], off["called_off"], off["least_loss"]) == ("finished", True, [])
    eventually(lambda: cup.read()["deal"]["secret"])
    (past,) = ok(entrant.get("/api/history"))["games"]
    assert (past["ending"]["cause"], past["counted"]) == ("called_off", False)
    assert refusal(host.post(f"{cup.path}/start")) == (409, "tournament_called_off")

    deserted = cup.again().start()
    entrant.move(deserted.game_of(entrant), RESIGN)
    assert deserted.until(called_off=True)["number"] == 1


def test_entrants_and_readers_follow_it_over_their_sockets(site):
    host, entrant = site.players(2)
    cup = Tournament(site, host, entrant)
    own, reader = entrant.socket(), site.guest().socket(path="/ws/read")
    for socket in (own, reader):
        socket.send("follow", tournament=cup.id)
        assert socket.expect("board")["board"]["standings"][0]["name"] == entrant.name
    cup.start()
    game = own.expect_game(version=0)
    assert game["deal"]["tournament"] == cup.id
    for version in (1, 2):
        own.move(game, next_action(game))
        game = own.expect_game(version=version)
    score = game["players"][0]["total"]
    assert own.expect("entry", lambda m: m["entry"]["place"]["score"] == score)
    heard = []
    board = reader.expect("board", lambda m: m["board"]["rounds_closed"] == 1, heard)["board"]
    assert scores(board) == {entrant.id: score}
    assert {message["type"] for message in heard} <= {"board"}


def test_a_page_that_connects_after_the_start_is_sent_the_entrants_game(site):
    host, entrant = site.players(2)
    game = Tournament(site, host, entrant).start().read(entrant)["game"]
    page = entrant.socket(subprotocols=["yachtclub", f"player.{entrant.id}", "table."])
    page.expect_game(id=game, version=0)
