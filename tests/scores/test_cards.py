"""The card that a tap on a name opens."""

from tests.support.players import RESIGN, Match, ok, refusal
from yachtclub.web.limits import FRIEND_REQUESTS, REPORTS
from yachtclub.web.openapi import DescribedApp

NOTHING = {"rating": None, "best": None, "record": None}


def card(viewer, player):
    return ok(viewer.get(f"/api/players/{player.id}"))


def ask(asker, other):
    return asker.put(f"/api/friend-requests/{other.id}")


def relationships(first, second):
    return card(first, second)["relationship"], card(second, first)["relationship"]


def test_a_card_has_what_the_boards_show_and_only_the_viewers_own_record(site):
    winner, loser, stranger = site.players(3)
    solo = winner.finish(winner.start())
    loser.finish(loser.start("cpu", level="easy"))
    match = Match.random(winner, loser)
    match.move(RESIGN, by=match.sockets[match.players.index(loser)])

    public = {
        "rating": {"rating": 1524, "games": 1, "provisional": True},
        "best": solo["game"]["players"][0]["total"],
        "record": None,
    }
    assert card(site.guest(), winner) == {
        "id": winner.id,
        "name": winner.name,
        "rulesets": {"yacht": public, "yawn": NOTHING},
        "latest": [],
        "relationship": None,
    }
    assert card(stranger, winner)["rulesets"]["yacht"] == public
    assert card(loser, winner)["rulesets"]["yacht"]["record"] == {
        "wins": 0,
        "draws": 0,
        "losses": 1,
    }
    assert card(winner, loser)["rulesets"]["yacht"]["best"] is None


def test_a_card_follows_a_friendship_from_both_sides(site):
    first, second = site.players(2)
    assert card(first, first)["relationship"] == "self"
    assert refusal(ask(first, first)) == (409, "own_code")
    assert relationships(first, second) == ("none", "none")
    for _ in range(2):
        ok(ask(first, second))
    assert relationships(first, second) == ("outgoing", "incoming")
    ok(ask(second, first))
    ok(first.delete(f"/api/blocks/{second.id}"))
    assert relationships(first, second) == ("friend", "friend")


def test_to_a_blocked_player_the_blocker_looks_like_anyone_who_does_not_answer(site):
    blocker, blocked = site.players(2)
    before = card(blocked, blocker)
    ok(blocker.put(f"/api/blocks/{blocked.id}"))
    assert card(blocked, blocker) == before
    assert card(blocker, blocked)["name"] == blocked.name

    ok(ask(blocked, blocker))
    assert relationships(blocked, blocker) == ("outgoing", "blocked")
    assert ok(blocker.get("/api/friends"))["incoming"] == []
    assert refusal(ask(blocker, blocked)) == (409, "you_blocked")
    ok(blocker.delete(f"/api/blocks/{blocked.id}"))
    assert relationships(blocked, blocker) == ("none", "none")


def test_banned_and_deleted_players_have_no_card(server):
    viewer, banned, deleted = (server.player() for _ in range(3))
    assert server.command("players", "ban", banned.id).returncode == 0
    ok(deleted.delete("/api/me"))
    for gone in (banned, deleted):
        assert refusal(viewer.get(f"/api/players/{gone.id}")) == (404, "unknown_player")
        assert refusal(ask(viewer, gone)) == (404, "unknown_player")


def test_a_cards_requests_share_the_limit_with_those_by_code_and_reports_have_their_own(new_server):
    server = new_server(rate_limits=True)
    asker, other = server.player(), server.player()
    for _ in range(FRIEND_REQUESTS.most):
        ok(ask(asker, other))
    assert refusal(ask(asker, other)) == (429, "rate_limited")
    by_code = asker.post("/api/friends", json={"code": other.friend_code})
    assert refusal(by_code) == (429, "rate_limited")

    report = {"user": other.id, "reason": "name"}
    for _ in range(REPORTS.most):
        ok(asker.post("/api/reports", json=report))
    assert refusal(asker.post("/api/reports", json=report)) == (429, "rate_limited")
    ok(other.post("/api/reports", json=report | {"user": asker.id}))


def test_every_reply_gives_a_players_id_beside_their_name():
    """That is how the page finds the names to mask."""
    not_players = {"Error", "Leak", "ScaleStep", "Step"}
    never_blocked = {"ChallengeRival", "OfferedRival"}
    for_admins = {"Complaint", "DismissedReport"}
    spec = DescribedApp().openapi()
    requests = str(
        [op.get("requestBody") for path in spec["paths"].values() for op in path.values()]
    )
    bare = {
        title
        for title, schema in spec["components"]["schemas"].items()
        if "name" in (fields := schema.get("properties", {}))
        and not {"user", "id"} & fields.keys()
        and f"/{title}'" not in requests
    }
    assert bare <= not_players | never_blocked | for_admins
