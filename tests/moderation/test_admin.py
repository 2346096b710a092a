"""Reports, and what admins do about them, on the page's routes and by commands."""

import re
import secrets
from functools import cache

import pytest

from tests.support.players import Match, ok, refusal
from tests.support.servers import eventually
from tests.support.tournaments import Tournament
from yachtclub.web.openapi import DescribedApp

pytestmark = pytest.mark.slow

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


@cache
def admin_routes():
    return [
        (method.upper(), path)
        for path, operations in DescribedApp().openapi()["paths"].items()
        for method, operation in operations.items()
        if "admin" in path or "admin" in operation.get("tags", ())
    ]


def report(reporter, player, reason="name"):
    return reporter.post("/api/reports", json={"user": player.id, "reason": reason})


def rename(player, name):
    return player.patch("/api/me", json={"name": name})


def act(admin, action, player, **body):
    return admin.post(f"/api/admin/players/{player.id}/{action}", json=body)


def reports_of(admin, player):
    rows = ok(admin.get("/api/admin/reports"))["reports"]
    return [row for row in rows if row["user"] == player.id]


def file_of(admin, player):
    return ok(admin.get(f"/api/admin/players/{player.id}"))


def log_of(admin, player):
    """Oldest first: who, what, and the texts."""
    entries = ok(admin.get("/api/admin/log"))["entries"]
    return [
        (
            entry["admin"] and entry["admin"]["name"],
            entry["action"],
            entry["subject"],
            entry["outcome"],
        )
        for entry in reversed(entries)
        if entry["player"] and entry["player"]["id"] == player.id
    ]


def test_every_admin_route_is_the_ordinary_404_to_everyone_else(moderated, admin):
    player, banned = moderated.players(1)[0], moderated.player("副長")
    challenge = player.challenge(title="残る題")
    ok(banned.get("/api/admin/reports"))
    ok(act(admin, "ban", banned))
    logged = ok(admin.get("/api/admin/log"))
    tournament = Tournament(moderated, player, title="残る題")
    ids = {"user_id": player.id, "challenge_id": challenge["id"], "tournament_id": tournament.id}
    routes = [(method, path.format(**ids)) for method, path in admin_routes()]
    assert len(routes) > 15
    typed = {"Content-Type": "application/json"}
    for outsider in (moderated.guest(), player, banned):
        ordinary = outsider.get("/api/nothing").json()
        for method, path in routes:
            for body in ('{"name": "x", "text": "x"}', "{"):
                reply = outsider.request(method, path, content=body, headers=typed)
                assert (reply.status_code, reply.json()) == (404, ordinary), (method, path)
        for path in ("/admin", "/admin/", "/%61dmin", "/api/admin", "/api/admin/reports/"):
            assert {outsider.request(method, path).status_code for method in METHODS} == {404}
        hidden, missing = (
            re.sub(r'"now":\d+', "", outsider.get(p).text) for p in ("/admin", "/nimda")
        )
        assert hidden == missing.replace("nimda", "admin")
    assert ok(admin.get("/api/admin/log")) == logged
    assert 'href="/admin"' not in player.get("/account").text
    assert 'href="/admin"' in admin.get("/account").text
    assert admin.get("/admin").status_code == 200
    assert refusal(act(admin, "ban", admin)) == (400, "own_ban")
    ok(act(admin, "unban", banned))


def test_reports_count_each_reporter_once_and_keep_the_name_as_it_was(moderated, admin):
    rude, first, second = moderated.players(3)
    for reporter, reason in (
        (first, "name"),
        (first, "name"),
        (first, "stalling"),
        (second, "name"),
    ):
        ok(report(reporter, rude, reason))
    ok(rename(rude, "いい子"))
    assert reports_of(admin, rude) == [{"user": rude.id, "name": rude.name, "count": 2}]
    shown = {
        (each["reason"], each["name"], each["count"]) for each in file_of(admin, rude)["reports"]
    }
    assert shown == {("name", rude.name, 2), ("stalling", rude.name, 1)}

    assert refusal(report(first, first)) == (400, "own_report")
    assert refusal(report(first, rude, "ugly")) == (400, "bad_request")
    assert refusal(report(moderated.guest(), rude)) == (401, "sign_in_required")
    assert [each["user_id"] for each in ok(second.get("/api/me/export"))["reports"]] == [rude.id]
    assert second.id not in rude.get("/api/me/export").text

    ok(second.delete("/api/me"))
    assert refusal(report(first, second)) == (404, "unknown_player")
    assert reports_of(admin, rude)[0]["count"] == 1
    for _ in range(2):
        ok(act(admin, "dismiss", rude))
    assert reports_of(admin, rude) == []
    assert log_of(admin, rude) == [("船長", "dismiss", "いい子", None)]


def test_a_locked_name_stays_until_it_is_unlocked_and_the_log_says_who_did_what(moderated, admin):
    rude, other = moderated.players(2)
    match = Match.random(rude, other)
    ok(report(other, rude))
    assert refusal(act(admin, "rename", rude, name="あなた")) == (400, "name_reserved")
    ok(act(admin, "rename", rude, name="名無し", lock=True))
    match.sockets[0].expect("game", lambda m: "名無し" in [p["name"] for p in m["game"]["players"]])
    assert reports_of(admin, rude) == []
    assert refusal(rename(rude, rude.name)) == (403, "name_locked")
    assert ok(rename(rude, "名無し"))["name"] == "名無し"
    assert "変更できません" in rude.get("/account").text
    ok(act(admin, "unlock", rude))
    ok(rename(rude, "改心"))

    command = moderated.servers[0].command
    assert "locked  運営" in command("players", "rename", rude.friend_code, "運営", "--lock").stdout
    assert refusal(rename(rude, "改心")) == (403, "name_locked")
    assert "active" in command("players", "unlock", rude.id).stdout
    ok(rename(rude, "運営"))  # It is theirs already.
    assert log_of(admin, rude) == [
        ("船長", "rename_and_lock", rude.name, "名無し"),
        ("船長", "unlock", "名無し", None),
        (None, "rename_and_lock", "改心", "運営"),
        (None, "unlock", "運営", None),
    ]
    assert len(ok(rude.get("/api/me/export"))["admin_actions"]) == 4
    assert admin.id not in rude.get("/api/me/export").text

    ok(rude.delete("/api/me"))
    assert {entry[2:] for entry in log_of(admin, rude)} == {(None, None)}


def test_a_ban_settles_the_reports_and_can_be_found_and_lifted(moderated, admin):
    cheat, other = moderated.player(f"ズルい{secrets.token_hex(2)}"), moderated.player()
    ok(report(other, cheat, "cheating"))
    assert ok(admin.get("/api/admin/players"))["players"][1]["id"] == cheat.id
    ok(act(admin, "ban", cheat))
    ok(report(other, cheat))
    assert (cheat.get("/api/me").status_code, reports_of(admin, cheat)) == (401, [])
    assert ok(admin.get("/api/admin/bans"))["players"][0]["id"] == cheat.id
    link = f"https://yacht.example/f/{cheat.friend_code}?openExternalBrowser=1"
    for typed in (cheat.id, cheat.friend_code.lower(), link, " ずる ", "ｽﾞﾙ"):
        (found,) = ok(admin.get("/api/admin/players", params={"q": typed}))["players"]
        assert (found["id"], found["banned"]) == (cheat.id, True)
    assert ok(admin.get("/api/admin/players?q=%25"))["players"] == []
    assert refusal(admin.get("/api/admin/players?q=%00")) == (400, "bad_request")
    ok(act(admin, "unban", cheat))
    assert moderated.player(cheat.name).id == cheat.id
    assert [entry[1] for entry in log_of(admin, cheat)] == ["ban", "unban"]


def test_closing_a_challenge_takes_its_title_from_every_run_of_it(moderated, admin):
    maker = moderated.player()
    first = maker.challenge(title="ひどい題")
    ok(maker.post(f"/api/challenges/{first['id']}/close"))
    second = ok(maker.post(f"/api/challenges/{first['id']}/again"))
    listed = ok(admin.get("/api/admin/challenges?q=ヒドイ題"))["challenges"]
    assert [(each["id"], each["closed"]) for each in listed] == [
        (second["id"], False),
        (first["id"], True),
    ]
    for _ in range(2):
        ok(admin.post(f"/api/admin/challenges/{second['id']}/close"))
    for challenge in (first, second):
        shown = ok(maker.get(f"/api/challenges/{challenge['id']}"))
        assert (shown["title"], shown["closed"]) == (None, True)
        assert "ひどい" not in moderated.guest().get(f"/c/{challenge['id']}").text
    assert log_of(admin, maker) == [("船長", "close_challenge", "ひどい題", None)]


def test_the_word_list_holds_for_new_names_and_titles_on_every_server(moderated, admin):
    player, early = moderated.player(), moderated.player("ぴーまん")
    words = ok(admin.post("/api/admin/words", json={"text": "ピーマン\r\n ﾋﾟｰﾏﾝ、セロリ\n"}))[
        "words"
    ]
    assert (words[:2], "死ね" in words) == (["ピーマン", "セロリ"], True)
    for text in ("あ" * 31, "＊＊"):
        assert refusal(admin.post("/api/admin/words", json={"text": text})) == (400, "bad_word")
    many = "\n".join(map(str, range(1000)))
    assert refusal(admin.post("/api/admin/words", json={"text": many})) == (409, "too_many_words")

    for text, why in (("ﾋﾟｰ ﾏﾝ", "refused"), ("シ ネ", "refused"), ("CPU（最強）", "reserved")):
        assert refusal(rename(player, text)) == (400, f"name_{why}")
        signing_in = moderated.guest().post("/auth/demo", data={"name": text})
        assert refusal(signing_in) == (400, f"name_{why}")
        making = player.post("/api/challenges", json={"ruleset": "yacht", "title": text})
        assert refusal(making) == (400, f"title_{why}")
    player.start("local", players=["ピーマン", "あなた"])
    assert ok(rename(moderated.player("ぴーまん"), "ぴーまん"))["id"] == early.id

    ok(admin.delete("/api/admin/words?word=ピーマン"))
    ok(rename(player, "ﾋﾟｰ ﾏﾝ"))


def test_an_announcement_reaches_every_server_as_text_until_it_is_withdrawn(moderated, admin):
    guests = [server.guest() for server in moderated.servers]
    put = ok(admin.put("/api/admin/announcement", json={"text": " 今夜 <b>停止</b>\nします "}))
    assert put == {"text": "今夜 <b>停止</b> します"}
    too_long = admin.put("/api/admin/announcement", json={"text": "あ" * 141})
    assert refusal(too_long) == (400, "bad_announcement")
    for guest in guests:
        eventually(lambda guest=guest: "今夜 &lt;b&gt;停止" in guest.get("/terms").text)
    (id,) = re.findall(r'data-announcement="(\d+)"', guest.get("/nowhere").text)
    guest.cookies["yacht_dismissed"] = id
    assert "今夜" not in guest.get("/").text
    ok(admin.put("/api/admin/announcement", json={"text": ""}))
    assert "data-announcement" not in admin.get("/").text


def test_the_days_table_counts_players_once_and_games_by_kind(moderated, admin):
    def today():
        for server in moderated.servers:  # Each saves its own counts when it is asked.
            days = ok(admin.get(f"{server.url}/api/admin/activity"))["days"]
        assert len(days) == 30
        return days[0] | days[0].pop("games")

    before = today()
    (old, new), guest = moderated.players(2), moderated.guest()
    moderated.sql("UPDATE users SET created_at = 1 WHERE id = :id", id=old.id)
    moderated.player(new.name)
    guest.move(guest.start("cpu"))
    guest.start("local", practice=True)
    ok(new.try_claim(guest.move(guest.attempt(guest.today()["deal"]))))
    old.start()
    socket = old.socket()
    for command in ("queue", "unqueue", "unqueue"):
        socket.send(command, ruleset="yacht")
    socket.drain()
    Match.random(old, new)
    today()
    ok(old.get("/api/me"))

    after = today()
    grown = {what: after[what] - before[what] for what in after if after[what] != before[what]}
    each_once = ("new", "returning", "cpu", "practice", "daily", "solo", "random", "unmatched")
    assert grown == {"players": 2} | dict.fromkeys(each_once, 1)


def test_a_lock_passes_to_the_next_account_of_the_same_player(moderated, admin):
    rude = moderated.player()
    ok(act(admin, "rename", rude, name="名無し", lock=True))
    ok(rude.delete("/api/me"))

    again = moderated.player(rude.name)
    assert re.fullmatch(r"プレイヤー\d{4}", ok(again.get("/api/me"))["name"])
    assert refusal(rename(again, rude.name)) == (403, "name_locked")

    ok(act(admin, "unlock", again))
    ok(again.delete("/api/me"))
    assert ok(moderated.player(rude.name).get("/api/me"))["name"] == rude.name


def test_locking_the_name_that_a_reported_player_changed_to_settles_the_report(moderated, admin):
    rude, other = moderated.players(2)
    ok(report(other, rude))
    ok(rename(rude, "改心"))
    ok(act(admin, "rename", rude, name="改心", lock=True))
    assert reports_of(admin, rude) == []


def test_running_a_challenge_again_does_not_copy_a_title_that_is_now_refused(moderated, admin):
    maker = moderated.player()
    first = maker.challenge(title="パセリ杯")
    second = ok(maker.post(f"/api/challenges/{first['id']}/again"))
    ok(admin.post("/api/admin/words", json={"text": "ぱせり"}))
    third = ok(maker.post(f"/api/challenges/{second['id']}/again"))
    assert (second["title"], third["title"]) == ("パセリ杯", None)


def test_a_search_finds_what_an_admin_would_paste(moderated, admin):
    def found(what, text):
        rows = ok(admin.get(f"/api/admin/{what}", params={"q": text}))[what]
        return [row["id"] for row in rows]

    narrow, wide, spaced = map(moderated.player, ("ｺﾞｰﾔ好き", "ＯＫＵＲＡ", "れ　ん こん"))
    for text in (
        "ごーや",
        "「ゴーヤ好き」さん",
        f"フレンドコード：{narrow.friend_code}",
        narrow.id,
    ):
        assert found("players", text) == [narrow.id], text
    assert (found("players", "okura"), found("players", "レンコンさん")) == ([wide.id], [spaced.id])

    untitled = wide.challenge()
    assert found("challenges", f"{untitled['link']}。") == [untitled["id"]]
    assert untitled["id"] not in found("challenges", "")
    ok(admin.post(f"/api/admin/challenges/{untitled['id']}/close"))
    assert ok(wide.get(f"/api/challenges/{untitled['id']}"))["closed"]
