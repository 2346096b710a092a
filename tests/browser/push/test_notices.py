"""Notices in the browser, from the tap that asks for them to the sign-out that ends them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsers import fresh_page
from tests.support.days import DaysGame
from tests.support.nicknames import by_nickname
from tests.support.pages import button, link, until
from tests.support.players import ok
from tests.support.programs import require
from tests.support.tournaments import Tournament

STAND_IN = Path(__file__).with_name("push-manager.js").read_text()
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
# Only a real tap lets a worker focus or open a window, or extend the event.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  let opened = null, handled;
  clients.openWindow = async (path) => { opened = path; };
  WindowClient.prototype.focus = async function () { return this; };
  const tap = new NotificationEvent("notificationclick", { notification });
  tap.waitUntil = (promise) => { handled = promise; };
  // A loaded machine must not make a page seem frozen.
  self.setTimeout = () => {};
  dispatchEvent(tap);
  await handled;
  return opened;
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
CHANGE = """async () => {
  await pushService.change({ held: null });
  const change = new Event("pushsubscriptionchange");
  await new Promise((resolve) => dispatchEvent(Object.assign(change, { waitUntil: resolve })));
}"""


@pytest.fixture
def page(browser, pushing):
    """The headless shell shows no notices, so this is the whole browser, kept to loopback."""
    options = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    chromium = require("chromium", "chromium-browser", install="chromium")
    whole = browser.browser_type.launch(executable_path=chromium, args=options)
    with fresh_page(
        whole, pushing.url, permissions=["notifications"], service_workers="allow"
    ) as opened:
        opened.context.add_init_script(STAND_IN)
        yield opened
    whole.close()


def sign_in(page, server, player):
    cookies = player.cookies.items()
    page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in cookies])


def open_account(page):
    """Gives the device's switch, once it says what the server has."""
    page.goto("/account")
    switch = page.get_by_role("switch", name="この端末で通知を受け取る")
    expect(switch).to_be_enabled()
    return switch


def endpoints(player):
    return ok(player.get("/api/push/device"))["endpoints"]


class Worker:
    def __init__(self, page, origin):
        self._page, self._origin = page, origin
        self.evaluate = until(page, lambda: page.context.service_workers)[0].evaluate
        self.evaluate(STAND_IN)
        self._devtools, found = page.context.new_cdp_session(page), []
        self._devtools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
        )
        self._devtools.send("ServiceWorker.enable")
        self._id = until(page, lambda: found)[0]["registrationId"]

    def deliver(self, push):
        # Chromium forgets a notice if the list is read while it is being shown.
        self.evaluate("""() => { self.shown = new Promise((resolve) => {
          registration.showNotification = (...given) => resolve(
            ServiceWorkerRegistration.prototype.showNotification.apply(registration, given));
        }); }""")
        message = {"origin": self._origin, "registrationId": self._id, "data": json.dumps(push)}
        self._devtools.send("ServiceWorker.deliverPushMessage", message)
        self.evaluate("self.shown")

    def notices(self):
        listed = "registration.getNotifications().then((all) => all.map((n) => [n.title, n.body]))"
        return self.evaluate(listed)


def test_a_device_from_its_tap_to_its_sign_out(page, pushing, push_service):
    game = DaysGame(pushing, pushing.player(), pushing.player())
    player, next_player = game.waiter, game.mover
    first, changed, renewed, last = (push_service.device(player) for _ in range(4))
    sign_in(page, pushing, player)
    switch = open_account(page)
    assert not switch.is_checked()
    spare = [device.subscription for device in (first, changed, renewed, last)]
    page.evaluate("(spare) => pushService.change({ spare })", spare)
    switch.click()
    expect(switch).to_be_checked()
    assert page.evaluate("pushService.load()")["key"] == first.site_key
    page.get_by_role("switch", name="大会が始まるとき").click()
    until(page, lambda: ok(player.get("/api/push/kinds"))["muted"] == ["tournament"])

    # A push is shown, and its tap takes an idle tab to the game.
    worker = Worker(page, pushing.url)
    game.take_turn()
    worker.deliver(push := first.next())
    assert worker.notices() == [["あなたの番です", push["body"]]]
    assert worker.evaluate(TAP) is None
    expect(page).to_have_url(game.page)
    page.wait_for_function("() => navigator.serviceWorker.onmessage")
    # Behind the page's own look at the list, which must not overlap the next push.
    page.evaluate("navigator.serviceWorker.getRegistration().then((r) => r.getNotifications())")

    # A tab that waits for a match is left alone, and no notice leads off the site.
    game_elsewhere = {**push, "url": "//other.example/games/a", "tag": "a"}
    page.evaluate("history.replaceState(null, '', '/match')")
    worker.deliver(game_elsewhere)
    assert worker.evaluate(TAP) == "/"
    until(page, lambda: worker.notices() == [])

    # Coming back to a game closes its notices, and no others.
    page.evaluate("(path) => history.replaceState(null, '', path)", game.page)
    worker.deliver(push)
    worker.deliver({**game_elsewhere, "title": "ほかの対戦"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(page, lambda: worker.notices() == [["ほかの対戦", push["body"]]])

    # The browser changes the subscription, and later the server loses it.
    worker.evaluate(CHANGE)
    assert endpoints(player) == [changed.endpoint]
    ok(player.request("DELETE", "/api/push/subscriptions", json={"endpoint": changed.endpoint}))
    assert open_account(page).is_checked() and endpoints(player) == [renewed.endpoint]

    button(page, "この端末からログアウト").click()
    expect(link(page, "ログイン")).to_be_visible()
    page.wait_for_function("() => !localStorage['yachtclub.v1.push']")
    until(page, lambda: worker.notices() == [])
    assert not page.evaluate("pushService.load()")["held"]
    sign_in(page, pushing, next_player)
    worker.evaluate(CHANGE)

    # The next player is offered notices, and has none until their own tap.
    tournament = Tournament(pushing, pushing.player(), next_player)
    page.goto(tournament.page)
    shown = "SELECT 1 FROM connections WHERE at_table = :id"
    until(page, lambda: tournament.site.sql(shown, id=tournament.id))
    assert endpoints(next_player) == []
    button(page, "通知を受け取る").click()
    expect(page.locator(".push-offer")).to_contain_text("通知をオンにしました")
    assert endpoints(next_player) == [last.endpoint]
    page.evaluate(HIDE)
    until(page, lambda: not tournament.site.sql(shown, id=tournament.id))


def test_an_iphone_is_told_of_the_home_screen_and_the_transfer_code(server, new_page):
    page = new_page(server, by_nickname(server), user_agent=IPHONE)
    page.goto("/account")
    expect(page.locator("#push-note")).to_contain_text("ホーム画面に追加")
    expect(page.locator("#push-device")).to_be_disabled()
    button(page, "手順を見る").click()
    expect(page.get_by_role("dialog")).to_contain_text("引き継ぎコードを入力")
