"""The benchmarks' bots ask the server for what real pages do, or their figures would flatter it."""

import asyncio
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.benchmarks import visitors
from tests.benchmarks.tabs import Tally
from tests.support import table
from tests.support.pages import link, until
from tests.support.players import RESIGN

ON_EVERY_PAGE = {"GET /api/friends", "GET /api/rooms"}
IF_SLOW = {"GET /api/games/{id}", "POST /api/games/{id}/moves"}


def plain(route):
    return re.sub(r"\{id\}|[0-9a-f]{24}", "{id}", route.partition("?")[0])


def note_requests(page):
    asked = set()

    def note(request):
        if (path := urlsplit(request.url).path).startswith("/api/"):
            asked.add(plain(f"{request.method} {path}"))

    page.on("request", note)
    return asked


def check_page(page, path, listed):
    page.goto("/healthz")
    asked = note_requests(page)
    page.goto(path, wait_until="networkidle")
    until(page, lambda: asked >= listed)
    assert asked == listed, path


def test_each_page_asks_for_what_the_bots_list(server, new_page):
    regular = server.player()
    regular.finish(regular.start())
    for player, pages in ((regular, visitors.PAGES), (None, visitors.GUESTS_PAGES)):
        page, usual = new_page(server, player), ON_EVERY_PAGE if player else set()
        for path, routes in pages.items():
            check_page(page, path, {plain(f"GET /api/{route}") for route in routes} | usual)


def test_a_bot_does_all_that_its_opponents_page_does(server, new_page, monkeypatch):
    monkeypatch.setattr(visitors, "PAUSE_SECONDS", 0.05)
    monkeypatch.setattr(visitors, "RESULT_SECONDS", 0.2)
    tally, over, player = Tally(), threading.Event(), server.player()

    async def play():
        bot = visitors.Competitor(server.url, tally, "127.0.0.1", waits=visitors.Waits())
        playing = asyncio.create_task((await bot.sign_in(server.player().name)).play())
        await asyncio.to_thread(over.wait)
        playing.cancel()
        await bot.close()

    page, sent = new_page(server, player, fresh=True), set()
    asked = note_requests(page)
    page.on("websocket", lambda ws: ws.on("framesent", lambda t: sent.add(json.loads(t)["type"])))
    with ThreadPoolExecutor(1) as thread:
        bot = thread.submit(asyncio.run, play())
        try:
            until(page, lambda: "GET /api/lobby/record" in map(plain, list(tally.requests)))
            page.goto("/match?ruleset=yacht")
            table.play_turn(page)
            until(page, lambda: tally.commands["move"])
            first = table.game_id(page)
            player.move(player.game(first), RESIGN)
            expect(page.locator(".result-figures b").first).to_be_visible()
            link(page, "次の対戦をさがす").click()
            expect(page).not_to_have_url(re.compile(first))
            expect(page.get_by_role("timer")).to_be_visible()
            player.move(player.game(table.game_id(page)), RESIGN)
        finally:
            over.set()
        bot.result()
    assert asked - IF_SLOW <= set(map(plain, tally.requests))
    assert sent <= tally.commands.keys()
