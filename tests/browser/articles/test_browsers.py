"""Browsers that are too old, or set to large text."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, toast, unique
from tests.support.table import layout_faults

IPHONE = "(iPhone; CPU iPhone OS {}_0 like Mac OS X) AppleWebKit/605.1.15 CriOS/126 Safari/604.1"


@pytest.mark.parametrize(
    ("agent", "oldest"),
    [
        (IPHONE, 16),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/{}.6.1 Safari/605.1.15", 16),
        ("(Linux; Android 10; K; wv) Version/4.0 Chrome/{}.0.0.0 Mobile Safari/537.36", 111),
        ("(Windows NT 10.0) Gecko/20100101 Firefox/{}.0", 125),
    ],
)
def test_a_browser_below_the_minimum_is_told_so(server, agent, oldest):
    for version in (oldest - 1, oldest):
        page = server.guest().get("/", headers={"user-agent": agent.format(version)})
        assert ("data-too-old" in page.text) == (version < oldest)


def test_a_browser_that_cannot_make_our_requests_is_not_told_to_check_its_signal(server, new_page):
    page = new_page(server)
    page.add_init_script("delete AbortSignal.timeout")
    page.goto("/")
    button(page, "ソロプレイ").click()
    expect(toast(page, "ブラウザが古い")).to_be_visible()


def test_the_navigation_is_one_line_at_the_usual_font_size(server, new_page):
    page = new_page(server, server.player())
    page.goto("/terms")
    for width in (320, 360, 375, 390):
        page.set_viewport_size({"width": width, "height": 664})
        assert page.locator(".site-nav").bounding_box()["height"] == 44, width


@pytest.mark.parametrize("signed_in", [False, True])
def test_nothing_overlaps_with_a_24_px_default_font(server, new_page, signed_in):
    page = new_page(server, unique("とても長い名前の人") if signed_in else None)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    for path in ("/account", "/"):
        page.goto(path)
        expect(page.locator("html")).to_have_css("font-size", "24px")
        assert layout_faults(page, "header a, footer a, .button", must_fit=False) == []


def test_no_style_mixes_colours_which_safari_16_0_cannot():
    sheets = list((Path(__file__).parents[3] / "static/css").rglob("*.css"))
    assert sheets
    assert [sheet.name for sheet in sheets if "color-mix(" in sheet.read_text("utf-8")] == []
