"""Being passed in a challenge, sending one back, and a friend's card."""

from playwright.sync_api import expect

from tests.support.deals import total
from tests.support.pages import button, link, toast
from tests.support.players import ok, worst_action


def test_the_news_the_challenge_and_the_card_all_lead_to_the_next_game(server, new_page):
    player, friend = server.player(), server.player()
    player.befriend(friend)
    challenge = player.challenge()
    (deal,) = challenge["deals"]
    low = total(player.finish(player.attempt(deal), worst_action))
    won = friend.finish(friend.attempt(deal))
    page, theirs = new_page(server, player), new_page(server, friend)
    page.goto("/terms")
    news = toast(page, f"が{total(won)}点。あなたは{low}点")
    expect(news.locator(".primary")).to_have_text("結果を見る")
    button(news, "お返しの挑戦状").click()
    expect(page.locator("#title")).to_have_text("あなたの挑戦状")

    theirs.goto(f"/games/{won['game']['id']}")
    expect(theirs.locator("#status")).to_contain_text(f"{total(won) - low}点差で勝ち")
    button(theirs.locator("#status"), "お返しの挑戦状").click()
    expect(theirs).to_have_url(page.url)

    page.goto(f"/c/{challenge['id']}")
    expect(page.locator("#return")).to_contain_text("お返しの挑戦状")
    page.locator(f'#standings [data-player="{friend.id}"]').click()
    card = page.get_by_role("dialog")
    expect(card).to_contain_text("0勝1敗")
    expect(card.locator(".card-latest")).to_contain_text(f"{low} 対 {total(won)}")
    expect(link(card, "挑戦状")).to_have_attribute("href", f"/challenges?friend={friend.id}")
    button(card, "のんびり対戦").click()
    expect(page.locator("#hosting")).to_contain_text("返事を待っています")
    assert [room["clock"] for room in ok(friend.get("/api/rooms"))["invited"]] == ["days"]
