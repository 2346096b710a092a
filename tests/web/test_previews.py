"""What the title of a shared link says to a chat app, which is signed out and follows redirects."""

import html
import re

from tests.support.deals import total
from tests.support.players import RESIGN, Match, ok


def preview(visitor, address):
    page = visitor.get(address, follow_redirects=True).text
    title = re.search('property="og:title" content="(.*?)"', page)[1]
    return html.unescape(title).removesuffix("｜ヨットクラブ")


def names_nobody(visitor, address, *players):
    page = visitor.get(address, follow_redirects=True)
    return page.status_code == 200 and not any(player.name in page.text for player in players)


def test_an_invitation_to_a_game_over_days_says_so(server):
    host = server.player()
    link = ok(host.post("/api/rooms", json={"ruleset": "yacht", "clock": "days"}))["link"]
    assert preview(server.player(), link) == f"{host.name}さんからヨットの「のんびり対戦」のお誘い"


def test_a_result_is_named_only_while_a_stranger_may_read_it(server):
    player, crawler = server.player(), server.guest()
    state = player.start()
    path = f"/games/{state['game']['id']}"
    assert names_nobody(crawler, path, player)
    title = f"{player.name}さんの記録：ヨットで{total(player.finish(state))}点"
    assert preview(crawler, path) == title
    assert preview(crawler, f"{path}/review") == f"{title}（振り返り）"

    private = player.finish(player.start("cpu", level="easy"))
    assert names_nobody(crawler, f"/games/{private['game']['id']}", player)
    assert names_nobody(crawler, "/games/none", player)
    server.command("players", "ban", player.id)
    assert names_nobody(crawler, path, player)


def test_a_match_is_named_once_it_has_ended(server):
    match, crawler = Match.in_room(server.player(), server.player()), server.guest()
    (winner, loser), path = match.players, f"/games/{match.id}"
    match.move()
    points = match.move()["players"][0]["total"]
    assert names_nobody(crawler, path, winner, loser)
    match.move(RESIGN)
    result = f"ヨットの対戦：{winner.name}さん {points}点 対"
    assert preview(crawler, path) == f"{result} {loser.name}さん 棄権"
    ok(loser.delete("/api/me"))
    assert preview(crawler, path) == f"{result} プレイヤー 棄権"


def test_a_challenge_gives_the_score_to_beat_and_its_game_waits_for_the_reveal(server):
    maker, crawler = server.player(), server.guest()
    challenge = maker.challenge()
    name = f"{maker.name}さんからの挑戦状"
    assert preview(crawler, challenge["link"]) == name
    played = maker.finish(maker.attempt(challenge["deals"][0]))
    points, path = total(played), f"/games/{played['game']['id']}"
    assert preview(crawler, challenge["link"]) == f"{name}：{points}点を超えられる？"
    assert names_nobody(crawler, path, maker)
    ok(maker.post(f"/api/challenges/{challenge['id']}/close"))
    assert preview(crawler, challenge["link"]) == f"{name}：1位は{points}点"
    assert preview(crawler, path) == f"{maker.name}さんの記録：ヨットの挑戦状で{points}点"


def test_an_invite_names_its_host_only_with_its_own_key(server):
    host, stranger, crawler = server.player(), server.player(), server.guest()
    room, other = (
        ok(host.post("/api/rooms", json={"ruleset": "yawn", "seats": 4})) for _ in range(2)
    )
    path, other_key = f"/r/{room['room_id']}", other["link"].partition("&key=")[2]
    for visitor in (crawler, stranger):
        for link in (room["link"], f"{room['link']}。"):
            assert preview(visitor, link) == f"{host.name}さんからヨーンの4人対戦のお誘い"
        for query in ("", "?openExternalBrowser=1", "?key=鍵", f"?key={other_key}"):
            assert names_nobody(visitor, path + query, host)
    assert "key" not in ok(stranger.join(room["room_id"]))["room"]["link"]
    ok(host.put(f"/api/blocks/{stranger.id}"))
    assert names_nobody(stranger, room["link"], host)
