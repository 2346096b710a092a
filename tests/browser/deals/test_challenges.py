"""Making a challenge, playing it from its link, and managing it."""

from playwright.sync_api import expect

from tests.support import table
from tests.support.deals import finish_in_browser, page_of, total
from tests.support.pages import button, link, lose_reply, page_faults, unique, writes_to
from tests.support.players import ok
from tests.support.servers import eventually


def test_a_friend_is_challenged_from_the_list_and_the_maker_manages_it(server, new_page):
    maker, friend = server.player(), server.player(unique("友"))
    maker.befriend(friend)
    page = new_page(server, maker, guard_taps=True)
    made = writes_to(page, "/api/challenges")
    page.goto("/friends")
    link(page, "挑戦状を送る").click()
    expect(page.locator("#recipient")).to_contain_text(friend.name)
    page.get_by_label("タイトル").fill("あ" * 31)
    button(page, "挑戦状を作る").click()
    expect(page.locator(".form-error")).to_have_text("タイトルは30文字以内にしてください。")
    assert page_faults(page) == []
    page.get_by_label("タイトル").fill("<i>家族杯</i>")
    button(page, "挑戦状を作る").dblclick()
    expect(page.locator("#title")).to_have_text("<i>家族杯</i>")
    (listed,) = ok(friend.get("/api/challenges"))["challenges"]
    assert (listed["news"], made[:2]) == ("invited", ["POST", "POST"])

    deal = page_of(friend, listed)["deals"][0]
    theirs, own = (total(player.finish(player.attempt(deal))) for player in (friend, maker))
    page.goto("/")
    page.get_by_role("link", name=f"{friend.name}さんが{theirs}点。あなたは{own}点").click()
    page.get_by_role("button", name="を参加者から外す").click()
    page.locator("[data-accept]").click()
    expect(page.locator("#standings")).not_to_contain_text(friend.name)
    button(page, "いま締め切る").click()
    page.locator("[data-accept]").click()
    expect(page.locator("#left")).to_have_text("終了")
    button(page, "新しい出目でもう一度").click()
    page.locator("[data-accept]").click()
    expect(button(page, "挑戦する")).to_be_visible()
    assert page.url.endswith(page_of(maker, listed)["next"])


def test_a_guest_is_warned_plays_in_order_and_sees_where_they_would_stand(server, new_page):
    maker = server.player(unique("W" * 12))
    challenge = maker.challenge(title="寿" * 30, games=3)
    totals = [total(maker.finish(maker.attempt(deal))) for deal in challenge["deals"]]
    page = new_page(server, viewport={"width": 320, "height": 568})
    errors = table.collect_errors(page)
    page.goto(f"{challenge['link']}。")
    expect(page.locator("#as-guest")).to_contain_text("順位表に載りません")
    assert page_faults(page) == []

    for label in ("ゲストのまま挑戦", "第2ゲームへ", "第3ゲームへ"):
        button(page, label).click()
        assert finish_in_browser(page, server.guest())["rival"]["name"] == maker.name
        link(page, "挑戦状に戻る").click()
    expect(page.locator(".big-score")).to_have_text(f"{sum(totals)}点")
    expect(page.locator("#own")).to_contain_text("2人中 1位相当")
    assert page_faults(page) == []
    assert len(page_of(maker, challenge)["standings"]) == 1

    page.locator("#standings .entry", has_text=maker.name).get_by_role("link").click()
    page.get_by_label("ゲーム", exact=True).select_option("第3ゲーム")
    expect(page.locator(".totals .big-score")).to_have_text([f"{totals[2]}点"] * 2)
    ok(maker.post(f"/api/challenges/{challenge['id']}/close"))
    eventually(lambda: all(deal["secret"] for deal in page_of(maker, challenge)["deals"]))
    page.goto(challenge["link"])
    expect(page.locator("[data-finding]")).to_have_text("サイコロ検証済み")
    assert page_faults(page) == []
    button(page, "この出目で練習").click()
    with page.expect_response(f"**/deals/{challenge['deals'][1]['id']}/games") as practice:
        button(page, "第2ゲーム").click()
    assert practice.value.ok
    expect(button(page, "ヒント")).to_be_visible()
    assert errors == []
    page.goto("/c/unknown")
    expect(page.locator("#unknown")).to_contain_text("見つかりません")


def test_a_lost_reply_makes_one_challenge_whose_finisher_may_practise(server, new_page):
    maker, slow = server.player(), server.player()
    page = new_page(server, maker)
    page.goto("/challenges")
    expect(page.locator("#list")).to_contain_text("まだ挑戦状はありません")
    lose_reply(page, "POST", "**/api/challenges")
    button(page, "挑戦状を作る").click()
    page.wait_for_url("/c/*")
    (listed,) = ok(maker.get("/api/challenges"))["challenges"]
    (deal,) = page_of(maker, listed)["deals"]
    maker.finish(maker.attempt(deal))
    going_on = slow.attempt(deal)
    button(page, "いま締め切る").click()
    page.locator("[data-accept]").click()
    expect(page.locator("#own")).to_contain_text("練習とサイコロの検証は、遅くとも")

    slow.finish(going_on)
    eventually(lambda: page_of(maker, listed)["deals"][0]["secret"])
    page.reload()
    expect(page.locator("[data-finding]")).to_have_attribute("data-finding", "partial")
    button(page, "この出目で練習").click()
    expect(button(page, "ヒント")).to_be_visible()
