"""Accounts that an invitation makes: getting one, what it may do, and keeping it."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.deals import close_deal, page_of, results, total
from tests.support.nicknames import (
    admin_link,
    by_nickname,
    friend_link,
    room_link,
    signed_in,
    try_joining,
)
from tests.support.players import Match, ok, refusal
from tests.support.races import at_once
from tests.support.servers import eventually
from tests.support.sites import Site
from yachtclub.clock import DAY, now_ms
from yachtclub.codes import new_transfer_code, read_transfer_code
from yachtclub.refusals import Refusal

pytestmark = pytest.mark.slow


def me(player):
    return ok(player.get("/api/me"))


def enter(player, link, **fields):
    return player.post("/api/rooms/join", json={"room_id": link} | fields)


def transfer(visitor, code):
    return visitor.post("/auth/transfer", data={"code": code})


def new_code(player):
    return ok(player.post("/api/me/transfer-code"))["code"]


def board_of(player):
    return ok(player.get("/api/leaderboard?ruleset=yacht&scope=friends"))


def queueing(player):
    socket = player.socket()
    socket.send("queue", ruleset="yawn")
    answer = next(m for m in socket.drain() if m["type"] in ("queued", "error"))
    socket.close()
    return answer.get("error", {}).get("code", "queued")


def test_the_key_seats_anyone_at_once_and_turning_a_guest_out_changes_it(site):
    host, stranger, knocker, blocked = site.players(4)
    ok(host.put(f"/api/blocks/{blocked.id}"))
    link = room_link(host, seats=5)
    room_id, key = link[3:9], link[-24:]
    relative = by_nickname(site, link)
    assert len(ok(enter(relative, f"入ってね https://x.example{link}。"))["room"]["seated"]) == 2
    assert len(ok(enter(stranger, room_id, key=f" {key.upper()}"))["room"]["seated"]) == 3
    assert refusal(enter(blocked, link)) == (404, "unknown_room")
    assert ok(host.get("/api/friends"))["incoming"] == []
    assert len(ok(enter(knocker, room_id, key="0" * 24))["room"]["seated"]) == 1
    assert [each["id"] for each in ok(host.get("/api/friends"))["incoming"]] == [knocker.id]

    renewed = ok(host.delete(f"/api/rooms/{room_id}/seats/{relative.id}"))["link"]
    assert refusal(enter(relative, renewed)) == (403, "removed_from_room")
    ok(relative.delete("/api/me"))
    assert refusal(try_joining(site.guest(), link)) == (403, "invitation_required")
    assert len(ok(enter(stranger, link))["room"]["seated"]) == 2
    assert len(ok(enter(knocker, room_id, key=renewed))["room"]["seated"]) == 3


def test_only_a_live_invitation_makes_an_account(server):
    site, (host, friend, rude) = Site([server]), (server.player() for _ in range(3))
    host.befriend(friend)
    closed_room, expired = room_link(host), room_link(host)
    ok(host.delete(f"/api/rooms/{closed_room[3:9]}"))
    site.sql("UPDATE rooms SET expires_at = 1 WHERE id = :id", id=expired[3:9])
    over, replaced, live = host.challenge(), friend_link(host), room_link(host)
    close_deal(site, over["deals"][0])
    ok(host.post("/api/me/friend-code"))
    banned = [room_link(rude), f"/c/{rude.challenge()['id']}", friend_link(rude)]
    banned.append(room_link(host, seats=3))
    ok(enter(rude, banned[-1]))
    server.command("players", "ban", rude.id)
    dead = [closed_room, expired, f"/c/{over['id']}", replaced, *banned, "/", "/daily", "/f/"]
    dead += [
        live[:9],
        live[:-4] + "zzzz",
        f"//other.example{live}",
        room_link(host, invite=friend.id),
    ]

    before, visitor = site.sql("SELECT count(*) FROM users"), server.guest()
    assert {refusal(try_joining(visitor, each)) for each in dead} == {(403, "invitation_required")}
    for name, code in (
        (" ", "name_empty"),
        ("あ" * 17, "name_too_long"),
        ("運営", "name_reserved"),
    ):
        assert refusal(try_joining(visitor, live, name)) == (400, code)
    assert try_joining(friend, "/daily").headers["location"] == "/daily"
    assert (site.sql("SELECT count(*) FROM users"), dict(visitor.cookies)) == (before, {})
    for invitation in (live, f"/c/{host.challenge()['id']}", friend_link(host).lower()):
        assert me(by_nickname(server, invitation))["nickname_only"]


def test_a_limited_account_is_whole_among_friends_and_unseen_by_strangers(new_server):
    server = new_server()
    host, stranger = server.player(), server.player()
    player = by_nickname(server, friend_link(host))
    Match.in_room(player, host).finish()
    solo = player.finish(player.start())
    deal, challenge = player.today()["deal"], player.challenge()
    for each in (deal, challenge["deals"][0]):
        player.finish(player.attempt(each))

    def seen_by_strangers():
        return [
            len(ok(stranger.get("/api/leaderboard?ruleset=yacht"))["entries"]),
            len(results(stranger, deal)["histogram"]),
            int(bool(ok(stranger.get("/api/lobby/record?ruleset=yacht"))["record"])),
        ]

    assert (queueing(player), seen_by_strangers()) == ("google_required", [0, 0, 0])
    assert player.today()["streak"] == 1
    for standings in (results(host, deal), page_of(host, challenge)):
        assert [each["user"] for each in standings["standings"]] == [player.id]
    code = new_code(player)
    for command in ("ban", "unban"):
        server.command("players", command, player.id)
        reply = transfer(player, code)
        assert reply.status_code == (403 if command == "ban" else 303)
    assert seen_by_strangers() == [0, 0, 0]

    assert player.post("/auth/link").status_code == 303
    assert (queueing(player), seen_by_strangers()) == ("queued", [1, 1, 1])
    assert (board_of(player)["me"]["score"], board_of(player)["me"]["rank"]) == (total(solo), 1)
    assert len(ok(player.get("/api/me/export"))["games"]) == 4
    assert refusal(transfer(server.guest(), code)) == (403, "unknown_transfer_code")
    assert refusal(player.post("/api/me/transfer-code")) == (403, "nickname_account_only")


def test_limits_follow_the_site_but_an_account_made_full_stays_full(new_server):
    server = new_server()
    invitation = friend_link(server.player())
    early = by_nickname(server, invitation)
    early.finish(early.start())

    def restart(**settings):
        server.settings |= settings
        server.restart()

    restart(nickname_accounts="Full")
    late = by_nickname(server, invitation)
    assert [me(early)["limited"], me(late)["limited"]] == [False, False]
    assert board_of(early)["me"]
    restart(nickname_accounts="off")
    assert [me(early)["limited"], me(late)["limited"]] == [True, False]
    assert board_of(early)["me"] is None
    assert refusal(try_joining(server.guest(), invitation)) == (403, "invitation_required")


def test_a_transfer_code_works_until_it_is_replaced_or_all_devices_sign_out(site):
    player = by_nickname(site)
    assert not me(player)["has_transfer_code"]
    old, made = new_code(player), ok(player.post("/api/me/transfer-code"))
    assert refusal(transfer(site.guest(), old)) == (403, "unknown_transfer_code")
    for typed in (made["code"], made["link"]):
        device = site.guest()
        assert transfer(device, typed).status_code == 303
        assert me(device) == me(player)
    stored = str(site.sql("SELECT * FROM users WHERE id = :id", id=player.id))
    assert made["code"] not in stored
    assert "transfer_hash" not in player.get("/api/me/export").text
    device.post("/auth/logout", data={"everywhere": "1"})
    assert refusal(transfer(device, made["code"])) == (403, "unknown_transfer_code")


def test_lifting_a_ban_lets_a_browser_without_a_code_back_in(site):
    player = by_nickname(site)
    socket, command = player.socket(), site.servers[0].command
    command("players", "ban", player.id)
    with pytest.raises(ConnectionClosed, match=r"4401.*banned"):
        socket.expect("game")
    assert refusal(player.get("/api/me")) == (401, "sign_in_required")
    command("players", "unban", player.id)
    assert me(player)["id"] == player.id


def wide(text):
    return "".join(chr(ord(each) + 0xFEE0) for each in text)


def test_a_transfer_code_is_read_as_people_write_it_down():
    code = new_transfer_code()
    bare = code.replace("-", "")
    ways = [bare, bare.lower(), wide(code), code.replace("-", "ー"), code.replace("-", "\n")]
    ways += [
        " ".join(bare),
        f"「{code}」",
        f"\u200b{code}\u00a0",
        f"引き継ぎコード：{code} です。2026",
    ]
    ways += [f"ヨットクラブ {code}\nhttps://x.example/transfer?openExternalBrowser=1#{code}"]
    assert {read_transfer_code(typed) for typed in ways} == {code}
    causes = {
        code[:-1]: "20文字",
        "O" + code[1:]: "使われていません",
        f"{code}、{new_transfer_code()}": "複数",
        "ABCD-2345": "フレンドコード",
        "A" * 3000: "20文字",
    }
    for typed, cause in causes.items():
        with pytest.raises(Refusal) as refused:
            read_transfer_code(typed)
        assert (refused.value.code, cause in refused.value.message) == ("bad_transfer_code", True)


@pytest.mark.parametrize("path", ["/", "/api/me"])
def test_use_renews_the_session_and_its_cookie(server, path):
    player, site = by_nickname(server), Site([server])
    assert "set-cookie" not in player.get(path).headers
    soon = "UPDATE sessions SET expires_at = :at WHERE user_id = :id"
    site.sql(soon, at=now_ms() + DAY, id=player.id)
    cookie = player.get(path).headers["set-cookie"]
    assert f"Max-Age={400 * 86400}" in cookie and "HttpOnly" in cookie
    ((expires_at,),) = site.sql("SELECT expires_at FROM sessions WHERE user_id = :id", id=player.id)
    assert expires_at > now_ms() + 399 * DAY
    site.sql(soon, at=now_ms() + DAY, id=player.id)
    player.post("/auth/logout")
    assert dict(player.cookies) == {}


def test_a_site_without_google_begins_with_an_admins_link_and_sweeps_only_empty_accounts(
    new_server,
):
    server = new_server(demo=None)
    site, link = Site([server]), admin_link(server)
    visitors = [server.guest(), server.guest()]
    assert refusal(visitors[0].post(link, data={"name": ""})) == (400, "name_empty")
    replies = at_once(*(lambda v=v: v.post(link, data={"name": "管理人"}) for v in visitors))
    assert sorted(reply.status_code for reply in replies) == [303, 403]
    admin = signed_in(next(visitor for visitor in visitors if visitor.cookies))
    invitation = friend_link(admin)
    empty, recent, gamer, friend, host, deputy = (by_nickname(server, invitation) for _ in range(6))
    assert queueing(gamer) == "queued"
    file = ok(admin.get(f"/api/admin/players/{gamer.id}"))
    assert (file["nickname_only"], file["invited_by"]["id"]) == (True, admin.id)

    stale = admin_link(server)
    site.sql("UPDATE admin_links SET expires_at = 1")
    assert refusal(deputy.post(stale)) == (403, "admin_link_spent")
    assert deputy.post(admin_link(server)).status_code == 303
    assert [line[:16] for line in server.command("admins").stdout.splitlines()] == [
        admin.id,
        deputy.id,
    ]
    assert server.command("admins", "remove", deputy.friend_code).returncode == 0
    assert deputy.get("/api/admin/reports").status_code == 404

    gamer.start(), friend.befriend(gamer), host.open_room()
    server.kill()
    site.sql("UPDATE users SET created_at = 1, seen_on = '2020-01-01'")
    site.sql(
        "UPDATE users SET created_at = :at WHERE id = :id", at=now_ms() - 29 * DAY, id=recent.id
    )
    server.settings["admins"] = deputy.friend_code
    server.start()
    eventually(lambda: not site.sql("SELECT 1 FROM users WHERE id = :id", id=empty.id))
    kept = {each.id for each in (admin, recent, gamer, friend, host, deputy)}
    assert {id for (id,) in site.sql("SELECT id FROM users")} == kept
    assert refusal(deputy.post("/api/me/friend-code")) == (409, "code_names_admin")
