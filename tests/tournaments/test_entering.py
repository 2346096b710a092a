"""Making a tournament, entering it, and what blocks, bans and deletions do to it."""

import pytest

from tests.support.nicknames import by_nickname, try_joining
from tests.support.players import ok, refusal
from tests.support.tournaments import Tournament
from yachtclub import players
from yachtclub.accounts import invitations, nicknames
from yachtclub.clock import DAY, HOUR, MINUTE, now_ms
from yachtclub.deals.dealing import new_deal
from yachtclub.moderation import admin_views
from yachtclub.moderation.admin import Admin
from yachtclub.refusals import Refusal
from yachtclub.rules import YACHT
from yachtclub.tournaments import entering, hosting, views
from yachtclub.tournaments.rounds import Rounds


def names(tournament):
    return [row["name"] for row in tournament["standings"]]


def test_people_enter_by_its_link_until_the_host_closes_entry_or_starts(site):
    host, first, late = site.players(3)
    cup = Tournament(site, host, title=" 3年2組 ")
    made = cup.read()
    assert (made["title"], made["status"], made["entrants"]) == ("3年2組", "waiting", 0)
    assert made["link"].endswith(f"{cup.page}?openExternalBrowser=1")
    assert refusal(host.post(f"{cup.path}/start")) == (409, "no_entrants")
    assert refusal(cup.try_join(site.guest())) == (401, "sign_in_required")
    assert [ok(cup.try_join(first))["entrants"] for _ in range(2)] == [1, 1]
    child = by_nickname(site, cup.page)
    assert names(ok(cup.try_join(child))) == [child.name, first.name]
    assert names(ok(first.post(f"{cup.path}/withdraw"))) == [child.name]

    ok(host.put(f"{cup.path}/entry", json={"closed": True}))
    assert refusal(cup.try_join(first)) == (409, "entry_closed")
    assert refusal(try_joining(site.guest(), cup.page)) == (403, "invitation_required")
    ok(cup.try_join(host))
    ok(host.put(f"{cup.path}/entry", json={"closed": False}))
    assert refusal(child.post(f"{cup.path}/start")) == (403, "not_the_host")
    assert cup.start().start().read()["round"] == 1
    assert refusal(cup.try_join(late)) == (409, "tournament_started")
    assert refusal(try_joining(site.guest(), cup.page)) == (403, "invitation_required")
    assert refusal(child.post(f"{cup.path}/withdraw")) == (409, "tournament_started")
    game = ok(cup.try_join(child))["game"]
    (listed,) = ok(child.get("/api/tournaments"))["tournaments"]
    assert (listed["id"], listed["entered"], listed["game"]) == (cup.id, True, game)
    assert ok(first.get("/api/tournaments"))["tournaments"] == []


def test_what_cannot_be_made_is_refused_by_its_cause(server):
    host = server.player()
    for terms, code in (
        ({"starts_at": now_ms() - MINUTE}, "bad_start_time"),
        ({"starts_at": now_ms() + 31 * DAY}, "bad_start_time"),
        ({"starts_at": 10**30}, "bad_start_time"),
        ({"clock": "days"}, "bad_request"),
        ({"title": "あ" * 31}, "title_too_long"),
        ({"title": "運営"}, "title_reserved"),
        ({"ruleset": "chess"}, "unknown_ruleset"),
    ):
        reply = host.post("/api/tournaments", json={"ruleset": "yacht"} | terms)
        assert refusal(reply) == (400, code)
    assert ok(host.get("/api/tournaments"))["tournaments"] == []


def test_it_starts_by_itself_at_its_time(site):
    host, entrant = site.players(2)
    cup = Tournament(site, host, entrant, starts_at=now_ms() + 30 * DAY - MINUTE)
    cup.run_out("waiting")
    cup.until(status="playing", round=1)
    assert cup.game_of(entrant)["game"]["version"] == 0


def test_a_removed_entrant_loses_their_game_and_stays_out_with_a_new_account(site):
    host, stays, rude = site.players(3)
    cup, later = Tournament(site, host, stays, rude).start(), Tournament(site, host, rude)
    assert refusal(stays.delete(f"{cup.path}/entrants/{rude.id}")) == (403, "not_the_host")
    for each in (cup, later):
        ok(host.delete(f"{each.path}/entrants/{rude.id}"))
    assert names(cup.read()) == [stays.name]
    assert cup.read(rude)["entry"]["state"] == "removed"
    assert cup.game_of(rude)["game"]["players"][0]["ending"]["cause"] == "removed"
    ok(rude.delete("/api/me"))
    assert refusal(later.try_join(site.player(rude.name))) == (403, "removed_from_tournament")


def test_it_does_not_exist_for_someone_who_has_a_block_with_its_host(site):
    host, stays, blocked = site.players(3)
    cup, socket = Tournament(site, host, stays, blocked), blocked.socket()
    socket.send("follow", tournament=cup.id)
    socket.expect("board")
    ok(host.put(f"/api/blocks/{blocked.id}"))
    assert names(cup.start().read()) == [stays.name]
    assert socket.expect("error")["error"]["tournament_id"] == cup.id
    assert {blocked.get(cup.path).status_code, cup.try_join(blocked).status_code} == {404}
    assert ok(blocked.get("/api/games"))["games"] == []
    assert ok(blocked.get("/api/tournaments"))["tournaments"] == []


def test_a_block_with_the_host_ends_a_game_under_way_and_holds_no_round_up(site):
    host, stays, blocked, blocker = site.players(4)
    cup = Tournament(site, host, stays, blocked, blocker).start()
    ok(host.put(f"/api/blocks/{blocked.id}"))
    ok(blocker.put(f"/api/blocks/{host.id}"))
    ok(stays.put(f"/api/blocks/{blocker.id}"))
    assert [ok(each.get("/api/games"))["games"] for each in (blocked, blocker)] == [[], []]
    cup.take_turn(stays)
    assert cup.until(rounds_closed=1)["fact"]["players"] == 1


class Direct:
    """A tournament on the server's parts, at the times that the test gives."""

    def __init__(self, services, host, *entrants, starts_at=None):
        self.services, self.host = services, host
        terms = (new_deal(services.library, YACHT), "社内大会", "normal", MINUTE, starts_at)
        self.id = services.write(hosting.make, services.repository.deals, host, *terms)
        for entrant in entrants:
            services.write(entering.join, self.id, entrant)

    def at(self, time=None):
        step = Rounds(self.services.repository, self.services.library).step
        while self.services.write(step, self.id, at=time):
            pass
        return self.services.read(views.read, self.services.repository.deals, self.id).board

    def start(self):
        self.services.write(hosting.start, self.id, self.host)
        self.at()
        return self


def test_one_that_nobody_is_there_for_waits_for_its_host_and_then_lapses(services):
    host, entrant = services.sign_up("主催", "参加者")
    time = now_ms() + HOUR
    empty, missed = (
        Direct(services, host, starts_at=time),
        Direct(services, host, entrant, starts_at=time),
    )
    assert empty.at(time - 1)["starts_at"] == time
    for shown in (empty.at(time), missed.at(time + HOUR)):
        assert (shown["status"], shown["starts_at"]) == ("waiting", None)
    assert not empty.at(time + 7 * DAY - 1)["called_off"]
    assert empty.at(time + 7 * DAY)["called_off"]


def test_the_limits_on_entrants_and_on_unfinished_tournaments(services, monkeypatch):
    monkeypatch.setattr(entering, "MAX_ENTRANTS", 2)
    monkeypatch.setattr(hosting, "MAX_UNFINISHED", 1)
    host, *others = services.sign_up("主催", "一", "二", "三")
    cup = Direct(services, host, *others[:2])
    with pytest.raises(Refusal, match="tournament_full"):
        services.write(entering.join, cup.id, others[2])
    assert services.read(invitations.inviter, services.keyring, f"/t/{cup.id}") is None
    with pytest.raises(Refusal, match="too_many_tournaments"):
        Direct(services, host)


@pytest.mark.parametrize("how", ["ban", "delete"])
def test_a_host_or_an_entrant_who_is_gone_holds_nobody_up(services, how):
    host, gone, stays = services.sign_up("主催", "去る人", "残る人")
    waiting, playing = Direct(services, host, stays), Direct(services, host, gone, stays).start()
    others = Direct(services, stays, gone, stays)
    services.write(hosting.set_paused, playing.id, host, True)
    for user_id in (host, gone):
        services.write(getattr(Admin(services.repository), how), user_id)
    assert waiting.at()["called_off"]
    assert names(others.start().at()) == ["残る人"]
    shown = playing.at(now_ms() + 2 * MINUTE)
    assert (shown["host"], shown["title"], shown["rounds_closed"]) == (None, None, 1)
    assert names(shown) == ["残る人"]


def test_an_admin_finds_a_title_and_takes_it_down(services):
    host, entrant = services.sign_up("主催", "参加者")
    waiting, playing = Direct(services, host), Direct(services, host, entrant).start()
    for text, found in (("社内", 2), (f"https://yacht.example/t/{waiting.id}?a=1", 1), ("外", 0)):
        assert len(services.read(admin_views.tournament_titles, text, 0)) == found
    for cup in (waiting, playing, waiting):
        services.write(Admin(services.repository).close_tournament, cup.id)
    assert [(cup.at()["title"], cup.at()["status"]) for cup in (waiting, playing)] == [
        (None, "finished"),
        (None, "playing"),
    ]
    assert [entry["subject"] for entry in services.read(admin_views.log, 0)] == ["社内大会"]


def test_a_nickname_account_that_waits_for_a_tournament_is_not_swept(services):
    (host,) = services.sign_up("主催")
    entrant, idle = (
        services.write(players.register_nickname, name, host, True).id for name in "甲乙"
    )
    Direct(services, host, entrant)
    assert services.read(nicknames.abandoned, services.settings, at=now_ms() + 31 * DAY) == [idle]


def test_a_nickname_form_that_asks_for_it_enters_its_new_account_and_no_other(site):
    host, member = site.players(2)
    tournament = Tournament(site, host)
    form = {"name": "新入り", "next": tournament.page, "enter": "true"}
    for visitor in (member, site.guest()):
        assert visitor.post("/auth/nickname", data=form).status_code == 303
    assert names(tournament.read()) == ["新入り"]
