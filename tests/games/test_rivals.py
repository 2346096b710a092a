"""Playing against the record of a ranked game, from a leaderboard or while waiting in the queue."""

from tests.support.players import RESIGN, ok, refusal, worst_action


def try_against(player, rival, **terms):
    return player.post(
        "/api/games", json={"ruleset": "yacht", "mode": "solo", "rival": rival} | terms
    )


def test_a_game_against_a_record_is_ranked_with_new_dice_and_follows_a_rename(site):
    holder, player = site.players(2)
    record = holder.finish(holder.start())["game"]
    state = player.move(player.start(rival=record["id"]))
    assert (state["token"], state["game"]["ranked"], len(state["game"]["players"])) == (
        None,
        True,
        1,
    )
    assert state["game"]["commitment"] != record["commitment"]
    assert state["game"]["rival"]["total"] == 0

    ok(holder.patch("/api/me", json={"name": "改名"}))
    ended = player.finish(state)["game"]
    assert (ended["rival"]["name"], ended["rival"]["sheet"]) == (
        "改名",
        record["players"][0]["sheet"],
    )
    assert ok(player.get("/api/leaderboard?ruleset=yacht"))["me"]["game"] == ended["id"]
    assert ok(player.get("/api/stats?ruleset=yacht"))["rating"] is None


def test_an_unranked_game_leaves_the_open_ranked_one_and_outlives_its_rival(server):
    holder, player = server.player(), server.player()
    record = holder.finish(holder.start())["game"]["id"]
    ranked = player.start()["game"]["id"]
    states = [(each, each.start(rival=record, ranked=False)) for each in (player, server.guest())]
    assert all(
        state["token"] and state["game"]["rival"]["name"] == holder.name for _, state in states
    )

    ok(holder.delete("/api/me"))
    for each, state in states:
        ended = each.finish(state)["game"]
        assert (ended["ended"], ended["rival"]) == ("completed", None)
    assert player.game(ranked)["game"]["status"] == "playing"
    assert ok(player.get("/api/leaderboard?ruleset=yacht"))["me"] is None


def test_only_a_completed_ranked_game_of_someone_unblocked_is_a_rival(server):
    holder, player, blocked = (server.player() for _ in range(3))
    record = holder.finish(holder.start())["game"]["id"]
    unfit = [
        holder.move(holder.start(), RESIGN),
        holder.start(),
        holder.finish(holder.start(ranked=False)),
    ]
    ok(holder.put(f"/api/blocks/{blocked.id}"))
    open_game = player.start()["game"]["id"]

    for rival in (*(state["game"]["id"] for state in unfit), "hard", "", "\x00"):
        assert refusal(try_against(player, rival)) == (404, "no_such_rival")
    assert refusal(try_against(player, record, ruleset="yawn")) == (404, "no_such_rival")
    assert refusal(try_against(blocked, record)) == (404, "no_such_rival")
    assert refusal(try_against(player, record, mode="cpu")) == (400, "bad_request")
    assert player.game(open_game)["game"]["status"] == "playing"


def test_the_lobby_counts_those_whom_the_asker_could_meet(site):
    waiter, other, blocker = site.players(3)
    ok(blocker.put(f"/api/blocks/{waiter.id}"))
    socket = waiter.socket()
    socket.send("queue", ruleset="yawn")
    socket.expect("queued")

    def waiting(asker):
        return ok(asker.get("/api/lobby"))["waiting"]

    assert waiting(site.guest()) == waiting(other) == {"yacht": 0, "yawn": 1}
    assert waiting(waiter) == waiting(blocker) == {"yacht": 0, "yawn": 0}
    socket.send("unqueue")
    socket.expect("unqueued")
    assert waiting(other)["yawn"] == 0


def test_the_queue_offers_a_recent_record_near_the_players_level(new_server):
    server = new_server()
    player = server.player()

    def offered():
        records = [ok(player.get("/api/lobby/record?ruleset=yacht"))["record"] for _ in range(12)]
        return {record and record["name"] for record in records}

    player.finish(player.start(), worst_action)
    assert offered() == {None}
    others = [server.player() for _ in range(6)]
    totals = {
        each.name: each.finish(each.start())["game"]["players"][0]["total"] for each in others
    }
    own = ok(player.get("/api/stats?ruleset=yacht"))["mean"]
    third_gap = sorted(abs(total - own) for total in totals.values())[2]
    assert all(abs(totals[name] - own) <= third_gap for name in offered())

    for blocker in others[2:]:
        ok(blocker.put(f"/api/blocks/{player.id}"))
    assert server.command("players", "ban", others[1].id).returncode == 0
    assert offered() == {others[0].name}
