"""What reaches a closed browser, and what does not."""

import pytest

from tests.support.days import DaysGame
from tests.support.deals import total
from tests.support.nicknames import by_nickname
from tests.support.players import RESIGN, ok, refusal, worst_action
from tests.support.servers import eventually
from tests.support.sites import Site
from tests.support.tournaments import Tournament
from yachtclub.clock import HOUR, MINUTE, japan_time, now_ms
from yachtclub.push.endpoints import is_push_service
from yachtclub.settings import Settings


def all_sent(server):
    eventually(lambda: not Site([server]).sql("SELECT 1 FROM pushes"))


def unread(server, device):
    all_sent(server)
    return [push["title"] for push in device.unread]


def friends(server):
    one, other = server.player(), server.player()
    one.befriend(other)
    return one, other


def test_a_turn_names_who_moved_unless_it_is_seen_muted_or_across_a_block(pushing, push_service):
    game = DaysGame(pushing, pushing.player(), pushing.player())
    first, second = game.players
    phone, tablet = (push_service.subscribe(second) for _ in range(2))

    def whole_round():
        game.take_turn(), game.take_turn()

    game.take_turn()
    push, sheet = phone.next(), game.view["players"][0]
    assert (push["title"], push["url"], push["badge"]) == ("あなたの番です", game.page, 1)
    assert push["body"].startswith(f"{first.name}さんが") and f"{sheet['total']}点" in push["body"]
    assert tablet.next() == push and phone.urgency == "normal"

    page = second.socket(subprotocols=["yachtclub", f"table.{game.id}"])
    page.drain()
    whole_round()
    assert unread(pushing, phone) == []
    page.send("show", game=None)
    page.drain()
    ok(second.put("/api/push/kinds/turn", json={"on": False}))
    assert ok(second.get("/api/push/kinds")) == {"muted": ["turn"]}
    whole_round()
    ok(second.put("/api/push/kinds/turn", json={"on": True}))
    ok(first.put(f"/api/blocks/{second.id}"))
    whole_round()
    assert unread(pushing, phone) == []
    ok(first.delete(f"/api/blocks/{second.id}"))

    first.move(first.game(game.id), RESIGN)
    push = phone.next()
    assert (push["body"], push["badge"]) == ("相手の降参により、あなたの勝ちです。", 0)
    offer = first.socket()
    offer.send("rematch", game=game.id)
    assert phone.next()["title"] == f"{first.name}さんから再戦のお誘い"


def test_whoever_loses_by_staying_away_is_told_why(pushing, push_service):
    game = DaysGame(pushing, pushing.player(), pushing.player())
    phone = push_service.subscribe(game.take_turn())
    game.take_turn()
    while not game.time_out()["ended"]:
        game.take_turn()
    all_sent(pushing)
    # A turn's push that was already on its way may arrive after it.
    assert "時間切れが続いたため、あなたの負けです。" in [push["body"] for push in phone.unread]


def test_a_game_against_the_cpu_alone_never_calls_its_player_back(pushing, push_service):
    phone = push_service.subscribe(player := pushing.player())
    game = DaysGame(pushing, player, cpus=1)
    game.take_turn()
    game.time_out()
    assert game.mover is player and unread(pushing, phone) == []


def test_invitations_challenges_and_being_passed(pushing, push_service):
    host, friend = friends(pushing)
    phone = push_service.subscribe(friend)
    room_id = host.open_room(clock="days", invite=friend.id)
    assert phone.next()["url"] == f"/r/{room_id}"
    challenge = host.challenge(title="<b>昼休み", invite=friend.id)
    push, (deal,) = phone.next(), challenge["deals"]
    assert (push["url"], push["badge"]) == (f"/c/{challenge['id']}", 2)
    assert "「<b>昼休み」" in push["body"]

    low = total(friend.finish(friend.attempt(deal), worst_action))
    high = total(host.finish(host.attempt(deal)))
    assert phone.next()["body"] == f"{host.name}さんが{high}点を出しました。あなたは{low}点です。"
    third = pushing.player()
    third.finish(third.attempt(deal))
    assert unread(pushing, phone) == []


def test_a_tournament_calls_once_shortly_before_its_time_or_as_it_starts(pushing, push_service):
    host, entrant = pushing.player(), pushing.player()
    timed = Tournament(pushing, host, entrant, title="忘年会", starts_at=now_ms() + HOUR)
    phone, soon = push_service.subscribe(entrant), now_ms() + 5 * MINUTE
    timed.site.sql(
        "UPDATE tournaments SET due_at = 1, starts_at = :at WHERE id = :id", at=soon, id=timed.id
    )
    push = phone.next()
    assert (push["title"], push["url"]) == ("まもなく「忘年会」が始まります", timed.page)
    assert (push["body"], phone.urgency) == (f"開始は{japan_time(soon)}（日本時間）です。", "high")
    timed.start()
    Tournament(pushing, host, entrant).start()
    assert unread(pushing, phone) == ["大会が始まりました"]


@pytest.mark.parametrize("how", ["signs out", "everywhere", "replaced", "expires", "asks", "moves"])
def test_a_subscription_ends_with_its_sign_in(pushing, push_service, how):
    host, friend = friends(pushing)
    phone, elsewhere = push_service.subscribe(friend), pushing.player(friend.name)
    if how == "signs out":
        friend.post("/auth/logout")
    elif how == "everywhere":
        elsewhere.post("/auth/logout", data={"everywhere": "1"})
    elif how == "replaced":
        code = ok(by_nickname(pushing).post("/api/me/transfer-code"))["code"]
        assert friend.post("/auth/transfer", data={"code": code}).status_code == 303
    elif how == "expires":
        Site([pushing]).sql("UPDATE sessions SET expires_at = 1 WHERE user_id = :id", id=friend.id)
    elif how == "asks":
        ok(friend.request("DELETE", "/api/push/subscriptions", json={"endpoint": phone.endpoint}))
    else:
        ok(pushing.player().post("/api/push/subscriptions", json=phone.subscription))
    host.challenge(invite=friend.id)
    all_sent(pushing)
    assert phone.tries == 0


def test_only_a_push_service_with_real_keys_is_taken(pushing, push_service):
    player = pushing.player()
    good = push_service.device(player).subscription
    for change, code in (
        ({"endpoint": f"{pushing.url}/healthz"}, "unknown_push_service"),
        ({"endpoint": good["endpoint"] + "x" * 2000}, "bad_request"),
        ({"keys": good["keys"] | {"p256dh": "B" * 87}}, "bad_request"),
        ({"keys": good["keys"] | {"auth": "あ"}}, "bad_request"),
    ):
        assert refusal(player.post("/api/push/subscriptions", json=good | change)) == (400, code)
    assert ok(player.get("/api/me/export"))["push"] == {"devices": [], "muted": []}


def test_which_addresses_are_a_push_services():
    others = Settings(push_origins="HTTPS://Push.Example:443/、 http://127.0.0.1:9").push_origins
    known = """https://fcm.googleapis.com/fcm/send/a https://web.push.apple.com/a
    https://updates.push.services.mozilla.com/wpush/v2/a https://wns2-sg2p.notify.windows.com/w/?t=a
    https://push.example/a http://127.0.0.1:9/a"""
    unknown = r"""http://fcm.googleapis.com/a https://fcm.googleapis.com:8443/a fcm.googleapis.com
    https://fcm.googleapis.com.other.example/a https://fcm.googleapis.com@other.example/a
    https://other.example\@fcm.googleapis.com/a https://other.example/.push.apple.com
    https://notpush.apple.com/a https://storage.googleapis.com/a http://127.0.0.1:99/a
    https://[ //"""
    assert [each for each in known.split() if not is_push_service(each, others)] == []
    assert [each for each in unknown.split() if is_push_service(each, others)] == []
