"""Sending a link. No test follows a link to LINE."""

import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.pages import button, link, toast
from tests.support.players import ok
from tests.support.table import prefer
from tests.support.training import next_puzzle

REFUSE_SHARES = """navigator.share = async () => { throw new DOMException("", "NotAllowedError") };
navigator.clipboard.writeText = async (text) => { window.copied = text; };"""


def line_link(page):
    address = urlsplit(link(page, "LINEで送る").get_attribute("href"))
    return address.netloc, {name: value for name, [value] in parse_qs(address.query).items()}


def test_every_way_of_sending_an_invite_carries_its_key(server, new_page):
    host = server.player()
    room = ok(host.post("/api/rooms", json={"ruleset": "yacht"}))
    text, url = f"ヨットで対戦しよう！ ルームID {room['room_id']}", room["link"]
    assert "&key=" in url

    computer = new_page(server, host)
    computer.goto("/rooms")
    assert line_link(computer) == ("social-plugins.line.me", {"text": text, "url": url})

    phone = new_page(server, host, has_touch=True, is_mobile=True)
    phone.add_init_script(REFUSE_SHARES)
    phone.goto("/rooms")
    assert line_link(phone) == ("line.me", {"text": f"{text}\n{url}"})
    button(phone, "ほかのアプリ").click()
    expect(toast(phone, "コピーしました")).to_be_visible()
    assert phone.evaluate("copied") == f"{text}\n{url}"


def test_a_result_a_review_and_a_puzzle_open_outside_line_with_no_clipboard_too(server, new_page):
    player = server.player()
    game = player.finish(player.start())["game"]["id"]
    puzzle = next_puzzle(player)
    page = new_page(server, player)
    prefer(page.context, confirmScore=True)
    page.add_init_script("delete Navigator.prototype.clipboard")

    for path in (f"/games/{game}", f"/games/{game}/review", f"/puzzles/{puzzle['id']}"):
        page.goto(path)
        if "review" in path:
            page.get_by_text("シェアと記録").click()
        if "puzzles" in path:
            page.locator("[data-category]:enabled").first.click()
            page.locator("#roll").click()
        page.get_by_role("button", name="シェア").click()
        sent = line_link(page)[1]
        assert sent["url"] == f"{server.url}{path}?openExternalBrowser=1"
        button(page, "コピー").click()
        box = page.get_by_role("textbox", name="選択してコピーしてください")
        expect(box).to_have_value(f"{sent['text']}\n{sent['url']}")
        expect(box).to_be_focused()
        assert box.evaluate("box => box.scrollHeight <= box.clientHeight")


def test_only_one_module_hands_links_to_other_apps():
    scripts = (Path(__file__).parents[3] / "static/js").rglob("*.js")
    ways_out = re.compile(r"navigator\.(share|clipboard)|line\.me|openExternalBrowser")
    assert [path.name for path in scripts if ways_out.search(path.read_text("utf-8"))] == [
        "share.js"
    ]
