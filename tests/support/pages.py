"""Using the pages around the table in a real browser."""

import json
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing, contextmanager, suppress
from typing import TypeVar

import httpx
from playwright.sync_api import Error, Locator, Page, Route, WebSocketRoute, expect

from tests.support.servers import Server, eventually
from tests.support.table import axe_violations, layout_faults
from yachtclub.refusals import Refusal

T = TypeVar("T")

# The table has its own checks. Text links may wrap over each other's boxes.
_CONTROLS = "main :is(.button, .icon-button, .segmented, .entry-score, .field, select)"
_NOTE_TOASTS = """new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes]))
    if (node.matches?.(".toast")) noteToast(node.textContent);
}).observe(document, {childList: true, subtree: true})"""

LINE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Mobile/15E148 Safari Line/14.9.0"
)


def unique(name: str) -> str:
    """On the shared server, the same name would be the same account."""
    return f"{name}{secrets.token_hex(2)}"


def change_rows(server: Server, statement: str, *values: object) -> None:
    """Sets up what would take minutes to come about by itself."""
    path = server.database_url.removeprefix("sqlite:///")
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        assert database.execute(statement, values).rowcount


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def link(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("link", name=name, exact=True)


def toast(page: Page, text: str) -> Locator:
    return page.locator(".toast", has_text=text)


def toasts_of(page: Page) -> list[str]:
    """A list that grows with every toast in the page's browser, since a toast is soon gone."""
    said: list[str] = []
    page.context.expose_function("noteToast", lambda text: said.append(text))
    page.context.add_init_script(_NOTE_TOASTS)
    page.evaluate(_NOTE_TOASTS)
    return said


def leave_by(page: Page, script: str) -> None:
    """Runs a script that leads to a new document, which may come before the script's answer."""
    with page.expect_event("load"), suppress(Error):
        page.evaluate(script)


def until(page: Page, check: Callable[[], T]) -> T:
    """As `eventually`, for what a listener notes: Playwright delivers events only during a call."""
    return eventually(lambda: page.wait_for_timeout(1) or check())


@contextmanager
def connecting(page: Page):
    """Ends once a socket that opens within it has heard from the server.

    A page that is not yet connected misses whatever the server does not keep, such as a reaction.
    """
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda _: heard.append(True)))
    yield
    until(page, lambda: heard)


def sign_in_through_the_form(page: Page, name: str) -> None:
    page.get_by_label("名前").fill(name)
    button(page, "デモでログイン").click()


def join_by_nickname(page: Page, name: str) -> None:
    page.locator('form[action="/auth/nickname"] input[name=name]').fill(name)
    button(page, "ニックネームで参加").click()


def convert_with_ime(field: Locator, text: str) -> None:
    """Types `text` as an IME does, and ends the conversion with Enter."""
    field.focus()
    devtools = field.page.context.new_cdp_session(field.page)
    end = len(text)
    devtools.send(
        "Input.imeSetComposition", {"text": text, "selectionStart": end, "selectionEnd": end}
    )
    field.page.keyboard.press("Enter")
    devtools.send("Input.insertText", {"text": text})
    # The page forgets the conversion a task later, long before a person's next key.
    field.evaluate("() => new Promise((resolve) => setTimeout(resolve))")


def writes_to(page: Page, path: str) -> list[str]:
    """A list that grows with the page's requests to change something under `path`."""
    sent: list[str] = []
    page.on(
        "request",
        lambda r: sent.append(r.method) if r.method != "GET" and path in r.url else None,
    )
    return sent


def lose_reply(page: Page, method: str, pattern: str) -> None:
    """The next such request reaches the server, and neither its reply nor its cookie the page."""
    waiting = [True]

    def handle(route: Route) -> None:
        request = route.request
        if request.method != method or not waiting:
            route.fallback()
            return
        waiting.clear()
        headers, body = request.all_headers(), request.post_data_buffer
        httpx.request(method, request.url, headers=headers, content=body, trust_env=False)
        route.abort()

    page.route(pattern, handle)


def expect_outcome(page: Page, state: str) -> Locator:
    """The card that ends a wait for an opponent or a host."""
    outcome = page.locator("#outcome")
    expect(outcome).to_have_attribute("data-state", state)
    return outcome


def page_faults(page: Page) -> list[str]:
    """What axe finds in light and dark, and any control that is cut off or overlaps another."""
    return axe_violations(page) + layout_faults(page, _CONTROLS, must_fit=False)


class HeldSocket:
    """Holds back those of a page's commands that change a game, to reorder or spoil them."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._held: list[dict] = []
        self.pings = 0
        page.route_web_socket("**/ws", self._connect)

    def take(self, type: str) -> dict:
        """Waits for the page to send such a command."""

        def find() -> dict | None:
            return next((command for command in self._held if command["type"] == type), None)

        command = until(self._page, find)
        self._held.remove(command)
        return command

    def send(self, command: dict) -> None:
        self._server.send(json.dumps(command))

    def refuse(self, command: dict, refusal: Refusal) -> None:
        """Answers in the server's place."""
        self._route.send(json.dumps({"type": "error", "id": command["id"], **refusal.to_json()}))

    def close(self, code: int) -> None:
        """Closes it in the server's place."""
        self._route.close(code=code)

    def _connect(self, route: WebSocketRoute) -> None:
        self._route = route
        self._server = route.connect_to_server()
        route.on_message(self._hold)

    def _hold(self, text: str) -> None:
        command = json.loads(text)
        self.pings += command["type"] == "ping"
        if command["type"] in ("ping", "show", "count_waiting"):
            self.send(command)
        else:
            self._held.append(command)
