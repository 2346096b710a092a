"""Browser contexts that go from one test to the next, wiped in between.

A new context starts a process, loads the fonts, and fetches and compiles every script. That is
a third of a short test.
"""

from contextlib import contextmanager

from playwright.sync_api import Browser, BrowserContext

from tests.support.table import PHONE

_DEFAULTS = {"viewport": PHONE, "locale": "ja-JP", "reduced_motion": "reduce"}
# Filling its cache would cost every test a second, and hide requests from `page.route`.
_DEFAULTS["service_workers"] = "block"
# Each fade paints a dozen frames, and axe could measure a colour halfway through one.
_NO_FADES = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("@media (prefers-reduced-motion) { * { transition-duration: 0s !important } }");
  document.adoptedStyleSheets = [sheet];
}"""
# Any other call, such as one for the clock, may leave something behind.
_HARMLESS_CALLS = {"addCookies", "clearCookies", "cookies", "newCDPSession", "newPage"}


def _new_context(browser: Browser, url: str, **options) -> BrowserContext:
    context = browser.new_context(base_url=url, **_DEFAULTS | options)
    context.add_init_script(_NO_FADES)
    return context


@contextmanager
def fresh_page(browser: Browser, url: str, **options):
    with _new_context(browser, url, **options) as context:
        yield context.new_page()


class Contexts:
    """For the server at `url`. Only the caches outlast a test."""

    def __init__(self, browser: Browser, url: str) -> None:
        self._browser, self._url, self._idle = browser, url, []

    @contextmanager
    def page(self, viewport=PHONE):
        kept = self._idle.pop() if self._idle else _Kept(self._browser, self._url)
        page = kept.context.new_page()
        if viewport != PHONE:
            page.set_viewport_size(viewport)
        kept.wipe()
        yield page
        if kept.calls <= _HARMLESS_CALLS:
            kept.close_pages()
            self._idle.append(kept)
        else:
            kept.context.close()


class _Kept:
    def __init__(self, browser: Browser, url: str) -> None:
        self.context = _new_context(browser, url)
        self.calls = set()
        self._anchor = None
        # Playwright has no public way to tell what was done to a context.
        channel = self.context._impl_obj._channel
        call = channel._call
        channel._call = lambda method, *rest, **named: (
            self.calls.add(method) or call(method, *rest, **named)
        )

    def close_pages(self) -> None:
        """All but one with no script, which keeps the site's process alive."""
        if not self._anchor:
            self._anchor = self.context.new_page()
            self._anchor.goto("/robots.txt")
        for page in self.context.pages:
            if page is not self._anchor:
                page.close()

    def wipe(self) -> None:
        if self._anchor:
            self._anchor.evaluate("localStorage.clear()")
            self.context.clear_cookies()
