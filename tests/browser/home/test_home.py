"""The home page, and what a link to the site shows."""

import re

from playwright.sync_api import expect

from tests.support import table
from tests.support.pages import unique
from tests.support.players import ok

HOME_PARTS = "main :is(button, a, label), header a"
FIRST_SCREEN = ("#solo", "#daily", '.today [href^="/match"]')
MODULES = re.compile(r"^(?!.*before-paint).*\.js$")
HOLD_REQUESTS = """const released = new Promise((resolve) => (window.release = resolve));
const send = fetch;
window.fetch = (...request) => released.then(() => send(...request));"""


def test_the_ruleset_is_remembered_and_solo_resumes_its_open_game(server, new_page):
    page = new_page(server)
    solo = page.get_by_role("button", name="ソロプレイ")
    page.goto("/")
    page.get_by_role("radio", name="ヨーン").check()
    solo.click()
    table.play_turn(page)
    yawn = table.game_id(page)
    expect(page.locator("[data-category]")).to_have_count(13)

    page.goto("/")
    expect(page.get_by_role("radio", name="ヨーン")).to_be_checked()
    random_match = page.get_by_role("link", name="ランダムマッチ")
    expect(random_match).to_have_attribute("href", "/match?ruleset=yawn")
    solo.click()
    assert table.game_id(page) == yawn

    page.go_back()
    page.get_by_role("radio", name="ヨット").check()
    solo.click()
    expect(page.locator("[data-category]")).to_have_count(12)


def test_every_open_game_can_be_continued(server, new_page):
    player = server.player()
    ranked = player.start(ruleset="yawn")
    page = table.open_table(new_page(server, player), cpu := player.start("cpu", level="hard"))
    page.goto("/")
    links = page.get_by_role("region", name="続きから").get_by_role("link")
    expect(links).to_have_text([re.compile("ヨーン・ひとりで"), re.compile("CPU対戦（つよい）")])
    targets = links.evaluate_all("links => links.map((link) => link.pathname)")
    assert targets == [f"/games/{state['game']['id']}" for state in (ranked, cpu)]

    assert table.axe_violations(page) == []
    assert table.faults_on_every_screen(page, HOME_PARTS, must_fit=False) == {}


def first_screen(page):
    boxes = [page.locator(part).bounding_box() for part in FIRST_SCREEN]
    assert all(box["y"] + box["height"] <= table.PHONE["height"] for box in boxes)
    return boxes


def test_the_page_knows_who_has_played_and_keeps_a_tap_before_its_script_has_come(server, new_page):
    page = new_page(server)
    page.route(MODULES, lambda _: None)
    page.goto("/", wait_until="commit")
    page.locator("#solo").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("振って、キープして、役をそろえる。")
    first_screen(page)
    page.unroute(MODULES)
    table.roll(page)

    page.route(MODULES, lambda route: route.abort())
    page.goto("/", wait_until="commit")
    expect(page.get_by_role("heading", level=1)).to_have_text("今日も、ひと振り。")
    first_screen(page)


def test_the_players_day_arrives_without_moving_anything(server, new_page):
    player, friend = server.player(), server.player(unique("母"))
    player.start()
    player.finish(player.attempt(player.today()["deal"]))
    player.befriend(friend)
    friend.socket().send("queue", ruleset="yacht")
    page = new_page(server, player)
    page.add_init_script(HOLD_REQUESTS)
    # Stops the stylesheet's time limit on the wait.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.goto("/")
    expect(page.locator("#cpu")).to_be_hidden()
    before = first_screen(page)
    page.evaluate("release()")
    expect(page.locator("#cpu")).to_be_visible()
    assert page.locator("#resume").is_visible()
    expect(page.locator("#daily")).to_contain_text("1日目")
    expect(page.locator("#together")).to_contain_text(f"{friend.name}さんがオンライン")
    expect(page.get_by_role("link", name="ランダムマッチ")).to_contain_text("相手を待っています")
    assert first_screen(page) == before
    expect(page.locator(".site-nav a")).to_have_count(5)


def test_home_leads_to_an_open_challenge_and_to_a_seat_for_as_long_as_it_is_held(server, new_page):
    player, friend = server.player(), server.player(unique("母"))
    player.befriend(friend)
    challenge = friend.challenge(invite=player.id)
    player.move(player.attempt(challenge["deals"][0]))
    room_id = friend.open_room(seats=3)
    ok(player.join(room_id))
    page = new_page(server, player)
    page.goto("/")
    item, rooms = page.locator("#challenges .mode"), page.locator("#together")
    expect(item).to_contain_text(f"{friend.name}さんからの挑戦状")
    expect(item).to_have_attribute("href", f"/c/{challenge['id']}")
    expect(item).to_contain_text("途中です")
    expect(page.locator(".home:not([aria-busy]) #resume")).to_have_attribute("hidden", "")
    expect(rooms).to_contain_text("ルームに参加中です")
    rooms.click()
    expect(page).to_have_url(re.compile(f"/r/{room_id}"))
    page.goto("/")
    expect(rooms).to_contain_text("ルームに参加中です")
    ok(friend.delete(f"/api/rooms/{room_id}"))
    expect(rooms).not_to_contain_text("ルームに参加中です")
    rooms.click()
    page.get_by_role("link", name="のんびり").click()
    expect(page).to_have_url(re.compile("clock=days"))


def test_a_guest_is_told_what_needs_a_sign_in_and_what_is_not_ready(server, new_page):
    page = new_page(server)
    errors = table.collect_errors(page)
    page.goto("/")
    expect(page.get_by_role("button", name="最強 準備中")).to_be_disabled()
    page.get_by_role("button", name="みんなで遊ぶ").click()
    expect(page.locator("dialog .mode b")).to_have_text(
        ["今すぐ", "のんびり", "同じ出目で", "大勢で"]
    )
    expect(page.get_by_role("dialog")).to_contain_text("ログインが必要")
    assert table.axe_violations(page) == []
    assert errors == []


def test_without_sign_in_the_page_leads_to_invitations_and_the_transfer_code(server, new_page):
    # Demo sign-in is withheld from anyone who comes through a proxy.
    page = new_page(server, extra_http_headers={"X-Forwarded-For": "127.0.0.1"})
    page.goto("/")
    page.get_by_role("button", name="みんなで遊ぶ").click()
    expect(page.get_by_text("招待が必要")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name=re.compile("ログイン"))).to_have_count(0)
    page.get_by_role("link", name="アカウント").click()
    expect(page.get_by_role("heading", name="招待リンクから参加できます")).to_be_visible()
    expect(page.get_by_label("引き継ぎコード")).to_be_visible()


def test_names_are_not_sent_by_the_enter_that_ends_a_conversion(server, new_page):
    page = new_page(server)
    page.goto("/")
    page.get_by_role("button", name="1台で対戦").click()
    name = page.get_by_label("先攻の名前")
    name.fill("あ")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    name.evaluate(
        """(input) => {
          input.dispatchEvent(new KeyboardEvent("keydown", {keyCode: 229, bubbles: true}));
          input.form.requestSubmit();
        }"""
    )
    name.fill("い" * 17)
    name.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("16")
    assert sent == []
    assert table.axe_violations(page) == []


def test_the_manifest_the_icons_and_the_link_preview_are_served(server, new_page):
    page = new_page(server)
    page.goto("/")
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert (manifest["name"], manifest["start_url"]) == ("ヨットクラブ", "/")
    preview = page.locator('meta[property="og:image"]').get_attribute("content")
    assert preview.startswith(server.url)
    for address in (preview, "/favicon.ico", *(icon["src"] for icon in manifest["icons"])):
        assert page.request.get(address).headers["content-type"].startswith("image/")
